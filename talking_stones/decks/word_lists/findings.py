"""What the readers of all kinds of list pass around. They propose, and never drop anything."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from talking_stones.decks.faults import excerpt
from talking_stones.decks.word_lists.candidates import Candidate, Column, LeftOut
from talking_stones.decks.word_lists.choices import Choices, Notice, Option
from talking_stones.text.i18n import _


class Row(NamedTuple):
    line: int
    cells: dict[int, str]
    """The filled cells, by column from 1."""

    @property
    def text(self) -> str:
        return ", ".join(self.cells.values())


@dataclass
class Findings:
    choices: Choices
    name: str | None = None
    found: list[Candidate] = field(default_factory=list)
    columns: dict[int, Column] = field(default_factory=dict)
    notices: list[Notice] = field(default_factory=list)
    separators: list[Option] = field(default_factory=list)

    def note(self, line: int, text: str) -> None:
        if text.strip():
            self.found.append(Candidate(line, text.strip(), left_out=LeftOut.NOTE))

    def leave_out(self, rows: Iterable[Row], reason: LeftOut) -> None:
        for line, cells in rows:
            self.found += [Candidate(line, text, left_out=reason) for text in cells.values()]

    def heading_or_not(self) -> tuple[Option, Option]:
        return (
            Option(_("Skip this row"), "--header", replace(self.choices, header=True)),
            Option(_("Not a heading"), "--no-header", replace(self.choices, header=False)),
        )

    def tell_of_first_row(self, text: str, *, skipped: bool) -> None:
        notice = _("The first row, “{text}”, was taken as motifs.")
        if skipped:
            notice = _("“{text}” was taken as a heading, not as a motif.")
        instead = self.heading_or_not()[skipped]
        self.notices.append(Notice(notice.format(text=excerpt(text)), instead))
