"""The setup screen of both games."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from talking_stones.look.layout import Box
from talking_stones.play.plan import Plan
from talking_stones.rules.refusal import Refusal
from talking_stones.rules.seating import MAX_PLAYERS, MAX_ROUNDS
from talking_stones.rules.stones import Way
from talking_stones.storage.occasion import GameName
from talking_stones.text.i18n import N_, _, explain
from talking_stones.ui.common.frames import Page
from talking_stones.ui.common.options import setting_switch
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, Style
from talking_stones.ui.kit.canvas import Align
from talking_stones.ui.kit.controls import stepper
from talking_stones.ui.kit.labels import Label, Panel
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.menus.cards import import_dropped
from talking_stones.ui.menus.games import begin, title_of
from talking_stones.ui.menus.setup.more_options import MoreOptions
from talking_stones.ui.menus.setup.roster import Roster
from talking_stones.ui.shell.displays import Displays, how_to_extend
from talking_stones.ui.shell.screen import Screen, Stage

_WAYS = {
    Way.RULEBOOK: (
        N_("Take turns"),
        N_("One shapes a secret motif, and the others shout guesses."),
    ),
    Way.TOGETHER: (
        N_("Together"),
        N_("You shape for each other, for one score and a record to beat."),
    ),
    Way.COMPUTER: (N_("Guess the computer"), N_("The computer shapes the stones, and you guess.")),
    Way.TEAMS: (
        N_("Teams"),
        N_("You play in teams, and every team guesses. Click a colour to move someone."),
    ),
}


class SetupScreen(Screen):
    def __init__(self, stage: Stage, displays: Displays, plan: Plan) -> None:
        super().__init__(stage)
        self._displays, self._plan = displays, plan.as_last_time()
        self._roster = Roster(stage, plan, self._start)
        self._complaint: tuple[object, str] | None = None
        """With the table that it was about, so that it goes once that is changed."""

    def shown(self) -> None:
        self._deck_warning = self._plan.deck_warning()

    def dropped(self, path: Path) -> None:
        import_dropped(self.stage, self._plan.world, path)

    def close(self) -> None:
        """What was typed and chosen is there next time, even if no game was started."""
        self._plan.remember()

    @property
    def _table(self) -> object:
        return self._plan.players, self._plan.way, self._plan.dealt

    def build(self, area: Box) -> Iterator[Widget]:
        page, plan = Page(area), self._plan
        yield from page.heading(title_of(plan.game), self.back)
        side, roster = page.body.cut_right(430, 24)
        yield from self._roster.build(roster)
        yield Panel(side)
        yield from self._the_game(side.inset(24, 14))
        start, note = page.foot.cut_right(430, 24)
        if plan.game is GameName.STONES:
            more, note = note.cut_left(240)
            unfold = partial(self.stage.push, MoreOptions(self.stage, self._displays, plan))
            yield Button(more, _("More options"), unfold, Style.QUIET, icon=icons.SLIDERS, size=22)
        complaint = self._complaint and self._complaint[0] == self._table and self._complaint[1]
        caution = complaint or self._deck_warning or plan.length_warning() or self._tv_warning()
        words, colour = (caution, theme.SALMON) if caution else (self._roster.remark, theme.CREAM)
        yield Label(note.inset(0, -8), words, theme.SMALL + 2, colour, Align.START)
        keys = ("return",)
        yield Button(
            start, _("Start"), self._start, Style.PRIMARY, icon=icons.PLAY, keys=keys, size=30
        )

    def _tv_warning(self) -> str | None:
        mirrored = self._displays.tv and not self._displays.tv_is_apart
        return how_to_extend() if mirrored and self._plan.game is GameName.STONES else None

    def _the_game(self, box: Box) -> Iterator[Widget]:
        plan = self._plan
        way, rest = box.cut_top(50, 4)
        about, rest = rest.cut_top(100 if plan.game is GameName.STONES else 190, 6)
        yield from self._way(way)
        yield Label(about, self._about(), theme.BODY - 1, theme.CREAM, Align.START, Align.START)
        if not plan.players:
            return
        if plan.way is Way.TEAMS:
            row, rest = rest.cut_top(50, 4)
            counts = range(2, max(plan.number_of_teams, min(MAX_PLAYERS, len(plan.players))) + 1)
            deal = self._roster.deal_again
            yield from stepper(
                row, _("Teams"), counts, plan.number_of_teams, deal, name="teams", width=170
            )
        rounds, rest = rest.cut_top(50, 0)
        choices, chosen = range(1, MAX_ROUNDS + 1), plan.round_count
        yield from stepper(
            rounds, _("Rounds"), choices, chosen, plan.choose_rounds, name="rounds", width=170
        )
        yield Label(rest.cut_top(34)[0], plan.length(), theme.SMALL + 2, theme.MIST, Align.START)
        if plan.game is GameName.STONES and any(player.child for player in plan.players):
            head, easy, family = box.cut_bottom(150)[0].rows(3, 4)
            yield Label(head, _("For children"), 26, theme.GOLD, Align.START)
            label = _("Easy cards for both") if plan.easy_for_both else _("Easy cards")
            yield setting_switch(plan.world.store, easy, label, "easy_for_children")
            yield setting_switch(plan.world.store, family, _("Family filter"), "family_filter")

    def _way(self, row: Box) -> Iterator[Widget]:
        plan = self._plan
        if len(plan.ways) > 1:
            wish = partial(setattr, plan, "wished_way")
            yield from stepper(
                row, "", plan.ways, plan.way, wish, _name_of, name="way", width=row.width, size=28
            )
        else:
            named = plan.players and plan.game is GameName.STONES
            heading = _name_of(plan.way) if named else _("The game")
            yield Label(row, heading, 28, theme.GOLD, Align.START)

    def _about(self) -> str:
        if self._plan.game is GameName.CRYSTAL:
            return _(
                "You tell one story together. In a round, everyone builds one scene out of"
                " pyramids, and the next player tells what it shows."
            )
        if not self._plan.players:
            return _("Type everyone's name. There is a game for one, for two, and for up to 32.")
        return _(_WAYS[self._plan.way][1])

    def _start(self) -> None:
        try:
            begin(self.stage, self._displays, self._plan)
        except Refusal as refusal:
            self._complaint = (self._table, explain(refusal))
            seat = refusal.details.get("seat")
            self._roster.focus(seat - 1 if isinstance(seat, int) else len(self._plan.players))


def _name_of(way: Way) -> str:
    return _(_WAYS[way][0])
