"""Small pictures to click on."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import field
from typing import TypeVar

import pygame

from talking_stones.look.layout import Box
from talking_stones.storage.album import ALBUM, ALBUM_FILE, read_film
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem
from talking_stones.ui.art.stones import render_picture
from talking_stones.ui.common.frames import Menu
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.buttons import Pressable
from talking_stones.ui.kit.caches import Bounded
from talking_stones.ui.kit.canvas import Canvas

T = TypeVar("T")
Render = Callable[[tuple[int, int]], pygame.Surface]
"""Makes a picture of the given size, or raises `Problem`."""


def still(gallery: GalleryFolder, attempt: int, size: tuple[int, int]) -> pygame.Surface:
    return render_picture(read_film(gallery, attempt).still(), size, crop=True)


def album_cover(gallery: GalleryFolder, size: tuple[int, int]) -> pygame.Surface:
    return still(gallery, gallery.read(ALBUM_FILE, ALBUM).cover, size)


class Thumbnails:
    """Makes one picture a frame, so that a page of them opens at once."""

    def __init__(self) -> None:
        self.made: Bounded[Hashable, pygame.Surface | None] = Bounded(megabytes=24)
        """By subject and size. None for a picture whose file cannot be read."""
        self.frame_is_spent = False

    def has(self, subject: Hashable, size: tuple[int, int], paint: Render) -> bool:
        if (subject, size) not in self.made and not self.frame_is_spent:
            self.frame_is_spent = True
            try:
                self.made.keep((subject, size), paint(size), 4 * size[0] * size[1])
            except Problem:
                self.made.keep((subject, size), None, 0)
        return (subject, size) in self.made


class Wall(Menu):
    """A menu of tiles."""

    thumbnails: Thumbnails = field(default_factory=Thumbnails, init=False)

    def hang(self, items: Sequence[T], body: Box, across: int = 4) -> Iterator[tuple[T, Box]]:
        """The open page's items with their places: in two rows, or if there are few in one."""
        if (count := len(items)) > 2 * across:
            cells = body.grid(across, 2)
        elif count > 3:
            cells = body.flow(count, (count + 1) // 2, 400, 400)
        else:
            cells = body.centred(height=420 if count < 3 else 350).spread(max(1, count), 540)
        return self.pages.place(items, cells)


class Tile(Pressable):
    """Like a photograph with a cream border: the label and a note stand beneath the picture."""

    thumbnails: Thumbnails
    subject: Hashable
    paint: Render
    note: str = ""
    _ready: bool = False
    _image: pygame.Surface | None = None

    @property
    def _parts(self) -> tuple[Box, Box]:
        return self.box.inset(7).cut_bottom(72 if self.note else 34, 3)

    def update(self, seconds: float) -> None:
        self.thumbnails.frame_is_spent = False

    def prepare(self, canvas: Canvas) -> None:
        size = canvas.pixels(self._parts[1]).size
        if not self._ready and self.thumbnails.has(self.subject, size, self.paint):
            self._ready = self.changed = True
            self._image = self.thumbnails.made[self.subject, size]

    def draw(self, canvas: Canvas) -> None:
        words, picture = self._parts
        canvas.shadow(self.box, 8)
        canvas.rounded(self.box, theme.WHITE if self.hovered else theme.CREAM, 8)
        if self._image:
            canvas.surface.blit(self._image, canvas.pixels(picture))
        else:
            canvas.fill(picture, theme.FELT)
        if self._ready and not self._image:
            canvas.text(_("This cannot be opened."), picture.inset(10), theme.SMALL, theme.MIST)
        label, note = words.cut_top(34, 0)
        canvas.text(self.label, label, theme.BODY, theme.INK)
        if self.note:
            canvas.text(self.note, note.inset(6, 0), theme.TINY + 1, theme.FADED_INK)
        self.draw_focus(canvas, self.box, 8)
