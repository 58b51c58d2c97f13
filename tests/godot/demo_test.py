"""The demo's ride, played from the pavement to the receipt."""

import re
import shutil
import unittest

from godot_case import ROOT, SAMPLE, GodotCase


class DemoTest(GodotCase):
    def test_a_player_walks_books_rides_and_pays(self):
        shutil.copytree(ROOT / "packaging/godot/demo", self.project, dirs_exist_ok=True,
                        ignore=shutil.ignore_patterns("addons", ".godot", "*.kerbtown"))
        night_rate = "--set", "fare.bands=22:00-06:00=1.5"
        self.export(SAMPLE, *night_rate)
        self.list_extension()
        seen = self.run_script("play_demo")

        # The pickup is one of the 20 landmarks.
        self.assertEqual(seen["quotes"], 19)
        fare, destination = re.fullmatch(r"£(\d+\.\d\d) +(.*)", seen["row"]).groups()
        route = self.cli("route", SAMPLE, "--from", seen["pickup"], "--to", destination, *night_rate,
                         "--at", "00:00")
        self.assertEqual(seen["time"], "00:00")
        self.assertIn("22:00-06:00 rate ×1.5", seen["lines"])
        self.assertEqual(round(float(fare) * 100), route["fare"])
        self.assertEqual((seen["booking"], seen["payment"]), (f"Book for £{fare}", f"Pay £{fare}"))
        self.assertEqual(seen["receipt"], f"You paid £{fare} for your ride to {destination}.")
        self.assertEqual((seen["wallet_before"], seen["wallet_after"]),
                         ("Wallet £30.00", f"Wallet £{30 - float(fare):.2f}"))

        right, up, back = seen["eyes_in_cab"]
        self.assertTrue(abs(right) < 0.8 and 1 < up < 1.6 and 0.5 < back < 1.6, seen["eyes_in_cab"])
        self.assertEqual(seen["got_out_at"], destination)
        self.assertLess(seen["from_kerb_m"], 2)


if __name__ == "__main__":
    unittest.main()
