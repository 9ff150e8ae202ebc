"""The changes that the Cards screens make to the shelf and to the choice of decks."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from talking_stones.decks.limits import MAX_MOTIF_LENGTH
from talking_stones.decks.motifs import identity
from talking_stones.rules.cards import Card, Deck
from talking_stones.storage.decks import ANNEX, BUILT_IN, Shelf
from talking_stones.storage.store import Store
from talking_stones.text.i18n import _
from talking_stones.ui.shell.screen import Stage


def choose(store: Store, ids: Iterable[str]) -> None:
    store.change_settings(decks=tuple(dict.fromkeys(ids)) or (ANNEX,))


def shuffle_in(stage: Stage, deck_id: str, name: str) -> None:
    """Put a deck that was just stored into play."""
    choose(stage.store, [*Shelf(stage.store.home).chosen(stage.store.settings), deck_id])
    stage.notify(_("“{name}” is saved, and shuffled in with your decks.").format(name=name))


@dataclass
class OpenDeck:
    """A deck that is being looked at. Each change is stored at once, or raises `Problem`."""

    stage: Stage
    id: str | None
    """None until a new deck has its first card."""
    deck: Deck

    @property
    def built_in(self) -> bool:
        return self.id in BUILT_IN

    def put(self, card: Card) -> None:
        """Add or replace a card. A changed drawing also goes to copies of its motif."""
        cards = {each.number: each for each in self.deck.cards}
        before = cards[card.number].motifs if card.number in cards else ()
        drawn = {identity(motif): motif.drawing for motif in before}
        redrawn = {
            identity(m): m.drawing for m in card.motifs if m.drawing != drawn.get(identity(m), ())
        }
        for number, other in cards.items() if redrawn else ():
            motifs = (replace(m, drawing=redrawn.get(identity(m), m.drawing)) for m in other.motifs)
            cards[number] = replace(other, motifs=tuple(motifs))
        cards[card.number] = card
        self._store(self._name_once_changed(), tuple(cards.values()))

    def remove(self, card: Card) -> None:
        """The others keep their numbers, so cards that are already cut out stay right."""
        cards = tuple(each for each in self.deck.cards if each.number != card.number)
        self._store(self._name_once_changed(), cards)

    def rename(self, name: str) -> None:
        if name != self.deck.name:
            self._store(name, self.deck.cards)

    def _name_once_changed(self) -> str:
        copy = _("{name} (our copy)").format(name=self.deck.name)[:MAX_MOTIF_LENGTH]
        return copy if self.built_in else self.deck.name

    def _store(self, name: str, cards: tuple[Card, ...]) -> None:
        store, shelf, deck = self.stage.store, Shelf(self.stage.store.home), Deck(name, cards)
        if self.id is None:
            self.id = shelf.add(deck)
            shuffle_in(self.stage, self.id, name)
        elif self.built_in:
            original, self.id = self.id, shelf.add(deck)
            choose(store, (self.id if d == original else d for d in shelf.chosen(store.settings)))
            self.stage.notify(_("Your change is saved in a copy, “{name}”.").format(name=name))
        else:
            shelf.save(self.id, deck)
        self.deck = deck
