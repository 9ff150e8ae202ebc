"""Each player adds words that the others never see, and together they make a deck."""

from contextlib import suppress
from functools import partial

from talking_stones import decks
from talking_stones.decks.limits import MAX_MOTIF_LENGTH
from talking_stones.decks.motifs import deal, identity, parse_motif
from talking_stones.look.layout import Box
from talking_stones.rules.cards import MOTIFS_PER_CARD, Deck, Motif
from talking_stones.storage.decks import Shelf
from talking_stones.text import i18n
from talking_stones.text.fonts import missing_characters
from talking_stones.text.i18n import _, ngettext
from talking_stones.text.problem import Problem
from talking_stones.ui.art.pebbles import pebble
from talking_stones.ui.common.frames import Menu, Page
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, GoldButton, QuietButton, Style
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.labels import Label, Painting
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.menus.cards.changes import shuffle_in
from talking_stones.ui.shell.dialogs import Confirmation
from talking_stones.ui.shell.screen import DOUBLE_CLICK

_PEBBLES_ACROSS, _PEBBLES_DOWN = 24, 2


class SecretWords(Menu):
    """A word is on the screen only while it is being typed. After that it is a pebble."""

    ignore_input_seconds = DOUBLE_CLICK

    def __post_init__(self) -> None:
        self._is_typing = False
        self._bag: list[Motif] = []
        self._mine: list[Motif] = []
        """The words of whoever has the laptop, which they can still take back."""
        self._field = TextField("secret word", limit=MAX_MOTIF_LENGTH, on_enter=self._add)
        self._field.placeholder = _("Type a word and press Enter")

    def fill(self, page: Page) -> Widgets:
        yield page.title(_("Secret words"))
        title, advice, action, pebbles, tally = page.body.centred(980).stack(70, 70, 84, 110, 36)
        if self._is_typing:
            yield from self._typing(title, advice, action, page.foot)
            count = len(self._mine)
            text = ngettext("You have added {count} word.", "You have added {count} words.", count)
        else:
            yield from self._handing_over(title, advice, action, page.foot)
            count = len(self._bag)
            text = ngettext("The bag holds {count} word.", "The bag holds {count} words.", count)
        yield Painting(pebbles, partial(_draw_pebbles, count))
        yield Label(tally, text.format(count=count))

    def _handing_over(self, title: Box, advice: Box, action: Box, foot: Box) -> Widgets:
        heading = _("Pass the laptop on") if self._bag else _("Who goes first?")
        yield Label(title, heading, theme.TITLE, theme.GOLD)
        text = _("Everyone adds a few words for a new deck, while the others look away.")
        yield Label(advice, text, colour=theme.MIST)
        yield GoldButton(
            action.centred(420, 68), _("Add my words"), self._begin, icon=icons.EYE_SHUT, size=28
        )
        why_not = None if self._is_enough else _("A card needs six different words.")
        label = _("Make the deck")
        yield Button(foot.centred(420), label, self._finish, icon=icons.CARDS, why_not=why_not)

    def _typing(self, title: Box, advice: Box, action: Box, foot: Box) -> Widgets:
        yield Label(title, _("Everyone else: look away!"), theme.TITLE, theme.GOLD)
        text = _("Choose things that stones can show. Each word is hidden once you add it.")
        yield Label(advice, text, colour=theme.MIST)
        add, field = action.centred(820, 60).cut_right(220)
        yield self._field.at(field)
        yield Button(add, _("Add"), self._add, icon=icons.PLUS)
        undo, done = foot.spread(2, 420)
        why_not = None if self._mine else _("You have not added a word yet.")
        yield QuietButton(undo, _("Take back my last word"), self._undo, why_not=why_not)
        yield Button(done, _("I have finished"), self._hand_over, Style.PRIMARY, icon=icons.CHECK)

    @property
    def _is_enough(self) -> bool:
        return len(set(map(identity, self._bag))) >= MOTIFS_PER_CARD

    def _begin(self) -> None:
        self._is_typing = True
        self.stage.focus(self._field.name)

    def _add(self) -> None:
        # A repeat is accepted like any word: refusing it would reveal another player's word.
        motif = parse_motif(self._field.value)
        if motif.text:
            self._mine.append(motif)
        if missing_characters(motif.text):
            self.stage.notify(_("No font on this computer has all the characters of that word."))
        self._field.value = ""
        self.stage.focus(self._field.name)

    def _undo(self) -> None:
        self._field.value = self._mine.pop().text
        self.stage.focus(self._field.name)

    def _hand_over(self) -> None:
        self._add()
        self._bag += self._mine
        self._mine, self._is_typing = [], False
        self.age = 0  # Ignore presses for a moment, or a double click would make the deck.

    def _store(self) -> None:
        words = self.stage.world.rng.sample(self._bag, len(self._bag))
        name = _("Secret words, {date}").format(date=i18n.long_date(self.stage.world.now()))
        shuffle_in(self.stage, Shelf(self.store.home).add(Deck(name, deal(words))), name)
        self._bag = []

    def _finish(self) -> None:
        self._store()
        self.leave()

    def _discard(self) -> None:
        self._bag = []
        self.leave()

    def back(self) -> None:
        if self._is_typing:
            self._hand_over()
        elif self._bag:
            title, text = _("Leave without saving?"), _("Everyone's words will be lost.")
            self.stage.push(Confirmation(self.stage, title, text, _("Leave"), self._discard))
        else:
            self.leave()

    def close(self) -> None:
        """If the window is closed, the words so far become a deck of at least one card."""
        self._bag += self._mine
        if self._bag:
            spares = (
                m for card in decks.easy_deck(i18n.card_language()).cards for m in card.motifs
            )
            while not self._is_enough:
                self._bag.append(next(spares))
            with suppress(Problem):  # There is no screen left to say it on.
                self._store()


def _draw_pebbles(count: int, canvas: Canvas, box: Box) -> None:
    shown = min(count, _PEBBLES_ACROSS * _PEBBLES_DOWN)
    for index, cell in enumerate(box.flow(shown, _PEBBLES_ACROSS, 36, 44) if shown else ()):
        canvas.sprite(pebble(index, round(17 * canvas.scale)), cell.centre)
