"""A motif's drawing in ink, as it stands on a card."""

from talking_stones.decks.marks import Drawing
from talking_stones.export.ink import SIDE, in_ink
from talking_stones.look.layout import Box
from talking_stones.ui.kit.canvas import Canvas


def draw_in_ink(canvas: Canvas, box: Box, drawing: Drawing) -> None:
    canvas.svg(in_ink(drawing), box.fitted(1), (SIDE, SIDE))
