"""Each built-in motif's category and similar motifs, from which hints are made."""

from dataclasses import dataclass, field
from enum import Enum
from functools import cache

from talking_stones.bundled import DATA
from talking_stones.decks.built_in import data_file, lists_in, words_in
from talking_stones.decks.deck_file import fields, items
from talking_stones.decks.drawings import built_in_id
from talking_stones.decks.guesses.lexicon import lexicon
from talking_stones.decks.guesses.spelling import Words
from talking_stones.rules.cards import Motif
from talking_stones.text.i18n import N_, SOURCE_LANGUAGE, translated

KINDS_FILE = DATA / "kinds.yaml"


class Why(Enum):
    BROADER = N_("A kind of {word}!")
    RELATIVE = N_("Warm! It has a lot in common with “{word}”.")
    PART_OF_NAME = N_("Warm! “{word}” is part of its name.")


@dataclass(frozen=True)
class Warmth:
    """Why a refused guess is near. `word` is the guess itself, so it tells nothing secret."""

    why: Why
    word: str
    language: str = field(default=SOURCE_LANGUAGE, compare=False)

    @property
    def sentence(self) -> str:
        """In the language of the word, if the interface has been translated into it."""
        return translated(self.why.value, self.language).format(word=self.word)


@dataclass(frozen=True)
class Kinds:
    categories: dict[str, Words]
    kinds: dict[str, Words]
    relatives: list[Words]

    def broader_than(self, motif_id: str) -> list[str]:
        """The nearest first."""
        groups = (*self.kinds.items(), *self.categories.items())
        return [kind for kind, members in groups if motif_id in members]

    def relatives_of(self, motif_id: str) -> list[str]:
        """Those much alike, and those that are a kind of it."""
        alike = (other for group in self.relatives if motif_id in group for other in group)
        return [other for other in (*alike, *self.kinds.get(motif_id, ())) if other != motif_id]


def category_of(motif: Motif, language: str, said_in: str | None = None) -> str | None:
    """Such as "an animal". None for a family's own motif, unless a built-in one has its word."""
    motif_id = built_in_id(motif, language)
    phrases = lexicon(said_in or language).categories or lexicon(SOURCE_LANGUAGE).categories
    found = (name for name, members in kinds().categories.items() if motif_id in members)
    return phrases.get(next(found, ""))


@cache
def kinds() -> Kinds:
    with data_file(KINDS_FILE) as tree:
        top = fields(tree, ("format", "categories", "kinds", "relatives"))
        categories, broader = (lists_in(top.values.get(part)) for part in ("categories", "kinds"))
        return Kinds(categories, broader, list(map(words_in, items(top, "relatives"))))
