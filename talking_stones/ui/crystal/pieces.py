"""Pyramids off the mat: in flight, and in heaps with a button for each kind."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

import pygame

from talking_stones.look.layout import Box, Point
from talking_stones.rules.crystal import Piece, Pieces
from talking_stones.ui.art.pyramids.drawing import draw_pyramid
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.buttons import Pressable
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.easing import between, ease_in_out
from talking_stones.ui.kit.keys import Key
from talking_stones.ui.kit.labels import Moving
from talking_stones.ui.kit.widget import Widgets

_CARRIED_SIZE, _FLYING_SIZE = 150, 84
_FLIGHT_SECONDS = 0.5
_CELL_ASPECT = 0.92
_NARROWEST = 0.36
"""With cells narrower than this for their height, two rows show larger pyramids than one."""


@dataclass(frozen=True)
class Offer:
    """What a click on a pyramid does just now."""

    action: Callable[[], object]
    why_not: str | None = None
    lit: bool = True
    """It is what the prompt asks for, and not merely allowed."""


@dataclass(frozen=True)
class Drop:
    """Dragging a lit pyramid into `zone` does what a click does, and `then` hears where it fell."""

    zone: Box
    then: Callable[[Point], object] = lambda _point: None


def draw_piece(canvas: Canvas, box: Box, piece: Piece, opacity: int = 255) -> None:
    """To one scale for all sizes, at which the largest fills `box`."""
    scale = min(box.height / 1.84, box.width / 1.12)
    x, y = box.centre[0], box.centre[1] + scale * 0.54
    foot = (x * canvas.scale, y * canvas.scale)
    draw_pyramid(
        canvas.surface, piece.colour, piece.pips, foot, max(2, round(scale * canvas.scale)), opacity
    )


class Flight(Moving):
    """A pyramid on its way, so that everyone sees what changed hands. It waits until `age` is 0."""

    piece: Piece
    start: Point
    end: Point
    age: float

    @property
    def has_landed(self) -> bool:
        return self.age >= _FLIGHT_SECONDS

    def update(self, seconds: float) -> None:
        self.age += seconds

    def place(self) -> Box:
        point = between(self.start, self.end, ease_in_out(self.age / _FLIGHT_SECONDS))
        return Box() if self.age <= 0 or self.has_landed else Box.around(point, _FLYING_SIZE)

    def draw(self, canvas: Canvas) -> None:
        if self.box.width:
            opacity = min(255, round(1000 * (1 - self.age / _FLIGHT_SECONDS)))
            draw_piece(canvas, self.box, self.piece, opacity)


class PieceButton(Pressable):
    piece: Piece
    count: int
    offer: Offer | None
    drop: Drop | None = None
    _carried: Box | None = None
    _painted: Box | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self.takes_pointer = self.takes_focus = self.offer is not None

    @property
    def lit(self) -> bool:
        return self.offer is not None and self.offer.lit and self.why_not is None

    def key(self, key: Key) -> bool:
        """Enter is left for going on, or each press would spend another pyramid."""
        return key.name != "return" and super().key(key)

    def move(self, point: Point) -> None:
        if self.pressed and self.lit and self.drop:
            self._carried = None if self.box.holds(point) else Box.around(point, _CARRIED_SIZE)
            self.bleed = math.dist(point, self.box.centre) + _CARRIED_SIZE

    def release(self, point: Point) -> None:
        self.cancel()
        if self.lit and self.drop and self.drop.zone.holds(point):
            self.activate()
            self.drop.then(point)
        else:
            super().release(point)

    def cancel(self) -> None:
        self._carried, self.bleed = None, Pressable.bleed

    def damage(self, canvas: Canvas) -> list[pygame.Rect]:
        if self._carried == self._painted:
            return super().damage(canvas)
        boxes, self._painted = (self._painted, self._carried), self._carried
        return [canvas.pixels(box.inset(-4)) for box in boxes if box]

    def draw(self, canvas: Canvas) -> None:
        if self._carried:
            draw_piece(canvas, self._carried, self.piece)
        if self.lit:
            canvas.rounded(self.box, theme.faded(theme.GOLD, 0.3 if self.hovered else 0.12), 9)
            canvas.rounded(self.box, theme.GOLD, 9, outline=2)
        else:
            canvas.rounded(self.box, theme.faded(theme.WHITE, 0.16 if self.hovered else 0.05), 9)
        body = self.box.inset(1, 3).moved(-self.box.width * 0.07, 0)
        draw_piece(canvas, body, self.piece, 110 if self.why_not else 255)
        if self.count > 1:
            size = min(theme.BODY, max(theme.TINY - 2, self.box.width * 0.28))
            corner = Box(self.box.x, self.box.y + 1, self.box.width - 4, size * 1.3)
            canvas.text(f"×{self.count}", corner, size, theme.CREAM, Align.END)
        self.draw_focus(canvas, self.box.inset(2), 7)


def heap(
    box: Box,
    name: str,
    pieces: Pieces,
    offers: Callable[[Piece], Offer | None],
    align: Align = Align.MIDDLE,
    *,
    picked: Pieces = (),
    drop: Drop | None = None,
) -> Widgets:
    """Those `picked` are left out but keep their cell, so that nothing shifts under the pointer."""
    counted = Counter(sorted(pieces))
    counted.subtract(picked)
    rows = 2 if box.width / max(1, len(counted)) < box.height * _NARROWEST else 1
    across = max(1, -(-len(counted) // rows))
    width = min(box.width, across * (box.height * _CELL_ASPECT + 3))
    used = Box(box.x + (box.width - width) * align.value, box.y, width, box.height)
    for (piece, count), cell in zip(counted.items(), used.grid(across, rows, 3), strict=False):
        if count:
            offer = offers(piece)
            label = f"{name}: {piece.colour}/{piece.pips}"
            action, why_not = (offer.action, offer.why_not) if offer else (lambda: None, None)
            yield PieceButton(cell, label, action, piece, count, offer, drop, why_not=why_not)
