"""The list of people in the setup, in seat order. There is always an empty line for one more."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from talking_stones.look.layout import Box
from talking_stones.play.plan import Plan
from talking_stones.play.teams import TEAM_NAMES
from talking_stones.rules.seating import MAX_PLAYERS
from talking_stones.rules.stones import Player
from talking_stones.text.i18n import _
from talking_stones.ui.common.player_sheet import PlayerSheet, age_options
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import IconButton, Pressable, RailButton, Style
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.controls import Pages, Tick, stepper
from talking_stones.ui.kit.labels import Badge, Icon, LeftLabel, Panel
from talking_stones.ui.kit.widget import Widget, Widgets
from talking_stones.ui.menus.setup.lines import LINES, Line, Lines
from talking_stones.ui.shell.screen import Stage


class _Columns:
    """Every column keeps its place, so that nothing moves under a click."""

    def __init__(self, line: Box, *, crowded: bool, with_ages: bool) -> None:
        self.tools, line = line.cut_right(42 if crowded else 84, 0)
        self.age, line = line.cut_right(with_ages * (74 if crowded else 276), 0)
        self.flag, line = line.cut_right(0 if crowded else 36, 4)
        self.plays, line = line.cut_left(40, 0)
        self.badge, self.name = line.cut_left(44, 4)


class _Face(Pressable):
    """Lies over a mark, and makes it a button."""

    def draw(self, canvas: Canvas) -> None:
        if self.hovered:
            canvas.disc(self.box.centre, 22, theme.CREAM, outline=2)
        self.draw_focus(canvas, self.box.fitted(1), 22)


class Roster:
    def __init__(self, stage: Stage, plan: Plan, on_done: Callable[[], object]) -> None:
        self._stage, self._plan, self._on_done = stage, plan, on_done
        self._lines, self._pages = Lines(plan), Pages()
        self._first_was_chosen = False
        self._suggested: Line | None = None
        if not plan.players:
            self.focus(0)

    @property
    def remark(self) -> str:
        """What was decided for the host."""
        first = self._lines.first
        if self._suggested is not first or self._first_was_chosen or not first.plays:
            return ""
        return _("{name} begins, as the youngest.").format(name=first.player.name)

    def keep(self) -> None:
        self._lines.keep_the_unticked()

    def _changed(self) -> None:
        if not self._lines.update():
            self._say_full()
        self._stage.refresh()

    def _say_full(self) -> None:
        full = _("The table seats {most} players at most.")
        self._stage.notify(full.format(most=self._plan.most_players))

    def focus(self, player: int) -> None:
        """Past the last player it is the first empty line."""
        lines = [*self._lines.playing, *(ln for ln in self._lines.all if not ln.player.name)]
        self._focus(lines[min(player, len(lines) - 1)])

    def _focus(self, line: Line) -> None:
        self._pages.page = self._lines.all.index(line) // (LINES * (1 + self._crowded))
        self._stage.focus(f"name {self._number(line)}")

    def _number(self, line: Line) -> int:
        return self._lines.all.index(line) + 1

    def deal_again(self, teams: int) -> None:
        self._plan.lineup.wished_count = teams
        for line in self._lines.all:
            line.team = None
        self._changed()

    def shuffle(self) -> None:
        self._deal(self._plan.lineup.shuffled(self._plan.world.rng))

    def _deal(self, teams: list[int]) -> None:
        self._plan.lineup.wished_count = self._plan.lineup.count
        for line, team in zip(self._lines.playing, teams, strict=True):
            line.team = team
        self._changed()

    def _next_team(self, seat: int) -> None:
        """Everyone else stays where they were dealt."""
        teams = self._plan.lineup.dealt
        teams[seat] = (teams[seat] + 1) % self._plan.lineup.count
        self._deal(teams)

    def _next_badge(self, seat: int) -> None:
        """The next one that is free. At a full table two players swap."""
        badges = self._plan.badges
        later = [(badges[seat] + step) % MAX_PLAYERS for step in range(1, MAX_PLAYERS)]
        new = next((badge for badge in later if badge not in badges), later[0])
        swap = {new: badges[seat], badges[seat]: new}
        for line, badge in zip(self._lines.playing, badges, strict=True):
            line.badge = swap.get(badge, badge)
        self._changed()

    def _enter(self, line: Line) -> None:
        """Enter goes on to the next name. On an empty line below them all, it starts the game."""
        lines = self._lines
        lines.drop_doubles()
        later = [each for each in lines.all[lines.all.index(line) + 1 :] if each.plays]
        if not any(each.player.name for each in (line, *later)):
            self._on_done()
        elif later:
            self._focus(later[0])
        else:
            self._say_full()
            self._stage.router.focus(None)

    def _tick(self, line: Line) -> None:
        if self._lines.is_full and not line.plays:
            self._say_full()
        else:
            line.plays, line.team = not line.plays, None
            self.keep()
            self._changed()

    def _move_up(self, line: Line) -> None:
        lines, place = self._lines.all, self._number(line) - 1
        lines[place - 1 : place + 1] = line, lines[place - 1]
        self._changed()

    def _begin_with(self, line: Line) -> None:
        self._lines.first, self._first_was_chosen = line, True
        self._changed()

    def _typed(self, line: Line, _name: str) -> None:
        line.plays = True
        self._changed()

    def _amend(self, line: Line, player: Player) -> None:
        plan = self._plan
        is_new_child = plan.minds_children and line.plays and player.child > line.player.child
        is_open = is_new_child and not (self._first_was_chosen or plan.players[plan.first].child)
        if is_open and self._lines.first is not line:
            self._lines.first = self._suggested = line
        self._lines.amend(line, player)
        self._changed()

    @property
    def _crowded(self) -> bool:
        return self._number(self._lines.last_blank) > LINES

    def build(self, panel: Box) -> Widgets:
        """A party stands in two columns, with the rarer buttons left to each player's sheet."""
        yield Panel(panel)
        halves = panel.inset(16, 12).columns(1 + self._crowded, 16)
        starter, title = panel.inset(16, 12).cut_top(44, 4)[0].cut_right(450, 10)
        boxes = [box for half in halves for box in half.cut_top(44, 4)[1].rows(LINES, 6)]
        divide = partial(_Columns, crowded=self._crowded, with_ages=self._plan.minds_children)
        shown = [(line, divide(box)) for line, box in self._pages.place(self._lines.all, boxes)]
        if self._pages.count > 1:
            yield from self._pages.arrows(title)
        else:
            yield LeftLabel(title, _("Who plays?"), 28, theme.GOLD)
        # All the names come first in Tab order, since typing them is what most people do here.
        for line, columns in shown:
            yield self._field(line).at(columns.name)
        for line, columns in shown:
            if line.player.name:
                yield from self._person(line, columns)
        if len(playing := self._lines.playing) > 1:
            first, label = playing[self._plan.first], _(self._plan.starter)
            choose = partial(stepper, starter, label, name="first", width=270, size=theme.BODY - 2)
            yield from choose(playing, first, self._begin_with, lambda line: line.player.name)

    def _field(self, line: Line) -> Widget:
        field = line.name
        field.name, field.on_enter = f"name {self._number(line)}", partial(self._enter, line)
        field.on_change = partial(self._typed, line)
        field.placeholder = _("Add a player") if self._plan.players else _("Type a name")
        return field

    def _person(self, line: Line, columns: _Columns) -> Widgets:
        number, tick = self._number(line), partial(self._tick, line)
        yield Tick(columns.plays, _("Plays this time"), tick, line.plays, name=f"plays {number}")
        if line.plays:
            seat = self._lines.playing.index(line)
            yield from self._mark(columns.badge, seat, number)
            if seat == self._plan.first and columns.flag.width:
                yield Icon(columns.flag.centred(26, 26), icons.FLAG, theme.GOLD)
            if columns.age.width:
                yield from self._age(line, columns.age.inset(0, 4).cut_right(0, 8)[1])
        yield from self._tools(line, columns.tools)

    def _mark(self, box: Box, seat: int, number: int) -> Widgets:
        plan = self._plan
        badge = plan.lineup.dealt[seat] if plan.in_teams else plan.badges[seat]
        yield Badge(box.inset(4), badge)
        if plan.in_teams:
            hint = _("{team}. Click to change.").format(team=_(TEAM_NAMES[badge]))
            yield _Face(box, "", partial(self._next_team, seat), hint=hint, name=f"team {number}")
        elif plan.has_own_marks:
            change, hint = partial(self._next_badge, seat), _("Choose another mark")
            yield _Face(box, "", change, hint=hint, name=f"mark {number}")

    def _age(self, line: Line, box: Box) -> Widgets:
        def choose(**traits: Any) -> None:
            self._amend(line, replace(line.player, **traits))

        options = list(age_options(box, line.player, choose, theme.TINY + 1))
        if self._crowded:  # Only the chosen one is shown, and a click goes on to the next.
            age = next(age for age, option in enumerate(options) if option.on)
            onward = options[(age + 1) % len(options)].action
            options = [replace(options[age], box=box, action=onward, on=age > 0, name="age")]
        for option in options:
            option.name += f" {self._number(line)}"
            yield option

    def _tools(self, line: Line, box: Box) -> Widgets:
        number, player = self._number(line), line.player
        place, *more = (cell.fitted(1) for cell in box.columns(round(box.width / 42), 4))
        style = Style.PLAIN if player.language else Style.QUIET
        label, sheet, name = _("Name, child, language"), partial(self._open, line), f"more {number}"
        if player.language:
            yield RailButton(place, player.language.upper(), sheet, style, hint=label, name=name)
        else:
            yield IconButton(place, label, sheet, style, icon=icons.PENCIL, name=name)
        if more and number > 1 and line.plays:
            move = partial(self._move_up, line)
            yield IconButton(more[0], _("Move up a seat"), move, icon=icons.UP, name=f"up {number}")

    def _open(self, line: Line) -> None:
        sheet = PlayerSheet(self._stage, line.player, partial(self._amend, line))
        sheet.forget = partial(self._lines.forget, line.player)
        if self._crowded and line.plays:
            sheet.begins = (lambda: self._lines.first is line), partial(self._begin_with, line)
        self._stage.push(sheet)
