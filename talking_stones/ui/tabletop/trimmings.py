"""Decides which overlays the table shows, and times their coming and going."""

import math
from collections.abc import Iterator

import numpy as np

from talking_stones.look.layout import Box, Point
from talking_stones.physics.stones.colours import StoneColour
from talking_stones.physics.stones.geometry import in_box
from talking_stones.physics.stones.hands import HAND_TOOLS, LAYING_TOOLS, Hands, Tool
from talking_stones.physics.stones.tools.gesture import Shortfall
from talking_stones.physics.stones.tools.group import HANDLE_RADIUS, Handle
from talking_stones.ui.kit import theme
from talking_stones.ui.tabletop import icons, overlays
from talking_stones.ui.tabletop.overlays import Overlay
from talking_stones.ui.tabletop.placement import Placement

# Pointing is a foul, so a pointer that rests must not be left to do it.
CURSOR_STAYS_SECONDS = 0.7
CURSOR_FADES_SECONDS = 0.4
NOTICE_SECONDS = 3.5
MESSAGE_SIZE = (440, 64)
LABEL_SIZE = (220, 28)
GLOW_WIDTH = 0.45  # In mean stone radii.


class Trimmings:
    def __init__(self, hands: Hands) -> None:
        self._hands = hands
        self._pointer: Point = (0, 0)
        self._idle = math.inf
        self._notice: Shortfall | None = None
        self._notice_age = 0.0
        self._message_box: Box | None = None
        self._label_at = self._label_goal()

    def point_at(self, point: Point) -> None:
        self._pointer, self._idle = point, 0.0

    def wake_cursor(self) -> None:
        self._idle = 0.0

    def begin_gesture(self) -> None:
        """A notice is shown anew for each gesture, even for a tap that is over within a frame."""
        self._notice = self._message_box = None

    def update(self, seconds: float, *, eased: bool) -> None:
        hands = self._hands
        self._idle = 0.0 if hands.gesture else self._idle + seconds
        notice = hands.gesture.notice if hands.gesture else hands.notice
        fresh = hands.gesture or notice is not self._notice
        self._notice, self._notice_age = notice, 0.0 if fresh else self._notice_age + seconds
        if hands.table.is_swept:
            return
        goal = self._label_goal()
        behind = (self._label_at - goal) * math.exp(-14 * seconds)
        self._label_at = goal + behind if eased and abs(behind) > 1 else goal

    def under_stones(self, placement: Placement) -> Iterator[Overlay]:
        if selection := self._hands.selection:
            stones, rows = selection.stones, selection.rows
            centres = map(placement.to_screen, stones.at[rows].tolist())
            radii = (stones.radii[rows] + GLOW_WIDTH * stones.radius) * placement.zoom
            spots = tuple(zip(centres, radii.tolist(), strict=True))
            yield overlays.Glow(placement.box_between(*selection.box).inset(-2), spots)
        box = Box.around(placement.to_screen(self._label_at), *LABEL_SIZE)
        table = self._hands.table
        count = len(table.heap.of_colour(table.colour))
        # A short count may overhang the edge, to stay under the middle of a heap in a corner.
        room = placement.box.inset(-LABEL_SIZE[0] / 4 if count else 0, 0)
        if count or self._hands.tool is not Tool.SWEEP:  # A swept heap has become the picture.
            yield overlays.HeapCount(box.kept_inside(room), count, table.colour)

    def over_stones(self, placement: Placement) -> Iterator[Overlay]:
        gesture, selection = self._hands.gesture, self._hands.selection
        if gesture and len(gesture.lasso) > 1:
            yield overlays.Loop(tuple(map(placement.to_screen, gesture.lasso)))
        if selection:
            yield overlays.Frame(placement.box_between(*selection.box))
            for handle, centre in selection.handles.items():
                radius = HANDLE_RADIUS * placement.zoom
                yield overlays.Knob(placement.to_screen(centre), radius, handle)

    def message(self, placement: Placement) -> Overlay | None:
        """Why the last gesture did less than was asked, on the barest stretch of felt."""
        if not self._notice or self._notice_age >= NOTICE_SECONDS:
            return None
        room, hands = placement.box.inset(theme.GAP, 6), self._hands
        handles = hands.selection.handles.values() if hands.selection else ()
        taken = np.append(hands.table.stones.at, [*handles] * 20)
        width, height = MESSAGE_SIZE

        def covered(box: Box) -> int:
            clear = box.inset(-HANDLE_RADIUS * placement.zoom)
            corners = (complex(*placement.to_table(clear.at(end, end))) for end in (0, 1))
            return int(np.count_nonzero(in_box(taken, *corners)))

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
        return overlays.Message(self._message_box, self._notice)

    def cursor(self, placement: Placement) -> Iterator[Overlay]:
        hands = self._hands
        opacity = min(1.0, 1 - (self._idle - CURSOR_STAYS_SECONDS) / CURSOR_FADES_SECONDS)
        if opacity <= 0:
            return
        reach = hands.hand_size if hands.tool in HAND_TOOLS else 0.8 * hands.table.radius
        radius, gesture = reach * placement.zoom, hands.gesture
        aside = 0.71 * radius + 15
        badge = Box.around(self._pointer, 30).moved(aside, aside)
        if held_at := self._carried_from(placement):
            yield overlays.Grip(Box.around(held_at, 3.8 * radius))
            yield overlays.CursorBadge(badge, icons.HANDLES[Handle.MOVE], gold=True)
            return
        yield overlays.Cursor(self._pointer, radius, math.ceil(opacity * 6) / 6)
        if gesture and gesture.waited > 0.25:
            yield overlays.Grip(
                Box.around(self._pointer, round(radius * (11 - 7 * gesture.waited)))
            )
        if opacity > 0.5 and not gesture:
            tool = Tool.LINE if hands.tool is Tool.STONES else hands.tool
            colour = hands.table.colour if tool in LAYING_TOOLS else StoneColour.MIXED
            yield overlays.CursorBadge(badge, icons.TOOLS[tool], colour=colour)

    def _carried_from(self, placement: Placement) -> Point | None:
        """Where the stone is that the starting tool is carrying, or would carry."""
        hands, stones = self._hands, self._hands.table.stones
        if hands.tool is not Tool.STONES:
            return None
        if hands.gesture:
            row = int(stones.held.argmax()) if stones.held.any() else None
        else:
            row = hands.stone_at(complex(*placement.to_table(self._pointer)))
            row = row if row is not None and hands.is_loose(row) else None
        return None if row is None else placement.to_screen(complex(stones.at[row]))

    def hint(self, placement: Placement, *, clicking: bool) -> Overlay:
        """Along the bottom edge, short of the heap's corner."""
        line = placement.box.inset(theme.GAP, 6).cut_bottom(66 if clicking else 44)[0]
        return overlays.Hint(line.cut_right(250)[1], self._hands.tool, clicking)

    def _label_goal(self) -> complex:
        """Just below the heap, or above one that lies at the bottom of the table."""
        table = self._hands.table
        drop = table.heap.extent + 22
        fits_below = table.heap.centre.imag + drop + 20 < table.size[1]
        return table.heap.centre + (drop if fits_below else -drop) * 1j
