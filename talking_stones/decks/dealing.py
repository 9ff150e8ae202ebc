"""From a list of words to cards of six."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from talking_stones.decks.faults import DeckProblem
from talking_stones.decks.motifs import checked, identity, make_card, tidy
from talking_stones.rules.stones.cards import MOTIFS_PER_CARD, Card, Motif
from talking_stones.text.i18n import _, ngettext

_BRACKETED = re.compile(r"([^()]+) \(([^()]+)\)")
_MISPRINT = re.compile(r'printed "(\d{1,3})"')


@dataclass(frozen=True)
class Dealt:
    cards: tuple[Card, ...]
    topped_up: int
    """How many motifs are used a second time to fill the last card."""


def parse_motif(text: str, line: int | None = None) -> Motif:
    """Read "spring (water)" as the motif "spring" with a hint."""
    bracketed = _BRACKETED.fullmatch(tidy(text))
    if not bracketed:
        return Motif(checked(text, line))
    word, note = (checked(part, line) for part in bracketed.groups())
    misprint = _MISPRINT.fullmatch(note)
    return Motif(word, label=misprint[1]) if misprint else Motif(word, note or None)


def spelling_of(texts: Iterable[str]) -> str:
    """The language to fold a list's capitals by. Only Turkish differs, and its letters show."""
    return "tr" if re.search("[ıİ]", "".join(texts)) else ""


def deal(motifs: Iterable[Motif]) -> Dealt:
    """Drop duplicates, keep the order, and fill a short last card from the start of the list."""
    distinct: dict[str, Motif] = {}
    listed = list(motifs)
    language = spelling_of(motif.text for motif in listed)
    for motif in listed:
        distinct.setdefault(identity(motif, language), motif)
    words = list(distinct.values())
    _check_enough(words)
    short_by = -len(words) % MOTIFS_PER_CARD
    words += words[:short_by]
    starts = range(0, len(words), MOTIFS_PER_CARD)
    cards = (make_card(n, words[at : at + MOTIFS_PER_CARD]) for n, at in enumerate(starts, 1))
    return Dealt(tuple(cards), short_by)


def _check_enough(words: Sequence[Motif]) -> None:
    if not words:
        raise DeckProblem(
            _("A card needs six motifs, and none were found. Write one on each line.")
        )
    if len(words) < MOTIFS_PER_CARD:
        cause = ngettext(
            "A card needs six motifs, and only {count} was found. Add more, one on each line.",
            "A card needs six motifs, and only {count} were found. Add more, one on each line.",
            len(words),
        )
        raise DeckProblem(cause.format(count=len(words)))
