"""What is drawn on the felt besides stones.

Each overlay is a value: the view repaints its box when it differs from last frame's.
"""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

import pygame

from talking_stones.look.layout import Box, Point
from talking_stones.physics.stones.colours import StoneColour
from talking_stones.physics.stones.hands import Tool
from talking_stones.physics.stones.tools.gesture import Shortfall
from talking_stones.physics.stones.tools.group import Handle
from talking_stones.text.i18n import N_, _
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.shapes import draw_svg, svg_colour
from talking_stones.ui.tabletop import icons
from talking_stones.ui.tabletop.swatches import counted, draw_swatch

NOTICES = {
    Shortfall.HEAP_EMPTY: N_("The heap is empty. Put some stones back, or undo."),
    Shortfall.COLOUR_USED_UP: N_("The heap has no more stones of this colour. Choose another."),
    Shortfall.TOO_FEW_TO_COPY: N_("The heap has too few stones for a copy."),
    Shortfall.OUTLINE_OPEN: N_("Draw around a shape to fill it, or click inside a closed outline."),
    Shortfall.NOTHING_CIRCLED: N_("Draw a loop around some stones."),
}
HINTS = {
    Tool.STONES: N_("Drag to lay a line of stones. Hold still to pour a mound."),
    Tool.LINE: N_("Drag to lay a line of stones."),
    Tool.FILL: N_("Draw around a shape to fill it, or click inside a closed outline."),
    Tool.POUR: N_("Hold still for a mound, or move for a ridge."),
    Tool.SWEEP: N_("Push stones about with the flat of your hand."),
    Tool.PUT_BACK: N_("Rub stones out. They go back to the heap."),
    Tool.GROUP: N_("Circle some stones, then move, rotate or copy them."),
}
HANDLE_NAMES = {Handle.MOVE: N_("Move"), Handle.TURN: N_("Rotate"), Handle.COPY: N_("Copy")}


class Overlay(Protocol):
    @property
    def box(self) -> Box:
        """All that it may paint."""

    def draw(self, canvas: Canvas) -> None: ...


@dataclass(frozen=True)
class HeapCount:
    """Lies on the felt under the stones, so that it never hides any of the picture."""

    box: Box
    count: int
    colour: StoneColour

    def draw(self, canvas: Canvas) -> None:
        if self.count or self.colour is not StoneColour.MIXED:
            words = counted(self.count, self.colour)
        else:
            words = _("The heap is empty")
        canvas.text(words, self.box, theme.SMALL, theme.MIST if self.count else theme.GOLD)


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
    notice: Shortfall

    def draw(self, canvas: Canvas) -> None:
        words, room = _(NOTICES[self.notice]), self.box.inset(theme.GAP, 4)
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
        ring = _ring(round(self.radius * canvas.scale), canvas.scale, self.opacity)
        canvas.sprite(ring, self.centre)


@lru_cache(maxsize=12)
def _ring(radius: int, scale: float, opacity: float) -> pygame.Surface:
    """Cream edged with ink, which shows on the felt and on stones alike."""
    half = radius + math.ceil(2.5 * scale)
    circle = f'<circle cx="{half}" cy="{half}" r="{radius}" fill="none" opacity="{opacity}"'
    pens = ((theme.INK, 4.5), (theme.CREAM, 2))
    body = "".join(
        f'{circle} stroke="{svg_colour(colour)}" stroke-width="{width * scale}"/>'
        for colour, width in pens
    )
    return draw_svg(body, (2 * half, 2 * half), (2 * half, 2 * half))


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
    """Rings the stone that would be carried. It closes in on one that is about to be lifted."""

    box: Box

    def draw(self, canvas: Canvas) -> None:
        canvas.disc(self.box.centre, self.box.width / 2 - 1, theme.GOLD, outline=3)


@dataclass(frozen=True)
class Loop:
    points: tuple[Point, ...]

    @property
    def box(self) -> Box:
        across, down = zip(*self.points, strict=True)
        left, top = min(across), min(down)
        return Box(left, top, max(across) - left, max(down) - top).inset(-4)

    def draw(self, canvas: Canvas) -> None:
        pixels = [(x * canvas.scale, y * canvas.scale) for x, y in self.points]
        width = max(2, round(2.5 * canvas.scale))
        pygame.draw.lines(canvas.surface, theme.GOLD, False, pixels, width)
        pygame.draw.aaline(canvas.surface, theme.MIST, pixels[-1], pixels[0])


@dataclass(frozen=True)
class Frame:
    """Around the selected stones."""

    box: Box

    def draw(self, canvas: Canvas) -> None:
        canvas.rounded(self.box, theme.SELECTION, outline=2)


@dataclass(frozen=True)
class Glow:
    """Under each selected stone, since the frame may hold others as well."""

    box: Box
    spots: tuple[tuple[Point, float], ...]
    """Centres and radii."""

    def draw(self, canvas: Canvas) -> None:
        # Where `canvas.disc` takes nine blits, this takes one, and there may be hundreds.
        circle = f'<circle cx="1" cy="1" r="1" fill="{svg_colour(theme.GOLD)}"/>'
        for centre, radius in self.spots:
            canvas.svg(circle, Box.around(centre, 2 * radius), (2, 2))


@dataclass(frozen=True)
class Knob:
    """One of a selection's handles, with its name above it."""

    centre: Point
    radius: float
    handle: Handle

    @property
    def box(self) -> Box:
        return Box.around(self.centre, 2.9 * self.radius, 4 * self.radius)

    def draw(self, canvas: Canvas) -> None:
        canvas.disc(self.centre, self.radius + 1.5, theme.INK)
        canvas.disc(self.centre, self.radius, theme.GOLD)
        emblem = Box.around(self.centre, 1.3 * self.radius)
        canvas.icon(icons.HANDLES[self.handle], emblem, theme.INK)
        name, _rest = self.box.cut_top(0.9 * self.radius)
        canvas.rounded(name.inset(1, 0), theme.PANEL, 8)
        canvas.text(_(HANDLE_NAMES[self.handle]), name.inset(3, 0), theme.TINY)
