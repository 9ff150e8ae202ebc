"""The shelf: which decks are in play, and the ways to add one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from talking_stones.decks import Source
from talking_stones.decks.wording import deck_size, too_few_cards
from talking_stones.look.layout import Box
from talking_stones.rules.cards import RECOMMENDED_CARDS, Deck
from talking_stones.storage.decks import BUILT_IN, Shelf
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem
from talking_stones.ui.common.frames import Menu, Page
from talking_stones.ui.common.naming import NameDialog
from talking_stones.ui.common.options import section, setting_switch
from talking_stones.ui.kit import clipboard, icons, theme
from talking_stones.ui.kit.buttons import Button, GoldButton, IconButton
from talking_stones.ui.kit.canvas import Align
from talking_stones.ui.kit.controls import Switch
from talking_stones.ui.kit.labels import Label, LeftLabel, Panel
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.menus.cards import changes
from talking_stones.ui.menus.cards.browsing import DeckScreen
from talking_stones.ui.menus.cards.changes import OpenDeck
from talking_stones.ui.menus.cards.editor import CardEditor
from talking_stones.ui.menus.cards.preview import FileList, ImportPreview
from talking_stones.ui.menus.cards.printing import PrintDialog
from talking_stones.ui.menus.cards.secret import SecretWords
from talking_stones.ui.shell.dialogs import Confirmation, Message
from talking_stones.ui.shell.screen import Stage

_DECKS_A_PAGE = 6


class CardsScreen(Menu):
    def __post_init__(self) -> None:
        self._shelf = Shelf(self.store.home)
        self._known = set(self._shelf.ids())
        self._awaited: list[str] = []

    def _is_ready(self, deck_id: str) -> bool:
        if not (is_ready := self._shelf.is_ready(deck_id)):
            self._awaited.append(deck_id)
        return is_ready

    def update(self, seconds: float) -> None:
        if self._awaited and self._shelf.is_ready(self._awaited[0]):
            self.stage.refresh()

    def shown(self) -> None:
        """Turn to a deck that has just been added, wherever the alphabet puts it."""
        ids = self._shelf.ids()
        for index, deck_id in enumerate(ids):
            if deck_id not in self._known:
                self.pages.page = index // _DECKS_A_PAGE
        self._known = set(ids)

    def fill(self, page: Page) -> Widgets:
        self._awaited = []
        yield page.title(_("Cards"))
        side, decks = page.body.cut_right(420, 24)
        yield from self._decks(decks)
        ways, filters = side.cut_top(side.height - 150)
        yield from self._ways_to_add(ways)
        yield Panel(filters)
        family, printed = filters.inset(28, 12).rows(2, 4)
        switch = partial(setting_switch, self.store)
        yield switch(family, _("Family filter"), "family_filter", self.store.settings.filters)
        yield switch(printed, _("Printed cards only"), "printed_only")
        yield from self._in_play(page.foot)

    def _decks(self, box: Box) -> Widgets:
        heading, rows = section(box, _("Decks to shuffle together"), _DECKS_A_PAGE)
        turner, heading.box = heading.box.cut_right(230)
        yield from (Panel(box), heading)
        chosen = self._shelf.chosen(self.store.settings)
        for deck_id, row in self.pages.place(self._shelf.ids(), rows):
            yield from self._deck(row, deck_id, chosen)
        yield from self.pages.arrows(turner)

    def _deck(self, row: Box, deck_id: str, chosen: list[str]) -> Widgets:
        if not self._is_ready(deck_id):
            yield LeftLabel(row, f"{Path(deck_id).stem} …", colour=theme.MIST)
            return
        bin_box, row = row.cut_right(48, 10)
        look_box, row = row.cut_right(48, 16)
        size_box, row = row.cut_right(130, 12)
        in_play = deck_id in chosen
        changed = [each for each in chosen if each != deck_id] if in_play else [*chosen, deck_id]
        try:
            deck = self._shelf.load(deck_id)
        except Problem as problem:
            name, damaged = Path(deck_id).stem, _("This deck's file is damaged.")
            why_not = None if in_play else damaged
            size = Label(size_box, _("Damaged"), theme.SMALL, theme.SALMON, Align.END)
            look = _("Show what is wrong")
            show = self.opens(Message, damaged, str(problem))
        else:
            name, why_not = deck.name, None if changed else _("Switch another deck on first.")
            size = Label(size_box, deck_size(deck), theme.SMALL, theme.MIST, Align.END)
            look, show = _("Look through and edit"), self._warn_of_spoilers(deck_id, deck)
        toggle = partial(changes.choose, self.store, changed)
        yield Switch(row, name, toggle, in_play, why_not=why_not, name=f"choose {deck_id}")
        yield size
        yield IconButton(look_box.fitted(1), look, show, icon=icons.EYE, name=f"open {deck_id}")
        if deck_id not in BUILT_IN:
            yield self._delete_button(bin_box.fitted(1), deck_id, name)

    def _ways_to_add(self, box: Box) -> Widgets:
        heading, rows = section(box, _("Add your own"), 5)
        yield from (Panel(box), heading)
        button = partial(Button, size=theme.SMALL + 3)
        ask_name = self.opens(NameDialog, _("Name the new deck"), _("Our cards"), self._write)
        yield button(rows[0], _("Write cards"), ask_name, icon=icons.PENCIL)
        yield button(rows[1], _("Secret words"), self.opens(SecretWords), icon=icons.EYE_SHUT)
        yield button(rows[2], _("Open a word list"), self.opens(FileList), icon=icons.FOLDER)
        yield button(
            rows[3], _("Paste a word list"), self._paste, icon=icons.BOOK, keys=("ctrl+v",)
        )
        yield Label(rows[4], _("You can also drop a file on this window."), theme.SMALL, theme.MIST)

    def _in_play(self, foot: Box) -> Widgets:
        button, words = foot.cut_right(420, 24)
        if not all(map(self._is_ready, self._shelf.chosen(self.store.settings))):
            return
        try:
            deck = self._shelf.in_play(self.store.settings, family=False)  # It keeps the size.
        except Problem:
            text = _("A deck in play is damaged. Mend its file, or switch it off.")
            yield LeftLabel(words, text, theme.BODY, theme.SALMON)
            return
        text = _("In play: {size}").format(size=deck_size(deck))
        if len(deck.cards) < RECOMMENDED_CARDS:
            words, warning = words.cut_top(32, 0)
            yield LeftLabel(warning, too_few_cards(), theme.SMALL, theme.SALMON)
        yield LeftLabel(words, text)
        yield GoldButton(button, _("Print"), self._print, icon=icons.PRINTER, keys=("ctrl+p",))

    def _print(self) -> None:
        self.stage.push(PrintDialog(self.stage, self._shelf.in_play(self.store.settings)))

    def _warn_of_spoilers(self, deck_id: str, deck: Deck) -> Callable[[], None]:
        browse = self.opens(DeckScreen, OpenDeck(self.stage, deck_id, deck))
        warning = _("Whoever sees these cards will know the motifs before the game.")
        return self.opens(Confirmation, _("Spoilers ahead"), warning, _("Show the cards"), browse)

    def _delete_button(self, box: Box, deck_id: str, name: str) -> Button:
        def delete() -> None:
            self._shelf.delete(deck_id)
            changes.choose(self.store, self._shelf.chosen(self.store.settings))

        text = _("“{name}” will be gone for good.").format(name=name)
        ask = self.opens(Confirmation, _("Delete this deck?"), text, _("Delete"), delete)
        return IconButton(box, _("Delete this deck"), ask, icon=icons.BIN, name=f"delete {deck_id}")

    def _write(self, name: str) -> None:
        self.stage.push(CardEditor(self.stage, OpenDeck(self.stage, None, Deck(name, ()))))

    def _paste(self) -> None:
        text = clipboard.paste()
        if text.strip():
            self.stage.push(ImportPreview(self.stage, Source.from_text(text)))
        else:
            self.stage.notify(_("Copy some words in another program first, then paste them here."))

    def dropped(self, path: Path) -> None:
        self.stage.push(ImportPreview(self.stage, Source.from_file(path)))


def import_dropped(stage: Stage, path: Path) -> None:
    """Preview a file that was dropped on another screen. The shelf opens beneath the preview."""
    screen = CardsScreen(stage)
    stage.push(screen)
    screen.dropped(path)
