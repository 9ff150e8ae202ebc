"""The stones that a player has won."""

from talking_stones.look.layout import Box, Point
from talking_stones.ui.art.pebbles import pebble
from talking_stones.ui.kit.canvas import Canvas

_MOST_SHOWN = 40
_SHADOW = (0, 0, 0, 70)


def hoard_stone(badge: int, index: int) -> int:
    """Which pebble it is, so that each hoard keeps its own look."""
    return badge * 7 + index * 3


def draw_stone(canvas: Canvas, centre: Point, radius: float, stone: int) -> None:
    canvas.disc((centre[0] + radius * 0.16, centre[1] + radius * 0.24), radius * 0.98, _SHADOW)
    canvas.sprite(pebble(stone, round(radius * canvas.scale)), centre)


def draw_row(canvas: Canvas, box: Box, badge: int, count: int) -> None:
    count, radius = min(count, _MOST_SHOWN), box.height * 0.44
    step = min(radius * 2.05, (box.width - 2 * radius) / max(1, count - 1))
    for index in range(count):
        place = (box.x + radius + index * step, box.centre[1] + (index % 3 - 1) * 1.2)
        draw_stone(canvas, place, radius, hoard_stone(badge, index))
