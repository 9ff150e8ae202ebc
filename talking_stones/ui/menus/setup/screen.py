"""The setup screen: who plays, and for how many rounds. A game may add options of its own."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from talking_stones.look.layout import Box
from talking_stones.play.plan import Plan
from talking_stones.rules.refusal import Refusal
from talking_stones.rules.seating import MAX_ROUNDS
from talking_stones.text.i18n import _, explain
from talking_stones.ui.common.frames import Menu, Page
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import ENTER, GoldButton
from talking_stones.ui.kit.canvas import Align
from talking_stones.ui.kit.controls import stepper
from talking_stones.ui.kit.labels import Label, LeftLabel, Panel
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.menus.cards.shelf import import_dropped
from talking_stones.ui.menus.setup.roster import Roster

P = TypeVar("P", bound=Plan)


class SetupScreen(Menu, Generic[P]):
    plan: P
    title: str
    begin: Callable[[], object]

    def __post_init__(self) -> None:
        self.roster = Roster(self.stage, self.plan, self._start)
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

    def fill(self, page: Page) -> Widgets:
        yield page.title(self.title)
        side, roster = page.body.cut_right(430, 24)
        yield from self.roster.build(roster)
        yield Panel(side)
        yield from self.options(side.inset(24, 14))
        start, note = page.foot.cut_right(430, 24)
        yield from self.footnote(note)
        yield GoldButton(start, _("Start"), self._start, icon=icons.PLAY, keys=ENTER, size=30)

    def options(self, box: Box) -> Widgets:
        heading, rest = box.cut_top(50, 4)
        about, rest = rest.cut_top(190, 6)
        yield LeftLabel(heading, _("The game"), 28, theme.GOLD)
        yield self.about(about)
        yield from self.rounds(rest.cut_top(84)[0])

    def about(self, box: Box) -> Label:
        return Label(box, self.plan.about(), theme.BODY - 1, theme.CREAM, Align.START, Align.START)

    def rounds(self, box: Box) -> Widgets:
        plan, (row, length) = self.plan, box.cut_top(50, 0)
        if plan.players:
            choices, choose = range(1, MAX_ROUNDS + 1), plan.choose_rounds
            yield from stepper(
                row, _("Rounds"), choices, plan.rounds, choose, name="rounds", width=170
            )
            yield LeftLabel(length, plan.length(), theme.SMALL + 2, theme.MIST)

    def warning(self) -> str | None:
        return self.plan.warning()

    def footnote(self, box: Box) -> Widgets:
        complaint = self._complaint and self._complaint[0] == self._table and self._complaint[1]
        caution = complaint or self.warning()
        words, colour = (caution, theme.SALMON) if caution else (self.roster.remark, theme.CREAM)
        yield LeftLabel(box.inset(0, -8), words, theme.SMALL + 2, colour)

    def _start(self) -> None:
        try:
            self.begin()
        except Refusal as refusal:
            self._complaint = (self._table, explain(refusal))
            seat = refusal.details.get("seat")
            self.roster.focus(seat - 1 if isinstance(seat, int) else len(self.plan.players))
