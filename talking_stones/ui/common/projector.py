"""Plays a picture's time-lapse."""

from collections.abc import Callable, Sequence

import pygame

from talking_stones.physics.stones.picture import Picture
from talking_stones.ui.art.stones import frame_around, render_picture
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.widget import Widget


class Projector(Widget):
    """`progress` says how far the film has run, from 0 to 1. Its screen keeps the time."""

    frames: Sequence[Picture]
    progress: Callable[[], float] = lambda: 1

    def __post_init__(self) -> None:
        self.crop = frame_around(*self.frames) if self.frames else None
        self._shown: tuple[int, tuple[int, int]] | None = None
        self._image: pygame.Surface | None = None

    def prepare(self, canvas: Canvas) -> None:
        frame = int((len(self.frames) - 1) * min(1, max(0, self.progress())))
        wanted = (frame, canvas.pixels(self.box).size)
        if self.frames and wanted != self._shown:
            self._shown, self.changed = wanted, True
            self._image = render_picture(self.frames[frame], wanted[1], crop=self.crop)

    def draw(self, canvas: Canvas) -> None:
        if self._image:
            canvas.surface.blit(self._image, canvas.pixels(self.box))
