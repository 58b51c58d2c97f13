#!/usr/bin/env python3
"""Writes the sample town. Its streets are in town_generator/plan.py and its landmarks in directory.py."""

import argparse
from pathlib import Path

from town_generator import directory, landscape, level_file, plan
from town_generator.doors import place_doors
from town_generator.houses import build_houses
from town_generator.pillars import place_pillars

# In pence. The rate per kilometre is the one that puts the mean fare between landmarks nearest the target.
SETTINGS = {
    "fare.base": 250,
    "fare.booking": 100,
    "fare.perKm": 1413,
    "fare.perMinute": 20,
    "fare.minimum": 750,
    "fare.targetMean": 1100,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", nargs="?", type=Path, default=Path(__file__).with_name("town.level.json"))
    output = parser.parse_args().output

    town = plan.lay_out()
    doors = place_doors(town, directory.LANDMARKS, directory.SHOP_NAMES)
    land = landscape.lay_out(town)
    houses = build_houses(town, land, doors)
    output.write_bytes(level_file.text(town, doors, place_pillars(town), houses, land, SETTINGS).encode())


if __name__ == "__main__":
    main()
