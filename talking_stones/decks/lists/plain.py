"""Plain text, CSV and TSV: cutting the lines into cells."""

import csv
import re

from talking_stones.decks.choices import SEPARATORS, Question
from talking_stones.decks.faults import too_many_motifs
from talking_stones.decks.limits import MAX_CELLS, MAX_ROWS
from talking_stones.decks.lists.columns import Layout, table_entries
from talking_stones.decks.lists.findings import Candidate, Findings, Row
from talking_stones.decks.lists.headings import role, sounds_like_title
from talking_stones.decks.lists.lines import Line, content_lines
from talking_stones.decks.lists.separators import (
    OTHER_SCRIPTS,
    WHOLE_LINES,
    find_separator,
    separating,
    with_plain_separators,
)
from talking_stones.text.i18n import _

_DECLARED = re.compile(r'\A"?sep=(.)"?$', re.MULTILINE)
_LABEL = re.compile(r"([^:：]{1,60})(?:: |：)\s*(?=\S)")
_PLACE = re.compile(r"(\d{1,2})[.):]? +(?=\S)")
_LAST_OF_SEVERAL = re.compile(r"(?:and|et|und|y) (?=\S)")
_WRAPPED = re.compile(r"""["“„«]\s?([^"“”«»]+?)\s?["”“»]|'([^']+)'|\*\*([^*]+)\*\*|`([^`]+)`""")


def text_entries(text: str, findings: Findings) -> list[Candidate]:
    declared = _DECLARED.match(text)
    lines = content_lines(text[declared.end() :] if declared else text, findings)
    if findings.choices.separator:
        return _entries(lines, SEPARATORS[findings.choices.separator], findings)
    if declared:
        return _entries(lines, declared[1], findings)
    lines = with_plain_separators(lines)
    separator = find_separator(lines, findings)
    try:
        return _entries(lines, separator, findings)
    except Question as question:
        # What looks like columns may be phrases, such as "Paris, France" on every line.
        if any(line.text.count(separator) > 1 for line in lines):
            raise
        options = [*question.options, separating(_("One motif a line"), "line", findings)]
        raise Question(question.cause, options, question.line) from None


def _entries(lines: list[Line], separator: str, findings: Findings) -> list[Candidate]:
    signs = "·•,，、；،؛" if separator == "·" else separator
    counts = [sum(map(line.text.count, signs)) for line in lines]
    if sum(counts) > MAX_CELLS or max(counts, default=0) > MAX_ROWS:
        raise too_many_motifs()
    if separator == WHOLE_LINES:
        lines = _without_title(lines, findings)
    rows = [Row(line.number, _cells(line.text, separator)) for line in lines]
    if not _is_running_text(lines, separator):
        return table_entries(rows, findings, Layout.GRID)
    if sum(len(row.cells) for row in rows) > 3 * MAX_ROWS:
        raise too_many_motifs()
    rows = _without_labels([_without_places(row) for row in rows if row.cells], findings)
    return table_entries(list(map(_without_and, rows)), findings, Layout.RUNNING_TEXT)


def _without_title(lines: list[Line], findings: Findings) -> list[Line]:
    """Leave out an opening line or two that a gap sets apart from a close-set list."""
    gaps = [index for index, line in enumerate(lines) if index and line.after_gap]
    if findings.choices.header is not None or not gaps or gaps[0] > 2:
        return lines
    title, rest = lines[: gaps[0]], lines[gaps[0] :]
    first = title[0].text
    in_lower_case = sum(line.text[:1].islower() for line in rest) * 2 > len(rest)
    stands_out = all(line.text[:1].isupper() for line in title) and (in_lower_case or " " in first)
    if len(gaps) * 3 > len(rest):
        return lines
    if not (stands_out or sounds_like_title(first)):
        if gaps == [1]:
            findings.doubt_header(first)
        return lines
    findings.skip_header(first)
    findings.left_out += [line.text for line in title[1:]]
    return rest


def _cells(text: str, separator: str) -> dict[int, str]:
    if separator == WHOLE_LINES:
        parts = _split(text.strip().strip(",;"), separator)
    elif separator == "·":
        parts = _rejoin_brackets(re.split("[·,]", OTHER_SCRIPTS.sub("·", text)), ",")
    elif separator == "/":
        parts = text.split(" / ")
    else:
        parts = _split(text, separator)
    cells = (_unwrapped(part.strip()) for part in parts)
    return {column: cell for column, cell in enumerate(cells, 1) if cell}


def _split(text: str, separator: str) -> list[str]:
    if '"' in text:
        delimiter = "\x1f" if separator == WHOLE_LINES else separator
        try:
            spaced = delimiter != " "
            return next(
                csv.reader([text], delimiter=delimiter, skipinitialspace=spaced, strict=True)
            )
        except (csv.Error, ValueError):
            pass  # The quotes are part of a phrase, as in: "Jaws" poster.
    return _rejoin_brackets(text.split(separator), separator)


def _rejoin_brackets(parts: list[str], separator: str) -> list[str]:
    """Mend "bat (small, furry)", whose comma is not between motifs."""
    joined: list[str] = []
    for part in parts:
        if joined and joined[-1].count("(") > joined[-1].count(")") and _closes(part):
            joined[-1] += separator + part
        else:
            joined.append(part)
    return joined


def _closes(part: str) -> bool:
    return part.count(")") > part.count("(") and len(part) < 80


def _unwrapped(cell: str) -> str:
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]  # How a spreadsheet is told that 007 is not a number.
    wrapped = _WRAPPED.fullmatch(cell)
    return next(filter(None, wrapped.groups())) if wrapped else cell


def _is_running_text(lines: list[Line], separator: str) -> bool:
    """People type a space after a comma. Spreadsheets do not."""
    if separator in "·/ ":
        return True
    used = [line.text for line in lines if separator in line.text.rstrip(separator)]
    return separator in ",;" and all(f"{separator} " in text for text in used)


def _without_places(row: Row) -> Row:
    """Turn the annex's "7: 1 elephant · 2 locomotive" into its words."""
    first, *others = row.cells.values()
    label = _LABEL.match(first)
    texts = [first[label.end() :] if label else first, *others]
    # The 1 is missing if it was taken for the number of the line.
    places = [_PLACE.match(text) for text in texts]
    numbers = [int(place[1]) if place else 1 for place in places]
    if len(texts) < 3 or numbers[:5] != list(range(1, len(texts) + 1))[:5]:
        return row
    bare = (text[p.end() :] if p else text for text, p in zip(texts, places, strict=True))
    return Row(row.line, dict(zip(row.cells, bare, strict=True)))


def _without_labels(rows: list[Row], findings: Findings) -> list[Row]:
    """Turn "Animals: cat, dog" into its words, but leave "Star Wars: A New Hope" alone."""
    labels = [_LABEL.match(row.cells.get(1, "")) if len(row.cells) > 1 else None for row in rows]
    found = [label[1] for label in labels if label]
    habitual = len(found) >= max(2, len(rows) / 2)
    if not habitual and not any(role(text) or sounds_like_title(text) for text in found):
        return rows
    findings.left_out += found
    return [
        Row(row.line, row.cells | {1: label.string[label.end() :]}) if label else row
        for row, label in zip(rows, labels, strict=True)
    ]


def _without_and(row: Row) -> Row:
    """End "kite, snail, and anchor." with a plain anchor."""
    column, last = next(reversed(row.cells.items()))
    if len(row.cells) < 3:
        return row
    if conjunction := _LAST_OF_SEVERAL.match(last):
        last = last[conjunction.end() :]
    if last.count(".") + last.count("。") == 1:
        last = last.rstrip(".。")
    return Row(row.line, row.cells | {column: last})
