"""A window, at the full density of its screen."""

from collections.abc import Sequence

import pygame

from talking_stones.look.layout import Box, Point
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.painter import Painter
from talking_stones.ui.kit.theme import Look
from talking_stones.ui.kit.widget import Widget

SMALLEST_SIZE = (1024, 600)
_TITLE_BAR = 64
_OPENING_SIZE = (1600, 900)


class Window:
    def __init__(self, title: str, size: tuple[int, int] | None = None, display: int = 0) -> None:
        desktop = pygame.display.get_desktop_sizes()[display]
        least = (min(SMALLEST_SIZE[0], desktop[0]), min(SMALLEST_SIZE[1], desktop[1] - _TITLE_BAR))
        shrink = min(1, 0.9 * desktop[0] / _OPENING_SIZE[0], 0.86 * desktop[1] / _OPENING_SIZE[1])
        width, height = (max(least[i], round(_OPENING_SIZE[i] * shrink)) for i in (0, 1))
        centred = pygame.WINDOWPOS_CENTERED | display
        try:
            self.native = pygame.Window(
                title,
                size or (width, height),
                position=(centred, centred),
                resizable=True,
                allow_high_dpi=True,
            )
        except pygame.error as error:
            message = _("The window could not be opened: {cause}")
            raise Problem(message.format(cause=error)) from error
        if size is None:
            self.native.minimum_size = least
        self.full_screen = False
        self.canvas = Canvas.covering(self.native.get_surface(), Look())
        self._size = self.canvas.surface.size
        self._painter = Painter()
        self._stale = True
        self._typing_in: Box | None = Box()  # SDL begins by expecting it everywhere.

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen
        if self.full_screen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def invalidate(self) -> None:
        self._stale = True

    def refit(self, look: Look) -> bool:
        """Follow a change of size or look. Return whether there was one."""
        surface = self.native.get_surface()
        changed = surface.size != self._size or look != self.canvas.look
        if changed or surface is not self.canvas.surface:
            self.canvas, self._size, self._stale = (
                Canvas.covering(surface, look),
                surface.size,
                True,
            )
        return changed

    def to_units(self, position: Point) -> Point:
        """Pointer positions come in the system's points, which may each be several pixels."""
        density = self.canvas.surface.width / self.native.size[0]
        return (
            position[0] * density / self.canvas.scale,
            position[1] * density / self.canvas.scale,
        )

    def expect_typing(self, field: Box | None) -> None:
        """Input methods and accent pop-ups are on only in a text field, or they would eat keys."""
        if field != self._typing_in:
            self._typing_in = field
            if field is None:
                pygame.key.stop_text_input()
                return
            rect, shrink = (
                self.canvas.pixels(field),
                self.native.size[0] / self.canvas.surface.width,
            )
            pygame.key.set_text_input_rect([round(length * shrink) for length in rect])
            pygame.key.start_text_input()

    def paint(self, widgets: Sequence[Widget]) -> bool:
        """Return whether there is something new to flip onto the screen."""
        stale, self._stale = self._stale, False
        return self._painter.paint(self.canvas, widgets, everything=stale)
