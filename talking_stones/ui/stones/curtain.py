"""Everyone else shuts their eyes, and the Master reads the card."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Any

from talking_stones.decks.drawings import drawing_for
from talking_stones.look.layout import Box, Point
from talking_stones.play.stones.messages import Curtain, Event
from talking_stones.rules.stones import GiveUp, Turn
from talking_stones.text.i18n import _
from talking_stones.ui.art import card
from talking_stones.ui.common.frames import TableFrame, corner
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import GO_ON, Button, Style
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.keys import Key
from talking_stones.ui.kit.labels import Icon, Label, Painting, ProgressBar, Veil
from talking_stones.ui.kit.marks import draw_badge
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.stones.moving_parts import TUMBLE_SECONDS, Die, FlyingStone
from talking_stones.ui.stones.signs import also_counts, masters_card
from talking_stones.ui.stones.step import Host, StepScreen
from talking_stones.ui.tabletop.warm_up import WarmUp

LONGEST_CLICK = 0.5
LONGEST_TAP = 0.25
"""A key that is let go sooner shows nothing: people tap Space to move things along."""
GLANCE_SECONDS = 4.0
LONGEST_HOLD = 8.0
"""The release may never be heard of, if the system takes the keyboard meanwhile."""
_CARD, _DIE = 500, 140
_NIGHT = (6, 12, 18, 215)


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


def curtain_parts(area: Box) -> Iterator[Widget]:
    """Those that are slow to draw for the first time."""
    for stones in range(4):  # A large pebble is a frame's work.
        yield Painting(
            Box(0, 0, _CARD * card.ASPECT, _CARD), partial(card.draw_back, stones=stones)
        )
    yield Die(Box(0, 0, _DIE, _DIE), 1)
    yield Label(area, _("Everyone else: eyes shut!"), theme.HUGE, theme.GOLD)


class CurtainScreen(StepScreen):
    # Time for eyes to shut, and for a second press meant for the last screen to be lost.
    settle = TUMBLE_SECONDS + 0.1

    def __init__(self, game: Host, cause: Collection[Event]) -> None:
        super().__init__(game, cause)
        self._card = _Card.FACE_DOWN
        self._turned_at = 0.0
        self._open = False
        self._bar = ProgressBar(Box(), 1)
        self._peeking = Event.PEEKED in cause

    def shown(self) -> None:
        self._open = False

    def build(self, area: Box) -> Iterator[Widget]:
        view, turn = self.session.view, self.session.state.turn
        assert turn is not None
        yield Veil(area, _NIGHT)
        banner, rest = area.inset(theme.MARGIN).centred(height=680).cut_top(110)
        words = banner.centred(880)
        for x in (words.x - 60, words.right + 60):
            yield Icon(Box.around((x, words.centre[1]), 96), icons.EYE_SHUT, theme.GOLD, 1.7)
        call = _("Everyone else: watch the TV!") if self.session.room.tv else None
        yield Label(words, call or _("Everyone else: eyes shut!"), theme.HUGE, theme.GOLD)
        face, side = rest.centred(900, _CARD).cut_left(_CARD * card.ASPECT, 70)
        if not self._face_up:
            yield Painting(face, card.draw_back)
        else:
            yield from self._face(face, turn)
        wait = None if self._open else _("Wait until all eyes are shut.")
        holding: dict[str, Any] = {"on_pointer": self._press, "on_release": self._release}
        yield _CardGrip(face, "", self._key_down, why_not=wait, name="card", **holding)
        die, whose, button, advice = side.stack(_DIE, 84, 92, 76)
        if not view.player.reads:
            yield Painting(die.fitted(1), partial(draw_badge, badge=view.seats[view.master].badge))
        elif turn.finished:
            number = _("Motif {number}").format(number=turn.motif_number)
            yield Label(die, number, theme.TITLE)
        elif self._peeking:
            yield Die(die.fitted(1), turn.roll)
        else:
            yield Die(die.fitted(1), turn.roll, self.animation_age)
        master = view.player.name
        yield Label(whose, _("Only {name} may look.").format(name=master), theme.HEADING)
        hold = _("Hold to read") if view.player.reads else _("Hold to look")
        yield _HoldButton(
            button,
            _("Ready!") if self._card is _Card.GLANCED else hold,
            self._key_down,
            Style.PRIMARY,
            name="Hold to read",
            icon=icons.EYE,
            keys=GO_ON,
            why_not=wait,
            size=32,
            **holding,
        )
        if self._face_up:
            yield self._bar.at(advice.centred(height=14))
        else:
            how = _("Hold the button or Space. A click gives a short look. Eyes open at the chime.")
            yield Label(advice, how, theme.SMALL + 2, theme.MIST)
        if Event.STONE_PAID in self.cause and self.stage.screen is self:
            yield FlyingStone(Box(), 0, whose.centre, area.at(0.5, -0.1), self.animation_age)
        yield WarmUp(TableFrame.of(area).felt)
        if self._peeking and not self._face_up:
            back = side.cut_bottom(48)[0].centred(300).moved(0, 36)
            yield Button(
                back, _("Back to the table"), self._lift, Style.QUIET, size=theme.SMALL + 2
            )
        elif not self._face_up and not self.session.why_not(GiveUp()):
            stop = side.cut_bottom(48)[0].centred(300).moved(0, 36)
            yield self.button(stop, _("Stop here"), GiveUp(), icon=icons.STOP, size=theme.SMALL + 2)
        yield self.pause_button(corner(area))

    def _face(self, box: Box, turn: Turn) -> Iterator[Widget]:
        view = self.session.view
        hers = masters_card(turn, view)
        if not view.player.reads and (drawing := drawing_for(turn.motif, view.language)):
            motif = hers.motif(turn.motif_number)
            yield Painting(box, partial(card.draw_picture_face, motif=motif, drawing=drawing))
        else:
            yield Painting(box, partial(card.draw_face, card=hers, marked=turn.motif_number))
        below = Box(box.x - 60, box.bottom + 6, box.width + 120, 46)
        yield Label(below, also_counts(turn, view), theme.BODY, theme.CREAM)

    @property
    def _shown_for(self) -> float:
        return self.age - self._turned_at

    @property
    def _face_up(self) -> bool:
        return self._card in (_Card.HELD, _Card.GLANCED)

    def pressed_too_soon(self) -> None:
        """Someone is tapping away, so the wait begins again."""
        self.age = 0

    def _key_down(self) -> None:
        if self._card is _Card.FACE_DOWN:
            self._card, self._turned_at = _Card.PRESSED, self.age
        elif self._face_up and self._shown_for > LONGEST_CLICK:
            self._lift()

    def _press(self) -> None:
        if not self._face_up:
            self._card, self._turned_at = _Card.HELD, self.age
        elif self._shown_for > LONGEST_CLICK:
            self._lift()

    def _release(self) -> None:
        if self._card is _Card.HELD and self._shown_for > LONGEST_CLICK:
            self._lift()
        elif self._card is _Card.HELD:
            self._card = _Card.GLANCED
            self.stage.refresh()

    def key_up(self, key: Key) -> None:
        if key.name not in GO_ON or self._card not in (_Card.PRESSED, _Card.HELD):
            return
        if self._shown_for > LONGEST_CLICK:
            self._lift()
        else:
            self._card = _Card.FACE_DOWN
            self.stage.refresh()

    def _lift(self) -> None:
        self.game.do(Curtain.LIFT)

    def update(self, seconds: float) -> None:
        if not self._open and self.age >= self.settle:
            self._open = True
            self.stage.refresh()
        if self._card is _Card.PRESSED and self._shown_for > LONGEST_TAP:
            self._card = _Card.HELD
            self.stage.refresh()
        longest = GLANCE_SECONDS if self._card is _Card.GLANCED else LONGEST_HOLD
        if self._face_up and self._shown_for >= longest:
            self._lift()
            return
        self._bar.fraction, self._bar.changed = 1 - self._shown_for / longest, True
        super().update(seconds)

    def covered(self) -> None:
        self._card = _Card.FACE_DOWN

    def interrupt(self) -> None:
        self._card = _Card.FACE_DOWN
        super().interrupt()
