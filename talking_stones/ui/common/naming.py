"""Asking for the name of a deck or a picture."""

from collections.abc import Callable

from talking_stones.decks.limits import MAX_MOTIF_LENGTH
from talking_stones.decks.motifs import tidy
from talking_stones.text.i18n import _
from talking_stones.ui.kit.buttons import ENTER, Button, GoldButton
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.dialogs import Dialog, Sheet


class NameDialog(Dialog):
    """Asks for a name. If none is typed, `then` gets the suggestion."""

    title: str
    suggestion: str
    then: Callable[[str], object]

    height = 290.0

    def __post_init__(self) -> None:
        self._field = TextField(
            "name", limit=MAX_MOTIF_LENGTH, placeholder=self.suggestion, on_enter=self._agree
        )
        self.stage.focus(self._field.name)

    def fill(self, sheet: Sheet) -> Widgets:
        cancel, agree = sheet.foot.spread(2, 300)
        yield from (sheet.title(self.title), self._field.at(sheet.body.centred(height=56)))
        yield Button(cancel, _("Cancel"), self.back)
        yield GoldButton(agree, _("OK"), self._agree, keys=ENTER)

    def _agree(self) -> None:
        self.leave()
        self.then(tidy(self._field.value) or self.suggestion)
