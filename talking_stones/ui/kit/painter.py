"""Repaints only what has changed, so a resting window costs nothing."""

from collections.abc import Sequence

import pygame

from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.widget import Widget


class Painter:
    def __init__(self) -> None:
        self._shown: Sequence[Widget] = ()

    def paint(self, canvas: Canvas, widgets: Sequence[Widget], *, everything: bool) -> bool:
        """Bring the canvas up to date with `widgets`, back to front. Return whether it changed."""
        rects: list[pygame.Rect] = []
        for widget in widgets:
            widget.prepare(canvas)
            rects += widget.damage(canvas)
        if everything:
            rects = [canvas.surface.get_rect()]
        elif widgets != self._shown:
            came_or_went = set(widgets).symmetric_difference(self._shown)
            rects += [_reach(canvas, widget) for widget in came_or_went]
        self._shown = widgets
        for rect in _merged(rects):
            _repaint(canvas, widgets, rect)
        canvas.surface.set_clip(None)
        return bool(rects)


def _reach(canvas: Canvas, widget: Widget) -> pygame.Rect:
    return canvas.pixels(widget.box.inset(-widget.bleed))


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    merged: list[pygame.Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(index))
        merged.append(rect)
    return merged


def _repaint(canvas: Canvas, widgets: Sequence[Widget], rect: pygame.Rect) -> None:
    rect = rect.clip(canvas.surface.get_rect())
    left, top, right, bottom = (edge / canvas.scale for edge in (*rect.topleft, *rect.bottomright))
    visible: list[tuple[Widget, pygame.Rect]] = []
    bare = [rect] if rect else []  # What no opaque widget has covered so far.
    for widget in reversed(widgets):
        box, bleed = widget.box, widget.bleed
        level = box.y - bleed < bottom and box.bottom + bleed > top
        if level and box.x - bleed < right and box.right + bleed > left and bare:
            visible.append((widget, bare[0].unionall(bare)))
            if widget.opaque:
                bare = [part for piece in bare for part in _around(canvas.pixels(box), piece)]
    for widget, clip in reversed(visible):
        canvas.surface.set_clip(clip)
        widget.draw(canvas)


def _around(cover: pygame.Rect, rect: pygame.Rect) -> list[pygame.Rect]:
    """The parts of `rect` above, below and on either side of `cover`."""
    if not (hole := cover.clip(rect)):
        return [rect]
    parts = (
        pygame.Rect(rect.x, rect.y, rect.width, hole.y - rect.y),
        pygame.Rect(rect.x, hole.bottom, rect.width, rect.bottom - hole.bottom),
        pygame.Rect(rect.x, hole.y, hole.x - rect.x, hole.height),
        pygame.Rect(hole.right, hole.y, rect.right - hole.right, hole.height),
    )
    return list(filter(None, parts))
