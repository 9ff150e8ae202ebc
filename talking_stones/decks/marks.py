"""A drawing, and its spelling as marks: `line PATH`, `fill PATH` and `mound X Y WIDTH`.

A colour and the word `raised` may come first, as in `red raised line PATH`.
"""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import takewhile
from typing import TYPE_CHECKING

from talking_stones.decks.faults import DeckProblem, excerpt
from talking_stones.look.layout import Point
from talking_stones.rules.stones.state import STONES
from talking_stones.text.i18n import _

if TYPE_CHECKING:
    from svg.path import PathSegment

    from talking_stones.physics.stones.strokes import Stroke

SIDE = 24  # Of the square that marks are written in. One unit is about one stone.
TABLE_SIDE = 860.0  # Leaves room for the heap beside the drawing.
MAX_MARKS = 60
MAX_CHARACTERS = 8000
MAX_SEGMENTS = 1000
MAX_LENGTH = 1500  # Of all paths together, in units: several heaps' worth of stones.
MAX_MOUND_WIDTH = 12
COLOURS = ("red", "gold", "blue", "pale")
RAISED = "raised"

_STEP = 0.4  # Between the samples of a curve, in units.
_TOLERANCE = 0.12  # How far a written line may stray from the stroke that it records.
_NUMBER = r"\d{1,2}(?:\.\d+)?"
_MOUND = re.compile(rf"({_NUMBER}) +({_NUMBER}) +({_NUMBER})", re.ASCII)
_PATH = re.compile(r"(?!.*\d{21})[Mm][-.,\d MmLlHhVvCcSsQqTtAaZz]+", re.ASCII)


class Kind(StrEnum):
    LINE = "line"
    FILL = "fill"
    MOUND = "mound"


@dataclass(frozen=True)
class Mark:
    """One stroke in the unit square, with y downward.

    A mound has one point and a width. A fill of one point is a tap inside earlier lines.
    """

    kind: Kind
    points: tuple[Point, ...]
    width: float = 0.0
    colour: str = "mixed"
    raised: bool = False
    """It lies on top of the surfaces that it crosses. A mound always does."""


@dataclass(frozen=True)
class Drawing:
    marks: tuple[Mark, ...]

    def strokes(self) -> tuple["Stroke", ...]:
        """The gestures that lay it in the middle of the table."""
        # Imported late: the table needs numpy and pymunk, and reading cards does not.
        from talking_stones.physics.stones.colours import StoneColour
        from talking_stones.physics.stones.hands import Tool
        from talking_stones.physics.stones.strokes import Stroke
        from talking_stones.physics.stones.tools.pour import STONES_A_SECOND

        tools = {Kind.LINE: Tool.LINE, Kind.FILL: Tool.FILL, Kind.MOUND: Tool.POUR}
        strokes, heap = [], float(STONES)
        for mark in self.marks:
            poured = min(max(0.0, (mark.width * SIDE) ** 2 - 1), heap)
            heap -= poured  # Stop pouring once the heap is empty.
            path = tuple(((x - 0.5) * TABLE_SIDE, (y - 0.5) * TABLE_SIDE) for x, y in mark.points)
            hold, colour = poured / STONES_A_SECOND, StoneColour[mark.colour.upper()]
            strokes.append(Stroke(tools[mark.kind], path, hold, colour, mark.raised))
        return tuple(strokes)


@dataclass(frozen=True)
class Outline:
    """A mark that has been checked but not yet sampled."""

    kind: Kind
    start: complex
    segments: list["PathSegment"]
    width: float = 0.0
    colour: str = "mixed"
    raised: bool = False

    def sampled(self) -> Mark:
        from svg.path import Close, Line

        points = [self.start]
        for segment in self.segments:
            steps = 1 if isinstance(segment, Line | Close) else math.ceil(_reach(segment) / _STEP)
            points += [segment.point(step / steps) for step in range(1, steps)] + [segment.end]
        inside = tuple((_clamped(p.real / SIDE), _clamped(p.imag / SIDE)) for p in points)
        return Mark(self.kind, inside, self.width / SIDE, self.colour, self.raised)


def parse_drawing(marks: Sequence[str]) -> Drawing:
    """Raises DeckProblem."""
    return Drawing(tuple(outline.sampled() for outline in outlines(marks)))


def outlines(marks: Sequence[str], lines: Sequence[int] = ()) -> list[Outline]:
    """Check a drawing. A DeckProblem has the faulty mark's line, if `lines` are given."""
    first = lines[0] if lines else None
    if not marks:
        raise DeckProblem(_("This drawing is empty. It needs at least one stroke."), first)
    if len(marks) > MAX_MARKS or sum(map(len, marks)) > MAX_CHARACTERS:
        raise _too_much(first)
    found = [
        outline
        for place, mark in enumerate(marks)
        for outline in _read(mark, lines[place] if lines else None)
    ]
    segments = [segment for outline in found for segment in outline.segments]
    length = sum(map(_reach, segments)) + sum(outline.width**2 for outline in found)
    if len(found) > MAX_MARKS or len(segments) > MAX_SEGMENTS or length > MAX_LENGTH:
        raise _too_much(first)
    return found


def write_marks(strokes: Iterable["Stroke"]) -> tuple[str, ...]:
    """The marks of strokes made on the table, moved and shrunk if they overstep the square."""
    from talking_stones.physics.stones.hands import Tool
    from talking_stones.physics.stones.tools.pour import STONES_A_SECOND

    strokes = [stroke for stroke in strokes if stroke.path]
    marks = []
    for stroke, path in zip(strokes, _fitted([stroke.path for stroke in strokes]), strict=True):
        words = [name for name in COLOURS if name == stroke.colour.name.lower()]
        if stroke.tool is Tool.POUR:
            width = min(math.sqrt(1 + stroke.hold * STONES_A_SECOND), MAX_MOUND_WIDTH)
            words.append(f"{Kind.MOUND} {_written(path[0])} {round(width, 1):g}")
        else:
            kind = Kind.FILL if stroke.tool is Tool.FILL else Kind.LINE
            words += [RAISED] * stroke.on_top
            words.append(f"{kind} M{' '.join(map(_written, _simplified(path)))}")
        marks.append(" ".join(words))
    outlines(marks)
    return tuple(marks)


def _read(mark: str, line: int | None) -> list[Outline]:
    words = mark.split()
    manner = list(takewhile((*COLOURS, RAISED).__contains__, words))
    colours = [word for word in manner if word != RAISED]
    kind, _space, data = " ".join(words[len(manner) :]).partition(" ")
    if kind == Kind.MOUND:
        found = _mound(data)
    else:
        found = _subpaths(Kind(kind), data) if kind in list(Kind) else []
    if not found or len(colours) > 1:
        cause = _(
            "“{mark}” cannot be drawn. Write “line” or “fill” and SVG path data, "
            "or “mound” and its x, y and width (1 to {limit}). "
            "Before that may come “raised” and one of {colours}."
        )
        blanks = {"mark": excerpt(mark), "limit": MAX_MOUND_WIDTH, "colours": ", ".join(COLOURS)}
        raise DeckProblem(cause.format(**blanks), line)
    ends = [o.start for o in found] + [segment.end for o in found for segment in o.segments]
    if not all(-0.01 <= value <= SIDE + 0.01 for end in ends for value in (end.real, end.imag)):
        cause = _("“{mark}” leaves the drawing's square. Keep its points from 0 to {limit}.")
        raise DeckProblem(cause.format(mark=excerpt(mark), limit=SIDE), line)
    colour = colours[0] if colours else "mixed"
    return [replace(outline, colour=colour, raised=RAISED in manner) for outline in found]


def _mound(data: str) -> list[Outline]:
    numbers = _MOUND.fullmatch(data)
    if not numbers:
        return []
    x, y, width = map(float, numbers.groups())
    return [Outline(Kind.MOUND, complex(x, y), [], width)] if 1 <= width <= MAX_MOUND_WIDTH else []


def _subpaths(kind: Kind, data: str) -> list[Outline]:
    from svg.path import Move, parse_path

    if not _PATH.fullmatch(data):
        return []
    try:
        # The library stops in silence at a number too many. Then this last move goes missing.
        *path, last = parse_path(data + "M-1-1")
    except (ValueError, ArithmeticError, IndexError, AssertionError):  # It raises all of these.
        return []
    if not isinstance(last, Move) or last.end != -1 - 1j:
        return []
    found: list[Outline] = []
    for segment in path:
        if isinstance(segment, Move):
            found.append(Outline(kind, segment.end, []))
        elif _reach(segment):
            found[-1].segments.append(segment)
    return found


def _reach(segment: "PathSegment") -> float:
    """Roughly its length. The library's exact one takes thousands of samples."""
    from svg.path import Arc, CubicBezier, QuadraticBezier

    corners = [segment.start, segment.end]
    if isinstance(segment, CubicBezier):
        corners[1:1] = [segment.control1, segment.control2]
    elif isinstance(segment, QuadraticBezier):
        corners[1:1] = [segment.control]
    elif isinstance(segment, Arc) and hasattr(segment, "delta"):  # A flat arc has no angle.
        radius = max(segment.radius.real, segment.radius.imag) * segment.radius_scale
        return abs(math.radians(segment.delta)) * radius
    return sum(abs(corners[n] - corners[n - 1]) for n in range(1, len(corners)))


def _too_much(line: int | None) -> DeckProblem:
    cause = _("This drawing is too detailed. Use at most {limit} strokes, and keep them simple.")
    return DeckProblem(cause.format(limit=MAX_MARKS), line)


def _clamped(value: float) -> float:
    return min(max(value, 0.0), 1.0)


def _fitted(paths: list[tuple[Point, ...]]) -> list[list[complex]]:
    xs, ys = ([point[axis] for path in paths for point in path] or [0.0] for axis in (0, 1))
    middle, side = 0j, TABLE_SIDE
    if max(map(abs, xs + ys)) > TABLE_SIDE / 2:
        middle = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2
        side = max(side, max(xs) - min(xs), max(ys) - min(ys))
    return [[((complex(*p) - middle) / side + 0.5 + 0.5j) * SIDE for p in path] for path in paths]


def _simplified(path: list[complex]) -> list[complex]:
    """Only the points that shape the path (Ramer, Douglas and Peucker's method)."""
    kept, spans = {0, len(path) - 1}, [(0, len(path) - 1)]
    while spans:
        first, last = spans.pop()
        strays = ((_distance(path[n], path[first], path[last]), n) for n in range(first + 1, last))
        distance, farthest = max(strays, default=(0.0, first))
        if distance > _TOLERANCE:
            kept.add(farthest)
            spans += [(first, farthest), (farthest, last)]
    return [path[n] for n in sorted(kept)]


def _distance(point: complex, start: complex, end: complex) -> float:
    along = _clamped(((point - start) / (end - start)).real) if end != start else 0.0
    return abs(point - start - along * (end - start))


def _written(point: complex) -> str:
    return f"{abs(round(point.real, 1)):g} {abs(round(point.imag, 1)):g}"
