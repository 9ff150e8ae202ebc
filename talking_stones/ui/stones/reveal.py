"""The motif is shown under its picture, and won stones fly to their hoards."""

from collections.abc import Collection, Iterator
from typing import Any

from talking_stones.look.layout import Box
from talking_stones.play.stones.messages import Event
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Outcome
from talking_stones.text.i18n import _
from talking_stones.ui.art.hoard import hoard_stone
from talking_stones.ui.kit import icons
from talking_stones.ui.kit.buttons import GO_ON, Button, Style
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.stones.corrections import WhoReally
from talking_stones.ui.stones.moving_parts import FLIGHT_SECONDS, FlyingStone, Hourglass
from talking_stones.ui.stones.scores import chips
from talking_stones.ui.stones.step import Host, StepScreen
from talking_stones.ui.stones.verdict import VerdictFrame
from talking_stones.ui.tabletop.placement import Placement


class Reveal(StepScreen):
    fades_in = False

    def __init__(self, game: Host, cause: Collection[Event]) -> None:
        super().__init__(game, cause)
        self._flying = Event.GUESSED in cause and self.animation_age() < FLIGHT_SECONDS

    def build(self, area: Box) -> Iterator[Widget]:
        view, frame = self.session.view, VerdictFrame.of(area)
        table, hoards = self.session.table, chips(frame.seats, view)
        yield from frame.show(table, view)
        yield from hoards.values()
        yield Hourglass(frame.glass, lambda: self.session.view, self.stage.reduced_motion)
        yield from self._choices(frame.buttons)
        yield self.pause_button(frame.pause)
        if (
            self._flying
            and self.stage.screen is self
            and view.shown
            and view.shown.guesser is not None
        ):
            heap = Placement.of(table.size, frame.picture).to_screen(complex(*table.heap_centre))
            for chip in (hoards[s] for s in (view.master, view.shown.guesser) if s in hoards):
                chip.on_the_way = 1
                stone = hoard_stone(chip.seat.badge, chip.seat.stones - 1)
                yield FlyingStone(Box(), stone, heap, chip.box.at(0.4, 0.7), self.animation_age)

    def _choices(self, row: Box) -> Iterator[Widget]:
        view, session = self.session.view, self.session
        left, rest = row.centred(1040).cut_left(300, 20)
        right, middle = rest.cut_right(300, 20)
        main: dict[str, Any] = {"style": Style.PRIMARY, "keys": GO_ON, "size": 30}
        if session.why_not(rules.NextMotif()) is None:
            yield self.button(middle, _("Next motif"), rules.NextMotif(), **main)
            yield self.button(right.inset(0, 6), _("Stop here"), rules.NextTurn())
        else:
            onward = _("See who won") if view.turns_left == 1 else _("Next player")
            yield self.button(middle, onward, rules.NextTurn(), **main)
        if view.shown and view.shown.outcome is Outcome.FOULED:
            yield self.button(left.inset(0, 6), _("It was no foul"), rules.TakeBackFoul())
        elif view.shown:
            attempt = len(session.state.attempts) - 1
            yield Button(
                left.inset(0, 6),
                _("Correct this"),
                lambda: self.stage.push(WhoReally(self.game, attempt)),
                Style.QUIET,
                icon=icons.PENCIL,
            )

    def update(self, seconds: float) -> None:
        if self._flying and self.animation_age() >= FLIGHT_SECONDS:
            self._flying = False
            self.stage.sound.click(1)
            self.stage.refresh()
        super().update(seconds)
