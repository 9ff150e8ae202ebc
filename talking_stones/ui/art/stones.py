"""Draws stones with their shadows, layer by layer: live on the table, and as stills."""

import math
from dataclasses import dataclass

import numpy as np
import pygame

from talking_stones.table.geometry import Ints, Mask, bounds
from talking_stones.table.picture import LAYERS, LOOKS, RELATIVE_SIZES, Picture
from talking_stones.table.stones import Scene, Stones
from talking_stones.ui.art.bounded import Bounded
from talking_stones.ui.art.felt import felt
from talking_stones.ui.art.pebbles import FRAME, lit_pebble
from talking_stones.ui.art.relief import FLAT, exposure

ANGLES = 24
SHADES = 8
DARKEST = 0.42
SHADOW = (4, 12, 18)
# Shadows differ with height up to this layer. The next kind is that of a stone in the air.
SHADOW_LAYERS = 4
AIRBORNE = SHADOW_LAYERS + 1
SHADOW_SIZES = 3
SMALLEST_SHARP_RADIUS = 5.0  # Smaller stills are drawn large and reduced, for evenly laid lines.

_SIZES = np.array(RELATIVE_SIZES)
_SIZE_CLASS = (_SIZES.argsort().argsort() * SHADOW_SIZES) // LOOKS
_FIRST_SHADOW = LOOKS * ANGLES * SHADES
_CODES = _FIRST_SHADOW + SHADOW_SIZES * (AIRBORNE + 1)
_FULL_LIGHT = round(FLAT * (SHADES - 1))

_sprites: Bounded[int, pygame.Surface] = Bounded(megabytes=44)


@dataclass(frozen=True, slots=True)
class Stamps:
    """Sprites to blit. Each stone has two columns: all the shadows, then all the stones."""

    sprite: Ints
    left: Ints
    top: Ints
    side: Ints
    depth: Ints

    def changed_since(self, earlier: "Stamps") -> pygame.Rect | None:
        """The box around everything that looks different."""
        if len(self.sprite) != len(earlier.sprite):
            boxes = [stamps._box(stamps.side > 0) for stamps in (self, earlier) if len(stamps.side)]
            return boxes[0].unionall(boxes[1:])
        changed = (self.left != earlier.left) | (self.top != earlier.top)
        changed |= (self.sprite != earlier.sprite) | (self.depth != earlier.depth)
        return self._box(changed).union(earlier._box(changed)) if changed.any() else None

    def draw(self, surface: pygame.Surface) -> None:
        """Blit those that fall within the surface's clip."""
        clip = surface.get_clip()
        seen = (self.left < clip.right) & (self.left + self.side > clip.left)
        seen &= (self.top < clip.bottom) & (self.top + self.side > clip.top)
        order = np.flatnonzero(seen)
        order = order[self.depth[order].argsort(kind="stable")]
        known = _sprites.get
        sprites = [known(code) or _make(code) for code in self.sprite[order].tolist()]
        corners = zip(self.left[order].tolist(), self.top[order].tolist(), strict=True)
        surface.fblits(zip(sprites, corners, strict=True))

    def _box(self, which: Mask) -> pygame.Rect:
        left, top, side = self.left[which], self.top[which], self.side[which]
        x, y = int(left.min()), int(top.min())
        return pygame.Rect(x, y, int((left + side).max()) - x, int((top + side).max()) - y)


class StonePainter:
    """Turns scenes into stamps, at `scale` pixels a table unit from the corner at `origin`."""

    def __init__(self, radius: float, scale: float, origin: complex) -> None:
        self._radius, self._scale, self._origin = radius, scale, origin
        # Sizes go in steps of 3%, so that nearby scales share their sprites.
        size_step = round(math.log(max(radius * scale, 1.0), 1.03))
        self._first_code = size_step * _CODES
        self._radius_px = 1.03**size_step
        self._halves = np.ceil(FRAME * _SIZES * self._radius_px).astype(np.int64)
        self._shadow_halves = np.array(
            [_shadow_half(kind, self._radius_px) for kind in range(_CODES - _FIRST_SHADOW)]
        )
        self._ids = np.empty(0, dtype=np.int64)
        self._turns = np.empty(0)

    def stamps(self, scene: Scene) -> Stamps:
        look = scene.ids % LOOKS
        airborne = scene.lift > 0
        shade = (exposure(scene, self._radius) * (SHADES - 1) + 0.5).astype(np.int64)
        stone = (look * ANGLES + self._steady_turns(scene)) * SHADES + shade
        height = np.where(airborne, AIRBORNE, np.minimum(scene.layer, SHADOW_LAYERS))
        kind = height * SHADOW_SIZES + _SIZE_CLASS[look]

        ground = self._origin + scene.at * self._scale
        fall = (0.24 + 0.2 * np.minimum(scene.layer, SHADOW_LAYERS) + 0.4 * scene.lift) * (
            0.66 + 0.8j
        )
        rise = scene.lift * -0.5j
        centre = np.concatenate([ground + fall * self._radius_px, ground + rise * self._radius_px])
        half = np.concatenate([self._shadow_halves[kind], self._halves[look]])
        depth = 2 * (scene.layer + LAYERS * airborne)
        return Stamps(
            self._first_code + np.concatenate([_FIRST_SHADOW + kind, stone]),
            np.floor(centre.real + 0.5).astype(np.int64) - half,
            np.floor(centre.imag + 0.5).astype(np.int64) - half,
            2 * half,
            np.concatenate([depth, depth + 1]),
        )

    def _steady_turns(self, scene: Scene) -> Ints:
        """Each stone's angle in steps. It keeps a step until well past it, or it would flicker."""
        exact = scene.angle * (ANGLES / math.tau)
        if scene.ids is self._ids:
            self._turns = np.where(np.abs(exact - self._turns) < 0.85, self._turns, exact.round())
        else:
            self._ids, self._turns = scene.ids, exact.round()
        return self._turns.astype(np.int64) % ANGLES


def render_picture(
    picture: Picture, size_px: tuple[int, int], *, crop: bool = False, backdrop: bool = True
) -> pygame.Surface:
    """A new surface with the picture centred on it, on felt or else on transparency.

    `crop` zooms in on the stones, though never so far that a few of them look like boulders.
    """
    size = (max(1, size_px[0]), max(1, size_px[1]))
    scene = Stones(picture).scene()
    low, high = 0j, complex(picture.width, picture.height)
    if crop and picture.poses:
        low, high = bounds(scene.at, 3 * picture.radius)
    least = 20 * picture.radius
    scale = min(size[0] / max((high - low).real, least), size[1] / max((high - low).imag, least))
    zoom = 2 if picture.radius * scale < SMALLEST_SHARP_RADIUS else 1
    large = (size[0] * zoom, size[1] * zoom)
    surface = felt(large).copy() if backdrop else pygame.Surface(large, pygame.SRCALPHA)
    origin = (complex(*size) - (low + high) * scale) / 2
    StonePainter(picture.radius, scale * zoom, origin * zoom).stamps(scene).draw(surface)
    return pygame.transform.smoothscale(surface, size) if zoom > 1 else surface


def _make(code: int) -> pygame.Surface:
    size_step, which = divmod(code, _CODES)
    radius = 1.03**size_step
    turned, shade = divmod(which, SHADES)
    look, turn = divmod(turned, ANGLES)
    if which >= _FIRST_SHADOW:
        sprite = _shadow(which - _FIRST_SHADOW, radius)
    elif shade == _FULL_LIGHT:
        sprite = lit_pebble(look, radius * RELATIVE_SIZES[look], turn * math.tau / ANGLES)
    else:
        lit = code - shade + _FULL_LIGHT
        sprite = _shaded(_sprites.get(lit) or _make(lit), shade)
    return _sprites.keep(code, sprite, 4 * sprite.width * sprite.height)


def _shaded(lit: pygame.Surface, shade: int) -> pygame.Surface:
    sprite = lit.copy()
    if shade > _FULL_LIGHT:
        sprite.fill((16, 14, 10, 0), special_flags=pygame.BLEND_RGBA_ADD)
    else:
        light = DARKEST + (1 - DARKEST) * shade / _FULL_LIGHT
        tint = [round(255 * light**power) for power in (1.04, 1.0, 0.9, 0)]
        sprite.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


def _shadow_shape(kind: int) -> tuple[float, float, float]:
    """The radius and the blur, in mean stone radii, and the opacity of a kind of shadow."""
    height, size_class = divmod(kind, SHADOW_SIZES)
    size = 0.9 + 0.095 * size_class
    if height == AIRBORNE:
        return size, 0.5, 0.34
    return size + 0.03 * height, 0.3 + 0.09 * height, 0.62 - 0.06 * height


def _shadow_half(kind: int, radius: float) -> int:
    size, blur, _ = _shadow_shape(kind)
    return math.ceil((size + blur) * radius)


def _shadow(kind: int, radius: float) -> pygame.Surface:
    size, blur, opacity = _shadow_shape(kind)
    half = _shadow_half(kind, radius)
    axis = (np.arange(-half, half) + 0.5) / radius
    inside = np.clip((size + blur - np.hypot(axis[:, None], axis)) / (2 * blur), 0, 1)
    sprite = pygame.Surface((2 * half, 2 * half), pygame.SRCALPHA)
    sprite.fill(SHADOW)
    pygame.surfarray.pixels_alpha(sprite)[:] = 255 * opacity * inside * inside * (3 - 2 * inside)
    return sprite
