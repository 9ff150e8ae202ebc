"""The laptop's window, and the TV's, which is given only what screens offer in `build_room`."""

import pygame

from talking_stones.storage.store import Store
from talking_stones.text.i18n import _
from talking_stones.ui.art.furniture import Felt
from talking_stones.ui.art.logo import window_icon
from talking_stones.ui.kit.theme import Look
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.kit.window import Window
from talking_stones.ui.shell.screen import Stage


class Displays:
    def __init__(self, laptop: Window, stage: Stage, store: Store) -> None:
        self.laptop, self._stage, self._store = laptop, stage, store
        self.tv: Window | None = None
        self.tv_widgets: list[Widget] = []
        self._count = 0

    def toggle_full_screen(self) -> None:
        self.laptop.toggle_full_screen()
        self._store.change_settings(full_screen=self.laptop.full_screen)
        self._stage.refresh()

    def open_tv(self) -> None:
        """Full screen on another display if there is one, else a window to drag there."""
        self._count, laptop = pygame.display.get_num_displays(), self.laptop.native
        # A window on the first display, which starts at the origin, leaves the last one free.
        first = pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])
        on_first = first.collidepoint(pygame.Rect(laptop.position, laptop.size).center)
        self.tv = Window(_("Talking Stones on the TV"), display=self._count - 1 if on_first else 0)
        self.tv.native.set_icon(window_icon())
        if self._count > 1:
            self.tv.toggle_full_screen()
        laptop.focus()
        self._stage.refresh()

    def close_tv(self) -> None:
        if self.tv:
            self.tv.native.destroy()
            self.tv, self.tv_widgets = None, []
            if self._stage.screens:
                self._stage.interrupt()

    def follow(self, look: Look) -> None:
        """Notice a display that has gone, and a change of size or look."""
        before, self._count = self._count, pygame.display.get_num_displays()
        if self._count < before:
            self.close_tv()
        if self.laptop.refit(look) | (self.tv is not None and self.tv.refit(look)):
            self._stage.refresh()

    def build_tv(self) -> None:
        if self.tv:
            area = self.tv.canvas.area
            offers = (list(screen.build_room(area)) for screen in reversed(self._stage.screens))
            self.tv_widgets = [Felt(area), *next(filter(None, offers), [])]
            self.tv.invalidate()
