"""The scores of a game, poured out as mounds. Golden stones then crown the winners."""

import cmath
import math
from collections.abc import Collection, Sequence
from itertools import pairwise
from random import Random

import numpy as np

from talking_stones.physics.stones.colours import StoneColour, stock
from talking_stones.physics.stones.geometry import GOLDEN_ANGLE
from talking_stones.physics.stones.heap import cone
from talking_stones.physics.stones.picture import Picture, Pose
from talking_stones.physics.stones.table import Table

_MOST_POURED = 120
_ALL_POURING, _LONGEST_BEAT, _SUSPENSE = 3.0, 0.35, 0.7  # Seconds.
# The crown's outline, in stone radii. Every second corner is a tip.
_CORNERS = (-4.9, -6.6 - 7.6j, -3 - 3.4j, -8.6j, 3 - 3.4j, 6.6 - 7.6j, 4.9, -4.9)
_CROWN = np.concatenate(
    [np.linspace(a, b, round(abs(b - a) / 2), endpoint=False) for a, b in pairwise(_CORNERS)]
)


class Hoards:
    """`spots` holds the middle of each mound. All grow together, so the largest ends last."""

    def __init__(
        self,
        size: tuple[float, float],
        spots: Sequence[complex],
        counts: Sequence[int],
        winners: Collection[int],
    ) -> None:
        self._spots, self._counts, self._winners = spots, counts, winners
        poured = [min(count, _MOST_POURED) for count in counts]
        room = min(260, abs(spots[1] - spots[0])) if len(spots) > 1 else 260
        radius = room / max(16 if len(winners) > 1 else 8, 2 * math.sqrt(max(poured)))
        spare = np.array(stock()[sum(poured) :])
        gold, red = (iter(spare[c.among(spare)]) for c in (StoneColour.GOLD, StoneColour.RED))
        crowns = [next(red if at in _CORNERS[1:6:2] else gold) for _ in winners for at in _CROWN]
        ids = [*stock()[: sum(poured)], *map(int, crowns)]
        poses = tuple(Pose(stone, 0, 0, stone % 7) for stone in ids)
        self.table = Table.from_picture(Picture(*size, poses, min(radius, 16)), Random(0))
        *self._rows, self._gold = np.split(np.arange(len(ids)), np.cumsum(poured))
        stones = self.table.stones
        stones.held[:], stones.at[:] = True, complex(size[0] / 2, -100)  # Out of sight.
        for rows, spot in zip(self._rows, spots, strict=True):
            stones.at[rows] = complex(spot.real, size[1] + 100)
        self._beat = min(_LONGEST_BEAT, _ALL_POURING / (max(counts) + 1))
        self._clock, self.counted, self.is_done = 0.0, 0, False

    def step(self, seconds: float) -> None:
        self._clock += seconds
        while self.counted < min(max(self._counts), int(self._clock / self._beat)):
            self._pour(self.counted)
            self.counted += 1
        self.table.step(seconds)
        if not self.is_done and self._clock > max(self._counts) * self._beat + _SUSPENSE:
            self._crown()

    def skip(self) -> None:
        stones, (offsets, layers) = self.table.stones, cone(400)
        self.table.physics, self.counted = None, max(self._counts)
        for rows, spot in zip(self._rows, self._spots, strict=True):
            stones.send(rows, spot + offsets[: len(rows)] * stones.radius, layers[: len(rows)])
        self._crown()
        stones.land()

    def _pour(self, rank: int) -> None:
        stones = self.table.stones
        scatter = cmath.rect(0.45 * math.sqrt(rank + 2) * stones.radius, rank * GOLDEN_ANGLE)
        for rows, spot in zip(self._rows, self._spots, strict=True):
            if rank < len(rows):
                stones.held[rows[rank]] = False
                self.table.start_physics().pour(rows[rank], spot + scatter, spot)

    def _crown(self) -> None:
        self.table.calm()
        stones, self.is_done = self.table.stones, True
        stones.held[:] = False
        for winner, gold in zip(self._winners, self._gold.reshape(-1, len(_CROWN)), strict=True):
            top = stones.at[self._rows[winner]].imag.min(initial=self._spots[winner].imag)
            brow = complex(self._spots[winner].real, top - 2.6 * stones.radius)
            stones.send(gold, stones.fit_on_table(brow + _CROWN * stones.radius), spread=0.9)
            stones.ripple(self._rows[winner])
