"""Office files: xlsx, xls, ods and docx. Each is measured before a library is handed it."""

import datetime
import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from talking_stones.decks import faults, limits
from talking_stones.decks.faults import DeckProblem, excerpt
from talking_stones.decks.word_lists.candidates import Findings, LeftOut, Row
from talking_stones.decks.word_lists.choices import ALL, Question, one_or_all
from talking_stones.decks.word_lists.columns import TITLE_ROWS, Layout, heads_words, read_table
from talking_stones.decks.word_lists.lines import Line
from talking_stones.decks.word_lists.markup import html_lines
from talking_stones.decks.word_lists.plain import read_lines
from talking_stones.text.i18n import _

ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_ERROR = re.compile(r"#(N/A|NAME\?|(DIV/0|NULL|NUM|REF|VALUE|SPILL|CALC)!)|Err:5\d\d")

_Sheets = dict[int, tuple[str, list[Row]]]
"""The title and rows of those that are visible and have words, by number."""


def read_office(data: bytes, findings: Findings) -> None:
    if _is_document(data):
        read_lines(html_lines(_document(data)), findings)
        findings.found.sort(key=lambda found: found.line)
        return
    sheets = _sheets(data)
    chosen = _choose(sheets, findings)
    for number, (_title, rows) in sheets.items():
        if number not in chosen:
            findings.leave_out(rows, LeftOut.ELSEWHERE)
        elif any(len(row.cells) > 1 for row in rows):
            read_table(rows, findings, Layout.GRID)
        else:  # One column is a typed list, or a CSV file that Excel failed to split.
            filled = {row.line + 1 for row in rows}
            lines = [Line(row.line, row.text, after_gap=row.line not in filled) for row in rows]
            read_lines(lines, findings)


@contextmanager
def _opening() -> Iterator[None]:
    """A library may raise any error for a damaged file, and a panic in Rust is no Exception."""
    try:
        yield
    except (DeckProblem, MemoryError):
        raise
    except RecursionError:
        raise faults.too_deep(1) from None
    except BaseException:
        cause = _("This file is damaged or locked. Open it and save it again, or paste the words.")
        raise DeckProblem(cause) from None


@_opening()
def _is_document(data: bytes) -> bool:
    """Otherwise it is a workbook. Raises if it is neither, or too large."""
    if data.startswith(OLD_OFFICE):
        if not any(name.encode("utf-16-le") in data for name in ("Workbook", "Book\0")):
            raise faults.not_a_list()
        _check_unpacked(len(data))
        return False
    archive = zipfile.ZipFile(io.BytesIO(data))
    names = archive.namelist()
    _check_unpacked(sum(archive.getinfo(n).file_size for n in names if n.endswith(".xml")))
    words = [name for name in names if name.startswith("word/") and name.endswith(".xml")]
    if sum(archive.read(name).count(b"<") for name in words) > limits.MAX_DOCUMENT_TAGS:
        raise faults.too_much_markup()
    is_known = words or "xl/workbook.xml" in names
    if not (is_known or ("mimetype" in names and b".spreadsheet" in archive.read("mimetype"))):
        raise faults.not_a_list()
    return bool(words)


def _check_unpacked(size: int) -> None:
    if size > limits.MAX_UNPACKED_BYTES:
        cause = _("This file unpacks to more than {limit} MB. Save just the words as text.")
        raise DeckProblem(cause.format(limit=limits.MAX_UNPACKED_BYTES // limits.MEGABYTE))


@_opening()
def _document(data: bytes) -> str:
    """As HTML, with a line for each paragraph."""
    import mammoth

    page = mammoth.convert_to_html(
        io.BytesIO(data),
        style_map="p.Title => h1:fresh\np.Subtitle => h2:fresh",
        include_embedded_style_map=False,
        convert_image=lambda _image: [],
        ignore_empty_paragraphs=False,
    )
    return re.sub("(</p>|</h.>|</li>|<br />)", "\\1\n", page.value)


@_opening()
def _sheets(data: bytes) -> _Sheets:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    cause = _("This workbook has more than {limit} cells. Save just the words as CSV.")
    too_many_cells = DeckProblem(cause.format(limit=limits.MAX_CELLS))
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets: _Sheets = {}
    area = rows = size = 0
    for number, about in enumerate(book.sheets_metadata, 1):
        if about.visible != SheetVisibleEnum.Visible:
            continue
        try:
            sheet = book.get_sheet_by_index(number - 1)
        except CalamineError as error:
            raise too_many_cells if "limit exceeded" in str(error) else error from None
        if (area := area + (sheet.total_height + 1) * (sheet.total_width + 1)) > limits.MAX_CELLS:
            raise too_many_cells
        for line, values in enumerate(sheet.to_python(skip_empty_area=False), 1):
            shown = enumerate(map(_shown, values), 1)
            if cells := {c: text for c, text in shown if text and not _ERROR.fullmatch(text)}:
                sheets.setdefault(number, (about.name, []))[1].append(Row(line, cells))
                _check_unpacked(size := size + sum(map(len, cells.values())))
                faults.check_rows(rows := rows + 1, line)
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
    shown = {n: (title, [row.text for row in rows[:4]]) for n, (title, rows) in sheets.items()}
    options = one_or_all("sheet", shown, findings.choices)
    headed = [n for n, (_title, rows) in sheets.items() if any(map(heads_words, rows[:TITLE_ROWS]))]
    chosen = [wanted] if wanted else headed
    if len(chosen) != 1:
        raise Question(_("This workbook has several sheets. Which holds the motifs?"), options)
    notice = _("Of the workbook's sheets, only “{name}” was read.")
    findings.notify(notice.format(name=excerpt(sheets[chosen[0]][0])), others=options)
    return chosen
