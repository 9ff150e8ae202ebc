"""A dotted path on the felt, with a ghost pointer that shows what to do."""

from functools import cached_property
from itertools import pairwise

import numpy as np
import pygame

from talking_stones.look.layout import Box, Point
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.easing import ease_in_out
from talking_stones.ui.kit.shapes import svg_colour
from talking_stones.ui.kit.widget import Widget

LOOP_SECONDS = 2.4
RING = 17


class Guide(Widget):
    path: list[Point]
    animated: bool

    _age = 0.0
    _painted_at = (0.0, 0.0)

    @classmethod
    def along(cls, path: list[Point], *, animated: bool) -> "Guide":
        across, down = zip(*path, strict=True)
        left, top = min(across), min(down)
        box = Box(left, top, max(across) - left, max(down) - top).inset(-2 * RING)
        return cls(box, path, animated)

    def update(self, seconds: float) -> None:
        self._age += seconds * self.animated

    def damage(self, canvas: Canvas) -> list[pygame.Rect]:
        if not self.animated:
            return []
        before, self._painted_at = self._painted_at, self._ghost
        return [canvas.pixels(Box.around(at, 4 * RING)) for at in (before, self._painted_at)]

    def draw(self, canvas: Canvas) -> None:
        canvas.svg(self._drawing, self.box, (self.box.width, self.box.height))
        radius = 8 + (0 if len(self.path) > 1 else 14 * self._progress)
        canvas.disc(self._ghost, radius + 2, theme.VEIL)
        canvas.disc(self._ghost, radius, theme.GOLD)

    @property
    def _progress(self) -> float:
        return ease_in_out(1.4 * (self._age / LOOP_SECONDS % 1) - 0.2)

    @property
    def _ghost(self) -> Point:
        points = np.array([complex(*point) for point in self.path])
        lengths = np.cumsum([0, *(abs(b - a) for a, b in pairwise(points))])
        ghost = complex(np.interp(self._progress * lengths[-1], lengths, points))
        return ghost.real, ghost.imag

    @cached_property
    def _drawing(self) -> str:
        points = [(x - self.box.x, y - self.box.y) for x, y in self.path]
        corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        shapes = (
            f'<polyline points="{corners}" stroke-dasharray="5 11"/>'
            f'<circle cx="{points[0][0]}" cy="{points[0][1]}" r="{RING}"/>'
        )
        # Dark beneath gold, so that it shows on pale stones as well as on the felt.
        pens = ((svg_colour(theme.INK), 7.5), (svg_colour(theme.GOLD), 3.5))
        style = 'fill="none" stroke-linecap="round"'
        return "".join(
            f'<g {style} stroke="{colour}" stroke-width="{width}">{shapes}</g>'
            for colour, width in pens
        )


class Halo(Widget):
    """Rings the button that the lesson asks for."""

    def draw(self, canvas: Canvas) -> None:
        canvas.rounded(self.box.inset(-3), theme.GOLD, theme.RADIUS + 3, outline=4)
