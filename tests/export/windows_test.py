"""The runtime and the Godot add-on as MinGW builds them for Windows, with the example run under Wine."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest

from exporting import SAMPLE, ExportCase

EXAMPLE = os.environ.get("KERBSIDE_WINDOWS_EXAMPLE")


@unittest.skipUnless(EXAMPLE and shutil.which("wine"), "needs MinGW and Wine")
class WindowsTest(ExportCase):
    @classmethod
    def setUpClass(cls):
        prefix = cls.enterClassContext(tempfile.TemporaryDirectory())
        cls.wine = os.environ | {"WINEPREFIX": prefix, "WINEDEBUG": "-all", "DISPLAY": "",
                                 "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe="}
        # Wine's server leaves a few seconds after its last program, and writes to the prefix as it goes.
        cls.addClassCleanup(subprocess.run, ["wineserver", "--wait"], env=cls.wine, check=True)

    def test_the_example_gives_the_trace_that_linux_simulates(self):
        traffic = ("--set", "traffic.cars=40", "--set", "fleet.buses=2")
        self.export(SAMPLE, "runtime", *traffic)
        simulated = self.scratch / "simulated.csv"
        self.cli("simulate", SAMPLE, "--cabs", 20, "--seconds", 600, "--seed", 7, "--trace", simulated,
                 *traffic)
        printed = self.scratch / "printed.csv"
        with printed.open("wb") as output:
            subprocess.run(["wine", EXAMPLE, self.out / "town.kerbtown", "20", "600", "7"], env=self.wine,
                           stdout=output, check=True, timeout=300)
        rows, expected = (path.read_bytes().splitlines(keepends=True) for path in (printed, simulated))
        self.assertEqual([pair for pair in zip(rows, expected) if pair[0] != pair[1]][:1], [])
        self.assertEqual(len(rows), len(expected))

    def test_the_addon_has_both_libraries_and_its_dll_needs_only_windows(self):
        self.export(SAMPLE, "godot-addon")
        addon = self.out / "addons/kerbside"
        manifest = (addon / "kerbside.gdextension").read_text()
        names = re.findall(r'"res://addons/kerbside/(bin/[^"]+)"', manifest)
        self.assertEqual([(addon / name).read_bytes()[:2] for name in names], [b"\x7fE", b"MZ"])
        headers = self.run_program("x86_64-w64-mingw32-objdump", "-p", addon / names[1]).stdout
        self.assertEqual(set(re.findall(r"DLL Name: (\S+)", headers)), {"KERNEL32.dll", "msvcrt.dll"})
        self.assertIn("kerbside_godot_init", headers)


if __name__ == "__main__":
    unittest.main()
