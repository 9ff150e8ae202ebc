"""Endless variations of a sketch, as players might shape it.

The real tools are far too slow for that, so this imitates where they put the stones.
Lengths are in stone radii.
"""

import cmath
import math
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from talking_stones.decks.marks import Drawing, Kind
from talking_stones.physics.stones.geometry import Floats, Mask, Points
from talking_stones.physics.stones.picture import USUAL_RADIUS
from talking_stones.physics.stones.tools.line import SKEW
from training.sketches import USUAL_SIZE, Sketch

USUAL_SPAN = USUAL_SIZE / USUAL_RADIUS
HEAP = 300
_TOUCHING = 1.65
_STEP = 0.5 / USUAL_SPAN
_CORNER_SPAN = 3
_CORNER_TURN = np.radians(48)


@dataclass(frozen=True)
class Part:
    """One stroke. The line tool lays a stone on each of its `corners`, and at both ends."""

    path: Points
    corners: tuple[int, ...]
    filled: bool = False

    @property
    def is_closed(self) -> bool:
        return is_closed(self.path)


Figure = tuple[Part, ...]


def is_closed(path: Points) -> bool:
    length = np.abs(np.diff(path)).sum()
    return bool(abs(path[0] - path[-1]) < 0.15 * length)


def figure_of_sketch(sketch: Sketch) -> Figure:
    return tuple(map(_part, sketch.strokes))


def figure_of_drawing(drawing: Drawing) -> Figure:
    parts = []
    for mark in drawing.marks:
        path = np.array([complex(x - 0.5, y - 0.5) for x, y in mark.points])
        if mark.kind is Kind.MOUND:
            path = path[0] + _circle() * max(mark.width / 2 - 0.02, 0)
        elif mark.kind is Kind.FILL:
            path = np.append(path, path[0])
        parts.append(replace(_part(path), filled=mark.kind is not Kind.LINE))
    return tuple(parts)


def scribble(rng: Generator) -> Figure:
    """Aimless loops, stray dashes, or stones dropped anywhere."""
    kind, paths = rng.random(), []
    if kind < 0.5:
        for _ in range(rng.integers(1, 4)):
            corners = _noise(rng, int(rng.integers(6, 16))) * 0.3
            for _ in range(rng.integers(3)):
                ahead = np.diff(corners)
                corners = (corners[:-1, None] + ahead[:, None] * [0.25, 0.75]).ravel()
            paths.append(corners)
    else:
        reach = 0.15 * (kind < 0.85)
        for start in _noise(rng, int(rng.integers(4, 30))) * 0.25:
            paths.append(start + np.cumsum(_noise(rng, int(rng.integers(2, 4))) * reach))
    return tuple(map(_part, paths))


def vary(figure: Figure, rng: Generator, boldness: float = 1.0) -> tuple[Points, Floats]:
    """The places and angles of one way to shape it. Less `boldness` keeps nearer the original."""
    parts = _some(figure, rng, boldness)
    if rng.random() < 0.45:
        parts += _flourishes(parts, rng)
    paths = _warped([_nudged(part.path, rng, boldness) for part in parts], rng, boldness)
    points = np.concatenate(paths)
    span = USUAL_SPAN * (rng.uniform(0.85, 1.25) if rng.random() < 0.8 else rng.uniform(0.3, 0.9))
    scale = span / max(np.ptp(points.real), np.ptp(points.imag), 0.05)
    fills, ridges, sweeps = rng.random(3) < (0.12, 0.04, 0.05)
    keeps_fills = rng.random() < 0.4
    if sweeps:
        stones = _swept([path * scale for path in paths], rng)
        return stones, rng.uniform(0, math.tau, len(stones))
    laid, surfaces = [], []
    for part, path in zip(parts, paths, strict=True):
        path = path * scale
        laid.append(_along(path, part.corners))
        if (part.filled and keeps_fills) or (fills and rng.random() < 0.6 and part.is_closed):
            surfaces.append(path)
        elif ridges and rng.random() < 0.6:
            laid.append(_ridge(laid.pop(), rng))
    stones = np.concatenate(laid)
    if surfaces:
        stones = np.append(stones, _covering(surfaces, [], 0, rng))
    if rng.random() < 0.04:
        stones = np.append(stones, stones.mean() + _noise(rng, 2) * span / 3)
    angles = rng.uniform(0, math.tau, len(stones))
    if not ridges and rng.random() < 0.9:  # Otherwise it was not laid with the line tool.
        headings = np.concatenate([np.gradient(line) if len(line) > 1 else line for line in laid])
        angles[: len(headings)] = np.angle(headings) + rng.uniform(-SKEW, SKEW, len(headings))
    kept = np.flatnonzero(_has_room(stones[: 3 * HEAP]))[:HEAP]
    return _jittered(stones[kept], rng.choice((0.05, 0.15, 0.2, 0.2)), rng), angles[kept]


def _part(stroke: Points) -> Part:
    travelled = _travelled(stroke)
    steps = np.linspace(0, travelled[-1], max(2, round(travelled[-1] / _STEP)))
    path = np.interp(steps, travelled, stroke)
    heading = path[_CORNER_SPAN:] - path[:-_CORNER_SPAN]
    turn = np.abs(np.angle(heading[_CORNER_SPAN:] * heading[:-_CORNER_SPAN].conj()))
    peak = (turn[1:-1] > _CORNER_TURN) & (turn[1:-1] >= turn[:-2]) & (turn[1:-1] > turn[2:])
    return Part(path, tuple((np.flatnonzero(peak) + 1 + _CORNER_SPAN).tolist()))


def _some(figure: Figure, rng: Generator, boldness: float) -> list[Part]:
    """It may be left unfinished, or lack some details."""
    lengths = np.array([len(part.path) for part in figure])
    kept = np.ones(len(figure), dtype=np.bool_)
    chance = rng.random() / boldness
    if chance < 0.15:
        kept = np.cumsum(lengths) - lengths < rng.uniform(0.5, 0.95) * lengths.sum()
    elif chance < 0.5:
        kept = (rng.random(len(figure)) > 0.25) | (lengths > 0.2 * lengths.sum())
    return [part for part, keep in zip(figure, kept, strict=True) if keep] or list(figure)


def _flourishes(parts: list[Part], rng: Generator) -> list[Part]:
    """What a careful hand adds: limbs with two edges, and spots and stripes within the outline."""
    paths = []
    for part in parts:
        if not part.is_closed and rng.random() < 0.45:
            aside = 1j * np.exp(1j * np.angle(np.gradient(part.path)))
            paths.append(part.path + aside * rng.uniform(0.04, 0.08) * rng.choice((-1, 1)))
    points = np.concatenate([part.path for part in parts])
    mark = _circle() * 0.04 if rng.random() < 0.3 else np.array([-0.05, 0.05]) * _noise(rng, 1)
    paths += [rng.choice(points, 2).mean() + mark for _ in range(rng.integers(8))]
    return list(map(_part, paths))


def _nudged(path: Points, rng: Generator, boldness: float) -> Points:
    shift, turn = _noise(rng, 2) * boldness
    middle = path.mean()
    return np.asarray(middle + 0.012 * shift + (path - middle) * cmath.exp(0.05 * turn))


def _warped(paths: list[Points], rng: Generator, boldness: float) -> list[Points]:
    points = np.concatenate(paths)
    for wave, push in zip(_noise(rng, 4) * 3.5, _noise(rng, 4) * 0.022 * boldness, strict=True):
        points = points + push * np.sin((points * wave).real + rng.uniform(0, 2 * np.pi))
    stretch, shear, turn = rng.normal(0, (0.24, 0.12, 0.13)) * boldness
    points = points.real * np.exp(stretch) + points.imag * (shear + 1j)
    points = points * cmath.exp(1j * turn * (5 if rng.random() < 0.15 else 1))
    if rng.random() < 0.5:
        points = -points.conj()
    ends = np.cumsum([0, *map(len, paths)])
    return [points[start:end] for start, end in pairwise(ends)]


def _along(path: Points, corners: tuple[int, ...]) -> Points:
    travelled = _travelled(path)
    stops = travelled[[0, *corners, -1]]
    counted = np.append(0, np.cumsum(np.round(np.diff(stops) / 2)))
    return np.interp(np.interp(np.arange(counted[-1] + 1), counted, stops), travelled, path)


def _ridge(line: Points, rng: Generator) -> Points:
    aside = np.exp(1j * np.angle(np.gradient(line))) * 1j if len(line) > 1 else 1
    return _jittered(np.append(line + aside * 1.1, line - aside * 1.1), 0.25, rng)


def _swept(paths: list[Points], rng: Generator) -> Points:
    """A rough silhouette, as pushing the whole heap about gives."""
    closed = [path for path in paths if is_closed(path)]
    stones = _covering(closed, paths, rng.uniform(2.5, 4.5), rng)
    return _jittered(stones, 0.25, rng) if len(stones) else paths[0][:1]


def _covering(outlines: list[Points], bands: list[Points], width: float, rng: Generator) -> Points:
    """Packed stones within the outlines and along the bands. A large surface is covered thinly."""
    points = np.concatenate(outlines + bands)
    low = complex(points.real.min(), points.imag.min()) - 3 - 3j
    size = int(2 * max(np.ptp(points.real), np.ptp(points.imag))) + 14
    mask = Image.new("1", (size, size))
    pen = ImageDraw.Draw(mask)
    for path in outlines:
        pen.polygon(((path - low) * 2).view(float).tolist(), 1)
    for path in bands:
        pen.line(((path - low) * 2).view(float).tolist(), 1, round(2 * width))
    inside = np.asarray(mask)
    pitch = max(1.9, np.sqrt(inside.sum() / 4 / (HEAP * (1 if bands else 0.6)) / 0.87))
    across = np.arange(-size / 2 / pitch, size / 2 / pitch)
    lattice = (across[:, None] + across * cmath.exp(1j * np.pi / 3)).ravel() * pitch
    spots = lattice * cmath.exp(1j * rng.random()) + (1 + 1j) * size / 4
    spots += _noise(rng, len(spots)) * 0.05 * pitch
    column, row = ((2 * axis).astype(int).clip(0, size - 1) for axis in (spots.real, spots.imag))
    return np.asarray(spots[inside[row, column]] + low)


def _has_room(stones: Points) -> Mask:
    """False for each stone whose place an earlier one has taken."""
    x, y = stones.real.astype(np.float32), stones.imag.astype(np.float32)
    later, earlier = np.nonzero((x[:, None] - x) ** 2 + (y[:, None] - y) ** 2 < _TOUCHING**2)
    kept = [True] * len(stones)
    for stone, other in zip(later.tolist(), earlier.tolist(), strict=True):
        # Neighbours in a line may lie closer, where they have shuffled up at a corner.
        if other < stone - 1 and kept[other]:
            kept[stone] = False
    return np.array(kept)


def _travelled(path: Points) -> NDArray[np.float64]:
    return np.append(0, np.cumsum(np.abs(np.diff(path))))


def _circle() -> Points:
    return np.asarray(np.exp(2j * np.pi * np.linspace(0, 1, 17)))


def _jittered(stones: Points, by: float, rng: Generator) -> Points:
    return np.asarray(stones + _noise(rng, len(stones)) * by)


def _noise(rng: Generator, count: int) -> Points:
    return rng.standard_normal(2 * count).view(np.complex128)
