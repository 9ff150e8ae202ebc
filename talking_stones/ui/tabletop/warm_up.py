"""Makes the stones' sprites ahead of time, while the players read a screen with no table on it."""

import math
from collections.abc import Iterator
from itertools import islice

import numpy as np

from talking_stones.physics.stones.colours import stock
from talking_stones.physics.stones.picture import LOOKS, USUAL_RADIUS
from talking_stones.physics.stones.table import heap_angle
from talking_stones.rules.stones.state import STONES
from talking_stones.ui.art.stone_sprites import ANGLES, FULL_LIGHT, SpriteSet, sprite
from talking_stones.ui.kit.caches import Bounded
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.tabletop.placement import Placement, table_size_for

SPRITES_A_SECOND = 240

# The next screen goes on where this one stops. Only the latest size is kept, until the sprites are
# forgotten.
_still_to_make: Bounded[float, Iterator[int]] = Bounded(megabytes=0)


class WarmUp(Widget):
    """Invisible. Its box is where the table will be."""

    _waiting: Iterator[int] = iter(())
    _age = 0.0

    def prepare(self, canvas: Canvas) -> None:
        zoom = Placement.of(table_size_for(self.box), self.box).zoom
        radius = USUAL_RADIUS * zoom * canvas.scale
        self._waiting = _still_to_make.get(radius) or _still_to_make.keep(radius, _codes(radius), 0)

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._age > 0.1:  # A screen's first frames have enough to do.
            for code in islice(self._waiting, math.ceil(SPRITES_A_SECOND * seconds)):
                sprite(code)


def _codes(radius_px: float) -> Iterator[int]:
    """Those of a new heap first."""
    heap = np.array(stock()[:STONES])
    in_heap = np.rint([heap_angle(stone) * ANGLES / math.tau for stone in heap.tolist()])
    used = sorted(set((heap % LOOKS).tolist()))
    turns = np.concatenate([in_heap.astype(np.int64), np.arange(ANGLES).repeat(len(used))])
    looks = np.concatenate([heap % LOOKS, np.tile(used, ANGLES)])
    codes = SpriteSet(radius_px).stones(looks, turns, np.full(len(turns), FULL_LIGHT))
    return iter(dict.fromkeys(codes.tolist()))
