"""Size limits, checked before a library opens a file: a small one can unpack to gigabytes."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import reduce

from talking_stones.decks import limits
from talking_stones.decks.faults import DeckProblem, not_a_list, too_deep, too_much_markup
from talking_stones.text.i18n import _

ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

_ZIP_ENTRY = b"PK\x01\x02"
_MAX_PARTS = 10_000
_EMBEDDED_PICTURE = re.compile(rb"data:image/[\w+.-]{1,20};base64,[\w+/=]*")
_XLSX_CELL = re.compile(
    rb"""<(?:\w+:)?c\s(?:[^<>]*?\s)?r=["']([A-Za-z]{1,9})(\d{1,12})["'][^<>/]*+>"""
)
_XLSX_SHARED = re.compile(rb"""t=["']s["'][^<>]{0,99}>\s*<(?:\w+:)?v>(\d{1,9})""")
_ODS_PART = re.compile(rb"<table:(?:covered-)?table(-row|-cell)?(?=[\s>/])([^<>]*)")
_ODS_REPEAT = re.compile(rb"""-repeated\s*=\s*["']\+?(\d{1,18})""")


def without_pictures(data: bytes) -> tuple[bytes, bool]:
    """The part of a file that is read, and whether it is a workbook. Raises if it is too large."""
    if len(data) > limits.MAX_FILE_BYTES:
        cause = _("A file may take at most {limit} MB with its pictures. Save just the words.")
        raise DeckProblem(cause.format(limit=limits.MAX_FILE_BYTES // limits.MEGABYTE))
    if data.startswith(ZIP):
        return _xml_parts(data)
    is_xls = data.startswith(OLD_OFFICE)
    if is_xls and not any(name.encode("utf-16-le") in data for name in ("Workbook", "Book\0")):
        raise not_a_list()
    limit = limits.MAX_UNPACKED_BYTES if is_xls else limits.MAX_BYTES
    if len(data) > limit:
        data = _EMBEDDED_PICTURE.sub(b"data:image/png;base64,", data, _MAX_PARTS)
    if len(data) > limit:
        cause = _("A word list may take at most {limit} MB. Split it into several files.")
        raise DeckProblem(cause.format(limit=limit // limits.MEGABYTE))
    return data, is_xls


def _xml_parts(data: bytes) -> tuple[bytes, bool]:
    if data.count(_ZIP_ENTRY) > _MAX_PARTS:
        raise not_a_list()
    kept = io.BytesIO()
    with opening(), zipfile.ZipFile(io.BytesIO(data)) as whole, zipfile.ZipFile(kept, "w") as lean:
        names = [name for name in whole.namelist() if name.endswith((".xml", ".rels", "mimetype"))]
        # zipfile stops at the size that an archive declares, and fails if there is more.
        check_unpacked(sum(whole.getinfo(name).file_size for name in names))
        parts = {name: whole.read(name) for name in names}
        for name, part in parts.items():
            # The library gives a formula's error as an empty cell, unless it is marked as text.
            lean.writestr(name, part.replace(b' t="e"', b' t="str"'))
    if any(name.startswith("word/") for name in parts):
        if sum(part.count(b"<") for part in parts.values()) > limits.MAX_DOCUMENT_TAGS:
            raise too_much_markup()
        return kept.getvalue(), False
    # calamine makes room for every cell at once, and ends the whole process if memory runs out.
    if "xl/workbook.xml" in parts:
        _check_xlsx(parts)
    elif b"opendocument.spreadsheet" in parts.get("mimetype", b""):
        _check_ods(parts.get("content.xml", b""))
    else:
        raise not_a_list()
    return kept.getvalue(), True


@contextmanager
def opening() -> Iterator[None]:
    """A library may raise any error for a damaged file, and a panic in Rust is no Exception."""
    try:
        yield
    except (DeckProblem, KeyboardInterrupt):
        raise
    except RecursionError:
        raise too_deep(1) from None
    except BaseException:
        cause = _("This file is damaged or locked. Open it and save it again, or paste the words.")
        raise DeckProblem(cause) from None


def check_cells(count: int) -> None:
    if count > limits.MAX_CELLS:
        cause = _("This workbook has more than {limit} cells. Save just the words as CSV.")
        raise DeckProblem(cause.format(limit=limits.MAX_CELLS))


def check_unpacked(size: int) -> None:
    if size > limits.MAX_UNPACKED_BYTES:
        cause = _("This file unpacks to more than {limit} MB. Save just the words as text.")
        raise DeckProblem(cause.format(limit=limits.MAX_UNPACKED_BYTES // limits.MEGABYTE))


def _check_xlsx(parts: dict[str, bytes]) -> None:
    area = 0
    for cells in filter(None, map(_XLSX_CELL.findall, parts.values())):
        columns = {letters.upper() for letters, _row in cells}
        width = max(reduce(lambda n, letter: n * 26 + letter - ord("@"), c, 0) for c in columns)
        check_cells(area := area + width * max(int(row) for _letters, row in cells))
    # A text is stored once, however many cells show it.
    sizes = dict(enumerate(map(len, parts.get("xl/sharedStrings.xml", b"").split(b"si>")[1::2])))
    uses = (int(index) for part in parts.values() for index in _XLSX_SHARED.findall(part))
    check_unpacked(sum(sizes.get(index, 0) for index in uses))


def _check_ods(content: bytes) -> None:
    """Count up to the last filled row and column. Empty ones are often repeated to the edge."""
    done = row = rows = column = height = width = size = 0
    for part in _ODS_PART.finditer(content):
        times = int(repeat[1]) if (repeat := _ODS_REPEAT.search(part[2])) else 1
        if part[1] is None:
            done += height * width
            row = height = width = 0
        elif part[1] == b"-row":
            row, rows, column = row + times, times, 0
        else:
            column += times
            if b"value" in part[2] or b"formula" in part[2]:
                height, width = row, max(width, column)
                check_cells(done + height * width)
                end = content.find(b"<table:", part.end())
                size += rows * times * ((len(content) if end < 0 else end) - part.end())
    check_unpacked(size)
