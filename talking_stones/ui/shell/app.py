"""The window, the loop and the stack of screens."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from random import Random

import pygame

from talking_stones.storage.settings import Settings
from talking_stones.storage.store import Store
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem
from talking_stones.ui.art.furniture import Felt
from talking_stones.ui.kit.labels import Veil
from talking_stones.ui.kit.router import Router
from talking_stones.ui.kit.sound import Sound
from talking_stones.ui.kit.theme import Look
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.kit.window import Window
from talking_stones.ui.shell import memory
from talking_stones.ui.shell.dialogs import Message
from talking_stones.ui.shell.displays import Television
from talking_stones.ui.shell.floating import Floating
from talking_stones.ui.shell.inputs import Inputs
from talking_stones.ui.shell.screen import Screen

FRAMES_PER_SECOND = 60
LONGEST_FRAME = 0.25
_DOZE_AFTER = 1.5
SLEEP_GAP = 2.0
"""A frame this long means that the machine slept."""


class App:
    def __init__(
        self, window: Window, store: Store, rng: Random, now: Callable[[], datetime] = datetime.now
    ) -> None:
        self.window, self.store, self.rng, self.now = window, store, rng, now
        self.sound = Sound()
        self.tv = Television()
        self.router = Router()
        self.floating = Floating()
        self.screens: list[Screen] = []
        self.running = True
        self._inputs = Inputs(self)
        self._scenery: list[Widget] = []
        """What lies beneath the top screen's widgets."""
        self._stale = True
        self._just_came_home = False
        self._still_for = 0.0
        self._wants_focus: str | None = None

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def shown_widgets(self) -> list[Widget]:
        return [*self._scenery, *self.router.widgets]

    # The stack.

    def push(self, screen: Screen) -> None:
        self._restack([*self.screens, screen])

    def pop(self) -> None:
        """Close the top screen, unless it is the only one."""
        self._restack(self.screens[:-1] or self.screens)

    def replace(self, screen: Screen) -> None:
        self._restack([*self.screens[:-1], screen])

    def go_home(self, *then: Screen) -> None:
        self._restack([self.screens[0], *then])

    def restart(self, *screens: Screen) -> None:
        """Begin again after an error, without another word to the widgets that were showing."""
        self.router = Router()
        self._restack(list(screens))

    def _restack(self, screens: list[Screen]) -> None:
        self.router.adopt(())
        earlier, self.screens = self.screens, screens
        for screen in reversed(earlier):
            if screen not in screens:
                screen.close()
        self._just_came_home = len(earlier) > len(screens) == 1
        self.screen.age = 0
        self.screen.shown()
        new_ground = _ground(earlier) is not _ground(screens)
        if new_ground and self.screen.fades_in and not self.settings.reduced_motion:
            self.floating.fade_in()
        self.refresh()

    def refresh(self) -> None:
        """Build the screen again before the next event or frame."""
        self._stale = True

    def focus(self, name: str) -> None:
        """Give the keyboard to the widget of this name, once the screen is built."""
        self._wants_focus = name
        self.refresh()

    def notify(self, text: str) -> None:
        """Show a sentence at the top of the window for a few seconds."""
        self.floating.notify(text)

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Any action or update may raise a `Problem`. It is shown over the screen as it was."""
        try:
            yield
        except Problem as problem:
            self.push(Message(self, _("That did not work"), str(problem)))

    def interrupt(self) -> None:
        self.router.cancel()
        self.screen.interrupt()
        self.refresh()

    def toggle_full_screen(self) -> None:
        self.window.toggle_full_screen()
        self.store.change_settings(full_screen=self.window.full_screen)
        self.refresh()

    def close_tv(self) -> None:
        self.tv.close()
        self.interrupt()

    def quit(self) -> None:
        self.running = False

    # The loop.

    def run(self) -> None:
        clock, last = pygame.time.Clock(), self.now().timestamp()
        while self.running:
            if self._still_for > _DOZE_AFTER:
                _doze()
            seconds = clock.tick(FRAMES_PER_SECOND) / 1000
            # Some systems stop the frame clock while the lid is closed. The wall clock goes on.
            before, last = last, self.now().timestamp()
            self.frame(last - before if last - before > SLEEP_GAP else seconds)

    def frame(self, seconds: float) -> None:
        """Take the waiting events, let `seconds` pass, and draw."""
        self._follow_surroundings()
        if seconds > SLEEP_GAP:
            self.interrupt()
        self.catch_up()
        self._inputs.handle(pygame.event.get())
        self.catch_up()
        self._update(min(seconds, LONGEST_FRAME))
        self._follow_surroundings()
        self.catch_up()
        self._draw()
        if self._just_came_home:  # Only now are the closed screens out of reach.
            self._just_came_home = False
            memory.tidy_up()

    def _follow_surroundings(self) -> None:
        settings = self.settings
        self.sound.volume = settings.loudness
        if self.tv.was_unplugged():
            self.close_tv()
        look = Look(settings.larger_text, settings.high_contrast)
        if self.window.refit(look) | self.tv.refit(look):
            self.refresh()
        for warning in self.store.take_warnings():
            self.notify(warning)

    def catch_up(self) -> bool:
        """Rebuild the screen if anything has happened to it. Return whether it had."""
        for widget in self.router.widgets:
            self._stale, widget.acted = self._stale or widget.acted, False
        if not self._stale:
            return False
        self._stale = False
        area = self.window.canvas.area
        self._scenery = [Felt(area)]
        if self.screen.overlay:
            self._scenery += [*(_ground(self.screens) or self.screen).build(area), Veil(area)]
        self.router.adopt(list(self.screen.build(area)))
        if name := self._wants_focus:
            self._wants_focus = None
            self.router.focus(next((w for w in self.router.widgets if w.name == name), None))
        self.tv.build(self.screens)
        self.window.invalidate()
        return True

    def _update(self, seconds: float) -> None:
        self.floating.update(seconds)
        self.screen.age += seconds
        self._still_for += seconds
        for widget in (*self.router.widgets, *self.tv.widgets):
            widget.update(seconds)
        with self.explaining():
            self.screen.update(seconds)

    def _draw(self) -> None:
        floating = self.floating.widgets(self.window.canvas, self.router.speaker)
        scenes = [(self.window, [*self.shown_widgets, *floating])]
        if self.tv.window:
            scenes.append((self.tv.window, self.tv.widgets))
        painted = [window for window, widgets in scenes if window.paint(widgets)]
        self.store.confirm()
        for window in painted:
            window.native.flip()
            self._still_for = 0
        typing = self.router.text_field
        self.window.expect_typing(typing.box if typing else None)
        hidden = self.router.hovered is not None and self.router.hovered.hides_pointer
        if pygame.mouse.get_visible() == hidden:
            pygame.mouse.set_visible(not hidden)

    def close(self) -> None:
        """Let every screen save, and wait until the files are written."""
        while self.screens:
            self.screens.pop().close()
        self.store.writer.wait()
        self.tv.close()
        self.window.native.destroy()


def _doze() -> None:
    """While nothing moves, run few frames, but wake for the first event."""
    for _nap in range(8):
        if pygame.event.peek():
            return
        pygame.time.wait(12)


def _ground(screens: list[Screen]) -> Screen | None:
    """The topmost screen that fills the window."""
    return next((screen for screen in reversed(screens) if not screen.overlay), None)
