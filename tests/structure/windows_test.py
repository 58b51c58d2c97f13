"""The sources avoid what is known to stop a build on Windows."""
import pathlib
import re
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
TOKEN = re.compile(r"""R"(\w*)\(.*?\)\1"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|//[^\n]*|/\*.*?\*/|\w+""",
                   re.DOTALL)
# The headers of Windows define these as macros.
MACROS = {"near", "far", "small", "interface", "pascal", "cdecl", "hyper"}
LONGEST_LITERAL = 16_380


def trouble_in(text):
    tokens = [match.group() for match in TOKEN.finditer(text)]
    too_long = [token for token in tokens if token.endswith('"') and len(token.encode()) > LONGEST_LITERAL]
    return sorted(MACROS.intersection(tokens)) + ["a long literal"] * len(too_long)


class WindowsTest(unittest.TestCase):
    def test_no_source_has_a_macros_name_or_a_long_literal(self):
        found = {}
        for top in ("app", "core", "importers", "packaging", "tests"):
            for pattern in ("*.h", "*.cpp", "*.c", "*.h.in"):
                for path in (ROOT / top).rglob(pattern):
                    if trouble := trouble_in(path.read_text(encoding="utf-8")):
                        found[str(path.relative_to(ROOT))] = trouble
        self.assertEqual(found, {})

    def test_each_kind_of_trouble_is_found(self):
        self.assertEqual(trouble_in('int near = nearby; // far\nf("small");'), ["near"])
        self.assertEqual(trouble_in('R"x(' + "line\n" * 4000 + ')x"'), ["a long literal"])


if __name__ == "__main__":
    unittest.main()
