"""The table that the Stone Master plays on: pointer in, stones and their clicks out."""

import math
from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from talking_stones.look.layout import Box, Point
from talking_stones.physics.stones.colours import StoneColour
from talking_stones.physics.stones.hands import HAND_TOOLS, HOLD_SECONDS, Hands, Tool
from talking_stones.play.handling import Drag, Hand, Handling, Press, Resize
from talking_stones.storage.store import Store
from talking_stones.ui.kit.sound import Sound
from talking_stones.ui.tabletop.display import TableDisplay
from talking_stones.ui.tabletop.overlays import Overlay
from talking_stones.ui.tabletop.trimmings import Trimmings

SCROLL_GROWTH = 0.05  # The most that the hand grows in a frame, however hard the scrolling.
CLICK_SLIP = 24  # A click that travels further than this, in design units, was a drag.


class Drawer(Enum):
    COLOURS = auto()
    TOOLS = auto()


class Possible(NamedTuple):
    undo: bool
    redo: bool
    gather: bool


class TableView(TableDisplay):
    """It reads `hands`, and sends what the pointer does to `do`. Its screen keeps it."""

    takes_pointer = True
    hides_pointer = True

    def __init__(
        self, hands: Hands, do: Callable[[Handling], object], sound: Sound, store: Store
    ) -> None:
        super().__init__(Box(), hands.table, sound)
        self.hands, self.do, self._store = hands, do, store
        self.tools: tuple[Tool, ...] = ()
        """If there are any, the rail offers only these."""
        self.followed: set[Tool] = set()
        """The tools whose hint has been followed, and is shown no more."""
        self.drawer: Drawer | None = None
        """The one that is open beside the rail."""
        self._trimmings = Trimmings(hands)
        self._pressed_at: Point | None = None
        self._scrolled = 0.0
        self._possible = self.possible

    @property
    def click_to_draw(self) -> bool:
        """One click starts a gesture and the next ends it. Dragging still works."""
        return self._store.settings.click_to_draw

    def toggle_click_to_draw(self) -> None:
        self._store.change_settings(click_to_draw=not self.click_to_draw)
        self.followed.discard(self.hands.tool)
        self.drawer = None

    def choose(self, choice: Tool | StoneColour) -> None:
        self.drawer = None
        self.do(Hand.RELEASE)
        self.do(choice)
        self._trimmings.wake_cursor()

    def press(self, point: Point) -> None:
        self.acted, self.drawer = self.acted or self.drawer is not None, None
        self._trimmings.point_at(point)
        if self.hands.gesture:
            self.move(point)
            self.do(Hand.RELEASE)
        else:
            # Between a click and the first move there is more of a pause than in a drag.
            hold_seconds = HOLD_SECONDS * (2 if self.click_to_draw else 1)
            self.do(Press(self.placement.to_table(point), hold_seconds))
            self._pressed_at = point
            self._trimmings.begin_gesture()

    def move(self, point: Point) -> None:
        self._trimmings.point_at(point)
        if self.hands.gesture:
            self.do(Drag(self.placement.to_table(point)))
        if self._pressed_at and math.dist(point, self._pressed_at) > CLICK_SLIP:
            self._pressed_at = None

    def release(self, point: Point) -> None:
        self.move(point)
        if not (self.click_to_draw and self._pressed_at):
            self.do(Hand.RELEASE)

    def cancel(self) -> None:
        # Someone shouted the answer in mid-stroke: the picture keeps what it has.
        self.do(Hand.LET_GO)

    def scroll(self, amount: float) -> None:
        self._scrolled = min(max(self._scrolled + amount, -1), 1)

    def update(self, seconds: float) -> None:
        self.reduced_motion = self._store.settings.reduced_motion
        if self._scrolled and self.hands.tool in HAND_TOOLS:
            self.do(Resize(self.hands.hand_size * (1 + SCROLL_GROWTH * self._scrolled)))
            self._trimmings.wake_cursor()
            self.acted = True
        self._scrolled = 0.0
        self._trimmings.update(seconds, eased=not self.reduced_motion)
        # Rebuilding the screen takes a whole frame, so a stroke does it only if a button changes.
        before, self._possible = self._possible, self.possible
        self.acted |= before != self._possible
        if self.hands.last_deed:
            self.followed.add(self.hands.tool)
        super().update(seconds)

    def under_stones(self) -> Iterator[Overlay]:
        if message := self._trimmings.message(self.placement):
            yield message
        elif self.hands.tool not in self.followed:
            yield self._trimmings.hint(self.placement, clicking=self.click_to_draw)
        # How much is left of the heap is not settled until a sweep is.
        if not self.table.is_swept:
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
