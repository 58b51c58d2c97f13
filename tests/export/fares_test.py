"""Solving a tariff and guarding it, from the command line."""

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


if __name__ == "__main__":
    unittest.main()
