"""run.sh and test.sh, in a copy of packaging/ on a machine made of stand-ins that log how they are called."""

import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PACKAGING = Path(__file__).resolve().parents[2] / "packaging"
LOGGER = """#!{python} -S
import json, os, sys
with open({log!r}, "a") as log:
    print(json.dumps([os.getcwd(), os.path.basename(sys.argv[0]), *sys.argv[1:]]), file=log)
{body}
"""
INSTALL = ["apt-get", "install", "--yes", "--no-install-recommends"]


class Scripts(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.checkout = self.home / "my checkout"
        self.tools = self.home / "tools"
        self.programs = self.checkout / "build/release/bin"
        for folder in (self.tools, self.programs, self.checkout / "packaging"):
            folder.mkdir(parents=True)
        for script in [*PACKAGING.glob("*.sh"), PACKAGING / "count_skips.py"]:
            shutil.copy(script, self.checkout / "packaging")
        packages = "# Building\ng++\n\ncmake # 3.25\nsumo # optional\nxvfb"
        (self.checkout / "packaging/packages.txt").write_text(packages)

        for tool in ("bash", "dirname", "env", "nproc"):
            (self.tools / tool).symlink_to(shutil.which(tool))
        (self.tools / "python3").symlink_to(sys.executable)
        self.have_test_output("PASS   : StopsTest::aDoorIsServed()\n")
        for tool in ("apt-get", "sudo", "cmake", "ctest"):
            self.stand_in(self.tools / tool)
        for program in ("kerbside", "kerbside-cli"):
            self.stand_in(self.programs / program)
        self.be_user(0)
        self.have_installed("g++", "cmake", "xvfb")

    def stand_in(self, path, body=""):
        path.write_text(LOGGER.format(python=sys.executable, log=str(self.home / "log"), body=body))
        path.chmod(0o755)

    def be_user(self, number):
        self.stand_in(self.tools / "id", f"print({number})")

    def have_installed(self, *packages):
        self.stand_in(self.tools / "dpkg-query",
                      f"print('[installed]' if sys.argv[-1] in {packages} else '[not-installed]')")

    def have_test_output(self, text):
        log = self.checkout / "build/release/Testing/Temporary/LastTest.log"
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_text(text)

    def start(self, script, *arguments, **environment):
        return subprocess.run([f"my checkout/packaging/{script}", *arguments], cwd=self.home, text=True,
                              env={"PATH": str(self.tools), **environment}, capture_output=True)

    def calls(self, *programs, folder=None):
        entries = [json.loads(line) for line in (self.home / "log").read_text().splitlines()]
        return [call for where, *call in entries if call[0] in programs and folder in (None, Path(where))]

    def test_apt_is_left_alone_when_nothing_is_missing(self):
        self.assertEqual(self.start("run.sh").returncode, 0)
        self.assertEqual(self.calls("apt-get", "sudo"), [])

    def test_only_missing_packages_are_installed(self):
        self.have_installed("g++")
        self.start("test.sh")
        self.assertEqual(self.calls("apt-get", "sudo"), [["apt-get", "update"], [*INSTALL, "cmake", "xvfb"]])

    def test_an_ordinary_user_installs_through_sudo(self):
        self.have_installed("g++", "cmake")
        self.be_user(1000)
        self.start("run.sh")
        update, install = self.calls("apt-get", "sudo")
        self.assertEqual(update, ["sudo", "apt-get", "update"])
        self.assertEqual([install[0], *install[-5:]], ["sudo", *INSTALL, "xvfb"])

    def test_without_sudo_the_command_for_root_is_shown(self):
        self.have_installed("g++", "cmake")
        self.be_user(1000)
        (self.tools / "sudo").unlink()
        result = self.start("run.sh")
        self.assertEqual(result.returncode, 2)
        self.assertIn("apt-get install --no-install-recommends xvfb", result.stderr)
        self.assertEqual(self.calls("apt-get", "cmake"), [])

    def test_without_apt_the_list_is_named_and_the_build_is_tried(self):
        (self.tools / "apt-get").unlink()
        result = self.start("run.sh")
        self.assertEqual(result.returncode, 0)
        self.assertIn("packaging/packages.txt", result.stderr)
        (self.tools / "cmake").unlink()
        self.assertEqual(self.start("run.sh").returncode, 2)

    def test_a_failed_install_stops_before_the_build(self):
        self.have_installed()
        self.stand_in(self.tools / "apt-get", "sys.exit(100)")
        self.assertEqual(self.start("run.sh").returncode, 100)
        self.assertEqual(self.calls("cmake"), [])

    def test_a_display_opens_the_editor_where_the_user_stands(self):
        self.start("run.sh", "a town.osm", "b.osm", DISPLAY=":7")
        self.assertEqual(self.calls("cmake", folder=self.checkout)[-1],
                         ["cmake", "--build", "--preset", "release", "--target", "kerbside", "kerbside-cli"])
        self.assertEqual(self.calls("kerbside", "kerbside-cli", folder=self.home),
                         [["kerbside", "a town.osm", "b.osm"]])

    def test_no_display_bakes_and_simulates_the_sample_town(self):
        self.start("run.sh")
        town = str(self.checkout / "packaging/samples/town.level.json")
        self.assertEqual(self.calls("kerbside", "kerbside-cli"),
                         [["kerbside-cli", "bake", town],
                          ["kerbside-cli", "simulate", town, "--cabs", "10", "--seconds", "900"]])

    def test_a_refused_input_passes_its_exit_code_on(self):
        self.stand_in(self.programs / "kerbside-cli", "sys.exit(2)")
        self.assertEqual(self.start("run.sh", "a town.osm").returncode, 2)
        self.assertEqual(self.calls("kerbside-cli", folder=self.home),
                         [["kerbside-cli", "bake", "a town.osm"]])

    def test_a_failed_build_runs_no_stale_program(self):
        self.stand_in(self.tools / "cmake", "sys.exit('--build' in sys.argv)")
        self.assertEqual(self.start("run.sh").returncode, 1)
        self.assertEqual(self.start("test.sh").returncode, 1)
        self.assertEqual(self.calls("kerbside", "kerbside-cli", "ctest"), [])

    def test_options_reach_cmake_and_a_failed_test_fails_the_script(self):
        self.stand_in(self.tools / "ctest", "sys.exit(8)")
        self.assertEqual(self.start("test.sh", "-DKERBSIDE_WERROR=ON").returncode, 8)
        self.assertIn("-DKERBSIDE_WERROR=ON", self.calls("cmake")[0])
        self.assertEqual(len(self.calls("ctest", folder=self.checkout)), 1)

    def test_with_no_skips_the_tests_pass_in_ci(self):
        result = self.start("test.sh", CI="true")
        self.assertEqual((result.returncode, result.stdout), (0, "Tests skipped: 0\n"))

    def test_skips_are_counted_by_reason_and_fail_only_in_ci(self):
        self.have_test_output("SKIP   : OsmTest::aCity() no levels\n   Loc: [osm_test.cpp(9)]\n"
                              "SKIP   : MapTest::pans(Newport (centre)) no levels\n"
                              "test_drives (__main__.Game.test_drives) ... skipped \"Godot isn't here\"\n")
        result = self.start("test.sh")
        self.assertEqual((result.returncode, result.stdout),
                         (0, "Tests skipped: 3\n  2: no levels\n  1: Godot isn't here\n"))
        self.assertEqual(self.start("test.sh", CI="true").returncode, 1)


if __name__ == "__main__":
    unittest.main()
