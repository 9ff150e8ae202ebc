"""How fast the pointer is going, which tells a flick from putting something down."""

from collections import deque

import numpy as np

MOMENT = 0.04  # Seconds over which a speed is measured.
MOMENTS = 5
FLICK_SPEED = 620.0  # Table units a second.
FASTEST = 2300.0
SLOWING = 0.6  # A pointer below this share of its recent top speed is coming to a stop.


class Momentum:
    def __init__(self, start: complex) -> None:
        self.point = start
        self._frame_seconds = 0.0
        self._track = deque([(0.0, start)], maxlen=60)

    def step(self, seconds: float) -> None:
        self._frame_seconds = seconds
        self._track.append((self._track[-1][0] + seconds, self.point))

    @property
    def flick(self) -> complex:
        """The velocity of whatever is let go now. It is 0 unless the pointer is in full swing."""
        track = list(self._track)
        if self.point != track[-1][1]:  # It has moved in this frame too.
            track.append((track[-1][0] + self._frame_seconds, self.point))
        times, points = map(np.array, zip(*track, strict=True))
        moments = times[-1] - MOMENT * np.arange(MOMENTS + 1)
        velocities = -np.diff(np.interp(moments, times, points)) / MOMENT
        speeds = np.abs(velocities)
        # A single jump is a finger that lands somewhere else, and no swing.
        moves = np.count_nonzero(np.diff(points)[times[1:] > moments[-1]])
        if moves < 2 or speeds[0] < max(FLICK_SPEED, SLOWING * speeds.max()):
            return 0j
        return complex(velocities[0] * min(1, FASTEST / speeds[0]))
