"""Sketches laid with the real tools, in each of the ways that players shape."""

import math
import random
from collections.abc import Callable, Iterator

import numpy as np

from talking_stones.physics.stones.geometry import Points
from talking_stones.physics.stones.hands import Hands, Tool
from talking_stones.physics.stones.picture import USUAL_RADIUS, Picture
from talking_stones.physics.stones.strokes import Stroke, perform
from talking_stones.physics.stones.table import Table
from talking_stones.physics.stones.tools.pour import STONES_A_SECOND
from training.sketches import USUAL_SIZE, Sketch
from training.variations import HEAP, is_closed

_SOLID = 0.65  # The heap could not cover a picture of the usual size.
_PUSHES, _PALM = 18, 20.0
_DETAIL = 130.0  # A loop narrower than this is an eye or a wheel, which a mound can stand for.


def lay(sketch: Sketch, way: str = "lines") -> Picture:
    """The whole table afterwards, heap and all."""
    hands = Hands(Table(HEAP, random.Random(1)))
    if way != "heap":
        hands.park_heap()
    perform(WAYS[way]([path * USUAL_SIZE for path in sketch.strokes]), hands)
    return hands.table.picture()


def _stroke(path: Points, tool: Tool = Tool.STONES, hold: float = 0.0) -> Stroke:
    return Stroke(tool, tuple((point.real, point.imag) for point in path.tolist()), hold)


def _width(path: Points) -> float:
    return float(max(np.ptp(path.real), np.ptp(path.imag)))


def _lines(paths: list[Points]) -> Iterator[Stroke]:
    return map(_stroke, paths)


def _small(paths: list[Points]) -> Iterator[Stroke]:
    return (_stroke(path * 0.55) for path in paths)


def _off_centre(paths: list[Points]) -> Iterator[Stroke]:
    return (_stroke(path - 480 - 150j) for path in paths)


def _unfinished(paths: list[Points]) -> Iterator[Stroke]:
    """The first two thirds of the pen's travel."""
    travel = [np.cumsum(np.abs(np.diff(path, prepend=path[0]))) for path in paths]
    left = sum(along[-1] for along in travel) * 2 / 3
    for path, along in zip(paths, travel, strict=True):
        if left >= 0:
            yield _stroke(path[along <= left])
        left -= along[-1]


def _filled(paths: list[Points]) -> Iterator[Stroke]:
    """Every loop becomes a surface, even one with details inside."""
    return (_stroke(path, Tool.FILL if is_closed(path) else Tool.STONES) for path in paths)


def _mounds(paths: list[Points]) -> Iterator[Stroke]:
    for path in paths:
        if is_closed(path) and _width(path) < _DETAIL:
            stones = (_width(path) / USUAL_RADIUS / 2 + 1) ** 2
            yield _stroke(path.mean(keepdims=True), Tool.POUR, stones / STONES_A_SECOND)
        else:
            yield _stroke(path)


def _relief(paths: list[Points]) -> Iterator[Stroke]:
    """The widest loop becomes a surface, and the other strokes are laid over it."""
    ground = max(filter(is_closed, paths), key=_width, default=None)
    if ground is not None:
        yield _stroke(ground * _SOLID, Tool.FILL)
    yield from (_stroke(path * _SOLID) for path in paths if path is not ground)


def _swept(paths: list[Points]) -> Iterator[Stroke]:
    """Lines, then a hand pushes the picture's edge inward from three sides."""
    yield from _lines(paths)
    points = np.concatenate([np.zeros(1), *paths])
    for side in np.exp(1j * (1 + math.tau * np.arange(3) / 3)):
        edge = points[(points / side).real.argmax()]
        yield _stroke(edge + side * np.linspace(100, 10, 8), Tool.HAND)


def _heap(paths: list[Points]) -> Iterator[Stroke]:
    """No stone is laid. A hand goes round the heap twice, and pushes it in to the outline."""
    points = np.concatenate([np.zeros(1), *(np.linspace(p[:-1], p[1:], 9).ravel() for p in paths)])
    sides = np.exp(1j * math.tau * np.arange(_PUSHES) / _PUSHES)
    for side in np.tile(sides, 2):
        edge = np.abs(points[np.abs(np.angle(points / side)) <= math.pi / _PUSHES]).max(initial=60)
        yield _stroke(side * np.array([450, edge * _SOLID + _PALM]), Tool.HAND)


WAYS: dict[str, Callable[[list[Points]], Iterator[Stroke]]] = {
    "lines": _lines,
    "small": _small,
    "off-centre": _off_centre,
    "unfinished": _unfinished,
    "filled": _filled,
    "mounds": _mounds,
    "swept": _swept,
    "relief": _relief,
    "heap": _heap,
}
