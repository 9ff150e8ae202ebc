"""From a word list's bytes to its text, however it was saved."""

from collections.abc import Iterator
from contextlib import suppress

from talking_stones.decks.faults import DeckProblem, excerpt
from talking_stones.decks.files import plain_text
from talking_stones.decks.word_lists.candidates import Findings
from talking_stones.decks.word_lists.choices import Option, Question
from talking_stones.text.i18n import _

# What the player is offered, since a list of a few words may be taken for another language.
_OFFERED = (
    "windows-1252", "windows-1250", "windows-1254", "windows-1257", "iso-8859-2", "mac-roman",
    "cp850", "windows-1251", "koi8-r", "windows-1253", "windows-1255", "windows-1256",
    "gb18030", "big5", "cp932", "cp949",
)  # fmt: skip


def decode(data: bytes, findings: Findings) -> str:
    """The text with plain line ends. Any encoding but Unicode is named, with the other choices."""
    import chardet  # Slow to import, as is ftfy.

    # It finds none in a list that begins with "BMW", which looks like a BMP picture.
    named = findings.choices.encoding or chardet.detect(data, max_bytes=len(data) + 1)["encoding"]
    encoding = (named or "utf-8").lower()
    try:
        text = data.decode(encoding)
    except LookupError:
        cause = _("“{encoding}” is not an encoding. Try utf-8 or windows-1252.")
        raise DeckProblem(cause.format(encoding=excerpt(encoding))) from None
    except ValueError:
        plain_text(data.decode("latin-1"))  # It refuses a binary file.
        cause = _("The file cannot be read as {encoding}. Which of these is right?")
        raise Question(cause.format(encoding=encoding), _encodings(data, findings)) from None
    text = plain_text(text)
    if not text.isascii() and not encoding.startswith("utf"):
        notice = _("The file is not in Unicode, and was read as {encoding}. Check “{text}”.")
        notice = notice.format(encoding=encoding, text=_sample(text))
        findings.notify(notice, others=_encodings(data, findings))
    return text


def mended(text: str, findings: Findings) -> str:
    """Turn "fusÃ©e" back into "fusée". A spreadsheet does that to a UTF-8 file that it resaves."""
    if "\ufffd" in text:
        cause = _("A letter was lost here when the file was saved. Type it again.")
        raise DeckProblem(cause, text.count("\n", 0, text.index("\ufffd")) + 1)
    import ftfy

    repaired = "\n".join(map(ftfy.fix_encoding, text.split("\n")))
    if repaired != text:
        findings.notify(_("Accents that another program had scrambled were repaired."))
    return repaired.replace("\ufeff", "")


def _encodings(data: bytes, findings: Findings) -> Iterator[Option]:
    for name in _OFFERED:
        with suppress(UnicodeDecodeError):
            label = f"{_sample(data.decode(name))} ({name})"
            yield findings.choices.option(label, f"--encoding {name}", encoding=name)


def _sample(text: str) -> str:
    return excerpt(" ".join([word for word in text.split() if not word.isascii()][:3]))
