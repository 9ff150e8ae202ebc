"""A Tableau to look at, and into."""

from collections.abc import Sequence

import pygame

from talking_stones.look.layout import Box, Point
from talking_stones.physics.pyramids.piles import Pile, Tableau
from talking_stones.rules.crystal import Piece
from talking_stones.ui.art.pyramids.camera import Camera
from talking_stones.ui.art.pyramids.drawing import draw_tableau
from talking_stones.ui.crystal.pictures import draw_mat
from talking_stones.ui.crystal.pieces import draw_piece
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.keys import Key
from talking_stones.ui.kit.widget import Widget


class Showcase(Widget):
    """A Tableau from close by. The pile that is pointed at is shown taken apart."""

    takes_pointer = True
    takes_focus = True

    def __init__(self) -> None:
        super().__init__(Box(), name="mat")
        self.tableau = Tableau()
        self.chosen: int | None = None
        self._pointed: int | None = None
        self._camera, self._scale = Camera((0, 0), 1), 1.0

    def showing(self, tableau: Tableau, box: Box) -> Widget:
        if tableau.pyramids != self.tableau.pyramids:
            self.chosen = self._pointed = None
        self.tableau = tableau
        return self.at(box)

    def point_of(self, x: float, y: float, z: float = 0) -> Point:
        across, down = self._camera.pixel(x, y, z)
        return across / self._scale, down / self._scale

    def spot_under(self, point: Point) -> Point:
        return self._camera.spot(self._pixel(point))

    def choose_next(self) -> None:
        if pyramids := [p.number for pile in self.tableau.piles for p in pile.pyramids]:
            place = -1 if self.chosen is None else pyramids.index(self.chosen)
            self.chosen, self.changed = pyramids[(place + 1) % len(pyramids)], True

    def prepare(self, canvas: Canvas) -> None:
        self._scale = canvas.scale
        self._camera = self._aim(canvas.pixels(self.box))

    def _aim(self, area: pygame.Rect) -> Camera:
        return Camera.close_up(self.tableau, area.scale_by(0.93))

    def _pixel(self, point: Point) -> Point:
        return point[0] * self._scale, point[1] * self._scale

    def move(self, point: Point) -> None:
        pointed = self._camera.pick(self.tableau, self._pixel(point))
        self.changed |= pointed != self._pointed
        self._pointed = pointed

    def press(self, point: Point) -> None:
        self.chosen = self._camera.pick(self.tableau, self._pixel(point))
        self.acted = True

    def key(self, key: Key) -> bool:
        if key.name == "space":
            self.choose_next()
            self.acted = True
        return key.name == "space"

    def draw(self, canvas: Canvas) -> None:
        draw_mat(canvas, self.box)
        with canvas.clipped(self.box):
            draw_tableau(canvas.surface, self.tableau, self._camera)
        self._draw_inspection(canvas, self.tableau)
        self.draw_focus(canvas, self.box, 22)

    def _draw_inspection(self, canvas: Canvas, tableau: Tableau) -> None:
        pointed = self._pointed if self.hovered and not self.pressed else None
        for number, colour in ((pointed, theme.CREAM), (self.chosen, theme.GOLD)):
            if number is not None:
                pile = tableau.pile_of(number)
                _trace(canvas, self._camera.outline(pile, pile.level_of(number)), colour)
        number = self.chosen if pointed is None else pointed
        if number is not None and len(tableau.pile_of(number).pyramids) > 1:
            self._draw_apart(canvas, tableau.pile_of(number), number)

    def _draw_apart(self, canvas: Canvas, pile: Pile, number: int) -> None:
        """Lowest first, in the top corner that is farther from the pile."""
        room = self.box.inset(12).cut_top(76)[0]
        width = min(room.width, 50 * len(pile.pyramids) + 12)
        on_left = self.point_of(pile.x, pile.y)[0] > self.box.centre[0]
        card = (room.cut_left if on_left else room.cut_right)(width)[0]
        canvas.rounded(card, theme.INK)
        for pyramid, cell in zip(
            pile.pyramids, card.inset(6).columns(len(pile.pyramids), 0), strict=True
        ):
            if pyramid.number == number:
                canvas.rounded(cell, theme.GOLD, 9, outline=2)
            draw_piece(canvas, cell.inset(3), Piece(pyramid.colour, pyramid.pips))


def _trace(canvas: Canvas, outline: Sequence[Point], colour: theme.Colour) -> None:
    width = max(2, round(2.5 * canvas.scale))
    for start, end in zip(outline, (*outline[1:], outline[0]), strict=True):
        pygame.draw.aaline(canvas.surface, colour, start, end, width)
