"""Making a motif's drawing on the table, to be kept with its deck."""

from collections.abc import Callable
from random import Random

from talking_stones.decks import DeckProblem
from talking_stones.decks.marks import MAX_MARKS, write_marks
from talking_stones.look.layout import Box, Point
from talking_stones.physics.stones.hands import Hands, Tool
from talking_stones.physics.stones.strokes import Stroke
from talking_stones.physics.stones.table import Table
from talking_stones.physics.stones.tools.gesture import Shortfall
from talking_stones.physics.stones.tools.line_or_mound import LineOrMound
from talking_stones.physics.stones.tools.pour import STONES_A_SECOND, Pour
from talking_stones.play.handling import Drag, Hand, Handling, Press, handle
from talking_stones.rules.stones.state import STONES
from talking_stones.text.i18n import _, ngettext
from talking_stones.ui.common.frames import TableFrame
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import RailButton, Style
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.dialogs import Confirmation
from talking_stones.ui.shell.screen import Screen
from talking_stones.ui.tabletop.placement import table_size_for
from talking_stones.ui.tabletop.rail import tool_rail
from talking_stones.ui.tabletop.view import TableView

_STRIDE = 14  # Table units.


class Studio(Screen):
    """It has only the tools that lay stones, since the computer will repeat each stroke."""

    word: str
    keep: Callable[[tuple[str, ...]], object]

    def __post_init__(self) -> None:
        size = table_size_for(TableFrame(self.stage.canvas.area).felt)
        self._hands = Hands(Table(STONES, Random(1), size))
        self._hands.tools = (Tool.STONES, Tool.FILL)
        self._hands.park_heap()
        self._gestures: list[list[Stroke]] = []
        self._path: list[Point] = []
        self._raised_before = 0
        self._too_detailed = False
        self.view = TableView(self._hands, self._do, self.stage.sound, self.store)

    @property
    def _strokes(self) -> list[Stroke]:
        """A gesture is two strokes if it pours a mound and then draws a line from it."""
        return [stroke for strokes in self._gestures for stroke in strokes]

    def build(self, area: Box) -> Widgets:
        frame = TableFrame(area)
        yield self.view.at(frame.felt)
        yield from frame.rails()
        yield from tool_rail(self.view, frame.tools)
        advice, colour = self._advice()
        yield Label(frame.seats.inset(theme.MARGIN, 5), advice, theme.BODY, colour)
        back, rest = frame.side.inset(10).cut_top(92, 10)
        yield RailButton(back, _("Back"), self.back, icon=icons.BACK)
        why_not = None if self._strokes else _("Lay some stones first.")
        done, rest = rest.cut_bottom(140, 10)
        left = MAX_MARKS - len(self._strokes)
        count = ngettext("{count} stroke left", "{count} strokes left", left).format(count=left)
        yield Label(rest.cut_bottom(80)[0], count, theme.SMALL, theme.MIST if left else theme.GOLD)
        yield RailButton(
            done, _("Done"), self._done, Style.PRIMARY, icon=icons.CHECK, why_not=why_not
        )

    def _advice(self) -> tuple[str, theme.Colour]:
        if self._too_detailed:
            return _("That stroke was too much for one drawing, and was taken back."), theme.GOLD
        if len(self._strokes) == MAX_MARKS:
            return _("That was the last stroke. Press Done, or undo one."), theme.GOLD
        if not self._hands.table.heap_count:
            return _("The heap is empty. Press Done, or undo a stroke."), theme.GOLD
        advice = _("Shape “{motif}”: the big shape first, the key detail last.")
        return advice.format(motif=self.word), theme.CREAM

    def update(self, seconds: float) -> None:
        self._hands.step(seconds)
        self._stop_if_empty()

    def _do(self, handling: Handling) -> None:
        if isinstance(handling, Press):
            self._press(handling)
        elif isinstance(handling, Drag):
            self._drag(handling.point)
        elif handling is not Hand.REDO:
            self._end_stroke()
            if handling is Hand.UNDO:
                del self._gestures[-1:]
                self._too_detailed = False
                self.stage.refresh()
            handle(self._hands, handling)

    def _press(self, press: Press) -> None:
        if len(self._strokes) < MAX_MARKS and self._hands.table.heap_count:
            self._path, self._raised_before = [press.point], self._hands.table.raised_count
            handle(self._hands, press)

    def _drag(self, to: Point) -> None:
        """Move in short steps, so that the stroke ends just where its last stone lies."""
        while self._hands.gesture and (ahead := complex(*to) - complex(*self._path[-1])):
            step = complex(*self._path[-1]) + ahead / abs(ahead) * _STRIDE
            self._path.append((step.real, step.imag) if abs(ahead) > _STRIDE else to)
            self._hands.move(self._path[-1])
            self._stop_if_empty()

    def _stop_if_empty(self) -> None:
        if not self._hands.table.heap_count:
            self._end_stroke()

    def _end_stroke(self) -> None:
        hands, table, gesture = self._hands, self._hands.table, self._hands.gesture
        if not gesture:
            return
        # With no stones left for its inside, a surface is only its outline.
        tool = Tool.FILL if hands.tool is Tool.FILL and table.heap_count else Tool.LINE
        hands.release()
        if hands.notice is Shortfall.HEAP_EMPTY:
            hands.notice = None  # The felt's advice names a tool that is not here.
        if hands.last_gesture_kind:
            width, height = table.size
            path = tuple((x - width / 2, y - height / 2) for x, y in self._path)
            poured = gesture.poured if isinstance(gesture, LineOrMound) else 0
            mound = Stroke(Tool.POUR, path[:1], (poured - 1) / STONES_A_SECOND, table.colour)
            on_top = table.raised_count > self._raised_before
            rest = Stroke(tool, path, colour=table.colour, on_top=on_top)
            self._add([mound] * bool(poured) + [rest] * (gesture.kind is not Pour))
        self.stage.refresh()

    def _add(self, strokes: list[Stroke]) -> None:
        try:
            write_marks([*self._strokes, *strokes])
        except DeckProblem:
            self._too_detailed = True
            self._hands.undo()
        else:
            self._too_detailed = False
            self._gestures.append(strokes)

    def _done(self) -> None:
        self._do(Hand.LET_GO)
        self.keep(write_marks(self._strokes))
        self.leave()

    def interrupt(self) -> None:
        self._do(Hand.LET_GO)

    def back(self) -> None:
        self._do(Hand.LET_GO)
        if self._strokes:
            title, text = _("Leave without saving?"), _("This picture will not be kept.")
            self.stage.push(Confirmation(self.stage, title, text, _("Leave"), self.leave))
        else:
            self.leave()
