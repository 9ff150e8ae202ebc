"""Shades a pile of hollow plastic pyramids, one translucent wall at a time."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from talking_stones.physics.pyramids.piles import Pile, Pyramid
from talking_stones.physics.pyramids.solids import BASE, HEIGHT, Corners, corners
from talking_stones.ui.art.pyramids.camera import TO_EYE, flatten
from talking_stones.ui.kit.marks import MARKS
from talking_stones.ui.kit.shapes import draw_svg
from talking_stones.ui.kit.theme import SEAT_COLOURS

Field = NDArray[np.floating[Any]]

_TO_LAMP = np.array((-0.62, 0.42, 0.66))
_GLINT = (_TO_LAMP + TO_EYE * 0.6) / np.linalg.norm(_TO_LAMP + TO_EYE * 0.6)
_WHITE = np.ones(3, np.float32)
_WALL = 0.05
_MARK_PIXELS = 96
_PIP_SPACING, _PIP_HEIGHT, _PIP_RADII = 0.18, 0.165, (0.046, 0.088)


@dataclass(frozen=True)
class Sprite:
    surface: pygame.Surface
    offset: tuple[int, int]
    """From the pile's spot on the mat to the top left corner, in pixels."""


@dataclass(frozen=True)
class _Wall:
    pyramid: Pyramid
    corners: Corners
    """The two ends of its bottom edge, then the tip."""
    normal: Corners
    facing: float
    """From 1 if its outside squarely faces the eye, to -1 if its inside does."""
    is_plainest: bool
    """Whether this wall is the best seen of its four, and so carries the mark."""
    is_cover: bool
    """Its pyramid has a smaller one nested in it, and is drawn clearer to show that one."""


class _Patch:
    """The pixels of one wall, and where on the plastic each of them lies, in inches."""

    def __init__(self, size: tuple[int, int], triangle: Corners, pips: int) -> None:
        weights = np.linalg.inv(np.column_stack([triangle, np.ones(3)])).T.astype(np.float32)
        x, y = (np.arange(side, dtype=np.float32) + 0.5 for side in size)
        shares = np.array([a * x[:, None] + (b * y + c) for a, b, c in weights]).reshape(3, -1)
        margins = shares / np.hypot(weights[:, :1], weights[:, 1:2])
        self._where = np.flatnonzero(margins.min(0) > -0.5)
        first, second, tip = shares.take(self._where, axis=1)
        margins = margins.take(self._where, axis=1)
        self._cover = np.minimum(margins.min(0) + 0.5, 1)
        self._paint = np.zeros((4, len(tip)), np.float32)
        self.pixels_from_ridge: Field = margins[:2].min(0)
        self.pixels_from_rim: Field = margins[2]
        self.height: Field = tip.clip(0, 1)
        self.across: Field = (second - first) * (BASE[pips] / 2)
        self.up: Field = tip * math.hypot(HEIGHT[pips], BASE[pips] / 2)
        self.from_edge: Field = np.minimum(np.minimum(first, second) * BASE[pips], self.up)

    def coat(self, colour: Field, opacity: Field) -> None:
        """Add a translucent layer. Colours are kept multiplied by their opacity."""
        self._paint += (np.append(colour, np.float32(1))[:, None] - self._paint) * opacity

    def lay_on(self, canvas: Field) -> None:
        paint = self._paint * self._cover
        for channel, layer in zip(canvas, paint, strict=True):
            channel[self._where] = channel[self._where] * (1 - paint[3]) + layer


def shade(pile: Pile, scale: int) -> Sprite:
    """The pile at `scale` pixels to an inch."""
    seen = flatten(corners(pile).reshape(-1, 3)) * scale
    offset = np.floor(seen.min(0)).astype(int) - 2
    size = width, height = tuple((np.ceil(seen.max(0)).astype(int) + 2 - offset).tolist())
    canvas = np.zeros((4, width * height), np.float32)
    for wall in _walls_far_to_near(pile):
        if abs(wall.facing) > 0.01:
            patch = _Patch(size, flatten(wall.corners) * scale - offset, wall.pyramid.pips)
            (_shade_outside if wall.facing > 0 else _shade_inside)(patch, wall, scale)
            _engrave(patch, wall, scale)
            patch.lay_on(canvas)
    canvas[:3] /= np.maximum(canvas[3], 1e-4)
    pixels = (canvas.clip(0, 1) * 255).astype(np.uint8).reshape(4, width, height).T
    surface = pygame.image.frombytes(pixels[..., (2, 1, 0, 3)].tobytes(), size, "BGRA")
    return Sprite(surface, (int(offset[0]), int(offset[1])))


def _walls(pile: Pile) -> Iterator[_Wall]:
    for level, (pyramid, solid) in enumerate(zip(pile.pyramids, corners(pile), strict=True)):
        triangles = solid[[(0, 1, 4), (1, 2, 4), (2, 3, 4), (3, 0, 4)],]
        normals = np.cross(triangles[:, 2] - triangles[:, 0], triangles[:, 1] - triangles[:, 0])
        normals /= np.linalg.norm(normals, axis=1, keepdims=True)
        facings = normals @ TO_EYE
        plainest = (facings if facings.max() > 0.3 else -facings).argmax()
        is_cover = level > 0 and pile.pyramids[level - 1].pips < pyramid.pips
        for side, facing in enumerate(facings.tolist()):
            yield _Wall(pyramid, triangles[side], normals[side], facing, side == plainest, is_cover)


def _walls_far_to_near(pile: Pile) -> list[_Wall]:
    """A line of sight enters the outermost pyramid first, and leaves it last."""
    walls = list(_walls(pile))
    return [w for w in reversed(walls) if w.facing <= 0] + [w for w in walls if w.facing > 0]


def _tint(pyramid: Pyramid) -> Field:
    """Light that has been through plastic is a purer colour than the paint of a badge."""
    paint = np.array(SEAT_COLOURS[pyramid.colour][:3], np.float32) / 255
    pure: Field = (paint / paint.max()) ** 1.7
    return pure


def _ramp(pixels_inside: Field) -> Field:
    """How much of a pixel a shape covers."""
    return (pixels_inside + 0.5).clip(0, 1)


def _thickness(patch: _Patch, scale: int) -> Field:
    """1 along the edges, where the eye looks through the whole width of the next wall."""
    return _ramp((_WALL - patch.from_edge) * scale * 0.5)


def _shade_inside(patch: _Patch, wall: _Wall, scale: int) -> None:
    tint = _tint(wall.pyramid)
    lit = 0.74 + 0.26 * float(-wall.normal @ _TO_LAMP)
    patch.coat(tint * lit, 0.58 + 0.25 * patch.height)
    patch.coat(tint, _thickness(patch, scale) * 0.55)
    patch.coat(tint * 0.4 + 0.6, _ramp(_line(scale) - patch.pixels_from_rim) * 0.45)


def _shade_outside(patch: _Patch, wall: _Wall, scale: int) -> None:
    tint = _tint(wall.pyramid)
    lit = max(float(wall.normal @ _TO_LAMP), 0)
    glint = max(float(wall.normal @ _GLINT), 0) ** 5
    density = 0.4 if wall.is_cover else 1
    body = 0.3 + 0.14 * lit + 0.3 * patch.height**2
    patch.coat(tint * (0.6 + 0.55 * lit), body * density)
    patch.coat(tint * (0.74 + 0.34 * lit), _thickness(patch, scale) * 0.6)
    sheen = np.exp(-(((patch.height - 0.66 + patch.across * 0.9) / 0.15) ** 2))
    patch.coat(_WHITE, sheen * (0.08 + 0.5 * glint) * density)
    ridge = _ramp(_line(scale) - patch.pixels_from_ridge) * (0.3 + 0.6 * patch.height)
    rim = _ramp(_line(scale) - patch.pixels_from_rim) * 0.4
    patch.coat(tint * 0.2 + 0.8, np.maximum(ridge, rim) * (0.55 + 0.55 * lit))


def _line(scale: int) -> float:
    return max(0.8, scale * 0.012)


def _engrave(patch: _Patch, wall: _Wall, scale: int) -> None:
    """The pips along the bottom edge, and the colour's mark above them."""
    if wall.facing < 0.15 and not wall.is_plainest:
        return
    pips, tint = wall.pyramid.pips, _tint(wall.pyramid)
    is_pale = tint @ (0.3, 0.6, 0.1) > 0.66
    ink = tint * 0.16 if is_pale else tint * 0.1 + 0.9
    place = patch.across / _PIP_SPACING + (pips - 1) / 2
    aside = (place - place.round().clip(0, pips - 1)) * _PIP_SPACING
    reach = np.hypot(aside / _PIP_RADII[0], (patch.up - _PIP_HEIGHT) / _PIP_RADII[1])
    strength = 0.92 if wall.is_plainest else 0.5
    patch.coat(ink, _ramp((1 - reach) * scale * _PIP_RADII[0]) * strength)
    if wall.is_plainest:
        size = 0.25 + 0.05 * pips
        # Low enough to show under a stack, or high enough to clear the marks in a nest.
        middle = 0.66 * HEIGHT[pips] if wall.is_cover else 0.41 + 0.05 * pips
        stencil = _stencil(wall.pyramid.colour, max(4, min(_MARK_PIXELS, round(size * scale))))
        patch.coat(ink, _sample(stencil, patch.across / size, (middle - patch.up) / size) * 0.85)


@lru_cache(maxsize=64)
def _stencil(colour: int, pixels: int) -> Field:
    path = f'<path d="{MARKS[colour]}" fill-rule="evenodd" transform="translate(-3.5 -3.5)"/>'
    alpha = pygame.surfarray.array_alpha(draw_svg(path, (17, 17), (pixels, pixels)))
    return np.pad(alpha.astype(np.float32) / 255, 1)


def _sample(stencil: Field, x: Field, y: Field) -> Field:
    """Bilinear, with the stencil spanning -0.5 to 0.5."""
    last = len(stencil) - 1
    x, y = (np.clip(axis * (last - 1) + last / 2, 0, last - 0.001) for axis in (x, y))
    column, row = x.astype(int), y.astype(int)
    x, y = x % 1, y % 1
    upper = stencil[column, row] * (1 - x) + stencil[column + 1, row] * x
    lower = stencil[column, row + 1] * (1 - x) + stencil[column + 1, row + 1] * x
    blended: Field = upper * (1 - y) + lower * y
    return blended
