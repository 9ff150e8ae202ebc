"""The cloth that the stones lie on, and the backdrop of every screen."""

from functools import cache

import numpy as np
import pygame

from talking_stones.ui.kit.caches import keeps_surfaces

FELT = (39, 85, 98)
TILE = 256
VIGNETTE = 0.34  # How much darker the corners are than the middle.
STEPS = 160  # The vignette darkens in this many steps each way: the weave hides their edges.


@keeps_surfaces(megabytes=20)
def felt(size_px: tuple[int, int]) -> pygame.Surface:
    """Opaque felt of this size. The surface is shared: blit it, and never draw on it."""
    size = width, height = max(1, size_px[0]), max(1, size_px[1])
    cloth = pygame.Surface(size, depth=32)
    cloth.fblits((_weave(), (x, y)) for x in range(0, width, TILE) for y in range(0, height, TILE))
    shade = pygame.transform.scale(_vignette(), (width, STEPS))
    lines = [shade.subsurface((0, step, width, 1)) for step in range(STEPS)]
    rows = [(lines[y * STEPS // height], (0, y)) for y in range(height)]
    cloth.fblits(rows, pygame.BLEND_RGB_MULT)
    return cloth


@cache
def _vignette() -> pygame.Surface:
    axis = np.linspace(0, 1, STEPS)
    reach = ((axis[:, None] - 0.48) ** 2 + (axis - 0.45) ** 2) * 2
    shade = pygame.Surface((STEPS, STEPS), depth=32)
    light = (255 * (1 - VIGNETTE * reach**1.2)).astype(np.uint32)
    pygame.surfarray.blit_array(shade, light * 0x010101)
    return shade


@cache
def _weave() -> pygame.Surface:
    """A square of fibres that repeats without a seam."""
    noise = np.random.default_rng(7).standard_normal((3, TILE, TILE), dtype=np.float32)
    warp = sum(np.roll(noise[0], shift, 0) for shift in range(4))
    weft = sum(np.roll(noise[1], shift, 1) for shift in range(4))
    fibres = 1 + 0.008 * (warp + weft) + 0.018 * noise[2]
    tile = pygame.Surface((TILE, TILE), depth=32)
    pygame.surfarray.blit_array(tile, (fibres[..., None] * FELT).astype(np.uint8))
    return tile
