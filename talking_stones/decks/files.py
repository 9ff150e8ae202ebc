"""From a file on disk to plain text."""

import re
from pathlib import Path

from talking_stones.decks.faults import DeckProblem, not_a_list
from talking_stones.decks.limits import MAX_FILE_BYTES
from talking_stones.text.i18n import _

_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff]")
_FEW = 4
_LINE_ENDS = re.compile("\r{1,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise DeckProblem(_("This is a folder. Choose a file inside it."))
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except (FileNotFoundError, ValueError):
        raise DeckProblem(_("There is no such file. Check its name and folder.")) from None
    except OSError as error:
        cause = _("The file cannot be opened: {reason}.")
        raise DeckProblem(cause.format(reason=error.strerror)) from None


def read_utf8(path: Path) -> str:
    data = read_bytes(path)
    try:
        return plain_text(data.decode())
    except UnicodeDecodeError as error:
        cause = _("This file must be saved as UTF-8.")
        raise DeckProblem(cause, data.count(b"\n", 0, error.start) + 1) from None


def plain_text(text: str) -> str:
    """With plain line ends, and no control characters."""
    # DOS tools end a file with Ctrl-Z, and joining files leaves byte-order marks inside.
    text = _LINE_ENDS.sub("\n", text.rstrip("\x00\x1a").replace("\ufeff", ""))
    # Many control characters make a binary file. A few are a fault in a list.
    if len(_CONTROLS.findall(text)) > _FEW or text.startswith(("%PDF", "{\\rtf", "<?xml")):
        raise not_a_list()
    if found := _CONTROLS.search(text):
        cause = _("There is an invisible control character here. Type the line again.")
        raise DeckProblem(cause, text.count("\n", 0, found.start()) + 1)
    return text
