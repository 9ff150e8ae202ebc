"""From words to motifs and cards of six, whether they were read from a file or typed in."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable

from talking_stones.decks.faults import DeckProblem, excerpt
from talking_stones.decks.limits import MAX_MOTIF_LENGTH
from talking_stones.rules.cards import MOTIFS_PER_CARD, Card, Motif, Origin
from talking_stones.text.folding import fold
from talking_stones.text.i18n import _, ngettext

# Controls, halves of surrogate pairs, and the unseen marks that come along with copied text.
# The two joiners (U+200C and U+200D) stay: Persian and Indian scripts are spelt with them.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e"
    "\u2060-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_BRACKETED = re.compile(r"([^()]+) \(([^()]+)\)")
_MISPRINT = re.compile(r'printed "(\d{1,3})"')


def tidy(text: str) -> str:
    """The text as it looks: single spaces, composed accents, nothing invisible."""
    spaced = " ".join(_INVISIBLE.sub("", text).split())
    if not spaced.strip("\u200c\u200d "):
        return ""
    # Composing a long run of accents takes quadratic time, and no such text becomes a motif.
    return unicodedata.normalize("NFC", spaced) if len(spaced) < 1000 else spaced


def checked(text: str, line: int | None = None) -> str:
    """`text` tidied, provided that it fits on a card."""
    text = text and tidy(text)
    if len(text) > MAX_MOTIF_LENGTH:
        cause = _("“{text}” has {count} characters, and a card has room for {limit}. Shorten it.")
        raise DeckProblem(
            cause.format(text=excerpt(text), count=len(text), limit=MAX_MOTIF_LENGTH), line
        )
    return text


def identity(motif: Motif, language: str = "") -> str:
    """Equal for two motifs that are the same word in the same meaning."""
    return f"{fold(motif.text, language)}\n{fold(motif.hint or '', language)}"


def make_card(
    number: int, motifs: Iterable[Motif], origin: Origin = Origin.OWN, label: str | None = None
) -> Card:
    """A card with its key, which follows from its words."""
    motifs = tuple(motifs)
    words = "\n".join(motif.text.casefold() for motif in motifs)
    return Card(number, motifs, origin, label, hashlib.sha256(words.encode()).hexdigest()[:8])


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
        cause = _("A card needs six motifs, and none were found. Write one on each line.")
        raise DeckProblem(cause)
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
