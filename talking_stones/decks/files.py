"""From a file on disk to its text, however it was saved."""

import codecs
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from talking_stones.decks.choices import Choices, Notice, Option, Question
from talking_stones.decks.faults import DeckProblem, excerpt
from talking_stones.decks.limits import MAX_BYTES, MEGABYTE
from talking_stones.text.i18n import _

_WESTERN = "windows-1252"
_OLDER_ENCODINGS = (
    _WESTERN, "mac-roman", "cp850", "windows-1250", "windows-1251", "windows-1253",
    "windows-1255", "windows-1256", "gb18030", "big5", "cp932", "cp949",
)  # fmt: skip
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENTS = (b"%pdf", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"<?xml", b"<!doctype", b"<html")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff]")
_FEW = 4
_LINE_ENDS = re.compile("\r{1,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")
# What Western words do not have: three accents in a row, a capital with an accent after a small
# letter, a rare sign beside a letter, or a quotation mark inside a word.
_NOT_WESTERN = re.compile(
    r"[À-ÿ]{3}|[a-zß-ÿ][À-ÖØ-ÞŠŽŒŸ]|[ƒ†‡ˆ‰˜¤¥¦¨¬¯±¶¸¹³¼¾÷Þþ\ufffd]|\w[‚„¿¡£¢§“”•]\w"
)


@dataclass(frozen=True)
class Decoded:
    text: str
    """With plain line ends."""
    notice: Notice | None = None


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise DeckProblem(_("This is a folder. Choose a file inside it."))
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (FileNotFoundError, ValueError):
        raise DeckProblem(_("There is no such file. Check its name and folder.")) from None
    except OSError as error:
        cause = _("The file cannot be opened: {reason}.")
        raise DeckProblem(cause.format(reason=error.strerror)) from None


def check_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        cause = _("A word list may take at most {limit} MB. Split it into several files.")
        raise DeckProblem(cause.format(limit=MAX_BYTES // MEGABYTE))


def not_a_list() -> DeckProblem:
    return DeckProblem(
        _("This is not a word list. Save the words as plain text, CSV or xlsx, or paste them.")
    )


def decode(data: bytes, choices: Choices) -> Decoded:
    check_size(data)
    if data[:40].removeprefix(codecs.BOM_UTF8).lower().startswith(_DOCUMENTS):
        raise not_a_list()
    encoding = choices.encoding or _wide_encoding(data)
    decoded = Decoded(_decode_as(data, encoding)) if encoding else _decode_narrow(data, choices)
    # DOS tools end a file with Ctrl-Z, and joining files leaves byte-order marks inside.
    text = _LINE_ENDS.sub("\n", decoded.text.rstrip("\x00\x1a").replace("\ufeff", ""))
    _refuse_controls(text)
    return replace(decoded, text=text)


def mended(text: str) -> Decoded:
    """Turn "fusÃ©e" back into "fusée". A spreadsheet does that to a UTF-8 file that it resaves."""
    if "\ufffd" in text:
        cause = _("A letter was lost here when the file was saved. Type it again.")
        raise DeckProblem(cause, text.count("\n", 0, text.index("\ufffd")) + 1)
    with suppress(UnicodeError):
        if (repaired := text.encode(_WESTERN).decode("utf-8-sig")) != text:
            notice = _("Accents that another program had scrambled were repaired.")
            return Decoded(repaired, Notice(notice))
    return Decoded(text)


def _refuse_controls(text: str) -> None:
    """Many control characters make a binary file. A few are a fault in a list."""
    found = list(islice(_CONTROLS.finditer(text), _FEW + 1))
    if len(found) > _FEW:
        raise not_a_list()
    if found:
        cause = _("There is an invisible control character here. Type the line again.")
        raise DeckProblem(cause, text.count("\n", 0, found[0].start()) + 1)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero half of its line ends and Latin letters.
    body = data.rstrip(b"\0")
    even, odd = body[::2].count(0), body[1::2].count(0)
    if max(even, odd) >= 5 and min(even, odd) * 4 < max(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except LookupError:
        cause = _("“{encoding}” is not an encoding. Try utf-8 or windows-1252.")
    except ValueError:
        cause = _("The file cannot be read as {encoding}. Save it again as UTF-8.")
    raise DeckProblem(cause.format(encoding=excerpt(encoding)))


def _decode_narrow(data: bytes, choices: Choices) -> Decoded:
    with suppress(UnicodeDecodeError):
        return Decoded(data.decode())
    _refuse_controls(data.rstrip(b"\x00\x1a").decode("latin-1"))
    # Line by line, since a list that grew on two computers can have both encodings.
    lines, example = [], ""
    for number, raw in enumerate(data.removeprefix(codecs.BOM_UTF8).splitlines(), 1):
        try:
            lines.append(raw.decode())
        except UnicodeDecodeError:
            lines.append(raw.decode(_WESTERN, "replace"))
            example = example or lines[-1]
            if _NOT_WESTERN.search(lines[-1]):
                raise _which_encoding(data, raw, number, choices) from None
    notice = _("The file is not in UTF-8 and was read as Western European. Check “{text}”.")
    return Decoded("\n".join(lines), Notice(notice.format(text=excerpt(example))))


def _which_encoding(data: bytes, sample: bytes, line: int, choices: Choices) -> DeckProblem:
    options = []
    for encoding in _OLDER_ENCODINGS:
        with suppress(UnicodeDecodeError):
            data.decode(encoding)
            label = excerpt(sample.decode(encoding))
            answer = replace(choices, encoding=encoding)
            options.append(Option(label, f"--encoding {encoding}", answer))
    cause = _("The file is not in UTF-8, so its letters are uncertain. Which of these is right?")
    return Question(cause, options, line)
