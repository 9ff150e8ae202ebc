"""The Stone Master's hands: pointer input in, gestures on the table out, and their undo."""

from collections.abc import Callable
from enum import Enum, auto

from talking_stones.physics.history import History
from talking_stones.physics.stones.colours import StoneColour
from talking_stones.physics.stones.picture import Picture
from talking_stones.physics.stones.piling import settle
from talking_stones.physics.stones.table import Table
from talking_stones.physics.stones.tools.carry import Carry
from talking_stones.physics.stones.tools.fill import Fill
from talking_stones.physics.stones.tools.gesture import Gesture, Shortfall
from talking_stones.physics.stones.tools.line import Line
from talking_stones.physics.stones.tools.line_or_mound import LineOrMound
from talking_stones.physics.stones.tools.pour import Pour
from talking_stones.physics.stones.tools.put_back import PutBack

Point = tuple[float, float]

HOLD_SECONDS = 0.3
AIMING_SECONDS = 0.2  # People press on a stone and then aim, so there a hold takes longer.
# As shares of a stone's radius.
STONES_GRIP = 0.8  # From nearer its edge, people mean to draw on.
HAND_GRIP = 1.45
NEIGHBOURHOOD = 3.2  # A stone with no other within this many radii lies alone.
UNDO_DEPTH = 100


class Tool(Enum):
    STONES = auto()
    HAND = auto()
    FILL = auto()
    PUT_BACK = auto()
    # What Stones does, one thing at a time. Drawings are laid with these.
    LINE = auto()
    POUR = auto()


USUAL_TOOLS = (Tool.STONES, Tool.HAND, Tool.FILL, Tool.PUT_BACK)
LAYING_TOOLS = (Tool.STONES, Tool.LINE, Tool.FILL, Tool.POUR)


class Hands:
    """Points are in table units. Any call is safe at any time: one out of turn does nothing."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.tools: tuple[Tool, ...] = USUAL_TOOLS
        """Those that the player is offered. Without the Hand, nothing picks stones up."""
        self.gesture: Gesture | None = None
        self.notice: Shortfall | None = None
        self.last_gesture_kind: type[Gesture] | None = None
        """Of the gesture just ended, if it moved any stones."""
        self._tool = Tool.STONES
        self._before = table.picture()
        self._may_yet_change = False
        self.history = History(self._before, UNDO_DEPTH)

    @property
    def tool(self) -> Tool:
        return self._tool

    @tool.setter
    def tool(self, tool: Tool) -> None:
        if tool is not self._tool:
            self.release()
            self._tool, self.notice, self.last_gesture_kind = tool, None, None

    def pick(self, colour: StoneColour) -> None:
        """Lay this colour from now on, and take up a tool that lays stones if need be."""
        self.release()
        self.table.colour, self.notice = colour, None
        if self._tool not in LAYING_TOOLS:
            self.tool = self.tools[0]

    def press(
        self,
        point: Point,
        hold: float = HOLD_SECONDS,
        *,
        by_hand: bool = False,
        on_top: bool = True,
    ) -> None:
        """`by_hand` uses the Hand, whichever tool is chosen.

        Without `on_top`, a line or a fill goes around whatever is there.
        """
        self._prepare()
        if by_hand and Tool.HAND not in self.tools:
            self.notice = Shortfall.NO_HAND
        else:
            self._before = self.table.picture()
            tool = Tool.HAND if by_hand else self._tool
            self.gesture = self._begin(tool, self._on_table(point), hold, on_top=on_top)

    def move(self, point: Point) -> None:
        self._forget_stale()
        if self.gesture:
            self.gesture.move(self._on_table(point))

    def release(self) -> None:
        self._forget_stale()
        if not self.gesture:
            return
        gesture, self.gesture = self.gesture, None
        gesture.release()
        if not self.table.physics:
            settle(self.table.stones)
        changed = gesture.has_effect(self._before)
        if changed:
            self.history.remember(self._before)
        self._may_yet_change = not changed and self.table.physics is not None
        self.notice = gesture.notice or (None if changed else Shortfall.NO_EFFECT)
        self.last_gesture_kind = gesture.kind if changed else None

    def snapshot(self) -> tuple[Picture, list[Picture], list[Picture]]:
        """The table, and the steps of undo and of redo with the nearest first, fit to be saved.

        A gesture under way counts as ended, except that stones in the hand are where they were.
        """
        now, past = self.table.picture(), [*reversed(self.history.past)]
        if self.gesture and self.table.stones.held.any():
            now = self._before
        elif (self.gesture or self._may_yet_change) and now != self._before:
            return now, [self._before, *past], []
        return now, past, self.history.future[::-1]

    def step(self, seconds: float) -> None:
        """Let time pass for the gesture and for the table."""
        self._forget_stale()
        if self.gesture:
            self.gesture.step(seconds)
        self.table.step(seconds)
        self._note_late_change()

    def undo(self) -> None:
        self._travel(self.history.undo)

    def redo(self) -> None:
        self._travel(self.history.redo)

    def _travel(self, step: Callable[[], None]) -> None:
        self._prepare()
        self.history.now = now = self.table.picture()
        step()
        if self.history.now is not now:
            self._return_to(self.history.now)

    def gather(self) -> None:
        """Bring every stone back to the heap."""
        self._prepare()
        before = self.table.picture()
        self.table.stones.in_heap[:] = True
        self.park_heap()
        if self.table.picture() != before:
            self.history.remember(before)

    def shake(self) -> None:
        """Jolt the whole table, ending any gesture. There is no undoing it, or what came before."""
        self._prepare()
        self.table.start_physics().shake(self.table.rng)
        self.history = History(self.table.picture(), UNDO_DEPTH)

    def _begin(self, tool: Tool, point: complex, hold: float, *, on_top: bool) -> Gesture:
        table, row = self.table, self.stone_to_carry(point, tool)
        on_stones = table.stones.top_at(point) is not None or table.surfaces().covers(point)
        hold += AIMING_SECONDS * on_stones
        match tool:
            case Tool.STONES if row is None or not table.stones.in_heap[row]:
                return LineOrMound(table, point, hold, row, on_top=on_top)
            case Tool.STONES | Tool.HAND if row is not None:
                return Carry(table, point, row, hold)
            case Tool.LINE:
                return Line(table, point, on_top=on_top)
            case Tool.FILL:
                return Fill(table, point, on_top=on_top)
            case Tool.POUR:
                return Pour(table, point)
            case Tool.PUT_BACK:
                return PutBack(table, point)
            case _:
                from talking_stones.physics.stones.tools.push import Push  # It needs pymunk.

                return Push(table, point)

    def stone_to_carry(self, point: complex, tool: Tool) -> int | None:
        """The Hand takes any stone. Stones takes one only from the heap, or if it lies alone."""
        table, stones = self.table, self.table.stones
        if Tool.HAND not in self.tools or tool not in (Tool.STONES, Tool.HAND):
            return None
        row = stones.top_at(point)
        if tool is Tool.HAND:
            row = stones.top_at(point, HAND_GRIP) if row is None else row
            in_a_gap = row is None and table.surfaces().covers(point)
            return int(abs(stones.at - point).argmin()) if in_a_gap else row
        if row is None or stones.in_heap[row]:
            return row
        gripped = abs(stones.at[row] - point) <= STONES_GRIP * stones.radii[row]
        near = abs(stones.at[stones.placed] - stones.at[row]) < NEIGHBOURHOOD * stones.radius
        return row if gripped and near.sum() == 1 and not table.surfaces().covers(point) else None

    def park_heap(self) -> None:
        """With nothing laid yet, leave the middle bare, unless the heap itself is to be shaped."""
        table = self.table
        if table.count and table.heap_count == table.count:
            table.calm()
            self._note_late_change()
            middle = complex(*table.size) / 2
            table.heap.stack(middle if self._tool is Tool.HAND else table.heap.corner)

    def _prepare(self) -> None:
        self.release()
        self.table.calm()
        self._note_late_change()
        self.notice = self.last_gesture_kind = None

    def _note_late_change(self) -> None:
        """A gesture that had moved nothing when it ended may have set stones sliding."""
        if self._may_yet_change and not self.table.physics:
            self._may_yet_change = False
            if self.table.picture() != self._before:
                self.history.remember(self._before)

    def _forget_stale(self) -> None:
        """Forget a gesture whose stones the table has since replaced."""
        if self.gesture and self.gesture.stones is not self.table.stones:
            self.gesture = None
            self.history.remember(self._before)

    def _return_to(self, picture: Picture) -> None:
        shown, count = self.table.scene(), self.table.count
        self.table.restore(picture)
        # Stones won or paid since then stay won or paid.
        self.table.set_count(count)
        self.table.stones.arrive_from(shown)

    def _on_table(self, point: Point) -> complex:
        return self.table.stones.keep_on_table(complex(*point))
