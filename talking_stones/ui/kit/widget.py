"""What everything on a screen has in common."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import dataclass_transform

import pygame

from talking_stones.look.layout import Box, Point
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.keys import Key


@dataclass_transform(eq_default=False, field_specifiers=(field,))
class Declared:
    """Each subclass is a dataclass, equal only to itself. It inherits fields, but no `__init__`."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        dataclass(eq=False, repr=False)(cls)

    def __post_init__(self) -> None:
        """Set up whatever is not an argument."""


class Widget(Declared):
    """A screen makes its widgets afresh after every action.

    One with a life of its own, such as a text field or the table, is kept by its screen and put
    in its new place with `at`.
    """

    box: Box
    name: str = field(default="", kw_only=True)
    """Lets the focus find the widget again once the screen is rebuilt."""

    takes_pointer = False
    takes_grab = False
    takes_focus = False
    opaque = False
    """It paints every pixel of its box, so nothing beneath need be drawn."""
    is_plain = False
    """It draws from its own fields alone, so an equal one in its place needs no repainting."""
    hides_pointer = False
    """It draws a pointer of its own."""
    bleed = 14.0
    """How far outside its box it may paint."""

    hovered = False
    pressed = False
    focused = False
    changed = False
    """Set this to be drawn again."""
    acted = False
    """Set this after doing something that the screen must be rebuilt for."""

    def at(self, box: Box) -> "Widget":
        self.box = box
        return self

    @property
    def tip(self) -> str | None:
        """What to say beside it while it is hovered or focused."""
        return None

    def legible_part(self, canvas: Canvas) -> Box | None:
        """What a tip or a notice should not cover."""
        return self.box if self.takes_focus else None

    def prepare(self, canvas: Canvas) -> None:
        """Work out whatever depends on the canvas. Called once a frame, before `damage`."""

    def draw(self, canvas: Canvas) -> None:
        """Paint, and change nothing. The canvas is clipped to what needs painting."""

    def draw_focus(self, canvas: Canvas, box: Box, radius: float = theme.RADIUS) -> None:
        """A ring around `box`, while it has the keyboard."""
        if self.focused:
            canvas.rounded(box.inset(-5), theme.WHITE, radius + 5, outline=3)

    def damage(self, canvas: Canvas) -> list[pygame.Rect]:
        """The pixels that are out of date. Asked once a frame, before any drawing."""
        changed, self.changed = self.changed, False
        return [canvas.pixels(self.box.inset(-self.bleed))] if changed else []

    def update(self, seconds: float) -> None:
        """Let time pass. Not called while a dialog covers the screen."""

    def press(self, point: Point) -> None:
        """After this, moves and the release come here, wherever the pointer goes."""

    def grab(self, point: Point) -> None:
        """A press with the right button or with Shift, if it `takes_grab`."""

    def move(self, point: Point) -> None: ...

    def release(self, point: Point) -> None: ...

    def cancel(self) -> None:
        """The press will get no release: the window lost focus, or the screen changed."""

    def dismiss(self) -> bool:
        """Close whatever it has opened, for Esc. Return whether there was anything."""
        return False

    def scroll(self, amount: float) -> None:
        """One notch of the wheel: 1 up, or -1 down."""

    def key(self, key: Key) -> bool:
        """Take a key while focused. Return whether it was used."""
        return False

    def shortcut(self, key: Key) -> bool:
        """Take a key that the focused widget did not use. Return whether it was used."""
        return False


Widgets = Iterator[Widget]
"""Back to front, and in Tab order."""
