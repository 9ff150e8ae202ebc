"""The second window, for the room. It is given only what screens offer in `build_room`."""

from collections.abc import Sequence

import pygame

from talking_stones.text.i18n import _
from talking_stones.ui.art.furniture import Felt
from talking_stones.ui.art.logo import window_icon
from talking_stones.ui.kit.theme import Look
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.kit.window import Window
from talking_stones.ui.shell.screen import Screen


class Television:
    def __init__(self) -> None:
        self.window: Window | None = None
        self.widgets: list[Widget] = []
        self._displays = 0

    def open(self, laptop: Window) -> None:
        """Full screen on another display if there is one, else a window to drag there."""
        self._displays = pygame.display.get_num_displays()
        # A window on the first display, which starts at the origin, leaves the last one free.
        first = pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])
        on_first = first.collidepoint(
            pygame.Rect(laptop.native.position, laptop.native.size).center
        )
        display = self._displays - 1 if on_first else 0
        self.window = Window(_("Talking Stones on the TV"), display=display)
        self.window.native.set_icon(window_icon())
        if self._displays > 1:
            self.window.toggle_full_screen()
        laptop.native.focus()

    def close(self) -> None:
        if self.window:
            self.window.native.destroy()
        self.window, self.widgets = None, []

    def owns(self, native: object) -> bool:
        return self.window is not None and native is self.window.native

    def was_unplugged(self) -> bool:
        """Whether a display has gone since the last time of asking."""
        before, self._displays = self._displays, pygame.display.get_num_displays()
        return self.window is not None and self._displays < before

    def refit(self, look: Look) -> bool:
        return self.window is not None and self.window.refit(look)

    def build(self, screens: Sequence[Screen]) -> None:
        if self.window:
            area = self.window.canvas.area
            offers = (list(screen.build_room(area)) for screen in reversed(screens))
            self.widgets = [Felt(area), *next(filter(None, offers), [])]
            self.window.invalidate()
