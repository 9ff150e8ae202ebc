"""Whether a typed guess names a motif, as a fair-minded Master would hear it."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from itertools import groupby, product

from rapidfuzz.distance import OSA

from talking_stones.decks.drawings import built_in_id
from talking_stones.decks.guesses.kinds import Warmth, Why, kinds
from talking_stones.decks.guesses.lexicon import Lexicon, card_names, lexicon
from talking_stones.decks.guesses.spelling import TYPOS_FROM, Index, Words, joined, paired, plain
from talking_stones.rules.cards import Motif

_SHORTEST_PART = 3
_ON_THE_CARD = 2  # How many of a motif's names can be on its card. They come first.


class Verdict(IntEnum):
    WRONG = 0
    CLOSE = 1
    """Nearly its spelling, or a part of its name."""
    RIGHT = 2


class Judge:
    """Forgives typos, but never takes another motif or another real word for one."""

    def __init__(self, deck: Iterable[Motif], languages: Iterable[str], written_in: str) -> None:
        self._lexicons = [lexicon(code) for code in dict.fromkeys([*languages, written_in])]
        self._written_in = lexicon(written_in)
        own = (name for motif in deck if not motif.id for name in card_names(motif))
        self._own = Index(own, self._written_in.spelling)
        self._kinds = kinds()

    def verdict(self, guess: str, motif: Motif) -> Verdict:
        if not self._written_in.spelling.words(guess):
            return Verdict.RIGHT if guess.strip() == motif.text else Verdict.WRONG
        if heard := max(self._hears(guess, motif, language) for language in self._lexicons):
            return heard
        close = any(
            _is_close(_core(guess, language), language.spelling.words(name))
            for language in self._lexicons
            for name in self._names(motif, language)[:_ON_THE_CARD]
        )
        return Verdict.CLOSE if close else Verdict.WRONG

    def warmth(self, guess: str, motif: Motif) -> Warmth | None:
        """Why a refused guess is on the right track. None if it is cold, or right."""
        if self.verdict(guess, motif) is Verdict.RIGHT:
            return None
        said = {
            language.spelling.code: {language.spelling.words(guess), _core(guess, language)}
            for language in self._lexicons
        }
        for why, language, names in self._warm_words(motif):
            for name in names:
                spelt, phrases = language.spelling.words(name), said[language.spelling.code]
                if any(self._matches(phrase, spelt, language) for phrase in phrases):
                    return Warmth(why, name, language.spelling.code)
        return None

    def _warm_words(self, motif: Motif) -> Iterator[tuple[Why, Lexicon, Iterable[str]]]:
        motif_id = self._id(motif) or ""
        for language in self._lexicons:
            for kind in self._kinds.broader_than(motif_id):
                yield Why.BROADER, language, language.kinds.get(kind, ())
                yield Why.BROADER, language, language.names.get(kind, ())[:1]
        for language in self._lexicons:
            for other in self._kinds.relatives_of(motif_id):
                yield Why.RELATIVE, language, language.names.get(other, ())
            for name in self._names(motif, language)[:1]:
                parts = name.replace("-", " ").split()
                if len(parts) > 1:
                    yield Why.PART_OF_NAME, language, (p for p in parts if len(p) >= _SHORTEST_PART)

    def _id(self, motif: Motif) -> str | None:
        return built_in_id(motif, self._written_in.spelling.code)

    def _names(self, motif: Motif, language: Lexicon) -> Words:
        """A family's own motif also has the names of the built-in one with its word."""
        own = card_names(motif) if language is self._written_in else ()
        return tuple(dict.fromkeys(own + language.names.get(self._id(motif) or "", ())))

    def _hears(self, guess: str, motif: Motif, language: Lexicon) -> Verdict:
        """The longest reading that names anything decides, so "a hot dog" is never a dog."""
        spelling = language.spelling
        spelt = list(filter(None, map(spelling.words, self._names(motif, language))))
        # Only for these are the real words listed that a slip could make.
        listed = language.names.get(self._id(motif) or "", ()) if language.common_words else ()
        built_in = set(map(spelling.words, listed))
        readings = language.phrasing.readings(
            spelling.words(guess), lambda word: self._is_thing((word,))
        )
        for _length, group in groupby(sorted(readings, key=_length_of, reverse=True), _length_of):
            phrases = list(group)
            pairs = list(product(phrases, spelt))
            found = [pair for pair in pairs if self._matches(*pair, language)]
            if not found and any(map(self._is_thing, phrases)):
                break
            if found := found or [pair for pair in pairs if self._is_slip(*pair, language)]:
                sure = (_is_no_other_word(*pair, language, pair[1] in built_in) for pair in found)
                return Verdict.RIGHT if any(sure) else Verdict.CLOSE
        return Verdict.WRONG

    def _matches(self, phrase: Words, name: Words, language: Lexicon) -> bool:
        """Whether `phrase` matches `name`, and matches no other thing's name better."""
        likeness = language.spelling.likeness(phrase, name)
        rivals = (self._own, *(other.chief_names for other in self._lexicons))
        return likeness > 0 and all(likeness >= index.likeness(phrase) for index in rivals)

    def _is_thing(self, phrase: Words) -> bool:
        return phrase in self._own or any(phrase in other.things for other in self._lexicons)

    def _is_slip(self, phrase: Words, name: Words, language: Lexicon) -> bool:
        spelling = language.spelling
        pairs = [(plain(a), plain(b)) for a, b in paired(phrase, name)]
        return all(
            typed == word
            or (spelling.is_slip(typed, word) and not self._is_common(typed))
            or (len(pairs) > 1 and spelling.same_word(typed, word))
            for typed, word in pairs
        )

    def _is_common(self, word: str) -> bool:
        return any(word in language.common_words for language in self._lexicons)


def _is_no_other_word(phrase: Words, name: Words, language: Lexicon, is_built_in: bool) -> bool:
    """Whether a phrase that resembles `name` is known to be no real word of its own."""
    for typed, word in paired(phrase, name):
        single = typed if word.endswith("s") else typed.removesuffix("s")
        if single != word and plain(single) == plain(word) and single in language.twins:
            return False
        if not (is_built_in or language.spelling.is_surely(typed, word)):
            return False
    return True


def _core(guess: str, language: Lexicon) -> Words:
    """The "cat" in "is it a big cat?"."""
    return min(sorted(language.phrasing.unpadded(language.spelling.words(guess))), key=_length_of)


def _length_of(phrase: Words) -> tuple[int, int]:
    return len(phrase), len(joined(phrase))


def _is_close(words: Words, name: Words) -> bool:
    guess, motif = plain(joined(words)), plain(joined(name))
    shares_a_word = any(len(word) >= _SHORTEST_PART and word in name for word in words)
    begins_alike = len(guess) > 3 and (motif.startswith(guess) or guess.startswith(motif))
    near = OSA.distance(guess, motif) <= 1 + (len(motif) > TYPOS_FROM[0])
    return bool(motif) and (near or shares_a_word or begins_alike)
