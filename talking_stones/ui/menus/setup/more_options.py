"""The options of Talking Stones that most evenings leave alone."""

from dataclasses import replace
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.play.stones.plan import StonesPlan
from talking_stones.rules.stones import Choosing, Pace
from talking_stones.text.i18n import _
from talking_stones.ui.common.frames import Menu, Page
from talking_stones.ui.common.options import section, setting_stepper, setting_switch, tv_switch
from talking_stones.ui.kit import icons
from talking_stones.ui.kit.buttons import ENTER, Button, GoldButton
from talking_stones.ui.kit.controls import stepper
from talking_stones.ui.kit.labels import Panel
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.menus.cards.printing import PrintDialog
from talking_stones.ui.menus.cards.shelf import CardsScreen

_SECONDS = (30, 45, 60, 90, 120, 150, 180, 240, 300)


class MoreOptions(Menu):
    plan: StonesPlan

    def __post_init__(self) -> None:
        self._has_cards = self.plan.way.rules.uses_cards  # If not, half of the options do nothing.

    def fill(self, page: Page) -> Widgets:
        yield page.title(_("More options"))
        left, right = page.body.columns(2, 24)
        rules, computer = right.cut_top(right.height * 0.45, 12)
        if self._has_cards:
            yield from (*self._cards(left), *self._rules(rules), *self._computer(computer))
        elif self.plan.computer_lays:
            yield from self._cards(left.centred(height=290))
            yield from self._computer(right.centred(height=290))
        else:
            yield from self._cards(page.body.centred(left.width, 290))
        decks, printing, done = page.foot.columns(3, 24)
        browse = self.opens(CardsScreen)
        fixed = _("The command line has chosen the deck.") if self.plan.wishes.deck else None
        yield Button(decks, _("Choose decks"), browse, icon=icons.CARDS, why_not=fixed)
        if self._has_cards:
            yield Button(printing, _("Print the sheet"), self._print, icon=icons.PRINTER)
        yield GoldButton(done, _("Done"), self.back, keys=ENTER)

    def _cards(self, panel: Box) -> Widgets:
        store, switch = self.store, partial(setting_switch, self.store)
        heading, rows = section(panel, _("Cards and secrets"), 7 if self._has_cards else 3)
        yield from (Panel(panel), heading)
        yield switch(rows[0], _("Only the rulebook's printed cards"), "printed_only")
        label = _("Family filter: no gallows, weapons or tobacco")
        yield switch(rows[1], label, "family_filter", self.plan.cards.family)
        yield tv_switch(self.stage.displays, rows[2])
        if self._has_cards:
            yield switch(rows[3], _("Paper mode: read from a printed sheet, eyes open"), "on_paper")
            ways = (_("From the pile"), _("Pick any number"), _("Pick 1 to 65"))
            choices = dict(zip(Choosing, ways, strict=True))
            yield from setting_stepper(store, rows[4], _("Taking a card"), "choosing", choices)

    def _rules(self, panel: Box) -> Widgets:
        store, settings = self.store, self.store.settings
        heading, rows = section(panel, _("Time and house rules"), 4)
        yield from (Panel(panel), heading)
        seconds, longer = self.plan.seconds, max(self.plan.seconds, settings.child_seconds)
        yield from self._time(rows[0], _("Hourglass"), "seconds", seconds)
        yield from self._time(
            rows[1], _("Hourglass for children"), "child_seconds", longer, seconds
        )
        switch = partial(setting_switch, store)
        yield switch(rows[2], _("The sand never stops between motifs"), "sand_keeps_running")
        yield switch(rows[3], _("Free pass for a player with no stones"), "free_pass_when_broke")

    def _computer(self, panel: Box) -> Widgets:
        heading, places = section(panel, _("The computer"), 3 + 2 * self._has_cards)
        switch, rows = partial(setting_switch, self.store), iter(places)
        yield from (Panel(panel), heading)
        if self._has_cards:
            yield switch(next(rows), _("It says what it took each picture for"), "computer_remarks")
            yield switch(next(rows), _("The computer takes a turn in each round"), "computer_plays")
        if self.plan.computer_lays:
            yield switch(next(rows), _("It gives hints when nobody knows"), "hints")
            yield switch(next(rows), _("It lays our own pictures from the Gallery"), "own_pictures")
            paces = dict(zip(Pace, (_("Slow"), _("Usual"), _("Fast")), strict=True))
            label = _("The computer's pace")
            yield from setting_stepper(self.store, next(rows), label, "pace", paces, 260)

    def _time(self, row: Box, label: str, name: str, now: int, least: int = 0) -> Widgets:
        def change(seconds: int) -> None:
            if name == "seconds":  # The host's choice replaces the command line's.
                self.plan.wishes = replace(self.plan.wishes, seconds=None)
            self.store.change_settings(**{name: seconds})

        names = {n: _("{seconds} s").format(seconds=n) for n in {*_SECONDS, now} if n >= least}
        return stepper(row, label, sorted(names), now, change, names.__getitem__, name=name)

    def _print(self) -> None:
        self.plan.refresh()
        self.stage.push(PrintDialog(self.stage, self.plan.cards.deck))
