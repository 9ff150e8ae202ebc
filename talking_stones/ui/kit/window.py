"""A window, at the full density of its screen."""

from collections.abc import Sequence
from dataclasses import replace

import pygame

from talking_stones.look.layout import Box, Point
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.painter import Painter
from talking_stones.ui.kit.theme import Look
from talking_stones.ui.kit.widget import Widget

SMALLEST_SIZE = (1024, 600)
SHARPENS_AFTER = 0.2
_TITLE_BAR = 64
_NOTCH = 45  # Less than a menu bar and a title bar together.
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
        self.display = display
        self.full_screen = False
        self.canvas = Canvas.covering(self.native.get_surface(), Look())
        self._size = self.canvas.surface.size
        self._stretched_for: float | None = None
        """Seconds since a resize. Meanwhile the canvas keeps its old size, and is stretched."""
        self._painter = Painter()
        self._stale = True
        self._typing_in: Box | None = Box()  # SDL begins by expecting it everywhere.

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen
        self.native.set_fullscreen(desktop=True)  # SDL cannot leave one that it did not enter.
        if not self.full_screen:
            self.native.set_windowed()

    def return_to_first_display(self) -> None:
        if self.full_screen:
            self.toggle_full_screen()
        desktop = pygame.display.get_desktop_sizes()[0]
        width, height = self.native.size
        self.native.size = min(width, desktop[0]), min(height, desktop[1] - _TITLE_BAR)
        self.native.position = pygame.WINDOWPOS_CENTERED
        self.display = 0

    def invalidate(self) -> None:
        self._stale = True

    def refit(self, look: Look) -> bool:
        """Follow a change of size or look. Return whether the screen must be laid out anew."""
        surface, canvas = self.native.get_surface(), self.canvas
        if surface.size != self._size:
            if self._stretched_for is None:
                self.canvas = replace(canvas, surface=pygame.Surface(self._size, 0, surface))
            self._size, self._stretched_for, self._stale = surface.size, 0.0, True
        if self._stretched_for is not None and self._stretched_for < SHARPENS_AFTER:
            return False
        changed = self._stretched_for is not None or look != canvas.look
        if changed or surface is not canvas.surface:
            self.canvas, self._stale = Canvas.covering(surface, look), True
        if self._stretched_for is not None and pygame.display.get_driver() == "cocoa":
            # The green button fills the screen too, and only the new size tells of it.
            width, height = pygame.display.get_desktop_sizes()[self.display]
            self.full_screen = (
                self.native.size[0] == width and self.native.size[1] > height - _NOTCH
            )
        self._stretched_for = None
        return changed

    @property
    def is_stretched(self) -> bool:
        return self._stretched_for is not None

    def update(self, seconds: float) -> None:
        if self._stretched_for is not None:
            self._stretched_for += seconds

    def to_units(self, position: Point) -> Point:
        """Pointer positions come in the system's points, which may each be several pixels."""
        (width, height), area = self.native.size, self.canvas.area
        return position[0] * area.width / width, position[1] * area.height / height

    def expect_typing(self, field: Box | None) -> None:
        """Input methods and accent pop-ups are on only in a text field, or they would eat keys."""
        if field != self._typing_in:
            self._typing_in = field
            if field is None:
                pygame.key.stop_text_input()
                return
            in_pixels = pygame.display.get_driver() == "windows"  # The others count in points.
            shrink = 1 if in_pixels else self.native.size[0] / self.canvas.surface.width
            pygame.key.start_text_input()  # Until then, macOS ignores the rectangle.
            pygame.key.set_text_input_rect([round(n * shrink) for n in self.canvas.pixels(field)])

    def paint(self, widgets: Sequence[Widget]) -> bool:
        """Return whether there is something new to flip onto the screen."""
        stale, self._stale = self._stale, False
        painted = self._painter.paint(self.canvas, widgets, everything=stale)
        if painted and self.is_stretched:
            surface = self.native.get_surface()
            pygame.transform.scale(self.canvas.surface, surface.size, surface)
        return painted
