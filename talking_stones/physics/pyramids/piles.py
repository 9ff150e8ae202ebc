"""An arrangement of pyramids as plain values, checked as they are made and so safe to load.

Lengths are in inches from the middle of the mat: x to the right, y toward the players, z up.
"""

from dataclasses import dataclass

MAT_WIDTH = 8.0
MAT_DEPTH = 6.4
COLOURS = 8
TALLEST_PILE = 9
STEEPEST_LEAN = 50
"""Much steeper, and it would fall back onto its base."""
RESTING_ANGLE = 20
"""Turned a little, so that a standing pyramid shows two of its faces."""


@dataclass(frozen=True)
class Pyramid:
    number: int
    """Tells it from its twins: a Tableau counts its pyramids from 0 as they arrive."""
    colour: int
    pips: int

    def __post_init__(self) -> None:
        if self.colour not in range(COLOURS) or self.pips not in (1, 2, 3):
            raise ValueError("no such pyramid")


@dataclass(frozen=True)
class Pile:
    """One pyramid, or several on one axis. Their sizes decide whether they stack or nest."""

    pyramids: tuple[Pyramid, ...]
    """In the order in which they were put down: each covers the one before."""
    x: float
    y: float
    angle: int = RESTING_ANGLE
    """Degrees clockwise from pointing right."""
    lying: bool = False
    lean: int = 0
    """Degrees by which a lying pyramid is propped up on a neighbour."""

    def __post_init__(self) -> None:
        if not 1 <= len(self.pyramids) <= TALLEST_PILE:
            raise ValueError("a pile is empty or too tall")
        if not (abs(self.x) <= MAT_WIDTH / 2 and abs(self.y) <= MAT_DEPTH / 2):
            raise ValueError("a pile is off the mat")
        if self.angle not in range(360):
            raise ValueError("no such angle")
        if self.lean not in range(STEEPEST_LEAN + 1 if self.lying else 1):
            raise ValueError("no such lean")

    def level_of(self, number: int) -> int:
        return [pyramid.number for pyramid in self.pyramids].index(number)


@dataclass(frozen=True)
class Tableau:
    piles: tuple[Pile, ...] = ()

    def __post_init__(self) -> None:
        numbers = [pyramid.number for pyramid in self.pyramids]
        if numbers != list(range(len(numbers))):
            raise ValueError("the pyramids are not numbered in a row")

    @property
    def pyramids(self) -> list[Pyramid]:
        """By number."""
        found = (pyramid for pile in self.piles for pyramid in pile.pyramids)
        return sorted(found, key=lambda pyramid: pyramid.number)

    def pile_of(self, number: int) -> Pile:
        return next(pile for pile in self.piles if any(p.number == number for p in pile.pyramids))
