"""The word appears on the table, the picture stirs, and won stones bounce to their hoards."""

import math
from collections.abc import Iterator
from functools import partial

from talking_stones.decks.drawings import drawing_for, has_drawing
from talking_stones.look.layout import Box
from talking_stones.play.events import Event
from talking_stones.play.stones.messages import Claim, Draw
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Outcome, Phase
from talking_stones.rules.stones.attempts import HALF
from talking_stones.text.i18n import _
from talking_stones.ui.art.hoard import hoard_stone
from talking_stones.ui.common.moving_parts import FLIGHT_SECONDS, FlyingStone
from talking_stones.ui.common.show_me import ShowMeHow
from talking_stones.ui.common.side_rail import big_button, side_rail
from talking_stones.ui.kit import icons
from talking_stones.ui.kit.buttons import GO_ON, Button, RailButton, Shortcut
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.screen import DOUBLE_CLICK
from talking_stones.ui.stones.computer.guess_summary import guess_summary
from talking_stones.ui.stones.computer.ladder import ladder
from talking_stones.ui.stones.corrections import WhoReally
from talking_stones.ui.stones.scores import ChipButton, chips, key_of
from talking_stones.ui.stones.verdict import Verdict, VerdictFrame
from talking_stones.ui.stones.wording import in_every_language
from talking_stones.ui.tabletop.placement import Placement


class Reveal(Verdict):
    def __post_init__(self) -> None:
        super().__post_init__()
        is_won = self.session.view.phase is Phase.GUESSED
        won = Event.GUESSED in self.cause or (is_won and Event.PICTURE_COMPLETED in self.cause)
        self._flying = won and self.animation_age() < FLIGHT_SECONDS
        if self._flying:
            self.table.stones.ripple(self.table.stones.placed)

    def build(self, area: Box) -> Widgets:
        frame, view = VerdictFrame(area, self.session.view), self.session.view
        yield from self.scene(frame)
        sand = (lambda: self.session.view) if view.kind.has_card else None
        yield from side_rail(self, frame.table.side, sand, self._onward(), *self._lesser())
        yield from guess_summary(frame, view, self.session.talk, self._count)
        yield from self._hoards(frame)
        if view.word == HALF and not self.session.why_not(rules.NextMotif()):
            for seat, chip in chips(frame.seats, view).items():
                if view.has_rivals and seat in view.guessers:
                    yield ChipButton(chip.box, f"got it {seat + 1}", partial(self._claim, seat))
            for seat in view.guessers:
                yield Shortcut(partial(self._claim, seat), key_of(view, seat))

    def _claim(self, guesser: int) -> None:
        """The other half is often shouted straight after the first."""
        serial = self.session.view.motif_serial
        self.game.do(rules.NextMotif())
        self.game.do(Claim(guesser, serial))

    def build_room(self, area: Box) -> Widgets:
        frame = VerdictFrame(area, self.session.view)
        yield from self.scene(frame, on_tv=True)
        yield from guess_summary(frame, self.session.view, self.session.talk)
        yield from self._hoards(frame)

    def _hoards(self, frame: VerdictFrame) -> Widgets:
        view = self.session.view
        hoards = {} if view.way.rules.heaps else chips(frame.seats, view)
        yield from (*hoards.values(), *ladder(frame.seats, view, self.session.heap_record))
        heap = Placement.of(self.table.size, frame.table.felt).to_screen(self.table.heap.centre)
        for seat, count in (+view.shown.paid).items() if self._flying and view.shown else ():
            for rank in range(count if seat in hoards else 0):
                chip = hoards[seat]
                chip.on_the_way, goal = count, chip.box.at(0.5 + rank / 5, 0.7)
                stone = hoard_stone(chip.seat.badge, chip.seat.stones - 1 - rank)
                yield FlyingStone(Box(), stone, heap, goal, self.animation_age)

    def _onward(self) -> Button:
        view, action = self.session.view, rules.NextTurn()
        if self.session.why_not(rules.NextMotif()) is None:
            is_half = view.word == HALF
            return self._big(_("Other half") if is_half else _("Next motif"), rules.NextMotif())
        if view.turns_left == 1:
            return self._big(_("See who won") if view.has_rivals else _("See the result"), action)
        if view.has_one_master:
            return self._big(_("Next round") if view.twist else _("Next motif"), action)
        return self._big(_("Next player") if len(view.people) > 1 else _("Next turn"), action)

    def _big(self, label: str, action: rules.Action) -> Button:
        def go_on() -> None:
            picture = self.table.scene()
            if Event.MOTIF_UP in self.game.do(action) and self.session.step.is_by_hand:
                self.session.table.stones.arrive_from(picture)  # They rush back to the heap.
            view = self.session.view
            if view.phase is Phase.HANDOVER and view.has_one_master and not view.twist:
                self.game.do(Draw())  # There is nobody to hand over to, and nothing to announce.

        button = big_button(label, go_on, None, icons.PLAY)
        button.keys = GO_ON
        return button

    def _lesser(self) -> Iterator[Button]:
        view, shown = self.session.view, self.session.view.shown
        button = partial(RailButton, Box())
        if shown and shown.outcome is Outcome.FOULED:
            action = rules.TakeBackFoul()
            yield self.button(Box(), _("It was no foul"), action, RailButton)
        elif shown and view.guessers:
            yield button(_("Correct this"), self._ask_who)
        if shown and shown.guesser is None and view.seats[view.master].members:
            if has_drawing(shown.motif, view.language):
                yield button(_("Show me how"), partial(self._show, shown.motif))
            if self.session.talk.remark and not shown.motif.is_mash_up:
                label = _("I will remember it!") if shown.remembered else _("Remember this one")
                yield self.button(Box(), label, rules.Annotate(remember=True), RailButton)
        elif (
            view.kind.has_card and view.word != HALF and not self.session.why_not(rules.NextMotif())
        ):
            yield self.button(Box(), _("Stop here"), rules.NextTurn(), RailButton)

    def _ask_who(self, refused: int | None = None) -> None:
        self.stage.push(WhoReally(self.stage, self.game, max(self.session.correctable), refused))

    def _count(self, place: int) -> None:
        guessers = self.session.view.guessers
        if len(guessers) == 1:
            # The other guesses move up, and a double click must not count the next one too.
            self.age, self.ignore_input_seconds = 0, DOUBLE_CLICK
            self.game.do(rules.CountGuess(place, guessers[0]))
        else:
            self._ask_who(place)

    def _show(self, motif: rules.Motif) -> None:
        view = self.session.view
        if drawing := drawing_for(motif, view.language):
            self.stage.push(ShowMeHow(self.stage, in_every_language(motif, view), drawing))

    def covered(self) -> None:
        self._flying, self._lifetime = False, math.inf
        self.table.stones.land()

    def update(self, seconds: float) -> None:
        self.table.step(seconds)
        if self._flying and self.animation_age() >= FLIGHT_SECONDS:
            self._flying = False
            self.stage.sound.click(1)
            self.stage.refresh()
        super().update(seconds)
