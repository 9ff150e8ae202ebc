"""What the readers of all kinds of list pass around."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from talking_stones.decks.choices import Choices, Notice, Option
from talking_stones.decks.faults import excerpt
from talking_stones.text.i18n import _, ngettext

_EXAMPLES = 3


class Candidate(NamedTuple):
    """A motif as it was found, not yet checked."""

    line: int
    text: str
    hint: str = ""
    also: str = ""


class Row(NamedTuple):
    line: int
    cells: dict[int, str]
    """The filled cells, by column from 1."""

    @property
    def text(self) -> str:
        return ", ".join(self.cells.values())


@dataclass
class Findings:
    """One reading's choices, and its account of everything that did not become a motif."""

    choices: Choices
    name: str | None = None
    notices: list[Notice] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    def skip_header(self, text: str) -> None:
        notice = _("“{text}” was taken as a heading, not as a motif.").format(text=excerpt(text))
        keep = Option(_("Not a heading"), "--no-header", replace(self.choices, header=False))
        self.notices.append(Notice(notice, keep))

    def doubt_header(self, text: str) -> None:
        notice = _("The first row, “{text}”, was taken as motifs.").format(text=excerpt(text))
        skip = Option(_("Skip this row"), "--header", replace(self.choices, header=True))
        self.notices.append(Notice(notice, skip))

    def all_notices(self) -> list[Notice]:
        if not self.left_out:
            return self.notices
        count = len(self.left_out)
        text = ngettext(
            "{count} heading or note was left out: {examples}",
            "{count} headings or notes were left out: {examples}",
            count,
        )
        left_out = Notice(text.format(count=count, examples=examples(self.left_out)))
        return [*self.notices, left_out]


def examples(texts: list[str]) -> str:
    shown = ", ".join(map(excerpt, texts[:_EXAMPLES]))
    return f"{shown}…" if len(texts) > _EXAMPLES and not shown.endswith("…") else shown
