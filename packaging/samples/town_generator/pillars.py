"""The columns that hold a flyover up."""

from dataclasses import dataclass

from .streets import Street, Town

RADIUS_M = 0.9
SPACING_M = 20.0
DECK_THICKNESS_M = 0.8
# Below this height a ramp is solid.
LOWEST_DECK_M = 3.0
# From a pillar's face to the kerb of a street beneath.
CLEARANCE_M = 1.5


@dataclass(frozen=True)
class Pillar:
    point: complex
    radius: float
    height: float


def _nearest_clear_spot(town: Town, street: Street, along: float) -> float:
    reach = int(SPACING_M / 2)
    for shift in sorted(range(-reach, reach), key=abs):
        if town.is_clear(street.curve.point(along + shift), RADIUS_M + CLEARANCE_M, ignoring=street):
            return along + shift
    raise ValueError(f"there is no room for a pillar {along:.0f} m along {street.name}")


def place_pillars(town: Town) -> list[Pillar]:
    pillars = []
    for street in town.streets.values():
        if not street.on_pillars:
            continue
        for bay in range(int(street.curve.length / SPACING_M)):
            if street.height(bay * SPACING_M) >= LOWEST_DECK_M:
                along = _nearest_clear_spot(town, street, bay * SPACING_M)
                pillars.append(Pillar(street.curve.point(along), RADIUS_M,
                                      street.height(along) - DECK_THICKNESS_M))
    return pillars
