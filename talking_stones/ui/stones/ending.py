"""Ending a game early."""

from collections.abc import Iterator

from talking_stones.look.layout import Box
from talking_stones.rules.stones import EndNow, FinishAfterRound
from talking_stones.text.i18n import _
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.buttons import Button, Style
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.dialogs import Dialog
from talking_stones.ui.stones.step import Host


class Ending(Dialog):
    width = 960.0
    settle = 0.2

    def __init__(self, game: Host) -> None:
        super().__init__(game.stage)
        self._game = game

    def title(self) -> str:
        return _("End the game")

    def fill(self, body: Box) -> Iterator[Widget]:
        foot, words = body.cut_bottom(theme.BUTTON_HEIGHT + 8)
        yield Label(words, _("Finishing the round gives everyone the same number of turns."))
        cancel, later, now = foot.columns(3)
        why_not = self._game.session.why_not(FinishAfterRound())
        yield Button(cancel, _("Cancel"), self.back, Style.QUIET, keys=("return",))
        yield Button(later, _("Finish after this round"), self._finish, why_not=why_not)
        yield Button(now, _("End it now"), lambda: self._game.do(EndNow()), Style.DANGER)

    def _finish(self) -> None:
        self._game.do(FinishAfterRound())
        self._game.open()
        self.stage.notify(_("The game will end after this round."))
