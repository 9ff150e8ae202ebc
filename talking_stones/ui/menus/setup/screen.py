"""The setup screen of both games."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from talking_stones.look.layout import Box
from talking_stones.play.plan import Plan
from talking_stones.rules.refusal import Refusal
from talking_stones.rules.seating import MAX_ROUNDS
from talking_stones.storage.occasion import GameName
from talking_stones.text.i18n import _, explain
from talking_stones.ui.common.frames import Page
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
from talking_stones.ui.shell.displays import Displays
from talking_stones.ui.shell.screen import Screen, Stage


class SetupScreen(Screen):
    def __init__(self, stage: Stage, displays: Displays, plan: Plan) -> None:
        super().__init__(stage)
        self._displays, self._plan = displays, plan
        self._roster = Roster(stage, plan.settings, plan.game, self._start)
        self._complaint: tuple[object, str] | None = None
        """With the players that it was about, so that it goes once they are changed."""

    def shown(self) -> None:
        self._deck_warning = self._plan.deck_warning()

    def dropped(self, path: Path) -> None:
        import_dropped(self.stage, self._plan.world, path)

    def close(self) -> None:
        """Names that were typed are there next time, even if no game was started."""
        roster = self._roster
        self._plan.world.store.change_settings(players=tuple(roster.players), youngest=roster.first)

    def build(self, area: Box) -> Iterator[Widget]:
        page = Page(area)
        yield from page.heading(title_of(self._plan.game), self.back)
        side, roster = page.body.cut_right(430, 24)
        yield from self._roster.build(roster)
        yield from self._the_game(side)
        start, note = page.foot.cut_right(430, 24)
        if self._complaint and self._complaint[0] == self._roster.players:
            yield Label(note, self._complaint[1], theme.BODY, theme.SALMON)
        keys = ("return",)
        yield Button(
            start, _("Start"), self._start, Style.PRIMARY, icon=icons.PLAY, keys=keys, size=30
        )

    def _the_game(self, panel: Box) -> Iterator[Widget]:
        plan, players = self._plan, self._roster.players
        yield Panel(panel)
        head, rest = panel.inset(26, 14).cut_top(40)
        rounds, rest = rest.cut_top(52, 4)
        length, rest = rest.cut_top(40)
        more, rest = rest.cut_bottom(theme.BUTTON_HEIGHT + 10, 6)
        warning, about = rest.cut_bottom(84, 6)
        yield Label(head, _("The game"), 28, theme.GOLD, Align.START)
        choose = partial(plan.choose_rounds, len(players))
        choices, chosen = range(1, MAX_ROUNDS + 1), plan.rounds_for(len(players))
        yield from stepper(
            rounds, _("Rounds"), choices, chosen, choose, name="rounds", width=170, size=28
        )
        yield Label(length, plan.length(players), theme.BODY, theme.CREAM, Align.START)
        yield Label(about, self._about(), theme.SMALL + 2, theme.MIST, Align.START, Align.START)
        if caution := self._deck_warning or plan.length_warning(len(players)):
            yield Label(warning, caution, theme.SMALL + 1, theme.SALMON, Align.START)
        if plan.game is GameName.STONES:
            unfold = partial(self.stage.push, MoreOptions(self.stage, self._displays, plan))
            box = more.cut_top(theme.BUTTON_HEIGHT)[0]
            yield Button(box, _("More options"), unfold, Style.QUIET, icon=icons.SLIDERS)

    def _about(self) -> str:
        if self._plan.game is GameName.STONES:
            return _(
                "In a round, everyone is Stone Master once, starting with the youngest. The Master"
                " shapes a secret motif out of stones, and the others shout their guesses."
            )
        return _(
            "You tell one story together. In a round, everyone builds one scene out of pyramids,"
            " and the next player tells what it shows. The screen explains each step."
        )

    def _start(self) -> None:
        players = self._roster.players
        try:
            begin(self.stage, self._displays, self._plan, players, self._roster.first)
        except Refusal as refusal:
            self._complaint = (players, explain(refusal))
            if isinstance(seat := refusal.details.get("seat"), int):
                self._roster.focus(seat - 1)
