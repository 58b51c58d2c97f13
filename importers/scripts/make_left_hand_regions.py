#!/usr/bin/env python3
"""Writes importers/common/left_hand_regions.inc, the outlines of the places that drive on the left.

    npm pack @rapideditor/country-coder@6.0.0
    importers/scripts/make_left_hand_regions.py rapideditor-country-coder-6.0.0.tgz

country-coder draws each border just finely enough to put towns on the correct side of it, and takes in the
sea round each coast, which is all that choosing a driving side needs.
"""

import argparse
import json
import tarfile
import textwrap
from pathlib import Path

OUTPUT = Path(__file__).resolve().parents[1] / "common" / "left_hand_regions.inc"
# About 11 m.
STEPS_PER_DEGREE = 10_000


def member_text(archive: tarfile.TarFile, name: str) -> str:
    member = archive.extractfile("package/" + name)
    if member is None:
        raise SystemExit(f"{name} is not a file in the package")
    return member.read().decode("utf-8")


def ring_lines(region: int, ring: list[list[float]]) -> list[str]:
    numbers = ",".join(str(round(degrees * STEPS_PER_DEGREE)) for point in ring[:-1] for degrees in point)
    text = f"{region},{len(ring) - 1},{numbers},".replace(",", ", ")
    return [line.replace(" ", "") for line in textwrap.wrap(text, 120)]


def main() -> None:
    parser = argparse.ArgumentParser(description="Writes the outlines of the places that drive on the left.")
    parser.add_argument("package", help="the country-coder package, as npm pack saves it")
    with tarfile.open(parser.parse_args().package) as archive:
        version = json.loads(member_text(archive, "package.json"))["version"]
        licence = member_text(archive, "LICENSE.md").replace("## ", "")
        features = json.loads(member_text(archive, "src/data/borders.json"))["features"]

    lines = [f"// Written by make_left_hand_regions.py from the borders of country-coder {version}.", "//"]
    lines += [f"// {line}".rstrip() for line in licence.strip().splitlines()]
    lines += ["//",
              "// Each ring is its region's number, its count of points, and then each point's longitude and",
              f"// latitude in steps of 1/{STEPS_PER_DEGREE} of a degree. A region's rings come in a row."]
    regions = [feature for feature in features
               if feature["geometry"] and feature["properties"].get("driveSide") == "left"]
    for number, region in enumerate(regions):
        lines.append("// " + region["properties"]["nameEn"].encode("ascii", "ignore").decode())
        for polygon in region["geometry"]["coordinates"]:
            for ring in polygon:
                lines += ring_lines(number, ring)
    OUTPUT.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
