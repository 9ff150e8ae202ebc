"""Everything found in a word list, taken or left out, and the player's last word on each entry."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from talking_stones.decks.dealing import parse_motif, spelling_of
from talking_stones.decks.faults import DeckProblem, too_many_motifs
from talking_stones.decks.limits import MAX_MOTIFS
from talking_stones.decks.motifs import checked, identity, tidy
from talking_stones.decks.word_lists.choices import Choices, Option, Question
from talking_stones.rules.stones.cards import Motif
from talking_stones.text.i18n import _


class LeftOut(Enum):
    HEADER = auto()
    """It names a column."""
    NOTE = auto()
    """A title, a heading or a comment."""
    ELSEWHERE = auto()
    """In a column or on a sheet that was not chosen."""
    TOO_LONG = auto()
    DUPLICATE = auto()
    BY_PLAYER = auto()


class Candidate(NamedTuple):
    """An entry as it was found. The player's choices refer to it by its text."""

    line: int
    text: str
    hint: str = ""
    also: str = ""
    left_out: LeftOut | None = None

    def switched(self, choices: Choices) -> Choices:
        """The choices that take it if it is left out, and leave it out if it is taken."""
        text = {self.text}
        if self.left_out:
            return replace(choices, take=choices.take | text, leave=choices.leave - text)
        return replace(choices, take=choices.take - text, leave=choices.leave | text)


class Column(NamedTuple):
    """A table's column, or a field in YAML or JSON."""

    number: int
    name: str
    examples: str
    taken: bool
    annotates: bool = False
    """It gives the motifs their hints or other names."""


def with_column_switched(choices: Choices, columns: Sequence[Column], number: int) -> Choices:
    taken = frozenset(column.number for column in columns if column.taken)
    return replace(choices, column=None, columns=taken ^ {number})


def settle(found: Sequence[Candidate], choices: Choices) -> tuple[list[Candidate], list[Motif]]:
    """Each candidate with its final verdict, and the motifs of those that are taken."""
    tidied = (c if (text := tidy(c.text)) == c.text else c._replace(text=text) for c in found)
    judged = [_overruled(candidate, choices) for candidate in tidied if candidate.text]
    taken = [candidate for candidate in judged if not candidate.left_out]
    if len(taken) > MAX_MOTIFS:
        raise too_many_motifs(taken[MAX_MOTIFS].line)
    language = spelling_of(candidate.text for candidate in taken)
    motifs: dict[str, Motif] = {}
    for index, candidate in enumerate(judged):
        if candidate.left_out:
            continue
        try:
            motif = _motif(candidate)
        except DeckProblem as problem:
            _ask_to_skip(problem, candidate, choices)
            judged[index] = candidate._replace(left_out=LeftOut.TOO_LONG)
            continue
        if motif.text and motifs.setdefault(identity(motif, language), motif) is not motif:
            judged[index] = candidate._replace(left_out=LeftOut.DUPLICATE)
    return judged, list(motifs.values())


def texts_left_out(found: Iterable[Candidate], reason: LeftOut) -> list[str]:
    return [candidate.text for candidate in found if candidate.left_out is reason]


def _overruled(candidate: Candidate, choices: Choices) -> Candidate:
    if candidate.text in choices.leave:
        return candidate._replace(left_out=LeftOut.BY_PLAYER)
    if candidate.text in choices.take or (choices.notes and candidate.left_out is LeftOut.NOTE):
        return candidate._replace(left_out=None)
    return candidate


def _ask_to_skip(problem: DeckProblem, candidate: Candidate, choices: Choices) -> None:
    if not (choices.skip_long or choices.notes or candidate.text in choices.take):
        label = _("Leave out what is too long")
        skip = Option(label, "--skip-long", replace(choices, skip_long=True))
        raise Question(problem.cause, [skip], problem.line)


def _motif(candidate: Candidate) -> Motif:
    line, text, hint, also, _left_out = candidate
    motif = parse_motif(text, line)
    if not hint and not also:
        return motif
    return replace(motif, hint=checked(hint, line) or motif.hint, also=checked(also, line) or None)
