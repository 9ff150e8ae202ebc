"""Drawing in design units, sharp at any pixel density."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum

import pygame

from talking_stones.look.layout import Box, Point
from talking_stones.text.fonts import RIGHT_TO_LEFT
from talking_stones.ui.kit import shapes, text, theme
from talking_stones.ui.kit.theme import Colour, Look

# In design units, whatever the window's pixels.
LEAST_WIDTH, LEAST_HEIGHT = 1280, 720


class Align(Enum):
    START = 0.0
    MIDDLE = 0.5
    END = 1.0


@dataclass
class Canvas:
    surface: pygame.Surface
    scale: float
    """Pixels to a unit."""
    look: Look

    @classmethod
    def covering(cls, surface: pygame.Surface, look: Look) -> "Canvas":
        return cls(surface, min(surface.width / LEAST_WIDTH, surface.height / LEAST_HEIGHT), look)

    @classmethod
    def blank(cls, size: tuple[float, float], scale: float, colour: Colour) -> "Canvas":
        """For a file. It has the usual look, whatever the settings."""
        surface = pygame.Surface((round(size[0] * scale), round(size[1] * scale)), depth=32)
        surface.fill(colour)
        return cls(surface, scale, Look())

    @property
    def area(self) -> Box:
        return Box(0, 0, self.surface.width / self.scale, self.surface.height / self.scale)

    def pixels(self, box: Box) -> pygame.Rect:
        """Edges are rounded, not sizes, so boxes that touch leave no seam."""
        left, top = round(box.x * self.scale), round(box.y * self.scale)
        right, bottom = round(box.right * self.scale), round(box.bottom * self.scale)
        return pygame.Rect(left, top, max(0, right - left), max(0, bottom - top))

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(self.pixels(box)))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def fill(self, box: Box, colour: Colour) -> None:
        shapes.wash(self.surface, self.pixels(box), self.look.colour(colour))

    def rounded(
        self, box: Box, colour: Colour, radius: float = theme.RADIUS, *, outline: float = 0
    ) -> None:
        rect, colour = self.pixels(box), self.look.colour(colour)
        thickness = max(1, outline * self.scale) if outline else 0
        shapes.rounded(self.surface, rect, radius * self.scale, colour, outline=thickness)

    def shadow(self, box: Box, radius: float = theme.RADIUS, blur: float = 8) -> None:
        rect, spread = self.pixels(box.moved(blur / 5, blur / 2)), round(blur * self.scale)
        shapes.rounded(self.surface, rect, radius * self.scale, theme.SHADOW, blur=spread)

    def disc(self, centre: Point, radius: float, colour: Colour, *, outline: float = 0) -> None:
        self.rounded(Box.around(centre, 2 * radius), colour, radius, outline=outline)

    def sprite(self, sprite: pygame.Surface, centre: Point, blend: int = 0) -> None:
        """Centre an image that was made at this canvas's scale."""
        x, y = centre[0] * self.scale, centre[1] * self.scale
        self.surface.blit(sprite, sprite.get_rect(center=(round(x), round(y))), None, blend)

    def svg(self, body: str, box: Box, grid: tuple[float, float] = (24, 24)) -> None:
        size = (round(box.width * self.scale), round(box.height * self.scale))
        self.sprite(shapes.cached_svg(body, grid, size), box.centre)

    def icon(self, path: str, box: Box, colour: Colour = theme.CREAM, weight: float = 2.2) -> None:
        stroke = f'stroke="{shapes.svg_colour(self.look.colour(colour))}" stroke-width="{weight}"'
        ends = 'stroke-linecap="round" stroke-linejoin="round"'
        self.svg(f'<path d="{path}" fill="none" {stroke} {ends}/>', box.fitted(1))

    def font_pixels(self, size: float) -> int:
        return max(4, round(self.look.text_size(size) * self.scale))

    def fit(self, words: str, box: Box, size: float = theme.BODY) -> text.Block:
        room = (max(1, round(box.width * self.scale)), round(box.height * self.scale))
        return text.fit(words, self.font_pixels(size), round(size * self.scale), room)

    def text_box(self, words: str, box: Box, size: float = theme.BODY) -> Box:
        """As large as `words` come out in `box`, and at its middle."""
        block = self.fit(words, box, size)
        return Box.around(box.centre, block.width / self.scale, block.height / self.scale)

    def text(
        self,
        words: str,
        box: Box,
        size: float = theme.BODY,
        colour: Colour = theme.CREAM,
        align: Align = Align.MIDDLE,
        vertical: Align = Align.MIDDLE,
    ) -> None:
        """Wrap and shrink `words` until they fit `box`."""
        block, rect = self.fit(words, box, size), self.pixels(box)
        step = block.size * text.LINE_SPACING
        middle = rect.y + (rect.height - block.height) * vertical.value + step / 2
        for line in block.lines:
            image = text.render(line, block.size, self.look.colour(colour))
            # A wrapped right-to-left paragraph starts at the right edge.
            flips = align is Align.START and len(block.lines) > 1 and line.startswith(RIGHT_TO_LEFT)
            left = rect.x + (rect.width - text.width(line, block.size)) * (flips or align.value)
            self.surface.blit(image, (round(left), round(middle - image.height / 2)))
            middle += step
