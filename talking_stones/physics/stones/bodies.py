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
TOP_SPEED = 60.0  # Unless they were flicked.
STILL_SPEED = 0.6
SOFTEST_KNOCK = 3.0
HARDEST_KNOCK = 40.0
KNOCKS_A_STEP = 3
RAIL_BOUNCE = 0.3
MOST_SUBSTEPS = 4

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
        self.drag, self.top_speed, self.elasticity = FELT_DRAG, TOP_SPEED, 0.0

    def add_hand(self, centre: complex) -> pymunk.Body:
        """It goes wherever its velocity takes it, and the shapes that it gets touch every layer."""
        hand = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        hand.position = (centre.real, centre.imag)
        self.space.add(hand)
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
        if self.elasticity:
            shape.elasticity = self.elasticity
        self.space.add(shape)
        self._shapes[row], self.present[row] = shape, True

    def remove(self, rows: Ints) -> None:
        for row in rows[self.present[rows]].tolist():
            self.space.remove(self._shapes.pop(row))
            if row in self._bodies:
                self.space.remove(self._bodies.pop(row))
        self.present[rows] = self.moved[rows] = False
        self.velocity[rows] = 0

    def change_layer(self, rows: Ints, by: int) -> None:
        self._stones.layer[rows] += by
        self.moved[rows] = True
        for row, layer in zip(rows.tolist(), self._stones.layer[rows].tolist(), strict=True):
            self._shapes[row].filter = _FILTERS[layer]

    def push(self, rows: Ints, velocities: Points) -> None:
        self.velocity[rows] = velocities
        for row, velocity in zip(rows.tolist(), velocities.tolist(), strict=True):
            self._bodies[row].velocity = (velocity.real, velocity.imag)

    def spin(self, rows: Ints, radians_a_second: Floats) -> None:
        for row, speed in zip(rows.tolist(), radians_a_second.tolist(), strict=True):
            self._bodies[row].angular_velocity = speed

    def step(self, seconds: float, substeps: int) -> None:
        """Move the stones on, and sound the hardest knocks."""
        self.space.damping, substeps = math.exp(-self.drag), min(substeps, MOST_SUBSTEPS)
        for _ in range(substeps):
            self.space.step(seconds / substeps)
        stones = self._stones
        rows, at, velocity, angle = self._read()
        self.moved[rows] = np.abs(at - stones.at[rows]) > STILL_SPEED * stones.radius * seconds
        knocks = np.abs(velocity - self.velocity[rows] * math.exp(-self.drag * seconds))
        knocks /= stones.radius
        # A knock jolts two stones, so every second one is sounded.
        for index in knocks.argsort()[: -2 * KNOCKS_A_STEP : -2].tolist():
            if knocks[index] > SOFTEST_KNOCK:
                stones.click(int(rows[index]), math.sqrt(knocks[index] / HARDEST_KNOCK))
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
        excess = np.abs(velocity) / (self.top_speed * stones.radius)
        if (fast := excess > 1.5).any():
            self.push(rows[fast], velocity[fast] / excess[fast])
        for row in rows[~in_box(at, *stones.limits)].tolist():
            outside, speed = complex(stones.at[row]), complex(self.velocity[row])
            inside = stones.at[row] = stones.keep_on_table(outside)
            self._bodies[row].position = (inside.real, inside.imag)
            self._bodies[row].velocity = (
                speed.real * (1 if inside.real == outside.real else -RAIL_BOUNCE),
                speed.imag * (1 if inside.imag == outside.imag else -RAIL_BOUNCE),
            )
