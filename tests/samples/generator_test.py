"""The samples' files against their generators."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SAMPLES = Path(__file__).resolve().parents[2] / "packaging/samples"


class Generator(unittest.TestCase):
    def test_each_committed_level_is_what_its_generator_writes(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name in ("town", "circuit"):
            file = f"{name}.level.json"
            subprocess.run([sys.executable, "-B", SAMPLES / f"make_{name}.py", folder / file], check=True)
            self.assertEqual((folder / file).read_text().splitlines(),
                             (SAMPLES / file).read_text().splitlines(),
                             f"run packaging/samples/make_{name}.py")


if __name__ == "__main__":
    unittest.main()
