"""Repaints only what has changed, so a resting window costs nothing."""

from collections.abc import Sequence

import pygame

from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.widget import Widget

_NOT_DRAWN = dict.fromkeys(("action", "acted", "changed"))


class Painter:
    def __init__(self) -> None:
        self._shown: Sequence[Widget] = ()
        self._painted: list[tuple[pygame.Rect, object]] = []
        """For each of those, its reach and what decided how it looks."""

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
            before, now = self._painted, [_record(canvas, widget) for widget in widgets]
            for these, those in () if everything else ((before, now), (now, before)):
                rects += [record[0] for record in these if record not in those]
            self._shown, self._painted = widgets, now
        for index in damaged:
            self._painted[index] = _record(canvas, widgets[index])
        reaches = [reach for reach, _look in self._painted]
        for rect in [canvas.surface.get_rect()] if everything else _merged(rects):
            _repaint(canvas, [widgets[index] for index in rect.collidelistall(reaches)], rect)
        canvas.surface.set_clip(None)
        return everything or bool(rects)


def _record(canvas: Canvas, widget: Widget) -> tuple[pygame.Rect, object]:
    look = (type(widget), vars(widget) | _NOT_DRAWN) if widget.is_plain else widget
    return canvas.pixels(widget.box.inset(-widget.bleed)), look


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Two that meet like an L stay apart, or the whole corner between them would be painted."""
    merged: list[pygame.Rect] = []
    for rect in sorted(filter(None, rects), key=_area):
        for other in rect.collideobjectsall(merged):
            if _area(rect.union(other)) < 1.5 * (_area(rect) + _area(other)):
                merged.remove(other)
                rect = rect.union(other)
        merged.append(rect)
    return merged


def _area(rect: pygame.Rect) -> int:
    return rect.width * rect.height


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
