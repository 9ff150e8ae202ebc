"""The motif is shown under its picture, and won stones fly to their hoards."""

from collections.abc import Collection, Iterator
from functools import partial

from talking_stones.decks.drawings import drawing_for, has_drawing
from talking_stones.look.layout import Box
from talking_stones.play.events import Event
from talking_stones.play.stones.messages import StraightOn
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Attempt, Outcome, Phase
from talking_stones.text.i18n import _
from talking_stones.ui.art.hoard import hoard_stone
from talking_stones.ui.common.moving_parts import FLIGHT_SECONDS, FlyingStone, Hourglass
from talking_stones.ui.kit import icons
from talking_stones.ui.kit.buttons import Button, GoldButton, QuietButton
from talking_stones.ui.kit.labels import Live, draw_progress
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.screen import DOUBLE_CLICK
from talking_stones.ui.stones.computer.guess_summary import guess_summary
from talking_stones.ui.stones.corrections import WhoReally
from talking_stones.ui.stones.scores import chips
from talking_stones.ui.stones.show_me import ShowMeHow
from talking_stones.ui.stones.step import Host, StepScreen
from talking_stones.ui.stones.verdict import VerdictFrame
from talking_stones.ui.stones.wording import in_every_language


class Reveal(StepScreen):
    fades_in = False

    def __init__(self, game: Host, cause: Collection[Event]) -> None:
        super().__init__(game, cause)
        is_won = self.session.view.phase is Phase.GUESSED
        won = Event.GUESSED in cause or (is_won and Event.PICTURE_COMPLETED in cause)
        self._flying = won and self.animation_age() < FLIGHT_SECONDS

    def build(self, area: Box) -> Iterator[Widget]:
        view = self.session.view
        frame = VerdictFrame.of(area, view)
        hoards = chips(frame.seats, view)
        yield from frame.show(self.session.table, view)
        yield from hoards.values()
        if view.kind.has_card:
            yield Hourglass(frame.glass, lambda: self.session.view, self.stage.reduced_motion)
        yield from self._choices(frame.buttons)
        yield from guess_summary(frame, view, self.session.talk, self._count)
        yield self.pause_button(frame.pause)
        if self._flying and self.stage.screen is self and view.shown:
            won = +view.shown.paid
            for chip, count in ((hoards[seat], won[seat]) for seat in won if seat in hoards):
                chip.on_the_way = count
                for rank in range(count):
                    stone = hoard_stone(chip.seat.badge, chip.seat.stones - 1 - rank)
                    start, goal = frame.picture.at(0.5 + rank / 12, 0.8), chip.box.at(0.5, 0.7)
                    yield FlyingStone(Box(), stone, start, goal, self.animation_age)

    def _choices(self, row: Box) -> Iterator[Widget]:
        view, session = self.session.view, self.session
        straight = session.may_go_straight_on
        left, rest = row.centred(1240 if straight else 1040).cut_left(250 if straight else 300, 20)
        right, middle = rest.cut_right(left.width, 20)
        left, right = left.inset(0, 6), right.inset(0, 6)
        goes_on = session.why_not(rules.NextMotif()) is None
        middle, beside = middle.columns(2, 20) if straight else (middle, Box())
        onward = partial(self.button, middle, kind=GoldButton, icon=icons.PLAY, size=30)
        if goes_on:
            yield onward(_("Next motif"), rules.NextMotif())
        else:
            yield onward(self._onward(), rules.NextTurn())
        if straight:
            label, go = _("I know my next word"), partial(self.game.do, StraightOn())
            hint = _("Go straight on. Nobody has to shut their eyes.")
            yield Button(beside, label, go, hint=hint, keys=("i",), name="straight on")
        if session.moving_on is not None:
            bar = Box(middle.x + 14, middle.bottom + 4, middle.width - 28, 7)
            yield Live(bar, lambda: session.moving_on or 0.0, draw_progress)
        if view.shown and view.shown.guesser is None and view.seats[view.master].members:
            yield from self._show_me(right, view.shown)
        elif goes_on and view.kind.has_card:
            yield self.button(right, _("Stop here"), rules.NextTurn(), icon=icons.STOP)
        if view.shown and view.shown.outcome is Outcome.FOULED:
            yield self.button(left, _("It was no foul"), rules.TakeBackFoul())
        elif view.shown and view.guessers:
            yield QuietButton(left, _("Correct this"), self._ask_who, icon=icons.PENCIL)

    def _ask_who(self, refused: int | None = None) -> None:
        self.stage.push(WhoReally(self.game, max(self.session.correctable), refused))

    def _count(self, place: int) -> None:
        guessers = self.session.view.guessers
        if len(guessers) == 1:
            # The other guesses move up, and a double click must not count the next one too.
            self.age, self.ignore_input_seconds = 0, DOUBLE_CLICK
            self.game.do(rules.CountGuess(place, guessers[0]))
        else:
            self._ask_who(place)

    def _onward(self) -> str:
        view = self.session.view
        if view.turns_left == 1:
            return _("See who won") if view.has_rivals else _("See the result")
        masters = [seat for seat in view.seats if seat.present and seat.shapes]
        if len(masters) == 1:
            return _("Next round")
        return _("Next player") if len(view.people) > 1 else _("Next turn")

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
        super().update(seconds)
