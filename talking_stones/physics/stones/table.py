"""The felt and its stones, as the rest of the game sees them."""

import math
import random
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np

from talking_stones.physics.stones.colours import StoneColour, stock
from talking_stones.physics.stones.geometry import GOLDEN_ANGLE, Ints
from talking_stones.physics.stones.heap import Heap
from talking_stones.physics.stones.picture import LOOKS, MOST_STONES, USUAL_RADIUS, Picture, Pose
from talking_stones.physics.stones.piling import lying_on, settle, support
from talking_stones.physics.stones.stones import Impact, Scene, Stones
from talking_stones.physics.stones.surfaces import Surfaces

if TYPE_CHECKING:  # The title has a heap, and should not wait for pymunk.
    from talking_stones.physics.stones.tumbling import Physics

LONGEST_STEP = 1 / 50
# After a stall the physics skips ahead: catching up in full would cause the next stall.
MOST_STEPS = 6


class Table:
    """`count` stones in a heap in the middle. Lengths are in table units, from the top left."""

    def __init__(
        self,
        count: int,
        rng: random.Random,
        size: tuple[float, float] = (1760, 1080),
        radius: float = USUAL_RADIUS,
    ) -> None:
        self.rng = rng
        self.colour = StoneColour.MIXED
        """Of the stones that lines, fills and mounds take from the heap."""
        self.physics: Physics | None = None
        self._heap_before = 0
        self.stones = Stones(Picture(size[0], size[1], (), radius))
        self.heap = Heap(self.stones, complex(*size) / 2)
        self.set_count(count)

    @classmethod
    def from_picture(cls, picture: Picture, rng: random.Random) -> "Table":
        table = cls(0, rng, (picture.width, picture.height), picture.radius)
        table.restore(picture)
        return table

    @property
    def size(self) -> tuple[float, float]:
        return self.stones.size

    @property
    def radius(self) -> float:
        return self.stones.radius

    @property
    def count(self) -> int:
        return len(self.stones)

    @property
    def heap_count(self) -> int:
        return self.heap.count

    @property
    def raised_count(self) -> int:
        """How many stones of the picture lie on others."""
        return int(np.count_nonzero(self.stones.layer[self.stones.placed]))

    @property
    def at_rest(self) -> bool:
        return self.physics is None and not self.stones.flying

    def surfaces(self) -> Surfaces:
        stones, placed = self.stones, self.stones.placed
        return Surfaces(stones.at[placed], stones.layer[placed], stones.radius)

    def picture(self) -> Picture:
        """Where every stone lies. One in flight counts as where it will land."""
        return self.stones.picture()

    def scene(self) -> Scene:
        return self.stones.scene()

    def take_impacts(self) -> list[Impact]:
        """The latest clicks, each given out once."""
        impacts = list(self.stones.impacts)
        self.stones.impacts.clear()
        return impacts

    def step(self, seconds: float) -> None:
        if seconds <= 0 or self.at_rest:
            return
        if self.stones.flying:
            self.stones.fly(seconds)
        steps = min(math.ceil(seconds / LONGEST_STEP), MOST_STEPS)
        for _ in range(steps):
            if self.physics:
                self.physics.step(min(seconds / steps, LONGEST_STEP))
                if self.physics.done and not self.physics.seat_a_few():
                    self.calm()

    def start_physics(self) -> "Physics":
        """The physics that is running, or else a new one in which no stone is free yet."""
        from talking_stones.physics.stones.tumbling import Physics

        if self.physics is None:
            self.physics, self._heap_before = Physics(self.stones), self.heap.count
        return self.physics

    def undermine(self, rows: Ints) -> None:
        """These stones are about to be taken away, so those that lie on them will fall."""
        self._loosen(lying_on(self.stones, rows), unseated=True)

    def put_down(self, rows: Ints, *, spill: bool) -> None:
        """Let go of held stones. Those that land on others may slide. With `spill`, any may."""
        stones = self.stones
        stones.held[rows] = False
        settle(stones, rows, from_above=True)
        held = support(stones, rows)
        may_slide = held.upper[spill | ~np.isin(held.lower, rows, kind="table")]
        self._loosen(rows[np.flatnonzero(np.bincount(may_slide))], unseated=spill)
        for row in rows[:4].tolist():
            stones.click(row)

    def _loosen(self, rows: Ints, *, unseated: bool) -> None:
        if len(rows):
            pile = rows
            while len(more := lying_on(self.stones, pile)):
                pile = np.concatenate([pile, more])
            self.start_physics().loosen(rows, pile, unseated=unseated)

    def calm(self) -> None:
        """End all sliding at once, so that every stone has its final pose."""
        if self.physics:
            self.physics.finish()
            if self.physics.palm:
                self.heap.note_pushing(self._heap_before)
            self.physics = None

    def restore(self, picture: Picture) -> None:
        """Put every stone exactly as in the picture, at once."""
        self.physics = None
        self.stones = Stones(picture)
        centre = self.stones.keep_on_table(self.heap.centre)
        self.heap = Heap(self.stones, centre)

    def set_count(self, count: int) -> None:
        """Add stones to the heap or take them off it, to leave `count` on the table.

        The picture is never touched, so more remain if the heap has too few to give.
        """
        if not 0 <= count <= MOST_STONES:
            raise ValueError(f"a table cannot hold {count} stones")
        if count == self.count:
            return
        self.calm()
        picture, centre = self.picture(), self.heap.centre
        gone = set(self.stones.ids[self.heap.outermost(max(self.count - count, 0))].tolist())
        used = set(self.stones.ids.tolist())
        unused = (stone for stone in stock() if stone not in used)
        fresh = list(islice(unused, max(count - self.count, 0)))
        self.rng.shuffle(fresh)
        poses = [pose for pose in picture.poses if pose.stone not in gone]
        poses += [Pose(stone, 0, 0, heap_angle(stone), 0, True) for stone in fresh]
        self.restore(replace(picture, poses=tuple(poses)))
        self.heap.centre = centre
        if fresh:
            self.heap.put_back(np.arange(self.count - len(fresh), self.count))
            self.stones.land()
            settle(self.stones)


def heap_angle(stone: int) -> float:
    """Stones that look alike lie one of two ways in a new heap, so it needs few new sprites."""
    return (stone % LOOKS * GOLDEN_ANGLE + stone // LOOKS % 2 * 2) % math.tau
