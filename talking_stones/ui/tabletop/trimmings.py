"""Decides which overlays the table shows, and times their coming and going."""

import math
from collections.abc import Iterator

from talking_stones.look.layout import Box, Point
from talking_stones.physics.stones.hands import HAND_TOOLS, Hands, Tool
from talking_stones.physics.stones.tools.gesture import Notice
from talking_stones.physics.stones.tools.group import HANDLE_RADIUS, Handle
from talking_stones.ui.kit import theme
from talking_stones.ui.tabletop import icons, overlays
from talking_stones.ui.tabletop.overlays import Overlay
from talking_stones.ui.tabletop.placement import Placement

# Pointing is a foul, so a pointer that rests must not be left to do it.
CURSOR_STAYS_SECONDS = 0.7
CURSOR_FADES_SECONDS = 0.4
NOTICE_SECONDS = 3.5
LABEL_SIZE = (220, 28)
GLOW_WIDTH = 0.45  # In mean stone radii.


class Trimmings:
    def __init__(self, hands: Hands) -> None:
        self._hands = hands
        self._pointer: Point = (0, 0)
        self._idle = math.inf
        self._notice: Notice | None = None
        self._notice_age = 0.0
        self._label_at = self._label_goal()

    def point_at(self, point: Point) -> None:
        self._pointer, self._idle = point, 0.0

    def wake_cursor(self) -> None:
        self._idle = 0.0

    def begin_gesture(self) -> None:
        """A notice is shown anew for each gesture, even for a tap that is over within a frame."""
        self._notice = None

    def update(self, seconds: float, *, eased: bool) -> None:
        hands = self._hands
        self._idle = 0.0 if hands.gesture else self._idle + seconds
        notice = hands.gesture.notice if hands.gesture else hands.notice
        fresh = hands.gesture or notice is not self._notice
        self._notice, self._notice_age = notice, 0.0 if fresh else self._notice_age + seconds
        if hands.table.physics:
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
        count = self._hands.table.heap_count
        # A short count may overhang the edge, to stay under the middle of a heap in a corner.
        room = placement.box.inset(-LABEL_SIZE[0] / 4 if count else 0, 0)
        yield overlays.HeapCount(box.kept_inside(room), count)

    def over_stones(self, placement: Placement) -> Iterator[Overlay]:
        gesture, selection = self._hands.gesture, self._hands.selection
        if gesture and len(gesture.lasso) > 1:
            yield overlays.Loop(tuple(map(placement.to_screen, gesture.lasso)))
        if selection:
            yield overlays.Frame(placement.box_between(*selection.box))
            for handle, centre in selection.handles.items():
                radius = HANDLE_RADIUS * placement.zoom
                yield overlays.Knob(placement.to_screen(centre), radius, handle)
        if self._notice and self._notice_age < NOTICE_SECONDS:
            strip, _rest = placement.box.inset(theme.MARGIN, theme.GAP).cut_bottom(52)
            yield overlays.Message(strip, self._notice)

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
            yield overlays.CursorBadge(badge, icons.TOOLS[tool])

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
