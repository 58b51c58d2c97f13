"""`review` on the traces of `simulate`: faults are found from the file alone, and good driving is not one."""
import csv
import json
import pathlib
import random
import tempfile
import unittest

from commands_test import SAMPLE, run

# Each switch, the incident that shows it from the edge column, and the one from the motion alone.
FAULTS = (
    ("startEdge=off", "herd", "herd"),
    ("rerouteAtJunction=off", "off-lane", "off-lane"),
    ("advance=off", "orbit", "orbit"),
    ("advance=ungated", "skip", "off-lane"),
    ("snapRadius=off", "skip", "skip"),
    ("groundIgnoresVehicles=off", "climb", "climb"),
    ("probeClear=off", "stall", "stall"),
)
# The sample town is in centimetres.
TEN_CENTIMETRES = 10


def kinds(result):
    return {incident["kind"] for incident in result["incidents"]}


class ReviewTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.level = SAMPLE
        self.trace = pathlib.Path(folder.name) / "trace.csv"
        self.log = pathlib.Path(folder.name) / "log.csv"

    def simulate(self, cabs, seconds, *settings):
        options = [part for setting in settings for part in ("--set", setting)]
        options += ["--cabs", cabs, "--seconds", seconds, "--trace", self.trace]
        done = run("simulate", self.level, "--json", *options)
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def review(self, path):
        done = run("review", self.level, "--run", path, "--json")
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def rewritten(self, without=(), change=None):
        with self.trace.open(newline="") as source, self.log.open("w", newline="") as target:
            rows = csv.DictReader(source)
            columns = [name for name in rows.fieldnames if name not in without]
            writer = csv.DictWriter(target, columns, extrasaction="ignore")
            writer.writeheader()
            writer.writerows(map(change, rows) if change else rows)
        return self.log

    def test_each_faulty_switch_is_found_from_its_trace_with_and_without_edges(self):
        for switch, by_edge, by_motion in FAULTS:
            with self.subTest(switch):
                self.simulate(20, 300, "driver.profile=waypoint", f"driver.{switch}", "trace.everyS=0.25")
                named = self.review(self.trace)
                self.assertFalse(named["matchedByPosition"])
                self.assertIn(by_edge, kinds(named))
                self.assertIn(by_motion, kinds(self.review(self.rewritten(["edge"]))))

    def test_a_swerve_off_an_embankment_is_found_from_its_trace(self):
        self.level = self.log.with_name("bank.level.json")
        self.level.write_text(json.dumps({
            "format": "kerbside-level", "version": 1,
            "roads": [{"width": 5, "points": [{"pos": [x, 0, 4], "drop": 4} for x in (0, 400)]}],
            "obstacles": [{"pos": [200, 0.6, 4], "radius": 0.3, "height": 1}]}))
        # The obstacle leaves no room on the deck, so a cab that stays on the deck clips it.
        for fix, expected in (("off", {"fall", "collision"}), ("on", {"collision"})):
            self.simulate(2, 300, "driver.profile=waypoint", f"driver.groundOnRoute={fix}")
            self.assertEqual(kinds(self.review(self.trace)), expected)
            self.assertEqual(kinds(self.review(self.rewritten(["edge"]))), expected)

    def test_with_every_fix_the_trace_raises_nothing(self):
        self.simulate(20, 300, "driver.profile=waypoint", "trace.everyS=0.25")
        self.assertEqual(self.review(self.trace)["incidents"], [])
        self.assertEqual(self.review(self.rewritten(["edge"]))["incidents"], [])

    def test_a_careful_run_with_noise_at_two_hertz_raises_nothing(self):
        noise = random.Random(1)

        def blurred(row):
            return row | {axis: float(row[axis]) + noise.gauss(0, TEN_CENTIMETRES) for axis in "xyz"}

        self.simulate(20, 600, "trace.everyS=0.5")
        for without in ((), ("edge",), ("yaw",), ("speed",), ("edge", "yaw", "speed"),
                        ("edge", "yaw", "speed", "state", "offset")):
            with self.subTest(without):
                self.assertEqual(self.review(self.rewritten(without, blurred))["incidents"], [])

    def test_a_trace_gives_the_figures_of_its_simulation(self):
        simulated = self.simulate(5, 900)
        recorded = self.review(self.trace)
        for key in ("vehicles", "seconds", "ridesCompleted", "samples"):
            self.assertEqual(recorded[key], simulated[key], key)
        for key in ("laneErrorM", "waypointErrorM"):
            for figure, metres in simulated[key].items():
                self.assertAlmostEqual(recorded[key][figure], metres, delta=0.005)
        charges = [sorted(ride["charge"] or 0 for ride in result["rides"] if ride["completedS"])
                   for result in (simulated, recorded)]
        self.assertEqual(charges[0], charges[1])
        self.assertGreater(len(charges[0]), 2)

    def test_thresholds_make_it_exit_1(self):
        self.simulate(1, 900)
        log = self.rewritten(change=lambda row: row | {"charge": row["charge"] and int(row["charge"]) + 5})
        count = len(self.review(log)["incidents"])
        self.assertGreater(count, 0)
        for options, code, words in (
                ((), 0, ""), (("--fail-on", "any"), 1, "mischarge"), (("--fail-on", "stall,orbit"), 0, ""),
                (("--max-incidents", count), 0, ""), (("--max-incidents", count - 1), 1, "the limit is"),
                (("--max-lane-error", 1, "--max-p99", 0.6, "--max-median", 0.1), 0, ""),
                (("--min-completed", 30), 0, ""),
                (("--max-lane-error", 0.001), 1, "worst lane error"),
                (("--max-p99", 0.001), 1, "p99 lane error"),
                (("--fail-on", "stal"), 2, "stall"), (("--max-p99", "-1"), 2, "--max-p99")):
            with self.subTest(options):
                done = run("review", SAMPLE, "--run", log, *options)
                self.assertEqual(done.returncode, code, done.stderr)
                self.assertIn(words, done.stderr)
        self.simulate(5, 10)
        self.assertEqual(run("review", SAMPLE, "--run", self.trace, "--min-completed", 30).returncode, 1)

    def test_a_log_in_metres_gets_one_message_and_then_reads_with_its_advice(self):
        self.simulate(5, 120)
        log = self.rewritten(change=lambda row: row | {axis: float(row[axis]) / 100 for axis in "xyz"})
        done = run("review", SAMPLE, "--run", log)
        self.assertEqual((done.returncode, done.stdout, done.stderr.count("\n")), (2, "", 1))
        self.assertIn("log.frame=unreal and log.unitM=1", done.stderr)
        done = run("review", SAMPLE, "--run", log, "--set", "log.unitM=1", "--max-p99", 0.6)
        self.assertEqual(done.returncode, 0)


if __name__ == "__main__":
    unittest.main()
