"""The family filter, which swaps motifs such as weapons, drugs and sex for harmless ones."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import cycle, product

from talking_stones.bundled import DATA
from talking_stones.decks.built_in import data_file, lists_in, table, translation, words_in
from talking_stones.decks.deck_file import fields, items, load_motif
from talking_stones.decks.motifs import tidy
from talking_stones.decks.tree import Fields
from talking_stones.rules.cards import Deck, Motif
from talking_stones.text.folding import fold
from talking_stones.text.i18n import SOURCE_LANGUAGE, card_languages

FILTER_FILE = DATA / "family_filter.yaml"

_WORD = re.compile(r"[^\W_]+")
_SAME_LETTER = str.maketrans("ıё", "iе", "\u200c\u200d")
_WITHOUT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_LONGEST_PHRASE = 5  # In words.
_FEWEST_TELLING_WORDS = 3


class _Phrases:
    """Whole words and phrases, and the parts of compounds that were written with a *."""

    def __init__(self, phrases: Iterable[str]) -> None:
        lines = "\n".join(phrases)
        typed = (lines, lines.translate(_WITHOUT_UMLAUTS), _without_accents(lines))
        self._whole = set("\n".join(typed).splitlines())
        parts = [(p[0] == "*", p.strip("*"), p[-1] == "*") for p in self._whole if "*" in p]
        self._starts = tuple(part for before, part, _after in parts if not before)
        self._ends = tuple(part for _before, part, after in parts if not after)
        self._middles = [part for before, part, after in parts if before and after]

    def places_in(self, words: Sequence[str]) -> Iterator[range]:
        for start, word in enumerate(words):
            is_compound = word.startswith(self._starts) or word.endswith(self._ends)
            if is_compound or any(part in word for part in self._middles):
                yield range(start, start + 1)
            for end in range(start + 1, min(len(words), start + _LONGEST_PHRASE) + 1):
                if " ".join(words[start:end]) in self._whole:
                    yield range(start, end)


@dataclass(frozen=True)
class _Lists:
    avoid: _Phrases
    allow: _Phrases
    harmless: dict[str, _Phrases]

    def object_to(self, text: str, language: str) -> bool:
        words = _words(text)
        excuses = filter(None, (self.allow, self.harmless.get(language.partition("_")[0])))
        if not (found := list(self.avoid.places_in(words))):
            return False
        excused = {at for phrases in excuses for place in phrases.places_in(words) for at in place}
        return not all(map(excused.issuperset, found))


def is_family_friendly(motif: Motif, language: str = SOURCE_LANGUAGE) -> bool:
    """Words of every language are looked for, but for those that are harmless in `language`."""
    if motif.id:  # It is made of the English word, so a built-in motif fares alike in any language.
        return not _lists().object_to(motif.id, SOURCE_LANGUAGE)
    texts = filter(None, (motif.text, motif.also, motif.hint))
    return not any(_lists().object_to(text, language) for text in texts)


@lru_cache(maxsize=4)
def family_friendly(deck: Deck, language: str = SOURCE_LANGUAGE) -> Deck:
    """`deck` with spares in `language` for its unsuitable motifs. Numbers and keys are kept."""
    in_deck = {fold(motif.text, loose=True) for motif in deck.motifs}
    stock = [translation(language).motif(spare) for spare in spares()]
    supply = cycle([s for s in stock if fold(s.text, loose=True) not in in_deck] or stock)
    written_in = _language_of({fold(each.text) for each in deck.motifs if not each.id}, language)

    def suitable(motif: Motif) -> Motif:
        stays = is_family_friendly(motif, written_in)
        return motif if stays else replace(next(supply), label=motif.label)

    cards = (replace(card, motifs=tuple(map(suitable, card.motifs))) for card in deck.cards)
    return Deck(deck.name, tuple(cards))


def spares() -> list[Motif]:
    """What the filter puts in, in English."""
    return list(map(load_motif, items(_file(), "spares")))


def _language_of(words: set[str], usual: str) -> str:
    """`usual`, unless far more of the words are built-in motifs in one other language."""
    if not words:
        return usual
    hits = {code: len(words & _motif_names(code)) for code in card_languages()}
    best = max(hits, key=hits.__getitem__)
    is_clear = hits[best] >= max(_FEWEST_TELLING_WORDS, 3 * hits.get(usual, 0))
    return best if is_clear else usual


@cache
def _motif_names(code: str) -> set[str]:
    if code == SOURCE_LANGUAGE:  # Every translation is keyed by them.
        return {name for other in card_languages() for name in translation(other).motifs}
    return {fold(motif.text) for motif in translation(code).motifs.values()}


@cache
def _file() -> Fields:
    with data_file(FILTER_FILE) as tree:
        return fields(tree, ("format", "spares", "languages"))


@cache
def _lists() -> _Lists:
    avoid: list[str] = []
    allow: list[str] = []
    harmless = {}
    for code, node in table(_file().values["languages"]).items():
        lists = fields(node, ("endings", "avoid", "allow", "harmless")).values
        endings = {
            _spelt(ending): list(map(_spelt, others))
            for ending, others in lists_in(lists.get("endings")).items()
        }
        for subject in lists_in(lists.get("avoid")).values():
            avoid += _forms(subject, endings)
        if "allow" in lists:
            allow += _forms(words_in(lists["allow"]), endings)
        if "harmless" in lists:
            harmless[code] = _Phrases(map(_spelt, words_in(lists["harmless"])))
    return _Lists(_Phrases(avoid), _Phrases(allow), harmless)


def _forms(phrases: Iterable[str], endings: dict[str, list[str]]) -> Iterator[str]:
    """Each phrase, with its first and last words in all their forms."""

    def inflected(word: str) -> list[str]:
        ending = max(filter(word.endswith, endings), key=len, default="")
        others = () if word.endswith("*") else endings.get(ending, ())
        return [word, *(word.removesuffix(ending) + other for other in others)]

    for phrase in phrases:
        words = [[word] for word in re.findall(r"[\w*]+", _spelt(phrase))]
        words[0], words[-1] = inflected(words[0][0]), inflected(words[-1][0])
        yield from map(" ".join, product(*words))


def _words(text: str) -> list[str]:
    """They keep their accents, since the Turkish "gün" is no gun."""
    return _WORD.findall(_spelt(tidy(text)))


def _spelt(text: str) -> str:
    return fold(text).translate(_SAME_LETTER)


def _without_accents(lines: str) -> str:
    return fold(lines.replace("\n", "|"), loose=True).replace("|", "\n")
