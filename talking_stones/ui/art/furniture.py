"""The table itself: felt, and the walnut rails around it."""

from collections.abc import Callable

import numpy as np
import pygame

from talking_stones.ui.art.felt import felt
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.caches import keeps_surfaces
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.shapes import rounded
from talking_stones.ui.kit.widget import Widget

_DARKER = (0, 0, 0, 120)
_LIT_EDGE = (255, 214, 160, 56)
_DARK_EDGE = (18, 8, 2, 190)


class _Ground(Widget):
    """A material that fills its box, and darkens in high contrast."""

    opaque = is_plain = True
    bleed = 0.0

    def cover(self, canvas: Canvas, material: Callable[[tuple[int, int]], pygame.Surface]) -> None:
        rect = canvas.pixels(self.box)
        canvas.surface.blit(material(rect.size), rect)
        if canvas.look.high_contrast:
            canvas.fill(self.box, _DARKER)


class Felt(_Ground):
    def draw(self, canvas: Canvas) -> None:
        self.cover(canvas, felt)


class Rail(_Ground):
    """A plank, with its grain along its length."""

    def draw(self, canvas: Canvas) -> None:
        self.cover(canvas, lambda size: _plank(size, canvas.scale))


@keeps_surfaces(megabytes=12)
def _plank(size: tuple[int, int], scale: float) -> pygame.Surface:
    along, across = 96, 150
    rng = np.random.default_rng(3)
    sway = 2.5 * np.sin(np.linspace(0, 5, along))[:, None] * np.sin(np.linspace(0, 4, across))
    place = np.arange(across) + sway
    grain = np.zeros((along, across))
    for spacing, strength in ((1.3, 0.045), (4, 0.05), (17, 0.05)):
        knots = np.arange(-20, across + 20, spacing)
        grain += strength * np.interp(place, knots, rng.normal(size=len(knots)))
    wood = (0.92 + grain)[..., None] * theme.WALNUT
    upright = size[1] > size[0]
    small = pygame.surfarray.make_surface((wood.swapaxes(0, 1) if upright else wood).astype("u1"))
    opaque = pygame.Surface(small.size, depth=32)
    opaque.blit(small)
    plank = pygame.transform.smoothscale(opaque, size)
    edge = plank.get_rect()
    inner = edge.inflate(-2 * round(1.5 * scale), -2 * round(1.5 * scale))
    rounded(plank, inner, 0, _LIT_EDGE, outline=max(1, scale))
    rounded(plank, edge, 0, _DARK_EDGE, outline=1.5 * scale)
    return plank
