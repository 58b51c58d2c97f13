#!/usr/bin/env python3
"""Writes the sample circuit: banked, of varying width, and with a shortcut that shares a section."""

import argparse
import json
import math
from dataclasses import dataclass
from pathlib import Path

Object = dict[str, object]

# No requests are made, so the fleet only laps.
SETTINGS = {
    "fleet.requestsPerCabHour": 0,
    "cab.sidewaysMps2": 6,
    "cab.accelerationMps2": 4,
    "cab.brakingMps2": 7,
    "roads.main.cornerSpeeds": "15:20mph, 40:35mph, 80:50mph",
    "fare.perKm": 600,
    "fare.minimum": 400,
}


@dataclass(frozen=True)
class Knot:
    """In metres, and degrees anticlockwise from east. The bank is left edge up."""
    x: float
    y: float
    z: float
    heading: float
    width: float
    bank: float = 0


LINE = Knot(0, 0, 0, 180, 14)
FORK = Knot(-150, 250, 6, 0, 12)
JOIN = Knot(190, 250, 4, 0, 12)

# Each road's name, section, speed in km/h and knots. The circuit runs clockwise.
ROADS = [
    ("Pit Straight", 1, 130, [LINE, Knot(-230, 0, 0, 180, 14, 3)]),
    ("The Bowl", 2, 130, [Knot(-230, 0, 0, 180, 14, 3), Knot(-355, 125, 3, 90, 18, 18),
                          Knot(-230, 250, 6, 0, 14, 3), FORK]),
    ("Hill Loop", 3, 130, [FORK, Knot(-70, 320, 9, 80, 10, -4), Knot(10, 420, 13, 0, 13, 12),
                           Knot(95, 325, 8, -80, 10, -4), JOIN]),
    ("Quarry Cut", 3, 60, [FORK, Knot(-60, 215, 4, -25, 6), Knot(20, 215, 2, 25, 5),
                           Knot(100, 222, 3, 15, 6), JOIN]),
    ("The Esses", 4, 130, [JOIN, Knot(290, 190, 3, -70, 11, 8), Knot(350, 120, 2, -45, 9, -5),
                           Knot(370, 50, 1, -110, 13, 12), Knot(290, 0, 0, 180, 14, 4)]),
    ("Grandstand Straight", 5, 130, [Knot(290, 0, 0, 180, 14, 4), Knot(200, 0, 0, 180, 14), LINE]),
]

LANDMARKS = [("Pit Wall", -60, -14, 0), ("Grandstand", 140, -14, 0), ("Bowl Terrace", -372, 125, 5),
             ("Hilltop Bank", 10, 434, 14)]


def tangent(at: Knot, other: Knot) -> list[float]:
    """As long as makes the span between the two nearly a circular arc."""
    turn = math.radians((other.heading - at.heading + 180) % 360 - 180)
    length = math.hypot(other.x - at.x, other.y - at.y) / math.cos(turn / 4) ** 2
    heading = math.radians(at.heading)
    return [round(length * math.cos(heading), 2) + 0.0, round(length * math.sin(heading), 2) + 0.0, 0]


def points(knots: list[Knot]) -> list[Object]:
    found = []
    for index, knot in enumerate(knots):
        point: Object = {"pos": [knot.x, knot.y, knot.z], "width": knot.width, "bank": knot.bank, "drop": 0}
        if index > 0:
            point["arrive"] = tangent(knot, knots[index - 1])
        if index + 1 < len(knots):
            point["leave"] = tangent(knot, knots[index + 1])
        found.append(point)
    return found


def slug(name: str) -> str:
    return name.lower().replace(" ", "-")


def text() -> str:
    roads = [{"id": slug(name), "name": name, "class": "main", "section": section, "speedKph": kph,
              "oneWay": True, "points": points(knots)} for name, section, kph, knots in ROADS]
    places = [{"id": slug(name), "name": name, "pos": pos, "landmark": True} for name, *pos in LANDMARKS]
    header = {"format": "kerbside-level", "version": 1, "frame": "metres", "driveOn": "left",
              "settings": SETTINGS}
    members = [f' "{key}": {json.dumps(value)}' for key, value in header.items()]
    for key, objects in (("roads", roads), ("places", places)):
        members.append(f' "{key}": [\n' + ",\n".join(f"  {json.dumps(each)}" for each in objects) + "\n ]")
    return "{\n" + ",\n".join(members) + "\n}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    committed = Path(__file__).with_name("circuit.level.json")
    parser.add_argument("output", nargs="?", type=Path, default=committed)
    parser.parse_args().output.write_bytes(text().encode())


if __name__ == "__main__":
    main()
