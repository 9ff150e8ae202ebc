"""Whether a typed guess names a motif."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache, cached_property, lru_cache
from itertools import groupby

import snowballstemmer
import yaml
from rapidfuzz.distance import OSA

from talking_stones.bundled import DATA
from talking_stones.decks.languages import built_in_motifs, in_language
from talking_stones.rules.stones.cards import Motif
from talking_stones.text.folding import fold

_THE_VERY_WORD = 3
_SHORTEST_WITH_A_TYPO = 5  # In a shorter word, one other letter usually makes another word.
# Each guess is compared with every motif, whose plain spelling and stem are always the same.
_remembered = lru_cache(maxsize=20_000)


class Verdict(IntEnum):
    WRONG = 0
    CLOSE = 1
    RIGHT = 2


@dataclass(frozen=True)
class _Grammar:
    """See data/guessing.yaml."""

    code: str
    stemmer: str = "english"
    articles: list[str] = field(default_factory=list)
    plurals: list[str] = field(default_factory=list)
    irregular: dict[str, str] = field(default_factory=dict)
    letters: dict[str, str] = field(default_factory=dict)

    def words(self, text: str) -> list[str]:
        """With no capitals, punctuation or article, but with their accents."""
        words = re.findall(r"\w+(?:'s\b|')?", fold(text, self.code))
        while len(words) > 1 and words[0] in self.articles:
            del words[0]
        return words

    def spellings(self, words: list[str]) -> set[str]:
        joined = "".join(words).replace("'", "")
        return {_plain(joined), _plain(joined.translate(self._respelling))}

    @cached_property
    def _respelling(self) -> dict[int, str]:
        return str.maketrans(self.letters)

    def is_plural_of(self, many: str, one: str) -> bool:
        bare, single = _plain(many), _plain(one)
        singles = self.spellings([one]) if self.letters else {single}
        for ending, instead in self._plain_irregular:
            if bare.endswith(ending) and bare.removesuffix(ending) + instead in singles:
                return True
        if not many.endswith(tuple(self.plurals)) or not -1 <= len(many) - len(one) <= 3:
            return False
        if many.endswith(("s", "x")) and (bare[:-1] == single or not bare.startswith(single)):
            return bare[:-1] == single  # "bolos" has the stem of "bola", but is not its plural.
        stem = _stem(many, self.stemmer)
        if len(many) - len(stem) > 1 + max(map(len, self.plurals)):
            return False  # The stemmer took off more than a plural: "solare" is not "sole".
        return _plain(stem) == _plain(_stem(one, self.stemmer))

    @cached_property
    def _plain_irregular(self) -> list[tuple[str, str]]:
        return [(_plain(a), _plain(b)) for a, b in self.irregular.items()]

    def same_but_for_number(self, guess: list[str], name: list[str]) -> bool:
        return len(guess) == len(name) and all(
            self.spellings([a]) & self.spellings([b])
            or self.is_plural_of(a, b)
            or self.is_plural_of(b, a)
            for a, b in zip(guess, name, strict=True)
        )

    def likeness(self, guess: list[str], name: list[str]) -> int:
        """3 for the very word, 2 but for accents, 1 but for a plural, and otherwise 0."""
        if guess == name:
            return _THE_VERY_WORD
        if self.spellings(guess) & self.spellings(name):
            return 2
        return int(self.same_but_for_number(guess, name))


class Judge:
    """It knows the other motifs, so that none of them can pass for a slip of the finger."""

    def __init__(self, deck: Iterable[Motif], languages: Iterable[str], written_in: str) -> None:
        self._grammars = [_grammar(code) for code in dict.fromkeys([*languages, written_in])]
        self._written_in = written_in
        motifs = [*deck, *built_in_motifs().values()]
        self._others = [name for motif in motifs for name in self._names(motif)]
        self._spelt = {(grammar.code, *name) for grammar, name in self._others}

    def _names(self, motif: Motif) -> Iterator[tuple[_Grammar, list[str]]]:
        for grammar in self._grammars:
            said = in_language(motif, grammar.code)
            if motif.id or grammar.code == self._written_in:
                yield from ((grammar, grammar.words(n)) for n in (said.text, said.also) if n)

    def verdict(self, guess: str, motif: Motif) -> Verdict:
        typed = {grammar.code: grammar.words(guess) for grammar in self._grammars}
        if not any(typed.values()):
            return Verdict.RIGHT if guess.strip() == motif.text else Verdict.WRONG
        names = [(grammar, typed[grammar.code], name) for grammar, name in self._names(motif)]
        ours = max(grammar.likeness(words, name) for grammar, words, name in names)
        rival = self._likeness_to_any(typed)
        if ours and ours >= rival:
            return Verdict.RIGHT
        best = max(_by_spelling(grammar, words, name) for grammar, words, name in names)
        return min(best, Verdict.CLOSE) if rival else best

    def _likeness_to_any(self, typed: dict[str, list[str]]) -> int:
        if any((code, *words) in self._spelt for code, words in typed.items()):
            return _THE_VERY_WORD
        return max(grammar.likeness(typed[grammar.code], name) for grammar, name in self._others)


def _by_spelling(grammar: _Grammar, words: list[str], name: list[str]) -> Verdict:
    guess, motif = min(grammar.spellings(words)), min(grammar.spellings(name))
    distance, is_long = OSA.distance(guess, motif), len(motif) >= _SHORTEST_WITH_A_TYPO
    swapped = len(motif) > 3 and sorted(guess) == sorted(motif)
    doubled = len(motif) > 3 and _without_doubles(guess) == _without_doubles(motif)
    if distance == 1 and (swapped or doubled or (is_long and motif not in guess)):
        return Verdict.RIGHT
    shares_a_word = any(len(word) > 2 and word in name for word in words)
    begins_alike = len(guess) > 3 and (motif.startswith(guess) or guess.startswith(motif))
    near = distance <= 1 + (len(motif) > _SHORTEST_WITH_A_TYPO)
    return Verdict.CLOSE if near or shares_a_word or begins_alike else Verdict.WRONG


def _without_doubles(word: str) -> list[str]:
    return [letter for letter, _run in groupby(word)]


@cache
def _grammar(code: str) -> _Grammar:
    known = yaml.load((DATA / "guessing.yaml").read_text("utf-8"), yaml.BaseLoader)
    return _Grammar(code, **known.get(code, {}))


@_remembered
def _plain(word: str) -> str:
    return fold(word, loose=True)


@_remembered
def _stem(word: str, stemmer: str) -> str:
    return str(snowballstemmer.stemmer(stemmer).stemWord(word))
