"""Pyramids on their way from one place to another, so that everyone sees what changed hands."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import pygame

from talking_stones.look.layout import Box, Point
from talking_stones.play.crystal.messages import Moved, Place
from talking_stones.rules.crystal import Piece
from talking_stones.ui.crystal.pieces import draw_piece
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.easing import between, ease_in_out
from talking_stones.ui.kit.widget import Widget

_SECONDS = 0.5
_STAGGER = 0.05
_SIZE = 84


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

    def launch(self, moves: Iterable[Moved], point_of: Callable[[Place], Point]) -> None:
        for rank, move in enumerate(moves):
            start, end = point_of(move.start), point_of(move.end)
            self._flights.append(_Flight(move.piece, start, end, -rank * _STAGGER))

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
