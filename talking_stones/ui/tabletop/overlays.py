"""What is drawn on the felt besides stones.

Each overlay is a value: the view repaints its box when it differs from last frame's.
"""

from dataclasses import dataclass
from typing import Protocol

from talking_stones.look.layout import Box, Point
from talking_stones.physics.stones.colours import StoneColour
from talking_stones.physics.stones.hands import Tool
from talking_stones.physics.stones.tools.gesture import Shortfall
from talking_stones.text.i18n import N_, _
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.shapes import svg_colour
from talking_stones.ui.tabletop import icons
from talking_stones.ui.tabletop.swatches import draw_swatch

_HOW_TO_FILL = N_("Draw around a shape to fill it, or click inside a closed outline.")
_ALREADY_LAID = N_("Stones lie there already. To move them, choose the Hand.")
NOTICES = {
    Shortfall.HEAP_EMPTY: N_("The heap is empty. Put some stones back, or undo."),
    Shortfall.COLOUR_USED_UP: N_("That colour has run out, so other stones take its place."),
    Shortfall.OUTLINE_OPEN: _HOW_TO_FILL,
    Shortfall.NO_HAND: N_("Stones cannot be moved by hand here."),
}
HINTS = {
    Tool.STONES: N_("Drag for a line, hold for a mound. On other stones, they lie on top."),
    Tool.HAND: N_("Drag a stone, hold for a handful, or push from the bare felt."),
    Tool.FILL: _HOW_TO_FILL,
    Tool.PUT_BACK: N_("Rub stones out. They go back to the heap."),
    Tool.LINE: N_("Drag to lay a line of stones."),
}
WHY_NO_EFFECT = {**HINTS, Tool.STONES: _ALREADY_LAID}


class Overlay(Protocol):
    @property
    def box(self) -> Box:
        """All that it may paint."""

    def draw(self, canvas: Canvas) -> None: ...


@dataclass(frozen=True)
class Hint:
    """Lies under the stones too, with the tool's icon for those who do not read."""

    box: Box
    tool: Tool
    clicking: bool

    def draw(self, canvas: Canvas) -> None:
        words = _(HINTS[self.tool])
        if self.clicking:
            words += "\n" + _("Click to start, move, and click to end.")
        emblem, line = self.box.cut_left(44, 10)
        canvas.icon(icons.TOOLS[self.tool], emblem, theme.MIST)
        canvas.text(words, line, theme.BODY, theme.MIST, Align.START)


@dataclass(frozen=True)
class Message:
    box: Box
    words: str

    def draw(self, canvas: Canvas) -> None:
        words, room = _(self.words), self.box.inset(theme.GAP, 4)
        width = canvas.fit(words, room, theme.SMALL).width / canvas.scale
        ground = self.box.centred(width + 2 * theme.GAP + 4)
        canvas.rounded(ground, theme.INK)
        canvas.rounded(ground, theme.GOLD, outline=1.5)
        canvas.text(words, room, theme.SMALL)


@dataclass(frozen=True)
class Cursor:
    """A ring as large as the tool's reach."""

    centre: Point
    radius: float
    opacity: float

    @property
    def box(self) -> Box:
        return Box.around(self.centre, 2 * self.radius + 8)

    def draw(self, canvas: Canvas) -> None:
        # Cream edged with ink shows on the felt and on stones alike.
        for colour, width in ((theme.INK, 4.5), (theme.CREAM, 2)):
            faded = theme.faded(colour, self.opacity)
            canvas.disc(self.centre, self.radius + width / 2, faded, outline=width)


@dataclass(frozen=True)
class CursorBadge:
    """Says what a press here would do."""

    box: Box
    icon: str
    gold: bool = False
    colour: StoneColour = StoneColour.MIXED

    def draw(self, canvas: Canvas) -> None:
        ground, ink = (theme.GOLD, theme.INK) if self.gold else (theme.INK, theme.CREAM)
        canvas.disc(self.box.centre, self.box.width / 2 - 1, ground)
        if self.colour is StoneColour.MIXED:
            canvas.icon(self.icon, self.box.inset(5), ink)
        else:
            draw_swatch(canvas, self.box.inset(4), self.colour)


@dataclass(frozen=True)
class Grip:
    """Rings the stone that would be carried, or the handful that is being gathered."""

    box: Box

    def draw(self, canvas: Canvas) -> None:
        canvas.disc(self.box.centre, self.box.width / 2 - 1, theme.GOLD, outline=3)


@dataclass(frozen=True)
class Palm:
    """The edge of a cupped hand, seen from above, as it pushes."""

    centre: Point
    width: float
    degrees: int

    @property
    def box(self) -> Box:
        return Box.around(self.centre, 1.2 * self.width)

    def draw(self, canvas: Canvas) -> None:
        hand = f'd="{icons.PALM}" transform="translate(60 60) rotate({self.degrees})"'
        look = f'fill="{svg_colour(theme.CREAM)}" fill-opacity="0.55" stroke-linejoin="round"'
        pen = f'stroke="{svg_colour(theme.INK)}" stroke-width="1.6"'
        canvas.svg(f"<path {hand} {look} {pen}/>", self.box, (120, 120))
