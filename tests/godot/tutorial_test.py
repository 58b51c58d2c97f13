"""The tutorial's steps in Godot: the village, with the nodes of the page's table and no script."""

import re
import unittest

from godot_case import ROOT, GodotCase

NODES = """
[node name="KerbsideFleet" type="KerbsideFleet" parent="."]
debug_lanes = true
log_path = "res://fleet.log"

[node name="DirectionalLight3D" type="DirectionalLight3D" parent="."]

[node name="Camera3D" type="Camera3D" parent="."]
"""


class TutorialTest(GodotCase):
    def test_ten_cabs_work_the_village_without_incident(self):
        page = (ROOT / "docs/start/tutorial.md").read_text("utf-8")
        self.assertNotIn("```gdscript", page)
        self.assertEqual(re.findall(r"(?m)^\| `(\w+)` \|", page), re.findall(r'type="(\w+)"', NODES))

        village = self.project / "village.tscn"
        scene = (ROOT / "packaging/samples/village.tscn").read_text("utf-8")
        self.write(village.name, scene)
        self.export(village)
        self.write(village.name, scene + NODES)
        self.list_extension()
        self.godot("--fixed-fps", 60, "--quit-after", 180 * 60, village.name)

        review = self.cli("review", village, "--run", self.project / "fleet.log")
        self.assertEqual((review["vehicles"], review["matchedByPosition"]), (10, False))
        self.assertEqual(review["incidents"], [])
        self.assertAlmostEqual(review["seconds"], 180, delta=1)
        self.assertGreater(review["ridesCompleted"], 0)


if __name__ == "__main__":
    unittest.main()
