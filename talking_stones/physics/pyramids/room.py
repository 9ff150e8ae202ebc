"""Finds room on the mat. A pile in the hand gives way; those already down never move."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import pymunk
from pymunk import Vec2d

from talking_stones.physics.pyramids.piles import MAT_DEPTH, MAT_WIDTH, Pile
from talking_stones.physics.pyramids.solids import Point, footprint

TOUCHING = 0.002
"""An overlap no deeper than this is only a touch."""

_SHOVES = 12
_SEARCH_STEP = 0.33
_OFF_CENTRE = Vec2d(1.3e-6, 0.7e-6)
"""pymunk finds no depth between two shapes whose centres are exactly the same."""


class Room:
    """The mat with `others` on it, and the places left on it for `pile`."""

    def __init__(self, others: Sequence[Pile], pile: Pile, margin: float = 0) -> None:
        self._pile = pile
        self._space = pymunk.Space()
        for other in others:
            outline = [(other.x + x, other.y + y) for x, y in footprint(other)]
            self._space.add(pymunk.Poly(self._space.static_body, outline, radius=margin))
        self._body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._shape = pymunk.Poly(self._body, footprint(pile))
        xs, ys = zip(*footprint(pile), strict=True)
        self._left, self._right = -MAT_WIDTH / 2 - min(xs), MAT_WIDTH / 2 - max(xs)
        self._back, self._front = -MAT_DEPTH / 2 - min(ys), MAT_DEPTH / 2 - max(ys)

    def overlap(self, spot: Point) -> Vec2d:
        """The shove that would free the pile, were it at `spot`, from its deepest overlap."""
        self._body.position = _OFF_CENTRE + spot
        deepest = Vec2d.zero()
        for hit in self._space.shape_query(self._shape):
            contact = hit.contact_point_set
            for point in contact.points:
                if -point.distance > max(TOUCHING, deepest.length):
                    deepest = contact.normal * point.distance
        return deepest

    def nearest(self, wish: Point) -> Pile | None:
        """The pile at `wish`, or else touching what is in its way. None if the mat is full."""
        if self._left > self._right or self._back > self._front:
            return None
        wanted = self._on_mat(Vec2d(*wish))
        spot = self._shoved_clear(wanted)
        if spot is None:
            free = next((spot for spot in self._grid(wanted) if not self._is_taken(spot)), None)
            if free is None:
                return None
            spot = self._slid(free, wanted)
        return replace(self._pile, x=round(spot.x, 4), y=round(spot.y, 4))

    def holds(self, spot: Point) -> bool:
        return self._on_mat(Vec2d(*spot)) == spot and not self._is_taken(Vec2d(*spot))

    def _is_taken(self, spot: Vec2d) -> bool:
        return self.overlap(spot).length > 0

    def _on_mat(self, spot: Vec2d) -> Vec2d:
        x = min(max(spot.x, self._left), self._right)
        return Vec2d(x, min(max(spot.y, self._back), self._front))

    def _shoved_clear(self, spot: Vec2d) -> Vec2d | None:
        for _ in range(_SHOVES):
            shove = self.overlap(spot)
            if not shove.length:
                return spot
            spot = self._on_mat(spot + shove)
        return None

    def _grid(self, centre: Vec2d) -> Iterator[Vec2d]:
        across, down = round(MAT_WIDTH / _SEARCH_STEP), round(MAT_DEPTH / _SEARCH_STEP)
        spots = {
            self._on_mat(Vec2d(self._left + column * _SEARCH_STEP, self._back + row * _SEARCH_STEP))
            for column in range(across)
            for row in range(down)
        }
        yield from sorted(spots, key=lambda spot: (centre.get_distance(spot), spot))

    def _slid(self, free: Vec2d, taken: Vec2d) -> Vec2d:
        """From a free spot toward a taken one, as far as it goes."""
        while free.get_distance(taken) > TOUCHING:
            between = (free + taken) / 2
            free, taken = (free, between) if self._is_taken(between) else (between, taken)
        return free
