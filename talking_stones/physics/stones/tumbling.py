"""Stones that are poured, dropped, undermined, flicked, pushed or shaken, until all is still again.

pymunk moves them within their layers, and the support rule moves them between layers. Only stones
that have been set free can move: all others are fixed bodies. The space is thrown away at the end,
so a resting table costs nothing and cannot creep.
"""

import math
import random

import numpy as np

from talking_stones.physics.stones.bodies import FELT_DRAG, STILL_SPEED, Bodies
from talking_stones.physics.stones.geometry import Ints, Mask, bounds, in_box
from talking_stones.physics.stones.palm import HALF_WIDTH, THICKNESS, Palm
from talking_stones.physics.stones.picture import LAYERS
from talking_stones.physics.stones.piling import (
    IN_THE_AIR,
    landing_layer,
    overlaps,
    resting_spot,
    settle,
    support,
)
from talking_stones.physics.stones.stones import Stones

GRIP = 1.4  # An upper stone's speed over its supporters': the drag takes the extra off again.
SLIDING_SPEED = 15.0  # Mean stone radii a second.
NESTLING_SPEED = 6.0
NESTLING_SECONDS = 0.25
PATIENCE_SECONDS = 0.4  # How long a stone tries to slide before it counts as wedged.
STILL_SECONDS = 0.1
SETTLING_SECONDS = 0.64
LATEST_REST = 0.7  # With a last glide to a firm spot, all rests within a second.
SEATED_A_STEP = 3
# With every stone free, the support rule is too slow to apply in each step.
STEPS_A_CHECK = 3
ADDED_SHARE = 0.04  # Making bodies is slow, so it is spread over frames as far as is safe.
SHAKING_SECONDS = 0.5
SHAKES_A_SECOND = 6
SHAKING_SPEED = 16.0  # Mean stone radii a second, of the table and of each stone's own jolts.
# Flicked stones slide with little drag at first, and it grows until they stop, as with friction.
SLIDING_DRAG = 1.5
SLIDING_SECONDS = 0.64
FLICKED_ELASTICITY = 0.65
SPIN = 9.0  # Radians a second.
LEAVES_HEAP = 1.5  # A stone that is pushed or knocked this many radii joins the picture.


class Physics:
    def __init__(self, stones: Stones) -> None:
        self._stones, self._bodies = stones, Bodies(stones)
        self._free: Mask = np.zeros(len(stones), dtype=np.bool_)
        # A free stone keeps its place, firm or not, until it or one of its supporters stirs.
        self._stirred: Mask = np.zeros(len(stones), dtype=np.bool_)
        # One that was spilt or undermined does not keep its balance on two supporters.
        self._unseated: Mask = np.zeros(len(stones), dtype=np.bool_)
        self._falling: list[int] = []
        self._sliding_for = np.zeros(len(stones))
        self._to_nestle = np.zeros(len(stones))
        self._aim, self._left_at = stones.at.copy(), stones.at.copy()
        self._since_upset = self._since_motion = 0.0
        self._steps = 0
        self.all_free = self._coasting = False
        self._began_at = stones.at.copy()
        self._shaking: np.random.Generator | None = None
        self.palm: Palm | None = None

    def loosen(self, rows: Ints, pile: Ints, *, unseated: bool) -> None:
        """Let these stones slide if they are not firm, and the rest of their pile once they do."""
        self._set_free(pile)
        self._stirred[rows], self._unseated[rows] = True, unseated
        self._aim[rows], self._to_nestle[rows] = self._stones.at[rows], NESTLING_SECONDS / 2

    def pour(self, row: int, spot: complex, aim: complex) -> None:
        """Fly a stone to a spot on the mound around `aim`, to land on whatever is there by then."""
        self._stones.send(row, spot, IN_THE_AIR)
        self._aim[row], self._to_nestle[row] = aim, NESTLING_SECONDS
        self._falling.append(row)
        self._since_upset = 0.0

    def lower_palm(self, start: complex) -> Palm:
        self._set_all_free()
        self.palm = Palm(self._stones, self._bodies, start)
        return self.palm

    def fling(self, rows: Ints, velocity: complex, rng: random.Random) -> None:
        """Send stones sliding and spinning, each a little differently if there are several."""
        bodies, chance = self._bodies, np.random.default_rng(rng.getrandbits(32))
        self._set_all_free()
        self.coast()
        bodies.elasticity = FLICKED_ELASTICITY
        for row in rows[~bodies.present[rows]].tolist():
            bodies.add(row, free=True)
        scatter = chance.normal(0, 0.11 * (len(rows) > 1), 2 * len(rows)).view(np.complex128)
        bodies.push(rows, velocity * (1 + scatter))
        bodies.spin(rows, chance.choice([-SPIN, SPIN], len(rows)) * chance.uniform(0.6, 1.4))
        self._stirred[rows] = bodies.moved[rows] = True
        self._to_nestle[:] = 0

    def coast(self) -> None:
        """Let whatever is moving slide on, instead of stopping at once."""
        self._coasting, self._bodies.top_speed = True, math.inf

    def shake(self, rng: random.Random) -> None:
        self._set_all_free()
        self._shaking = np.random.default_rng(rng.getrandbits(32))

    @property
    def checks(self) -> int:
        """Goes up in every third step, when the stones' layers may have changed."""
        return self._steps // STEPS_A_CHECK

    @property
    def done(self) -> bool:
        still = min(self._since_upset, self._since_motion) > STILL_SECONDS
        return still or self._since_upset > (SETTLING_SECONDS if self.all_free else LATEST_REST)

    def step(self, seconds: float) -> None:
        bodies, palm = self._bodies, self.palm
        self._since_upset = 0.0 if palm and not palm.released else self._since_upset + seconds
        self._forget_taken()
        self._land([row for row in self._falling if self._stones.has_landed(row)])
        substeps = palm.advance(seconds) if palm else 1
        fastest = 0.0
        if self._coasting:
            slowed = min(self._since_upset / SLIDING_SECONDS, 1) ** 2
            bodies.drag = SLIDING_DRAG + slowed * (FELT_DRAG - SLIDING_DRAG)
            fastest = float(np.abs(bodies.velocity).max())
            substeps = max(substeps, math.ceil(fastest * seconds / (0.7 * self._stones.radius)))
        self._add_bodies(fastest * seconds)
        self._steps += 1
        if not self.all_free:
            self._apply_support(seconds)
            self._nestle(seconds)
        elif self._steps % STEPS_A_CHECK == 0:
            self._apply_support(STEPS_A_CHECK * seconds)
            self._jolt()
            self._take_from_heap()
            if palm:
                palm.heap_up()
        bodies.step(seconds, substeps)
        self._stirred |= bodies.moved
        self._left_at = self._stones.at.copy()
        busy = self._falling or (palm and abs(palm.target - palm.at) > 1) or bodies.moved.any()
        self._since_motion = 0.0 if busy else self._since_motion + seconds

    def finish(self) -> None:
        """Leave every stone lying firm: one that is still perched or wedged hops to a firm spot."""
        self._forget_taken()
        self._take_from_heap()
        self._free[self._falling] = self._stirred[self._falling] = True
        for _ in range(LAYERS):
            if not self._seat(self._unsound(), len(self._stones)):
                break
        settle(self._stones)

    def seat_a_few(self) -> bool:
        """Spread `finish` over some frames. False once it has nothing left to seat."""
        if not self.all_free or self._since_upset > LATEST_REST:
            return False
        return self._seat(self._unsound(), SEATED_A_STEP)

    def _seat(self, unsound: Ints, most: int) -> bool:
        stones = self._stones
        others = ~stones.held
        others[unsound] = False
        for row in unsound[stones.layer[unsound].argsort(kind="stable")][:most].tolist():
            stones.send(row, *resting_spot(stones, row, np.flatnonzero(others)), arc=0)
            others[row] = True
        return bool(len(unsound))

    def _set_free(self, rows: Ints) -> None:
        self._bodies.remove(rows[~self._free[rows]])
        self._free[rows], self._left_at[rows] = True, self._stones.at[rows]
        self._since_upset = 0.0

    def _set_all_free(self) -> None:
        self._stones.land()
        self._set_free(np.arange(len(self._stones)))
        self.all_free, self._began_at = True, self._stones.at.copy()

    def _take_from_heap(self) -> None:
        stones = self._stones
        if self.all_free and not self._shaking:
            stones.in_heap &= np.abs(stones.at - self._began_at) < LEAVES_HEAP * stones.radius

    def _forget_taken(self) -> None:
        """A tool, or the heap making way, may take any stone at any time."""
        stones = self._stones
        if (taken := (stones.at != self._left_at) | stones.held).any():
            self._bodies.remove(np.flatnonzero(taken))
            self._free[taken] = self._stirred[taken] = False
            self._falling = [row for row in self._falling if stones.layer[row] == IN_THE_AIR]

    def _land(self, rows: list[int]) -> None:
        for row in rows:
            self._falling.remove(row)
            self._stones.layer[row] = landing_layer(self._stones, row)
            self._free[row] = self._stirred[row] = self._bodies.moved[row] = True

    def _add_bodies(self, stride: float) -> None:
        """Bring into the space each stone that the hand or a stirred stone may soon reach."""
        stones, bodies = self._stones, self._bodies
        if bodies.present.all():
            return
        waiting = ~(bodies.present | stones.held)
        waiting[self._falling] = False
        rows = np.flatnonzero(waiting)
        at, share = stones.at[rows], math.ceil(ADDED_SHARE * len(stones))
        near = self._stirred[rows]
        if (moving := bodies.moved | (waiting & self._stirred)).any():
            near |= in_box(at, *bounds(stones.at[moving], 4 * stones.radius + stride))
        if self.palm:
            gap = (np.abs(at - self.palm.at) - HALF_WIDTH - THICKNESS / 2) / stones.radius
            order = gap.argsort()
            rows = rows[order[(near | (gap < 2))[order]]][: max(share, np.count_nonzero(gap < 1))]
        else:
            rows = rows[: 2 * share] if self._shaking else rows[near]
        for row in rows.tolist():
            bodies.add(row, free=self._free[row])

    def _apply_support(self, seconds: float) -> None:
        """Upper stones ride on their supporters, slide off if they tip, and fall without any."""
        stones, bodies = self._stones, self._bodies
        rows = np.flatnonzero(self._free & bodies.present & (stones.layer > 0))
        if not len(rows):
            return
        held = support(stones, rows)
        self._stirred[rows[held.upper[bodies.moved[held.lower]]]] = True
        stirred, own = self._stirred[rows], bodies.velocity[rows]
        falls = stirred & (held.count == 0)
        # High up, a sliding stone stops only in a hollow of three, or mounds would become towers.
        high = bodies.moved[rows] & (stones.layer[rows] > 1)
        slips = (high | self._unseated[rows]) & (held.count < 3)
        tipping = stirred & ~falls & (slips | ~held.stable)
        self._sliding_for[rows] = tipping * (self._sliding_for[rows] + seconds)
        sliding = tipping & (self._sliding_for[rows] < PATIENCE_SECONDS)
        # A stone that is exactly balanced tips along its own length.
        lean = held.lean + 0.01 * np.exp(1j * stones.angle[rows])
        wanted = sliding * lean / np.abs(lean) * (SLIDING_SPEED * stones.radius)
        if self.all_free:
            wanted += GRIP * held.mean(bodies.velocity)
            pushed = np.abs(wanted) > np.abs(own) + 3 * STILL_SPEED * stones.radius
            bodies.push(rows[pushed], wanted[pushed])
        else:
            bodies.push(rows[sliding], (own + wanted)[sliding] / 2)
        bodies.change_layer(rows[falls], -1)
        for row in rows[falls][:4].tolist():
            stones.click(row)

    def _nestle(self, seconds: float) -> None:
        """A stone that reaches the felt rolls back against its pile, which keeps mounds round."""
        stones = self._stones
        movable = self._free & self._bodies.present
        rows = np.flatnonzero((self._to_nestle > 0) & (stones.layer == 0) & movable)
        self._to_nestle[rows] -= seconds
        inward = self._aim[rows] - stones.at[rows]
        inward /= np.maximum(np.abs(inward), stones.radius)
        self._bodies.push(rows, inward * (NESTLING_SPEED * stones.radius))

    def _jolt(self) -> None:
        """The table swings to and fro, and each stone jumps a little in a way of its own."""
        if self._shaking and self._since_upset < SHAKING_SECONDS:
            rows = np.flatnonzero(self._bodies.present)
            swing = math.cos(math.tau * SHAKES_A_SECOND * self._since_upset)
            jolts = swing + self._shaking.normal(0, 0.35, 2 * len(rows)).view(np.complex128)
            self._bodies.push(rows, jolts * (SHAKING_SPEED * self._stones.radius))

    def _unsound(self) -> Ints:
        stones = self._stones
        raised = np.flatnonzero(self._free & (stones.layer > 0))
        held = support(stones, raised)
        unsound = np.zeros(len(stones), dtype=np.bool_)
        unsound[raised] = self._stirred[raised] & ~held.stable
        row, other = overlaps(stones, np.flatnonzero(self._stirred), share=0.7)
        yields = (row > other) | ~self._stirred[other]
        unsound[row[yields & (stones.layer[row] == stones.layer[other])]] = True
        return np.flatnonzero(unsound)
