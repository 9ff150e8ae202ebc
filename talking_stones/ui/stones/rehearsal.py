"""Draws the coming screens where nobody sees them, so that their first frames need make nothing."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import pygame

from talking_stones.ui.art.felt import felt
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.tabletop.display import TableDisplay


def rehearsal(canvas: Canvas, widgets: Iterable[Widget]) -> Iterator[None]:
    """Each step is small enough for a frame in which little else happens."""
    offstage = replace(canvas, surface=pygame.Surface((1, 1), 0, canvas.surface))
    for widget in widgets:
        if isinstance(widget, TableDisplay):
            felt(canvas.pixels(widget.box).size)
            yield
        widget.prepare(offstage)
        yield
        widget.draw(offstage)
        yield
