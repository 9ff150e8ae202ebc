"""When two spellings in one language are the same name: accents, plurals and slips."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

import snowballstemmer
from rapidfuzz.distance import OSA

from talking_stones.text.folding import fold

Words = tuple[str, ...]

SAME, SAME_BUT_ACCENTS = 3, 2  # Degrees of likeness. 1 is the same but for an ending.
PAUSE = ","
"""The word that stands for any punctuation between two guesses."""

# One change turns a shorter word into many other words, so it must be spelt right.
_SHORTEST_MISSPELT = 4
_MOST_CHANGES = 4  # In a word spelt by ear.
TYPOS_FROM = (5, 8)
"""The lengths of a word from which a first and a second typo are forgiven."""
# Other endings also make other words: the German "Reise" is no plural of "Reis".
_SURE_PLURALS = ("s", "x", "lar", "ler")

_WORD = re.compile(r"\w+(?:'s\b|')?|,")
_PAUSES = str.maketrans(dict.fromkeys(";/?|+&", PAUSE))
_BETWEEN_WORDS = re.compile(r"[^\w\0]")
_DOUBLED = re.compile(r"(.)\1+")


@dataclass(frozen=True)
class Spelling:
    """The keys of a language's file in data/guesses are explained in docs/languages.md."""

    code: str
    stemmer: str
    plurals: Words
    plural_names: Words
    irregular: dict[str, str]
    """These endings and the diminutives are `plain`."""
    diminutives: dict[str, str]
    letters: dict[str, str]
    sounds: dict[str, str]

    def words(self, text: str) -> Words:
        """With no capitals, but with their accents."""
        return trimmed(tuple(_WORD.findall(fold(text, self.code).translate(_PAUSES))))

    def spellings(self, words: Words) -> set[str]:
        whole = joined(words)
        return {plain(whole), plain(whole.translate(self.respelling) if self.letters else whole)}

    @cached_property
    def respelling(self) -> dict[int, str]:
        return str.maketrans(self.letters)

    def likeness(self, guess: Words, name: Words) -> int:
        """From 0, for another name, up to SAME."""
        if joined(guess) == joined(name):
            return SAME
        if self.spellings(guess) & self.spellings(name):
            return SAME_BUT_ACCENTS
        return int(all(self.same_word(a, b) for a, b in paired(guess, name)))

    def same_word(self, typed: str, word: str) -> bool:
        return (
            bool(self.spellings((typed,)) & self.spellings((word,)))
            or self._is_plural_of(typed, word)
            or (word.endswith(self.plural_names or "") and self._is_plural_of(word, typed))
            or self._has_other_ending(typed, word, self.diminutives)
        )

    def is_surely(self, typed: str, word: str) -> bool:
        """Whether it is `word` with at most its accents left out, or a plain plural ending."""
        adds_accent = any(char not in word + "ı" and plain(char) != char for char in typed)
        if self.spellings((typed,)) & self.spellings((word,)):
            return not adds_accent
        is_plural = max(typed, word, key=len).endswith(_SURE_PLURALS)
        return is_plural and not adds_accent and self.same_word(typed, word)

    def _is_plural_of(self, many: str, one: str) -> bool:
        if self._has_other_ending(many, one, self.irregular):
            return True
        if not many.endswith(self.plurals) or not -1 <= len(many) - len(one) <= 3:
            return False
        bare, single = plain(many), plain(one)
        if many.endswith(("s", "x")) and (bare[:-1] == single or not bare.startswith(single)):
            return bare[:-1] == single  # "bolos" has the stem of "bola", but is not its plural.
        if not self.stemmer:
            return any(bare == single + ending for ending in self.plurals)
        if bare[:1] != single[:1]:
            return False  # Stemming is slow.
        stem = _stem(many, self.stemmer)
        if len(many) - len(stem) > 1 + max(map(len, self.plurals)):
            return False  # The stemmer took off more than a plural: "solare" is not "sole".
        return plain(stem) == plain(_stem(one, self.stemmer))

    def _has_other_ending(self, typed: str, word: str, endings: dict[str, str]) -> bool:
        bare = plain(typed)
        return bare.endswith(tuple(endings)) and any(
            bare.removesuffix(ending) + instead in self.spellings((word,))
            for ending, instead in endings.items()
            if bare.endswith(ending)
        )

    def is_slip(self, typed: str, word: str) -> bool:
        """Whether a finger slipped, or it was spelt by ear. Both are `plain`."""
        distance = OSA.distance(typed, word)
        if len(word) < _SHORTEST_MISSPELT or distance > _MOST_CHANGES:
            return False
        swapped = distance == 1 and sorted(typed) == sorted(word)
        if swapped or self.by_ear(typed) == self.by_ear(word):
            return True
        allowed = sum(len(word) >= length for length in TYPOS_FROM)
        return distance <= allowed and word not in typed

    def by_ear(self, word: str) -> str:
        for written, heard in self.sounds.items():
            word = word.replace(written, heard)
        return _DOUBLED.sub(r"\1", word)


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


def paired(guess: Words, name: Words) -> list[tuple[str, str]]:
    """Word against word, or else all against all: people split names as they please."""
    if len(guess) == len(name):
        return list(zip(guess, name, strict=True))
    return [(joined(guess), joined(name))]


def joined(words: Words) -> str:
    return "".join(words).replace("'", "").replace(PAUSE, "")


def trimmed(words: Words) -> Words:
    """With no pause at either end."""
    spoken = [place for place, word in enumerate(words) if word != PAUSE]
    return words[spoken[0] : spoken[-1] + 1] if spoken else ()


@lru_cache(maxsize=4096)
def plain(word: str) -> str:
    return fold(word, loose=True)


@lru_cache(maxsize=4096)
def _stem(word: str, stemmer: str) -> str:
    return str(snowballstemmer.stemmer(stemmer).stemWord(word))
