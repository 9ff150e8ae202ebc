"""Turn stones back into the pen strokes that they stand for. The network reads ink best."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from talking_stones.physics.stones.geometry import Floats, Ints, Mask, Points, bounds
from talking_stones.physics.stones.surfaces import Surfaces

# Lengths are in stone radii.
REACH = 2.9  # Stones farther apart than this belong to different strokes.
LONGEST_REACH = 6.0  # Unless the whole picture is laid sparsely.
SMALLEST_PICTURE = 8.0

_FINE = 3  # Drawn this many times larger, then shrunk, for smooth edges.
_MARGIN = 0.05
_PEN = 1 / 48  # Of the picture's side.
_SHADE = 90  # The inside of a surface or a mound, where the outline is 255.
_IN_STEP = 2.7  # The farthest apart that one stone follows another in a line.
_ASKEW = 1.15  # Radians between a line and the way that one of its stones points.
# A few close strokes are no surface, if this share of the stones around them lies in lines.
_LINED, _CROWD = 0.45, 14


def ink(
    stones: Points, angles: Floats, side: int, relief: Mask | None = None
) -> NDArray[np.float32]:
    """A square image from 0 (bare) to 1, cropped to stones whose radius is 1.

    Those in `relief` lie on a surface. They are drawn as strokes within its bare outline.
    """
    low, high = bounds(stones)
    span = max((high - low).real, (high - low).imag, SMALLEST_PICTURE)
    pixels = side * _FINE
    scale = pixels * (1 - 2 * _MARGIN) / span
    at = (stones - (low + high) / 2) * scale + (1 + 1j) * pixels / 2
    image = Image.new("L", (pixels, pixels))
    if relief is None or not relief.any():
        _draw(image, stones, angles, at, scale, _SHADE)
    else:
        for part, shade in ((~relief, 0), (relief, _SHADE)):
            _draw(image, stones[part], angles[part], at[part], scale, shade)
    return np.array(image.reduce(_FINE), dtype=np.float32) / np.float32(255)


def _draw(
    image: Image.Image, stones: Points, angles: Floats, at: Points, scale: float, shade: int
) -> None:
    gaps = _gaps(stones)
    nearest = np.sort(gaps.min(axis=1))[len(stones) // 2]
    reach = min(max(REACH, 1.35 * nearest), LONGEST_REACH)
    before, after = _neighbours_in_line(stones, angles, gaps)
    within = (before >= 0) & (after >= 0)
    inside, around = Surfaces(stones, np.zeros_like(before), 1).inside, gaps < 2.4 * reach
    is_lined = (around & within).sum(axis=1) > _LINED * around.sum(axis=1)
    inside &= ~is_lined | ((around & inside).sum(axis=1) > _CROWD)
    at = np.where(within, 0.6 * at + 0.2 * (at[before] + at[after]), at)  # Less wobble.
    spots = list(zip(at.real.tolist(), at.imag.tolist(), strict=True))
    pen, width = ImageDraw.Draw(image), round(image.width * _PEN)
    for row in np.flatnonzero(inside):
        (x, y), blot = spots[row], 0.75 * max(gaps[row].min(), 2.1) * scale
        pen.ellipse((x - blot, y - blot, x + blot, y + blot), shade)
    rim = np.flatnonzero(~inside)
    rim_gaps = gaps[rim][:, rim]
    joints = [pair for pair in rim[_links(rim_gaps, reach)].tolist() if not within[pair].all()]
    steps = [[row, after[row]] for row in rim if after[row] >= 0 and not inside[after[row]]]
    for first, second in joints + steps:
        pen.line((spots[first], spots[second]), 255, width)
    for row in rim[rim_gaps.min(axis=1) >= reach]:
        x, y = spots[row]
        pen.ellipse((x - width, y - width, x + width, y + width), 255)


def _gaps(stones: Points) -> NDArray[np.float32]:
    x, y = stones.real.astype(np.float32), stones.imag.astype(np.float32)
    gaps: NDArray[np.float32] = np.sqrt((x[:, None] - x) ** 2 + (y[:, None] - y) ** 2)
    np.fill_diagonal(gaps, np.inf)
    return gaps


def _neighbours_in_line(
    stones: Points, angles: Floats, gaps: NDArray[np.float32]
) -> tuple[Ints, Ints]:
    """The stone laid before each, and the one laid after it, or -1.

    A stone of a line points roughly the way the hand went, which tells close strokes apart.
    """
    first, second = pairs = np.array(np.nonzero(gaps < _IN_STEP))
    askew = np.abs(np.angle((stones[second] - stones[first]) * np.exp(-1j * angles[pairs])))
    misfit = (askew**2).sum(axis=0) + 3 * (gaps[first, second] - 2.1).clip(0) ** 2
    best = misfit.argsort(kind="stable")
    before, after = np.full((2, len(stones)), -1)
    for one, following in pairs.T[best[askew.max(axis=0)[best] < _ASKEW]].tolist():
        if after[one] < 0 and before[following] < 0:
            after[one], before[following] = following, one
    return before, after


def _links(gaps: NDArray[np.float32], reach: float) -> Ints:
    """Pairs within reach with no third stone nearer to both: the relative neighbourhood graph."""
    first, second = np.nonzero(np.triu(gaps < reach))
    detour = np.maximum(gaps[first], gaps[second]).min(axis=1)
    return np.asarray(np.stack([first, second], axis=1)[detour >= gaps[first, second]])
