"""What the games that are played with stones save as their progress."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from talking_stones.physics.stones.picture import Picture, Pose
from talking_stones.storage.film import Film


@dataclass(frozen=True)
class Checkpoint:
    actions: tuple[object, ...]
    """Each game's subclass says which."""
    table: Picture
    film: Film
    undo: tuple[str, ...] = ()
    redo: tuple[str, ...] = ()
    """Both lead away from `table`, a gesture at a time: each holds only the stones that differ."""


class UndoEncoder:
    """Turns each step of undo into text only once, however often the game is saved."""

    def __init__(self) -> None:
        # Keyed by id(), since comparing pictures is slow. The values keep those ids in use.
        self._known: dict[tuple[int, int], tuple[str, Picture, Picture]] = {}

    def write(self, start: Picture, pictures: Iterable[Picture]) -> tuple[str, ...]:
        known, self._known, steps = self._known, {}, []
        for near, far in pairwise((start, *pictures)):
            key = (id(near), id(far))
            self._known[key] = known.get(key) or (_difference(near, far), near, far)
            steps.append(self._known[key][0])
        return tuple(steps)


def decode_undo(start: Picture, steps: Iterable[str]) -> Iterator[Picture]:
    """Raises ValueError."""
    poses = {pose.stone: pose for pose in start.poses}
    for step in steps:
        for stone, x, y, angle, layer, in_heap in map(str.split, filter(None, step.split(","))):
            pose = Pose(int(stone), float(x), float(y), float(angle), int(layer), in_heap == "1")
            poses[pose.stone] = pose
        yield replace(start, poses=tuple(poses.values()))


def _difference(near: Picture, far: Picture) -> str:
    same = set(map(id, near.poses))  # A stone that has not moved usually keeps its very pose.
    moved = (pose for pose in far.poses if id(pose) not in same)
    return ",".join(f"{p.stone} {p.x} {p.y} {p.angle} {p.layer} {p.in_heap:d}" for p in moved)
