"""Streets, what lines them, and the town that they are added to."""

import cmath
import math
from collections import defaultdict
from dataclasses import dataclass, field

from .curves import Curve, Hump, through_arcs, through_corners, unit

XY = tuple[float, float]

LEFT, RIGHT = 1, -1

# Side streets aimed this close to one another share a crossroads.
SAME_JUNCTION_M = 8.0
# The side of the squares in which carriageways are filed. No clearance asked about reaches further.
CELL_M = 20.0


@dataclass(frozen=True)
class Kind:
    road_class: str
    width: float
    mph: int
    one_way: bool = False
    roundabout: bool = False
    # Forward and backward, where there is more than one.
    lanes: tuple[int, int] | None = None


@dataclass(frozen=True)
class Size:
    """Of the building behind one door, where it has all the room that it wants."""

    width: float
    depth: float
    height: float


@dataclass(frozen=True)
class Buildings:
    """One sort of building, repeated along a street."""

    # From the kerb to the door.
    setback: float
    # The length of street that one building takes, with its share of the gap to the next.
    frontage: float
    size: Size
    # Where its doors are, from its middle.
    doors: tuple[float, ...] = (0.0,)
    shops: bool = False


@dataclass(frozen=True)
class Row:
    """Buildings on one side of a street, between two fractions of its length."""

    buildings: Buildings
    # As seen from the street's start, where its numbers begin.
    side: int
    first: float
    last: float


@dataclass
class Street:
    name: str
    kind: Kind
    curve: Curve
    rows: list[Row] = field(default_factory=list)
    hump: Hump | None = None
    # A raised road stands on pillars, or else on a bank.
    on_pillars: bool = False

    def height(self, along: float) -> float:
        return self.hump.height_at(along, self.curve.length) if self.hump else 0.0

    def left(self, buildings: Buildings, first: float = 0.0, last: float = 1.0) -> "Street":
        self.rows.append(Row(buildings, LEFT, first, last))
        return self

    def right(self, buildings: Buildings, first: float = 0.0, last: float = 1.0) -> "Street":
        self.rows.append(Row(buildings, RIGHT, first, last))
        return self

    def both(self, buildings: Buildings, first: float = 0.0, last: float = 1.0) -> "Street":
        return self.left(buildings, first, last).right(buildings, first, last)

    def raised(self, hump: Hump, on_pillars: bool = False) -> "Street":
        self.hump, self.on_pillars = hump, on_pillars
        self.curve = self.curve.split(hump.breaks(self.curve.length))
        return self


class Town:
    def __init__(self) -> None:
        self.streets: dict[str, Street] = {}
        self.signals: list[complex] = []
        self._junctions: list[complex] = []
        self._cells: dict[tuple[int, int], list[tuple[complex, Street]]] = defaultdict(list)

    def add(self, name: str, kind: Kind, curve: Curve) -> Street:
        if name in self.streets:
            raise ValueError(f"two streets are called {name}")
        street = self.streets[name] = Street(name, kind, curve)
        self._junctions += [curve.start, curve.end]
        steps = math.ceil(curve.length)
        for step in range(steps + 1):
            point = curve.point(curve.length * step / steps)
            self._cells[_cell(point)].append((point, street))
        return street

    def street(self, name: str, kind: Kind, *corners: XY | complex, radius: float | None = None) -> Street:
        points = [complex(*corner) if isinstance(corner, tuple) else corner for corner in corners]
        return self.add(name, kind, through_corners(points, radius))

    def roundabout(self, name: str, kind: Kind, centre: XY, radius: float, first_arm_deg: float) -> None:
        start = complex(*centre) + cmath.rect(radius, math.radians(first_arm_deg))
        self.add(name, kind, through_arcs(start, first_arm_deg - 90, [(radius, -45)] * 8))

    def on(self, name: str, x: float, y: float) -> complex:
        """The spot on a street's centre line, near (x, y), at which another street may end."""
        curve = self.streets[name].curve
        spot = curve.point(curve.nearest(complex(x, y)))
        return next((other for other in self._junctions if abs(other - spot) < SAME_JUNCTION_M), spot)

    def arm(self, name: str, bearing_deg: float, length: float) -> tuple[complex, complex]:
        """A spot on a roundabout, anticlockwise from east, and a corner straight out from it."""
        curve = self.streets[name].curve
        centre = (curve.start + curve.point(curve.length / 2)) / 2
        spot = centre + cmath.rect(abs(curve.start - centre), math.radians(bearing_deg))
        return spot, spot + unit(spot - centre) * length

    def is_clear(self, point: complex, clearance: float, ignoring: Street | None = None) -> bool:
        """Whether every kerb is at least `clearance` away, as seen from above."""
        column, row = _cell(point)
        return all(abs(sample - point) - street.kind.width / 2 >= clearance
                   for east in (-1, 0, 1) for north in (-1, 0, 1)
                   for sample, street in self._cells.get((column + east, row + north), [])
                   if street is not ignoring)


def _cell(point: complex) -> tuple[int, int]:
    return math.floor(point.real / CELL_M), math.floor(point.imag / CELL_M)
