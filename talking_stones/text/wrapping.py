"""Breaking text into lines, for the screen and the PDFs alike."""

import re
from collections.abc import Callable

from talking_stones.text.fonts import direction_mark

# A line may break after a space or a hyphen, and after any Chinese or Japanese character.
_PIECES = re.compile(r"[^ \-\u2e80-\u9fff]*(?:[\-\u2e80-\u9fff][，。、！？」）]* *| +|$)")

Span = tuple[int, int]
Measure = Callable[[str], float]


def unbreakable(text: str) -> list[str]:
    return [piece.strip() for line in text.split("\n") for piece in _PIECES.findall(line)]


def line_spans(text: str, width: Measure, room: float) -> list[Span]:
    """Where each line starts and ends. A word too long for any line is broken."""
    spans, offset = [], 0
    for paragraph in text.split("\n"):
        start = end = offset
        for piece in _PIECES.findall(paragraph):
            if end > start and width(text[start : end + len(piece)].rstrip()) > room:
                spans.append((start, end))
                start = end
            end += len(piece)
            while end - start > 1 and width(text[start:end].rstrip()) > room:
                cut = start + longest_start(text[start:end], width, room)
                spans.append((start, cut))
                start = cut
        spans.append((start, end))
        offset = end + 1
    return spans


def line_at(text: str, span: Span) -> str:
    """One of its lines, marked with the direction of the whole paragraph."""
    start, end = span
    paragraph = text[text.rfind("\n", 0, start) + 1 :].partition("\n")[0]
    return direction_mark(paragraph) + text[start:end]


def longest_start(text: str, width: Measure, room: float) -> int:
    """How many characters fit, and at least one."""
    return next((n for n in range(1, len(text)) if width(text[: n + 1]) > room), len(text) or 1)
