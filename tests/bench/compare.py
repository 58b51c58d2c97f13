#!/usr/bin/env python3
"""Times Kerbside, and its peers on the same files, and prints each figure beside its target.

docs/reference/performance.md says what it needs. Nothing else should be running.
"""
import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
SAMPLE = ROOT / "packaging/samples/town.level.json"
ROUNDS = 5
ENOUGH_S = 80
NETCONVERT = ["netconvert", "--lefthand", "--no-warnings", "--xml-validation", "never",
              "--keep-edges.by-vclass", "passenger"]
DISPLAY = ["env", "QT_QPA_PLATFORM=xcb", "LIBGL_ALWAYS_SOFTWARE=1",
           "xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1080x24"]


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.3g} s, {self.megabytes:.0f} MB"


def run(*command: object) -> tuple[Cost, str]:
    words = [str(word) for word in command]
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        try:
            process = subprocess.Popen(words, stdout=output, stderr=errors)
        except OSError as error:
            sys.exit(f"cannot run {words[0]}: {error.strerror}")
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode != 0:
            sys.exit(f"{' '.join(words)} failed:\n{errors.read()}")
        return Cost(seconds, usage.ru_maxrss * 1024 / 1e6), output.read()


def median_of(costs: list[Cost]) -> Cost:
    """The median time of the whole process, and its peak memory."""
    return Cost(statistics.median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))


def cost_of(*command: object) -> Cost:
    return median_of([run(*command)[0] for _ in range(ROUNDS)])


def versus(own: list[object], peer: list[object]) -> str:
    """The two take turns, so that a machine whose speed drifts favours neither."""
    own_costs: list[Cost] = []
    peer_costs: list[Cost] = []
    while len(peer_costs) < ROUNDS and sum(cost.seconds for cost in peer_costs) < ENOUGH_S:
        own_costs += [run(*own)[0], run(*own)[0]]
        peer_costs.append(run(*peer)[0])
        own_costs.append(run(*own)[0])
    ours, theirs = median_of(own_costs), median_of(peer_costs)
    return f"{ours}; {peer[0]} {theirs}; {theirs.seconds / ours.seconds:.1f}x"


def figures_in(output: str) -> dict[str, float]:
    return {name: float(value) for name, value in (line.split("\t") for line in output.splitlines())}


def row(work: str, result: object, target: str = "") -> None:
    print(f"| {work} | {result} | {target} |", flush=True)


class Bench:
    def __init__(self, options: argparse.Namespace, folder: Path) -> None:
        self.real_map: Path = options.map
        self.programs: Path = options.build / "tests/bin"
        self.cli: Path = options.build / "bin/kerbside-cli"
        self.folder = folder

    def town(self, side: int) -> Path:
        path = self.folder / f"side-{side}.osm"
        if not path.exists():
            path.write_text(run(HERE / "make_town.py", side)[1], encoding="utf-8")
        return path

    def fleet_of(self, side: int, cabs: int, seconds: int) -> list[object]:
        return [self.cli, "simulate", self.town(side), "--cabs", cabs, "--seconds", seconds]

    def bake(self) -> None:
        for side in (11, 35):
            row(f"Import and bake side {side}", cost_of(self.cli, "bake", self.town(side)))
        xml = self.folder / "map.osm"
        run("osmium", "cat", self.real_map, "-o", xml)
        for name, level, target in [("side 100", self.town(100), "10x, under 500 MB"),
                                    ("the map as XML", xml, "4x")]:
            peer = [*NETCONVERT, "--osm-files", level, "-o", self.folder / "town.net.xml"]
            row(f"Import and bake {name}", versus([self.cli, "bake", level], peer), target)

    def fleet(self) -> None:
        for side, cabs, seconds, target in [(11, 10, 3600, "10x"), (35, 1000, 60, "50x")]:
            scenario = self.folder / f"sumo-{side}"
            run(HERE / "sumo_taxis.py", self.town(side), cabs, seconds, scenario)
            result = versus(self.fleet_of(side, cabs, seconds), ["sumo", "-c", scenario / "taxis.sumocfg"])
            row(f"{cabs} cabs for {seconds} s on side {side}", result, target)

    def growth(self) -> None:
        for cabs in (250, 500, 1000, 2000):
            row(f"{cabs} cabs for 300 s on side 35", cost_of(*self.fleet_of(35, cabs, 300)))
        # Towns that grow with their fleets, from 250 cabs on side 35.
        for side, cabs in [(50, 500), (71, 1000), (100, 2000)]:
            row(f"{cabs} cabs for 300 s on side {side}", cost_of(*self.fleet_of(side, cabs, 300)))

    def routing(self) -> None:
        figures = figures_in(run(self.programs / "bench_routing", self.town(11))[1])
        peer = figures["peer median ms"]
        for name in ("table", "table on one thread"):
            own = figures[f"{name} median ms"]
            result = f"{own:.1f} ms; Boost.Graph {peer:.1f} ms; {peer / own:.1f}x"
            row(f"All-pairs {name}, side 11", result, "2x")

    def in_window(self, job: str, level: Path, targets: dict[str, str]) -> None:
        for name, value in figures_in(run(*DISPLAY, self.programs / "bench_window", job, level)[1]).items():
            target = next((target for start, target in targets.items() if name.startswith(start)), "")
            row(f"{level.name}: {name}", f"{value:,.1f}", target)

    def edits(self) -> None:
        self.in_window("edits", SAMPLE, {"stop ready median": "16", "road ready median": "50"})
        self.in_window("edits", self.real_map, {"stop ready median": "16", "road ready median": "500"})

    def slider(self) -> None:
        self.in_window("slider", SAMPLE, {"slider median": "8"})

    def map(self) -> None:
        self.in_window("map", self.real_map, {"": "30"})

    def perspective(self) -> None:
        targets = dict.fromkeys(("back", "chase", "orbit"), "30 frames a second")
        self.in_window("perspective", self.real_map, targets)

    def seek(self) -> None:
        recording = self.folder / "hour.kerbrun"
        cost, _ = run(*self.fleet_of(35, 1000, 3600), "-o", recording)
        row("Record 1000 cabs for an hour on side 35", cost)
        cost, output = run(self.programs / "bench_seek", recording)
        figures = figures_in(output)
        row("Open it", f"{figures['open ms']:.0f} ms")
        times = f"median {figures['seek median ms']:.0f} ms, worst {figures['seek worst ms']:.0f} ms"
        sizes = f"{cost.megabytes:.0f} MB; {figures['bytes a sample']:.1f} bytes a sample"
        row("Seek in it", f"{times}; {sizes}", "50 ms, 500 MB, 8 bytes")


def main() -> None:
    parts: dict[str, Callable[[Bench], None]] = {
        part.__name__: part for part in (Bench.bake, Bench.fleet, Bench.growth, Bench.routing, Bench.edits,
                                         Bench.slider, Bench.map, Bench.perspective, Bench.seek)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--map", type=Path, required=True, help="a real town, as OpenStreetMap PBF")
    parser.add_argument("--build", type=Path, default=ROOT / "build/release")
    parser.add_argument("--only", nargs="+", choices=list(parts), default=list(parts))
    options = parser.parse_args()
    os.environ.setdefault("SUMO_HOME", "/usr/share/sumo")
    print("| Work | Result | Target |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(options, Path(folder))
        for name in options.only:
            parts[name](bench)


if __name__ == "__main__":
    main()
