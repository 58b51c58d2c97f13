"""Writes a town as a level file in Unreal's frame: whole centimetres, with y pointing south."""

import json
import re
from collections.abc import Mapping, Sequence

from .doors import Door
from .houses import House
from .landscape import Area, Landscape, Line
from .pillars import Pillar
from .streets import Street, Town

Object = dict[str, object]

KPH_PER_MPH = 1.609344
# Half the run over which a slope is measured.
SLOPE_RUN_M = 0.01


def _centimetres(metres: float) -> int:
    return round(metres * 100)


def _unreal(plan: complex, up: float = 0.0) -> list[int]:
    return [_centimetres(plan.real), _centimetres(-plan.imag), _centimetres(up)]


def _id(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", name.lower().replace("'", ""))


def _points(street: Street) -> list[Object]:
    spans = street.curve.spans
    closed = street.kind.roundabout
    points = []
    for index, along in enumerate(street.curve.knots()[:-1] if closed else street.curve.knots()):
        height = street.height(along)
        slope = (street.height(along + SLOPE_RUN_M) - street.height(along - SLOPE_RUN_M)) / (2 * SLOPE_RUN_M)
        position = spans[index].start if index < len(spans) else street.curve.end
        point: Object = {"pos": _unreal(position, height)}
        if index > 0 or closed:
            point["arrive"] = _unreal(spans[index - 1].arrive, slope * abs(spans[index - 1].arrive))
        if index < len(spans):
            point["leave"] = _unreal(spans[index].leave, slope * abs(spans[index].leave))
        if street.hump:
            point["drop"] = _centimetres(height)
        points.append(point)
    return points


def _road(street: Street) -> Object:
    kind = street.kind
    road: Object = {"id": _id(street.name), "name": street.name, "class": kind.road_class,
                    "width": _centimetres(kind.width), "speedKph": round(kind.mph * KPH_PER_MPH, 3)}
    if kind.one_way:
        road["oneWay"] = True
    if kind.lanes:
        road["lanes"] = list(kind.lanes)
    if kind.roundabout:
        road |= {"closed": True, "roundabout": True}
    return road | {"points": _points(street)}


def _place(door: Door) -> Object:
    place: Object = {"id": _id(door.name if door.landmark else door.address),
                     "pos": _unreal(door.point, door.street.height(door.along)), "address": door.address}
    if door.name:
        place["name"] = door.name
    if door.landmark:
        place["landmark"] = True
    return place


def _obstacle(number: int, pillar: Pillar) -> Object:
    return {"id": f"pillar-{number}", "pos": _unreal(pillar.point), "radius": _centimetres(pillar.radius),
            "height": _centimetres(pillar.height)}


def _house(house: House) -> Object:
    door = house.door
    ground = door.street.height(door.along)
    return {"id": _id(door.name if door.landmark else door.address), "kind": "building",
            "outline": [_unreal(corner, ground) for corner in house.outline()],
            "height": _centimetres(house.size.height)}


def _area(area: Area) -> Object:
    return {"id": _id(area.name), "kind": area.kind, "outline": [_unreal(corner) for corner in area.outline]}


def _line(number: int, line: Line) -> Object:
    name: Object = {"name": line.name} if line.name else {}
    return {"id": f"{line.kind}-{number}", **name, "kind": line.kind,
            "width": _centimetres(line.width), "points": [_unreal(point) for point in line.points]}


def text(town: Town, doors: Sequence[Door], pillars: Sequence[Pillar], houses: Sequence[House],
         landscape: Landscape, settings: Mapping[str, int]) -> str:
    """One object a line, so that a change to the plan makes a readable diff."""
    header = {"format": "kerbside-level", "version": 1, "frame": "unreal", "driveOn": "left",
              "settings": settings}
    lists: dict[str, Sequence[object]] = {
        "roads": [_road(street) for street in town.streets.values()],
        "junctions": [{"pos": _unreal(spot), "control": "signals"} for spot in town.signals],
        "places": [_place(door) for door in doors],
        "obstacles": [_obstacle(number, pillar) for number, pillar in enumerate(pillars, 1)],
        "areas": [*map(_area, landscape.areas), *map(_house, houses)],
        "lines": [_line(number, line) for number, line in enumerate(landscape.lines, 1)]}
    members = [f' "{key}": {json.dumps(value)}' for key, value in header.items()]
    for key, objects in lists.items():
        lines = ",\n".join(f"  {json.dumps(each)}" for each in objects)
        members.append(f' "{key}": [\n{lines}\n ]')
    return "{\n" + ",\n".join(members) + "\n}\n"
