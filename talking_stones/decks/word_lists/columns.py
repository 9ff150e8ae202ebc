"""Rows of cells: which row is the header, and which columns hold the motifs."""

from collections import Counter, defaultdict
from enum import Enum, auto

from talking_stones.decks.faults import DeckProblem, examples, excerpt
from talking_stones.decks.word_lists.candidates import Candidate, Column, Findings, LeftOut, Row
from talking_stones.decks.word_lists.choices import ALL, Option, Question, one_or_all
from talking_stones.decks.word_lists.headings import Role, is_title, role, says, series_length
from talking_stones.rules.cards import MOTIFS_PER_CARD
from talking_stones.text.i18n import _

_Columns = dict[int, list[str]]

TITLE_ROWS = 10
_SUM = r"{total}( .*|:)?|\(?\d+ (rows|{words})\)?"


class Layout(Enum):
    GRID = auto()
    RUNNING_TEXT = auto()
    """Typed with commas, where a word's place in its line rarely means anything."""
    RECORDS = auto()
    """The first row is certain to be a header."""
    SECTIONS = auto()
    """The first row names lists that have nothing to do with each other."""


def read_table(rows: list[Row], findings: Findings, layout: Layout) -> None:
    rows = [row for row in rows if row.cells]
    header, body = _split_header(rows, findings, layout) if rows else ({}, [])
    if not body:
        return
    columns, choices = _columns(body), findings.choices
    chosen = _motif_columns(header, body, findings, layout)
    if not header and len(choices.columns) == 1 and choices.header is None:
        notice = _("The first row, “{text}”, was taken as motifs.")
        findings.notify(notice.format(text=excerpt(body[0].text)), _as_heading(findings, True))
    # Notes can only belong to a row's motif if the row has just one.
    notes = {role(name): c for c, name in header.items() if c not in chosen and len(chosen) == 1}
    hint, also = notes.get(Role.HINT, 0), notes.get(Role.ALSO, 0)
    for line, cells in body:
        for column, text in cells.items():
            if column in chosen:
                hint_text, also_text = cells.get(hint, ""), cells.get(also, "")
                findings.found.append(Candidate(line, text, hint_text, also_text))
            elif column not in (hint, also) or chosen.isdisjoint(cells):
                findings.found.append(Candidate(line, text, left_out=LeftOut.ELSEWHERE))
    if len(columns) > 1 and (len(chosen) < len(columns) or layout is not Layout.RUNNING_TEXT):
        for c, texts in columns.items() if len(body) > 1 else ():
            name = _name(header, c)
            findings.columns[c] = Column(c, name, examples(texts), c in chosen, c in (hint, also))


def _split_header(
    rows: list[Row], findings: Findings, layout: Layout
) -> tuple[dict[int, str], list[Row]]:
    if layout in (Layout.RECORDS, Layout.SECTIONS):
        return rows[0].cells, rows[1:]
    if findings.choices.header is False:
        return {}, rows
    start = _count_titles(rows, layout)
    titles, (first, *rest) = rows[:start], rows[start:]
    findings.leave_out(titles, LeftOut.NOTE)
    alone = not rest and heads_words(first) and len(first.cells) < MOTIFS_PER_CARD
    alone |= not rest and series_length(first.cells.values()) == 5
    known = alone or (rest and (findings.choices.header or _is_header(first, rest, layout)))
    if not known:
        if rest and len(first.cells) == 1 and role(first.text) in (Role.LANGUAGE, Role.MAYBE_WORDS):
            cause = _("Is “{text}” a heading or a motif?").format(text=excerpt(first.text))
            options = [_as_heading(findings, answer) for answer in (True, False)]
            raise Question(cause, options, first.line)
        return {}, rows[start:]
    findings.leave_out([first], LeftOut.HEADER)
    if len(first.cells) == 1 or not heads_words(first):
        notice = _("“{text}” was taken as a heading, not as a motif.")
        findings.notify(notice.format(text=excerpt(first.text)), _as_heading(findings, False))
    # Tables that were joined or printed in pages repeat their header, and some end in a sum.
    body = [row for row in rest if row.cells != first.cells] or rest
    if len(body) > 1 and says(_SUM, body[-1].text.split(",")[0]):
        findings.leave_out([body.pop()], LeftOut.NOTE)
    return first.cells, body


def _as_heading(findings: Findings, header: bool) -> Option:
    label = _("Skip this row") if header else _("Not a heading")
    return findings.choices.option(label, "--header" if header else "--no-header", header=header)


def _count_titles(rows: list[Row], layout: Layout) -> int:
    """How many rows stand above the table proper."""
    usual_width = Counter(len(row.cells) for row in reversed(rows)).most_common(1)[0][0]
    opening = rows[: min(TITLE_ROWS, len(rows) - 1)]
    for index, row in enumerate(opening):
        # Far down a single column, "word" is more likely a motif than a header.
        if heads_words(row) and len(row.cells) >= usual_width:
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


def heads_words(row: Row) -> bool:
    return any(role(text) is Role.WORDS for text in row.cells.values())


def _is_header(first: Row, rest: list[Row], layout: Layout) -> bool:
    names = list(first.cells.values())
    if len(names) == 1:
        stands_out = role(first.text) is Role.MAYBE_WORDS and first.text.istitle()
        return (stands_out and rest[0].text.islower()) or heads_words(first) or is_title(first.text)
    known = sum(role(name) is not None for name in names)
    if known == len(names) or names[-MOTIFS_PER_CARD:] == list("123456"):
        return True
    if max(series_length(names), known) >= 5 and series_length(rest[0].cells.values()) < 2:
        return True
    if layout is Layout.RUNNING_TEXT and len(names) != len(rest[0].cells):
        return False
    # Six across is most likely a card, on which "word" or "date" is a motif like any other.
    if len(names) == MOTIFS_PER_CARD:
        named = known > 1 and heads_words(first)
    else:
        named = known * 2 >= len(names) or heads_words(first)
    columns = _columns(rest)
    below = [text for texts in columns.values() for text in texts]
    in_lower_case = sum(text[0].islower() for text in below) > len(below) * 0.7
    numbered = [c for c, texts in columns.items() if len(texts) > 1 and _is_numbers(texts)]
    return (
        named
        or (len(rest) > 1 and in_lower_case and all(name[0].isupper() for name in names))
        or any(c in numbered and not _is_numbers([name]) for c, name in first.cells.items())
    )


def _columns(rows: list[Row]) -> _Columns:
    columns = defaultdict(list)
    for row in rows:
        for column, text in row.cells.items():
            columns[column].append(text)
    return dict(sorted(columns.items()))


def _is_numbers(texts: list[str]) -> bool:
    return all(text.isdecimal() or says(r"#?\d+[.)]?|{card} \d+:?", text) for text in texts)


def _is_categories(texts: list[str]) -> bool:
    return len(texts) > 2 and len({text.casefold() for text in texts}) * 2 <= len(texts) + 1


def _motif_columns(
    header: dict[int, str], body: list[Row], findings: Findings, layout: Layout
) -> set[int]:
    columns, asked = _columns(body), findings.choices.columns
    if asked & columns.keys():
        return set(asked)
    wanted = min(asked, default=None)
    roles = {column: role(header.get(column, "")) for column in (*header, *columns)}
    claimed = [column for column in header if roles[column] is Role.WORDS]
    if wanted is None and len(claimed) == 1 < len(header):
        wanted = claimed[0]
    if wanted is not None and wanted != ALL:
        if wanted not in columns:
            raise DeckProblem(_("Column {number} has no words in it.").format(number=wanted))
        return {wanted}
    if wanted is None and layout is Layout.SECTIONS:
        lists = [column for column in columns if roles[column] is not Role.OTHER]
        if sum(roles[column] is Role.LANGUAGE for column in lists) < 2:
            return set(claimed or lists or columns)
    columns = _without_numbering(columns, len(body), layout)
    notes_only = all(roles[column] in (Role.HINT, Role.ALSO) for column in columns)
    if wanted == ALL or (len(columns) == 1 and not notes_only):
        return set(columns)
    if len(claimed) == MOTIFS_PER_CARD:
        return set(claimed)
    # A header decides only if no other column could hold words: "Name" may list players.
    varied = [
        column
        for column, texts in columns.items()
        if not _is_categories(texts) and roles[column] not in (Role.HINT, Role.ALSO, Role.OTHER)
    ]
    if len(varied) == 1 and any(roles.values()):
        return set(varied)
    if _all_are_motifs(header, body, columns, layout):
        return set(columns)
    named = {column: (_name(header, column), texts) for column, texts in columns.items()}
    cause = _("This table has several columns. Which holds the motifs?")
    raise Question(cause, one_or_all("column", named, findings.choices), body[0].line)


def _without_numbering(columns: _Columns, rows: int, layout: Layout) -> _Columns:
    """Numbers that count the rows or grade the words are not motifs. A stray "007" is one."""
    if len(columns) == MOTIFS_PER_CARD and not _is_numbers(next(iter(columns.values()))):
        return columns
    if rows == 1 and len(columns) != MOTIFS_PER_CARD + 1:
        return columns
    worded = {
        column: texts
        for column, texts in columns.items()
        if not (_is_numbers(texts) and (len(texts) * 2 > rows or layout is Layout.RECORDS))
        or (column > 1 and (rows == 1 or layout is Layout.RUNNING_TEXT))
    }
    return worded or columns


def _all_are_motifs(
    header: dict[int, str], body: list[Row], columns: _Columns, layout: Layout
) -> bool:
    if layout is Layout.RECORDS and any(len(row.cells) < MOTIFS_PER_CARD for row in body):
        return False
    if any(map(role, (header.get(column, "") for column in columns))):
        return False
    # One column that is named unlike all the others holds the word, and they hold its clues.
    if 1 < series_length(header.get(column, "") for column in columns) == len(columns) - 1:
        return False
    # Repeats in only some columns are categories. In all, the list was pasted twice.
    repeating = sum(map(_is_categories, columns.values()))
    if 0 < repeating < len(columns):
        return False
    widths = Counter(len(row.cells) for row in body)
    if len(columns) == MOTIFS_PER_CARD or (len(body) == 1 and not header):
        return True
    if widths.most_common(1)[0][0] == 1 and not header:
        return True
    return layout is Layout.RUNNING_TEXT and not header and set(widths) != {2}


def _name(header: dict[int, str], column: int) -> str:
    return excerpt(header.get(column) or _("Column {number}").format(number=column))
