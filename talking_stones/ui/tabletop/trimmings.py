"""Decides which overlays the table shows, and times their coming and going."""

import cmath
import math
from collections.abc import Iterator

import numpy as np

from talking_stones.look.layout import Box, Point
from talking_stones.physics.stones.colours import StoneColour
from talking_stones.physics.stones.geometry import in_box
from talking_stones.physics.stones.hands import LAYING_TOOLS, Hands, Tool
from talking_stones.physics.stones.tools.gesture import Shortfall
from talking_stones.physics.stones.tools.put_back import FINGERTIP
from talking_stones.ui.kit import theme
from talking_stones.ui.tabletop import icons, overlays
from talking_stones.ui.tabletop.overlays import Overlay
from talking_stones.ui.tabletop.placement import Placement

# Pointing is a foul, so a pointer that rests must not be left to do it.
CURSOR_STAYS_SECONDS = 0.7
CURSOR_FADES_SECONDS = 0.4
NOTICE_SECONDS = 3.5
MESSAGE_SIZE = (460, 64)


class Trimmings:
    def __init__(self, hands: Hands) -> None:
        self._hands = hands
        self._pointer: Point = (0, 0)
        self._idle = math.inf
        self._tool_used = hands.tool
        self._notice: Shortfall | None = None
        self._notice_age = 0.0
        self._message_box: Box | None = None

    def point_at(self, point: Point) -> None:
        self._pointer, self._idle = point, 0.0

    def wake_cursor(self) -> None:
        self._idle = 0.0

    def begin_gesture(self, tool: Tool) -> None:
        """A notice is shown anew for each gesture, even for a tap that is over within a frame."""
        self._tool_used, self._notice, self._message_box = tool, None, None

    def update(self, seconds: float) -> None:
        hands = self._hands
        self._idle = 0.0 if hands.gesture else self._idle + seconds
        notice = hands.gesture.notice if hands.gesture else hands.notice
        fresh = hands.gesture or notice is not self._notice
        self._notice, self._notice_age = notice, 0.0 if fresh else self._notice_age + seconds

    def message(self, placement: Placement) -> Overlay | None:
        """Why the last gesture did not do what was asked, on the barest stretch of felt."""
        if not self._notice or self._notice_age >= NOTICE_SECONDS:
            return None
        room, stones = placement.box.inset(theme.GAP, 6), self._hands.table.stones
        width, height = MESSAGE_SIZE

        def covered(box: Box) -> int:
            clear = box.inset(-1.3 * stones.radius * placement.zoom)
            corners = (complex(*placement.to_table(clear.at(end, end))) for end in (0, 1))
            return int(np.count_nonzero(in_box(stones.at, *corners)))

        if self._message_box is None or covered(self._message_box):
            places = (
                Box(
                    room.x + x * (room.width - width),
                    room.y + y * (room.height - height),
                    *MESSAGE_SIZE,
                )
                for y in (1, 0.1, 0.8, 0.3, 0.55)
                for x in (0.5, 0, 1)
            )
            self._message_box = min(places, key=covered)
        words = overlays.NOTICES.get(self._notice) or overlays.WHY_NO_EFFECT[self._tool_used]
        return overlays.Message(self._message_box, words)

    def cursor(self, placement: Placement) -> Iterator[Overlay]:
        hands, gesture, stones = self._hands, self._hands.gesture, self._hands.table.stones
        opacity = min(1.0, 1 - (self._idle - CURSOR_STAYS_SECONDS) / CURSOR_FADES_SECONDS)
        if opacity <= 0:
            return
        palm = gesture and hands.table.physics and hands.table.physics.palm
        if palm and palm.opened:
            at, bearing = placement.to_screen(palm.at), cmath.phase(palm.heading)
            yield overlays.Palm(at, placement.zoom * palm.size, round(bearing * 36 / math.tau) * 10)
            return
        reach = FINGERTIP if hands.tool is Tool.PUT_BACK else 0.8 * stones.radius
        reach = (gesture and gesture.reach) or reach
        radius, under = reach * placement.zoom, complex(*placement.to_table(self._pointer))
        badge = Box.around(self._pointer, 30).moved(0.71 * radius + 15, 0.71 * radius + 15)
        may_grip = hands.table.at_rest and not gesture
        row = hands.stone_to_carry(under, hands.tool) if may_grip else None
        if row is not None:
            yield overlays.Grip(Box.around(placement.to_screen(stones.at[row]), 3.8 * radius))
            yield overlays.CursorBadge(badge, icons.PINCH, gold=True)
        elif gesture and stones.held.any():
            if gesture.reach:
                yield overlays.Grip(Box.around(placement.to_screen(gesture.start), 2 * radius))
            yield overlays.CursorBadge(badge, icons.PINCH, gold=True)
        else:
            yield overlays.Cursor(self._pointer, round(radius), math.ceil(opacity * 6) / 6)
            if opacity > 0.5 and not gesture:
                tool = Tool.LINE if hands.tool is Tool.STONES else hands.tool
                colour = hands.table.colour if tool in LAYING_TOOLS else StoneColour.MIXED
                yield overlays.CursorBadge(badge, icons.TOOLS[tool], colour=colour)

    def hint(self, placement: Placement, *, clicking: bool) -> Overlay:
        """Along the bottom edge, short of the heap's corner."""
        line = placement.box.inset(theme.GAP, 6).cut_bottom(66 if clicking else 44)[0]
        return overlays.Hint(line.cut_right(250)[1], self._hands.tool, clicking)
