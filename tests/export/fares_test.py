"""Solving a tariff, guarding it and sizing a fleet, from the command line."""

import unittest

from exporting import SAMPLE, ExportCase


class FaresTest(ExportCase):
    def test_a_real_world_rate_fails_the_check_and_the_solved_one_passes(self):
        failed = self.report("check", SAMPLE, "--set", "fare.perKm=150", status=1)
        usual = self.report("check", SAMPLE)["problems"]
        raised = {problem["code"] for problem in failed["problems"] if problem not in usual}
        self.assertEqual(raised, {"fare-mean", "fare-floor"})
        solved = self.report("fares", SAMPLE, "--set", "fare.perKm=150", "--solve")
        self.assertTrue(solved["solve"]["solved"])
        self.assertEqual(solved["spread"]["mean"], 1100)
        fares = [journey["fare"] for journey in solved["journeys"]]
        self.assertAlmostEqual(sum(fares) / len(fares), 1100, delta=0.5)
        self.cli("check", SAMPLE, "--set", f"fare.perKm={solved['tariff']['perKm']}")

    def test_all_address_pairs_can_be_solved_for(self):
        spread = self.report("fares", SAMPLE, "--pairs", "all", "--solve")["spread"]
        self.assertEqual((spread["over"], spread["mean"]), ("addresses", 1100))

    def test_an_impossible_target_leaves_the_tariff_and_says_why(self):
        result = self.report("fares", SAMPLE, "--set", "fare.targetMean=500", "--solve")
        self.assertIn("minimum fare of £7.50", result["solve"]["explanation"])
        self.assertEqual(result["tariff"], self.report("fares", SAMPLE)["tariff"])

    def test_solving_needs_a_target(self):
        self.assertIn("fare.targetMean", self.cli("fares", self.street(), "--solve", status=2).stderr)

    def test_a_route_is_quoted_at_a_time_of_day_line_by_line(self):
        journey = "route", self.street(), "--from", "Home", "--to", "Work"
        night = self.report(*journey, "--set", "fare.bands=22:00-06:00=1.5", "--at", "23:30")
        self.assertEqual((night["fare"], sum(line["amount"] for line in night["lines"])), (1125, 1125))
        self.assertIn("23:30", self.cli(*journey, "--at", "late", status=2).stderr)
        self.assertIn("expected cab", self.cli(*journey, "--class", "van", status=2).stderr)

    def test_the_fleet_that_is_sized_has_that_wait_when_it_is_simulated(self):
        town = SAMPLE, "--set", "fleet.requestsPerHour=60"
        size = self.report("size", *town, "--wait", "75")
        waits = {row["cabs"]: row["waitS"] for row in size["sweep"]}
        self.assertTrue(waits[size["cabs"]] < 75 <= waits[size["cabs"] - 1], waits)
        run, trace = self.scratch / "run.kerbrun", self.scratch / "trace.csv"
        simulated = self.report("simulate", *town, "--cabs", size["cabs"], "--seconds", 3600, "-o", run,
                                "--trace", trace)
        self.assertAlmostEqual(simulated["waitS"]["mean"], waits[size["cabs"]], delta=15)
        self.assertEqual(self.report("review", *town, "--run", run)["waitS"], simulated["waitS"])
        # A log shows when a cab set off, and not how long the request had queued.
        logged = self.report("review", *town, "--run", trace)["waitS"]
        self.assertAlmostEqual(logged["median"], simulated["waitS"]["median"], delta=3)

    def test_sizing_needs_a_target_and_the_towns_demand(self):
        self.assertIn("--wait", self.cli("size", SAMPLE, status=2).stderr)
        self.assertIn("fleet.requestsPerHour", self.cli("size", SAMPLE, "--wait", "60", status=2).stderr)


if __name__ == "__main__":
    unittest.main()
