"""All that is known of one language's guesses, from its file in data/guesses."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path

from talking_stones.bundled import DATA
from talking_stones.decks.built_in import (
    data_file,
    file_for,
    lists_in,
    table,
    translation,
    words_in,
)
from talking_stones.decks.faults import in_source
from talking_stones.decks.files import read_utf8
from talking_stones.decks.guesses.phrasing import Phrasing, key
from talking_stones.decks.guesses.spelling import Index, Spelling, Words, plain
from talking_stones.decks.languages import built_in_motifs
from talking_stones.rules.cards import Motif

GUESSES = DATA / "guesses"
COMMON_WORDS = GUESSES / "common-words"
TWINS = GUESSES / "twins"


@dataclass(frozen=True)
class Lexicon:
    spelling: Spelling
    phrasing: Phrasing
    names: dict[str, Words]
    """Of each motif by id, those on its card first. Also of each relative that is no motif."""
    kinds: dict[str, Words]
    categories: dict[str, str]
    chief_names: Index
    """Names on the cards, and of things that are no motif. None counts as another's plural."""
    things: Index
    """Every name of anything."""
    common_words: frozenset[str]
    """Real words that could be mistaken for a typo of one of the names."""
    twins: frozenset[str]
    """Real words that differ from another real word only in their accents."""


def card_names(motif: Motif) -> Words:
    return (motif.text, motif.also) if motif.also else (motif.text,)


@cache
def lexicon(code: str) -> Lexicon:
    """A language with no file still has the names on its cards."""
    path = file_for(code, GUESSES)
    top = {}
    if path:
        with data_file(path) as tree:
            top = table(tree)

    def listed(name: str) -> Words:
        return words_in(top[name]) if name in top else ()

    def texts(name: str) -> dict[str, str]:
        return {k: ", ".join(words) for k, words in lists_in(top.get(name)).items()}

    def endings(name: str) -> dict[str, str]:
        return {plain(ending): plain(instead) for ending, instead in texts(name).items()}

    def phrases(name: str) -> frozenset[str]:
        return frozenset(key(spelling.words(phrase)) for phrase in listed(name))

    with in_source(str(path)):
        spelling = Spelling(
            code,
            "".join(listed("stemmer")),
            listed("plurals"),
            listed("plural names"),
            endings("irregular"),
            endings("diminutives"),
            texts("letters"),
            texts("sounds"),
        )
        phrasing = Phrasing(
            phrases("openers"), phrases("closers"), phrases("qualifiers"),
            phrases("links"), phrases("breaks"),
            "".join(listed("adjectives")), listed("compounds"), listed("possessives"),
        )  # fmt: skip
        further, relatives, kinds = (lists_in(top.get(k)) for k in ("names", "relatives", "kinds"))
        others, categories = listed("others"), texts("categories")
    on_cards = {i: card_names(translation(code).motif(m)) for i, m in built_in_motifs().items()}
    names = relatives | {i: own + further.get(i, ()) for i, own in on_cards.items()}
    return Lexicon(
        spelling,
        phrasing,
        names,
        kinds,
        categories,
        Index(chain(*on_cards.values(), *relatives.values(), others), spelling),
        Index(chain(*names.values(), others), spelling),
        *(_listed(folder, path.stem if path else code) for folder in (COMMON_WORDS, TWINS)),
    )


def _listed(folder: Path, code: str) -> frozenset[str]:
    texts = (read_utf8(path) for path in folder.glob("*.txt") if path.stem == code)
    return frozenset(re.sub("#.*", "", "".join(texts)).split())
