"""Turns the system's events into calls on the top screen and its widgets."""

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from talking_stones.ui.kit.keys import Key, Keyboard

if TYPE_CHECKING:
    from talking_stones.ui.shell.app import App

_POINTER = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
_KEYBOARD = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.TEXTEDITING)


class Inputs:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._keyboard = Keyboard()
        self._lost_focus = False
        self._shortcut_used = False

    def handle(self, events: list[pygame.Event]) -> None:
        app = self._app
        for event in events:
            on_tv = app.tv.owns(getattr(event, "window", None))
            with app.explaining():
                if event.type in _KEYBOARD:
                    self._typing(event, on_tv)
                elif event.type not in _POINTER:
                    self._window(event, on_tv)
                elif not on_tv:
                    self._pointer(event)
            app.catch_up()
        # Judged after the whole batch: focus that only moves between our two windows is not lost.
        if self._lost_focus:
            self._lost_focus = False
            self._keyboard.forget()
            app.interrupt()

    @property
    def _settled(self) -> bool:
        return self._app.screen.age >= self._app.screen.settle

    def _pointer(self, event: pygame.Event) -> None:
        router = self._app.router
        if event.type == pygame.MOUSEWHEEL:
            if router.hovered:
                router.hovered.scroll(max(-1.0, min(1.0, event.precise_y)))
            return
        point = self._app.window.to_units(event.pos)
        if event.type == pygame.MOUSEMOTION:
            router.move(point)
        elif event.button == pygame.BUTTON_LEFT and event.type == pygame.MOUSEBUTTONUP:
            router.release(point)
        elif event.button == pygame.BUTTON_LEFT and self._settled:
            router.press(point)

    def _typing(self, event: pygame.Event, on_tv: bool) -> None:
        focused = self._app.router.focused
        if event.type == pygame.KEYDOWN:
            self._key(self._keyboard.press(event), on_tv)
            # A letter that opened a text field must not be typed into it as well.
            self._shortcut_used = self._app.catch_up() and self._app.router.focused is not focused
        elif event.type == pygame.KEYUP:
            self._shortcut_used = False
            self._app.screen.key_up(self._keyboard.release(event))
        elif focused and event.type == pygame.TEXTEDITING:
            focused.compose(event.text)
        elif focused and not self._shortcut_used:
            focused.type(event.text)

    def _key(self, key: Key, on_tv: bool) -> None:
        app = self._app
        if key.name == "f11":
            if not key.repeat:
                (app.tv.window if on_tv and app.tv.window else app).toggle_full_screen()
        elif key.name == "escape":
            if not key.repeat:
                app.screen.back()
                app.refresh()
        elif self._settled and not app.router.key(key):
            if app.screen.key(key):
                app.refresh()
            else:
                app.router.navigate(key)

    def _window(self, event: pygame.Event, on_tv: bool) -> None:
        app = self._app
        if event.type == pygame.WINDOWCLOSE and on_tv:
            app.close_tv()
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            if getattr(event, "window", None) is app.window.native or event.type == pygame.QUIT:
                app.quit()
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self._lost_focus = True
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self._lost_focus = False
        elif event.type == pygame.WINDOWLEAVE and not app.router.pressed:
            app.router.move(None)
        elif event.type == pygame.WINDOWEXPOSED:
            app.refresh()
        elif event.type == pygame.DROPFILE:
            app.screen.dropped(Path(event.file))
            app.refresh()
