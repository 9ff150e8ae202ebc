"""What the screen, the command line and the printed page all say about cards."""

from talking_stones.rules.cards import RECOMMENDED_CARDS, Card, Deck, Motif, Origin
from talking_stones.text.i18n import _, ngettext


def deck_size(deck: Deck) -> str:
    count = len(deck.cards)
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def deck_summary(deck: Deck) -> str:
    text = _("{name}: {size}, deck code {code}")
    return text.format(name=deck.name, size=deck_size(deck), code=deck.code)


def too_few_cards() -> str:
    text = _("With fewer than {count} cards, motifs may come up twice in a game.")
    return text.format(count=RECOMMENDED_CARDS)


def card_notes(card: Card) -> str:
    invented = _("invented") if card.origin is Origin.INVENTED else ""
    return ", ".join(filter(None, (misprint(card.label), invented)))


def motif_notes(motif: Motif) -> str:
    """Whatever the Master should know besides the word. Empty for most motifs."""
    also = _("also “{word}”").format(word=motif.also) if motif.also else ""
    return "; ".join(filter(None, (motif.hint, also, misprint(motif.label))))


def misprint(label: str | None) -> str:
    return _("printed “{label}”").format(label=label) if label else ""
