"""The motif is shown under its picture, and won stones fly to their hoards."""

from collections.abc import Collection, Iterator
from functools import partial
from typing import Any

from talking_stones.decks.drawings import drawing_for, has_drawing
from talking_stones.look.layout import Box
from talking_stones.play.stones.messages import Event
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Attempt, Outcome
from talking_stones.text.i18n import _
from talking_stones.ui.art.hoard import hoard_stone
from talking_stones.ui.kit import icons
from talking_stones.ui.kit.buttons import GO_ON, Button, Style
from talking_stones.ui.kit.labels import ProgressBar
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.stones.corrections import WhoReally
from talking_stones.ui.stones.moving_parts import FLIGHT_SECONDS, FlyingStone, Hourglass
from talking_stones.ui.stones.scores import chips
from talking_stones.ui.stones.show_me import ShowMeHow
from talking_stones.ui.stones.step import Host, StepScreen
from talking_stones.ui.stones.verdict import VerdictFrame
from talking_stones.ui.stones.wording import in_every_language


class Reveal(StepScreen):
    fades_in = False

    def __init__(self, game: Host, cause: Collection[Event]) -> None:
        super().__init__(game, cause)
        self._flying = Event.GUESSED in cause and self.animation_age() < FLIGHT_SECONDS
        self._bar = ProgressBar(Box(), 0)

    def build(self, area: Box) -> Iterator[Widget]:
        view, frame = self.session.view, VerdictFrame.of(area)
        hoards = chips(frame.seats, view)
        yield from frame.show(self.session.table, view)
        yield from hoards.values()
        yield Hourglass(frame.glass, lambda: self.session.view, self.stage.reduced_motion)
        yield from self._choices(frame.buttons)
        yield self.pause_button(frame.pause)
        if self._flying and self.stage.screen is self and view.shown:
            won = dict(view.gains)
            for chip, count in ((hoards[seat], won[seat]) for seat in won if seat in hoards):
                chip.on_the_way = count
                for rank in range(count):
                    stone = hoard_stone(chip.seat.badge, chip.seat.stones - 1 - rank)
                    start, goal = frame.picture.at(0.5 + rank / 12, 0.8), chip.box.at(0.5, 0.7)
                    yield FlyingStone(Box(), stone, start, goal, self.animation_age)

    def _choices(self, row: Box) -> Iterator[Widget]:
        view, session = self.session.view, self.session
        left, rest = row.centred(1040).cut_left(300, 20)
        right, middle = rest.cut_right(300, 20)
        left, right = left.inset(0, 6), right.inset(0, 6)
        main: dict[str, Any] = {"style": Style.PRIMARY, "keys": GO_ON, "size": 30}
        goes_on = session.why_not(rules.NextMotif()) is None
        if goes_on:
            yield self.button(middle, _("Next motif"), rules.NextMotif(), icon=icons.PLAY, **main)
        else:
            yield self.button(middle, self._onward(), rules.NextTurn(), icon=icons.PLAY, **main)
        if session.moving_on is not None:
            yield self._bar.at(Box(middle.x + 14, middle.bottom + 4, middle.width - 28, 7))
        if view.shown and view.shown.guesser is None and view.seats[view.master].members:
            yield from self._show_me(right, view.shown)
        elif goes_on and view.kind.has_one_hourglass:
            yield self.button(right, _("Stop here"), rules.NextTurn(), icon=icons.STOP)
        if view.shown and view.shown.outcome is Outcome.FOULED:
            yield self.button(left, _("It was no foul"), rules.TakeBackFoul())
        elif view.shown:
            correct = partial(
                self.stage.push, WhoReally(self.game, len(session.state.attempts) - 1)
            )
            yield Button(left, _("Correct this"), correct, Style.QUIET, icon=icons.PENCIL)

    def _onward(self) -> str:
        view = self.session.view
        if view.turns_left == 1:
            return _("See who won") if view.has_rivals else _("See the result")
        return _("Next player") if view.way.rules.people_shape else _("Next round")

    def _show_me(self, box: Box, shown: Attempt) -> Iterator[Widget]:
        language = self.session.view.language
        if has_drawing(shown.motif, language):
            word = in_every_language(shown.motif, self.session.view)

            def show() -> None:
                if drawing := drawing_for(shown.motif, language):
                    self.stage.push(ShowMeHow(self.stage, word, drawing))

            yield Button(box, _("Show me how"), show, icon=icons.PEBBLE)

    def update(self, seconds: float) -> None:
        if self._flying and self.animation_age() >= FLIGHT_SECONDS:
            self._flying = False
            self.stage.sound.click(1)
            self.stage.refresh()
        if (nearness := self.session.moving_on) is not None:
            self._bar.fraction, self._bar.changed = nearness, True
        super().update(seconds)
