"""Hints about the computer's picture: text for readers, four drawings to pick from for others."""

import unicodedata
from random import Random

from talking_stones.decks.guesses.kinds import category_of
from talking_stones.decks.languages import words_for
from talking_stones.rules.stones import Motif, RoomView, State
from talking_stones.text import i18n
from talking_stones.text.fonts import left_to_right
from talking_stones.text.i18n import _

CHOICES = 4
_SHORTEST_WITH_A_LETTER = 3  # In a shorter word, the first letter would give too much away.


def category(motif: Motif, view: RoomView) -> str:
    """The first hint, in the game's present language. A family's own motif has none."""
    language = i18n.card_language()
    phrase = category_of(motif, view.language, language) if view.hints else None
    if phrase and language in i18n.languages():
        return _("Hint: {category}").format(category=phrase)
    return phrase or ""  # With the interface in English, it stands alone.


def blanks(motif: Motif, view: RoomView) -> tuple[str, ...]:
    """The word in each language at the table as it is seen, with "_" for a hidden letter."""
    has_category = category_of(motif, view.language) is not None
    if view.hints < 1 + has_category:
        return ()
    words = words_for(motif, view.languages, view.language)
    return tuple(_masked(word, first_letter=view.hints == 3) for word in words)


def _masked(word: str, *, first_letter: bool) -> str:
    letters = "".join(char for char in word if unicodedata.category(char)[0] not in "MC")
    masked = ["_" if _is_hidden(char) else char for char in letters]
    if first_letter and masked.count("_") >= _SHORTEST_WITH_A_LETTER:
        masked[masked.index("_")] = letters[masked.index("_")]
    return "".join(masked[place] for place in left_to_right(letters))


def choices(state: State, motif: Motif) -> tuple[Motif, ...]:
    """The motif and three decoys, the same on resume, and not from this turn if possible."""
    card = state.turn.card.motifs if state.turn else ()
    rng = Random(f"{[each.text for each in card]} {state.motif_serial}")
    others = [each for each in state.computer.motifs if each not in card]
    if len(others) < CHOICES - 1:
        others = [each for each in state.computer.motifs if each != motif]
    return tuple(rng.sample([motif, *rng.sample(others, CHOICES - 1)], CHOICES))


def _is_hidden(char: str) -> bool:
    """Spaces, hyphens and other punctuation show as they are."""
    return unicodedata.category(char)[0] not in "PZ"
