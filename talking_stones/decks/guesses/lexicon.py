"""All that is known of one language's guesses, from its file in data/guesses."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path

from talking_stones.bundled import DATA
from talking_stones.decks.built_in import data_file, file_for, table, translation, words_in
from talking_stones.decks.faults import in_source
from talking_stones.decks.files import read_utf8
from talking_stones.decks.guesses.phrasing import Phrasing, key
from talking_stones.decks.guesses.spelling import (
    SAME,
    SAME_BUT_ACCENTS,
    Spelling,
    Words,
    joined,
    plain,
)
from talking_stones.decks.languages import built_in_motifs
from talking_stones.decks.tree import Fields
from talking_stones.rules.cards import Motif
from talking_stones.text.folding import fold

GUESSES = DATA / "guesses"
COMMON_WORDS = GUESSES / "common-words"
TWINS = GUESSES / "twins"

_BETWEEN_WORDS = re.compile(r"[^\w\0]")


class Index:
    """Names, to look a guess up among."""

    def __init__(self, names: Iterable[str], spelling: Spelling) -> None:
        # Folding them as one text is many times quicker than one by one.
        text = _BETWEEN_WORDS.sub("", fold("\0".join(names), spelling.code))
        respelt = text.translate(spelling.respelling) if spelling.letters else ""
        self._spelling = spelling
        self._exact = set(text.split("\0"))
        self._plain = set(fold(f"{text}\0{respelt}", loose=True).split("\0")) - {""}

    def likeness(self, words: Words) -> int:
        if joined(words) in self._exact:
            return SAME
        return SAME_BUT_ACCENTS * bool(self._plain & self._spelling.spellings(words))

    def __contains__(self, words: Words) -> bool:
        """Also if it is a regular plural of one."""
        whole = joined(words)
        endings = (ending for ending in self._spelling.plurals if whole.endswith(ending))
        singles = (single for e in endings if len(single := whole.removesuffix(e)) > 2)
        return any(self.likeness((form,)) for form in (whole, *singles))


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
        return {k: ", ".join(words) for k, words in lists(name).items()}

    def endings(name: str) -> dict[str, str]:
        return {plain(ending): plain(instead) for ending, instead in texts(name).items()}

    def lists(name: str) -> dict[str, Words]:
        return {k: words_in(v) for k, v in table(top.get(name, Fields(1))).items()}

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
        further, relatives, others = lists("names"), lists("relatives"), listed("others")
        kinds, categories = lists("kinds"), texts("categories")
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
