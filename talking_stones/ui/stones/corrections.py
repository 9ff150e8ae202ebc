"""Putting right a point that went to the wrong player."""

from functools import partial

from talking_stones.export.captions import credit
from talking_stones.rules.stones import Action, CountGuess, Reassign
from talking_stones.rules.stones.attempts import HALF
from talking_stones.text.i18n import _
from talking_stones.ui.common.pause import menu_item
from talking_stones.ui.kit import icons
from talking_stones.ui.kit.buttons import ENTER, Button, GoldButton, QuietButton, Style
from talking_stones.ui.kit.canvas import Align
from talking_stones.ui.kit.controls import Pages
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.dialogs import Dialog, Sheet
from talking_stones.ui.stones.judging import guesser_button
from talking_stones.ui.stones.scores import key_of
from talking_stones.ui.stones.step import Host

_PER_PAGE = 5


def correction_button(game: Host) -> Button:
    why_not = None if game.session.correctable else _("No motif has been played yet.")
    return menu_item(_("Correct a point"), icons.PENCIL, game.opens(Corrections, game), why_not)


class Corrections(Dialog):
    game: Host

    width = 1000.0

    def __post_init__(self) -> None:
        self._pages = Pages()
        self._rows = min(_PER_PAGE, len(self.game.session.correctable))
        self.height = 190 + 76 * self._rows

    def fill(self, sheet: Sheet) -> Widgets:
        yield sheet.title(_("Which motif needs correcting?"))
        captions = self.game.session.album.captions
        attempts = list(self.game.session.correctable)
        for index, row in self._pages.place(attempts, sheet.body.rows(self._rows, 12)):
            button, words = row.cut_left(300)
            choose = self.opens(WhoReally, self.game, index)
            caption, half = captions[index], self.game.session.which_half(index)
            part = f" ({half}/2)" if half else ""
            yield Button(button, caption.motif + part, choose, icon=icons.PENCIL)
            yield Label(words, credit(caption, most_guesses=3), align=Align.START)
        yield from self._pages.arrows(sheet.foot)
        yield GoldButton(sheet.foot.cut_right(200)[0], _("Done"), self.back, keys=ENTER)


class WhoReally(Dialog):
    """With `refused`, it asks who typed the guess at that place, which is then counted."""

    game: Host
    attempt: int
    refused: int | None = None

    width = 1000.0

    def __post_init__(self) -> None:
        played = self.game.session.correctable[self.attempt]
        self._said = (played if self.refused is None else played.wrong[self.refused]).motif.text
        self.height = 200 + 76 * -(-(len(self.game.session.view.seats) + 1) // 3)

    def fill(self, sheet: Sheet) -> Widgets:
        question = _("Who said it?") if self._said == HALF.text else _("Who really said “{motif}”?")
        yield sheet.title(question.format(motif=self._said))
        attempt = self.game.session.correctable[self.attempt]
        foot, rest = sheet.foot, sheet.body
        view, seats = self.game.session.view, range(len(self.game.session.view.seats))
        others = [n for n in seats if not self.game.session.why_not(self._action(n))]
        cells = rest.flow(len(others) + 1, 3, 300, 60)
        for index, cell in zip([*others, None], cells, strict=True):
            give = partial(self._give, index)
            style = Style.PRIMARY if index == attempt.guesser else Style.PLAIN
            if index is None:
                yield Button(cell, _("Nobody"), give, style, keys=("0",))
            else:
                key = key_of(view, index) if index in view.people else ""
                yield guesser_button(cell, view.seats[index], key, give, style)
        yield QuietButton(foot.centred(240), _("Cancel"), self.back)

    def _action(self, guesser: int | None) -> Action:
        if self.refused is None or guesser is None:
            return Reassign(self.attempt, guesser)
        return CountGuess(self.refused, guesser)

    def _give(self, guesser: int | None) -> None:
        if self.refused is None or guesser is not None:  # A guess that nobody owns stays refused.
            self.game.do(self._action(guesser))
        self.leave()
