"""From a file on disk to its text, however it was saved."""

import locale
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from talking_stones.decks.choices import Choices, Notice, Option, Question
from talking_stones.decks.faults import DeckProblem, excerpt
from talking_stones.decks.limits import MAX_BYTES, MEGABYTE
from talking_stones.text.i18n import _

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# In a short list the detector takes French for Czech, so of the Latin code pages it is given only
# the Western one and this computer's own. The player can choose among them all.
_LATIN = ("windows-1250", "windows-1254", "windows-1257", "iso-8859-2", "mac-roman", "cp850")
_DETECTED = (
    "windows-1252", "windows-1251", "koi8-r", "windows-1253", "windows-1255", "windows-1256",
    "gb18030", "big5", "cp932", "cp949",
)  # fmt: skip
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff]")
_FEW = 4
_LINE_ENDS = re.compile("\r{1,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")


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
        _("This is not a word list. Save the words as text, CSV, xlsx or docx, or paste them.")
    )


def decode(data: bytes, choices: Choices) -> tuple[str, list[Notice]]:
    """The text with plain line ends. Any encoding but Unicode is named, with the other choices."""
    encoding = choices.encoding or _detect(data)
    try:
        text = data.decode(encoding)
    except LookupError:
        cause = _("“{encoding}” is not an encoding. Try utf-8 or windows-1252.")
        raise DeckProblem(cause.format(encoding=excerpt(encoding))) from None
    except ValueError:
        _refuse_controls(data.rstrip(b"\x00\x1a").decode("latin-1"))
        cause = _("The file cannot be read as {encoding}. Which of these is right?")
        raise Question(cause.format(encoding=encoding), _encodings(data, choices)) from None
    # DOS tools end a file with Ctrl-Z, and joining files leaves byte-order marks inside.
    text = _LINE_ENDS.sub("\n", text.rstrip("\x00\x1a").replace("\ufeff", ""))
    _refuse_controls(text)
    if text.isascii() or encoding.lower().startswith("utf"):
        return text, []
    notice = _("The file is not in Unicode, and was read as {encoding}. Check “{text}”.")
    notice = notice.format(encoding=encoding, text=_sample(text))
    return text, [Notice(notice, others=_encodings(data, choices))]


def mended(text: str) -> tuple[str, list[Notice]]:
    """Turn "fusÃ©e" back into "fusée". A spreadsheet does that to a UTF-8 file that it resaves."""
    if "\ufffd" in text:
        cause = _("A letter was lost here when the file was saved. Type it again.")
        raise DeckProblem(cause, text.count("\n", 0, text.index("\ufffd")) + 1)
    import ftfy  # Slow to import, as is the detector.

    repaired = "\n".join(map(ftfy.fix_encoding, text.split("\n")))
    notice = Notice(_("Accents that another program had scrambled were repaired."))
    return repaired.replace("\ufeff", ""), [notice] if repaired != text else []


def _detect(data: bytes) -> str:
    import chardet

    own = {locale.getencoding().replace("cp", "windows-")}.intersection(_LATIN)
    field = [*_UNICODE, *_DETECTED, *own]
    # The French word "à" has the byte of a common Cyrillic word, which outweighs a short list.
    found = chardet.detect(
        data.replace(b" \xe0 ", b" \xe9 "), include_encodings=field, max_bytes=MAX_BYTES
    )
    # It names none for what looks binary, as a list that begins with "BMW" does.
    return (found["encoding"] or "utf-8").lower()


def _encodings(data: bytes, choices: Choices) -> tuple[Option, ...]:
    options = []
    for name in (_DETECTED[0], *_LATIN, *_DETECTED[1:]):
        with suppress(UnicodeDecodeError):
            label = f"{_sample(data.decode(name))} ({name})"
            options.append(Option(label, f"--encoding {name}", replace(choices, encoding=name)))
    return tuple(options)


def _sample(text: str) -> str:
    return excerpt(" ".join([word for word in text.split() if not word.isascii()][:3]))


def _refuse_controls(text: str) -> None:
    """Many control characters make a binary file. A few are a fault in a list."""
    if len(_CONTROLS.findall(text)) > _FEW or text.startswith(("%PDF", "{\\rtf", "<?xml")):
        raise not_a_list()
    if found := _CONTROLS.search(text):
        cause = _("There is an invisible control character here. Type the line again.")
        raise DeckProblem(cause, text.count("\n", 0, found.start()) + 1)
