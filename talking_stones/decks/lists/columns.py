"""Rows of cells: which row is the header, and which columns hold the motifs."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from enum import Enum, auto

from talking_stones.decks.choices import ALL, Notice, Option, Question
from talking_stones.decks.faults import DeckProblem, excerpt
from talking_stones.decks.lists.findings import Candidate, Findings, Row, examples
from talking_stones.decks.lists.headings import Role, role, sounds_like_title
from talking_stones.rules.stones.cards import MOTIFS_PER_CARD
from talking_stones.text.i18n import _

_Columns = dict[int, list[str]]

_NUMBER = re.compile(r"#?\d+[.)]?|(card|carte|karte|carta) \d+:?", re.IGNORECASE)
_SUMMARY = re.compile(r"(sub|grand )?total\b.*|summe|gesamt|\(?\d+ (rows|words)\)?", re.IGNORECASE)
_TITLE_ROWS = 10
_COLUMNS_OFFERED = 11


class Layout(Enum):
    GRID = auto()
    RUNNING_TEXT = auto()
    """Typed with commas, where a word's place in its line rarely means anything."""
    RECORDS = auto()
    """The first row is certain to be a header."""


def table_entries(rows: list[Row], findings: Findings, layout: Layout) -> list[Candidate]:
    rows = [row for row in rows if row.cells]
    if not rows:
        return []
    header, body = _split_header(rows, findings, layout)
    if not body:
        return []
    chosen = _motif_columns(header, body, findings, layout)
    if not header and findings.choices.column is not None and findings.choices.header is None:
        findings.doubt_header(body[0].text)
    if len(chosen) == 1 < len(header) and (name := header.get(min(chosen))):
        text = _("The motifs come from the column “{name}”.").format(name=excerpt(name))
        findings.notices.append(Notice(text))
    # Notes can only belong to a row's motif if the row has just one.
    notes = {role(name): c for c, name in header.items() if c not in chosen and len(chosen) == 1}
    hint, also = notes.get(Role.HINT, 0), notes.get(Role.ALSO, 0)
    return [
        Candidate(row.line, text, row.cells.get(hint, ""), row.cells.get(also, ""))
        for row in body
        for column, text in row.cells.items()
        if column in chosen
    ]


def names_its_words(rows: list[Row]) -> bool:
    return any(_has(Role.WORDS, row) for row in rows[:_TITLE_ROWS])


def _split_header(
    rows: list[Row], findings: Findings, layout: Layout
) -> tuple[dict[int, str], list[Row]]:
    if layout is Layout.RECORDS:
        return rows[0].cells, rows[1:]
    if findings.choices.header is False:
        return {}, rows
    start = _count_titles(rows, layout)
    titles, (first, *rest) = rows[:start], rows[start:]
    findings.left_out += [row.text for row in titles]
    if not rest and _has(Role.WORDS, first) and len(first.cells) < MOTIFS_PER_CARD:
        return first.cells, []
    if not rest or not (findings.choices.header or _is_header(first, rest, layout)):
        return {}, rows[start:]
    if len(first.cells) == 1 or not _has(Role.WORDS, first):
        findings.skip_header(first.text)
    # Tables that were joined or printed in pages repeat their header, and some end in a sum.
    body = [row for row in rest if row.cells != first.cells] or rest
    if len(body) > 1 and _SUMMARY.fullmatch(next(iter(body[-1].cells.values()))):
        findings.left_out.append(body.pop().text)
    return first.cells, body


def _count_titles(rows: list[Row], layout: Layout) -> int:
    """How many rows stand above the table proper."""
    usual_width = Counter(len(row.cells) for row in reversed(rows)).most_common(1)[0][0]
    opening = rows[: min(_TITLE_ROWS, len(rows) - 1)]
    for index, row in enumerate(opening):
        # Far down a single column, "word" is more likely a motif than a header.
        if _has(Role.WORDS, row) and len(row.cells) >= usual_width:
            above = rows[:index]
            apart = row.line > rows[0].line + index or all(" " in title.text for title in above)
            if usual_width == 1 and apart and index < 4 and _are_capitalised(above):
                return index
            if all(len(title.cells) < len(row.cells) for title in above):
                return index
    if usual_width == 1:
        return 0
    count = next((i for i, row in enumerate(opening) if len(row.cells) > 1), len(opening))
    if layout is Layout.RUNNING_TEXT and not _are_capitalised(rows[:count]):
        return 0
    return count


def _are_capitalised(rows: list[Row]) -> bool:
    return all(row.text[0].isupper() for row in rows)


def _has(wanted: Role, row: Row) -> bool:
    return any(role(text) is wanted for text in row.cells.values())


def _is_header(first: Row, rest: list[Row], layout: Layout) -> bool:
    names = list(first.cells.values())
    if len(names) == 1:
        is_name = role(names[0]) is Role.MAYBE_WORDS and names[0][0].isupper()
        return is_name or _has(Role.WORDS, first) or sounds_like_title(names[0])
    known = sum(role(name) is not None for name in names)
    if known == len(names) or names[-MOTIFS_PER_CARD:] == list("123456"):
        return True
    if layout is Layout.RUNNING_TEXT and len(names) != len(rest[0].cells):
        return False
    # Six across is most likely a card, on which "word" or "date" is a motif like any other.
    if len(names) == MOTIFS_PER_CARD:
        named = known > 1 and _has(Role.WORDS, first)
    else:
        named = known * 2 >= len(names) or _has(Role.WORDS, first)
    columns = _columns(rest)
    below = [text for texts in columns.values() for text in texts]
    in_lower_case = sum(text[0].islower() for text in below) > len(below) * 0.7
    return (
        named
        or (len(rest) > 1 and in_lower_case and all(name[0].isupper() for name in names))
        or any(_heads(name, columns.get(column, [])) for column, name in first.cells.items())
    )


def _heads(name: str, below: list[str]) -> bool:
    """Whether `name` is of another kind than the numbers under it."""
    return len(below) > 1 and _is_numbers(below) and not _NUMBER.fullmatch(name)


def _columns(rows: list[Row]) -> _Columns:
    columns = defaultdict(list)
    for row in rows:
        for column, text in row.cells.items():
            columns[column].append(text)
    return dict(sorted(columns.items()))


def _is_numbers(texts: list[str]) -> bool:
    return all(map(_NUMBER.fullmatch, texts))


def _is_categories(texts: list[str]) -> bool:
    return len(texts) > 2 and len({text.casefold() for text in texts}) * 2 <= len(texts) + 1


def _motif_columns(
    header: dict[int, str], body: list[Row], findings: Findings, layout: Layout
) -> set[int]:
    columns, wanted = _columns(body), findings.choices.column
    roles = {column: role(header.get(column, "")) for column in (*header, *columns)}
    claimed = [column for column in header if roles[column] is Role.WORDS]
    if wanted is None and len(claimed) == 1 < len(header):
        wanted = claimed[0]
    if wanted is not None and wanted != ALL:
        if wanted not in columns:
            raise DeckProblem(_("Column {number} has no words in it.").format(number=wanted))
        return {wanted}
    columns = _without_numbering(columns, len(body), layout)
    notes_only = all(roles[column] in (Role.HINT, Role.ALSO) for column in columns)
    if wanted == ALL or (len(columns) == 1 and not notes_only):
        return set(columns)
    if len(claimed) == MOTIFS_PER_CARD:
        return set(claimed)
    # A named column wins only if no rival could hold the words: "Name" may be the players'.
    varied = [
        column
        for column, texts in columns.items()
        if not _is_categories(texts) and roles[column] not in (Role.HINT, Role.ALSO, Role.OTHER)
    ]
    if len(varied) == 1 and any(roles.values()):
        return set(varied)
    if _all_are_motifs(header, body, columns, layout):
        return set(columns)
    raise _which_column(header, columns, body[0].line, findings)


def _without_numbering(columns: _Columns, rows: int, layout: Layout) -> _Columns:
    """Numbers that count the rows or grade the words are not motifs. A stray "007" is one."""
    if len(columns) == MOTIFS_PER_CARD and not _is_numbers(next(iter(columns.values()))):
        return columns
    if rows == 1 and len(columns) != MOTIFS_PER_CARD + 1:
        return columns
    worded = {
        column: texts
        for column, texts in columns.items()
        if not (_is_numbers(texts) and len(texts) * 2 > rows)
        or (column > 1 and (rows == 1 or layout is Layout.RUNNING_TEXT))
    }
    return worded or columns


def _all_are_motifs(
    header: dict[int, str], body: list[Row], columns: _Columns, layout: Layout
) -> bool:
    if any(map(role, (header.get(column, "") for column in columns))):
        return False
    # A list that was pasted twice repeats in every column, and a table's categories in some.
    repeating = sum(map(_is_categories, columns.values()))
    if 0 < repeating < len(columns):
        return False
    widths = Counter(len(row.cells) for row in body)
    if len(columns) == MOTIFS_PER_CARD or (len(body) == 1 and not header):
        return True
    if widths.most_common(1)[0][0] == 1 and not header:
        return True
    return layout is Layout.RUNNING_TEXT and not header and set(widths) != {2}


def _which_column(
    header: dict[int, str], columns: _Columns, line: int, findings: Findings
) -> Question:
    options = []
    for column, texts in list(columns.items())[:_COLUMNS_OFFERED]:
        name = header.get(column) or _("Column {number}").format(number=column)
        label = _("{name}: {examples}").format(name=excerpt(name), examples=examples(texts))
        answer = replace(findings.choices, column=column)
        options.append(Option(label, f"--column {column}", answer))
    options.append(Option(_("All of them"), "--column all", replace(findings.choices, column=ALL)))
    return Question(_("This table has several columns. Which holds the motifs?"), options, line)
