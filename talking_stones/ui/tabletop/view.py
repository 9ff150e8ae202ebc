"""The table that the Stone Master plays on: pointer in, stones and their clicks out."""

import math
from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from talking_stones.look.layout import Point
from talking_stones.physics.stones.hands import HAND_TOOLS, HOLD_SECONDS, Hands, Tool
from talking_stones.physics.stones.table import Table
from talking_stones.ui.kit.sound import Sound
from talking_stones.ui.tabletop.display import TableDisplay
from talking_stones.ui.tabletop.overlays import Overlay
from talking_stones.ui.tabletop.trimmings import Trimmings

SECONDS_BETWEEN_CLICKS = 0.03
SCROLL_GROWTH = 0.05  # The most that the hand grows in a frame, however hard the scrolling.
CLICK_SLIP = 24  # A click that travels further than this, in design units, was a drag.


class Possible(NamedTuple):
    undo: bool
    redo: bool
    gather: bool


def _nothing() -> None:
    pass


@dataclass(eq=False)
class TableView(TableDisplay):
    """Keep one for the life of its screen, and put it in its place with `at`."""

    sound: Sound
    _: KW_ONLY
    click_to_draw: bool = False
    """One click starts a gesture and the next ends it. Dragging still works."""
    reduced_motion: bool = False
    on_touch: Callable[[], object] = _nothing
    """Called before anything is done to the stones."""
    on_gesture: Callable[[], object] = _nothing
    """Called after a gesture, an undo, a redo or a gathering."""

    takes_pointer = True
    hides_pointer = True

    def __post_init__(self) -> None:
        super().__post_init__()
        self.hands = Hands(self.table)
        self._trimmings = Trimmings(self.hands)
        self._pressed_at: Point | None = None
        self._scrolled = 0.0
        self._possible = self.possible
        self._since_click = math.inf

    def show(self, table: Table) -> None:
        """Go on with another table. The tool and the size of the hand stay; undo starts afresh."""
        earlier, self.table, self.hands = self.hands, table, Hands(table)
        self.hands.tool, self.hands.hand_size = earlier.tool, earlier.hand_size
        self._trimmings = Trimmings(self.hands)
        self.acted = True

    def let_go(self) -> None:
        """End any gesture, keeping what it did, and bring every stone to rest at once."""
        self._end_gesture()
        self.table.calm()
        self.table.stones.land()

    def choose(self, tool: Tool) -> None:
        self._end_gesture()
        self.hands.tool = tool
        self._trimmings.wake_cursor()

    def perform(self, deed: Callable[[], object]) -> None:
        """Undo, redo or gather. Each counts as touching the stones."""
        self._end_gesture()
        self.on_touch()
        deed()
        self.on_gesture()

    def press(self, point: Point) -> None:
        self._trimmings.point_at(point)
        if self.hands.gesture:
            self.move(point)
            self._end_gesture()
        else:
            self.on_touch()
            # Between a click and the first move there is more of a pause than in a drag.
            self.hands.hold_seconds = HOLD_SECONDS * (2 if self.click_to_draw else 1)
            self.hands.press(self.placement.to_table(point))
            self._pressed_at = point
            self._trimmings.begin_gesture()

    def move(self, point: Point) -> None:
        self._trimmings.point_at(point)
        self.hands.move(self.placement.to_table(point))
        if self._pressed_at and math.dist(point, self._pressed_at) > CLICK_SLIP:
            self._pressed_at = None

    def release(self, point: Point) -> None:
        self.move(point)
        if not (self.click_to_draw and self._pressed_at):
            self._end_gesture()

    def cancel(self) -> None:
        # Someone shouted the answer in mid-stroke: the picture keeps what it has.
        self.let_go()

    def scroll(self, amount: float) -> None:
        self._scrolled = min(max(self._scrolled + amount, -1), 1)

    def update(self, seconds: float) -> None:
        if self._scrolled and self.hands.tool in HAND_TOOLS:
            self.hands.hand_size *= 1 + SCROLL_GROWTH * self._scrolled
            self._trimmings.wake_cursor()
            self.acted = True
        self._scrolled = 0.0
        self.hands.step(seconds)
        if self.reduced_motion and self.table.stones.flying:
            self.table.stones.fly(math.inf)
        self._trimmings.update(seconds, eased=not self.reduced_motion)
        # Rebuilding the screen takes a whole frame, so a stroke does it only if a button changes.
        before, self._possible = self._possible, self.possible
        self.acted |= before != self._possible
        self._since_click += seconds
        impacts = self.table.take_impacts()
        if impacts and self._since_click >= SECONDS_BETWEEN_CLICKS:
            self._since_click = 0.0
            loudest = max(impacts, key=lambda impact: impact.strength)
            self.sound.click(loudest.strength, loudest.across)

    def under_stones(self) -> Iterator[Overlay]:
        # How much is left of the heap is not settled until a sweep is.
        if not self.table.physics:
            yield from self._trimmings.under_stones(self.placement)

    def over_stones(self) -> Iterator[Overlay]:
        yield from self._trimmings.over_stones(self.placement)
        if self.hovered or self.pressed:
            yield from self._trimmings.cursor(self.placement)

    @property
    def possible(self) -> Possible:
        hands, busy = self.hands, self.hands.gesture is not None
        scattered = self.table.heap_count < self.table.count
        return Possible(busy or hands.history.can_undo, hands.history.can_redo, busy or scattered)

    def _end_gesture(self) -> None:
        if self.hands.gesture:
            self.hands.release()
            self.on_gesture()
