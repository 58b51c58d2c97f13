"""The manual's script for a follower, taken from its page and run in Godot, and the review of its log."""

import os
import re
import unittest

from exporting import HERE, ExportCase

ROOT = HERE.parents[1]
VILLAGE = ROOT / "packaging/samples/village.tscn"
SCENE = """[gd_scene load_steps=2 format=2]
[ext_resource path="res://cab.gd" type="Script" id=1]
[ext_resource path="res://stop.gd" type="Script" id=2]
[node name="Village" type="Spatial"]
script = ExtResource( 2 )
[node name="Cabs" type="Spatial" parent="."]
[node name="Cab" type="Spatial" parent="Cabs"]
script = ExtResource( 1 )
"""
STOP_AFTER_FIVE_MINUTES = """extends Spatial
func _physics_process(_delta: float) -> void:
\tif Engine.get_physics_frames() > 300 * 60:
\t\tget_tree().quit()
"""


@unittest.skipUnless("GODOT" in os.environ, "Godot is not installed")
class ExampleTest(ExportCase):
    def test_a_cab_with_the_script_drives_the_village_without_incident(self):
        page = (ROOT / "docs/reference/generated-code.md").read_text("utf-8")
        [script] = re.findall(r"(?s)```gdscript\n(.*?)```", page)
        self.cli("export", VILLAGE, "--to", "godot", "-o", self.scratch / "kerbside-godot")
        self.write("cab.gd", script.replace("Node3D", "Spatial"))
        self.write("stop.gd", STOP_AFTER_FIVE_MINUTES)
        self.write("game.tscn", SCENE)
        self.write("project.godot", "config_version=4\n")
        log = self.write("game.log", self.godot("--path", self.scratch, "--fixed-fps", 60, "game.tscn"))

        review = self.report("review", VILLAGE, "--run", log)
        self.assertEqual((review["vehicles"], review["incidents"]), (1, []))
        self.assertAlmostEqual(review["seconds"], 300, delta=1)
        self.assertGreater(review["drivenM"], 1500)


if __name__ == "__main__":
    unittest.main()
