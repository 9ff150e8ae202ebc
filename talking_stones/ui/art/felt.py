"""The cloth that the stones lie on, and the backdrop of every screen."""

from functools import cache, lru_cache

import numpy as np
import pygame

FELT = (39, 85, 98)
TILE = 256
VIGNETTE = 0.34  # How much darker the corners are than the middle.
# The vignette is worked out for squares of this many pixels: the weave hides their edges.
PATCH = 16


@lru_cache(maxsize=3)
def felt(size_px: tuple[int, int]) -> pygame.Surface:
    """Opaque felt of this size. The surface is shared: blit it, and never draw on it."""
    width, height = max(1, size_px[0]), max(1, size_px[1])
    patch = max(1, min(PATCH, height // 100))
    across, down = (np.arange(patch / 2, side + patch, patch) / side for side in (width, height))
    reach = ((across[:, None] - 0.48) ** 2 + (down[None, :] - 0.45) ** 2) * 2
    light = (255 * (1 - VIGNETTE * reach**1.2)).astype(np.uint32)
    shade = pygame.Surface(light.shape, depth=32)
    pygame.surfarray.blit_array(shade, light * 0x010101)
    cloth = pygame.transform.scale_by(shade, patch).subsurface((0, 0, width, height))
    tiles = [(_weave(), (x, y)) for x in range(0, width, TILE) for y in range(0, height, TILE)]
    cloth.fblits(tiles, pygame.BLEND_RGB_MULT)
    return cloth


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
