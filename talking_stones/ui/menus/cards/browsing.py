"""Looking through one deck."""

from dataclasses import replace

from talking_stones.storage.decks import Shelf
from talking_stones.text.i18n import _
from talking_stones.ui.common.frames import Menu, Page
from talking_stones.ui.common.naming import NameDialog
from talking_stones.ui.kit import icons
from talking_stones.ui.kit.buttons import Button, Style
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.menus.cards.changes import OpenDeck
from talking_stones.ui.menus.cards.editor import CardEditor
from talking_stones.ui.menus.cards.printing import PrintDialog
from talking_stones.ui.menus.cards.tiles import CardTile


class DeckScreen(Menu):
    opened: OpenDeck

    def fill(self, page: Page) -> Widgets:
        deck = self.opened.deck
        yield page.title(deck.name)
        for card, box in self.pages.place(deck.cards, page.body.grid(4, 2)):
            edit = self.opens(CardEditor, self.opened, card)
            yield CardTile(box, str(card.number), edit, card, name="card")
        rename, printing = page.foot.cut_left(470)[0].columns(2)
        ask = self.opens(NameDialog, _("Rename the deck"), deck.name, self.opened.rename)
        yield Button(rename, _("Rename"), ask, icon=icons.PENCIL)
        yield Button(printing, _("Print"), self._print, icon=icons.PRINTER, keys=("ctrl+p",))
        yield from self.pages.arrows(page.foot)
        add = page.foot.cut_right(300)[0]
        yield Button(add, _("Add a card"), self._add, Style.PRIMARY, icon=icons.PLUS)

    def _add(self) -> None:
        self.stage.push(CardEditor(self.stage, self.opened))
        self.pages.page = len(self.opened.deck.cards)  # Past the end, so the last page is shown.

    def _print(self) -> None:
        store = self.store
        deck = Shelf(store.home).in_play(replace(store.settings, decks=(self.opened.id or "",)))
        self.stage.push(PrintDialog(self.stage, deck))
