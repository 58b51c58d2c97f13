"""The exports that come with a kit: what they write, in sub-folders too, and what they leave alone."""

import json
import os
import re
import shutil
import unittest
from pathlib import Path

from exporting import SAMPLE, ExportCase, read_json

MANIFESTS = {"runtime": "kerbside-export.json", "godot-addon": "addons/kerbside/kerbside-export.json",
             "unreal-plugin": "Plugins/Kerbside/kerbside-export.json"}
ADDON = MANIFESTS["godot-addon"]
DEARER = ("--set", "fare.base=999")


def tree(folder):
    """Each file's bytes, and None for each folder."""
    return {path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
            for path in folder.rglob("*")}


def files_in(folder):
    return {name for name, data in tree(folder).items() if data is not None}


class KitsTest(ExportCase):
    def put(self, name, text="mine"):
        (self.out / name).parent.mkdir(parents=True, exist_ok=True)
        (self.out / name).write_text(text)

    def add_to_manifest(self, manifest, *names):
        content = read_json(self.out / manifest)
        content["files"] += names
        (self.out / manifest).write_text(json.dumps(content))

    def test_each_kit_has_the_same_town_and_lists_its_files(self):
        towns = set()
        for target, manifest in MANIFESTS.items():
            self.out = self.scratch / target
            self.export(SAMPLE, target)
            self.assertEqual(files_in(self.out), {manifest, *read_json(self.out / manifest)["files"]})
            towns.add((self.out / "town.kerbtown").read_bytes())
        self.assertEqual(len(towns), 1)

    def test_a_driver_that_the_game_will_not_have_is_warned_of(self):
        self.assertEqual(self.export(SAMPLE, "runtime")["warnings"], [])
        [warning] = self.export(SAMPLE, "runtime", "--set", "driver.profile=waypoint")["warnings"]
        self.assertIn("driver.profile is waypoint", warning)

    def test_the_addon_warns_of_each_library_that_it_lacks(self):
        warnings = " ".join(self.export(SAMPLE, "godot-addon")["warnings"])
        for platform, pattern in (("Linux", "*.so"), ("Windows", "*.dll")):
            self.assertEqual(f"will not run on {platform}" in warnings, not any(self.out.rglob(pattern)))

    def test_the_program_carries_its_kits_wherever_it_is_moved(self):
        moved = shutil.copy(os.environ["KERBSIDE_CLI"], self.scratch)
        self.run_program(moved, "export", self.street(), "--to", "godot-addon", "-o", "out", cwd=self.scratch)
        libraries = re.findall(r'"(?:res://addons/kerbside/)?(bin/[^"]+)"',
                               (self.out / "addons/kerbside/kerbside.gdextension").read_text())
        self.assertTrue(any((self.out / "addons/kerbside" / name).is_file() for name in libraries))

    def test_the_addon_and_the_plugin_add_one_folder_and_the_town_to_a_project(self):
        for target in ("godot-addon", "unreal-plugin"):
            self.out = self.scratch / target
            home = MANIFESTS[target].removesuffix("kerbside-export.json")
            mine = {"project.godot", "README.md", "addons/other/plugin.cfg", home + "notes.txt"}
            for name in mine:
                self.put(name)
            self.export(self.street(), target)
            self.export(self.street(), target, *DEARER)
            self.assertEqual({name for name in files_in(self.out) - mine if not name.startswith(home)},
                             {"town.kerbtown"})
            self.assertEqual({(self.out / name).read_text() for name in mine}, {"mine"})

    def test_only_the_files_that_have_changed_are_touched(self):
        for target, manifest in MANIFESTS.items():
            self.out = self.scratch / target
            self.export(self.street(), target)
            for name in files_in(self.out):
                os.utime(self.out / name, (1000, 1000))
            with open(self.out / "town.kerbtown", "rb") as being_read:
                old = (self.out / "town.kerbtown").read_bytes()
                self.export(self.street(), target, *DEARER)
                self.assertEqual(being_read.read(), old)
            touched = {name for name in files_in(self.out) if (self.out / name).stat().st_mtime > 1000}
            self.assertEqual(touched, {"town.kerbtown", manifest})

    def test_a_kit_file_that_was_edited_or_deleted_is_put_back(self):
        self.export(self.street(), "runtime")
        whole = tree(self.out)
        self.put("kerbside/core/runtime/kerbside.h")
        shutil.rmtree(self.out / "kerbside/flatbuffers")
        self.export(self.street(), "runtime")
        self.assertTrue(tree(self.out) == whole)

    def test_the_addon_and_the_generated_code_share_a_folder(self):
        self.export(self.street(), "godot")
        generated = files_in(self.out)
        self.export(self.street(), "godot-addon")
        both = files_in(self.out)
        self.assertLess(generated, both)
        for target in ("godot", "godot-addon"):
            self.export(self.street(), target, *DEARER)
            self.assertEqual(files_in(self.out), both)

    def test_a_town_that_two_exports_wrote_stays_while_either_lists_it(self):
        self.export(self.street(), "godot-addon")
        addon = files_in(self.out)
        self.export(self.street(), "runtime", *DEARER)
        self.export(self.street(), "geojson")
        self.assertEqual(files_in(self.out) - addon,
                         {"town.geojson", "journeys.csv", "stops.csv", "kerbside-export.json"})
        self.assertLess(addon, files_in(self.out))
        self.assertFalse((self.out / "kerbside").exists())

    def test_what_an_older_kit_had_is_removed_with_its_empty_folders(self):
        self.export(self.street(), "godot-addon")
        whole = tree(self.out)
        self.put("addons/kerbside/old/deep/gone.gd")
        self.add_to_manifest(ADDON, "addons/kerbside/old/deep/gone.gd")
        self.export(self.street(), "godot-addon")
        self.assertTrue(tree(self.out) == whole, sorted(tree(self.out)))

    def test_a_manifest_has_no_say_outside_its_exports_own_places(self):
        outside = self.write("outside.txt", "mine")
        names = ["scenes/main.tscn", ".git/HEAD", "addons/other/plugin.cfg"]
        paths = [*names, "../outside.txt", str(outside), "addons/kerbside/../../scenes/main.tscn",
                 "kerbside/../scenes/main.tscn", "addons\\kerbside\\..\\..\\scenes\\main.tscn"]
        for name in [*names, "project.godot"]:
            self.put(name)
        for target, more in (("godot-addon", ["project.godot"]), ("runtime", [])):
            self.export(self.street(), target)
            self.add_to_manifest(MANIFESTS[target], *paths, *more)
            self.export(self.street(), target)
        self.assertLess({*names, "project.godot"}, files_in(self.out))
        self.assertTrue(outside.exists())

    @unittest.skipUnless(os.name == "posix", "needs links")
    def test_nothing_is_removed_through_a_link(self):
        outside = self.write("outside.txt", "mine")
        self.export(self.street(), "godot-addon")
        self.export(self.street(), "json")
        for manifest, link in ((ADDON, "addons/kerbside/link"), ("kerbside-export.json", "kerbside")):
            (self.out / link).symlink_to(self.scratch)
            self.add_to_manifest(manifest, f"{link}/outside.txt")
        self.export(self.street(), "godot-addon")
        self.export(self.street(), "json")
        self.assertTrue(outside.exists())

    @unittest.skipUnless(os.name == "posix", "needs links")
    def test_an_addons_folder_that_is_a_link_is_written_through(self):
        (self.scratch / "shared").mkdir()
        self.out.mkdir()
        (self.out / "addons").symlink_to(self.scratch / "shared")
        self.export(self.street(), "godot-addon")
        self.export(self.street(), "godot-addon", *DEARER)
        manifest = read_json(self.scratch / "shared/kerbside/kerbside-export.json")
        self.assertEqual(manifest["tariff"]["base"], 999)

    def test_a_file_in_the_way_stops_the_whole_export(self):
        for target, name, cause in (("runtime", "CMakeLists.txt", "no export is known"),
                                    ("runtime", "kerbside/core/runtime/kerbside.h", "no export is known"),
                                    ("godot-addon", "town.kerbtown", "no export is known"),
                                    ("godot-addon", "addons", "is a file, not a folder")):
            self.put(name)
            before = tree(self.out)
            self.assertIn(f"{name}: {cause}", self.refusal(self.street(), target))
            self.assertEqual(tree(self.out), before)
            shutil.rmtree(self.out)

    @unittest.skipUnless(os.name == "posix", "needs links")
    def test_a_failure_half_way_takes_back_the_files_and_folders(self):
        (self.out / "kerbside").mkdir(parents=True)
        (self.out / "kerbside/flatbuffers").symlink_to("nowhere")
        before = tree(self.out)
        self.assertIn("so nothing was exported", self.refusal(self.street(), "runtime"))
        self.assertEqual(tree(self.out), before)

    def test_the_next_export_finishes_one_that_was_killed(self):
        self.export(self.street(), "godot-addon")
        whole = tree(self.out)
        staging = self.out / ".kerbside-Ab12Cd"
        staging.mkdir()
        (self.out / ADDON).rename(staging / ("new-" + ADDON.replace("/", "%2F")))
        self.export(self.street(), "godot-addon", *DEARER)
        self.assertEqual(set(tree(self.out)), set(whole))

    def test_unreal_is_given_each_runtime_source_once_under_a_name_of_its_own(self):
        self.export(self.street(), "unreal-plugin")
        plugin = self.out.resolve() / "Plugins/Kerbside"
        [entry] = read_json(plugin / "Kerbside.uplugin")["Modules"]
        module = plugin / "Source" / entry["Name"]
        names = [path.name.lower() for path in module.rglob("*.cpp")]
        self.assertEqual(len(names), len(set(names)))
        runtime = plugin / "Source/ThirdParty/KerbsideRuntime"
        self.assertTrue((runtime / "flatbuffers/LICENSE.txt").is_file())
        rules = self.run_program(os.environ["CXX"], "-std=c++20", "-MM", "-I", module / "Private",
                                 "-I", runtime, *module.glob("Private/Runtime/*.cpp")).stdout
        read = [Path(name) for name in re.findall(r"\S+\.(?:cpp|h)\b", rules)]
        self.assertCountEqual([path for path in read if path.suffix == ".cpp" and runtime in path.parents],
                              runtime.rglob("*.cpp"))
        self.assertIn(runtime / "flatbuffers/flatbuffers.h", read)


if __name__ == "__main__":
    unittest.main()
