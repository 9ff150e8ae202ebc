"""The list of players, in seat order."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.rules.seating import MAX_NAME_LENGTH, MAX_PLAYERS, MIN_PLAYERS, tidy_name
from talking_stones.rules.stones import Player
from talking_stones.storage.occasion import GameName
from talking_stones.storage.settings import Settings
from talking_stones.text.i18n import _
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, IconButton, Style
from talking_stones.ui.kit.canvas import Align
from talking_stones.ui.kit.controls import Tick
from talking_stones.ui.kit.labels import Drawing, Label, Panel
from talking_stones.ui.kit.marks import draw_badge
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.screen import Stage


@dataclass(eq=False)
class _Row:
    field: TextField
    child: bool


class Roster:
    def __init__(
        self, stage: Stage, settings: Settings, game: GameName, on_done: Callable[[], object]
    ) -> None:
        self._stage, self._has_children, self._on_done = stage, game is GameName.STONES, on_done
        self._rows: list[_Row] = []
        remembered = settings.players
        for player in (*remembered, *[Player("")] * (MIN_PLAYERS - len(remembered))):
            self._append(player)
        self._first = self._rows[min(settings.youngest, len(self._rows) - 1)]
        if not self.players[0].name:
            self.focus(0)

    @property
    def players(self) -> list[Player]:
        return [Player(tidy_name(row.field.value), row.child) for row in self._rows]

    @property
    def first(self) -> int:
        return self._rows.index(self._first)

    def focus(self, seat: int) -> None:
        self._stage.focus(f"name {seat + 1}")

    def _append(self, player: Player) -> None:
        row = _Row(TextField("", player.name, limit=MAX_NAME_LENGTH), player.child)
        row.field.on_enter = partial(self._enter, row)
        self._rows.append(row)

    def _add(self) -> None:
        self._append(Player(""))
        self.focus(len(self._rows) - 1)

    def _remove(self, row: _Row) -> None:
        self._rows.remove(row)
        if self._first is row:
            self._first = self._rows[0]

    def _move_up(self, seat: int) -> None:
        self._rows[seat - 1 : seat + 1] = self._rows[seat], self._rows[seat - 1]

    def _enter(self, row: _Row) -> None:
        """Enter goes on to the next name. On an empty last line it means that all are there."""
        if row is not self._rows[-1]:
            self.focus(self._rows.index(row) + 1)
        elif row.field.value.strip() and len(self._rows) < MAX_PLAYERS:
            self._add()
        else:
            if not row.field.value.strip() and len(self._rows) > MIN_PLAYERS:
                self._remove(row)
            self._on_done()

    def build(self, panel: Box) -> Iterator[Widget]:
        yield Panel(panel)
        head, rest = panel.inset(20, 14).cut_top(40, 6)
        name, first, child, _tools = self._columns(head)
        yield Label(name, _("Players, clockwise"), 28, theme.GOLD, Align.START)
        starter = _("Youngest") if self._has_children else _("First Builder")
        yield Label(first, starter, theme.SMALL, theme.MIST)
        if self._has_children:
            yield Label(child, _("Child"), theme.SMALL, theme.MIST)
        lines = rest.rows(MAX_PLAYERS, 8)
        # All the names come first in Tab order, since typing them is what most people do here.
        for seat, (row, line) in enumerate(zip(self._rows, lines, strict=False)):
            badge, field = self._columns(line)[0].cut_left(38, 10)
            row.field.name = f"name {seat + 1}"
            row.field.placeholder = _("Player {seat}").format(seat=seat + 1)
            yield Drawing(badge, partial(draw_badge, badge=seat))
            yield row.field.at(field)
        if len(self._rows) < MAX_PLAYERS:
            line = self._columns(lines[len(self._rows)])[0].cut_left(38, 10)[1]
            yield Button(line, _("Add a player"), self._add, Style.QUIET, icon=icons.PLUS, size=22)
        for seat, line in enumerate(lines[: len(self._rows)]):
            yield from self._marks(seat, line, starter)

    def _columns(self, line: Box) -> tuple[Box, Box, Box, Box]:
        tools, rest = line.cut_right(88, 4)
        child, rest = rest.cut_right(84 if self._has_children else 0, 0)
        first, name = rest.cut_right(116 if self._has_children else 170, 8)
        return name, first, child, tools

    def _marks(self, seat: int, line: Box, starter: str) -> Iterator[Widget]:
        row, number = self._rows[seat], seat + 1
        _name, first, child, tools = self._columns(line)
        choose = partial(setattr, self, "_first", row)
        yield Tick(first, starter, choose, row is self._first, round=True, name=f"first {number}")
        if self._has_children:
            toggle = partial(setattr, row, "child", not row.child)
            hint = _("A child gets more time, and may use arrows.")
            yield Tick(child, _("Child"), toggle, row.child, name=f"child {number}", hint=hint)
        up, remove = (box.fitted(1) for box in tools.columns(2, 6))
        if seat:
            move = partial(self._move_up, seat)
            yield IconButton(up, _("Move up a seat"), move, icon=icons.UP, name=f"up {number}")
        least = _("The game needs at least {least} players.").format(least=MIN_PLAYERS)
        yield IconButton(
            remove,
            _("Remove this player"),
            partial(self._remove, row),
            icon=icons.CROSS,
            name=f"remove {number}",
            why_not=least if len(self._rows) <= MIN_PLAYERS else None,
        )
