"""The table that the Stone Master plays on: pointer in, stones and their clicks out."""

import math
from collections.abc import Callable, Iterator

from talking_stones.look.layout import Box, Point
from talking_stones.physics.stones.colours import StoneColour
from talking_stones.physics.stones.hands import HOLD_SECONDS, Hands, Tool
from talking_stones.play.handling import Drag, Hand, Handling, Press
from talking_stones.storage.store import Store
from talking_stones.ui.kit.sound import Sound
from talking_stones.ui.tabletop.display import TableDisplay
from talking_stones.ui.tabletop.overlays import Overlay
from talking_stones.ui.tabletop.trimmings import Trimmings

CLICK_SLIP = 24  # A click that travels further than this, in design units, was a drag.


class TableView(TableDisplay):
    """It reads `hands`, and sends what the pointer does to `do`. Its screen keeps it."""

    takes_pointer = True
    takes_grab = True
    hides_pointer = True

    def __init__(
        self, hands: Hands, do: Callable[[Handling], object], sound: Sound, store: Store
    ) -> None:
        super().__init__(Box(), hands.table, sound)
        self.hands, self.do, self._store = hands, do, store
        self.followed: set[Tool] = set()
        """The tools whose hint has been followed, and is shown no more."""
        self.tray_is_open = False
        self._trimmings = Trimmings(hands)
        self._pressed_at: Point | None = None
        self._by_hand = False
        self._rail_state = self._for_the_rail()

    @property
    def click_to_draw(self) -> bool:
        """One click starts a gesture and the next ends it. Dragging still works."""
        return self._store.settings.click_to_draw

    @property
    def can_undo(self) -> bool:
        return self.hands.gesture is not None or self.hands.history.can_undo

    def toggle_tray(self) -> None:
        self.tray_is_open = not self.tray_is_open

    def dismiss(self) -> bool:
        was_open, self.tray_is_open = self.tray_is_open, False
        return was_open

    def choose(self, choice: Tool | StoneColour) -> None:
        self.dismiss()
        self.do(Hand.RELEASE)
        self.do(choice)
        self._trimmings.wake_cursor()

    def press(self, point: Point) -> None:
        self._press(point, by_hand=False)

    def grab(self, point: Point) -> None:
        self._press(point, by_hand=True)

    def _press(self, point: Point, *, by_hand: bool) -> None:
        self.acted |= self.dismiss()
        self._trimmings.point_at(point)
        if self.hands.gesture:
            self.move(point)
            self.do(Hand.RELEASE)
        else:
            # Between a click and the first move there is more of a pause than in a drag.
            hold_seconds = HOLD_SECONDS * (2 if self.click_to_draw else 1)
            self.do(Press(self.placement.to_table(point), hold_seconds, by_hand))
            self._pressed_at, self._by_hand = point, by_hand
            self._trimmings.begin_gesture(Tool.HAND if by_hand else self.hands.tool)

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

    def update(self, seconds: float) -> None:
        self.reduced_motion = self._store.settings.reduced_motion
        self._trimmings.update(seconds)
        # Rebuilding the screen takes a whole frame, so a stroke does it only if a button changes.
        before, self._rail_state = self._rail_state, self._for_the_rail()
        self.acted |= before != self._rail_state
        if self.hands.last_gesture_kind and not self._by_hand:
            self.followed.add(self.hands.tool)
        super().update(seconds)

    def _for_the_rail(self) -> tuple[bool, bool]:
        """What a screen's buttons depend on: whether there is anything to undo, and a picture."""
        return self.can_undo, self.table.heap_count < self.table.count

    def under_stones(self) -> Iterator[Overlay]:
        if message := self._trimmings.message(self.placement):
            yield message
        elif self.hands.tool not in self.followed:
            yield self._trimmings.hint(self.placement, clicking=self.click_to_draw)

    def over_stones(self) -> Iterator[Overlay]:
        if self.hovered or self.pressed:
            yield from self._trimmings.cursor(self.placement)
