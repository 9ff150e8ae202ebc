"""Decks: the built-in ones, a family's own, and the word lists that those are made from."""

from typing import TYPE_CHECKING

from talking_stones.decks.built_in import ANNEX_FILE, EASY_FILE, built_in_deck
from talking_stones.decks.deck_file import dump_deck
from talking_stones.decks.family import family_friendly
from talking_stones.decks.faults import DeckProblem
from talking_stones.decks.mixing import prepare, shuffle_together
from talking_stones.decks.word_lists.choices import ALL, Choices, Notice, Option, Question
from talking_stones.decks.word_lists.reader import Reading, Source, read
from talking_stones.rules.cards import Deck

if TYPE_CHECKING:
    from talking_stones.decks.guesses.judge import Judge, Verdict


def __getattr__(name: str) -> object:
    """Judging is slow to import, and few games need it."""
    if name not in ("Judge", "Verdict"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from talking_stones.decks.guesses import judge

    return getattr(judge, name)


def annex(language: str = "en") -> Deck:
    """The rulebook's 75 cards."""
    return built_in_deck(ANNEX_FILE, language)


def easy_deck(language: str = "en") -> Deck:
    """Cards that a six-year-old can read and shape."""
    return built_in_deck(EASY_FILE, language)
