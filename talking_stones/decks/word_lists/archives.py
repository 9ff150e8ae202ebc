"""What kind of file a list is, and whether it is small enough to hand to a library."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from talking_stones.decks import limits
from talking_stones.decks.faults import DeckProblem, not_a_list, too_deep, too_much_markup
from talking_stones.text.i18n import _

ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

_EMBEDDED_PICTURE = re.compile(rb"data:image/[\w+.-]{1,20};base64,[\w+/=]*")


def without_pictures(data: bytes) -> tuple[bytes, bool]:
    """The part of a file that is read, and whether it is a workbook. Raises if it is too large."""
    if len(data) > limits.MAX_FILE_BYTES:
        cause = _("A file may take at most {limit} MB with its pictures. Save just the words.")
        raise DeckProblem(cause.format(limit=limits.MAX_FILE_BYTES // limits.MEGABYTE))
    if data.startswith(ZIP):
        return data, _is_workbook(data)
    is_xls = data.startswith(OLD_OFFICE)
    if is_xls and not any(name.encode("utf-16-le") in data for name in ("Workbook", "Book\0")):
        raise not_a_list()
    limit = limits.MAX_UNPACKED_BYTES if is_xls else limits.MAX_BYTES
    if len(data) > limit:
        data = _EMBEDDED_PICTURE.sub(b"data:image/png;base64,", data)
    if len(data) > limit:
        cause = _("A word list may take at most {limit} MB. Split it into several files.")
        raise DeckProblem(cause.format(limit=limit // limits.MEGABYTE))
    return data, is_xls


def _is_workbook(data: bytes) -> bool:
    """Otherwise it is a Word document. Raises if it is neither, or too large."""
    with opening(), zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        check_unpacked(sum(archive.getinfo(n).file_size for n in names if n.endswith(".xml")))
        if words := [name for name in names if name.startswith("word/") and name.endswith(".xml")]:
            if sum(archive.read(name).count(b"<") for name in words) > limits.MAX_DOCUMENT_TAGS:
                raise too_much_markup()
        elif not ("xl/workbook.xml" in names or _is_ods(archive)):
            raise not_a_list()
    return not words


def _is_ods(archive: zipfile.ZipFile) -> bool:
    return "mimetype" in archive.namelist() and b".spreadsheet" in archive.read("mimetype")


@contextmanager
def opening() -> Iterator[None]:
    """A library may raise any error for a damaged file, and a panic in Rust is no Exception."""
    try:
        yield
    except (DeckProblem, MemoryError):
        raise
    except RecursionError:
        raise too_deep(1) from None
    except BaseException:
        cause = _("This file is damaged or locked. Open it and save it again, or paste the words.")
        raise DeckProblem(cause) from None


def check_unpacked(size: int) -> None:
    if size > limits.MAX_UNPACKED_BYTES:
        cause = _("This file unpacks to more than {limit} MB. Save just the words as text.")
        raise DeckProblem(cause.format(limit=limits.MAX_UNPACKED_BYTES // limits.MEGABYTE))
