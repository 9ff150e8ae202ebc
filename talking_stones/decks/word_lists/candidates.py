"""Everything found in a word list, and whether each entry is taken or left out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from talking_stones.decks.faults import DeckProblem, too_many_motifs
from talking_stones.decks.limits import MAX_MOTIFS
from talking_stones.decks.motifs import identity, parse_motif, spelling_of, tidy
from talking_stones.decks.word_lists.choices import Choices, Notice, Option, Question
from talking_stones.rules.cards import Motif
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


class Row(NamedTuple):
    line: int
    cells: dict[int, str]
    """The filled cells, by column from 1."""

    @property
    def text(self) -> str:
        return ", ".join(self.cells.values())


@dataclass
class Findings:
    """Every kind of list is read into this. Nothing is dropped until `settle`."""

    choices: Choices
    name: str | None = None
    found: list[Candidate] = field(default_factory=list)
    columns: dict[int, Column] = field(default_factory=dict)
    notices: list[Notice] = field(default_factory=list)
    separators: list[Option] = field(default_factory=list)

    def note(self, line: int, text: str) -> None:
        if text.strip():
            self.found.append(Candidate(line, text.strip(), left_out=LeftOut.NOTE))

    def notify(
        self, text: str, instead: Option | None = None, others: Iterable[Option] = ()
    ) -> None:
        if (notice := Notice(text, instead, tuple(others))) not in self.notices:
            self.notices.append(notice)

    def leave_out(self, rows: Iterable[Row], reason: LeftOut) -> None:
        for line, cells in rows:
            self.found += [Candidate(line, text, left_out=reason) for text in cells.values()]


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
            motif = parse_motif(candidate.text, candidate.line, candidate.hint, candidate.also)
        except DeckProblem as problem:
            if not (choices.skip_long or choices.notes or candidate.text in choices.take):
                label = _("Leave out what is too long")
                skip = choices.option(label, "--skip-long", skip_long=True)
                raise Question(problem.cause, [skip], problem.line) from None
            judged[index] = candidate._replace(left_out=LeftOut.TOO_LONG)
            continue
        if motif.text and motifs.setdefault(identity(motif, language), motif) is not motif:
            judged[index] = candidate._replace(left_out=LeftOut.DUPLICATE)
    return judged, list(motifs.values())


def _overruled(candidate: Candidate, choices: Choices) -> Candidate:
    if candidate.text in choices.leave:
        return candidate._replace(left_out=LeftOut.BY_PLAYER)
    if candidate.text in choices.take or (choices.notes and candidate.left_out is LeftOut.NOTE):
        return candidate._replace(left_out=None)
    return candidate
