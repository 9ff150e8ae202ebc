"""What the setup of Talking Stones adds: the way to play, teams, and the cards."""

from contextlib import suppress
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.play.stones.plan import StonesPlan
from talking_stones.rules.seating import MAX_PLAYERS
from talking_stones.rules.stones import Way
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem
from talking_stones.ui.common.options import setting_switch
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import IconButton, QuietButton
from talking_stones.ui.kit.canvas import Align
from talking_stones.ui.kit.controls import Switch, stepper
from talking_stones.ui.kit.labels import Label, LeftLabel
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.menus.setup.more_options import MoreOptions
from talking_stones.ui.menus.setup.screen import SetupScreen
from talking_stones.ui.shell.displays import how_to_extend


class StonesSetup(SetupScreen[StonesPlan]):
    def options(self, box: Box) -> Widgets:
        way, rest = box.cut_top(50, 2)
        about, rest = rest.cut_top(100, 2)
        yield from self._way(way)
        yield self.about(about)
        if not self.plan.players:
            return
        if self.plan.in_teams:
            teams, rest = rest.cut_top(50, 0)
            yield from self._teams(teams)
        rounds, rest = rest.cut_top(80, 0)
        yield from self.rounds(rounds)
        if self.plan.way.rules.people_shape:
            row, rest = rest.cut_top(42, 0)
            yield twists_switch(row, self.plan)
        yield from self._cards(rest)

    def _way(self, row: Box) -> Widgets:
        plan = self.plan
        if plan.players and len(plan.ways) > 1:
            wish = partial(setattr, plan, "wished_way")
            yield from stepper(
                row, "", plan.ways, plan.way, wish, _name_of, name="way", width=row.width, size=28
            )
        else:
            heading = _name_of(plan.way) if plan.players else _("The game")
            yield LeftLabel(row, heading, 28, theme.GOLD)

    def _teams(self, row: Box) -> Widgets:
        count, roster = self.plan.lineup.count, self.roster
        counts = range(2, max(count, min(MAX_PLAYERS, len(self.plan.players))) + 1)
        yield from stepper(row, "", counts, count, roster.deal_again, name="teams", width=170)
        shuffle, words = row.cut_right(170, 10)[1].cut_right(44, 6)
        yield LeftLabel(words, _("Teams"))
        label = _("Shuffle the teams")
        yield IconButton(shuffle.fitted(1), label, roster.shuffle, icon=icons.SHUFFLE)

    def _cards(self, box: Box) -> Widgets:
        plan, switch = self.plan, partial(setting_switch, self.store)
        if plan.has_child:
            switches, box = box.cut_bottom(84, 2)
            easy, family = switches.rows(2, 0)
            gentle = switch(easy, _("Easy motifs for children"), plan.cards.easy_setting)
            if plan.settings.on_paper:
                gentle.on = False
                gentle.why_not = _("In paper mode everyone reads from the same sheet.")
            yield gentle
            yield switch(family, _("Family filter"), "family_filter", plan.cards.family)
        with suppress(Problem):  # The footnote shows it.
            said = plan.about_cards()
            yield Label(box, said, theme.SMALL + 1, theme.CREAM, Align.START, Align.END)

    def warning(self) -> str | None:
        mirrored = self.stage.displays.tv and not self.stage.displays.tv_is_apart
        return super().warning() or (how_to_extend() if mirrored else None)

    def footnote(self, box: Box) -> Widgets:
        more, note = box.cut_left(240)
        unfold = self.opens(MoreOptions, self.plan)
        yield QuietButton(more, _("More options"), unfold, icon=icons.SLIDERS)
        yield from super().footnote(note)


def twists_switch(box: Box, plan: StonesPlan) -> Switch:
    label = _("A twist in each round")
    return Switch(box, label, plan.toggle_twists, plan.has_twists, name="twists")


def _name_of(way: Way) -> str:
    return _(way.rules.title)
