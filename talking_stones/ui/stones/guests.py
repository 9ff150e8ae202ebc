"""Someone goes to bed, or someone arrives."""

from collections.abc import Iterator
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.play.stones.session import Session
from talking_stones.rules import stones as rules
from talking_stones.rules.seating import MAX_NAME_LENGTH
from talking_stones.rules.stones import Action, Join, Leave, Phase, Player, Why, apply
from talking_stones.text.i18n import _, explain
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, Style
from talking_stones.ui.kit.canvas import Align
from talking_stones.ui.kit.controls import Switch
from talking_stones.ui.kit.labels import Drawing, Label
from talking_stones.ui.kit.marks import draw_badge
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.dialogs import Confirmation, Dialog
from talking_stones.ui.stones.step import Host


class Guests(Dialog):
    width = 1080.0

    def __init__(self, game: Host) -> None:
        super().__init__(game.stage)
        self._game, self._session = game, game.session
        self._name = TextField(
            "newcomer", limit=MAX_NAME_LENGTH, placeholder=_("A new player"), on_enter=self._join
        )
        self._child = False
        self._rows = len(self._session.state.seats) // 2 + 1
        self.height = min(688, 290 + 62 * self._rows)

    @staticmethod
    def why_not(session: Session) -> str | None:
        refusal = rules.why_not(session.state, Leave(session.state.master))
        return explain(refusal) if refusal and refusal.reason is Why.BETWEEN_TURNS else None

    def title(self) -> str:
        return _("Join or leave")

    def fill(self, body: Box) -> Iterator[Widget]:
        seats = self._session.state.seats
        foot, rest = body.cut_bottom(theme.BUTTON_HEIGHT, 20)
        newcomer, rest = rest.cut_bottom(52, 20)
        cells = rest.grid(2, max(self._rows, -(-len(seats) // 2)), 12)
        for (index, seat), cell in zip(enumerate(seats), cells, strict=False):
            badge, rest = cell.inset(10, 0).cut_left(34, 10)
            button, name = rest.cut_right(170, 10)
            action = Leave(index) if seat.present else Join(Player(seat.name, seat.child))
            yield Drawing(badge, partial(draw_badge, badge=seat.badge))
            yield Label(
                name, seat.name, 26, theme.CREAM if seat.present else theme.MIST, Align.START
            )
            yield Button(
                button,
                _("Leave") if seat.present else _("Come back"),
                partial(self._ask_if_final, action, seat.name),
                Style.QUIET if seat.present else Style.PLAIN,
                name=f"seat {index + 1}",
                size=theme.SMALL + 2,
                why_not=self._session.why_not(action),
            )
        field, rest = newcomer.inset(10, 0).cut_left(480, 40)
        join, child = rest.cut_right(220, 40)
        yield self._name.at(field)
        yield Switch(
            child, _("Child"), partial(setattr, self, "_child", not self._child), self._child
        )
        yield Button(join, _("Join"), self._join, icon=icons.PLUS)
        done, note = foot.inset(10, 0).cut_right(220)
        keeps = _("Whoever leaves keeps their stones, and can still win.")
        yield Label(note, keeps, theme.SMALL + 2, theme.MIST, Align.START)
        yield Button(done, _("Done"), self._done, Style.PRIMARY, keys=("return",))

    def _join(self) -> None:
        action = Join(Player(self._name.value, self._child))
        if complaint := self._session.why_not(action):
            self.stage.notify(complaint)
        else:
            self._name.value = ""
            self._game.do(action)

    def _ask_if_final(self, action: Action, name: str) -> None:
        """If they are the last to play in this round, coming back could not put things right."""
        before = self._session.state
        after = apply(before, action)
        if after.phase is Phase.GAME_OVER:
            warning = _("{name} has the last turn, so the game will end.")
        elif after.round != before.round:
            warning = _("{name} has the last turn of this round, and will miss it.")
        else:
            self._game.do(action)
            return
        leave = partial(self._game.do, action)
        self.stage.push(
            Confirmation(self.stage, _("Leave now?"), warning.format(name=name), _("Leave"), leave)
        )

    def back(self) -> None:
        self.stage.go_home(*self.stage.screens[1:3])

    def _done(self) -> None:
        if self._name.value.strip():
            self._join()
        if not self._name.value.strip():
            self.back()
