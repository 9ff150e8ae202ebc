"""Widgets that only show something."""

from collections.abc import Callable
from dataclasses import dataclass

from talking_stones.look.layout import Box, Point
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.theme import Colour
from talking_stones.ui.kit.widget import Widget


@dataclass(eq=False)
class Label(Widget):
    text: str
    size: float = theme.BODY
    colour: Colour = theme.CREAM
    align: Align = Align.MIDDLE
    vertical: Align = Align.MIDDLE

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self.text, self.box, self.size, self.colour, self.align, self.vertical)


@dataclass(eq=False)
class Icon(Widget):
    path: str
    colour: Colour = theme.CREAM
    weight: float = 2.2

    def draw(self, canvas: Canvas) -> None:
        canvas.icon(self.path, self.box, self.colour, self.weight)


@dataclass(eq=False)
class Panel(Widget):
    """A ground for other widgets. An opaque one stands off the page."""

    colour: Colour = theme.PANEL
    radius: float = 20
    bleed = 26.0

    def draw(self, canvas: Canvas) -> None:
        if len(self.colour) == 3:
            canvas.shadow(self.box, self.radius, blur=16)
        canvas.rounded(self.box, self.colour, self.radius)
        canvas.rounded(self.box, theme.HAIRLINE, self.radius, outline=1)


@dataclass(eq=False)
class Veil(Widget):
    colour: Colour = theme.VEIL

    def __post_init__(self) -> None:
        self.opaque = len(self.colour) == 3

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(self.box, self.colour)


@dataclass(eq=False)
class Painting(Widget):
    """Anything that a function can paint into a box."""

    paint: Callable[[Canvas, Box], None]

    def draw(self, canvas: Canvas) -> None:
        self.paint(canvas, self.box)


@dataclass(eq=False)
class ProgressBar(Widget):
    fraction: float

    def draw(self, canvas: Canvas) -> None:
        box, radius = self.box, self.box.height / 2
        canvas.rounded(box, theme.GLAZE, radius)
        done, _rest = box.cut_left(max(box.height, box.width * self.fraction))
        canvas.rounded(done, theme.GOLD, radius)


@dataclass(eq=False)
class Bubble(Widget):
    """A note that floats above the screen: a tip or a notice."""

    text: str
    size: float
    _PADDING = 14

    @classmethod
    def saying(cls, canvas: Canvas, text: str, size: float, widest: float) -> "Bubble":
        block = canvas.fit(text, Box(0, 0, widest, 160), size)
        width, height = block.width / canvas.scale + 4, block.height / canvas.scale
        return cls(Box(0, 0, width + 2 * cls._PADDING, height + cls._PADDING), text, size)

    def place(self, centre: Point, bounds: Box) -> "Bubble":
        self.box = Box.around(centre, self.box.width, self.box.height).kept_inside(bounds.inset(8))
        return self

    def draw(self, canvas: Canvas) -> None:
        canvas.shadow(self.box)
        canvas.rounded(self.box, theme.INK)
        canvas.rounded(self.box, theme.GOLD, outline=1.5)
        canvas.text(self.text, self.box.inset(self._PADDING, 4), self.size)
