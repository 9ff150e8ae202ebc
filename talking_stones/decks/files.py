"""From a file on disk to its text, however it was saved."""

import codecs
import re
import stat
from dataclasses import dataclass
from pathlib import Path

from talking_stones.decks.faults import DeckProblem
from talking_stones.decks.limits import MAX_BYTES, MEGABYTE
from talking_stones.i18n import _

GUESSED_ENCODING = "windows-1252"

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1b]")
_LINE_ENDS = re.compile("\r*\n|[\r\x0b\x0c\x85\u2028\u2029]")


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str


def read_bytes(path: Path) -> bytes:
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise DeckProblem(_("This is a folder. Choose a file inside it."))
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (FileNotFoundError, ValueError):
        raise DeckProblem(_("There is no such file. Check its name and folder.")) from None
    except OSError as error:
        cause = _("The file cannot be opened: {reason}.")
        raise DeckProblem(cause.format(reason=error.strerror)) from None
    return data


def check_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        cause = _("A word list may take at most {limit} MB. Split it into several files.")
        raise DeckProblem(cause.format(limit=MAX_BYTES // MEGABYTE))


def decode(data: bytes) -> Decoded:
    check_size(data)
    try:
        return Decoded(data.decode("utf-8-sig"), "utf-8")
    except UnicodeDecodeError:
        return Decoded(data.decode(GUESSED_ENCODING, "replace"), GUESSED_ENCODING)
