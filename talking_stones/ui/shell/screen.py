"""A screen, and the stage that it stands on."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Concatenate, ParamSpec

from talking_stones.look.layout import Box
from talking_stones.play.world import World
from talking_stones.storage.store import Store
from talking_stones.text.i18n import _
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.keys import Key
from talking_stones.ui.kit.router import Router
from talking_stones.ui.kit.sound import Sound
from talking_stones.ui.kit.voice import Voice
from talking_stones.ui.kit.widget import Declared, Widget
from talking_stones.ui.kit.window import Window
from talking_stones.ui.shell.displays import Displays
from talking_stones.ui.shell.floating import Floating

DOUBLE_CLICK = 0.4
"""Seconds in which a click, or the same key again, was meant for the screen before."""
LOOK_UP = 1.0
"""Seconds in which a screen that comes unasked, or can show a secret, takes no press at all."""


Arguments = ParamSpec("Arguments")


class Screen(Declared):
    """It is built afresh after every action, and whenever the window changes."""

    stage: "Stage"

    overlay = False
    """It floats over the screen beneath, which shows through but stands still."""
    fades_in = True
    ignore_input_seconds = 0.0
    """`DOUBLE_CLICK` or `LOOK_UP`, where a stray press would cost something."""
    age = 0.0
    """Seconds since it came to the top."""

    @property
    def store(self) -> Store:
        return self.stage.store

    def opens(
        self,
        kind: Callable[Concatenate["Stage", Arguments], "Screen"],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> Callable[[], None]:
        """An action that makes another screen, and lays it over this one."""
        return lambda: self.stage.push(kind(self.stage, *arguments, **named))

    def shown(self) -> None:
        """It has come to the top, or back to it: the place to look at files."""

    def covered(self) -> None:
        """Another screen has come to lie over it."""

    def build(self, area: Box) -> Iterable[Widget]:
        """Felt lies beneath the widgets."""
        raise NotImplementedError

    def build_room(self, area: Box) -> Iterable[Widget]:
        """What the TV shows. With nothing, the screen beneath is asked."""
        return ()

    def update(self, seconds: float) -> None:
        """Let time pass, while on top."""

    def watched(self) -> object:
        """Whatever changes with no action. When it does, the screen is built again."""

    def key(self, key: Key) -> bool:
        """Take a key that no widget wanted. Return whether it was used."""
        return False

    def pressed_too_soon(self) -> None:
        """A key or the button went down within its `ignore_input_seconds`."""

    def key_up(self, key: Key) -> None: ...

    def back(self) -> None:
        """Esc was pressed."""
        self.leave()

    def leave(self) -> None:
        """Close this screen. An action that moves the game on may have closed it already."""
        if self.stage.screen is self:
            self.stage.pop()

    def interrupt(self) -> None:
        """The window lost focus, or the TV went away."""

    def wake(self) -> None:
        """The machine slept, or the game stood still for seconds. `interrupt` has come first."""

    def dropped(self, path: Path) -> None:
        """A file was dropped on the window."""
        self.stage.notify(_("To import a word list, drop it on the first screen or on Cards."))

    def close(self) -> None:
        """It leaves the stack, or the program ends, even by an error: save what must be kept."""


class Stage:
    """The stack of screens, and what any of them may ask of the windows and the world."""

    def __init__(self, window: Window, world: World) -> None:
        self.world, self.store = world, world.store
        self.displays = Displays(window, self, world.store)
        self.sound, self.router, self.floating = Sound(), Router(), Floating()
        self.voice = Voice()
        self.screens: list[Screen] = []
        self.reduced_motion = False
        self.running = True
        self.stale = True
        self.just_came_home = False
        self.wants_focus: str | None = None

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def ground(self) -> Screen | None:
        """The topmost screen that fills the window."""
        return next((screen for screen in reversed(self.screens) if not screen.overlay), None)

    @property
    def canvas(self) -> Canvas:
        return self.displays.laptop.canvas

    def build_room(self, area: Box) -> list[Widget]:
        """What the topmost screen that has anything for the TV offers it."""
        offers = (list(screen.build_room(area)) for screen in reversed(self.screens))
        return next(filter(None, offers), [])

    def push(self, screen: Screen) -> None:
        if self.screens:
            self.screen.covered()
            self.voice.wake()  # So that it is ready when a game begins.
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
        ground, earlier, self.screens = self.ground, self.screens, screens
        for screen in reversed(earlier):
            if screen not in screens:
                screen.close()
        self.just_came_home = len(earlier) > len(screens) == 1
        self.voice.hush()
        self.screen.age = 0
        self.screen.shown()
        if ground is not self.ground and self.screen.fades_in and not self.reduced_motion:
            self.floating.fade_in()
        self.refresh()

    def refresh(self) -> None:
        """Build the screen again before the next event or frame."""
        self.stale = True

    def focus(self, name: str) -> None:
        """Give the keyboard to the widget of this name, once the screen is built."""
        self.wants_focus = name
        self.refresh()

    def notify(self, text: str) -> None:
        """Show a sentence for a few seconds, where it hides the least."""
        self.floating.notify(text)

    def interrupt(self) -> None:
        self.router.cancel()
        if self.screens:  # They have all closed by the time the TV does.
            self.screen.interrupt()
        self.refresh()

    def quit(self) -> None:
        self.running = False
