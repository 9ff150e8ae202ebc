"""Making one deck out of others."""

from collections.abc import Sequence
from dataclasses import replace
from textwrap import shorten

from talking_stones.decks.family import family_friendly
from talking_stones.decks.limits import MAX_MOTIF_LENGTH
from talking_stones.rules.stones.cards import Deck, Origin


def without_invented(deck: Deck) -> Deck:
    """The other cards keep their numbers. A deck with no printed card at all is left whole."""
    if not any(card.origin is Origin.PRINTED for card in deck.cards):
        return deck
    return Deck(deck.name, tuple(card for card in deck.cards if card.origin is not Origin.INVENTED))


def shuffle_together(decks: Sequence[Deck]) -> Deck:
    """One deck as it is, or several in a row, numbered from 1. The rules do the shuffling."""
    if len(decks) == 1:
        return decks[0]
    cards = (card for deck in decks for card in deck.cards)
    # A misprinted label explains a card's own number, and would only puzzle beside a new one.
    numbered = (
        card if card.number == number else replace(card, number=number, label=None)
        for number, card in enumerate(cards, 1)
    )
    name = " + ".join(deck.name for deck in decks)
    return Deck(shorten(name, MAX_MOTIF_LENGTH, placeholder="…"), tuple(numbered))


def prepare(
    decks: Sequence[Deck], *, printed_only: bool = False, family: bool = False, language: str = "en"
) -> Deck:
    """The deck in play. The screen and the printed sheet both come from here, so they agree."""
    if printed_only:
        decks = list(map(without_invented, decks))
    deck = shuffle_together(decks)
    return family_friendly(deck, language) if family else deck
