"""A pyramid that rests against a neighbour. Seen from above the two overlap, so this is in 3D."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from talking_stones.physics.pyramids.piles import MAT_DEPTH, MAT_WIDTH, STEEPEST_LEAN, Pile
from talking_stones.physics.pyramids.solids import BASE, HEIGHT, Corners, corners

_EDGES = ((0, 1), (1, 2), (0, 4), (1, 4), (2, 4), (3, 4))
_FACES = ((0, 1), (0, 2), (1, 3), (0, 4), (1, 5))  # Two edges of each.
_REACH = 0.8  # Its tip comes this far up the neighbour, where there is something to rest on.
_PLAY = 0.02


def leaning(pile: Pile, support: Pile) -> Iterator[Pile]:
    """The ways in which it could rest on `support`, beginning with the side where it is."""
    pips, tallest = pile.pyramids[0].pips, corners(support)[..., 2].max()
    rise = min(1, _REACH * tallest / math.hypot(HEIGHT[pips], BASE[pips] / 2))
    lean = min(STEEPEST_LEAN, round(math.degrees(math.asin(rise))))
    toward = round(math.degrees(math.atan2(support.y - pile.y, support.x - pile.x)))
    for turn in sorted(range(-165, 181, 15), key=abs):
        angle = (toward + turn) % 360
        posed = replace(pile, x=support.x, y=support.y, angle=angle, lying=True, lean=lean)
        x, y, _z = np.array((support.x, support.y, 0)) - _way(posed) * _retreat(posed, support)
        if abs(x) <= MAT_WIDTH / 2 and abs(y) <= MAT_DEPTH / 2:
            yield replace(posed, x=round(float(x), 4), y=round(float(y), 4))


def rests_on(pile: Pile, support: Pile) -> bool:
    return not support.lean and abs(_retreat(pile, support)) < _PLAY


def _way(pile: Pile) -> Corners:
    return np.array((math.cos(math.radians(pile.angle)), math.sin(math.radians(pile.angle)), 0))


def _retreat(pile: Pile, support: Pile) -> float:
    """How far it must go backward to be just clear. Negative if there is a gap."""
    (own,) = corners(pile)[-1:] + np.array((pile.x, pile.y, 0))
    others = corners(support) + np.array((support.x, support.y, 0))
    return max(_last_touch(own, other, -_way(pile)) for other in others)


def _last_touch(moving: Corners, still: Corners, way: Corners) -> float:
    """Two convex solids touch while their shadows overlap on every separating axis."""
    edges = [np.array([solid[b] - solid[a] for a, b in _EDGES]) for solid in (moving, still)]
    normals = [np.cross(own[a], own[b]) for own in edges for a, b in _FACES]
    axes = np.vstack([normals, np.cross(edges[0][:, None], edges[1]).reshape(-1, 3)])
    axes = axes[np.linalg.norm(axes, axis=1) > 1e-6]
    ours, theirs, speed = moving @ axes.T, still @ axes.T, axes @ way
    speed = np.where(np.abs(speed) < 1e-9, 1e-9, speed)
    times = np.array([theirs.min(0) - ours.max(0), theirs.max(0) - ours.min(0)]) / speed
    first, last = times.min(0).max(), times.max(0).min()
    return float(last) if first <= last else -math.inf
