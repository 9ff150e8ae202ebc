"""Each seat's mark, so that players differ by more than colour."""

from talking_stones.look.layout import Box
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.shapes import svg_colour

# Filled SVG paths on a grid of 24, in the order of theme.SEAT_COLOURS.
MARKS = (
    "M8.2 12 A3.8 3.8 0 0 0 15.8 12 A3.8 3.8 0 0 0 8.2 12 Z",
    "M6.2 6.2 H17.8 V17.8 H6.2 Z",
    "M12 4.6 L18.8 16.6 H5.2 Z",
    "M12 3.8 L14.1 9.2 L19.9 9.5 L15.4 13.2 L16.9 18.8 L12 15.6 L7.1 18.8 L8.6 13.2 L4.1 9.5 "
    "L9.9 9.2 Z",
    "M12 3.8 L17.6 12 L12 20.2 L6.4 12 Z",
    "M10 5 H14 V10 H19 V14 H14 V19 H10 V14 H5 V10 H10 Z",
    "M5 12 A7 7 0 0 0 19 12 A7 7 0 0 0 5 12 Z M7.8 12 A4.2 4.2 0 0 1 16.2 12 "
    "A4.2 4.2 0 0 1 7.8 12 Z",
    "M13 5 A7 7 0 1 0 18.4 15 A6 6 0 0 1 13 5 Z",
    "M7 7 H17 V14 H7 Z M8.5 8.5 V12.5 H15.5 V8.5 Z M5 15.2 H19 V17 H5 Z",
)


def draw_badge(canvas: Canvas, box: Box, badge: int) -> None:
    colour, ink = svg_colour(theme.SEAT_COLOURS[badge]), svg_colour(theme.INK)
    disc = f'<circle cx="12" cy="12" r="11.4" fill="{colour}" stroke="{ink}" stroke-width="0.8"/>'
    mark = f'<path d="{MARKS[badge]}" fill="{ink}" fill-rule="evenodd"/>'
    canvas.svg(disc + mark, box.fitted(1))
