"""The list of players, in seat order. There is always an empty line for one more."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from talking_stones.look.layout import Box
from talking_stones.play.plan import Plan
from talking_stones.play.seating import TEAM_NAMES
from talking_stones.rules.seating import MAX_NAME_LENGTH, MAX_PEOPLE, MAX_PLAYERS, tidy_name
from talking_stones.rules.stones import Player, Way
from talking_stones.storage.occasion import GameName
from talking_stones.text.i18n import _
from talking_stones.ui.common.player_sheet import PlayerSheet
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, IconButton, Style
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.controls import Pages, Tick
from talking_stones.ui.kit.labels import Drawing, Label, Panel
from talking_stones.ui.kit.marks import draw_badge
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.theme import Colour
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.screen import Stage

_LINES = MAX_PLAYERS + 1
_FEWEST_LINES = 3


@dataclass(eq=False)
class _Row:
    field: TextField
    traits: Player
    team: int | None = None

    @property
    def player(self) -> Player:
        return replace(self.traits, name=tidy_name(self.field.value))


class _Columns(NamedTuple):
    name: Box
    first: Box
    child: Box
    reads: Box
    tools: Box


class _TeamButton(Button):
    def draw_face(self, canvas: Canvas, face: Box, ink: Colour) -> None:
        draw_badge(canvas, face.inset(5), self.badge or 0)


class _LanguageButton(Button):
    def draw_face(self, canvas: Canvas, face: Box, ink: Colour) -> None:
        canvas.text(self.label.upper(), face, theme.SMALL, ink)


class Roster:
    """It keeps the plan up to date. Lines with no name count for nothing."""

    def __init__(self, stage: Stage, plan: Plan, on_done: Callable[[], object]) -> None:
        self._stage, self._plan, self._on_done = stage, plan, on_done
        self._has_children = plan.game is GameName.STONES
        self._pages, self._rows = Pages(2 * _LINES), list[_Row]()
        for place, player in enumerate(plan.players):
            self._append(player).team = plan.teams[place] if plan.teams else None
        self._first = self._rows[plan.first] if self._rows else self._append(Player(""))
        self._first_was_chosen = False
        self._suggested: _Row | None = None
        self._changed()
        if not plan.players:
            self._focus(self._rows[0])

    @property
    def _named(self) -> list[_Row]:
        return [row for row in self._rows if row.player.name]

    @property
    def remark(self) -> str:
        """What was decided for the host."""
        if self._suggested is not self._first or self._first_was_chosen:
            return ""
        return _("{name} begins, as the youngest.").format(name=self._first.player.name)

    def _append(self, player: Player) -> _Row:
        row = _Row(TextField("", player.name, limit=MAX_NAME_LENGTH), player)
        row.field.on_enter = partial(self._enter, row)
        row.field.on_change = lambda _name: self._changed()
        self._rows.append(row)
        return row

    def _changed(self) -> None:
        while len(self._rows) < _FEWEST_LINES or (
            self._rows[-1].player.name and len(self._rows) < MAX_PEOPLE
        ):
            self._append(Player(""))
        named, plan = self._named, self._plan
        plan.players, plan.teams = [row.player for row in named], [row.team for row in named]
        plan.first = named.index(self._first) if self._first in named else 0
        self._stage.refresh()

    def focus(self, player: int) -> None:
        """Past the last player it is the first empty line."""
        rows = sorted(self._rows, key=lambda row: not row.player.name)
        self._focus(rows[min(player, len(rows) - 1)])

    def _focus(self, row: _Row) -> None:
        self._pages.turn_to(self._rows.index(row) // (2 * _LINES))
        self._stage.focus(f"name {self._rows.index(row) + 1}")

    def deal_again(self, teams: int) -> None:
        self._plan.team_count = teams
        for row in self._rows:
            row.team = None
        self._changed()

    def _enter(self, row: _Row) -> None:
        """Enter goes on to the next name. On an empty line below them all, it starts the game."""
        place = self._rows.index(row)
        if not any(each.player.name for each in self._rows[place:]):
            self._on_done()
        elif row is self._rows[-1]:
            self._stage.notify(_("The table seats {most} players at most.").format(most=MAX_PEOPLE))
        else:
            self._focus(self._rows[place + 1])

    def _remove(self, row: _Row) -> None:
        self._rows.remove(row)
        self._changed()

    def _move_up(self, row: _Row) -> None:
        place = self._rows.index(row)
        self._rows[place - 1 : place + 1] = row, self._rows[place - 1]
        self._changed()

    def _begin_with(self, row: _Row) -> None:
        self._first, self._first_was_chosen = row, True
        self._changed()

    def _amend(self, row: _Row, player: Player) -> None:
        is_new_child = player.child and not row.traits.child
        row.traits, row.field.value = player, player.name
        first = self._plan.players[self._plan.first]
        if is_new_child and not (self._first_was_chosen or first.child) and self._first is not row:
            self._first = self._suggested = row
        self._changed()

    def _next_team(self, row: _Row) -> None:
        """Everyone else stays where they were dealt."""
        plan = self._plan
        plan.team_count = plan.number_of_teams
        for each, team in zip(self._named, plan.dealt, strict=True):
            each.team = (team + 1) % plan.team_count if each is row else team
        self._changed()

    def build(self, panel: Box) -> Iterator[Widget]:
        """A party stands in two columns, with the rarer buttons left to each player's sheet."""
        yield Panel(panel)
        halves = panel.inset(20, 12).columns(1 + self._crowded, 20)
        heads = [half.cut_top(44, 4)[0] for half in halves]
        lines = (line for half in halves for line in half.cut_top(44, 4)[1].rows(_LINES, 6))
        shown = list(zip(self._pages.of(self._rows), lines, strict=False))
        if self._pages.count > 1:
            yield from self._pages.arrows(self._columns(heads[0]).name)
        else:
            yield Label(self._columns(heads[0]).name, _("Who plays?"), 28, theme.GOLD, Align.START)
        for head in map(self._columns, heads if self._named else ()):
            headings = {head.first: self._starter, head.child: _("Child")}
            for box, heading in (headings | {head.reads: _("Not reading")}).items():
                if box.width:
                    yield Label(box, heading, theme.SMALL - 1, theme.MIST)
        # All the names come first in Tab order, since typing them is what most people do here.
        for row, line in shown:
            row.field.name = f"name {self._rows.index(row) + 1}"
            row.field.placeholder = _("Add a player") if self._named else _("Type a name")
            yield row.field.at(self._columns(line).name.cut_left(44, 8)[1])
        for row, line in shown:
            if row in self._named:
                yield from self._ticks(row, self._columns(line))
                yield from self._tools(row, self._columns(line).tools)

    @property
    def _crowded(self) -> bool:
        return len(self._rows) > _LINES

    @property
    def _starter(self) -> str:
        return _("Youngest") if self._has_children else _("First Builder")

    def _columns(self, line: Box) -> _Columns:
        if self._crowded:
            widths = (84, 0, 56, 0) if self._has_children else (42, 0, 0, 0)
        elif self._has_children:
            widths = (126, 84 * any(player.child for player in self._plan.players), 64, 96)
        else:
            widths = (84, 0, 0, 150)
        boxes = []
        for width in widths:
            box, line = line.cut_right(width, 0)
            boxes.append(box)
        return _Columns(line, *reversed(boxes))

    def _ticks(self, row: _Row, columns: _Columns) -> Iterator[Widget]:
        plan, player, seat = self._plan, row.player, self._named.index(row)
        number, amend = self._rows.index(row) + 1, partial(self._amend, row)
        name, first, child, reads, _tools = columns
        badge = name.cut_left(44)[0]
        if plan.way is Way.TEAMS:
            team, move = plan.dealt[seat], partial(self._next_team, row)
            hint = _("{team}. Click to change.").format(team=_(TEAM_NAMES[team]))
            yield _TeamButton(
                badge, "", move, Style.QUIET, badge=team, hint=hint, name=f"team {number}"
            )
        else:
            yield Drawing(badge.inset(4), partial(draw_badge, badge=seat % MAX_PLAYERS))
        if first.width:
            begin, begins = partial(self._begin_with, row), seat == plan.first
            yield Tick(first, self._starter, begin, begins, round=True, name=f"first {number}")
        if child.width:
            toggle = partial(amend, replace(player, child=not player.child, reads=True))
            hint = _("A child gets more time, and may use arrows.")
            yield Tick(child, _("Child"), toggle, player.child, name=f"child {number}", hint=hint)
        if reads.width and player.child:
            toggle = partial(amend, replace(player, reads=not player.reads))
            hint = _("Not reading yet: cards show a drawing")
            yield Tick(reads, hint, toggle, not player.reads, name=f"reads {number}", hint=hint)

    def _tools(self, row: _Row, box: Box) -> Iterator[Widget]:
        number, player = self._rows.index(row) + 1, row.player
        places = (cell.fitted(1) for cell in box.columns(round(box.width / 42), 4))
        if self._has_children:
            style = Style.PLAIN if player.language or not player.reads else Style.QUIET
            label, sheet = _("Name, child, language"), partial(self._open_sheet, row)
            place, name = next(places), f"more {number}"
            if player.language:
                yield _LanguageButton(place, player.language, sheet, style, hint=label, name=name)
            else:
                yield IconButton(place, label, sheet, style, icon=icons.PENCIL, name=name)
        if not self._crowded:
            up, move = next(places), partial(self._move_up, row)
            if number > 1:
                yield IconButton(up, _("Move up a seat"), move, icon=icons.UP, name=f"up {number}")
        away = partial(self._remove, row)
        yield IconButton(
            next(places), _("Remove this player"), away, icon=icons.CROSS, name=f"remove {number}"
        )

    def _open_sheet(self, row: _Row) -> None:
        sheet = PlayerSheet(self._stage, row.player, partial(self._amend, row))
        if self._crowded:
            sheet.youngest = (lambda: self._first is row), partial(self._begin_with, row)
        self._stage.push(sheet)
