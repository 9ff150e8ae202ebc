"""The lines of a list, told apart from their bullets, numbering, comments and headings."""

import csv
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise

from talking_stones.decks.faults import check_rows, examples
from talking_stones.decks.word_lists.candidates import Findings
from talking_stones.decks.word_lists.choices import Question
from talking_stones.decks.word_lists.headings import is_title, role, says
from talking_stones.rules.cards import MOTIFS_PER_CARD
from talking_stones.text.i18n import _

_COMMENT = re.compile(r'(?:#+ |//+)\s*|(?="?#(?![\d,;\t|]|"[,;\t])|<!--)')
_END_COMMENT = re.compile(r"[ \t](?:#|//) ")
_RULE = re.compile(r"[-=_*~+|:─—.` \t]{3,}|[\[\](){};, ]+")
_ASSIGNMENT = re.compile(r"""[^'",]{1,80}(?:=|<-)[^'",]{0,40}[\[({]\s*(?=['"]|$)""")
_CLOSING = re.compile(r"""(?<=['"]),? ?[\])}]{1,3};?$""")
_BULLET = re.compile(r"(?:[-*+–—>] *\s|[•◦▪▫‣⁃·●○■□☐☑✓✔→・\uf0b7]\s*|\[[ xX]?\]\s+){1,3}")
_TIGHT_BULLET = re.compile(r"[-*–](?=[^\W\d])(?!.*\*$)")
_NUMBERING = re.compile(
    r"(?:\d{1,5}(?:\.\d{1,3}){0,3}[.)]{1,2}(?!\d)|\d{1,5}(?::\s| [-–] |[、．）])|\(\d{1,5}\)"
    r"|[a-z]\)\s|[①-⑳])\s*(?=\S)"
)
_BARE_NUMBER = re.compile(r"#?(\d{1,5}) +(?=\S)")
_SECTION = re.compile(r"[^,;\t]*[:：]|\[[^,;\[]*\]|==.*==|--.*--")
_SENTENCE = re.compile(r"\S+ .*[.!?]")
_QUOTED_SPAN = 10


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    text: str
    indent: int = 0
    marked: bool = False
    """It had a bullet or a number in front."""
    after_gap: bool = False

    @property
    def is_divided(self) -> bool:
        return any(sign in self.text.strip() for sign in ",;\t|")


def typed_lines(text: str) -> list[Line]:
    physical = text.split("\n")
    lines: list[Line] = []
    end = 0
    for index, raw in enumerate(physical):
        if index >= end and raw.strip():
            after_gap, end = index > end, index + _record_length(physical, index)
            indent = len(raw.expandtabs(4)) - len(raw.expandtabs(4).lstrip())
            # A tab at the start may be an empty first cell, so it stays.
            whole = " ".join(physical[index:end]).strip(" ")
            lines.append(Line(index + 1, whole, indent, after_gap=after_gap))
            check_rows(len(lines), index + 1)
    return lines


def content_lines(lines: list[Line], findings: Findings) -> list[Line]:
    """Leave out clear headings and notes, and ask about doubtful ones."""
    lines, choices = _without_marks(_without_comments(lines, findings)), findings.choices
    bulleted = sum(line.marked for line in lines) * 2 >= len(lines)
    notes = {line for line in lines if _is_note(line, bulleted)}
    parents = {line for at, line in enumerate(lines) if _is_parent(line, lines[at + 1 : at + 3])}
    # Six or more lines with indented lists under them may be motifs with their clues.
    notes |= parents if 1 < len(parents) < MOTIFS_PER_CARD else set()
    doubts = [line for line in _possible_titles(lines, parents, findings) if line not in notes]
    if doubts and choices.doubtful is None:
        cause = _("Are these headings or motifs: {examples}?")
        leave = choices.option(_("Headings: leave them out"), "--doubtful leave", doubtful=False)
        take = choices.option(_("Motifs: take them"), "--doubtful take", doubtful=True)
        shown = examples([line.text.strip("*") for line in doubts])
        raise Question(cause.format(examples=shown), [leave, take], doubts[0].number)
    notes.update(() if choices.doubtful else doubts)
    for line in notes:
        findings.note(line.number, line.text.strip("[]=*:： "))
    return [line for line in lines if line not in notes]


def _record_length(physical: list[str], start: int) -> int:
    """How many lines a row takes: more than one if a quoted cell has line breaks in it."""
    for separator in ",;\t" if physical[start].count('"') % 2 else "":
        span = physical[start : start + _QUOTED_SPAN]
        rows = csv.reader(span, delimiter=separator, skipinitialspace=True, strict=True)
        with suppress(csv.Error):
            if next(rows) and rows.line_num > 1:
                return rows.line_num
    return 1


def _without_comments(lines: list[Line], findings: Findings) -> list[Line]:
    kept: list[Line] = []
    in_program = gap = False
    for line in lines:
        text, gap = line.text, gap or line.after_gap
        if opening := _ASSIGNMENT.match(text):
            findings.note(line.number, opening[0])
            text, in_program = text[opening.end() :], True
        if comment := _COMMENT.match(text.strip()):
            findings.note(line.number, text.strip()[comment.end() :])
        elif _RULE.fullmatch(text.strip()):
            if _underlines(line, kept):
                findings.note(line.number - 1, kept.pop().text)
        elif text:
            if in_program or '"' not in text:
                text, *remarks = _END_COMMENT.split(text, maxsplit=1)
                findings.note(line.number, "".join(remarks))
            text = _CLOSING.sub("", text) if in_program else text
            same = (text, gap) == (line.text, line.after_gap)
            kept.append(line if same else replace(line, text=text, after_gap=gap))
            gap = False
    return kept


def _underlines(rule: Line, above: list[Line]) -> bool:
    """A row of dashes right under a line that stands alone makes that line a title."""
    if not above or above[-1].number != rule.number - 1 or set(rule.text) - set("-=~"):
        return False
    return (len(above) == 1 or above[-1].after_gap) and not above[-1].is_divided


def _without_marks(lines: list[Line]) -> list[Line]:
    lines = _strip(lines, _BULLET, at_least=1)
    lines = _strip(lines, _TIGHT_BULLET, at_least=2)
    # One numbered line among plain ones is a name, such as "1. FC Köln".
    lines = _strip(lines, _NUMBERING, at_least=2)
    numbers = [int(found[1]) for line in lines if (found := _BARE_NUMBER.match(line.text))]
    counted = sum(later == earlier + 1 for earlier, later in pairwise(numbers))
    return _strip(lines, _BARE_NUMBER, at_least=1) if counted >= max(2, len(lines) // 2) else lines


def _strip(lines: list[Line], mark: re.Pattern[str], at_least: int) -> list[Line]:
    found = [mark.match(line.text.lstrip()) for line in lines]
    if sum(map(bool, found)) < at_least:
        return lines
    return [
        replace(line, text=match.string[match.end() :], marked=True) if match else line
        for line, match in zip(lines, found, strict=True)
    ]


def _is_note(line: Line, bulleted: bool) -> bool:
    text = line.text.strip()
    if _SECTION.fullmatch(text) or (text[-1:].isdigit() and says(r"{card} \d+", text)):
        return True
    return bulleted and not line.marked and bool(_SENTENCE.fullmatch(text))


def _is_parent(line: Line, below: list[Line]) -> bool:
    if not below or below[0].indent <= line.indent + 1 or line.is_divided:
        return False
    return below[0].marked or [child.indent for child in below] == [below[0].indent] * 2


def _possible_titles(lines: list[Line], parents: set[Line], findings: Findings) -> list[Line]:
    """Lines that stand over others and look unlike them."""
    starts = [index for index, line in enumerate(lines) if line.after_gap or not index]
    blocks = [lines[start:end] for start, end in pairwise([*starts, len(lines)])]
    titles = set(parents)
    for block in blocks:
        if not block[0].marked and len(block) > 1 and _look(block[0]) != _look(block[1]):
            titles.update(a for a, b in pairwise(block) if _look(a) == _look(block[0]) != _look(b))
    for block, below in pairwise(blocks):
        if len(block) == 1 and not block[0].marked and below[0].marked:
            titles.add(block[0])
    if len(blocks) > 1 and all(len(block) > 2 and _outranks(*block[:2]) for block in blocks):
        titles.update(block[0] for block in blocks)
    if len(blocks) > 1 and len(blocks[0]) < 3 and len(blocks) * 3 <= len(lines) + 2:
        titles.update(blocks[0] if findings.choices.header is None else ())
    # A first line such as "Words" is left for `read_table`, which takes it as the header.
    if lines and (role(lines[0].text) or is_title(lines[0].text)):
        titles.discard(lines[0])
    return [line for line in lines if line in titles and not line.is_divided]


def _look(line: Line) -> tuple[bool, bool]:
    return line.marked, line.text.startswith("**") and not line.marked


def _outranks(title: Line, below: Line) -> bool:
    if title.text.isupper():
        return not below.text.isupper()
    return title.text[:1].isupper() and below.text.islower()
