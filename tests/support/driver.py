"""Plays the real app with real input events. The tests, screenshots and benchmark all use it."""

import math
import os
import time
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any

import pygame

from talking_stones.look.layout import Box, Point
from talking_stones.play.world import World
from talking_stones.storage.home import Home
from talking_stones.storage.store import Store
from talking_stones.text import i18n
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.text import Block
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.voice import Voice
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.kit.window import Window
from talking_stones.ui.menus.cards.preview import ImportPreview
from talking_stones.ui.menus.title import TitleScreen
from talking_stones.ui.shell.app import LONGEST_FRAME, App
from talking_stones.ui.shell.system import start_pygame
from talking_stones.ui.tabletop.display import TableDisplay

FRAME = 1 / 60
_MODIFIERS = {
    "ctrl": pygame.KMOD_LCTRL,
    "shift": pygame.KMOD_LSHIFT,
    "alt": pygame.KMOD_LALT,
    "cmd": pygame.KMOD_LGUI,
}


class Transcript(Voice):
    """Writes down each line, as the voice of its language would be given it."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []

    def _add(self, language: str | None, text: str, fields: dict[str, str] | None) -> None:
        if self.volume:
            said = (
                text if fields is None else i18n.translated(text, language or "").format(**fields)
            )
            self.lines.append(said)


class Driver:
    """The game at its title screen, on a clock that moves only when it is told to.

    Points are in design units. Widgets are found by name, which is the label unless it was set.
    """

    def __init__(
        self, home: Path, size: tuple[int, int] = (1024, 600), seed: int = 1, **settings: Any
    ) -> None:
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        os.environ["TALKING_STONES_HOME"] = str(home)
        start_pygame()
        pygame.key.set_repeat(0)
        self.seconds = 0.0
        self.on_frame: Callable[[], object] | None = None
        self.hurry = 1
        """Drags and waits take this many times fewer frames, where only their result matters."""
        self.waits_for_the_computer = True
        """Game time then stands still while it looks, so that a script always goes the same way."""
        self.longest_frame = LONGEST_FRAME
        """Of those that a wait is made of."""
        store = Store(Home.find())
        if settings:
            store.change_settings(**settings)
        i18n.set_language(store.settings.language or "en")
        self.app = App(Window("Talking Stones", size), World(store, Random(seed), self._now))
        self.stage, self.displays, self.store = self.app.stage, self.app.displays, store
        self.stage.voice = self.voice = Transcript()
        self.stage.push(TitleScreen(self.stage))
        pygame.event.clear()
        self.frame()

    def __enter__(self) -> "Driver":
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def close(self) -> None:
        if self.stage.screens:
            self.app.close()

    def _now(self) -> datetime:
        return datetime(2026, 3, 14, 19, 30) + timedelta(seconds=self.seconds)

    # Time.

    def frame(self, seconds: float = FRAME) -> None:
        self.seconds += seconds
        self.app.frame(seconds)
        if self.waits_for_the_computer:
            self.app.world.eyes.wait()
        while isinstance(self.stage.screen, ImportPreview) and self.stage.screen.is_busy:
            self.app.frame(0)  # Real time passes meanwhile, and game time should not depend on it.
        if self.on_frame:
            self.on_frame()

    def wait(self, seconds: float, step: float = 0.1) -> None:
        step = min(step * self.hurry, self.longest_frame if step <= LONGEST_FRAME else step)
        for _frame in range(frames := math.ceil(seconds / step - 1e-9)):
            self.frame(seconds / frames)

    def wait_until(self, done: Callable[[], object], seconds: float = 60) -> None:
        """Also lets real time pass, for work on other threads."""
        give_up = time.monotonic() + seconds
        while not done():
            if time.monotonic() > give_up:
                raise TimeoutError(f"still waiting on {self.texts()}")
            self.frame(0.1)
            time.sleep(0.02)  # Or these frames take the core from the work they wait for.

    def settle(self) -> None:
        """Wait until the screen takes presses."""
        while self.stage.screen.age < self.stage.screen.ignore_input_seconds:
            self.frame(min(0.2, self.longest_frame))

    # Input.

    def post(self, kind: int, **fields: Any) -> None:
        pygame.event.post(pygame.Event(kind, {"window": self.app.window.native, **fields}))

    def _position(self, point: Point) -> tuple[int, int]:
        (width, height), area = self.app.window.native.size, self.app.window.canvas.area
        return round(point[0] * width / area.width), round(point[1] * height / area.height)

    def move(self, point: Point, seconds: float = FRAME) -> None:
        self.post(pygame.MOUSEMOTION, pos=self._position(point))
        self.frame(seconds)

    def down(self, point: Point, button: int = 1) -> None:
        self.post(pygame.MOUSEBUTTONDOWN, pos=self._position(point), button=button)
        self.frame()

    def up(self, point: Point, button: int = 1) -> None:
        self.post(pygame.MOUSEBUTTONUP, pos=self._position(point), button=button)
        self.frame()

    def click(self, target: str | Point) -> None:
        self.settle()
        point = self.find(target).box.centre if isinstance(target, str) else target
        self.post(pygame.MOUSEBUTTONDOWN, pos=self._position(point), button=1)
        self.up(point)

    def drag(
        self,
        path: Sequence[Point],
        speed: float = 1500,
        hold: float = 0,
        rest: float = 0,
        button: int = 1,
    ) -> None:
        """Press, `hold`, follow `path` at `speed` units a second, `rest`, and release."""
        self.settle()
        self.down(path[0], button)
        self.wait(hold)
        for start, end in pairwise(path):
            frames = max(1, round(math.dist(start, end) / speed / FRAME / self.hurry))
            for step in range(1, frames + 1):
                x, y = pygame.Vector2(start).lerp(end, step / frames)
                self.move((x, y))
        self.wait(rest)
        self.up(path[-1], button)

    def post_key(self, kind: int, chord: str) -> None:
        *modifiers, name = chord.split("+") if len(chord) > 1 else [chord]
        mod = sum(_MODIFIERS[modifier] for modifier in modifiers)
        self.post(kind, key=pygame.key.key_code(name), scancode=0, mod=mod)

    def press(self, *chords: str) -> None:
        """Tap keys, such as "space", "3" or "ctrl+z"."""
        for chord in chords:
            self.settle()
            self.post_key(pygame.KEYDOWN, chord)
            self.post_key(pygame.KEYUP, chord)
            self.frame()

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)
        self.frame()

    def fill(self, field: str, text: str) -> None:
        self.click(field)
        for chord in ("ctrl+a", "backspace"):
            self.post_key(pygame.KEYDOWN, chord)
            self.post_key(pygame.KEYUP, chord)
        self.type(text)

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.native.size = size
        pygame.event.pump()
        self.frame()
        while self.app.window.is_stretched:
            self.frame(0.1)

    # Looking.

    def put_tv_on_another_display(self) -> None:
        assert self.displays.tv
        self.post(pygame.WINDOWDISPLAYCHANGED, window=self.displays.tv.native, display_index=1)
        self.frame()

    def has(self, name: str) -> bool:
        return any(widget.name in (name, i18n._(name)) for widget in self.stage.router.widgets)

    def find(self, name: str) -> Any:
        """The widget of this name. An English label finds its translation."""
        widgets = self.stage.router.widgets
        for widget in widgets:
            if widget.name in (name, i18n._(name)):
                return widget
        raise LookupError(f"no {name!r} among {[w.name for w in widgets if w.name]}")

    def writing(self, widgets: Sequence[Widget] | None = None) -> list[tuple[str, Block]]:
        """Every text that the top screen draws, and how it came to fit."""
        canvas = self.app.window.canvas
        reader = _Reader(pygame.Surface(canvas.surface.size), canvas.scale, canvas.look)
        reader.surface.set_clip((0, 0, 1, 1))
        reader.read = []
        for widget in self.stage.router.widgets if widgets is None else widgets:
            widget.draw(reader)
            for sign in widget.printed if isinstance(widget, TableDisplay) else ():
                sign.draw(reader)
            if isinstance(widget, TextField):  # It scrolls, and so is never clipped.
                reader.read.append((widget.value, Block((widget.value,), 0)))
        return reader.read

    def texts(self) -> list[str]:
        return [words for words, _block in self.writing()] + self.stage.floating.notices

    def sees(self, part: str) -> bool:
        return any(part in words for words in self.texts())

    def clipped(self) -> list[str]:
        return [words for words, block in self.writing() if block.clipped]

    @property
    def surface(self) -> pygame.Surface:
        return self.app.window.canvas.surface


class _Reader(Canvas):
    read: list[tuple[str, Block]]

    def text(self, words: str, box: Box, size: float = 24, *_how: Any, **_more: Any) -> None:
        self.read.append((words, self.fit(words, box, size)))
