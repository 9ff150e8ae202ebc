"""A time-lapse of the table, small enough to keep one for every picture."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from talking_stones.physics.stones.geometry import Ints
from talking_stones.physics.stones.picture import Picture, Pose
from talking_stones.physics.stones.stones import Stones
from talking_stones.storage.documents import Format

MOST_FRAMES = 120
MOST_MOVES = 4200
_FIELDS = 6
_GONE = (0, 0, 0, -1, 0)


@dataclass(frozen=True)
class Film:
    width: float
    height: float
    radius: float
    frames: tuple[str, ...]
    """Six whole numbers for each stone that moved: id, x, y, degrees, layer, 1 if in the heap.

    Layer -1 means gone. A frame is kept as text, so that each save need not convert it again.
    """

    def check(self) -> None:
        """Raise ValueError unless every frame is a table that could exist."""
        if not 0 < len(self.frames) <= MOST_FRAMES:
            raise ValueError("not a film")
        for frame in self.frames:
            self._picture(_moves(frame))

    def still(self) -> Picture:
        """The finished picture."""
        return self._picture(_merged(*map(_moves, self.frames))).subject()

    def pictures(self) -> Iterator[Picture]:
        """Every frame. The last is the still."""
        with_heap = any(pose.in_heap for pose in self.still().poses)
        return (table if with_heap else table.without_heap() for table in self.tables())

    def tables(self) -> Iterator[Picture]:
        """Every frame, with the heap."""
        places = _moves("")
        for frame in self.frames:
            places = _merged(places, _moves(frame))
            yield self._picture(places)

    def _picture(self, places: Ints) -> Picture:
        poses = tuple(
            Pose(stone, x, y, math.radians(degrees), layer, bool(in_heap))
            for stone, x, y, degrees, layer, in_heap in places.tolist()
            if layer >= 0
        )
        return Picture(self.width, self.height, poses, self.radius)


FILM = Format("talking-stones/film", Film, zipped=True)


class Filming:
    """Adds a frame to its film whenever it is shown stones that have moved."""

    def __init__(self, stones: Stones, film: Film | None = None) -> None:
        if film:
            film.check()
        self.film = film or Film(*stones.size, stones.radius, (_text(_places(stones)),))
        self._frames = list(map(_moves, self.film.frames))
        self._last = _merged(*self._frames)

    def shoot(self, stones: Stones) -> None:
        gone = self._last.copy()
        gone[:, 1:] = _GONE
        now = _merged(gone, _places(stones))
        unmoved = np.zeros(len(now), dtype=np.bool_)
        known = np.searchsorted(now[:, 0], self._last[:, 0])
        unmoved[known] = (now[known] == self._last).all(axis=1)
        self._last = now
        if not unmoved.all():
            self._add(now[~unmoved])

    def _add(self, moves: Ints) -> None:
        frames, texts = self._frames, [*self.film.frames, _text(moves)]
        frames.append(moves)
        while len(frames) > 2 and (len(frames) > MOST_FRAMES or sum(map(len, frames)) > MOST_MOVES):
            # Merging the two quietest neighbours keeps the pace of the film even.
            at = min(range(1, len(frames) - 1), key=lambda i: len(frames[i]) + len(frames[i + 1]))
            frames[at : at + 2] = [_merged(*frames[at : at + 2])]
            texts[at : at + 2] = [_text(frames[at])]
        self.film = replace(self.film, frames=tuple(texts))


def _places(stones: Stones) -> Ints:
    x, y = stones.at.real.clip(0, stones.size[0]), stones.at.imag.clip(0, stones.size[1])
    degrees = np.degrees(stones.angle).round() % 360
    return np.array([stones.ids, x, y, degrees, stones.layer, stones.in_heap], np.int64).T


def _merged(*frames: Ints) -> Ints:
    """The last place of each stone, in order of id."""
    latest_first = np.concatenate(frames)[::-1]
    return latest_first[np.unique(latest_first[:, 0], return_index=True)[1]]


def _text(moves: Ints) -> str:
    return str(moves.ravel().tolist())[1:-1].replace(",", "")  # Twice as fast as a join.


def _moves(frame: str) -> Ints:
    try:
        return np.array(frame.split(" ") if frame else [], dtype=np.int64).reshape(-1, _FIELDS)
    except OverflowError as error:
        raise ValueError("not a frame") from error
