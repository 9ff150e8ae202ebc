"""A drawing chalked on the felt, for a child to trace with stones."""

from talking_stones.decks.marks import TABLE_SIDE, Drawing
from talking_stones.export.ink import SIDE, SPAN, in_ink
from talking_stones.look.layout import Box
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.tabletop.placement import Placement


class Chalk(Widget):
    drawing: Drawing

    def on(self, table: Placement) -> Widget:
        return self.at(Box.around(table.box.centre, TABLE_SIDE * table.zoom * SIDE / SPAN))

    def draw(self, canvas: Canvas) -> None:
        chalk = f'<g opacity="0.35">{in_ink(self.drawing, theme.WHITE)}</g>'
        canvas.svg(chalk, self.box, (SIDE, SIDE))
