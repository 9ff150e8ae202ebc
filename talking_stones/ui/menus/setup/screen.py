"""The setup screen: who plays, and for how many rounds. A game may add options of its own."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Generic, TypeVar

from talking_stones.look.layout import Box
from talking_stones.play.plan import Plan
from talking_stones.rules.refusal import Refusal
from talking_stones.rules.seating import MAX_ROUNDS
from talking_stones.text.i18n import _, explain
from talking_stones.ui.common.frames import Page
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import ENTER, GoldButton
from talking_stones.ui.kit.canvas import Align
from talking_stones.ui.kit.controls import stepper
from talking_stones.ui.kit.labels import Label, Panel
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.menus.cards.shelf import import_dropped
from talking_stones.ui.menus.setup.roster import Roster
from talking_stones.ui.shell.screen import Screen, Stage

P = TypeVar("P", bound=Plan)


class SetupScreen(Screen, Generic[P]):
    def __init__(self, stage: Stage, plan: P, title: str, begin: Callable[[], object]) -> None:
        super().__init__(stage)
        self.plan, self._title, self._begin = plan, title, begin
        self.roster = Roster(stage, plan, self._start)
        self._complaint: tuple[object, str] | None = None
        """Kept with the table that it was about, so that it goes when the table changes."""

    def shown(self) -> None:
        self.plan.refresh()

    def dropped(self, path: Path) -> None:
        import_dropped(self.stage, path)

    def close(self) -> None:
        """What was typed and chosen is there next time, even if no game was started."""
        self.plan.remember()
        self.roster.keep()

    @property
    def _table(self) -> object:
        return self.plan.players, self.plan.about(), self.plan.lineup.dealt

    def build(self, area: Box) -> Iterator[Widget]:
        page = Page(area)
        yield from page.heading(self._title, self.back)
        side, roster = page.body.cut_right(430, 24)
        yield from self.roster.build(roster)
        yield Panel(side)
        yield from self.options(side.inset(24, 14))
        start, note = page.foot.cut_right(430, 24)
        yield from self.footnote(note)
        yield GoldButton(start, _("Start"), self._start, icon=icons.PLAY, keys=ENTER, size=30)

    def options(self, box: Box) -> Iterator[Widget]:
        heading, rest = box.cut_top(50, 4)
        about, rest = rest.cut_top(190, 6)
        yield Label(heading, _("The game"), 28, theme.GOLD, Align.START)
        yield self.about(about)
        yield from self.rounds(rest.cut_top(84)[0])

    def about(self, box: Box) -> Label:
        return Label(box, self.plan.about(), theme.BODY - 1, theme.CREAM, Align.START, Align.START)

    def rounds(self, box: Box) -> Iterator[Widget]:
        plan, (row, length) = self.plan, box.cut_top(50, 0)
        if plan.players:
            choices, choose = range(1, MAX_ROUNDS + 1), plan.choose_rounds
            yield from stepper(
                row, _("Rounds"), choices, plan.rounds, choose, name="rounds", width=170
            )
            yield Label(length, plan.length(), theme.SMALL + 2, theme.MIST, Align.START)

    def warning(self) -> str | None:
        return self.plan.warning()

    def footnote(self, box: Box) -> Iterator[Widget]:
        complaint = self._complaint and self._complaint[0] == self._table and self._complaint[1]
        caution = complaint or self.warning()
        words, colour = (caution, theme.SALMON) if caution else (self.roster.remark, theme.CREAM)
        yield Label(box.inset(0, -8), words, theme.SMALL + 2, colour, Align.START)

    def _start(self) -> None:
        try:
            self._begin()
        except Refusal as refusal:
            self._complaint = (self._table, explain(refusal))
            seat = refusal.details.get("seat")
            self.roster.focus(seat - 1 if isinstance(seat, int) else len(self.plan.players))
