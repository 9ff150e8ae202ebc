"""Each stroke is repeated, mirrored, on the other side of the table."""

import math
from collections import deque
from dataclasses import replace

from talking_stones.physics.stones.hands import Hands, Tool
from talking_stones.physics.stones.tools.line import Line
from talking_stones.play.handling import Drag, Hand, Handling, Press, handle
from talking_stones.play.twists.twist import Twist
from talking_stones.text.i18n import N_

_SECONDS_TO_ECHO = 0.5
_HALF_A_HEART = ((2.8, 7), (5.3, 5), (8.2, 6.4), (8.9, 9.6), (7.4, 12.6), (5.2, 15.2), (2.8, 17.8))


class Mirror(Twist):
    title = N_("Mirror")
    about = N_("Whatever you lay on one side is laid on the other side too.")
    ink = "M12 1 V4 M12 7 V10 M12 13 V16 M12 19 V23"
    pebbles = tuple(
        (12 + side * across, down) for side in (-1, 1) for across, down in _HALF_A_HEART
    )

    tools = (Tool.STONES, Tool.FILL, Tool.PUT_BACK)
    has_axis = True
    suits = "symmetrical"

    def __init__(self, hands: Hands) -> None:
        super().__init__(hands)
        # A second `Hands` lays the mirrored stroke, so one Undo takes back both strokes.
        self._ghost = Hands(hands.table)
        self._ghost.tools = self.tools
        self._stroke: list[tuple[float, Press | Drag]] = []
        self._echo: deque[tuple[float, Handling]] = deque()
        self._clock = self._echoed = self._speed = 0.0
        self._raised_before = 0

    def handle(self, handling: Handling) -> None:
        hands, was_busy = self.hands, self.hands.gesture is not None
        if not isinstance(handling, Drag) and handling is not Hand.RELEASE:
            self._play_echo(math.inf)
        if isinstance(handling, Press):
            self._stroke, self._clock, self._raised_before = [], 0, hands.table.raised_count
        if isinstance(handling, Press | Drag):
            self._stroke.append((self._clock, handling))
        super().handle(handling)
        if was_busy and hands.gesture is None and hands.last_gesture_kind:
            self._begin_echo()
        if handling is Hand.LET_GO:
            self._play_echo(math.inf)
            handle(self._ghost, handling)

    def _begin_echo(self) -> None:
        is_line = self.hands.last_gesture_kind is Line
        self._ghost.tool = Tool.LINE if is_line else self.hands.tool
        self._echo = deque((time, self._across(each)) for time, each in self._stroke)
        self._echo.append((self._clock, Hand.RELEASE))
        self._echoed, self._speed = 0, max(2, self._clock / _SECONDS_TO_ECHO)

    def _across(self, handling: Press | Drag) -> Press | Drag:
        point = self.hands.table.size[0] - handling.point[0], handling.point[1]
        if isinstance(handling, Drag):
            return Drag(point)
        # A fill that crosses the middle must not have its own reflection laid on top of it.
        on_top = self.hands.table.raised_count > self._raised_before
        return replace(handling, point=point, on_top=on_top)

    def wait(self, seconds: float, spent: float) -> None:
        self._clock += seconds
        self._play_echo(seconds * self._speed)
        super().wait(seconds, spent)

    def _play_echo(self, seconds: float) -> None:
        if not self._echo:
            return
        until = min(self._echoed + seconds, self._echo[-1][0])
        while self._echo and self._echo[0][0] <= until:
            time, handling = self._echo.popleft()
            self._hold_until(time)
            handle(self._ghost, handling)
        self._hold_until(until)

    def _hold_until(self, time: float) -> None:
        """A mound grows with time. It is poured in short steps, as the player's was."""
        while self._ghost.gesture and self._echoed < time:
            step = min(0.1, time - self._echoed)
            self._ghost.gesture.step(step)
            self._echoed += step
        self._echoed = time
