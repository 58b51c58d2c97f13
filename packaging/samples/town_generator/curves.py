"""Smooth lines in plan, as chains of cubic Hermite spans, and heights along them."""

import bisect
import cmath
import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass

# Enough that a chord strays from the longest span by under a centimetre.
SAMPLES_PER_SPAN = 64


def unit(vector: complex) -> complex:
    return vector / abs(vector)


@dataclass(frozen=True)
class Span:
    start: complex
    leave: complex
    end: complex
    arrive: complex

    def point(self, t: float) -> complex:
        return (self.start + (self.end - self.start) * t * t * (3 - 2 * t)
                + self.leave * t * (1 - t) ** 2 - self.arrive * t * t * (1 - t))

    def tangent(self, t: float) -> complex:
        return ((self.end - self.start) * 6 * t * (1 - t)
                + self.leave * (1 - t) * (1 - 3 * t) + self.arrive * t * (3 * t - 2))

    def part(self, first: float, last: float) -> "Span":
        scale = last - first
        return Span(self.point(first), self.tangent(first) * scale,
                    self.point(last), self.tangent(last) * scale)


def straight(start: complex, end: complex) -> Span:
    return Span(start, end - start, end, end - start)


def bend(start: complex, corner: complex, end: complex) -> Span:
    """Cuts a corner. Where its two legs are equal, this is all but an arc of a circle."""
    turn = abs(cmath.phase((end - corner) / (corner - start)))
    pull = 2 * (1 - math.tan(turn / 4) ** 2)
    return Span(start, (corner - start) * pull, end, (end - corner) * pull)


class Curve:
    def __init__(self, spans: Sequence[Span]) -> None:
        self.spans = list(spans)
        self._samples = [span.point(step / SAMPLES_PER_SPAN)
                         for span in spans for step in range(SAMPLES_PER_SPAN)] + [spans[-1].end]
        chords = (abs(b - a) for a, b in itertools.pairwise(self._samples))
        self._along = list(itertools.accumulate(chords, initial=0.0))
        self.length = self._along[-1]
        self.start = spans[0].start
        self.end = spans[-1].end

    def _locate(self, along: float) -> tuple[int, float]:
        """The span that holds a distance, and the parameter there."""
        sample = min(max(bisect.bisect_right(self._along, along), 1), len(self._along) - 1) - 1
        fraction = (along - self._along[sample]) / (self._along[sample + 1] - self._along[sample])
        index, step = divmod(sample, SAMPLES_PER_SPAN)
        return index, (step + fraction) / SAMPLES_PER_SPAN

    def point(self, along: float) -> complex:
        index, t = self._locate(along)
        return self.spans[index].point(t)

    def heading(self, along: float) -> complex:
        index, t = self._locate(along)
        return unit(self.spans[index].tangent(t))

    def nearest(self, point: complex) -> float:
        """The distance along the curve at which it passes closest."""
        sample = min(range(len(self._samples)), key=lambda index: abs(self._samples[index] - point))
        along = self._along[sample]
        ahead = ((point - self._samples[sample]) / self.heading(along)).real
        return min(max(along + ahead, 0.0), self.length)

    def knots(self) -> list[float]:
        """The distances at which spans start and end."""
        return self._along[::SAMPLES_PER_SPAN]

    def split(self, distances: Sequence[float]) -> "Curve":
        """The same line with a knot at each distance."""
        cuts = [self._locate(along) for along in sorted(distances)]
        spans = []
        for index, span in enumerate(self.spans):
            bounds = [0.0, *(t for cut, t in cuts if cut == index), 1.0]
            spans += [span.part(first, last) for first, last in itertools.pairwise(bounds)]
        return Curve(spans)


def through_corners(corners: Sequence[complex], radius: float | None) -> Curve:
    """A polyline with its corners rounded: to a radius, or else as widely as its legs allow."""
    spans = []
    reached = corners[0]
    for index in range(1, len(corners) - 1):
        before, corner, after = corners[index - 1:index + 2]
        if radius is None:
            start = reached
            end = after if index == len(corners) - 2 else (corner + after) / 2
        else:
            cut = radius * math.tan(abs(cmath.phase((after - corner) / (corner - before))) / 2)
            start = corner - unit(corner - before) * cut
            end = corner + unit(after - corner) * cut
            spans.append(straight(reached, start))
        spans.append(bend(start, corner, end))
        reached = end
    if reached != corners[-1]:
        spans.append(straight(reached, corners[-1]))
    return Curve(spans)


def through_arcs(start: complex, heading_deg: float, arcs: Sequence[tuple[float, float]]) -> Curve:
    """Arcs end to end, each a radius and a turn in degrees, left positive."""
    spans = []
    heading = cmath.rect(1, math.radians(heading_deg))
    for radius, turn_deg in arcs:
        turn = math.radians(turn_deg)
        leg = radius * math.tan(abs(turn) / 2)
        corner = start + heading * leg
        heading *= cmath.rect(1, turn)
        spans.append(bend(start, corner, corner + heading * leg))
        start = spans[-1].end
    return Curve(spans)


@dataclass(frozen=True)
class Hump:
    """A level top between two equal ramps, each a steady slope that eases in and out on parabolas."""

    height: float
    # From each end of the road to the foot of its ramp.
    lead_in: float
    ramp: float
    easing: float

    def breaks(self, length: float) -> list[float]:
        """The distances at which one piece of the profile gives way to the next."""
        rising = [self.lead_in + run for run in (0, self.easing, self.ramp - self.easing, self.ramp)]
        return rising + [length - along for along in rising]

    def height_at(self, along: float, length: float) -> float:
        run = min(max(min(along, length - along) - self.lead_in, 0.0), self.ramp)
        slope = self.height / (self.ramp - self.easing)
        if run < self.easing:
            return slope * run ** 2 / (2 * self.easing)
        if run > self.ramp - self.easing:
            return self.height - slope * (self.ramp - run) ** 2 / (2 * self.easing)
        return slope * (run - self.easing / 2)
