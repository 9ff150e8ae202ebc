"""Making one deck out of others."""

from collections.abc import Sequence
from dataclasses import replace

from talking_stones.rules.stones.cards import Deck, Origin


def printed_only(deck: Deck) -> Deck:
    """Without the cards that we invented. The others keep their numbers."""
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
    return Deck(" + ".join(deck.name for deck in decks), tuple(numbered))
