"""The rarer ways out of a motif. They lie behind a button, so that none happens by a slip."""

from collections.abc import Iterator
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.rules import stones as rules
from talking_stones.text.i18n import _
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, Style
from talking_stones.ui.kit.canvas import Align
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.dialogs import Dialog
from talking_stones.ui.stones.step import Host


class Trouble(Dialog):
    width, height = 920.0, 480.0
    settle = 0.2

    def __init__(self, game: Host) -> None:
        super().__init__(game.stage)
        self._game = game

    def title(self) -> str:
        return _("Stuck, or a foul?")

    def fill(self, body: Box) -> Iterator[Widget]:
        session = self._game.session
        if rules.pass_is_free(session.state):
            price = _("Go on to the next motif, for free")
        else:
            price = _("Pay a stone for the next motif")
        leave: tuple[str, rules.Action, str]
        if session.why_not(rules.PassTurn()) is None:
            leave = (_("Pass my turn"), rules.PassTurn(), _("It costs you one stone."))
        else:
            leave = (_("Give up the turn"), rules.GiveUp(), _("It costs nothing."))
        choices: list[tuple[str, rules.Action, str, str, str]] = [
            (_("Pass"), rules.PassMotif(), price, icons.SKIP, "n"),
            (leave[0], leave[1], leave[2], icons.STOP, "u"),
            (
                _("Foul"),
                rules.CallFoul(),
                _("The Stone Master spoke, pointed or made letters"),
                icons.FLAG,
                "x",
            ),
        ]
        foot, rest = body.cut_bottom(theme.BUTTON_HEIGHT, 24)
        for (label, action, about, icon, key), row in zip(choices, rest.rows(3), strict=True):
            button, words = row.cut_left(340, 24)
            do = partial(self._game.do, action)
            why_not = session.why_not(action)
            yield Button(
                button, label, do, icon=icon, keys=(key,), keycap=key.upper(), why_not=why_not
            )
            yield Label(words, why_not or about, colour=theme.MIST, align=Align.START)
        back, keys = _("Back to the table"), ("return", "space")
        yield Button(foot.centred(380), back, self.back, Style.PRIMARY, icon=icons.BACK, keys=keys)
