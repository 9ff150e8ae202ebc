"""Every sprite that a stone or a shadow can need, made when first asked for and known by a number.

Numbers let a whole table's sprites be chosen, and compared with the last frame's, as one array.
"""

import math
from typing import NamedTuple

import numpy as np
import pygame

from talking_stones.physics.stones.geometry import Ints, distance_to_segment
from talking_stones.physics.stones.picture import LOOKS, RELATIVE_SIZES
from talking_stones.ui.art.pebbles import lit_pebble
from talking_stones.ui.kit.caches import Bounded, bytes_of

ANGLES = 24
SHADES = 9
FULL_LIGHT = 6  # The shade of a stone alone on the felt. The one above it is for summits.
IN_RELIEF = 8  # The shade of a stone that is held, or lies on top of a surface.
DARKEST = 0.42
NEARER = 1.1  # How much larger a stone in relief looks.
SUNLIT = (72, 68, 62, 0)  # The share of its own colour that it gains, out of 255.
GLARE = (34, 31, 24, 0)  # The share of its own colour that a summit gains, out of 255.
SHADOW = (4, 12, 18)
# Shadows differ with height up to this layer. The next height is that of a stone in the air.
SHADOW_LAYERS = 4
AIRBORNE = SHADOW_LAYERS + 1
CAST = AIRBORNE + 1  # The long, dark shadow of a stone in relief.
SHADOW_DIRECTION = 0.66 + 0.8j
SHADOW_SIZES = 3
SIZE_STEP = 1.05  # Nearby scales share their sprites.

_SIZE_CLASS = (np.argsort(RELATIVE_SIZES).argsort() * SHADOW_SIZES) // LOOKS
_FIRST_SHADOW = LOOKS * ANGLES * SHADES
_CODES = _FIRST_SHADOW + SHADOW_SIZES * (CAST + 1)


class Sprite(NamedTuple):
    image: pygame.Surface
    """Premultiplied, which blits a third faster."""
    edges: tuple[int, int, int, int]
    """Left, top, right and bottom, from the middle of the stone."""


# Lighting a pebble costs ten times as much as dimming one, so the cheap never evict the dear.
_lit: Bounded[int, Sprite] = Bounded(megabytes=13)
_others: Bounded[int, Sprite] = Bounded(megabytes=12)


class SpriteSet:
    """The numbers of the sprites for stones of one mean radius."""

    def __init__(self, radius_px: float) -> None:
        self._first = round(math.log(max(radius_px, 1.0), SIZE_STEP)) * _CODES

    def stones(self, look: Ints, turn: Ints, shade: Ints) -> Ints:
        return np.asarray(self._first + (look * ANGLES + turn % ANGLES) * SHADES + shade)

    def shadows(self, look: Ints, height: Ints) -> Ints:
        return self._first + _FIRST_SHADOW + height * SHADOW_SIZES + _SIZE_CLASS[look]


def sprite(code: int) -> Sprite:
    if known := _others.get(code) or _lit.get(code):
        return known
    size_step, which = divmod(code, _CODES)
    radius = SIZE_STEP**size_step
    turned, shade = divmod(which, SHADES)
    look, turn = divmod(turned, ANGLES)
    if which >= _FIRST_SHADOW:
        made = _trimmed(_shadow(*divmod(which - _FIRST_SHADOW, SHADOW_SIZES), radius))
    elif shade == FULL_LIGHT:
        made = _trimmed(lit_pebble(look, radius * RELATIVE_SIZES[look], turn * math.tau / ANGLES))
    elif shade == IN_RELIEF:
        made = _in_relief(sprite(code - shade + FULL_LIGHT))
    else:
        image, edges = sprite(code - shade + FULL_LIGHT)
        made = Sprite(_shaded(image, shade), edges)
    # Large sprites count for half, so that a 4K screen may keep as many as a sweep needs.
    size = bytes_of(made.image)
    cache = _lit if shade == FULL_LIGHT else _others
    return cache.keep(code, made, min(size, max(6000, size // 2)))


def _trimmed(image: pygame.Surface) -> Sprite:
    """Cut off the clear margin, to a width in eights: blitting goes eight pixels at a time."""
    seen = image.get_bounding_rect(min_alpha=12)
    trimmed = pygame.Surface((-(-seen.width // 8) * 8, seen.height), pygame.SRCALPHA)
    trimmed.blit(image, (0, 0), seen, pygame.BLEND_RGBA_MAX)
    seen.move_ip(-(image.width // 2), -(image.height // 2))
    return Sprite(trimmed.premul_alpha(), (seen.left, seen.top, seen.right, seen.bottom))


def _shaded(lit: pygame.Surface, shade: int) -> pygame.Surface:
    if shade > FULL_LIGHT:
        return _brightened(lit, GLARE)
    image, light = lit.copy(), DARKEST + (1 - DARKEST) * shade / FULL_LIGHT
    # Red fades faster than blue, because what light is left comes from the felt.
    tint = [round(255 * light**power) for power in (1.02, 1.0, 0.92, 0)]
    image.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return image


def _brightened(lit: pygame.Surface, gain: tuple[int, int, int, int]) -> pygame.Surface:
    image = lit.copy()
    image.fill(gain, special_flags=pygame.BLEND_RGBA_MULT)
    image.blit(lit, special_flags=pygame.BLEND_RGBA_ADD)
    return image


def _in_relief(lit: Sprite) -> Sprite:
    image = _brightened(pygame.transform.smoothscale_by(lit.image, NEARER), SUNLIT)
    left, top = (round(edge * NEARER) for edge in lit.edges[:2])
    return Sprite(image, (left, top, left + image.width, top + image.height))


def _shadow(height: int, size_class: int, radius: float) -> pygame.Surface:
    """The higher the stone, the softer and paler its shadow."""
    size = 0.88 + 0.09 * size_class
    usual = (0.24 + 0.095 * height, 0.64 - 0.05 * height, 0.0)
    blur, opacity, stretch = {AIRBORNE: (0.5, 0.42, 0.0), CAST: (0.3, 0.86, 0.55)}.get(
        height, usual
    )
    size += 0.2 * (height == CAST)
    half = math.ceil((size + blur + stretch) * radius)
    axis = (np.arange(-half, half) + 0.5) / radius
    tip = SHADOW_DIRECTION * stretch
    distance = distance_to_segment(axis[:, None] + 1j * axis, -tip, tip)
    inside = np.clip((size + blur - distance) / (2 * blur), 0, 1)
    image = pygame.Surface((2 * half, 2 * half), pygame.SRCALPHA)
    image.fill(SHADOW)
    pygame.surfarray.pixels_alpha(image)[:] = 255 * opacity * inside * inside * (3 - 2 * inside)
    return image
