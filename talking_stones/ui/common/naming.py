"""Asking for the name of a deck or a picture."""

from collections.abc import Callable, Iterator

from talking_stones.decks.limits import MAX_MOTIF_LENGTH
from talking_stones.decks.motifs import tidy
from talking_stones.look.layout import Box
from talking_stones.text.i18n import _
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.buttons import ENTER, Button, GoldButton
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.dialogs import Dialog
from talking_stones.ui.shell.screen import Stage


class NameDialog(Dialog):
    """Asks for a name. If none is typed, `then` gets the suggestion."""

    height = 290.0

    def __init__(
        self, stage: Stage, title: str, suggestion: str, then: Callable[[str], object]
    ) -> None:
        super().__init__(stage, title)
        self._then = then
        self._field = TextField(
            "name", limit=MAX_MOTIF_LENGTH, placeholder=suggestion, on_enter=self._agree
        )
        stage.focus(self._field.name)

    def fill(self, body: Box) -> Iterator[Widget]:
        foot, middle = body.cut_bottom(theme.BUTTON_HEIGHT)
        cancel, agree = foot.spread(2, 300)
        yield self._field.at(middle.centred(height=56))
        yield Button(cancel, _("Cancel"), self.back)
        yield GoldButton(agree, _("OK"), self._agree, keys=ENTER)

    def _agree(self) -> None:
        self.leave()
        self._then(tidy(self._field.value) or self._field.placeholder)
