"""The laptop's window, and the TV's, which is given only what screens offer in `build_room`."""

import sys
from collections.abc import Callable
from typing import Protocol

import pygame

from talking_stones.look.layout import Box
from talking_stones.storage.store import Store
from talking_stones.text.i18n import N_, _
from talking_stones.ui.art.furniture import Felt
from talking_stones.ui.art.logo import window_icon
from talking_stones.ui.kit.theme import Look
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.kit.window import Window
from talking_stones.ui.shell import system

_HOW_TO_FIND_THE_TV = N_(
    "To use the new display, quit and start the game again. Continue brings your game back."
)


class Listener(Protocol):
    """The stage, as the displays see it."""

    def refresh(self) -> None: ...
    def interrupt(self) -> None: ...
    def notify(self, text: str) -> None: ...


class Displays:
    def __init__(self, laptop: Window, stage: Listener, store: Store) -> None:
        self.laptop, self._stage, self._store = laptop, stage, store
        self.tv: Window | None = None
        self.tv_widgets: list[Widget] = []
        self._count = system.connected_displays()

    @property
    def tv_is_apart(self) -> bool:
        """Whether the room can watch one window without seeing the other.

        A mirrored TV counts as the same display, or on X11 as another that lies in the same place.
        """
        if self.tv is None or self.tv.display == self.laptop.display:
            return False
        if pygame.display.get_driver() != "x11":
            return True
        tv, laptop = (pygame.Rect(w.native.position, w.native.size) for w in (self.tv, self.laptop))
        return not tv.collidepoint(laptop.center)

    def moved(self, display: int, *, on_tv: bool) -> None:
        was_apart = self.tv_is_apart
        ((on_tv and self.tv) or self.laptop).display = display
        self._stage.refresh()
        if was_apart and not self.tv_is_apart:
            self._stage.interrupt()

    def toggle_full_screen(self) -> None:
        self.laptop.toggle_full_screen()
        self._store.change_settings(full_screen=self.laptop.full_screen)
        self._stage.refresh()

    def open_tv(self) -> None:
        """Full screen on another display if there is one, else a window to drag there."""
        self._count, laptop = system.connected_displays(), self.laptop.native
        usable = max(1, min(self._count, pygame.display.get_num_displays()))
        display = 0 if self.laptop.display else usable - 1
        self.tv = Window(_("Talking Stones on the TV"), display=display)
        self.tv.native.set_icon(window_icon())
        if usable > 1:
            self.tv.toggle_full_screen()
        laptop.focus()
        self._stage.refresh()

    def close_tv(self) -> None:
        if self.tv:
            self.tv.native.destroy()
            self.tv, self.tv_widgets = None, []
            self._stage.interrupt()

    def follow(self, look: Look) -> None:
        """Notice a display that has come or gone, and a change of size or look."""
        before, self._count = self._count, system.connected_displays()
        if self._count < before:
            self.close_tv()
            if self.laptop.display:  # It may have been on that one, where nobody can reach it.
                self.laptop.return_to_first_display()
                self._stage.refresh()
        elif self._count > max(before, pygame.display.get_num_displays()):
            self._stage.notify(_(_HOW_TO_FIND_THE_TV))
        was_full = self.laptop.full_screen
        if self.laptop.refit(look) | (self.tv is not None and self.tv.refit(look)):
            self._stage.refresh()
        if self.laptop.full_screen != was_full:
            self._store.change_settings(full_screen=self.laptop.full_screen)

    def build_tv(self, build_room: Callable[[Box], list[Widget]]) -> None:
        if self.tv:
            area = self.tv.canvas.area
            self.tv_widgets = [Felt(area), *build_room(area)]
            self.tv.invalidate()


def how_to_extend() -> str:
    if system.connected_displays() > pygame.display.get_num_displays():
        how = _(_HOW_TO_FIND_THE_TV)
    elif sys.platform == "win32":
        how = _("Press the Windows key and P, and choose Extend.")
    elif sys.platform == "darwin":
        how = _("In System Settings, under Displays, choose Extended display.")
    else:
        how = _("In the display settings, choose Extend or Join, not Mirror.")
    warning = _("Guessers must still shut their eyes: both windows are on one display. {how}")
    return warning.format(how=how)
