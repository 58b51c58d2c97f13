"""The sample town's file against its generator."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SAMPLES = Path(__file__).resolve().parents[2] / "packaging/samples"


class Generator(unittest.TestCase):
    def test_the_committed_town_is_what_the_generator_writes(self):
        written = Path(self.enterContext(tempfile.TemporaryDirectory())) / "town.level.json"
        subprocess.run([sys.executable, "-B", SAMPLES / "make_town.py", written], check=True)
        self.assertEqual(written.read_text().splitlines(),
                         (SAMPLES / "town.level.json").read_text().splitlines(),
                         "run packaging/samples/make_town.py")


if __name__ == "__main__":
    unittest.main()
