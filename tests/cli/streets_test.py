"""Lanes, signals, buses and other traffic, through the command line's files."""
import csv
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SAMPLE = ROOT / "packaging/samples/town.level.json"
PROJECT = ROOT / "tests/storage/fixtures/version_2_streets.kerbside"


def cli(*arguments):
    done = subprocess.run([os.environ["KERBSIDE_CLI"], *map(str, arguments), "--json"], capture_output=True,
                          encoding="utf-8", check=True)
    return json.loads(done.stdout)


def rows(path):
    with open(path, encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


class StreetsTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def graph(self, level):
        cli("export", level, "--to", "json", "-o", self.folder / "json")
        return json.loads((self.folder / "json/graph.json").read_text("utf-8"))

    def test_the_graph_lists_every_lane_and_still_joins_up_for_a_one_lane_follower(self):
        graph, bake = self.graph(SAMPLE), cli("bake", SAMPLE)
        edges, turns = graph["edges"], graph["turns"]
        self.assertEqual(bake["signals"], 2)
        # Each carriageway of the bypass has two lanes, before its crossing and after it.
        self.assertEqual(sum(len(edge["lanes"]) for edge in edges), len(edges) + 4)
        self.assertEqual(bake["lanes"], len(edges) + 4)
        self.assertEqual([edge["waypoints"] for edge in edges],
                         [edge["lanes"][0]["waypoints"] for edge in edges])
        self.assertEqual(len({(turn["from"], turn["to"]) for turn in turns}), len(turns))
        self.assertEqual({way["turn"] for way in graph["laneTurns"]}, set(range(len(turns))))
        for way in graph["laneTurns"]:
            turn = turns[way["turn"]]
            before, after = edges[turn["from"]], edges[turn["to"]]
            for line, first, last in ((turn, before, after),
                                      (way, before["lanes"][way["fromLane"]], after["lanes"][way["toLane"]])):
                self.assertEqual(line["waypoints"][0][:3], first["waypoints"][-1][:3])
                self.assertEqual(line["waypoints"][-1][:3], last["waypoints"][0][:3])

    def test_a_run_keeps_its_lights_and_cars_and_reviews_the_same_again(self):
        run, trace, lights = (self.folder / name for name in ("a.kerbrun", "trace.csv", "lights.csv"))
        made = cli("simulate", SAMPLE, "--cabs", 10, "--seconds", 200, "--set", "traffic.cars=40", "--set",
                   "traffic.mix=van=25", "-o", run, "--trace", trace, "--signals", lights)
        self.assertEqual(made["incidents"], [])
        self.assertEqual({row["vehicleType"] for row in rows(trace)}, {"cab", "van"})
        self.assertGreater(made["worstJunctions"][0]["meanDelayS"], 5)
        by_turn = {}
        for row in rows(lights):
            by_turn.setdefault(int(row["turn"]), []).append((float(row["t"]), row["state"]))
        turns = self.graph(SAMPLE)["turns"]
        self.assertEqual(set(by_turn),
                         {index for index, turn in enumerate(turns) if turn["signalSet"] is not None})
        follows = {"green": "amber", "amber": "red", "red": "green"}
        for shown in by_turn.values():
            self.assertEqual(shown[0][0], 0)
            self.assertEqual([state for _, state in shown[1:]], [follows[state] for _, state in shown[:-1]])
        again = cli("review", SAMPLE, "--run", run)
        self.assertEqual((again["incidents"], again["worstJunctions"]), ([], made["worstJunctions"]))
        self.assertEqual(cli("review", SAMPLE, "--run", trace)["incidents"], [])

    def test_a_stored_project_keeps_its_plan_links_rank_and_bus_route(self):
        bake = cli("bake", PROJECT)
        self.assertEqual([problem for problem in bake["problems"] if problem["severity"] != "note"], [])
        self.assertEqual((bake["signals"], [route["name"] for route in bake["busRoutes"]]), (1, ["7"]))
        self.assertEqual(cli("simulate", PROJECT, "--cabs", 2, "--seconds", 300)["vehicles"], 4)


if __name__ == "__main__":
    unittest.main()
