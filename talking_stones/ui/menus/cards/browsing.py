"""Looking through one deck."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.rules.cards import Card
from talking_stones.storage.decks import Shelf
from talking_stones.text.i18n import _
from talking_stones.ui.common.frames import Page
from talking_stones.ui.common.naming import NameDialog
from talking_stones.ui.kit import icons
from talking_stones.ui.kit.buttons import Button, Style
from talking_stones.ui.kit.controls import Pages
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.menus.cards.changes import OpenDeck
from talking_stones.ui.menus.cards.editor import CardEditor
from talking_stones.ui.menus.cards.printing import PrintDialog
from talking_stones.ui.menus.cards.tiles import CardTile
from talking_stones.ui.shell.screen import Screen

_ACROSS, _DOWN = 4, 2


class DeckScreen(Screen):
    def __init__(self, opened: OpenDeck) -> None:
        super().__init__(opened.stage)
        self._opened = opened
        self._pages = Pages(_ACROSS * _DOWN)

    def build(self, area: Box) -> Iterator[Widget]:
        page, deck = Page(area), self._opened.deck
        yield from page.heading(deck.name, self.back)
        cards = self._pages.of(deck.cards)
        for card, box in zip(cards, page.body.grid(_ACROSS, _DOWN), strict=False):
            yield CardTile(box, str(card.number), partial(self._edit, card), card, name="card")
        left, rest = page.foot.cut_left(470)
        right, middle = rest.cut_right(470)
        rename, printing = left.columns(2)
        yield Button(rename, _("Rename"), self._ask_name, icon=icons.PENCIL)
        yield Button(printing, _("Print"), self._print, icon=icons.PRINTER, keys=("ctrl+p",))
        yield from self._pages.arrows(middle)
        add = right.cut_right(300)[0]
        yield Button(add, _("Add a card"), self._add, Style.PRIMARY, icon=icons.PLUS)

    def _edit(self, card: Card) -> None:
        self.stage.push(CardEditor(self._opened, card))

    def _add(self) -> None:
        self.stage.push(CardEditor(self._opened))
        self._pages.page = len(self._opened.deck.cards)  # Past the end, so the last page is shown.

    def _ask_name(self) -> None:
        name = self._opened.deck.name
        self.stage.push(NameDialog(self.stage, _("Rename the deck"), name, self._rename))

    def _rename(self, name: str) -> None:
        if name != self._opened.deck.name:
            self._opened.rename(name)

    def _print(self) -> None:
        store = self.store
        deck = Shelf(store.home).in_play(replace(store.settings, decks=(self._opened.id or "",)))
        self.stage.push(PrintDialog(self.stage, deck))
