"""Widgets that only show something."""

from collections.abc import Callable
from typing import Generic, TypeVar

import pygame

from talking_stones.look.layout import Box
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.marks import draw_badge
from talking_stones.ui.kit.widget import Widget

T = TypeVar("T")


class Label(Widget):
    text: str
    size: float = theme.BODY
    colour: theme.Colour = theme.CREAM
    align: Align = Align.MIDDLE
    vertical: Align = Align.MIDDLE

    is_plain = True

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self.text, self.box, self.size, self.colour, self.align, self.vertical)

    def legible_part(self, canvas: Canvas) -> Box:
        words = canvas.text_box(self.text, self.box, self.size)
        spare = self.box.width - words.width, self.box.height - words.height
        return words.moved(
            spare[0] * (self.align.value - 0.5), spare[1] * (self.vertical.value - 0.5)
        )


class LeftLabel(Label):
    align: Align = Align.START


class Icon(Widget):
    path: str
    colour: theme.Colour = theme.CREAM
    weight: float = 2.2

    def draw(self, canvas: Canvas) -> None:
        canvas.icon(self.path, self.box, self.colour, self.weight)


class Badge(Widget):
    badge: int

    def draw(self, canvas: Canvas) -> None:
        draw_badge(canvas, self.box, self.badge)


class Panel(Widget):
    """A ground for other widgets. An opaque one stands off the page."""

    colour: theme.Colour = theme.PANEL
    radius: float = 20
    bleed = 26.0

    def draw(self, canvas: Canvas) -> None:
        if len(self.colour) == 3:
            canvas.shadow(self.box, self.radius, blur=16)
        canvas.rounded(self.box, self.colour, self.radius)
        canvas.rounded(self.box, theme.HAIRLINE, self.radius, outline=1)


class Veil(Widget):
    colour: theme.Colour = theme.VEIL

    def __post_init__(self) -> None:
        self.opaque = len(self.colour) == 3

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(self.box, self.colour)


class Painting(Widget):
    """Anything that a function can paint into a box."""

    paint: Callable[[Canvas, Box], None]

    def draw(self, canvas: Canvas) -> None:
        self.paint(canvas, self.box)


class Live(Widget, Generic[T]):
    """Paints whatever `read` gives, and again when that changes, with no rebuilding of the screen.

    Rebuilding takes a whole frame, which a player would feel in mid-stroke.
    """

    read: Callable[[], T]
    paint: Callable[[Canvas, Box, T], None]

    bleed = 4.0  # Any more, and stones near the felt's edge would repaint the rail's.

    def __post_init__(self) -> None:
        self._shown = self.read()

    def prepare(self, canvas: Canvas) -> None:
        before, self._shown = self._shown, self.read()
        self.changed |= before != self._shown

    def draw(self, canvas: Canvas) -> None:
        self.paint(canvas, self.box, self._shown)

    def legible_part(self, canvas: Canvas) -> Box | None:
        return None if self._shown is None else self.box


class Moving(Widget):
    """It finds its own `place` in each frame. While that is empty, it is out of sight."""

    def place(self) -> Box:
        raise NotImplementedError

    def damage(self, canvas: Canvas) -> list[pygame.Rect]:
        before, self.box = self.box, self.place()
        return [canvas.pixels(box.inset(-self.bleed)) for box in (before, self.box) if box.width]


def draw_progress(canvas: Canvas, box: Box, fraction: float) -> None:
    canvas.rounded(box, theme.GLAZE, box.height / 2)
    done, _rest = box.cut_left(max(box.height, box.width * fraction))
    canvas.rounded(done, theme.GOLD, box.height / 2)
