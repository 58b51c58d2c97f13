#!/usr/bin/env python3
"""Times Kerbside beside SUMO and an earlier release on the same files, and prints each figure.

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
ONE_CORE = ["taskset", "--cpu-list", "0"]
STEPS_A_SECOND = 20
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


def in_turn(*commands: list[object]) -> list[Cost]:
    """Taking turns means that a machine whose speed drifts favours none of the commands."""
    rounds = [[run(*command)[0] for command in commands] for _ in range(ROUNDS)]
    return [median_of(list(costs)) for costs in zip(*rounds)]


def versus(own: list[object], peer: list[object]) -> str:
    """As `in_turn`, but with fewer rounds of a slow peer."""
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


def row(work: str, result: object, baseline: object = "") -> None:
    print(f"| {work} | {result} | {baseline} |", flush=True)


class Bench:
    def __init__(self, options: argparse.Namespace, folder: Path) -> None:
        self.real_map: Path = options.map
        self.builds: list[Path] = [options.build, *([options.baseline] if options.baseline else [])]
        self.programs: Path = options.build / "tests/bin"
        self.cli: Path = options.build / "bin/kerbside-cli"
        self.folder = folder

    def town(self, side: int) -> Path:
        path = self.folder / f"side-{side}.osm"
        if not path.exists():
            path.write_text(run(HERE / "make_town.py", side)[1], encoding="utf-8")
        return path

    def fleet_of(self, side: int, cabs: int, seconds: int, cli: Path | None = None) -> list[object]:
        return [cli or self.cli, "simulate", self.town(side), "--cabs", cabs, "--seconds", seconds]

    def clis(self) -> list[Path]:
        return [build / "bin/kerbside-cli" for build in self.builds]

    def bake(self) -> None:
        for side in (11, 35):
            costs = in_turn(*([cli, "bake", self.town(side)] for cli in self.clis()))
            row(f"Import and bake side {side}", *costs)
        xml = self.folder / "map.osm"
        run("osmium", "cat", self.real_map, "-o", xml)
        for name, level in [("side 100", self.town(100)), ("the map as XML", xml)]:
            peer = [*NETCONVERT, "--osm-files", level, "-o", self.folder / "town.net.xml"]
            row(f"Import and bake {name}", versus([self.cli, "bake", level], peer),
                *(cost_of(cli, "bake", level) for cli in self.clis()[1:]))

    def fleet(self) -> None:
        for side, cabs, seconds in [(11, 10, 3600), (35, 1000, 60)]:
            scenario = self.folder / f"sumo-{side}"
            run(HERE / "sumo_taxis.py", self.town(side), cabs, seconds, scenario)
            result = versus(self.fleet_of(side, cabs, seconds), ["sumo", "-c", scenario / "taxis.sumocfg"])
            row(f"{cabs} cabs for {seconds} s on side {side}", result,
                *(cost_of(*self.fleet_of(side, cabs, seconds, cli)) for cli in self.clis()[1:]))

    def steps(self) -> None:
        """The time of a run of one second is taken away, which leaves out the bake."""
        cabs, seconds = 1250, 300
        costs = in_turn(*([*ONE_CORE, *self.fleet_of(35, cabs, length, cli)]
                          for cli in self.clis() for length in (1, 1 + seconds)))
        rates = [cabs * seconds * STEPS_A_SECOND / (long.seconds - short.seconds)
                 for short, long in zip(costs[::2], costs[1::2])]
        row(f"Vehicle steps a second on one core, {cabs} cabs with the review",
            *(f"{rate / 1e6:.2f} million" for rate in rates))

    def runtime(self) -> None:
        for level, cabs, seconds in [(self.town(35), 1250, 300), (self.town(35), 1000, 600),
                                     (self.real_map, 1000, 600)]:
            kit = self.folder / f"runtime-{level.name}"
            run(self.cli, "export", level, "--to", "runtime", "-o", kit)
            output = run(*ONE_CORE, self.programs / "bench_fleet", kit / "town.kerbtown", cabs, seconds)[1]
            for name, value in figures_in(output).items():
                row(f"Runtime alone, {cabs} cabs for {seconds} s in {level.name}: {name}", f"{value:,.2f}")

    def growth(self) -> None:
        """The towns grow with their fleets."""
        sizes = [(35, 250), (50, 500), (71, 1000), (100, 2000)]
        costs = in_turn(*(self.fleet_of(side, cabs, 300) for side, cabs in sizes))
        for (side, cabs), cost in zip(sizes, costs):
            row(f"{cabs} cabs for 300 s on side {side}", f"{cost}; {cost.seconds / costs[0].seconds:.1f}x")

    def routing(self) -> None:
        figures = figures_in(run(self.programs / "bench_routing", self.town(11))[1])
        peer = figures["peer median ms"]
        for name in ("table", "table on one thread"):
            own = figures[f"{name} median ms"]
            row(f"All-pairs {name}, side 11", f"{own:.1f} ms; Boost.Graph {peer:.1f} ms; {peer / own:.1f}x")

    def in_window(self, job: str, level: Path, builds: list[Path]) -> None:
        results = [figures_in(run(*DISPLAY, build / "tests/bin/bench_window", job, level)[1])
                   for build in builds]
        for name in results[0]:
            row(f"{level.name}: {name}", *(f"{result[name]:,.1f}" for result in results if name in result))

    def edits(self) -> None:
        self.in_window("edits", SAMPLE, self.builds[:1])
        self.in_window("edits", self.real_map, self.builds)

    def slider(self) -> None:
        self.in_window("slider", SAMPLE, self.builds[:1])

    def map(self) -> None:
        self.in_window("map", self.real_map, self.builds)

    def perspective(self) -> None:
        self.in_window("perspective", self.real_map, self.builds[:1])

    def seek(self) -> None:
        recording = self.folder / "hour.kerbrun"
        cost, _ = run(*self.fleet_of(35, 1000, 3600), "-o", recording)
        row("Record 1000 cabs for an hour on side 35", cost)
        cost, output = run(self.programs / "bench_seek", recording)
        figures = figures_in(output)
        row("Open it", f"{figures['open ms']:.0f} ms")
        times = f"median {figures['seek median ms']:.0f} ms, worst {figures['seek worst ms']:.0f} ms"
        sizes = f"{cost.megabytes:.0f} MB; {figures['bytes a sample']:.1f} bytes a sample"
        row("Seek in it", f"{times}; {sizes}")


def main() -> None:
    parts: dict[str, Callable[[Bench], None]] = {
        part.__name__: part for part in (Bench.bake, Bench.fleet, Bench.steps, Bench.runtime, Bench.growth,
                                         Bench.routing, Bench.edits, Bench.slider, Bench.map,
                                         Bench.perspective, Bench.seek)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--map", type=Path, required=True, help="a real town, as OpenStreetMap PBF")
    parser.add_argument("--build", type=Path, default=ROOT / "build/release")
    parser.add_argument("--baseline", type=Path, help="the build folder of another release, to time as well")
    parser.add_argument("--only", nargs="+", choices=list(parts), default=list(parts))
    options = parser.parse_args()
    os.environ.setdefault("SUMO_HOME", "/usr/share/sumo")
    print("| Work | Result | Baseline |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(options, Path(folder))
        for name in options.only:
            parts[name](bench)


if __name__ == "__main__":
    main()
