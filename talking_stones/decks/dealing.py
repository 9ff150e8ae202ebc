"""From a list of words to cards of six."""

import re
from collections.abc import Iterable

from talking_stones.decks.faults import DeckProblem
from talking_stones.decks.motifs import checked, identity, make_card, tidy
from talking_stones.rules.cards import MOTIFS_PER_CARD, Card, Motif
from talking_stones.text.i18n import _, ngettext

_BRACKETED = re.compile(r"([^()]+) \(([^()]+)\)")
_MISPRINT = re.compile(r'printed "(\d{1,3})"')


def parse_motif(text: str, line: int | None = None, hint: str = "", also: str = "") -> Motif:
    """Read "spring (water)" as the motif "spring" with a hint, unless `hint` gives another."""
    bracketed = _BRACKETED.fullmatch(tidy(text))
    word, note = (checked(part, line) for part in (bracketed.groups() if bracketed else (text, "")))
    label = None
    if misprint := _MISPRINT.fullmatch(note):
        label, note = misprint[1], ""
    return Motif(word, checked(hint, line) or note or None, checked(also, line) or None, label)


def spelling_of(texts: Iterable[str]) -> str:
    """The language to compare capitals in. Only Turkish differs, and ı or İ gives it away."""
    return "tr" if re.search("[ıİ]", "".join(texts)) else ""


def deal(motifs: Iterable[Motif]) -> tuple[Card, ...]:
    """Cards of `motifs` without their duplicates, in the same order."""
    distinct: dict[str, Motif] = {}
    listed = list(motifs)
    language = spelling_of(motif.text for motif in listed)
    for motif in listed:
        distinct.setdefault(identity(motif, language), motif)
    return in_sixes(list(distinct.values()))


def in_sixes(words: list[Motif]) -> tuple[Card, ...]:
    """A short last card is filled from the start of the list."""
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
    words = words + words[: -len(words) % MOTIFS_PER_CARD]
    starts = range(0, len(words), MOTIFS_PER_CARD)
    return tuple(make_card(n, words[at : at + MOTIFS_PER_CARD]) for n, at in enumerate(starts, 1))
