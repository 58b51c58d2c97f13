"""Recording a run from the command line, and reviewing it again."""
import contextlib
import html.parser
import json
import os
import pathlib
import sqlite3
import subprocess
import tempfile
import time
import unittest

SAMPLE = pathlib.Path(__file__).resolve().parents[2] / "packaging/samples/town.level.json"
MARKUP = '<b onclick="x">High & Dry</b>'


def command(*arguments):
    return [os.environ["KERBSIDE_CLI"], *map(str, arguments)]


def run(*arguments):
    return subprocess.run(command(*arguments), capture_output=True, text=True)


def query(path, sql):
    with contextlib.closing(sqlite3.connect(path, timeout=60)) as database:
        return database.execute(sql).fetchall()


class Page(html.parser.HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags = []
        self.text = ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


class RunsTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)
        self.file = self.folder / "a run.kerbrun"

    def street(self, length=600):
        path = self.folder / "street.level.json"
        path.write_text(json.dumps({
            "format": "kerbside-level", "version": 1, "frame": "metres",
            "roads": [{"name": MARKUP, "points": [{"pos": [0, 0, 0]}, {"pos": [length, 0, 0]}]}],
            "places": [{"pos": [50, 6, 0], "address": "1 High Street"},
                       {"pos": [250, 6, 0], "address": "9 High Street"}]}))
        return path

    def result(self, *arguments):
        done = run(*arguments, "--json")
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def test_a_recorded_run_gets_the_review_that_the_simulation_got(self):
        naive = ("--set", "driver.profile=naive")
        live = self.result("simulate", SAMPLE, "--seconds", 300, *naive, "-o", self.file)
        again = self.result("review", SAMPLE, "--run", self.file, *naive)
        for key in ("vehicles", "seconds", "ridesRequested", "ridesCompleted", "rides", "laneErrorM",
                    "incidents"):
            self.assertEqual(again[key], live[key])
        self.assertEqual(again["notes"], [])
        found = [(one["kind"], one["vehicle"]) for one in live["incidents"]]
        self.assertGreater(len(found), 5)
        self.assertEqual(found, query(self.file, "SELECT kind, name FROM incidents JOIN vehicles "
                                                 "ON vehicles.id = vehicle ORDER BY incidents.id"))

    def test_it_opens_after_the_level_changes_and_says_so(self):
        self.result("simulate", self.street(), "--cabs", 1, "--seconds", 200, "-o", self.file)
        again = self.result("review", self.street(length=300), "--run", self.file, "--set", "cab.widthM=2")
        self.assertEqual(again["incidents"], [])
        self.assertIn("other roads", again["notes"][0])
        self.assertIn("cab.widthM was 1.8 and is now 2", again["notes"][1])

    def test_a_killed_recording_opens(self):
        self.file.touch()
        with subprocess.Popen(command("simulate", SAMPLE, "--seconds", 2e6, "-o", self.file)) as recording:
            try:
                while recording.poll() is None and self.file.stat().st_size < 800_000:
                    time.sleep(0.005)
            finally:
                recording.kill()
        again = self.result("review", SAMPLE, "--run", self.file)
        self.assertIn("not finished", again["notes"][0])
        self.assertGreater(again["seconds"], 60)
        self.assertAlmostEqual(again["seconds"] % 60, 59.9)

    def test_a_failed_start_keeps_the_old_file(self):
        self.file.write_text("old")
        for wrong in (("--cabs", 90_000), ("--trace", self.folder)):
            self.assertEqual(run("simulate", self.street(), *wrong, "-o", self.file).returncode, 2)
        self.assertEqual(self.file.read_text(), "old")
        done = run("review", SAMPLE, "--run", self.file)
        self.assertEqual(done.returncode, 2)
        self.assertIn("a run.kerbrun: it is not a Kerbside run file", done.stderr)

    def test_the_report_shows_incidents_by_new_limits_and_keeps_names_as_text(self):
        self.result("simulate", self.street(), "--cabs", 1, "--seconds", 200, "-o", self.file)
        report = self.folder / "report.html"
        again = self.result("review", self.street(), "--run", self.file, "--report", report,
                            "--set", "review.offLaneM=0.01", "--set", "review.offLaneS=0")
        page = Page(report)
        self.assertIn(MARKUP, again["incidents"][0]["message"])
        self.assertIn(again["incidents"][0]["message"], page.text)
        # The map, the charts, and a picture of each cause.
        self.assertEqual(page.tags.count("svg"), 2 + len(again["causes"]))
        self.assertNotIn("b", page.tags)


if __name__ == "__main__":
    unittest.main()
