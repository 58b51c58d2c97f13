"""The add-on as a whole: importing it, exporting a game with it, its scripts' types and its manual."""

import json
import re
import shutil
import unittest

from godot_case import HERE, PROJECT, ROOT, SAMPLE, GodotCase

SNIPPET_RESULT = {"count": 30, "cars": 30, "seconds": 10, "moved": True, "removed": True}
PRESET = """[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter=""
[preset.0.options]
binary_format/architecture="x86_64"
"""
STRICT = """[debug]
gdscript/warnings/untyped_declaration=2
gdscript/warnings/directory_rules={}
"""
LOAD_SCRIPTS = """extends SceneTree
func _init() -> void:
\tfor path: String in OS.get_cmdline_user_args():
\t\tload(path)
\tquit()
"""
LIST_MEMBERS = """extends SceneTree
func _init() -> void:
\tvar title: String = "KerbsideFleet"
\tprint("RESULT ", JSON.stringify([
\t\tClassDB.class_get_property_list(title, true), ClassDB.class_get_method_list(title, true),
\t\tClassDB.class_get_signal_list(title, true), ClassDB.class_get_integer_constant_list(title, true)]))
\tquit()
"""


class AddonTest(GodotCase):
    def setUp(self):
        super().setUp()
        self.export(SAMPLE)

    def test_a_fleet_runs_after_one_import(self):
        self.godot("--import")
        self.assertEqual(self.run_script("snippet"), SNIPPET_RESULT)

    def test_a_game_that_is_exported_from_a_fresh_checkout_has_its_town(self):
        self.write("snippet.gd", (HERE / "scripts/snippet.gd").read_text("utf-8"))
        # Godot ships a library beside the pack, and not inside it.
        shipped = self.scratch / "shipped"
        shutil.copytree(self.project / "addons/kerbside/bin", shipped / "addons/kerbside/bin")
        self.write("export_presets.cfg", PRESET)
        self.godot("--export-pack", "Linux", shipped / "game.pck")
        shutil.rmtree(self.project)
        printed = self.godot("--main-pack", "game.pck", "--fixed-fps", 60, "--script", "snippet.gd",
                             folder=shipped)
        self.assertEqual(json.loads(printed.partition("RESULT ")[2]), SNIPPET_RESULT)

    def test_a_fleet_runs_with_no_import(self):
        self.list_extension()
        self.assertEqual(self.run_script("snippet"), SNIPPET_RESULT)

    def test_the_log_is_the_trace_that_simulate_writes(self):
        self.list_extension()
        # The larger fleet runs on Godot's worker threads.
        for cabs, seconds in ((12, 120), (400, 5)):
            with self.subTest(cabs=cabs):
                self.run_script("long_run", cabs, seconds, 3)
                trace = self.scratch / "trace.csv"
                self.cli("simulate", SAMPLE, "--cabs", cabs, "--seconds", seconds, "--seed", 3,
                         "--trace", trace)
                expected = trace.read_text("utf-8").splitlines()
                logged = (self.project / "fleet.log").read_text("utf-8").splitlines()
                self.assertGreater(len(expected), cabs * seconds * 9)
                self.assertTrue(logged[1:len(expected) + 1] == expected)

    def test_every_script_is_typed(self):
        shutil.copytree(ROOT / "packaging/godot/demo", self.project, dirs_exist_ok=True,
                        ignore=shutil.ignore_patterns("addons", ".godot", "town.kerbtown"))
        shutil.copytree(HERE / "scripts", self.project / "tests")
        page = (ROOT / "docs/tasks/godot.md").read_text("utf-8")
        for number, example in enumerate(re.findall(r"(?s)```gdscript\n(.*?)```", page)):
            self.write(f"example_{number}.gd", example)
        scripts = [f"res://{path.relative_to(self.project).as_posix()}"
                   for path in self.project.rglob("*.gd")]
        self.assertIn("res://example_0.gd", scripts)
        self.write("project.godot", PROJECT + STRICT)
        self.write("load.gd", LOAD_SCRIPTS)
        self.list_extension()
        self.godot("--script", "load.gd", "--", *scripts)

        self.write("addons/kerbside/loose.gd", "extends Node\nvar speed = 1\n")
        self.godot("--script", "load.gd", "--", "res://addons/kerbside/loose.gd",
                   errors=["has no static type", "Failed to load script"])

    def test_the_manual_names_every_member(self):
        self.list_extension()
        self.write("members.gd", LIST_MEMBERS)
        printed = self.godot("--script", "members.gd")
        properties, methods, signals, constants = json.loads(printed.partition("RESULT ")[2])
        settings = {entry["name"] for entry in properties if entry["type"] != 0}
        names = {entry["name"] for entry in methods + signals} | settings | set(constants)
        names -= {f"{verb}_{name}" for verb in ("get", "set") for name in settings}
        page = (ROOT / "docs/tasks/godot.md").read_text("utf-8")
        self.assertIn("get_vehicle_transform", names)
        self.assertEqual({name for name in names if not re.search(rf"`{name}\b", page)}, set())


if __name__ == "__main__":
    unittest.main()
