"""Decks: the built-in ones, a family's own, and the word lists that those are made from."""

from pathlib import Path

from talking_stones.decks.built_in import ANNEX_FILE, EASY_FILE, built_in_deck, data_file
from talking_stones.decks.deck_file import dump_deck, load_deck
from talking_stones.decks.family import family_friendly
from talking_stones.decks.faults import DeckProblem
from talking_stones.decks.mixing import printed_only, shuffle_together
from talking_stones.rules.stones.cards import Deck

__all__ = [
    "DeckProblem",
    "annex",
    "easy_deck",
    "family_friendly",
    "printed_only",
    "read_deck",
    "shuffle_together",
    "write_deck",
]


def annex(language: str = "en", *, family: bool = False) -> Deck:
    """The rulebook's 75 cards."""
    deck = built_in_deck(ANNEX_FILE, language)
    return family_friendly(deck, language) if family else deck


def easy_deck(language: str = "en") -> Deck:
    """Cards that a six-year-old can read and shape."""
    return built_in_deck(EASY_FILE, language)


def read_deck(path: Path) -> Deck:
    with data_file(path) as tree:
        return load_deck(tree, path.stem)


def write_deck(deck: Deck, path: Path) -> None:
    path.write_bytes(dump_deck(deck))
