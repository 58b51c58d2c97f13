"""Half an hour of a busy town in Godot, with the player's car parked in a lane, and the review of its log."""

import unittest

from godot_case import LEVELS, SAMPLE, GodotCase

NEWPORT = LEVELS / "osm/uk_newport_centre.osm.pbf"


class LongRunTest(GodotCase):
    def check_half_an_hour(self, level, cabs, parked_at):
        self.export(level, "--set", "trace.everyS=0.2")
        self.list_extension()
        seen = self.run_script("long_run", cabs, 1800, 1, parked_at)
        self.assertEqual(seen["touches"], [])
        self.assertGreater(seen["neighbours"], 5)
        # Six requests for each cab in an hour make three each here, and the last few are still under way.
        self.assertGreater(len(seen["charges"]), 2 * cabs)
        self.assertEqual([(quote, charge) for quote, charge in seen["charges"] if quote != charge], [])

        review = self.cli("review", level, "--run", self.project / "fleet.log")
        self.assertEqual((review["vehicles"], review["matchedByPosition"]), (cabs, False))
        self.assertAlmostEqual(review["seconds"], 1800, delta=1)
        self.assertAlmostEqual(review["ridesCompleted"], len(seen["charges"]), delta=1)
        self.assertEqual([incident for incident in review["incidents"]
                          if incident["kind"] in ("overlap", "deadlock", "mischarge")], [])

    def test_fifty_cabs_work_the_sample_town(self):
        self.check_half_an_hour(SAMPLE, 50, "Guildhall")

    @unittest.skipUnless(NEWPORT.exists(), "The real levels are not in ../shared/levels")
    def test_a_hundred_cabs_work_central_newport(self):
        self.check_half_an_hour(NEWPORT, 100, "Former TJ's")


if __name__ == "__main__":
    unittest.main()
