"""Spreadsheets: xlsx, xls and ods."""

import datetime
import io
import re
from dataclasses import replace

from talking_stones.decks.faults import DeckProblem, examples, excerpt, too_many_motifs
from talking_stones.decks.limits import MAX_ROWS
from talking_stones.decks.word_lists.archives import check_cells, opening
from talking_stones.decks.word_lists.candidates import LeftOut
from talking_stones.decks.word_lists.choices import ALL, Notice, Option, Question
from talking_stones.decks.word_lists.columns import Layout, names_its_words, read_table
from talking_stones.decks.word_lists.findings import Findings, Row
from talking_stones.decks.word_lists.lines import Line
from talking_stones.decks.word_lists.plain import read_lines
from talking_stones.text.i18n import _

_SHEETS_OFFERED = 15
_ERROR = re.compile(r"#(N/A|NAME\?|(DIV/0|NULL|NUM|REF|VALUE|SPILL|CALC)!)")

_Sheets = dict[int, tuple[str, list[Row]]]


def read_workbook(data: bytes, findings: Findings) -> None:
    with opening():
        whole = _read_sheets(data)
    sheets = {n: (title, kept) for n, (title, rows) in whole.items() if (kept := _sound(rows))}
    chosen = _choose(sheets, findings)
    for number, (_title, rows) in sheets.items():
        start = len(findings.found)
        if number not in chosen:
            findings.leave_out(rows, LeftOut.ELSEWHERE)
        elif any(len(row.cells) > 1 for row in rows):
            read_table(rows, findings, Layout.GRID)
        else:  # One column is a typed list, or a CSV file that Excel failed to split.
            filled = {row.line + 1 for row in rows}
            lines = [Line(row.line, row.text, after_gap=row.line not in filled) for row in rows]
            read_lines(lines, findings)
        _refuse_errors(whole[number][1], {c.text for c in findings.found[start:] if not c.left_out})


def _sound(rows: list[Row]) -> list[Row]:
    """Without the cells whose formula failed."""
    return [
        Row(line, kept)
        for line, cells in rows
        if (kept := {column: text for column, text in cells.items() if not _ERROR.fullmatch(text)})
    ]


def _refuse_errors(rows: list[Row], motifs: set[str]) -> None:
    """An error matters only under a motif, where it stands in place of another."""
    columns = set()
    for line, cells in rows:
        for column, text in cells.items():
            if text in motifs:
                columns.add(column)
            elif column in columns and _ERROR.fullmatch(text):
                cause = _("A formula gives the error {text}. Type the word instead.")
                raise DeckProblem(cause.format(text=text), line)


def _read_sheets(data: bytes) -> _Sheets:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets: _Sheets = {}
    cells_seen = rows_seen = 0
    for number, about in enumerate(book.sheets_metadata, 1):
        if about.visible != SheetVisibleEnum.Visible:
            continue
        sheet = book.get_sheet_by_index(number - 1)
        check_cells(cells_seen := cells_seen + (sheet.total_height + 1) * (sheet.total_width + 1))
        for line, values in enumerate(sheet.to_python(skip_empty_area=False), 1):
            if cells := {c: text for c, value in enumerate(values, 1) if (text := _shown(value))}:
                sheets.setdefault(number, (about.name, []))[1].append(Row(line, cells))
                if (rows_seen := rows_seen + 1) > MAX_ROWS:
                    raise too_many_motifs(line)
    return sheets


def _shown(value: object) -> str:
    """A cell as its author typed it, before the spreadsheet made a number or a time of it."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value.minute:02}"
    return f"{value:.15g}" if isinstance(value, float) else " ".join(str(value).split())


def _choose(sheets: _Sheets, findings: Findings) -> list[int]:
    wanted = findings.choices.sheet
    if wanted not in (None, ALL, *sheets):
        raise DeckProblem(_("Sheet {number} has no words in it.").format(number=wanted))
    if wanted == ALL or len(sheets) < 2:
        return list(sheets)
    options = []
    for number, (title, rows) in list(sheets.items())[:_SHEETS_OFFERED]:
        shown = examples([row.text for row in rows[:4]])
        label = _("{name}: {examples}").format(name=excerpt(title), examples=shown)
        options.append(Option(label, f"--sheet {number}", replace(findings.choices, sheet=number)))
    options.append(Option(_("All of them"), "--sheet all", replace(findings.choices, sheet=ALL)))
    chosen = [wanted] if wanted else [n for n, sheet in sheets.items() if names_its_words(sheet[1])]
    if len(chosen) != 1:
        raise Question(_("This workbook has several sheets. Which holds the motifs?"), options)
    notice = _("Of the workbook's sheets, only “{name}” was read.")
    name = excerpt(sheets[chosen[0]][0])
    findings.notices.append(Notice(notice.format(name=name), others=tuple(options)))
    return chosen
