"""A card that one player may see. It shows only while she holds it, or briefly after a click."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from talking_stones.look.layout import Box, Point
from talking_stones.text.i18n import _
from talking_stones.ui.art import card
from talking_stones.ui.kit import icons
from talking_stones.ui.kit.buttons import GO_ON, Button, Style
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.keys import Key
from talking_stones.ui.kit.labels import Painting, ProgressBar
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.screen import Screen

LONGEST_CLICK = 0.5
LONGEST_TAP = 0.25
"""A key that is let go sooner shows nothing: people tap Space to move things along."""
GLANCE_SECONDS = 4.0
LONGEST_HOLD = 8.0
"""The release may never be heard of, if the system takes the keyboard meanwhile."""
NIGHT = (6, 12, 18, 215)


class _Card(Enum):
    FACE_DOWN = auto()
    PRESSED = auto()
    """A key is down, but not yet for longer than a tap."""
    HELD = auto()
    GLANCED = auto()
    """Turned over by a click, and on its way back."""


@dataclass(eq=False)
class _HoldButton(Button):
    """Its `action` is for the keys. The pointer tells when it goes down and when it comes up."""

    on_pointer: Callable[[], object] = lambda: None
    on_release: Callable[[], object] = lambda: None

    def press(self, point: Point) -> None:
        self.acted = True
        if self.why_not is None:
            self.on_pointer()

    def release(self, point: Point) -> None:
        self.acted = True
        self.on_release()


class _CardGrip(_HoldButton):
    """A child presses the card itself."""

    takes_focus = False

    def draw(self, canvas: Canvas) -> None:
        pass


class SecretCard:
    """Its screen hands it time and keys. `then` is called once the card has been read."""

    def __init__(self, screen: Screen, then: Callable[[], object]) -> None:
        self._screen, self._then = screen, then
        self._card, self._turned_at, self._open = _Card.FACE_DOWN, 0.0, False
        self.bar = ProgressBar(Box(), 1)

    @property
    def face_up(self) -> bool:
        return self._card in (_Card.HELD, _Card.GLANCED)

    def widgets(
        self, place: Box, face: Iterator[Widget], button: Box, label: str
    ) -> Iterator[Widget]:
        yield from face if self.face_up else [Painting(place, card.draw_back)]
        holding: dict[str, Any] = {"on_pointer": self._press, "on_release": self._release}
        holding["why_not"] = None if self._open else _("Wait until all eyes are shut.")
        yield _CardGrip(place, "", self._key_down, name="card", **holding)
        look: dict[str, Any] = {
            "name": "Hold to read",
            "icon": icons.EYE,
            "keys": GO_ON,
            "size": 32,
        }
        label = _("Ready!") if self._card is _Card.GLANCED else label
        yield _HoldButton(button, label, self._key_down, Style.PRIMARY, **look, **holding)

    def hide(self) -> None:
        self._card, self._open = _Card.FACE_DOWN, False

    def update(self) -> None:
        screen = self._screen
        if not self._open and screen.age >= screen.settle:
            self._open = True
            screen.stage.refresh()
        if self._card is _Card.PRESSED and self._shown_for > LONGEST_TAP:
            self._card = _Card.HELD
            screen.stage.refresh()
        longest = GLANCE_SECONDS if self._card is _Card.GLANCED else LONGEST_HOLD
        self.bar.fraction, self.bar.changed = max(0, 1 - self._shown_for / longest), True
        if self.face_up and self._shown_for >= longest:
            self._then()

    def key_up(self, key: Key) -> None:
        if key.name not in GO_ON or self._card not in (_Card.PRESSED, _Card.HELD):
            return
        if self._shown_for > LONGEST_CLICK:
            self._then()
        else:
            self._card = _Card.FACE_DOWN
            self._screen.stage.refresh()

    @property
    def _shown_for(self) -> float:
        return self._screen.age - self._turned_at

    def _key_down(self) -> None:
        if self._card is _Card.FACE_DOWN:
            self._card, self._turned_at = _Card.PRESSED, self._screen.age
        elif self.face_up and self._shown_for > LONGEST_CLICK:
            self._then()

    def _press(self) -> None:
        if not self.face_up:
            self._card, self._turned_at = _Card.HELD, self._screen.age
        elif self._shown_for > LONGEST_CLICK:
            self._then()

    def _release(self) -> None:
        if self._card is _Card.HELD and self._shown_for > LONGEST_CLICK:
            self._then()
        elif self._card is _Card.HELD:
            self._card = _Card.GLANCED
            self._screen.stage.refresh()
