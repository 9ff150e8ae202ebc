"""Gestures written down, for the lessons, the illustrations and the scripted player."""

import math
import random
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from talking_stones.physics.stones.colours import StoneColour
from talking_stones.physics.stones.hands import Hands, Point, Tool
from talking_stones.physics.stones.picture import Picture
from talking_stones.physics.stones.table import Table

Path = tuple[Point, ...]

_STEP = 0.02  # Seconds.
_STRIDE = 14  # Table units a step.


@dataclass(frozen=True)
class Stroke:
    """Press, hold for some seconds, follow a path, and release.

    The path is measured from the middle of the table.
    """

    tool: Tool
    path: Path
    hold: float = 0.0
    colour: StoneColour = StoneColour.MIXED
    on_top: bool = True

    def points(self, hands: Hands) -> list[complex]:
        origin = complex(*hands.table.size) / 2
        return [hands.table.stones.keep_on_table(origin + complex(*point)) for point in self.path]


def arc(centre: Point, across: float, down: float, start: float = 0, end: float = 360) -> Path:
    """Part of an ellipse with these radii, between two clockwise angles in degrees."""
    steps = max(2, round(abs(end - start) / 10))
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return tuple((centre[0] + across * math.cos(a), centre[1] + down * math.sin(a)) for a in angles)


def enact(strokes: Iterable[Stroke]) -> Picture:
    """The picture that these strokes make, at once and always the same, without its heap."""
    hands = Hands(Table(300, random.Random(1)))
    perform(strokes, hands)
    return hands.table.picture().without_heap()


def perform(strokes: Iterable[Stroke], hands: Hands) -> None:
    """Make each stroke, and let its stones come to rest."""
    for stroke in strokes:
        hands.tool, hands.table.colour = stroke.tool, stroke.colour
        points = [(point.real, point.imag) for point in stroke.points(hands)]
        hands.press(points[0], on_top=stroke.on_top)
        for _ in range(steps := math.ceil(stroke.hold / _STEP)):
            hands.step(stroke.hold / steps)
        for start, end in pairwise(points):
            if hands.table.physics:
                _travel(hands, start, end)
            hands.move(end)
        if stroke.tool is Tool.HAND:
            hands.step(0.1)  # Or it would be a flick.
        hands.release()
        while hands.table.physics:
            hands.step(_STEP)


def _travel(hands: Hands, start: Point, end: Point) -> None:
    """At a person's pace, so that stones have time to get out of the palm's way."""
    for point in np.linspace(start, end, math.ceil(math.dist(start, end) / _STRIDE) + 1)[1:]:
        hands.move((point[0], point[1]))
        hands.step(_STEP)
