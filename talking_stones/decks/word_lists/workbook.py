"""Spreadsheets: xlsx, xls and ods."""

import datetime
import io
import re
from dataclasses import dataclass, field

from talking_stones.decks.faults import DeckProblem, excerpt, too_many_motifs
from talking_stones.decks.limits import MAX_CELLS, MAX_ROWS
from talking_stones.decks.word_lists.archives import check_unpacked, opening
from talking_stones.decks.word_lists.candidates import Findings, LeftOut, Row
from talking_stones.decks.word_lists.choices import ALL, Notice, Question, one_or_all
from talking_stones.decks.word_lists.columns import Layout, names_its_words, read_table
from talking_stones.decks.word_lists.lines import Line
from talking_stones.decks.word_lists.plain import read_lines
from talking_stones.text.i18n import _

_ERROR = re.compile(r"#(N/A|NAME\?|(DIV/0|NULL|NUM|REF|VALUE|SPILL|CALC)!)|Err:5\d\d")


@dataclass
class _Sheet:
    title: str
    rows: list[Row] = field(default_factory=list)


def read_workbook(data: bytes, findings: Findings) -> None:
    with opening():
        sheets = _read_sheets(data)
    chosen = _choose(sheets, findings)
    for number, sheet in sheets.items():
        rows = sheet.rows
        if number not in chosen:
            findings.leave_out(rows, LeftOut.ELSEWHERE)
        elif any(len(row.cells) > 1 for row in rows):
            read_table(rows, findings, Layout.GRID)
        else:  # One column is a typed list, or a CSV file that Excel failed to split.
            filled = {row.line + 1 for row in rows}
            lines = [Line(row.line, row.text, after_gap=row.line not in filled) for row in rows]
            read_lines(lines, findings)


def _read_sheets(data: bytes) -> dict[int, _Sheet]:
    """Those that are visible and have words, by number."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets: dict[int, _Sheet] = {}
    area = rows = size = 0
    for number, about in enumerate(book.sheets_metadata, 1):
        if about.visible != SheetVisibleEnum.Visible:
            continue
        try:
            sheet = book.get_sheet_by_index(number - 1)
        except CalamineError as error:
            raise _too_many_cells() if "limit exceeded" in str(error) else error from None
        if (area := area + (sheet.total_height + 1) * (sheet.total_width + 1)) > MAX_CELLS:
            raise _too_many_cells()
        for line, values in enumerate(sheet.to_python(skip_empty_area=False), 1):
            shown = enumerate(map(_shown, values), 1)
            if cells := {c: text for c, text in shown if text and not _ERROR.fullmatch(text)}:
                sheets.setdefault(number, _Sheet(about.name)).rows.append(Row(line, cells))
                check_unpacked(size := size + sum(map(len, cells.values())))
                if (rows := rows + 1) > MAX_ROWS:
                    raise too_many_motifs(line)
    return sheets


def _too_many_cells() -> DeckProblem:
    cause = _("This workbook has more than {limit} cells. Save just the words as CSV.")
    return DeckProblem(cause.format(limit=MAX_CELLS))


def _shown(value: object) -> str:
    """A cell as its author typed it, before the spreadsheet made a number or a time of it."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value.minute:02}"
    return f"{value:.15g}" if isinstance(value, float) else " ".join(str(value).split())


def _choose(sheets: dict[int, _Sheet], findings: Findings) -> list[int]:
    wanted = findings.choices.sheet
    if wanted not in (None, ALL, *sheets):
        raise DeckProblem(_("Sheet {number} has no words in it.").format(number=wanted))
    if wanted == ALL or len(sheets) < 2:
        return list(sheets)
    shown = {n: (s.title, [row.text for row in s.rows[:4]]) for n, s in sheets.items()}
    options = one_or_all("sheet", shown, findings.choices)
    chosen = [wanted] if wanted else [n for n, s in sheets.items() if names_its_words(s.rows)]
    if len(chosen) != 1:
        raise Question(_("This workbook has several sheets. Which holds the motifs?"), options)
    notice = _("Of the workbook's sheets, only “{name}” was read.")
    name = excerpt(sheets[chosen[0]].title)
    findings.notices.append(Notice(notice.format(name=name), others=tuple(options)))
    return chosen
