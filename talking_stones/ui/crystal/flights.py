"""Pyramids on their way from one place to another, so that everyone sees what changed hands."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

import pygame

from talking_stones.look.layout import Box, Point
from talking_stones.rules.crystal import Piece, State
from talking_stones.ui.crystal.pieces import draw_piece
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.easing import between, ease_in_out
from talking_stones.ui.kit.widget import Widget

_SECONDS = 0.5
_STAGGER = 0.05
_SIZE = 84


class Spot(Enum):
    MAT = auto()
    POOL = auto()


Place = int | Spot
"""A seat's stash, or one of the shared spots."""


@dataclass
class _Flight:
    piece: Piece
    start: Point
    end: Point
    age: float

    @property
    def box(self) -> Box:
        return Box.around(between(self.start, self.end, ease_in_out(self.age / _SECONDS)), _SIZE)


class Flights(Widget):
    def __init__(self) -> None:
        super().__init__(Box())
        self._flights: list[_Flight] = []
        self._painted: list[pygame.Rect] = []

    def launch(self, before: State, after: State, point_of: Callable[[Place], Point]) -> None:
        was, now = _whereabouts(before), _whereabouts(after)
        left, came = (
            sorted(moved.elements(), key=lambda pair: pair[0]) for moved in (was - now, now - was)
        )
        for rank, ((piece, start), (_same, end)) in enumerate(zip(left, came, strict=True)):
            self._flights.append(_Flight(piece, point_of(start), point_of(end), -rank * _STAGGER))

    def land(self) -> None:
        self._flights.clear()

    def update(self, seconds: float) -> None:
        for flight in self._flights:
            flight.age += seconds
        self._flights = [flight for flight in self._flights if flight.age < _SECONDS]

    def damage(self, canvas: Canvas) -> list[pygame.Rect]:
        earlier = self._painted
        self._painted = [canvas.pixels(flight.box.inset(-4)) for flight in self._flights]
        return earlier + self._painted

    def draw(self, canvas: Canvas) -> None:
        for flight in self._flights:
            if flight.age > 0:
                opacity = min(255, round(1000 * (1 - flight.age / _SECONDS)))
                draw_piece(canvas, flight.box, flight.piece, opacity)


def _whereabouts(state: State) -> Counter[tuple[Piece, Place]]:
    places: list[tuple[Piece, Place]] = [(piece, Spot.POOL) for piece in state.pool]
    places += [(part.piece, Spot.MAT) for turn in state.turns for part in turn.tableau]
    places += [(piece, seat) for seat in state.seats for piece in state.stashes[seat]]
    return Counter(places)
