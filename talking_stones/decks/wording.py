"""What the screen, the command line and the printed page all say about cards."""

from talking_stones.rules.stones.cards import RECOMMENDED_CARDS, Card, Deck, Motif
from talking_stones.text.i18n import _, ngettext


def deck_size(deck: Deck) -> str:
    count = len(deck.cards)
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def too_few_cards() -> str:
    text = _("With fewer than {count} cards, motifs may come up twice in a game.")
    return text.format(count=RECOMMENDED_CARDS)


def card_misprint(card: Card) -> str:
    return _printed(card.label)


def motif_notes(motif: Motif) -> str:
    """Whatever the Master should know besides the word. Empty for most motifs."""
    also = _("also “{word}”").format(word=motif.also) if motif.also else ""
    return "; ".join(filter(None, (motif.hint, also, _printed(motif.label))))


def _printed(label: str | None) -> str:
    return _("printed “{label}”").format(label=label) if label else ""
