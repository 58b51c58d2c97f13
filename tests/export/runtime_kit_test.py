"""The runtime as a game gets it: built from the export alone, and run beside `simulate`."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from exporting import SAMPLE, ExportCase

CMAKE = os.environ["KERBSIDE_CMAKE"]
GAME = """cmake_minimum_required(VERSION 3.16)
project(Game CXX)
add_subdirectory(../out kerbside)
add_executable(game game.cpp)
target_link_libraries(game PRIVATE Kerbside::runtime)
"""


class RuntimeKitTest(ExportCase):
    @classmethod
    def setUpClass(cls):
        cls.kit = Path(cls.enterClassContext(tempfile.TemporaryDirectory())).resolve() / "the kit"
        cls.build = cls.kit / "build"
        cls.example = cls.build / "kerbside_example"
        # Paths relative to the kit let ccache serve one run from the last.
        cache = ["-DCMAKE_CXX_COMPILER_LAUNCHER=ccache"] if shutil.which("ccache") else []
        for command in ([os.environ["KERBSIDE_CLI"], "export", SAMPLE, "--to", "runtime", "-o", cls.kit],
                        [CMAKE, "-S", cls.kit, "-B", cls.build, "-G", "Ninja", *cache,
                         "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-DCMAKE_C_FLAGS=-Wall -Wextra -Werror"],
                        [CMAKE, "--build", cls.build, "-j", "2"]):
            done = subprocess.run(command, capture_output=True, text=True,
                                  env=os.environ | {"CCACHE_BASEDIR": str(cls.kit)})
            if done.returncode != 0:
                raise AssertionError(done.stdout[-4000:] + done.stderr[-4000:])

    def check_same_trace(self, level, cabs, seconds, seed, *settings):
        self.export(level, "runtime", *settings)
        simulated = self.scratch / "simulated.csv"
        self.cli("simulate", level, "--cabs", cabs, "--seconds", seconds, "--seed", seed,
                 "--trace", simulated, *settings)
        command = [self.example, self.out / "town.kerbtown", str(cabs), str(seconds), str(seed)]
        printed = subprocess.run(command, capture_output=True, check=True).stdout.splitlines(keepends=True)
        expected = simulated.read_bytes().splitlines(keepends=True)
        self.assertEqual([pair for pair in zip(printed, expected) if pair[0] != pair[1]][:1], [])
        self.assertEqual(len(printed), len(expected))
        return b"".join(printed).decode()

    def test_the_sample_town_gives_the_simulated_trace(self):
        self.assertRegex(self.check_same_trace(SAMPLE, 20, 600, 7), r",(\d+),\1,0,cab\n")

    def test_so_does_a_level_in_unreals_frame_with_buses_and_patrols(self):
        self.assertEqual(json.loads(SAMPLE.read_bytes())["frame"], "unreal")
        others = ("--set", "fleet.buses=2", "--set", "fleet.patrols=2")
        trace = self.check_same_trace(SAMPLE, 8, 300, 2**64 - 1, *others)
        self.assertIn(",bus-2,", trace)
        self.assertIn(",patrol-2,", trace)

    def test_so_does_the_circuit(self):
        self.check_same_trace(SAMPLE.with_name("circuit.level.json"), 6, 200, 0)

    def test_so_does_a_godot_scene(self):
        self.check_same_trace(SAMPLE.with_name("village.tscn"), 3, 300, 2)

    def test_so_does_a_level_with_no_addresses(self):
        level = self.write("bare.level.json", json.dumps(json.loads(SAMPLE.read_bytes()) | {"places": []}))
        self.assertIn(",to-pickup,", self.check_same_trace(level, 10, 300, 1))
        self.assertIn("has no addresses", " ".join(self.export(level, "runtime")["warnings"]))

    def test_a_run_ends_on_the_same_step_whatever_the_step(self):
        for seconds in (0, 0.1, 0.14, 0.16, 2.99):
            self.check_same_trace(self.street(), 1, seconds, 1, "--set", "fleet.stepS=0.1")

    def test_bad_arguments_and_bad_towns_get_a_message(self):
        town = self.kit / "town.kerbtown"
        cut = self.scratch / "cut.kerbtown"
        cut.write_bytes(town.read_bytes()[:5000])
        cases = [((town, 1, 1), "usage"), ((town, 0, 1, 1), "CABS"), ((town, "ten", 1, 1), "CABS"),
                 ((town, 1, "nan", 1), "SECONDS"), ((town, 1, -1, 1), "SECONDS"),
                 ((town, 1, "", 1), "SECONDS"), ((town, 1, 1, -1), "SEED"), ((town, 1, 1, 2**64), "SEED"),
                 ((town, 100000, 1, 1), "room")]
        cases += [((path, 1, 1, 1), f"{path}: ")
                  for path in (cut, SAMPLE, self.write("empty", ""), self.scratch, self.scratch / "missing")]
        for arguments, cause in cases:
            with self.subTest(arguments=arguments):
                done = self.run_program(self.example, *arguments, status=2)
                self.assertIn(cause, done.stderr)
                self.assertEqual(done.stdout, "")

    def test_the_library_is_optimised_and_has_no_exceptions_or_rtti(self):
        library = self.build / "libkerbside_runtime.a"
        symbols = self.run_program(os.environ["KERBSIDE_NM"], "-C", library).stdout
        self.assertIn("T kb_fleet_step", symbols)
        unwanted = r"typeinfo.*|__cxa_(?:re)?throw\b|__gxx_personality|__dynamic_cast"
        self.assertEqual(re.findall(unwanted, symbols), [])
        for entry in json.loads((self.build / "compile_commands.json").read_text()):
            if not entry["file"].endswith(".c"):
                self.assertRegex(entry["command"], r" -ffp-contract=off .*-O2 ")

    def test_the_build_reads_no_flatbuffers_header_but_the_exported_ones(self):
        read = self.run_program("ninja", "-C", self.build, "-t", "deps").stdout.splitlines()
        headers = {(self.build / line.strip()).resolve() for line in read if "flatbuffers/" in line}
        exported = self.kit / "kerbside/flatbuffers"
        self.assertEqual(headers, set(exported.glob("*.h")))
        self.assertIn("Apache License", (exported / "LICENSE.txt").read_text())

    def test_a_games_project_keeps_its_own_options(self):
        self.export(self.street(), "runtime")
        game = self.scratch / "game"
        game.mkdir()
        self.write("game/CMakeLists.txt", GAME)
        self.write("game/game.cpp", '#include "core/runtime/kerbside.h"\n'
                                    "int main() { try { throw KB_NONE; } catch (...) {} }\n")
        self.run_program(CMAKE, "-S", game, "-B", game / "build", "-G", "Ninja")
        self.assertIn("CMAKE_BUILD_TYPE:STRING=\n", (game / "build/CMakeCache.txt").read_text())
        self.run_program(CMAKE, "--build", game / "build", "--target", "CMakeFiles/game.dir/game.cpp.o")
        planned = self.run_program("ninja", "-C", game / "build", "-t", "commands").stdout
        self.assertRegex(planned, r"-o game .*libkerbside_runtime\.a")
        self.assertNotIn("kerbside_example", planned)


if __name__ == "__main__":
    unittest.main()
