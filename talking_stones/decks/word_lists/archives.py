"""A look inside an office file before a library opens it: a small one can unpack to a flood."""

import io
import re
import struct
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

from talking_stones.decks.faults import DeckProblem, too_deep
from talking_stones.decks.files import not_a_list
from talking_stones.decks.limits import (
    MAX_BYTES,
    MAX_CELLS,
    MAX_DOCUMENT_TAGS,
    MAX_UNPACKED_BYTES,
    MEGABYTE,
)
from talking_stones.text.i18n import _

MAX_BYTES_WITH_PICTURES = 100 * MEGABYTE
_MAX_PARTS = 10_000

_EMBEDDED_PICTURE = re.compile(rb"data:image/[\w+.-]{1,20};base64,[\w+/=]*")
_ZIP, _ZIP_ENTRY, _OLD_OFFICE = b"PK\x03\x04", b"PK\x01\x02", b"\xd0\xcf\x11\xe0"
_XLSX_CELL = re.compile(
    rb"""<(?:\w+:)?c\s(?:[^<>]*?\s)?r=["']([A-Za-z]{1,9})(\d{1,12})["'][^<>/]*+>"""
)
_XLSX_SHARED = re.compile(rb"""t=["']s["'][^<>]{0,99}>\s*<(?:\w+:)?v>(\d{1,9})""")
_XLS_SHEET, _XLS_DIMENSIONS = 0x809, 0x200
_XLS_CELLS = {0x06, 0xBD, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E}
_ODS_PART = re.compile(rb"<table:(?:covered-)?table(-row|-cell)?(?=[\s>/])([^<>]*)")
_ODS_REPEAT = re.compile(rb"""-repeated\s*=\s*["']\+?(\d{1,18})""")


class Office(Enum):
    WORKBOOK = auto()
    DOCUMENT = auto()


def without_pictures(data: bytes) -> bytes:
    """The part of a file that is read. Raises DeckProblem if that is too large."""
    if len(data) > MAX_BYTES_WITH_PICTURES:
        raise _too_large(MAX_BYTES_WITH_PICTURES)
    # A stream, or a file too large to load, is cut off one byte past the limit.
    if len(data) == MAX_BYTES + 1:
        raise _too_large(MAX_BYTES)
    if data.startswith(_ZIP):
        return _xml_parts(data)
    limit = MAX_UNPACKED_BYTES if data.startswith(_OLD_OFFICE) else MAX_BYTES
    if len(data) > limit:
        data = _EMBEDDED_PICTURE.sub(b"data:image/png;base64,", data, _MAX_PARTS)
    if len(data) > limit:
        raise _too_large(limit)
    return data


def _too_large(limit: int) -> DeckProblem:
    cause = _("A word list may take at most {limit} MB. Split it into several files.")
    return DeckProblem(cause.format(limit=limit // MEGABYTE))


def _xml_parts(data: bytes) -> bytes:
    if data.count(_ZIP_ENTRY) > _MAX_PARTS:
        raise not_a_list()
    kept = io.BytesIO()
    with opening(), zipfile.ZipFile(io.BytesIO(data)) as whole, zipfile.ZipFile(kept, "w") as lean:
        names = [name for name in whole.namelist() if name.endswith((".xml", ".rels", "mimetype"))]
        # zipfile stops at the size that an archive declares, and fails if there is more.
        _check_unpacked(sum(whole.getinfo(name).file_size for name in names))
        for name in dict.fromkeys(names):
            # The library gives a formula's error as an empty cell, unless it is marked as text.
            lean.writestr(name, whole.read(name).replace(b' t="e"', b' t="str"'))
    return kept.getvalue()


def office_kind(data: bytes) -> Office | None:
    """None for what may be text. Raises DeckProblem for a file past the limits."""
    if data.startswith(_OLD_OFFICE):
        if not any(name.encode("utf-16-le") in data for name in ("Workbook", "Book\0")):
            raise not_a_list()
        with opening():
            check_cells(_xls_cells(data))
        return Office.WORKBOOK
    if not data.startswith(_ZIP):
        return None
    with opening(), zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    if any(name.startswith("word/") for name in parts):
        if (
            sum(part.count(b"<") for name, part in parts.items() if ".xml" in name)
            > MAX_DOCUMENT_TAGS
        ):
            raise too_much_markup()
        return Office.DOCUMENT
    if "xl/workbook.xml" in parts:
        check_cells(sum(map(_xlsx_cells, parts.values())))
        # A text is stored once, however many cells show it.
        sizes = dict(
            enumerate(map(len, parts.get("xl/sharedStrings.xml", b"").split(b"si>")[1::2]))
        )
        uses = (int(index) for part in parts.values() for index in _XLSX_SHARED.findall(part))
        _check_unpacked(sum(sizes.get(index, 0) for index in uses))
    elif b"opendocument.spreadsheet" in parts.get("mimetype", b""):
        check_cells(_ods_cells(parts.get("content.xml", b"")))
    else:
        raise not_a_list()
    return Office.WORKBOOK


@contextmanager
def opening() -> Iterator[None]:
    """Damage surfaces in a library as any error at all, and a panic in Rust is no Exception."""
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
    if count > MAX_CELLS:
        cause = _("This workbook has more than {limit} cells. Save just the words as CSV.")
        raise DeckProblem(cause.format(limit=MAX_CELLS))


def _check_unpacked(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        cause = _("This file unpacks to more than {limit} MB. Save just the words as text.")
        raise DeckProblem(cause.format(limit=MAX_UNPACKED_BYTES // MEGABYTE))


def too_much_markup() -> DeckProblem:
    return DeckProblem(_("This document has too much formatting. Save just the words as text."))


def _xlsx_cells(sheet: bytes) -> int:
    """The reader makes room for the whole rectangle."""
    cells = _XLSX_CELL.findall(sheet)
    width = 0
    for letter in max((c.upper() for c, _row in cells), key=lambda c: (len(c), c), default=b""):
        width = width * 26 + letter - ord("A") + 1
    return width * max((int(row) for _column, row in cells), default=0)


def _xls_cells(data: bytes) -> int:
    """The same rectangles, from the row and column at the start of each cell's record."""
    from olefile import OleFileIO

    with OleFileIO(io.BytesIO(data)) as file:
        records = file.openstream("Workbook" if file.exists("Workbook") else "Book")
    done = height = width = 0
    while len(head := records.read(4)) == 4:
        kind, size = struct.unpack("<HH", head)
        record = records.read(size)
        if kind == _XLS_SHEET:
            done, height, width = done + height * width, 0, 0
        elif kind == _XLS_DIMENSIONS and size == 14:
            _top, rows, _left, columns = struct.unpack_from("<IIHH", record)
            if rows > 2**16 or columns > 2**8:
                raise ValueError("larger than the format allows")
        elif kind in _XLS_CELLS:
            row, column = struct.unpack_from("<HH", record)
            height, width = max(height, row + 1), max(width, column + 1)
    return done + height * width


def _ods_cells(content: bytes) -> int:
    """As far as the last filled row and column. Empty ones are often repeated to the very edge."""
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
                check_cells(height * width)
                end = content.find(b"<table:", part.end())
                size += rows * times * ((len(content) if end < 0 else end) - part.end())
    _check_unpacked(size)
    return done + height * width
