"""A motif's drawing in ink, as it stands on a card."""

from talking_stones.decks.drawings import Drawing, Kind, Mark
from talking_stones.look.layout import Box
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.shapes import svg_colour

_SIDE, _MARGIN = 100, 4


def draw_in_ink(canvas: Canvas, box: Box, drawing: Drawing) -> None:
    pen = f'stroke="{svg_colour(theme.INK)}" stroke-width="3"'
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    # Surfaces go beneath, so that none hides a line.
    marks = "".join(map(_element, sorted(drawing.marks, key=lambda m: m.kind is not Kind.FILL)))
    body = f'<g transform="translate({_MARGIN} {_MARGIN})" {pen} {ends}>{marks}</g>'
    canvas.svg(body, box.fitted(1), (_SIDE + 2 * _MARGIN,) * 2)


def _element(mark: Mark) -> str:
    if mark.kind is Kind.MOUND or (mark.kind is Kind.LINE and len(mark.points) == 1):
        (x, y), radius = mark.points[0], max(1, mark.width * _SIDE / 2 - 1.5)
        return f'<circle cx="{x * _SIDE}" cy="{y * _SIDE}" r="{radius}" fill="{_shade(radius)}"/>'
    points = " ".join(f"{x * _SIDE:.1f},{y * _SIDE:.1f}" for x, y in mark.points)
    if mark.kind is Kind.FILL:
        return f'<polygon points="{points}" fill="{svg_colour(theme.GOLD)}"/>'
    return f'<polyline points="{points}" fill="none"/>'


def _shade(radius: float) -> str:
    """A small mound is an eye or a button, and a large one a thing of its own."""
    return svg_colour(theme.INK if radius < 4 else theme.TERRACOTTA)
