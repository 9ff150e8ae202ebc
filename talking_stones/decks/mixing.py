"""Making one deck out of others."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from random import Random
from textwrap import shorten

from talking_stones.decks.family import family_friendly
from talking_stones.decks.limits import MAX_MOTIF_LENGTH
from talking_stones.rules.cards import MOTIFS_PER_CARD, Card, Deck, Motif, Origin
from talking_stones.rules.stones import TakeCard
from talking_stones.text.folding import fold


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
    # A renumbered card loses its misprinted label, which belongs to the old number.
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


def avoiding_repeats(
    taking: TakeCard,
    cards: Sequence[Card],
    played: Iterable[Motif],
    rng: Random,
    seen: Container[str] = (),
) -> TakeCard:
    """`taking`, or another card or roll if its card has a word that was `played` this evening.

    `cards` are those that may be taken: the free ones, or just the one that the Master named.
    No card is changed, so a printed sheet stays true. A turn takes a card's motifs in order from
    the roll. If every card has a repeat, the card and roll are those that reach it last.
    """
    stale = {fold(motif.text, loose=True) for motif in played}

    def fresh_motifs(card: Card, roll: int) -> int:
        in_turn = card.motifs[roll - 1 :] + card.motifs[: roll - 1]
        repeats = (n for n, motif in enumerate(in_turn) if fold(motif.text, loose=True) in stale)
        return next(repeats, MOTIFS_PER_CARD)

    drawn = next((card for card in cards if card.number == taking.number), None)
    if drawn is None or fresh_motifs(drawn, taking.roll) == MOTIFS_PER_CARD:
        return taking
    if clean := [card for card in cards if fresh_motifs(card, 1) == MOTIFS_PER_CARD]:
        unseen = [card for card in clean if card.key not in seen]
        return TakeCard(rng.choice(unseen or clean).number, taking.roll)
    ways = [(card, roll) for card in cards for roll in range(1, MOTIFS_PER_CARD + 1)]
    card, roll = max(rng.sample(ways, len(ways)), key=lambda way: fresh_motifs(*way))
    return TakeCard(card.number, roll)
