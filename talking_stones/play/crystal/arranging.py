"""What the Builder can ask to do with a pyramid, which is named by its number."""

from dataclasses import dataclass

from talking_stones.physics.pyramids import gestures
from talking_stones.physics.pyramids.piles import Tableau
from talking_stones.physics.pyramids.solids import Point


@dataclass(frozen=True)
class MoveTo:
    number: int
    spot: Point


@dataclass(frozen=True)
class StackOn:
    number: int
    other: int


@dataclass(frozen=True)
class LeanOn:
    number: int
    other: int


@dataclass(frozen=True)
class PointAt:
    number: int
    angle: int


@dataclass(frozen=True)
class TipOver:
    """Lay its pile flat, or stand it up again."""

    number: int


@dataclass(frozen=True)
class TuckIn:
    number: int


Gesture = MoveTo | StackOn | LeanOn | PointAt | TipOver | TuckIn


def arranged(tableau: Tableau, gesture: Gesture) -> Tableau:
    """Raises `NoRoom`."""
    match gesture:
        case MoveTo(number, spot):
            return gestures.move(tableau, number, spot)
        case StackOn(number, other):
            return gestures.stack(tableau, number, other)
        case LeanOn(number, other):
            return gestures.lean(tableau, number, other)
        case PointAt(number, angle):
            return gestures.point(tableau, number, angle)
        case TipOver(number):
            return gestures.tip(tableau, number)
        case TuckIn(number):
            return gestures.sink(tableau, number)
