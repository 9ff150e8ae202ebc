"""The computer's hand: it lays a drawing with the same tools as a person, stroke by stroke."""

import math
from collections import deque
from itertools import pairwise

from talking_stones.decks.marks import Drawing
from talking_stones.physics.stones.hands import Hands
from talking_stones.physics.stones.strokes import Stroke
from talking_stones.play.handling import Drag, Hand, Handling, Press, handle
from talking_stones.rules.stones import Pace

# For each pace: the speed in table units a second, and the pause between strokes in seconds.
_PACES = {Pace.SLOW: (170, 1.8), Pace.USUAL: (290, 1.0), Pace.FAST: (560, 0.4)}
_FIRST_PAUSE = 1.2
_LONGEST = 45  # Seconds of moving and pausing at the usual pace. No built-in drawing takes more.
_STRIDE = 14  # Table units.


class Laying:
    def __init__(self, hands: Hands, drawing: Drawing, pace: Pace, since: float = 0) -> None:
        """When resuming in mid-motif, `since` is how many seconds of laying are already done."""
        self._hands, self._clock = hands, since
        self._cues: deque[tuple[float, Handling]] = deque()
        strokes, time = drawing.strokes(), _FIRST_PAUSE
        speed, pause = _pace_for(strokes, pace)
        for stroke in strokes:
            points = stroke.points(hands)
            cues: list[tuple[float, Handling]] = [
                (time, stroke.tool),
                (time, stroke.colour),
                (time, Press(_xy(points[0]), on_top=stroke.on_top)),
            ]
            time += stroke.hold
            for start, end in pairwise(points):
                steps = math.ceil(abs(end - start) / _STRIDE)
                for step in range(1, steps + 1):
                    time += abs(end - start) / steps / speed
                    cues.append((time, Drag(_xy(start + (end - start) * step / steps))))
            if time > since:  # Redo an interrupted stroke. It skips stones that are already laid.
                self._cues += [*cues, (time, Hand.RELEASE)]
            time += pause
        self.seconds = max(0, time - pause)

    @property
    def seconds_left(self) -> float:
        return max(0, self.seconds - self._clock)

    def step(self, seconds: float) -> None:
        """Advance the table too, up to each cue in turn, since a mound's size depends on time."""
        until = self._clock + seconds
        while self._cues and self._cues[0][0] <= until:
            time, handling = self._cues.popleft()
            if time > self._clock and not isinstance(handling, Drag):
                self._hands.step(time - self._clock)
                self._clock = time
            handle(self._hands, handling)
        self._hands.step(until - self._clock)
        self._clock = until


def _pace_for(strokes: tuple[Stroke, ...], pace: Pace) -> tuple[float, float]:
    """A family's drawing may be so detailed that the computer must lay it faster."""
    travel = sum(math.dist(*ends) for stroke in strokes for ends in pairwise(stroke.path))
    speed, pause = _PACES[Pace.USUAL]
    haste = max(1, (travel / speed + len(strokes) * pause) / _LONGEST)
    speed, pause = _PACES[pace]
    return speed * haste, pause / haste


def _xy(point: complex) -> tuple[float, float]:
    return point.real, point.imag
