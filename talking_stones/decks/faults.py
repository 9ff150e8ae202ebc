"""What goes wrong with a deck, and where."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from talking_stones.decks.limits import MAX_MOTIFS, MAX_NESTING, MAX_ROWS
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem

_EXAMPLES = 3


class DeckProblem(Problem):
    """What is wrong with a deck. Callers add the file, line and card as they know them."""

    def __init__(self, cause: str, line: int | None = None, source: str | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.line = line
        self.card: int | None = None
        self.source = source

    def __str__(self) -> str:
        if self.source is None:
            return self.cause
        if self.line is None:
            form = _("{file}: {cause}")
        elif self.card is None:
            form = _("{file}, line {line}: {cause}")
        else:
            form = _("{file}, line {line}, card {card}: {cause}")
        return form.format(file=self.source, line=self.line, card=self.card, cause=self.cause)


@contextmanager
def in_source(source: str) -> Iterator[None]:
    try:
        yield
    except DeckProblem as problem:
        problem.source = problem.source or source
        raise


def too_many_motifs(line: int | None = None) -> DeckProblem:
    cause = _("A deck holds at most {limit} motifs. Split the list into several files.")
    return DeckProblem(cause.format(limit=MAX_MOTIFS), line)


def check_rows(count: int, line: int | None = None) -> None:
    if count > MAX_ROWS:
        raise too_many_motifs(line)


def too_deep(line: int) -> DeckProblem:
    cause = _("Lists are nested more than {limit} deep here. Put the words in a simpler list.")
    return DeckProblem(cause.format(limit=MAX_NESTING), line)


def not_a_list() -> DeckProblem:
    cause = _("This is not a word list. Save the words as text, CSV, xlsx or docx, or paste them.")
    return DeckProblem(cause)


def too_much_markup() -> DeckProblem:
    return DeckProblem(_("This document has too much formatting. Save just the words as text."))


def examples(texts: Sequence[str]) -> str:
    shown = ", ".join(map(excerpt, texts[:_EXAMPLES]))
    return f"{shown}…" if len(texts) > _EXAMPLES and not shown.endswith("…") else shown


def excerpt(text: str) -> str:
    """Enough of a player's text to find it by, and safe to show on a terminal."""
    shown = "".join(char if char.isprintable() else " " for char in text[:30])
    return shown + "…" if len(text) > len(shown) else shown
