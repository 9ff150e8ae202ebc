"""A motif's drawing in ink, as SVG for the screen and for printed cards."""

from talking_stones.decks.marks import Drawing, Kind, Mark
from talking_stones.look import palette

SIDE = 108
_MARGIN = 4
SPAN = SIDE - 2 * _MARGIN
_COLOURS = {
    "red": palette.TERRACOTTA,
    "gold": palette.GOLD,
    "blue": (92, 134, 184),
    "pale": (255, 255, 255),
}


def in_ink(drawing: Drawing, colour: tuple[int, ...] = palette.INK) -> str:
    """Elements for a square of `SIDE`."""
    pen = f'stroke="{_colour(colour)}" stroke-width="3"'
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    # Surfaces go beneath, so that none hides a line.
    marks = sorted(drawing.marks, key=lambda mark: mark.kind is not Kind.FILL)
    return f"<g {pen} {ends}>{''.join(map(_element, marks))}</g>"


def _element(mark: Mark) -> str:
    points = [(_MARGIN + x * SPAN, _MARGIN + y * SPAN) for x, y in mark.points]
    own = _COLOURS.get(mark.colour)
    if mark.kind is Kind.MOUND or (mark.kind is Kind.LINE and len(points) == 1):
        (x, y), radius = points[0], max(1, mark.width * SPAN / 2 - 1.5)
        # A small mound is an eye or a button, and a large one a thing of its own.
        shade = _colour(palette.INK if radius < 4 else own or palette.TERRACOTTA)
        return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" fill="{shade}"/>'
    path = "M" + " L".join(f"{x:.1f} {y:.1f}" for x, y in points)
    if mark.kind is Kind.FILL:
        return f'<path d="{path} Z" fill="{_colour(own or palette.GOLD)}"/>' * (len(points) > 1)
    # A pale line would not show on a card.
    pen = f' stroke="{_colour(own)}"' if own and mark.colour != "pale" else ""
    return f'<path d="{path}" fill="none"{pen}/>'


def _colour(colour: tuple[int, ...]) -> str:
    return f"#{bytes(colour[:3]).hex()}"
