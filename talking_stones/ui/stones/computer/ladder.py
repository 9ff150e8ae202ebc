"""How far the shrinking heap has come: each heap's size, the lives left, and the record."""

from functools import partial

from talking_stones.look.layout import Box
from talking_stones.rules.stones import RoomView
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.labels import Painting
from talking_stones.ui.kit.shapes import svg_colour
from talking_stones.ui.kit.widget import Widgets


def ladder(box: Box, view: RoomView, record: int | None = None) -> Widgets:
    """Along the top of the box, in a way whose heap shrinks."""
    if view.way.rules.heaps:
        yield Painting(box.inset(6).cut_top(52)[0].centred(730), partial(_draw, view, record))


def _draw(view: RoomView, record: int | None, canvas: Canvas, box: Box) -> None:
    way, won = view.way.rules, view.seats[0].stones
    canvas.rounded(box, theme.PANEL, 26)
    lives, steps = box.inset(14, 5).cut_right(40 * way.lives, 20)
    for step, place in enumerate(steps.columns(len(way.heaps), 4)):
        if step <= won:
            canvas.disc(place.centre, 21, theme.GOLD, outline=0 if step < won else 3)
        ink = theme.INK if step < won else theme.CREAM if step == won else theme.MIST
        canvas.text(str(way.heaps[step]), place, theme.SMALL, ink)
        if step + 1 == record:
            canvas.disc(place.at(0.86, 0.14), 11, theme.TERRACOTTA)
            canvas.icon(icons.FLAG, Box.around(place.at(0.86, 0.14), 15), theme.CREAM, 2.6)
    for life, place in enumerate(lives.columns(way.lives, 2)):
        fill = theme.SALMON if life < view.lives_left else theme.FELT
        heart = f'<path d="{icons.HEART}" fill="{svg_colour(fill)}"/>'
        canvas.svg(heart, place.fitted(1), (24, 24))
