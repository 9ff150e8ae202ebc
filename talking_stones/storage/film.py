"""A time-lapse of the table, small enough to keep one for every picture."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np

from talking_stones.storage.documents import Format
from talking_stones.table.picture import Picture, Pose

MOST_FRAMES = 120
MOST_MOVES = 4500
_TOUCHING = 2.3  # Stone radii.
_FIELDS = 6
_GONE = (0, 0, 0, -1, 0)

Frame = tuple[int, ...]
"""Six numbers for each stone that moved: id, x, y, degrees, layer (-1: gone), 1 if in the heap."""
Places = dict[int, tuple[int, ...]]


@dataclass(frozen=True)
class Film:
    width: float
    height: float
    radius: float
    frames: tuple[Frame, ...]

    def __post_init__(self) -> None:
        ragged = any(len(frame) % _FIELDS for frame in self.frames)
        if ragged or not 0 < len(self.frames) <= 10 * MOST_FRAMES:
            raise ValueError("not a film")
        Picture(self.width, self.height, (), self.radius)

    def check(self) -> None:
        """Raise ValueError unless every frame is a table that could exist."""
        for frame in self.frames:
            self._picture(_unpack(frame))

    def still(self) -> Picture:
        """The finished picture."""
        picture = self._picture(_unpack(tuple(chain(*self.frames))))
        return picture if _heap_belongs(picture) else picture.without_heap()

    def pictures(self) -> Iterator[Picture]:
        """Every frame. The last is the still."""
        with_heap = any(pose.in_heap for pose in self.still().poses)
        places: Places = {}
        for frame in self.frames:
            places |= _unpack(frame)
            yield self._picture(places) if with_heap else self._picture(places).without_heap()

    def _picture(self, places: Places) -> Picture:
        poses = tuple(
            Pose(stone, x, y, math.radians(degrees), layer, bool(in_heap))
            for stone, (x, y, degrees, layer, in_heap) in places.items()
            if layer >= 0
        )
        return Picture(self.width, self.height, poses, self.radius)


FILM = Format("talking-stones/film", 1, Film, zipped=True)


class Camera:
    """Adds a frame to its film whenever it is shown a table that has changed."""

    def __init__(self, picture: Picture, film: Film | None = None) -> None:
        self.film = film or Film(
            picture.width, picture.height, picture.radius, (_pack(_places(picture)),)
        )
        self._last = _unpack(tuple(chain(*self.film.frames)))

    def shoot(self, picture: Picture) -> None:
        now = dict.fromkeys(self._last, _GONE) | _places(picture)
        moved = {stone: place for stone, place in now.items() if self._last.get(stone) != place}
        self._last = now
        if not moved:
            return
        frames = [*self.film.frames, _pack(moved)]
        while len(frames) > 2 and (
            len(frames) > MOST_FRAMES or sum(map(len, frames)) > MOST_MOVES * _FIELDS
        ):
            # Merging the two quietest neighbours keeps the pace of the film even.
            at = min(range(1, len(frames) - 1), key=lambda i: len(frames[i]) + len(frames[i + 1]))
            frames[at : at + 2] = [_pack(_unpack(frames[at] + frames[at + 1]))]
        self.film = replace(self.film, frames=tuple(frames))


def _places(picture: Picture) -> Places:
    return {
        p.stone: (int(p.x), int(p.y), round(math.degrees(p.angle)) % 360, p.layer, int(p.in_heap))
        for p in picture.poses
    }


def _pack(places: Places) -> Frame:
    return tuple(chain.from_iterable((stone, *place) for stone, place in places.items()))


def _unpack(frame: Frame) -> Places:
    return {frame[i]: frame[i + 1 : i + _FIELDS] for i in range(0, len(frame), _FIELDS)}


def _heap_belongs(picture: Picture) -> bool:
    """A heap that was shaped where it lay is part of the picture. One that stands apart is not."""
    heap = np.array([complex(pose.x, pose.y) for pose in picture.poses if pose.in_heap])
    placed = np.array([complex(pose.x, pose.y) for pose in picture.poses if not pose.in_heap])
    if not (len(heap) and len(placed)):
        return True
    touching = np.abs(placed[:, None] - heap).min(axis=1) < _TOUCHING * picture.radius
    return int(touching.sum()) >= min(8, len(placed))
