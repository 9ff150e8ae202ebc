"""The reader's notices and questions, and the player's answers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from talking_stones.decks.faults import DeckProblem, examples, excerpt
from talking_stones.text.i18n import _

ALL = 0
"""In place of the number of a column or a sheet: every one of them."""

_MOST_OFFERED = 14
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "line": "\n"}


@dataclass(frozen=True)
class Choices:
    """The player's answers so far. None leaves a matter to the reader."""

    columns: frozenset[int] = frozenset()
    sheet: int | None = None
    header: bool | None = None
    separator: str | None = None
    """A key of SEPARATORS."""
    encoding: str | None = None
    doubtful: bool | None = None
    """Whether lines that could be headings are motifs."""
    notes: bool = False
    """Headings and notes are motifs too."""
    skip_long: bool = False
    take: frozenset[str] = frozenset()
    """Entries that are motifs whatever the reader thinks, by their text."""
    leave: frozenset[str] = frozenset()

    def option(self, label: str, flag: str, **answer: Any) -> "Option":
        return Option(label, flag, replace(self, **answer))


@dataclass(frozen=True)
class Option:
    """Another way to read the same file: a button in the game, a flag on the command line."""

    label: str
    flag: str
    choices: Choices


@dataclass(frozen=True)
class Notice:
    text: str
    instead: Option | None = None
    others: tuple[Option, ...] = ()
    """Where there is more than one other way."""


class Question(DeckProblem):
    """The file can be understood in several ways. Read it again with one option's choices."""

    def __init__(self, cause: str, options: Iterable[Option] = (), line: int | None = None) -> None:
        super().__init__(cause, line)
        self.options = tuple(options)

    def __str__(self) -> str:
        return "\n".join([super().__str__(), *flag_lines(self.options)])


def one_or_all(kind: str, parts: dict[int, tuple[str, list[str]]], given: Choices) -> list[Option]:
    """An option for each "column" or "sheet", shown by its name and texts, and one for all."""

    def option(number: int, label: str) -> Option:
        answer = {"sheet": number} if kind == "sheet" else {"columns": frozenset([number])}
        return given.option(label, f"--{kind} {number or 'all'}", **answer)

    options = [
        option(n, _("{name}: {examples}").format(name=excerpt(name), examples=examples(texts)))
        for n, (name, texts) in list(parts.items())[:_MOST_OFFERED]
    ]
    return [*options, option(ALL, _("All of them"))]


def flag_lines(options: Sequence[Option]) -> list[str]:
    width = max((len(option.flag) for option in options), default=0)
    return [f"  {option.flag:{width}}  {option.label}" for option in options]
