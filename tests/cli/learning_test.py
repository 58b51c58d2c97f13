"""`calibrate`, `log.align`, and the reports that a programmer acts on."""
import csv
import html
import json
import math
import pathlib
import re
import shlex
import tempfile
import unittest
from xml.etree import ElementTree

from commands_test import SAMPLE, run

FAULTS = ("startEdge=off", "rerouteAtJunction=off", "advance=off", "advance=ungated", "snapRadius=off",
          "groundOnRoute=off", "groundIgnoresVehicles=off", "probeClear=off")


class LearningTest(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.log = self.folder / "game.csv"

    def result(self, *arguments, code=0):
        done = run(*arguments, "--json")
        self.assertEqual(done.returncode, code, done.stderr)
        return json.loads(done.stdout)

    def simulate(self, *settings, cabs=20, seconds=900, output=()):
        options = [part for setting in settings for part in ("--set", setting)]
        return self.result("simulate", SAMPLE, "--cabs", cabs, "--seconds", seconds,
                           "--set", "trace.everyS=0.2",
                           *(output or ("--trace", self.log)), *options)

    def test_each_fault_is_named_and_no_other(self):
        for fault in FAULTS:
            with self.subTest(fault):
                self.simulate("driver.profile=waypoint", f"driver.{fault}")
                settings = self.result("calibrate", SAMPLE, "--run", self.log)["settings"]
                found = [f"{key}={value}" for key, value in settings.items() if value in ("off", "ungated")]
                self.assertEqual(found, [f"driver.{fault}"])
                self.assertAlmostEqual(settings["driver.acceptRadiusM"], 2.6, delta=0.26)
                self.assertAlmostEqual(settings["driver.turnRateDegPerS"], 70, delta=7)

    def test_a_displaced_log_is_lined_up_only_when_asked_and_keeps_its_faults(self):
        driven = self.simulate("driver.profile=waypoint", "driver.advance=off", seconds=400)
        with self.log.open(newline="") as file:
            rows = list(csv.DictReader(file))
        turn = complex(math.cos(0.4), math.sin(0.4)) * 0.5
        for row in rows:
            moved = complex(float(row["x"]), float(row["y"])) * turn + 3000
            row.update(x=moved.real, y=moved.imag, z=float(row["z"]) / 2 + 700,
                       yaw=float(row["yaw"]) + math.degrees(0.4))
        with self.log.open("w", newline="") as file:
            writer = csv.DictWriter(file, rows[0])
            writer.writeheader()
            writer.writerows(rows)

        offered = self.result("review", SAMPLE, "--run", self.log)
        self.assertFalse(offered["alignment"]["applied"])
        self.assertGreater(offered["laneErrorM"]["median"], 3)
        self.assertIn("With log.align=auto", " ".join(offered["notes"]))

        done = run("review", SAMPLE, "--run", self.log, "--set", "log.align=auto", "--json")
        self.assertIn("The log was lined up with the roads: scaled by 2 ", done.stderr)
        aligned = json.loads(done.stdout)
        self.assertLess(aligned["laneErrorM"]["median"], 0.05)
        orbits = [sum(one["kind"] == "orbit" for one in result["incidents"]) for result in (driven, aligned)]
        self.assertGreater(orbits[0], 0)
        self.assertEqual(orbits[0], orbits[1])

    def test_the_report_has_a_picture_for_each_cause_and_a_command_that_repeats_the_run(self):
        saved = self.folder / "a run.kerbrun"
        first = self.simulate("driver.profile=naive", "fare.bands=22:00-06:00=1.5, 07:30-09:30=1.2", cabs=12,
                              seconds=200, output=("-o", saved, "--seed", 5))
        page = self.folder / "report.html"
        reviewed = self.result("review", SAMPLE, "--run", saved, "--report", page)
        text = page.read_text(encoding="utf-8")
        causes = reviewed["causes"]
        self.assertLess(len(causes), len(reviewed["incidents"]) / 3)
        self.assertEqual(sum(cause["incidents"] for cause in causes), len(reviewed["incidents"]))
        self.assertEqual(text.count('<section class="cause"><svg'), len(causes))
        rows = re.findall("<tr><td>(.*?)</td><td>(.*?)</td>", text)
        facts = {name: html.unescape(value) for name, value in rows}
        self.assertEqual((facts["Seed"], facts["Driver"]), ("5", "naive"))
        self.assertRegex(facts["Graph hash"], "^[0-9a-f]{8,}$")
        again = self.result(*shlex.split(facts["Repeat the run"])[1:])
        self.assertEqual(again["incidents"], first["incidents"])

    def test_junit_has_a_test_for_each_kind_and_fails_those_that_count(self):
        self.simulate("driver.profile=waypoint", "driver.advance=off", seconds=400)
        self.log.write_text(self.log.read_text().replace("cab-", "<cab&]]>"))
        path = self.folder / "junit.xml"
        reviewed = self.result("review", SAMPLE, "--run", self.log, "--junit", path, "--fail-on", "orbit",
                               code=1)
        suite = ElementTree.parse(path).find("testsuite")
        tests = {test.get("name"): test for test in suite.iter("testcase")}
        self.assertEqual(list(tests), reviewed["incidentKinds"] + ["thresholds"])
        self.assertEqual([name for name, test in tests.items() if test.find("failure") is not None],
                         ["orbit", "thresholds"])
        self.assertEqual((suite.get("tests"), suite.get("failures")), (str(len(tests)), "2"))
        self.assertIn("<cab&]]>", tests["orbit"].find("failure").text)
        self.assertIn("Likely cause", tests["off-lane"].find("system-out").text)

        refused = run("review", SAMPLE, "--run", self.log, "--junit", self.log)
        self.assertEqual(refused.returncode, 2)


if __name__ == "__main__":
    unittest.main()
