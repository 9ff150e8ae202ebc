"""Excel workbooks."""

import datetime
import io
import re
import warnings
import zipfile
from dataclasses import replace
from typing import Any

from talking_stones.decks.choices import ALL, Notice, Option, Question
from talking_stones.decks.faults import DeckProblem, excerpt, too_many_motifs
from talking_stones.decks.files import not_a_list
from talking_stones.decks.limits import MAX_CELLS, MAX_ROWS, MAX_UNPACKED_BYTES, MEGABYTE
from talking_stones.decks.lists.columns import Layout, names_its_words, table_entries
from talking_stones.decks.lists.findings import Candidate, Findings, Row, examples
from talking_stones.decks.lists.plain import text_entries
from talking_stones.text.i18n import _

SIGNATURE = b"PK\x03\x04"

_LAST_ROW = 2**20  # Excel's own limit.
_SHEETS_OFFERED = 11
_ERROR = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!)")

_Sheets = dict[int, tuple[str, list[Row]]]


def workbook_entries(data: bytes, findings: Findings) -> list[Candidate]:
    try:
        _check_archive(data)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They are about styles, which we do not need.
            sheets = _read_sheets(data)
    except DeckProblem:
        raise
    except Exception:  # Damage surfaces in openpyxl, zipfile or the XML parser as any error at all.
        cause = _("This workbook is damaged. Open it and save it again, or save it as CSV.")
        raise DeckProblem(cause) from None
    return [entry for rows in _choose(sheets, findings) for entry in _entries(rows, findings)]


def _entries(rows: list[Row], findings: Findings) -> list[Candidate]:
    if any(len(row.cells) > 1 for row in rows):
        return _without_errors(table_entries(rows, findings, Layout.GRID))
    # One column is a typed list, or a CSV file that Excel failed to split.
    lines = [""] * rows[-1].line
    for entry in _without_errors([Candidate(row.line, row.text) for row in rows]):
        lines[entry.line - 1] = entry.text
    return text_entries("\n".join(lines), findings)


def _without_errors(entries: list[Candidate]) -> list[Candidate]:
    for entry in entries:
        if _ERROR.fullmatch(entry.text):
            cause = _("A formula gives the error {text}. Type the word instead.")
            raise DeckProblem(cause.format(text=entry.text), entry.line)
    return entries


def _check_archive(data: bytes) -> None:
    """zipfile stops at the size that an archive declares, so the declared sizes can be trusted."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
    if not any(member.filename.startswith("xl/") for member in members):
        raise not_a_list()
    if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
        cause = _("This workbook unpacks to more than {limit} MB. Save just the words as CSV.")
        raise DeckProblem(cause.format(limit=MAX_UNPACKED_BYTES // MEGABYTE))


def _read_sheets(data: bytes) -> _Sheets:
    import openpyxl  # Slow to import, and seldom needed.

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    sheets: _Sheets = {}
    cells_seen = rows_seen = 0
    sheet: Any
    for number, sheet in enumerate(book.worksheets, 1):
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()  # Some programs declare too small a size.
        rows = []
        for line, cells in enumerate(sheet.iter_rows(), 1):
            cells_seen += len(cells)
            if cells_seen > MAX_CELLS or line > _LAST_ROW:
                cause = _("This workbook has more than {limit} cells. Save just the words as CSV.")
                raise DeckProblem(cause.format(limit=MAX_CELLS))
            texts = ((c, _shown(cell)) for c, cell in enumerate(cells, 1) if cell.value is not None)
            if filled := {column: text for column, text in texts if text}:
                rows.append(Row(line, filled))
                rows_seen += 1
            if rows_seen > MAX_ROWS:
                raise too_many_motifs(line)
        if rows:
            sheets[number] = (sheet.title, rows)
    return sheets


def _shown(cell: Any) -> str:
    """A cell as its author typed it, before the spreadsheet made a number or a time of it."""
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value.minute:02}"
    if isinstance(value, int | float):
        if cell.number_format.endswith("%"):
            return f"{value * 100:g}%"
        digits = len(cell.number_format) if set(cell.number_format) == {"0"} else 0
        return f"{value:.15g}".zfill(digits)
    # Excel spells a control character, such as the return in a wrapped cell, as _x000D_.
    return " ".join(re.sub("_x00[01][0-9A-F]_", " ", str(value)).split())


def _choose(sheets: _Sheets, findings: Findings) -> list[list[Row]]:
    wanted = findings.choices.sheet
    if wanted is not None and wanted != ALL:
        if wanted not in sheets:
            raise DeckProblem(_("Sheet {number} has no words in it.").format(number=wanted))
        return [sheets[wanted][1]]
    if wanted == ALL or len(sheets) < 2:
        return [rows for _title, rows in sheets.values()]
    every = Option(_("All of them"), "--sheet all", replace(findings.choices, sheet=ALL))
    headed = [(title, rows) for title, rows in sheets.values() if names_its_words(rows)]
    if len(headed) == 1:
        title, rows = headed[0]
        notice = _("Of the workbook's sheets, only “{name}” was read.").format(name=excerpt(title))
        findings.notices.append(Notice(notice, every))
        return [rows]
    options = [
        Option(
            _("{name}: {examples}").format(
                name=excerpt(title), examples=examples([row.text for row in rows[:4]])
            ),
            f"--sheet {number}",
            replace(findings.choices, sheet=number),
        )
        for number, (title, rows) in list(sheets.items())[:_SHEETS_OFFERED]
    ]
    cause = _("This workbook has several sheets. Which holds the motifs?")
    raise Question(cause, [*options, every])
