"""A card that one player may see. It shows only while she holds it, or briefly after a click."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from talking_stones.look.layout import Box, Point
from talking_stones.text.i18n import _
from talking_stones.ui.art import card
from talking_stones.ui.common.frames import corner
from talking_stones.ui.common.host import TableSessionT
from talking_stones.ui.common.step import StepScreen
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import GO_ON, GoldButton
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.keys import Key
from talking_stones.ui.kit.labels import Badge, Label, Live, Painting, Veil, draw_progress
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.screen import LOOK_UP, Screen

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
    SEEN = auto()
    """Face down again, until she says that she is ready."""


class _HoldButton(GoldButton):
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


class CardScreen(Screen):
    """Subclasses place the card with `card_widgets`, and are told when it has been read."""

    ignore_input_seconds = LOOK_UP
    another_card_follows = False
    """Then only a press moves on, or her late click would turn over the next player's card."""
    _card, _turned_at = _Card.FACE_DOWN, 0.0

    def card_was_read(self) -> None:
        raise NotImplementedError

    @property
    def face_up(self) -> bool:
        return self._card in (_Card.HELD, _Card.GLANCED)

    @property
    def is_taken(self) -> bool:
        return self.face_up or self._card is _Card.SEEN

    @property
    def _eyes_are_shut(self) -> bool:
        return self.stage.screen is self and self.age >= self.ignore_input_seconds

    def watched(self) -> object:
        return self._card, self._eyes_are_shut

    def card_widgets(
        self, place: Box, face: Widgets, button: Box, label: str, advice: Label
    ) -> Widgets:
        if self.face_up:
            yield from (*face, Live(advice.box.centred(height=14), self._time_left, draw_progress))
        else:
            yield Painting(place, card.draw_back)
            yield from () if self.is_taken else [advice]
        holding: dict[str, Any] = {"on_pointer": self._press, "on_release": self._release}
        holding["why_not"] = None if self._eyes_are_shut else _("Wait until all eyes are shut.")
        yield _CardGrip(place, "", self._key_down, name="card", keys=(), **holding)
        label = _("Ready!") if self._card in (_Card.GLANCED, _Card.SEEN) else label
        hold = _HoldButton(button, label, self._key_down, name="Hold to read", **holding)
        yield replace(hold, icon=icons.EYE, size=32, keycap=_("Space"))

    def covered(self) -> None:
        self._card = _Card.FACE_DOWN

    def interrupt(self) -> None:
        self.covered()
        super().interrupt()

    def pressed_too_soon(self) -> None:
        """Someone is tapping away, so the wait begins again."""
        self.age = 0

    def update(self, seconds: float) -> None:
        if self._card is _Card.PRESSED and self._shown_for > LONGEST_TAP:
            self._card = _Card.HELD
        if not self.face_up or self._time_left():
            super().update(seconds)
        elif self.another_card_follows:
            self._card = _Card.SEEN
        else:
            self.card_was_read()

    def key_up(self, key: Key) -> None:
        if key.name in GO_ON and self._card in (_Card.PRESSED, _Card.HELD):
            self._let_go(otherwise=_Card.FACE_DOWN)

    @property
    def _shown_for(self) -> float:
        return self.age - self._turned_at

    def _time_left(self) -> float:
        longest = GLANCE_SECONDS if self._card is _Card.GLANCED else LONGEST_HOLD
        return max(0, 1 - self._shown_for / longest)

    def _key_down(self) -> None:
        if self._card is not _Card.PRESSED:
            self._press(_Card.PRESSED)

    def _press(self, state: _Card = _Card.HELD) -> None:
        if not self.is_taken:
            self._card, self._turned_at = state, self.age
        elif self._shown_for > LONGEST_CLICK:
            self.card_was_read()

    def _release(self) -> None:
        if self._card is _Card.HELD:
            self._let_go(otherwise=_Card.GLANCED)

    def _let_go(self, otherwise: _Card) -> None:
        if self._shown_for > LONGEST_CLICK:
            self.card_was_read()
        else:
            self._card = otherwise


class PassingOn(CardScreen, StepScreen[TableSessionT]):
    """The laptop goes to one player, who turns her card over."""

    def face(self, box: Box) -> Widgets:
        raise NotImplementedError

    def others(self, box: Box) -> Widgets:
        """What everyone else is to do meanwhile."""
        raise NotImplementedError

    def scene(self, area: Box, heading: str, name: str, badge: int) -> Widgets:
        top, call, body, _foot = area.stack(36, 90, 470, 44, gap=10)
        place, side = body.centred(1060).cut_left(470 * card.ASPECT, 60)
        mark, people, button, advice = side.stack(110, 190, 88, 44, gap=14)
        whose = _("Your card, {name}") if self.is_taken else _("Pass the laptop to {name}")
        yield from (Veil(area, NIGHT), Label(top, heading, 28, theme.GOLD))
        yield Label(call.inset(70, 0), whose.format(name=name), 68)
        yield from (Badge(mark, badge), *self.others(people))
        label = _("I am {name}").format(name=name)
        note = Label(advice, _("Click, or hold Space, to see your card."), 22, theme.MIST)
        yield from self.card_widgets(place, self.face(place), button, label, note)
        yield self.pause_button(corner(area))
