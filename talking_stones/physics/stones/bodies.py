"""The stones' bodies in a pymunk space. Each layer is a flat world that collides with itself."""

import math

import numpy as np
import pymunk
import pymunk.batch

from talking_stones.physics.stones.geometry import Floats, Ints, Mask, Points, in_box
from talking_stones.physics.stones.picture import LAYERS
from talking_stones.physics.stones.piling import CORE
from talking_stones.physics.stones.stones import Stones

FELT_DRAG = 22.0  # Speed falls by a factor of e this many times a second.
# In mean stone radii a second.
TOP_SPEED = 60.0
STILL_SPEED = 0.6
SOFTEST_KNOCK = 3.0
HARDEST_KNOCK = 40.0

_FILTERS = [pymunk.ShapeFilter(categories=1 << n, mask=1 << n) for n in range(LAYERS)]
_FIELDS = pymunk.batch.BodyFields
_MOTION = _FIELDS.BODY_ID | _FIELDS.POSITION | _FIELDS.VELOCITY
# One buffer for good: pymunk does not free the memory of discarded ones.
_BUFFER = pymunk.batch.Buffer()


class Bodies:
    """A stone is in the space only once it is added, either free to move or fixed."""

    def __init__(self, stones: Stones) -> None:
        self._stones = stones
        self.space = pymunk.Space()
        self.space.use_spatial_hash(3 * stones.radius, 2 * len(stones) + 100)
        self.space.iterations = 4
        self.space.damping = math.exp(-FELT_DRAG)
        self.space.collision_slop = stones.radius / 8
        self.space.collision_bias = 0.7**60
        self.space.idle_speed_threshold = STILL_SPEED * stones.radius
        self.space.sleep_time_threshold = 0.15
        self.present: Mask = np.zeros(len(stones), dtype=np.bool_)
        self.moved: Mask = np.zeros(len(stones), dtype=np.bool_)
        """In the last step."""
        self.velocity: Points = np.zeros(len(stones), dtype=np.complex128)
        self._shapes: dict[int, pymunk.Circle] = {}
        self._bodies: dict[int, pymunk.Body] = {}
        self._row_of_body = {self.space.static_body.id: -1}
        self._limits = stones.limits

    def add_hand(self, centre: complex, radius: float) -> pymunk.Body:
        """It touches every layer, and goes wherever its velocity takes it."""
        hand = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        hand.position = (centre.real, centre.imag)
        palm = pymunk.Circle(hand, radius)
        palm.friction = 0.9
        self.space.add(hand, palm)
        self._row_of_body[hand.id] = -1
        return hand

    def add(self, row: int, *, free: bool) -> None:
        stones = self._stones
        radius, at = CORE * float(stones.radii[row]), complex(stones.at[row])
        if free:
            # Pebbles are not wheels: a large moment keeps them from spinning like tops.
            body = self._bodies[row] = pymunk.Body(1, 8 * radius**2)
            body.position, body.angle = (at.real, at.imag), float(stones.angle[row])
            self._row_of_body[body.id] = row
            self.space.add(body)
            shape = pymunk.Circle(body, radius)
        else:
            shape = pymunk.Circle(self.space.static_body, radius, (at.real, at.imag))
        shape.friction, shape.filter = 0.5, _FILTERS[stones.layer[row]]
        self.space.add(shape)
        self._shapes[row], self.present[row] = shape, True

    def remove(self, rows: Ints) -> None:
        for row in rows[self.present[rows]].tolist():
            self.space.remove(self._shapes.pop(row))
            if row in self._bodies:
                self.space.remove(self._bodies.pop(row))
        self.present[rows] = self.moved[rows] = False
        self.velocity[rows] = 0

    def lower(self, rows: Ints) -> None:
        """Let these stones fall by one layer."""
        self._stones.layer[rows] -= 1
        self.moved[rows] = True
        for row, layer in zip(rows.tolist(), self._stones.layer[rows].tolist(), strict=True):
            self._shapes[row].filter = _FILTERS[layer]

    def push(self, rows: Ints, velocities: Points) -> None:
        self.velocity[rows] = velocities
        for row, velocity in zip(rows.tolist(), velocities.tolist(), strict=True):
            self._bodies[row].velocity = (velocity.real, velocity.imag)

    def step(self, seconds: float, substeps: int) -> None:
        """Move the stones on, and sound the hardest knock."""
        for _ in range(substeps):
            self.space.step(seconds / substeps)
        stones = self._stones
        rows, at, velocity, angle = self._read()
        self.moved[rows] = np.abs(at - stones.at[rows]) > STILL_SPEED * stones.radius * seconds
        knocks = np.abs(velocity - self.velocity[rows] * math.exp(-FELT_DRAG * seconds))
        if (hardest := knocks.max(initial=0) / stones.radius) > SOFTEST_KNOCK:
            stones.click(int(rows[knocks.argmax()]), math.sqrt(hardest / HARDEST_KNOCK))
        stones.at[rows], stones.angle[rows], self.velocity[rows] = at, angle, velocity
        self._restrain(rows, at, velocity)

    def _read(self) -> tuple[Ints, Points, Points, Floats]:
        _BUFFER.clear()
        # Angles are asked for apart, so that nothing depends on where pymunk would pack them.
        pymunk.batch.get_space_bodies(self.space, _MOTION, _BUFFER)
        pymunk.batch.get_space_bodies(self.space, _FIELDS.ANGLE, _BUFFER)
        bodies = np.frombuffer(_BUFFER.int_buf(), dtype=np.uintp).tolist()
        rows = np.fromiter(map(self._row_of_body.__getitem__, bodies), np.int64, len(bodies))
        numbers, is_stone = np.frombuffer(_BUFFER.float_buf()), rows >= 0
        at, velocity = numbers[: 4 * len(rows)].view(np.complex128).reshape(-1, 2)[is_stone].T
        return rows[is_stone], at, velocity, numbers[4 * len(rows) :][is_stone]

    def _restrain(self, rows: Ints, at: Points, velocity: Points) -> None:
        """Hold stones on the table without rails, against which the hand would squirt them."""
        stones = self._stones
        excess = np.abs(velocity) / (TOP_SPEED * stones.radius)
        if (fast := excess > 1.5).any():
            self.push(rows[fast], velocity[fast] / excess[fast])
        for row in rows[~in_box(at, *self._limits)].tolist():
            inside = stones.at[row] = stones.keep_on_table(complex(stones.at[row]))
            self._bodies[row].position = (inside.real, inside.imag)
            self._bodies[row].velocity = (0, 0)
            self.velocity[row] = 0
