"""Repaints only what has changed, so a resting window costs nothing."""

from collections.abc import Sequence

import pygame

from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.widget import Widget


class Painter:
    def __init__(self) -> None:
        self._shown: Sequence[Widget] = ()
        self._reaches: list[pygame.Rect] = []

    def paint(self, canvas: Canvas, widgets: Sequence[Widget], *, everything: bool) -> bool:
        """Bring the canvas up to date with `widgets`, back to front. Return whether it changed."""
        rects: list[pygame.Rect] = []
        damaged = []
        for index, widget in enumerate(widgets):
            widget.prepare(canvas)
            if damage := widget.damage(canvas):
                rects += damage
                damaged.append(index)
        if everything or widgets != self._shown:
            came_or_went = () if everything else set(widgets).symmetric_difference(self._shown)
            rects += [_reach(canvas, widget) for widget in came_or_went]
            self._shown, self._reaches = widgets, [_reach(canvas, widget) for widget in widgets]
        for index in damaged:  # They may have moved.
            self._reaches[index] = _reach(canvas, widgets[index])
        for rect in [canvas.surface.get_rect()] if everything else _merged(rects):
            _repaint(canvas, [widgets[index] for index in rect.collidelistall(self._reaches)], rect)
        canvas.surface.set_clip(None)
        return everything or bool(rects)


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
    visible: list[tuple[Widget, pygame.Rect]] = []
    bare = [rect]  # What no opaque widget has covered so far.
    for widget in reversed(widgets):
        visible.append((widget, bare[0].unionall(bare)))
        if widget.opaque:
            cover = canvas.pixels(widget.box)
            if not (bare := [part for piece in bare for part in _around(cover, piece)]):
                break
    for widget, clip in reversed(visible):
        canvas.surface.set_clip(clip)
        widget.draw(canvas)


def _around(cover: pygame.Rect, rect: pygame.Rect) -> list[pygame.Rect]:
    """The parts of `rect` above, below and on either side of `cover`."""
    if cover.contains(rect):
        return []
    if not (hole := cover.clip(rect)):
        return [rect]
    parts = (
        pygame.Rect(rect.x, rect.y, rect.width, hole.y - rect.y),
        pygame.Rect(rect.x, hole.bottom, rect.width, rect.bottom - hole.bottom),
        pygame.Rect(rect.x, hole.y, hole.x - rect.x, hole.height),
        pygame.Rect(hole.right, hole.y, rect.right - hole.right, hole.height),
    )
    return list(filter(None, parts))
