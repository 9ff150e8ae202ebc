"""A text with a caret and a selection."""

import re
import unicodedata
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Draft:
    text: str = ""
    caret: int = 0
    anchor: int = 0
    """The other end of the selection."""

    @classmethod
    def of(cls, text: str) -> "Draft":
        return cls(text, len(text), len(text))

    @property
    def span(self) -> tuple[int, int]:
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    @property
    def selection(self) -> str:
        return self.text[slice(*self.span)]

    def moved_to(self, index: int, *, select: bool = False) -> "Draft":
        index = max(0, min(index, len(self.text)))
        return replace(self, caret=index, anchor=self.anchor if select else index)

    def all_selected(self) -> "Draft":
        return Draft(self.text, len(self.text), 0)

    def with_inserted(self, text: str) -> "Draft":
        start, end = self.span
        before = unicodedata.normalize("NFC", self.text[:start] + text)
        return Draft(before + self.text[end:], len(before), len(before))

    def with_erased(self, direction: int, *, word: bool = False) -> "Draft":
        doomed = self
        if not self.selection:
            doomed = self.moved_to(self.neighbour(direction, word=word), select=True)
        return doomed.with_inserted("")

    def neighbour(self, direction: int, *, word: bool = False) -> int:
        """The place one character or one word from the caret."""
        if not word:
            return self.caret + direction
        ahead = self.text[self.caret :] if direction > 0 else self.text[: self.caret][::-1]
        stride = re.match(r"\W*\w*", ahead)
        return self.caret + direction * (stride.end() if stride else 0)


def typeable(text: str, *, multiline: bool) -> str:
    """Typed or pasted text without control characters, and with one kind of line end."""
    lines = text.replace("\t", " ").replace("\r\n", "\n").replace("\r", "\n")
    lines = lines if multiline else " ".join(lines.strip("\n").split("\n"))
    return "".join(c for c in lines if c == "\n" or unicodedata.category(c) not in ("Cc", "Cs"))
