"""The family filter, which swaps motifs such as weapons and tobacco for harmless ones."""

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from itertools import cycle

from talking_stones.bundled import DATA
from talking_stones.decks.built_in import data_file, translation
from talking_stones.decks.deck_file import fields, items, load_motif
from talking_stones.rules.cards import Deck, Motif
from talking_stones.text.folding import fold
from talking_stones.text.i18n import card_languages

FILTER_FILE = DATA / "family_filter.yaml"

_plain = partial(fold, loose=True)


@dataclass(frozen=True)
class _Filter:
    avoid: re.Pattern[str]
    allow: re.Pattern[str]
    spares: list[Motif]

    def objects_to(self, motif: Motif) -> bool:
        names = filter(None, (motif.text, motif.also))
        return any(self.avoid.search(self.allow.sub("", _plain(name))) for name in names)


@lru_cache(maxsize=4)
def family_friendly(deck: Deck, language: str = "en") -> Deck:
    """`deck` with spares in `language` for its unsuitable motifs. Numbers and keys are kept.

    It looks for words of every language, since a family's deck may be in any of them.
    """
    rules = _filter(language.partition("_")[0])
    in_deck = {_plain(motif.text) for card in deck.cards for motif in card.motifs}
    stock = [translation(language).motif(spare) for spare in rules.spares]
    supply = cycle([spare for spare in stock if _plain(spare.text) not in in_deck] or stock)

    def suitable(motif: Motif) -> Motif:
        return replace(next(supply), label=motif.label) if rules.objects_to(motif) else motif

    cards = (replace(card, motifs=tuple(map(suitable, card.motifs))) for card in deck.cards)
    return Deck(deck.name, tuple(cards))


def is_family_friendly(motif: Motif) -> bool:
    return not _filter().objects_to(motif)


def spares() -> list[Motif]:
    """What the filter puts in, in English."""
    return list(_filter().spares)


@cache
def _filter(language: str = "en") -> _Filter:
    with data_file(FILTER_FILE) as tree:
        top = fields(tree, ("format", "avoid", "allow", "spares", "only in"))
        parts = [top]
        only_in = top.values.get("only in")
        if only_in and (own := fields(only_in, card_languages()).values.get(language)):
            parts.append(fields(own, ("avoid", "allow")))
        avoid, allow = (
            [load_motif(node) for part in parts if key in part.values for node in items(part, key)]
            for key in ("avoid", "allow")
        )
        return _Filter(_any_of(avoid), _any_of(allow), list(map(load_motif, items(top, "spares"))))


def _any_of(phrases: list[Motif]) -> re.Pattern[str]:
    choices = "|".join(re.escape(_plain(phrase.text)) for phrase in phrases) or "(?!)"
    return re.compile(rf"\b(?:{choices})s?\b")
