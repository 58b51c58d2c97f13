#!/usr/bin/env python3
"""Says how many tests CTest's last run skipped, and why. Where CI is true, a skip is a failure.

CTest counts a program as passed even if some of its tests were skipped, so this reads the programs' own output.
"""
import argparse
import collections
import os
import pathlib
import re
import sys

QT_SKIP = re.compile(r"^SKIP +: \w+::\w+\(.*?\) (.*)$", re.MULTILINE)
UNITTEST_SKIP = re.compile(r"\.\.\. skipped (['\"])(.*)\1$", re.MULTILINE)


def skips_by_reason(log: str) -> collections.Counter[str]:
    return collections.Counter([*QT_SKIP.findall(log), *(reason for _, reason in UNITTEST_SKIP.findall(log))])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", type=pathlib.Path, help="CTest's LastTest.log")
    skips = skips_by_reason(parser.parse_args().log.read_text(encoding="utf-8", errors="replace"))
    print(f"Tests skipped: {skips.total()}")
    for reason, count in skips.most_common():
        print(f"  {count}: {reason}")
    if skips and os.environ.get("CI") == "true":
        print("In CI, a skipped test is a failure.", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
