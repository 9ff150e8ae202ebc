"""Plane geometry on numpy arrays.

A point is a complex number, x + yj, with y growing downward: `abs(a - b)` is a distance,
and multiplying by `exp(angle * 1j)` is a turn.
"""

import math

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complex128]
Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]

GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def sunflower(count: int) -> Points:
    """Evenly spread points, from the centre outward. The nth lies √n from the centre."""
    index = np.arange(count)
    return np.asarray(np.sqrt(index) * np.exp(1j * GOLDEN_ANGLE * index))


def grid(low: complex, high: complex, step: float) -> Points:
    """Rows of points that cover a box."""
    across = np.arange(low.real, high.real + step / 2, step)
    down = np.arange(low.imag, high.imag + step / 2, step)
    return np.asarray(across[None, :] + 1j * down[:, None], dtype=np.complex128)


def bounds(points: Points, margin: float = 0.0) -> tuple[complex, complex]:
    """The top left and bottom right corners of the box around some points."""
    return (
        complex(points.real.min() - margin, points.imag.min() - margin),
        complex(points.real.max() + margin, points.imag.max() + margin),
    )


def in_box(points: Points, low: complex, high: complex) -> Mask:
    x, y = points.real, points.imag
    return (x >= low.real) & (x <= high.real) & (y >= low.imag) & (y <= high.imag)


def in_outline(points: Points, outline: Points) -> Mask:
    """Which points a closed outline winds around. Going round twice leaves no hole."""
    order = points.imag.argsort(kind="stable")  # So that those level with an edge are a slice.
    x, y = points.real[order], points.imag[order]
    corners = outline[:: 1 + len(outline) // 150]
    edges = list(zip(corners.tolist(), y.searchsorted(corners.imag).tolist(), strict=True))
    winding = np.zeros(len(points), dtype=np.int16)
    for (start, first), (end, last) in zip(edges, edges[1:] + edges[:1], strict=True):
        if first != last:
            level, run = slice(*sorted((first, last))), end - start
            left = x[level] < start.real + (y[level] - start.imag) * (run.real / run.imag)
            winding[level] += left if run.imag > 0 else -left.astype(np.int16)
    inside = np.empty(len(points), dtype=np.bool_)
    inside[order] = winding != 0
    return inside


def distance_to_segment(points: Points, start: complex, end: complex) -> Floats:
    span = end - start
    along = np.clip(((points - start) / span).real, 0, 1) if abs(span) > 1e-9 else 0
    return np.asarray(np.abs(points - start - along * span))


def mean_by(group: Ints, values: Points, count: Ints) -> Points:
    """The mean of each group's values, given how many each group has."""
    total = np.zeros(len(count), dtype=np.complex128)
    np.add.at(total, group, values)
    return total / np.maximum(count, 1)


def close_pairs(
    these: Points,
    those: Points,
    reach: float,
    layers: tuple[Ints, Ints] | None = None,
) -> tuple[Ints, Ints]:
    """Indexes of all pairs within `reach` of each other, and of some a little further apart.

    With `layers`, one for each point of either set, only points on the same layer pair up.
    Points are sorted into cells, so the cost grows with their number and not with its square.
    """
    rows = 1 << 14

    def cells(points: Points) -> Ints:
        column, row = (points.real / reach).astype(int), (points.imag / reach).astype(int)
        return np.asarray(column * rows + row)

    wanted, offered = cells(these), cells(those)
    if layers is not None:
        wanted += layers[0] * rows * rows
        offered += layers[1] * rows * rows
    order = offered.argsort()
    offered = offered[order]
    columns = (wanted[:, None] + (-rows, 0, rows)).ravel()
    first = offered.searchsorted(columns - 1)
    counts = offered.searchsorted(columns + 2) - first
    column = np.arange(len(columns)).repeat(counts)
    skipped = first - counts.cumsum() + counts
    return column // 3, order[np.arange(len(column)) + skipped[column]]
