"""Someone goes to bed, someone arrives, or a name was mistyped."""

from collections.abc import Iterator
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.rules.seating import MAX_NAME_LENGTH
from talking_stones.rules.stones import Action, Amend, Join, Leave, Phase, Player, apply
from talking_stones.text.i18n import _
from talking_stones.ui.common.player_sheet import PlayerSheet
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, IconButton, Style
from talking_stones.ui.kit.canvas import Align
from talking_stones.ui.kit.controls import Pages, Switch
from talking_stones.ui.kit.labels import Drawing, Label
from talking_stones.ui.kit.marks import draw_badge
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.dialogs import Confirmation, Dialog
from talking_stones.ui.stones.step import Host

_PER_PAGE = 12


class Guests(Dialog):
    width = 1160.0

    def __init__(self, game: Host) -> None:
        super().__init__(game.stage)
        self._game, self._session, self._pages = game, game.session, Pages(_PER_PAGE)
        self._name = TextField(
            "newcomer", limit=MAX_NAME_LENGTH, placeholder=_("A new player"), on_enter=self._join
        )
        self._child = False
        self._rows = min(_PER_PAGE // 2, len(self._people) // 2 + 1)
        self.height = 290 + 62 * self._rows

    @property
    def _people(self) -> list[tuple[int, int]]:
        """Each as a seat and a place in it."""
        seats = enumerate(self._session.state.seats)
        return [(index, member) for index, seat in seats for member in range(len(seat.members))]

    def title(self) -> str:
        return _("Players")

    def fill(self, body: Box) -> Iterator[Widget]:
        foot, rest = body.cut_bottom(theme.BUTTON_HEIGHT, 20)
        newcomer, rest = rest.cut_bottom(52, 20)
        shown = self._pages.of(self._people)
        cells = rest.grid(2, max(self._rows, -(-len(shown) // 2)), 12)
        for number, (person, cell) in enumerate(zip(shown, cells, strict=False), 1):
            yield from self._row(cell.inset(10, 0), number, *person)
        field, rest = newcomer.inset(10, 0).cut_left(520, 40)
        join, child = rest.cut_right(220, 40)
        yield self._name.at(field)
        yield Switch(
            child, _("Child"), partial(setattr, self, "_child", not self._child), self._child
        )
        yield Button(join, _("Join"), self._join, icon=icons.PLUS)
        done, rest = foot.inset(10, 0).cut_right(220)
        pages, note = rest.cut_right(240)
        keeps = _("Whoever leaves keeps their stones, and can still win.")
        yield Label(note, keeps, theme.SMALL + 2, theme.MIST, Align.START)
        yield from self._pages.arrows(pages)
        yield Button(done, _("Done"), self._done, Style.PRIMARY, keys=("return",))

    def _row(self, row: Box, number: int, index: int, member: int) -> Iterator[Widget]:
        seat = self._session.state.seats[index]
        player = seat.members[member]
        badge, rest = row.cut_left(34, 10)
        button, rest = rest.cut_right(160, 8)
        edit, name = rest.cut_right(rest.height, 8)
        action = Leave(index, member) if seat.present else Join(player)
        yield Drawing(badge, partial(draw_badge, badge=seat.badge))
        yield Label(name, player.name, 26, theme.CREAM if seat.present else theme.MIST, Align.START)
        sheet = PlayerSheet(self.stage, player, lambda new: self._try(Amend(index, new, member)))
        change, label = partial(self.stage.push, sheet), _("Name, child, language")
        yield IconButton(edit, label, change, icon=icons.PENCIL, name=f"change {number}")
        yield Button(
            button,
            _("Leave") if seat.present else _("Come back"),
            partial(self._ask_if_final, action, player.name),
            Style.QUIET if seat.present else Style.PLAIN,
            name=f"seat {number}",
            size=theme.SMALL + 2,
            why_not=self._session.why_not(action),
        )

    def _try(self, action: Action) -> str | None:
        complaint = self._session.why_not(action)
        if complaint is None:
            self._game.do(action)
        return complaint

    def _join(self) -> None:
        if complaint := self._try(Join(Player(self._name.value, self._child))):
            self.stage.notify(complaint)
        else:
            self._name.value, self._child = "", False

    def _ask_if_final(self, action: Action, name: str) -> None:
        """If they are the last to play in this round, coming back could not put things right."""
        before, do = self._session.state, partial(self._game.do, action)
        after = apply(before, action)
        if after.phase is Phase.GAME_OVER:
            warning = _("{name} has the last turn, so the game will end.")
        elif after.round != before.round:
            warning = _("{name} has the last turn of this round, and will miss it.")
        else:
            do()
            return
        question = Confirmation(
            self.stage, _("Leave now?"), warning.format(name=name), _("Leave"), do
        )
        self.stage.push(question)

    def back(self) -> None:
        if self._name.value.strip():
            text = _("{name} has not joined yet.").format(name=self._name.value.strip())
            self.stage.push(
                Confirmation(self.stage, _("Players"), text, _("Leave"), self._game.open)
            )
        else:
            self._game.open()

    def _done(self) -> None:
        """A name that was typed joins, or stays with the reason why it cannot."""
        if self._name.value.strip():
            self._join()
        if not self._name.value.strip():
            self._game.open()
