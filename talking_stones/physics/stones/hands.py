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
from talking_stones.physics.stones.tools.group import Selection, group_gesture
from talking_stones.physics.stones.tools.line import Line
from talking_stones.physics.stones.tools.line_or_lift import LineOrLift
from talking_stones.physics.stones.tools.line_or_mound import LineOrMound
from talking_stones.physics.stones.tools.pour import Pour
from talking_stones.physics.stones.tools.put_back import PutBack
from talking_stones.physics.stones.tools.sweep import Sweep

Point = tuple[float, float]

HAND_SIZES = (30.0, 55.0, 100.0)  # A finger, a hand and both hands, as radii in table units.
HOLD_SECONDS = 0.3
GRIP = 0.8  # The part of its radius by which a laid stone is picked up.
EXTRA_REST = 0.5  # People press on a line and then aim, so lifting takes longer than pouring.
NEIGHBOURHOOD = 3.2  # A stone with no other within this many radii lies alone.
UNDO_DEPTH = 100


class Tool(Enum):
    STONES = auto()
    LINE = auto()
    FILL = auto()
    POUR = auto()
    SWEEP = auto()
    PUT_BACK = auto()
    GROUP = auto()


LAYING_TOOLS = (Tool.STONES, Tool.LINE, Tool.FILL, Tool.POUR)
HAND_TOOLS = (Tool.SWEEP, Tool.PUT_BACK)  # Those that the size of the hand matters to.


class Hands:
    """Points are in table units. Any call is safe at any time: one out of turn does nothing."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.gesture: Gesture | None = None
        self.selection: Selection | None = None
        self.notice: Shortfall | None = None
        # The kind of gesture just ended, if it moved or chose any stones.
        self.last_deed: type[Gesture] | None = None
        self.hand_size = HAND_SIZES[1]
        """The radius that sweeping and putting back reach."""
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
            self._tool, self.selection, self.notice, self.last_deed = tool, None, None, None

    def pick(self, colour: StoneColour) -> None:
        """Lay this colour from now on, and take up a tool that lays stones if need be."""
        self.release()
        self.table.colour, self.notice = colour, None
        if self._tool not in LAYING_TOOLS:
            self.tool = Tool.STONES

    def resize(self, radius: float) -> None:
        self.hand_size = min(max(radius, HAND_SIZES[0]), HAND_SIZES[-1])

    def press(self, point: Point, hold_seconds: float = HOLD_SECONDS) -> None:
        self._prepare()
        self._before = self.table.picture()
        self.gesture = self._begin(self._on_table(point), hold_seconds)
        self.selection = None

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
        self.notice = gesture.notice
        self.selection = (
            Selection(self.table.stones, gesture.chosen) if len(gesture.chosen) else None
        )
        changed = gesture.has_effect(self._before)
        if changed:
            self.history.remember(self._before)
        self._may_yet_change = not changed and self.table.physics is not None
        self.last_deed = gesture.kind if changed or self.selection else None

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
        self.selection = None
        self.table.stones.in_heap[:] = True
        self.park_heap()
        if self.table.picture() != before:
            self.history.remember(before)

    def shake(self) -> None:
        """Jolt the whole table, ending any gesture. There is no undoing it, or what came before."""
        self._prepare()
        self.selection = None
        self.table.astir().shake(self.table.rng)
        self.history = History(self.table.picture(), UNDO_DEPTH)

    def _begin(self, point: complex, hold_seconds: float) -> Gesture:
        table = self.table
        match self._tool:
            case Tool.STONES:
                row = self.stone_at(point)
                if row is None:
                    return LineOrMound(table, point, hold_seconds)
                if self.is_loose(row):
                    return Carry(table, point, row)
                return LineOrLift(table, point, row, hold_seconds + EXTRA_REST)
            case Tool.LINE:
                return Line(table, point)
            case Tool.FILL:
                return Fill(table, point)
            case Tool.POUR:
                return Pour(table, point)
            case Tool.SWEEP:
                return Sweep(table, point, self.hand_size)
            case Tool.PUT_BACK:
                return PutBack(table, point, self.hand_size)
            case Tool.GROUP:
                return group_gesture(table, point, self.selection)

    def stone_at(self, point: complex) -> int | None:
        """On the very edge of a laid stone there is none: people mean to draw on from there."""
        stones = self.table.stones
        row = stones.top_at(point)
        if row is None or stones.in_heap[row]:
            return row
        return row if abs(stones.at[row] - point) <= GRIP * stones.radii[row] else None

    def is_loose(self, row: int) -> bool:
        """Whether a stone is in the heap or lies alone, so that a drag carries it off."""
        stones = self.table.stones
        gaps = abs(stones.at[stones.placed] - stones.at[row]) / stones.radius
        return bool(stones.in_heap[row] or (gaps < NEIGHBOURHOOD).sum() == 1)

    def park_heap(self) -> None:
        """With nothing laid yet, leave the middle bare, unless the heap itself is to be swept."""
        table = self.table
        if table.count and table.heap_count == table.count:
            table.calm()
            self._note_late_change()
            middle = complex(*table.size) / 2
            table.heap.stack(middle if self._tool is Tool.SWEEP else table.heap.corner)

    def _prepare(self) -> None:
        self.release()
        self.table.calm()
        self._note_late_change()
        self.notice = self.last_deed = None

    def _note_late_change(self) -> None:
        """A gesture that had moved nothing when it ended may have set stones sliding."""
        if self._may_yet_change and not self.table.physics:
            self._may_yet_change = False
            if self.table.picture() != self._before:
                self.history.remember(self._before)

    def _forget_stale(self) -> None:
        """Forget a gesture or a selection whose stones the table has since replaced."""
        if self.selection and self.selection.stones is not self.table.stones:
            self.selection = None
        if self.gesture and self.gesture.stones is not self.table.stones:
            self.gesture = None
            self.history.remember(self._before)

    def _return_to(self, picture: Picture) -> None:
        shown, count = self.table.scene(), self.table.count
        self.table.restore(picture)
        # Stones won or paid since then stay won or paid.
        self.table.set_count(count)
        self.table.stones.arrive_from(shown)
        self.selection = None

    def _on_table(self, point: Point) -> complex:
        return self.table.stones.keep_on_table(complex(*point))
