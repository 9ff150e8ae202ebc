"""Someone goes to bed, someone arrives, or a name was mistyped."""

from dataclasses import replace
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.play.people import Directory
from talking_stones.rules.seating import MAX_NAME_LENGTH
from talking_stones.rules.stones import (
    Action,
    AddRound,
    Amend,
    Join,
    Leave,
    Phase,
    Player,
)
from talking_stones.text.i18n import _, join_names, ngettext
from talking_stones.ui.common.player_sheet import PlayerSheet
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import ENTER, Button, GoldButton, IconButton, QuietButton, Style
from talking_stones.ui.kit.canvas import Align
from talking_stones.ui.kit.controls import Pages, Switch, stepper
from talking_stones.ui.kit.labels import Badge, Label
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.dialogs import Confirmation, Dialog, Message, Sheet
from talking_stones.ui.shell.screen import DOUBLE_CLICK
from talking_stones.ui.stones.step import Host

_MOST_ROWS = 6


class Guests(Dialog):
    game: Host

    width = 1160.0

    def __post_init__(self) -> None:
        self._pages = Pages()
        self._name = TextField(
            "newcomer", limit=MAX_NAME_LENGTH, placeholder=_("A new player"), on_enter=self._join
        )
        self._child, self._left_out = False, self.game.session.left_out
        self._team: int | None = None
        self._order: list[str] = []
        """Ids in the order of their rows. A row stays in place when its player leaves."""
        self._rows = min(_MOST_ROWS, len(self._people()) // 2 + 1)
        self.height = 290 + 62 * self._rows

    def _people(self) -> list[tuple[int, int]]:
        """Each as a seat and a place in its roster."""
        seats = enumerate(self.game.session.view.seats)
        places = {p.id: (n, at) for n, seat in seats for at, p in enumerate(seat.roster)}
        self._order = [key for key in dict.fromkeys([*self._order, *places]) if key in places]
        return [places[key] for key in self._order]

    def fill(self, sheet: Sheet) -> Widgets:
        yield sheet.title(_("Players"))
        foot, rest = sheet.inside.cut_bottom(theme.BUTTON_HEIGHT, 20)
        newcomer, rest = rest.cut_bottom(52, 20)
        people = self._people()
        cells = rest.grid(2, max(self._rows, min(_MOST_ROWS, -(-len(people) // 2))), 12)
        for number, (person, cell) in enumerate(self._pages.place(people, cells), 1):
            yield from self._row(cell.inset(10, 0), number, *person)
        field, rest = newcomer.inset(10, 0).cut_left(330, 24)
        join, rest = rest.cut_right(190, 24)
        team, child = rest.cut_right(330, 24)
        if (view := self.game.session.view).way.rules.in_teams:
            names = {None: _("Any team")} | {n: view.seats[n].name for n in view.people}
            choose = partial(setattr, self, "_team")
            self._team = self._team if self._team in names else None
            yield from stepper(
                team, "", list(names), self._team, choose, names.__getitem__, name="team", width=330
            )
        yield self._name.at(field)
        yield Switch(
            child, _("Child"), partial(setattr, self, "_child", not self._child), self._child
        )
        yield Button(join, _("Join"), self._join, icon=icons.PLUS)
        done, rest = foot.inset(10, 0).cut_right(220)
        pages, note = rest.cut_right(240)
        keeps = _("Whoever leaves keeps their stones, and can still win.")
        keeps = _("Players can leave between turns.") if self.game.session.view.roll else keeps
        yield Label(note, keeps, theme.SMALL + 2, theme.MIST, Align.START)
        yield from self._pages.arrows(pages)
        yield GoldButton(done, _("Done"), self._done, keys=ENTER)

    def _row(self, row: Box, number: int, index: int, member: int) -> Widgets:
        seat = self.game.session.view.seats[index]
        player, here = seat.roster[member], seat.present and member < len(seat.members)
        badge, rest = row.cut_left(34, 10)
        button, rest = rest.cut_right(160, 8)
        edit, name = rest.cut_right(rest.height, 8)
        action = Leave(index, member) if here else Join(player, index)
        yield Badge(badge, seat.badge)
        yield Label(name, player.name, 26, theme.CREAM if here else theme.MIST, Align.START)
        sheet = PlayerSheet(self.stage, player, partial(self._amend, index, member))
        change, label = partial(self.stage.push, sheet), _("Name, child, language")
        yield IconButton(edit, label, change, icon=icons.PENCIL, name=f"change {number}")
        label, style = (_("Leave"), Style.QUIET) if here else (_("Come back"), Style.PLAIN)
        do = partial(self._ask_if_final, action, player.name)
        why_not = self.game.session.why_not(action)
        yield QuietButton(button, label, do, style, name=f"seat {number}", why_not=why_not)

    def _try(self, action: Action) -> str | None:
        complaint = self.game.session.why_not(action)
        if complaint is None:
            self.game.do(action)
        return complaint

    def _amend(self, seat: int, member: int, new: Player) -> str | None:
        old = self.game.session.view.seats[seat].roster[member]
        complaint = self._try(Amend(seat, new, member))
        if complaint is None:
            self._order[self._order.index(old.id)] = new.id
        return complaint

    def _join(self) -> None:
        player = Directory(self.store.settings)[self._name.value]
        if complaint := self._try(
            Join(replace(player, child=player.child or self._child), self._team)
        ):
            self.stage.notify(complaint)
        else:
            self._name.value, self._child, self._team = "", False, None

    def _ask_if_final(self, action: Action, name: str) -> None:
        """If they are the last to play in this round, coming back could not put things right."""
        before, do = self.game.session.view, partial(self.game.do, action)
        after = self.game.session.view_after(action)
        if after.phase is Phase.GAME_OVER:
            warning = _("{name} has the last turn, so the game will end.")
        elif after.round != before.round:
            warning = _("{name} has the last turn of this round, and will miss it.")
        else:
            # The button turns into its opposite, which a double click must not press.
            self.age, self.ignore_input_seconds = 0, DOUBLE_CLICK
            do()
            return
        question = Confirmation(
            self.stage, _("Leave now?"), warning.format(name=name), _("Leave"), do
        )
        self.stage.push(question)

    def back(self) -> None:
        if self._name.value.strip():
            text = _("{name} has not joined yet.").format(name=self._name.value.strip())
            self.stage.push(Confirmation(self.stage, _("Players"), text, _("Leave"), self._close))
        else:
            self._close()

    def _done(self) -> None:
        """A name that was typed joins, or stays with the reason why it cannot."""
        if self._name.value.strip():
            self._join()
        if not self._name.value.strip():
            self._close()

    def _close(self) -> None:
        self.game.open()
        if len(self.game.session.left_out) > len(self._left_out):  # The host knows of the rest.
            names = [player.name for player in self.game.session.left_out]
            text = ngettext(
                "No turn is left for {names} to be Stone Master.",
                "No turns are left for {names} to be Stone Master.",
                len(names),
            ).format(names=join_names(names))
            self.stage.push(_PlayLonger(self.stage, _("Play a little longer?"), text, self.game))


class _PlayLonger(Message):
    game: Host

    ignore_input_seconds = DOUBLE_CLICK

    def answers(self, foot: Box) -> Widgets:
        left, right = foot.spread(2, 300)
        yield QuietButton(left, _("No, thanks"), self.back)
        yield GoldButton(right, _("Give everyone a turn"), self._add, keys=ENTER)

    def _add(self) -> None:
        self.leave()
        while self.game.session.left_out:
            self.game.do(AddRound())
