"""What the app asks of a screen."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from talking_stones.look.layout import Box
from talking_stones.text.i18n import _
from talking_stones.ui.kit.keys import Key
from talking_stones.ui.kit.widget import Widget

if TYPE_CHECKING:
    from talking_stones.ui.shell.app import App


class Screen:
    """It is built afresh after every action, and whenever the window changes."""

    overlay = False
    """It floats over the screen beneath, which shows through but stands still."""
    fades_in = True
    settle = 0.0
    """For these first seconds it takes no press, so that a double click cannot fall through."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.age = 0.0
        """Seconds since it came to the top."""

    def shown(self) -> None:
        """It has come to the top, or back to it: the place to look at files."""

    def build(self, area: Box) -> Iterable[Widget]:
        """The widgets, back to front and in Tab order. Felt lies beneath them."""
        raise NotImplementedError

    def build_room(self, area: Box) -> Iterable[Widget]:
        """What the TV shows. With nothing, the screen beneath is asked."""
        return ()

    def update(self, seconds: float) -> None:
        """Let time pass, while on top. Call `app.refresh()` to be built again."""

    def key(self, key: Key) -> bool:
        """Take a key that no widget wanted. Return whether it was used."""
        return False

    def key_up(self, key: Key) -> None: ...

    def back(self) -> None:
        """Esc was pressed."""
        self.app.pop()

    def interrupt(self) -> None:
        """The window lost focus, the machine slept, or the TV went away."""

    def dropped(self, path: Path) -> None:
        """A file was dropped on the window."""
        self.app.notify(_("To import a word list, drop it on the first screen or on Cards."))

    def close(self) -> None:
        """It leaves the stack, or the program ends, even by an error: save what must be kept."""
