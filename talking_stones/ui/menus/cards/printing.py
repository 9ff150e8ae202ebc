"""Choosing how a deck goes on paper."""

from functools import partial

from talking_stones.decks.wording import deck_summary
from talking_stones.export.printed_cards import Layout, pages_of, printed_cards
from talking_stones.rules.cards import Deck
from talking_stones.text.i18n import N_, _
from talking_stones.ui.common.exporting import Export
from talking_stones.ui.common.paper import chosen_paper, paper_stepper
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.dialogs import Dialog, Sheet

_LAYOUTS = {
    Layout.CARDS: (icons.CARDS, N_("Cards to cut out"), N_("Nine to a page, with crop marks.")),
    Layout.PICTURES: (icons.PICTURE, N_("Picture cards"), N_("For those who do not read yet.")),
    Layout.SHEET: (icons.BOOK, N_("Compact sheet"), N_("For the Master to hold in paper mode.")),
}


class PrintDialog(Dialog):
    deck: Deck

    width, height = 960.0, 520.0

    def fill(self, sheet: Sheet) -> Widgets:
        summary, rest = sheet.body.cut_top(34)
        yield from (sheet.title(_("Make a PDF to print")), Label(summary, deck_summary(self.deck)))
        for layout, box in zip(_LAYOUTS, rest.columns(3, 24), strict=True):
            icon, label, remark = _LAYOUTS[layout]
            words, button = box.inset(0, 10).cut_bottom(54, 6)
            yield Button(button, _(label), partial(self._print, layout), icon=icon, stacked=True)
            yield Label(words, _(remark), theme.SMALL, theme.MIST)
        paper, cancel = sheet.foot.columns(2, 24)
        yield from paper_stepper(self.store, paper)
        yield Button(cancel.cut_right(240)[0], _("Cancel"), self.back)

    def _print(self, layout: Layout) -> None:
        steps = [partial(tuple, cards) for cards in pages_of(self.deck, layout)]
        encode = partial(printed_cards, self.deck, layout, chosen_paper(self.store))
        stem = _("{name} (sheet)") if layout is Layout.SHEET else _("{name} (cards)")
        stem = stem.format(name=self.deck.name)
        self.stage.replace(Export(self.stage, stem, ".pdf", steps, encode))
