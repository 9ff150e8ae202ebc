"""Stones pushed about by a hand, simulated with pymunk from the first push until all is still.

Each layer is a flat world of its own, and the support rule moves stones between them. The space
lasts for one sweep only, so a resting table costs nothing and cannot creep.
"""

import math
from itertools import islice

import numpy as np
import pymunk
import pymunk.batch

from talking_stones.physics.stones.geometry import Ints, Mask, Points, bounds, in_box
from talking_stones.physics.stones.picture import LAYERS
from talking_stones.physics.stones.piling import CORE, overlaps, resting_spot, settle, support
from talking_stones.physics.stones.stones import Stones

FELT_DRAG = 22.0  # Speed falls by a factor of e this many times a second.
GRIP = 1.4  # An upper stone's speed over its supporters': the drag takes the extra off again.
MOST_SUBSTEPS = 4
SUPPORT_SECONDS = 0.045  # About as long as a stone takes to fall one layer.
MAKING_SHARE = 0.03  # Making bodies is slow, so it is spread over frames as far as is safe.
PATIENCE_SECONDS = 0.4  # How long a stone tries to slide before it counts as wedged.
SETTLING_SECONDS = 0.7
# In mean stone radii, and radii a second.
SLIDING_SPEED = 12.0
TOP_SPEED = 60.0
STILL_SPEED = 0.6
LEAVES_HEAP = 1.5
# A heap that loses more than this share to one sweep has itself been shaped into the picture.
SHAPED_SHARE = 0.4

_FILTERS = [pymunk.ShapeFilter(categories=1 << n, mask=1 << n) for n in range(LAYERS)]
_FIELDS = pymunk.batch.BodyFields
_MOTION = _FIELDS.BODY_ID | _FIELDS.POSITION | _FIELDS.VELOCITY
# One buffer for good: pymunk does not free the memory of discarded ones.
_BUFFER = pymunk.batch.Buffer()


class Physics:
    def __init__(self, stones: Stones, start: complex, hand_radius: float) -> None:
        self._stones = stones
        self._space = pymunk.Space()
        self._space.use_spatial_hash(2.2 * stones.radius, 10 * len(stones) + 100)
        self._space.iterations = 4
        self._space.damping = math.exp(-FELT_DRAG)
        self._space.collision_slop = stones.radius / 8
        self._space.collision_bias = 0.7**60
        self._space.idle_speed_threshold = STILL_SPEED * stones.radius
        self._space.sleep_time_threshold = 0.15
        self._hand = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._hand.position = (start.real, start.imag)
        self._palm = pymunk.Circle(self._hand, hand_radius)
        self._palm.friction = 0.9
        self._space.add(self._hand, self._palm)
        self.hand_at = self.target = start
        self._since_release: float | None = None
        self._since_motion = self._since_support = 0.0

        self._shapes: dict[int, pymunk.Circle] = {}
        self._bodies: dict[int, pymunk.Body] = {}
        self._row_of_body = {self._hand.id: -1}
        self._dormant: Mask = np.ones(len(stones), dtype=np.bool_)
        self._loose: Mask = np.zeros(len(stones), dtype=np.bool_)
        self._moved: Mask = np.zeros(len(stones), dtype=np.bool_)
        self._velocity: Points = np.zeros(len(stones), dtype=np.complex128)
        self._sliding_for = np.zeros(len(stones))
        self._limits = stones.limits
        self._began_at = stones.at.copy()
        self._heap_before = np.count_nonzero(stones.in_heap)

    def release(self) -> None:
        """Lift the hand, once it has caught up with the pointer."""
        self._since_release = 0.0

    @property
    def just_settled_layers(self) -> bool:
        return self._since_support == 0

    @property
    def done(self) -> bool:
        if self._since_release is None:
            return False
        return self._since_motion > 0.1 or self._since_release > SETTLING_SECONDS

    def step(self, seconds: float) -> None:
        if self._since_release is not None:
            self._since_release += seconds
            if self._palm.space and abs(self.target - self.hand_at) < 1:
                self._space.remove(self._hand, self._palm)
        stride = 0.5 * self._palm.radius
        travel = self.target - self.hand_at
        if abs(travel) > MOST_SUBSTEPS * stride:
            travel *= MOST_SUBSTEPS * stride / abs(travel)
        self._wake_near(travel)
        self._hand.velocity = (travel.real / seconds, travel.imag / seconds)
        substeps = min(max(1, math.ceil(abs(travel) / stride)), MOST_SUBSTEPS)
        for _ in range(substeps):
            self._space.step(seconds / substeps)
        self.hand_at += travel
        self._read(seconds)
        self._restrain()
        self._since_support += seconds
        if self._since_support >= SUPPORT_SECONDS:
            self._apply_support(self._since_support)
            self._leave_heap()
            self._since_support = 0.0
        busy = abs(travel) > 0.01 or self._moved.any()
        self._since_motion = 0.0 if busy else self._since_motion + seconds

    def finish(self) -> None:
        """Leave every stone lying firm: one that is still perched or wedged hops to a firm spot."""
        stones = self._stones
        self._leave_heap()
        if np.count_nonzero(stones.in_heap) < (1 - SHAPED_SHARE) * self._heap_before:
            stones.in_heap[:] = False
        everyone = np.arange(len(stones))
        for _ in range(LAYERS):
            unsound = self._unsound()
            if not len(unsound):
                break
            others = np.ones(len(stones), dtype=np.bool_)
            others[unsound] = False
            for row in unsound[stones.layer[unsound].argsort()].tolist():
                spot = resting_spot(stones, row, stones.at[row], everyone[others], climb=0.3)
                stones.send(row, *spot, arc=0)
                others[row] = True
        settle(stones)

    def _leave_heap(self) -> None:
        stones = self._stones
        stones.in_heap &= np.abs(stones.at - self._began_at) < LEAVES_HEAP * stones.radius

    def _unsound(self) -> Ints:
        stones = self._stones
        raised = np.flatnonzero(~self._dormant & (stones.layer > 0))
        held = support(stones, raised)
        unsound = np.zeros(len(stones), dtype=np.bool_)
        unsound[raised] = (self._loose[raised] & ~held.stable) | (held.count == 0)
        row, other = overlaps(stones, np.flatnonzero(self._loose), share=0.7)
        yields = (row > other) | ~self._loose[other]
        unsound[row[yields & (stones.layer[row] == stones.layer[other])]] = True
        return np.flatnonzero(unsound)

    def _wake_near(self, travel: complex) -> None:
        """Bring into the space each stone that the hand or a moving stone may reach."""
        if not self._dormant.any():
            return
        stones = self._stones
        rows = np.flatnonzero(self._dormant)
        from_hand = np.abs(stones.at[rows] - self.hand_at - travel) - self._palm.radius
        near = touched = from_hand < 2 * stones.radius
        if self._moved.any():
            astir = bounds(stones.at[self._moved], 4 * stones.radius)
            near = touched | in_box(stones.at[rows], *astir)
        # Bodies are made ahead of need, the nearest first, and at once for stones being touched.
        unmade = (row for row in rows[from_hand.argsort()].tolist() if row not in self._bodies)
        ahead = list(islice(unmade, math.ceil(MAKING_SHARE * len(stones))))
        for row in ahead + rows[touched].tolist():
            if row not in self._bodies:
                self._make_body(row)
        for row in rows[near].tolist():
            if row in self._bodies:
                self._space.add(self._bodies[row], self._shapes[row])
                self._dormant[row] = False

    def _make_body(self, row: int) -> None:
        stones = self._stones
        radius, at = CORE * float(stones.radii[row]), complex(stones.at[row])
        # Pebbles are not wheels: a large moment keeps them from spinning like tops.
        body = self._bodies[row] = pymunk.Body(1, 8 * radius**2)
        body.position, body.angle = (at.real, at.imag), float(stones.angle[row])
        shape = self._shapes[row] = pymunk.Circle(body, radius)
        shape.friction, shape.filter = 0.5, _FILTERS[stones.layer[row]]
        self._row_of_body[body.id] = row

    def _read(self, seconds: float) -> None:
        stones = self._stones
        _BUFFER.clear()
        # Angles are asked for apart, so that nothing depends on where pymunk would pack them.
        pymunk.batch.get_space_bodies(self._space, _MOTION, _BUFFER)
        pymunk.batch.get_space_bodies(self._space, _FIELDS.ANGLE, _BUFFER)
        bodies = np.frombuffer(_BUFFER.int_buf(), dtype=np.uintp).tolist()
        rows = np.fromiter(map(self._row_of_body.__getitem__, bodies), np.int64, len(bodies))
        numbers, is_stone = np.frombuffer(_BUFFER.float_buf()), rows >= 0
        at, velocity = numbers[: 4 * len(rows)].view(np.complex128).reshape(-1, 2)[is_stone].T
        angle, rows = numbers[4 * len(rows) :][is_stone], rows[is_stone]
        self._moved[rows] = np.abs(at - stones.at[rows]) > STILL_SPEED * stones.radius * seconds
        self._loose |= self._moved
        jolt = (np.abs(velocity) - np.abs(self._velocity[rows])) / (TOP_SPEED * stones.radius)
        if jolt.max(initial=0) > 0.1:
            stones.click(int(rows[jolt.argmax()]), float(jolt.max()))
        stones.at[rows], stones.angle[rows], self._velocity[rows] = at, angle, velocity

    def _restrain(self) -> None:
        """Hold stones on the table without rails, against which the hand would squirt them."""
        stones = self._stones
        for row in np.flatnonzero(~(in_box(stones.at, *self._limits) | self._dormant)).tolist():
            at = stones.at[row] = stones.keep_on_table(complex(stones.at[row]))
            self._bodies[row].position = (at.real, at.imag)
            self._bodies[row].velocity = (0, 0)
            self._velocity[row] = 0
        excess = np.abs(self._velocity) / (TOP_SPEED * stones.radius)
        fast = np.flatnonzero(excess > 1.5)
        if len(fast):
            self._set_velocities(fast, self._velocity[fast] / excess[fast])

    def _apply_support(self, seconds: float) -> None:
        """Upper stones ride on their supporters, slide off if they tip, and drop without any."""
        stones = self._stones
        rows = np.flatnonzero(~self._dormant & (stones.layer > 0))
        if not len(rows):
            return
        held = support(stones, rows)
        self._loose[rows[held.upper[self._moved[held.lower]]]] = True
        for row in rows[held.count == 0].tolist():
            stones.layer[row] -= 1
            self._shapes[row].filter = _FILTERS[stones.layer[row]]
            self._sliding_for[row] = 0
            self._moved[row] = self._loose[row] = True
            stones.click(row)

        tipping = self._loose[rows] & ~held.stable
        self._sliding_for[rows] = np.where(tipping, self._sliding_for[rows] + seconds, 0)
        sliding = tipping & (self._sliding_for[rows] < PATIENCE_SECONDS)
        own = self._velocity[rows]
        wanted = (
            GRIP * held.mean(self._velocity) + sliding * held.lean * SLIDING_SPEED * stones.radius
        )
        pulled = np.abs(wanted) > np.abs(own) + 3 * STILL_SPEED * stones.radius
        self._set_velocities(rows[pulled], wanted[pulled])

    def _set_velocities(self, rows: Ints, velocities: Points) -> None:
        self._velocity[rows] = velocities
        for row, velocity in zip(rows.tolist(), velocities.tolist(), strict=True):
            self._bodies[row].velocity = (velocity.real, velocity.imag)
