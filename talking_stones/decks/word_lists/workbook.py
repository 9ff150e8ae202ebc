"""Spreadsheets: xlsx, xls and ods."""

import datetime
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from talking_stones.decks.faults import DeckProblem, excerpt, too_many_motifs
from talking_stones.decks.limits import MAX_ROWS
from talking_stones.decks.word_lists.archives import ZIP, check_cells, check_unpacked, opening
from talking_stones.decks.word_lists.candidates import Findings, LeftOut, Row
from talking_stones.decks.word_lists.choices import ALL, Notice, Question, one_or_all
from talking_stones.decks.word_lists.columns import Layout, names_its_words, read_table
from talking_stones.decks.word_lists.lines import Line
from talking_stones.decks.word_lists.plain import read_lines
from talking_stones.text.i18n import _

_ERROR = re.compile(r"#(N/A|NAME\?|(DIV/0|NULL|NUM|REF|VALUE|SPILL|CALC)!)")

_VisibleSheet = tuple[int, str, int, Iterable[Iterable[object]]]  # Number, title, area, rows.


@dataclass
class _Sheet:
    title: str
    rows: list[Row] = field(default_factory=list)
    errors: dict[int, tuple[int, str]] = field(default_factory=dict)
    """The line and text of each column's last failed formula. It is not in `rows`."""


def read_workbook(data: bytes, findings: Findings) -> None:
    with opening():
        sheets = _read_sheets(data)
    chosen = _choose(sheets, findings)
    for number, sheet in sheets.items():
        rows, start = sheet.rows, len(findings.found)
        if number not in chosen:
            findings.leave_out(rows, LeftOut.ELSEWHERE)
        elif any(len(row.cells) > 1 for row in rows):
            read_table(rows, findings, Layout.GRID)
        else:  # One column is a typed list, or a CSV file that Excel failed to split.
            filled = {row.line + 1 for row in rows}
            lines = [Line(row.line, row.text, after_gap=row.line not in filled) for row in rows]
            read_lines(lines, findings)
        # A failed formula matters only below a motif, where a word is probably missing.
        motifs = {found.text for found in findings.found[start:] if not found.left_out}
        for column, (line, text) in sheet.errors.items():
            if any(row.line < line and row.cells.get(column) in motifs for row in rows):
                cause = _("A formula gives the error {text}. Type the word instead.")
                raise DeckProblem(cause.format(text=text), line)


def _read_sheets(data: bytes) -> dict[int, _Sheet]:
    """Those that have words, by number."""
    sheets: dict[int, _Sheet] = {}
    cells_seen = rows_seen = size = 0
    for number, title, area, rows in (_xlsx_or_ods if data.startswith(ZIP) else _xls)(data):
        check_cells(cells_seen := cells_seen + area)
        sheet = _Sheet(title)
        for line, values in enumerate(rows, 1):
            cells = {c: text for c, value in enumerate(values, 1) if (text := _shown(value))}
            for column in [c for c, text in cells.items() if _ERROR.fullmatch(text)]:
                sheet.errors[column] = line, cells.pop(column)
            if cells:
                sheets.setdefault(number, sheet).rows.append(Row(line, cells))
                check_unpacked(size := size + sum(map(len, cells.values())))
                if (rows_seen := rows_seen + 1) > MAX_ROWS:
                    raise too_many_motifs(line)
    return sheets


def _xlsx_or_ods(data: bytes) -> Iterator[_VisibleSheet]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for index, about in enumerate(book.sheets_metadata):
        if about.visible == SheetVisibleEnum.Visible:
            sheet = book.get_sheet_by_index(index)
            check_cells(area := (sheet.total_height + 1) * (sheet.total_width + 1))
            yield index + 1, about.name, area, sheet.to_python(skip_empty_area=False)


def _xls(data: bytes) -> Iterator[_VisibleSheet]:
    """Not with calamine, which takes a gigabyte for a sheet with a cell in its far corner."""
    import xlrd

    def value(cell: xlrd.sheet.Cell) -> object:
        if cell.ctype == xlrd.XL_CELL_DATE:
            moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
            return moment.time() if cell.value < 1 else moment
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code[cell.value]
        return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value

    # Programs other than Excel often write a faulty index, and the cells are still sound.
    options = {"on_demand": True, "ragged_rows": True, "ignore_workbook_corruption": True}
    book = xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), **options)
    for number, sheet in enumerate(book, 1):
        if not sheet.visibility:
            rows = (map(value, row) for row in sheet.get_rows())
            yield number, sheet.name, sheet.nrows * sheet.ncols, rows
        book.unload_sheet(number - 1)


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
