""".ci/tidy with the project's own checks, on a checkout of one source and one header."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FINDING = "inline int* nothing() { return 0; }\n"


@unittest.skipUnless(shutil.which("clang-tidy-19"), "clang-tidy-19 is not installed")
class Tidy(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.environment = {key: value for key, value in os.environ.items() if not key.startswith("GIT_")}
        self.environment["XDG_CACHE_HOME"] = str(self.home / "cache")
        self.check_out("first")

    def check_out(self, name):
        self.checkout = self.home / name
        for folder in (".ci", "core", "build/release"):
            (self.checkout / folder).mkdir(parents=True)
        for file in (".ci/tidy", ".ci/tidy_batches.py", ".clang-tidy"):
            shutil.copy(ROOT / file, self.checkout / file)
        self.append("core/kerb.h", "#pragma once\n")
        self.append("core/kerb.cpp", '#include "core/kerb.h"\n')
        self.configure()
        self.git("init")
        self.git("add", "core")

    def configure(self, *flags):
        build = self.checkout / "build/release"
        entries = []
        for source in map(str, sorted(self.checkout.glob("core/*.cpp"))):
            command = shlex.join(["c++", f"-I{self.checkout}", *flags, "-o", "kerb.o", "-c", source])
            entries.append({"directory": str(build), "command": command, "file": source})
        (build / "compile_commands.json").write_text(json.dumps(entries))

    def git(self, *arguments):
        subprocess.run(["git", *arguments], cwd=self.checkout, env=self.environment, check=True,
                       capture_output=True)

    def append(self, name, text):
        with open(self.checkout / name, "a") as file:
            file.write(text)

    def expect(self, code, text):
        result = subprocess.run([sys.executable, self.checkout / ".ci/tidy"], env=self.environment,
                                capture_output=True, text=True)
        self.assertIn(text, result.stdout, result.stderr)
        self.assertEqual(result.returncode, code)

    def test_a_pass_is_remembered_by_a_clone_elsewhere(self):
        self.expect(0, "1 passed, 0 unchanged")
        self.check_out("second clone")
        self.expect(0, "0 passed, 1 unchanged")

    def test_a_finding_fails_every_time(self):
        self.append("core/kerb.cpp", FINDING)
        self.expect(1, "modernize-use-nullptr")
        self.expect(1, "modernize-use-nullptr")

    def test_a_finding_added_to_a_header_shows(self):
        self.expect(0, "1 passed")
        self.append("core/kerb.h", FINDING)
        self.expect(1, "core/kerb.h:2:")

    def test_a_batch_blames_the_file_with_the_finding_and_clears_the_rest(self):
        self.append("core/lane.cpp", FINDING)
        self.append("core/stop.cpp", "int stops = 0;\n")
        self.configure()
        self.git("add", "core")
        self.expect(1, "2 passed, 0 unchanged, 1 failed")
        self.expect(1, "core/lane.cpp:1:")

    def test_a_finding_in_a_header_fails_a_batch(self):
        self.append("core/stop.cpp", "int stops = 0;\n")
        self.append("core/kerb.h", FINDING)
        self.configure()
        self.git("add", "core")
        self.expect(1, "1 passed, 0 unchanged, 1 failed")

    def test_new_flags_are_checked_again(self):
        self.append("core/kerb.cpp", f"#ifdef EXTRA\n{FINDING}#endif\n")
        self.expect(0, "1 passed")
        self.configure("-DEXTRA")
        self.expect(1, "modernize-use-nullptr")

    def test_a_broken_configuration_fails(self):
        self.expect(0, "1 passed")
        self.append(".clang-tidy", "Checks: [\n")
        self.expect(1, "1 failed")

    def test_a_missing_header_fails(self):
        self.append("core/kerb.cpp", '#include "core/absent.h"\n')
        self.expect(1, "core/absent.h")

    def test_a_tracked_file_outside_the_build_is_reported(self):
        self.append("core/stray.cpp", "")
        self.git("add", "core")
        self.expect(1, "stray.cpp:\nThe build does not compile this file")


if __name__ == "__main__":
    unittest.main()
