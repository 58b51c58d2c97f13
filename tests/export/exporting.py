"""Runs the command line in a scratch folder, and the towns that the export tests share."""

import csv
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
SAMPLE = HERE.parents[1] / "packaging/samples/town.level.json"
AWKWARD_NAMES = ['=HYPERLINK("x","y")', 'Joe\'s "Bar", Grill', "two\nlines", "back\\slash\\",
                 "Café 🚕 ??/ \u202e",
                 '"); boom(); // */ @data@', 'NSLOCTEXT("a","b","c")', "+44 Club"]


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


def read_csv(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, strict=True))


def contents(folder):
    return {path.name: path.read_bytes() if path.is_file() else None for path in folder.iterdir()}


def lines_by_kind(text):
    """What a game has printed, by the first word of each line."""
    lines = {}
    for line in text.splitlines():
        kind, _, rest = line.partition(" ")
        lines.setdefault(kind, []).append(rest)
    return lines


class ExportCase(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name)
        self.out = self.scratch / "out"

    def run_program(self, *command, status=0, **options):
        done = subprocess.run([str(word) for word in command], capture_output=True, encoding="utf-8",
                              timeout=300,
                              **options)
        self.assertEqual(done.returncode, status, done.stdout[-2000:] + done.stderr[-2000:])
        return done

    def cli(self, *arguments, **options):
        return self.run_program(os.environ["KERBSIDE_CLI"], *arguments, **options)

    def report(self, *arguments, **options):
        return json.loads(self.cli(*arguments, "--json", **options).stdout)

    def export(self, level, target, *arguments):
        return self.report("export", level, "--to", target, "-o", self.out, *arguments)

    def refusal(self, level, target, *arguments):
        return self.cli("export", level, "--to", target, "-o", self.out, *arguments, status=2).stderr

    def compiled(self, source):
        """A program built from a file of this folder and the exported header."""
        game = self.scratch / "game"
        self.run_program(os.environ["CXX"], "-std=c++17", "-Wall", "-Wextra", "-Wshadow", "-Wpedantic",
                         "-Werror", "-fno-exceptions", "-D_GLIBCXX_ASSERTIONS", "-I", self.out, "-x", "c++",
                         HERE / source, "-o", game)
        return game

    def run_godot(self, script, **variables):
        """What a script of this folder prints when it is run beside the exported ones."""
        shutil.copy(HERE / script, self.out)
        (self.out / "project.godot").write_text("config_version=4\n")
        return self.godot("--path", self.out, "--script", script, "--quit", **variables)

    def godot(self, *arguments, **variables):
        home = {name: str(self.scratch)
                for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME")}
        done = self.run_program(os.environ["GODOT"], *arguments, env=os.environ | home | variables)
        self.assertNotIn("SCRIPT ERROR", done.stderr)
        return done.stdout

    def write(self, name, text):
        (self.scratch / name).write_text(text, encoding="utf-8")
        return self.scratch / name

    def street(self, names=("Home", "Work")):
        """A kilometre east along y = 0, in metres, with a landmark every 100 m on its north side."""
        road = {"name": names[0], "speedKph": 36, "points": [{"pos": [0, 0, 0]}, {"pos": [1000, 0, 0]}]}
        places = [{"id": f"p{i}", "name": name, "landmark": True, "pos": [100 + 100 * i, 6, 0]}
                  for i, name in enumerate(names)]
        level = {"format": "kerbside-level", "version": 1, "frame": "metres", "roads": [road],
                 "places": places}
        return self.write("street.level.json", json.dumps(level))

    def awkward_street(self):
        """The importers turn a line break into a space, so these names come from a project's edits."""
        edits = [{"id": f"edit-{i}", "edit": "place", "name": name,
                  "place": {"id": f"p{i}", "address": "", "name": f"Shop {i}", "pos": [100 + 100 * i, 6, 0]}}
                 for i, name in enumerate(AWKWARD_NAMES)]
        level = self.street([edit["place"]["name"] for edit in edits])
        project = {"format": "kerbside-project", "version": 1, "levels": [level.name], "edits": edits}
        return self.write("street.kerbside", json.dumps(project))

    def town_with_a_long_ban(self):
        """A grid in which "a", then "b", then "c" is banned, though each turn alone is allowed."""
        ways = {"a": (0, 1), "b": (1, 2), "c": (2, 3), "d": (4, 5, 6, 7), "e": (0, 4), "f": (1, 5),
                "g": (2, 6),
                "h": (3, 7)}
        xml = ['<osm version="0.6">']
        xml += [f'<node id="{n + 1}" lat="{52 + n // 4 * 0.002}" lon="{-1 + n % 4 * 0.003}"/>'
                for n in range(8)]
        for n in range(12):
            latitude = 52 + n // 6 * 0.002 + (0.00006 if n % 2 else -0.00006)
            xml.append(f'<node id="{n + 20}" lat="{latitude}" lon="{-0.9985 + n // 2 % 3 * 0.003}">'
                       f'<tag k="amenity" v="pub"/><tag k="name" v="Pub {n}"/></node>')
        for number, (name, nodes) in enumerate(ways.items(), 1):
            xml += [f'<way id="{number}">', *(f'<nd ref="{n + 1}"/>' for n in nodes),
                    f'<tag k="highway" v="residential"/><tag k="name" v="{name}"/></way>']
        xml.append('<relation id="1"><member type="way" ref="1" role="from"/>'
                   '<member type="way" ref="2" role="via"/>'
                   '<member type="way" ref="3" role="to"/><tag k="type" v="restriction"/>'
                   '<tag k="restriction" v="no_straight_on"/></relation></osm>')
        return self.write("ban.osm", "\n".join(xml))
