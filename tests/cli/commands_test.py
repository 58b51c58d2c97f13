"""The command line as a build script meets it: keys, frames, files and exit codes."""
import csv
import json
import math
import os
import pathlib
import subprocess
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
SAMPLE = ROOT / "packaging/samples/town.level.json"
LEVELS = pathlib.Path(os.environ.get("KERBSIDE_LEVELS", ROOT.parent / "shared/levels"))

# From metres east, north and up.
FRAMES = {
    "metres": lambda x, y, z: [x, y, z],
    "unreal": lambda x, y, z: [100 * x, -100 * y, 100 * z],
    "godot": lambda x, y, z: [x, z, -y],
    "unity": lambda x, y, z: [x, z, y],
}


def run(*arguments):
    return subprocess.run([os.environ["KERBSIDE_CLI"], *map(str, arguments)], capture_output=True, text=True)


class CommandsTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)

    def street(self, frame="metres", gap=0, name="The Crown"):
        """600 m of road at 10 m/s in two halves, with a door north of each."""
        at = FRAMES[frame]
        path = self.folder / f"{frame} street.level.json"
        path.write_text(json.dumps({
            "format": "kerbside-level", "version": 1, "frame": frame,
            "roads": [{"name": "High Street", "speedKph": 36, "points": [{"pos": at(x, 0, 2)} for x in ends]}
                      for ends in ((0, 310), (310 + gap, 600))],
            "places": [{"id": "a", "pos": at(50, 6, 2), "address": "1 High Street", "name": name},
                       {"id": "b", "pos": at(550, 6, 2), "address": "9 High Street"}]}))
        return path

    def result(self, *arguments, code=0):
        done = run(*arguments, "--json")
        self.assertEqual(done.returncode, code, done.stderr)
        return json.loads(done.stdout)

    def refusal(self, *arguments):
        done = run(*arguments)
        self.assertEqual((done.returncode, done.stdout, done.stderr.count("\n")), (2, "", 1), done.stderr)
        return done.stderr

    def assert_near(self, actual, expected, tolerance):
        self.assertLessEqual(math.dist(actual, expected), tolerance, f"{actual} is not {expected}")

    def test_stress_exits_with_1_and_lists_the_cases_when_a_run_fails(self):
        driver = ["--set", "driver.profile=waypoint"]
        passed = self.result("stress", self.street(), *driver)
        self.assertEqual((passed["runs"], passed["failures"], passed["cases"]), (28, 0, []))
        failed = self.result("stress", self.street(), *driver, "--set", "driver.advance=off", code=1)
        self.assertEqual(failed["failures"], len(failed["cases"]))
        self.assertEqual({case["edge"] for case in failed["cases"] if case["kind"] == "orbit"}, {0, 1, 2, 3})

    def test_bake_counts_the_town(self):
        bake = self.result("bake", self.street())
        counts = [bake[key] for key in ("junctions", "edges", "addresses", "landmarks", "served")]
        self.assertEqual(counts, [3, 4, 2, 0, 2])
        self.assertAlmostEqual(bake["waypoints"], 2 * 600 / 3, delta=20)
        self.assertEqual(bake["routing"], {"pairs": 6, "unroutable": 0, "longestHops": 2})
        self.assertEqual((bake["fares"]["pairs"], bake["fares"]["min"], bake["problems"]), (2, 817, []))
        self.assertIn("graph", bake["timingsMs"])

    def test_check_fails_on_an_error_and_bake_does_not(self):
        self.result("check", self.street())
        problems = self.result("check", self.street("unreal", gap=3), code=1)["problems"]
        self.assertEqual(self.result("bake", self.street("unreal", gap=3))["problems"], problems)
        miss = next(problem for problem in problems if problem["code"] == "near-miss")
        self.assertEqual((miss["severity"], miss["pos"], miss["gapM"]), ("warning", [31150, 0, 200], 3))

    def test_positions_are_in_the_levels_own_frame(self):
        for frame, at in FRAMES.items():
            unit = math.hypot(*at(1, 0, 0))
            for side, east in (("left", 1), ("right", -1)):
                stop = self.result("stops", self.street(frame), "--set", f"rules.driveOn={side}")["stops"][0]
                self.assertEqual((stop["door"], stop["served"], stop["nudgeM"]), (at(50, 6, 2), True, 0.4))
                self.assert_near(stop["pos"], at(50, 1.8, 2), 0.001 * unit)
                self.assert_near(stop["forward"], at(east / unit, 0, 0), 1e-6)

    def test_a_route_is_asked_for_by_id_name_or_address(self):
        for start, end in (("a", "b"), ("crown", "9 HIGH ST")):
            route = self.result("route", self.street("godot"), "--from", start, "--to", end)
            self.assert_near([route["lengthM"], route["seconds"]], [500, 50], 0.003)
            # 250 + 100 + 450 + 16.7
            self.assertEqual((route["fare"], len(route["edges"])), (817, 2))
            self.assert_near(route["path"][-1], [550, 2, -1.4], 0.001)
        self.assertIn("The Crown", self.refusal("route", self.street(), "--from", "crwn", "--to", "b"))

    def test_a_failed_route_says_how_far_it_got(self):
        failure = self.result("route", self.street(gap=3), "--from", "a", "--to", "b", code=1)
        self.assertEqual((failure["blockedBy"], failure["reached"]), ("gap", [310, 0, 2]))
        self.assertIn("gap of 3.0 m", failure["message"])

    def test_every_fare_follows_from_the_printed_figures(self):
        fares = self.result("fares", SAMPLE, "--set", "fare.perKm=777", "--set", "fare.minimum=500")
        self.assertEqual(len(fares["journeys"]), fares["spread"]["pairs"])
        for journey in fares["journeys"]:
            exact = 350 + 0.777 * journey["lengthM"] + journey["seconds"] / 3
            self.assertAlmostEqual(journey["fare"], max(500, exact), delta=0.500001)
        everyone = self.result("fares", SAMPLE, "--pairs", "all")["spread"]
        self.assertEqual(everyone["pairs"], everyone["available"] * (everyone["available"] - 1))

    def test_a_trace_agrees_with_the_run_and_the_exported_lanes(self):
        level, trace = self.street("unreal"), self.folder / "trace.csv"
        arguments = ("simulate", level, "--cabs", 2, "--seconds", 600, "--seed", 4, "--trace", trace)
        outcome = self.result(*arguments)
        text = trace.read_text()
        self.assertEqual((self.result(*arguments), trace.read_text()), (outcome, text))
        self.assertEqual(text.split("\n")[0],
                         "t,vehicle,x,y,z,yaw,speed,edge,state,offset,quote,charge,edgeLane,vehicleType")
        rows = list(csv.DictReader(text.splitlines()))
        self.assertEqual(len(rows), 2 * 6001)
        paid = [row for row in rows if row["charge"]]
        self.assertEqual((outcome["ridesRequested"], outcome["ridesCompleted"], len(paid)), (2, 2, 2))

        self.result("export", level, "--to", "json", "-o", self.folder / "out")
        edges = json.loads((self.folder / "out/graph.json").read_text())["edges"]
        for row in paid:
            self.assertEqual((row["quote"], row["state"], row["offset"]), (row["charge"], "arrived", "0.4"))
            self.assert_near([float(row[key]) for key in ("y", "z", "yaw")], [-180, 200, 0], 2)
            self.assertEqual(edges[int(row["edge"])]["waypoints"][0][1], -140)

    def test_a_level_with_no_addresses_is_worked_between_generated_ones(self):
        level = self.street()
        level.write_text(json.dumps({**json.loads(level.read_text()), "places": []}))
        done = run("simulate", level, "--cabs", 2, "--json")
        # Two kerbs of about 582 m, at 40 m a door.
        self.assertIn("between 29 generated", done.stderr)
        self.assertEqual(json.loads(done.stdout)["ridesCompleted"], 2)

    def test_the_export_is_repeatable_and_its_turns_meet_their_edges(self):
        texts = []
        for name in ("one", "two"):
            self.result("export", SAMPLE, "--to", "json", "-o", self.folder / name)
            texts.append((self.folder / name / "graph.json").read_bytes())
        self.assertEqual(texts[0], texts[1])
        graph = json.loads(texts[0])
        self.assertEqual(graph["graphHash"], self.result("bake", SAMPLE)["graphHash"])
        self.assertEqual([edge["id"] for edge in graph["edges"]], list(range(len(graph["edges"]))))
        for turn in graph["turns"]:
            self.assert_near(turn["waypoints"][0][:3], graph["edges"][turn["from"]]["waypoints"][-1][:3], 0.1)
            self.assert_near(turn["waypoints"][-1][:3], graph["edges"][turn["to"]]["waypoints"][0][:3], 0.1)

    def test_a_project_brings_its_edits_and_set_overrides_it(self):
        project = ROOT / "tests/storage/fixtures/version_1.kerbside"
        self.assertEqual(self.result("stops", project)["stops"][0]["pos"], [70, 1.8, 0])
        self.assertEqual(len(self.result("check", project)["ignored"]), 1)
        self.assertEqual(self.result("fares", project, "--set", "fare.minimum=9")["tariff"]["minimum"], 9)
        self.assertIn("opened alone", self.refusal("bake", project, SAMPLE))

    def test_a_name_cannot_forge_a_line_or_move_the_cursor(self):
        level = self.street(name='"x"\n\x1b[2J')
        self.assertEqual(self.result("stops", level)["stops"][0]["name"], '"x"\n\x1b[2J')
        text = run("stops", level).stdout
        self.assertEqual((text.count("\n"), "\x1b" in text), (3, False))

    def test_unusable_input_gets_one_message(self):
        contents = {"empty.level.json": b"", "cut.level.json": SAMPLE.read_bytes()[:900],
                    "photo.osm": b"\x89PNG\r\n\x1a\n" + bytes(99), "empty.kerbside": b""}
        for name, content in contents.items():
            (self.folder / name).write_bytes(content)
        for name in (*contents, "missing.osm.pbf"):
            for command in ("bake", "check", "stops", "fares", "simulate"):
                self.assertIn(name, self.refusal(command, self.folder / name))

    def test_unusable_arguments_get_one_message(self):
        level = self.street()
        for arguments, cause in (
                ((), "no command"), (("fry", level), "no command"), (("bake",), "needs a"),
                (("bake", level, "--fast"), "fast"), (("bake", level, "--set", "fare.base"), "KEY=VALUE"),
                (("bake", level, "--set", "fare.base=x"), "whole number"), (("route", level), "--from"),
                (("simulate", level, "--cabs", "0"), "--cabs"),
                (("simulate", level, "--cabs", "5000"), "room for"),
                (("simulate", level, "--seconds", "nan"), "--seconds"),
                (("export", level, "--to", "word", "-o", self.folder), "--to"),
                (("export", level, "--to", "json", "-o", level), "street.level.json")):
            self.assertIn(cause, self.refusal(*arguments))

    def test_a_run_on_the_circuit_gives_every_vehicle_its_laps(self):
        circuit = ROOT / "packaging/samples/circuit.level.json"
        result = run("simulate", circuit, "--cabs", "3", "--set", "fleet.patrols=1", "--json")
        report = json.loads(result.stdout)
        self.assertEqual(report["vehicles"], 4)
        laps = {each["vehicle"]: each["laps"] for each in report["progress"]}
        self.assertEqual(list(laps), ["cab-1", "cab-2", "cab-3", "patrol-1"])
        self.assertGreater(min(laps.values()), 6)

    def test_the_settings_page_is_what_the_program_prints(self):
        self.assertIn(run("settings").stdout, (ROOT / "docs/reference/settings.md").read_text())

    @unittest.skipUnless(LEVELS.is_dir(), "the real levels are not part of the project; set KERBSIDE_LEVELS")
    def test_a_map_whose_roads_have_no_nodes_is_refused(self):
        self.assertIn("nodes", self.refusal("bake", LEVELS / "osm/uk_london_clipped.osm"))


if __name__ == "__main__":
    unittest.main()
