"""Turn stones back into the pen strokes that they stand for. The network reads ink best."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

Points = NDArray[np.complex128]

# Lengths are in stone radii.
REACH = 2.9  # Stones farther apart than this belong to different strokes.
LONGEST_REACH = 6.0  # Unless the whole picture is laid sparsely.
SURROUNDINGS = 3.4
SMALLEST_PICTURE = 8.0

_FINE = 3  # Drawn this many times larger, then shrunk, for smooth edges.
_MARGIN = 0.05
_PEN = 1 / 48  # Of the picture's side.
_SHADE = 90  # The inside of a surface or a mound, where the outline is 255.
_DIRECTIONS = 12


def ink(stones: Points, side: int, relief: NDArray[np.bool_] | None = None) -> NDArray[np.float32]:
    """A square image from 0 (bare) to 1, cropped to stones whose radius is 1.

    Those in `relief` lie on a surface. They are drawn as strokes within its bare outline.
    """
    low = complex(stones.real.min(), stones.imag.min())
    high = complex(stones.real.max(), stones.imag.max())
    span = max((high - low).real, (high - low).imag, SMALLEST_PICTURE)
    pixels = side * _FINE
    scale = pixels * (1 - 2 * _MARGIN) / span
    at = (stones - (low + high) / 2) * scale + (1 + 1j) * pixels / 2
    image = Image.new("L", (pixels, pixels))
    if relief is None or not relief.any():
        _draw(image, stones, at, scale, _SHADE)
    else:
        _draw(image, stones[~relief], at[~relief], scale, 0)
        _draw(image, stones[relief], at[relief], scale, _SHADE)
    return np.array(image.reduce(_FINE), dtype=np.float32) / np.float32(255)


def _draw(image: Image.Image, stones: Points, at: Points, scale: float, shade: int) -> None:
    gaps = _gaps(stones)
    nearest = np.sort(gaps.min(axis=1))[len(stones) // 2]
    reach = min(max(REACH, 1.35 * nearest), LONGEST_REACH)
    inside = _enclosed(stones, gaps < reach * SURROUNDINGS / REACH)
    spots = list(zip(at.real.tolist(), at.imag.tolist(), strict=True))
    pen, width = ImageDraw.Draw(image), round(image.width * _PEN)
    blot = 0.55 * reach * scale
    for row in np.flatnonzero(inside):
        x, y = spots[row]
        pen.ellipse((x - blot, y - blot, x + blot, y + blot), shade)
    rim = np.flatnonzero(~inside)
    rim_gaps = gaps[rim][:, rim]
    for first, second in rim[_links(rim_gaps, reach)].tolist():
        pen.line((spots[first], spots[second]), 255, width)
    for row in rim[rim_gaps.min(axis=1) >= reach]:
        x, y = spots[row]
        pen.ellipse((x - width, y - width, x + width, y + width), 255)


def _gaps(stones: Points) -> NDArray[np.float32]:
    x, y = stones.real.astype(np.float32), stones.imag.astype(np.float32)
    gaps: NDArray[np.float32] = np.sqrt((x[:, None] - x) ** 2 + (y[:, None] - y) ** 2)
    np.fill_diagonal(gaps, np.inf)
    return gaps


def _enclosed(stones: Points, near: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Which stones have neighbours all round: more than two crossing lines would give them."""
    stone, neighbour = np.nonzero(near)
    turns = np.angle(stones[neighbour] - stones[stone]) / (2 * np.pi)
    direction = np.floor(turns * _DIRECTIONS).astype(np.int64)
    covered = np.zeros((len(stones), _DIRECTIONS), dtype=np.bool_)
    for beside in (-1, 0, 1):
        covered[stone, (direction + beside) % _DIRECTIONS] = True
    return np.asarray(covered.all(axis=1) & (near.sum(axis=1) >= 6))


def _links(gaps: NDArray[np.float32], reach: float) -> NDArray[np.int64]:
    """Pairs within reach with no third stone nearer to both: the relative neighbourhood graph."""
    first, second = np.nonzero(np.triu(gaps < reach))
    detour = np.maximum(gaps[first], gaps[second]).min(axis=1)
    return np.asarray(np.stack([first, second], axis=1)[detour >= gaps[first, second]])
