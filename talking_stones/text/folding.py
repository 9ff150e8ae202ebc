"""When two spellings are the same word."""

import re
import unicodedata

_PLAIN = str.maketrans("İ’ʼ", "i''")
_LOOSE = str.maketrans("ıł-", "il ")
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]")


def fold(text: str, language: str = "", *, loose: bool = False) -> str:
    """`text` without its capitals. In Turkish ("tr"), I is the capital of ı and not of i.

    `loose` also forgives what people type as they please: accents, hyphens and the dot on an i.
    """
    text = unicodedata.normalize("NFC", text).translate(_PLAIN)
    text = (text.replace("I", "ı") if language == "tr" else text).casefold()
    if loose:
        bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
        text = unicodedata.normalize("NFC", bare).translate(_LOOSE)
    return " ".join(text.split())
