"""Making a motif's drawing on the table, to be kept with its deck."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from talking_stones.decks.drawings import write_marks
from talking_stones.look.layout import Box, Point
from talking_stones.physics.stones.hands import Hands, Tool
from talking_stones.physics.stones.strokes import Stroke
from talking_stones.physics.stones.table import Table
from talking_stones.play.stones.handling import Drag, Hand, Handling, Press, handle
from talking_stones.rules.stones.state import STONES
from talking_stones.storage.store import Store
from talking_stones.text.i18n import _
from talking_stones.ui.common.frames import TableFrame
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, Style
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.dialogs import Confirmation
from talking_stones.ui.shell.screen import Screen, Stage
from talking_stones.ui.tabletop.placement import table_size_for
from talking_stones.ui.tabletop.rail import laying_rail
from talking_stones.ui.tabletop.view import TableView


class Studio(Screen):
    """It has only the tools that lay stones, since the computer will repeat each stroke."""

    def __init__(
        self, stage: Stage, store: Store, word: str, keep: Callable[[tuple[str, ...]], object]
    ) -> None:
        super().__init__(stage)
        self._word, self._keep = word, keep
        size = table_size_for(TableFrame.of(stage.canvas.area).felt)
        self._hands = Hands(Table(STONES, Random(1), size))
        self._strokes: list[Stroke] = []
        self._path: list[Point] = []
        self._held = 0.0
        self.view = TableView(self._hands, self._do, stage.sound, store)
        self._do(Tool.LINE)

    def build(self, area: Box) -> Iterator[Widget]:
        frame = TableFrame.of(area)
        yield self.view.at(frame.felt)
        yield from frame.rails()
        yield from laying_rail(self.view, frame.tools)
        advice = _("Shape “{motif}”: the big shape first, the telling detail last.")
        yield Label(frame.seats.inset(theme.MARGIN, 5), advice.format(motif=self._word))
        back, rest = frame.side.inset(10).cut_top(92, 10)
        small = partial(Button, size=theme.SMALL, stacked=True)
        yield small(back, _("Back"), self.back, Style.QUIET, icon=icons.BACK)
        why_not = None if self._strokes else _("Lay some stones first.")
        done = rest.cut_bottom(140)[0]
        yield small(done, _("Done"), self._done, Style.PRIMARY, icon=icons.CHECK, why_not=why_not)

    def update(self, seconds: float) -> None:
        self._held += seconds
        self._hands.step(seconds)

    def _do(self, handling: Handling) -> None:
        hands, tool = self._hands, self._hands.tool
        if isinstance(handling, Press):
            self._path, self._held = [], 0.0
        if isinstance(handling, Press | Drag):
            (x, y), (width, height) = handling.point, hands.table.size
            self._path.append((x - width / 2, y - height / 2))
        elif hands.gesture:
            hands.release()
            if hands.last_deed:
                self._strokes.append(Stroke(tool, tuple(self._path), self._held))
            self.stage.refresh()
        if handling is Hand.UNDO:
            del self._strokes[-1:]
        handle(hands, handling)

    def _done(self) -> None:
        """Raises `Problem` if there are too many strokes, and the picture stays."""
        self._do(Hand.LET_GO)
        self._keep(write_marks(self._strokes))
        self.stage.pop()

    def interrupt(self) -> None:
        self._do(Hand.LET_GO)

    def back(self) -> None:
        self._do(Hand.LET_GO)
        if self._strokes:
            title, text = _("Leave without saving?"), _("This picture will not be kept.")
            self.stage.push(Confirmation(self.stage, title, text, _("Leave"), self.stage.pop))
        else:
            self.stage.pop()
