#!/usr/bin/env python3
"""Prints SUMO's flow from a standing queue at the crossing that the test core/signals drives.

That is two roads at 30 mph with greens of 30 s, 3 s of amber and 2 s of all-red.
"""
import os
import subprocess
import tempfile
from pathlib import Path
from xml.etree import ElementTree

CYCLES = 3
GREEN_S = 30
CYCLE_S = 70
# The queue builds up first.
FIRST_GREEN_S = 3 * CYCLE_S
CARS = {"its default car": "", "a cab's size and limits": 'length="4.5" minGap="2" accel="2" decel="3.5"'}


def flow(folder: Path, lanes: int, car: str) -> float:
    def write(name: str, text: str) -> Path:
        (folder / name).write_text(text, encoding="utf-8")
        return folder / name

    ends = {"s": (0, -900), "n": (0, 900), "w": (-900, 0), "e": (900, 0)}
    nodes = "".join(f'<node id="{name}" x="{x}" y="{y}"/>' for name, (x, y) in ends.items())
    edges = "".join(f'<edge id="{a}{b}" from="{a}" to="{b}" numLanes="{lanes}" speed="13.4" width="3.5"/>'
                    for end in ends for a, b in ((end, "c"), ("c", end)))
    nodes += '<node id="c" x="0" y="0" type="traffic_light"/>'
    subprocess.run(["netconvert", "--xml-validation=never", "--lefthand", f"--tls.green.time={GREEN_S}",
                    "--tls.yellow.time=3", "--tls.allred.time=2", "--tls.left-green.time=0",
                    "-n", write("a.nod.xml", f'<nodes>{nodes}</nodes>'),
                    "-e", write("a.edg.xml", f"<edges>{edges}</edges>"), "-o", folder / "a.net.xml"],
                   check=True, capture_output=True)
    end_s = FIRST_GREEN_S + CYCLES * CYCLE_S
    routes = write("a.rou.xml", f'<routes><vType id="car" {car}/><flow id="f" type="car" from="sc" to="cn" '
                                f'end="{end_s}" vehsPerHour="{2500 * lanes}" departLane="free" '
                                'departSpeed="max"/></routes>')
    counts = write("a.add.xml",
                   f'<additional><edgeData id="d" file="a.out.xml" begin="{FIRST_GREEN_S}"/></additional>')
    subprocess.run(["sumo", "--xml-validation=never", "-n", folder / "a.net.xml", "-r", routes, "-a", counts,
                    "--step-length=0.05", f"--end={end_s}"], check=True, capture_output=True)
    approach = ElementTree.parse(folder / "a.out.xml").iterfind(".//edge[@id='sc']")
    left = sum(int(edge.attrib["left"]) for edge in approach)
    return left * 3600 / (CYCLES * GREEN_S)


def main() -> None:
    os.environ.setdefault("SUMO_HOME", "/usr/share/sumo")
    with tempfile.TemporaryDirectory() as folder:
        for name, car in CARS.items():
            one, two = (flow(Path(folder), lanes, car) for lanes in (1, 2))
            print(f"With {name}: {one:.0f} cars in an hour of green in one lane, {two:.0f} in two")


if __name__ == "__main__":
    main()
