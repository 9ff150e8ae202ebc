"""Turns the system's events into calls on the top screen and its widgets."""

from collections.abc import Callable
from pathlib import Path
from weakref import WeakKeyDictionary

import pygame

from talking_stones.look.layout import Point
from talking_stones.ui.kit.keys import Key, Keyboard
from talking_stones.ui.shell.dialogs import explaining, leave_if_saved
from talking_stones.ui.shell.screen import LOOK_UP, Screen, Stage

_POINTER = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
_KEYBOARD = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.TEXTEDITING)


class Inputs:
    def __init__(self, stage: Stage, catch_up: Callable[[], bool]) -> None:
        self._stage, self._displays, self._catch_up = stage, stage.displays, catch_up
        self._keyboard = Keyboard()
        self._lost_focus = False
        self._button = pygame.BUTTON_LEFT
        self._held: tuple[str, Screen | None] | None = None
        """The last key that went down and is still held, and the screen that it may type on."""
        self._last_key: WeakKeyDictionary[Screen, str] = WeakKeyDictionary()
        """The key that led to each screen. It must not keep a closed game in memory."""
        self.is_minimised, self.idle_for = False, 0.0

    def handle(self, events: list[pygame.Event], *, stale: bool = False) -> None:
        for event in events:
            tv = self._displays.tv
            on_tv = tv is not None and getattr(event, "window", None) is tv.native
            if is_input := event.type in (*_KEYBOARD, *_POINTER):
                self.idle_for = 0.0
            with explaining(self._stage):
                if stale and is_input and not self._is_typing(event):
                    self._drop(event)
                elif event.type in _KEYBOARD:
                    self._typing(event, on_tv)
                elif event.type not in _POINTER:
                    self._window(event, on_tv)
                elif not on_tv:
                    self._pointer(event)
            self._catch_up()
        # Judged after the whole batch: focus that only moves between our two windows is not lost.
        if self._lost_focus:
            self._lost_focus = False
            self._keyboard.forget()
            self._held = None
            self._finish_composing()
            self._stage.interrupt()

    def _finish_composing(self) -> None:
        if (field := self._stage.router.text_field) and field.finish_composing():
            self._displays.laptop.expect_typing(None)  # Or the input method may type it again.

    def _is_typing(self, event: pygame.Event) -> bool:
        return event.type in _KEYBOARD and self._stage.router.text_field is not None

    def _drop(self, event: pygame.Event) -> None:
        """A key that stays down must not count as a fresh press when it repeats."""
        if event.type == pygame.KEYDOWN:
            self._keyboard.press(event)
        elif event.type == pygame.KEYUP:
            self._release(event)

    def _release(self, event: pygame.Event) -> Key:
        key = self._keyboard.release(event)
        if self._held and self._held[0] == key.name:
            self._held = None
        return key

    @property
    def _takes_presses(self) -> bool:
        return self._stage.screen.age >= self._stage.screen.ignore_input_seconds

    def _pointer(self, event: pygame.Event) -> None:
        router = self._stage.router
        if event.type == pygame.MOUSEWHEEL:
            # SDL adds gentle scrolling up in `y`. Most of `precise_y` never reaches us.
            if router.hovered and event.y:
                router.hovered.scroll(1 if event.y > 0 else -1)
            return
        point = self._displays.laptop.to_units(event.pos)
        if event.type == pygame.MOUSEMOTION:
            router.move(point)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._press(event.button, point)
        elif event.button == self._button:
            router.release(point)

    def _press(self, button: int, point: Point) -> None:
        router = self._stage.router
        if button == pygame.BUTTON_RIGHT and not router.pressed:
            router.move(point)
            if not (router.hovered and router.hovered.takes_grab):
                return
        elif button != pygame.BUTTON_LEFT:
            return
        if self._takes_presses:
            self._button = button
            self._finish_composing()
            router.press(point, grab=button == pygame.BUTTON_RIGHT or self._keyboard.shift)
        else:
            self._stage.screen.pressed_too_soon()

    def _typing(self, event: pygame.Event, on_tv: bool) -> None:
        stage, screen, focused = self._stage, self._stage.screen, self._stage.router.focused
        if event.type == pygame.KEYDOWN:
            self._key(key := self._keyboard.press(event), on_tv)
            # A key that opened a text field, or a screen with one, must not type into it as well.
            opened_a_field = self._catch_up() and stage.router.focused is not focused
            if not key.repeat:
                self._held = (key.name, None if opened_a_field else screen)
        elif event.type == pygame.KEYUP:
            screen.key_up(self._release(event))
        elif event.type == pygame.TEXTEDITING or not self._held or self._held[1] is screen:
            stage.router.type(event.text, finished=event.type == pygame.TEXTINPUT)

    def _key(self, key: Key, on_tv: bool) -> None:
        stage = self._stage
        # Such as Space and then a player's number, which a practised host presses quickly.
        follows_on = self._last_key.get(stage.screen, key.name) != key.name
        is_deliberate = follows_on and stage.screen.ignore_input_seconds < LOOK_UP
        if key.fills_the_screen:
            if not key.repeat:
                ((on_tv and self._displays.tv) or self._displays).toggle_full_screen()
        elif key.name == "escape":
            if not key.repeat:
                if not any(widget.dismiss() for widget in stage.router.widgets):
                    stage.screen.back()
                stage.refresh()
        elif not (self._takes_presses or is_deliberate):
            if not key.repeat:
                stage.screen.pressed_too_soon()
        elif not stage.router.key(key):
            if stage.screen.key(key):
                stage.refresh()
            else:
                stage.router.navigate(key)
        self._last_key[stage.screen] = key.name

    def _window(self, event: pygame.Event, on_tv: bool) -> None:
        stage = self._stage
        if event.type == pygame.WINDOWCLOSE and on_tv:
            self._displays.close_tv()
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            ours = getattr(event, "window", None) is self._displays.laptop.native
            if ours or event.type == pygame.QUIT:
                leave_if_saved(stage, stage.quit)
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self._lost_focus = True
            self.is_minimised |= event.type == pygame.WINDOWMINIMIZED and not on_tv
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWRESTORED):
            self._lost_focus = self.is_minimised = False
        elif event.type == pygame.WINDOWLEAVE and not stage.router.pressed:
            stage.router.move(None)
        elif event.type == pygame.WINDOWDISPLAYCHANGED:
            self._displays.moved(event.display_index, on_tv=on_tv)
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWMOVED):  # As on going full screen.
            stage.refresh()
        elif event.type == pygame.DROPFILE:
            stage.screen.dropped(Path(event.file))
            stage.refresh()
