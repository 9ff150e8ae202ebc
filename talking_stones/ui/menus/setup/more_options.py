"""The options of Talking Stones that most evenings leave alone."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.play.stones.plan import StonesPlan
from talking_stones.rules.stones import Choosing, Pace
from talking_stones.text.i18n import N_, _
from talking_stones.ui.common.frames import Page
from talking_stones.ui.common.options import family_switch, section, setting_switch, tv_switch
from talking_stones.ui.kit import icons
from talking_stones.ui.kit.buttons import Button, Style
from talking_stones.ui.kit.controls import stepper
from talking_stones.ui.kit.labels import Panel
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.menus.cards import CardsScreen
from talking_stones.ui.menus.cards.printing import PrintDialog
from talking_stones.ui.shell.displays import Displays
from talking_stones.ui.shell.screen import Screen, Stage

_SECONDS = (30, 45, 60, 90, 120, 150, 180, 240, 300)
_CHOOSING = {
    Choosing.DRAW: N_("From the pile"),
    Choosing.NAME_ANY: N_("Name any number"),
    Choosing.NAME_TO_65: N_("Name 1 to 65"),
}
_PACES = {Pace.SLOW: N_("Slow"), Pace.USUAL: N_("Usual"), Pace.FAST: N_("Fast")}


class MoreOptions(Screen):
    def __init__(self, stage: Stage, displays: Displays, plan: StonesPlan) -> None:
        super().__init__(stage)
        self._displays, self._plan, self._store = displays, plan, plan.world.store

    def build(self, area: Box) -> Iterator[Widget]:
        page = Page(area)
        yield from page.heading(_("More options"), self.back)
        left, right = page.body.columns(2, 24)
        rules, computer = right.rows(2, 12)
        yield from self._cards(left)
        yield from self._rules(rules)
        yield from self._computer(computer)
        decks, printing, done = page.foot.columns(3, 24)
        browse = partial(self.stage.push, CardsScreen(self.stage, self._plan.world))
        fixed = _("The command line has chosen the deck.") if self._plan.wishes.deck else None
        yield Button(decks, _("Choose decks"), browse, icon=icons.CARDS, why_not=fixed)
        yield Button(printing, _("Print the sheet"), self._print, icon=icons.PRINTER)
        yield Button(done, _("Done"), self.back, Style.PRIMARY, keys=("return",))

    def _cards(self, panel: Box) -> Iterator[Widget]:
        store, settings = self._store, self._store.settings
        heading, rows = section(panel, _("Cards and secrets"), 7)
        yield from (Panel(panel), heading)
        yield from stepper(
            rows[0],
            _("Taking a card"),
            list(Choosing),
            settings.choosing,
            lambda choosing: store.change_settings(choosing=choosing),
            lambda choosing: _(_CHOOSING[choosing]),
            name="choosing",
            width=320,
        )
        switch = partial(setting_switch, store)
        yield switch(rows[1], _("Only the rulebook's printed cards"), "printed_only")
        label = _("Family filter: no gallows, weapons or tobacco")
        yield family_switch(store, rows[2], label, on=self._plan.cards.family)
        yield switch(rows[3], _("Paper mode: read from a printed sheet, eyes open"), "on_paper")
        yield tv_switch(self._displays, rows[4])

    def _rules(self, panel: Box) -> Iterator[Widget]:
        store, settings = self._store, self._store.settings
        heading, rows = section(panel, _("Time and house rules"), 4)
        yield from (Panel(panel), heading)
        seconds = self._plan.seconds
        yield from _time(rows[0], _("Hourglass"), "seconds", seconds, 0, self._set_seconds)
        yield from _time(
            rows[1],
            _("Hourglass for children"),
            "child_seconds",
            max(seconds, settings.child_seconds),
            seconds,
            lambda chosen: store.change_settings(child_seconds=chosen),
        )
        switch = partial(setting_switch, store)
        yield switch(rows[2], _("The sand never stops between motifs"), "sand_keeps_running")
        yield switch(rows[3], _("Free pass for a player with no stones"), "free_pass_when_broke")

    def _computer(self, panel: Box) -> Iterator[Widget]:
        store, settings = self._store, self._store.settings
        heading, rows = section(panel, _("The computer"), 4)
        yield from (Panel(panel), heading)
        switch = partial(setting_switch, store)
        yield switch(rows[0], _("The computer takes a turn in each round"), "computer_plays")
        yield switch(rows[1], _("It gives hints when nobody knows"), "hints")
        yield switch(rows[2], _("It lays our own pictures from the Gallery"), "own_pictures")
        yield from stepper(
            rows[3],
            _("The computer's pace"),
            list(Pace),
            settings.pace,
            lambda pace: store.change_settings(pace=pace),
            lambda pace: _(_PACES[pace]),
            name="pace",
            width=260,
        )

    def _set_seconds(self, seconds: int) -> None:
        self._plan.wishes = replace(self._plan.wishes, seconds=None)
        self._store.change_settings(seconds=seconds)

    def _print(self) -> None:
        self._plan.refresh()
        self.stage.push(PrintDialog(self.stage, self._store, self._plan.cards.deck))


def _time(
    row: Box, label: str, name: str, seconds: int, least: int, on_change: Callable[[int], object]
) -> Iterator[Widget]:
    choices = sorted(choice for choice in {*_SECONDS, seconds} if choice >= least)
    return stepper(
        row,
        label,
        choices,
        seconds,
        on_change,
        lambda s: _("{seconds} s").format(seconds=s),
        name=name,
    )
