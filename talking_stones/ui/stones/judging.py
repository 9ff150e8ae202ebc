"""The table freezes while the players settle who said it, or whether it was a foul."""

from collections.abc import Collection, Iterator

from talking_stones.look.layout import Box
from talking_stones.play.stones.messages import Event
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Phase
from talking_stones.text.i18n import _
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import GO_ON, Style
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.stones.moving_parts import Hourglass
from talking_stones.ui.stones.scores import chips
from talking_stones.ui.stones.step import Host, StepScreen
from talking_stones.ui.stones.verdict import VerdictFrame


class _Frozen(StepScreen):
    fades_in = False

    def picture(self, frame: VerdictFrame) -> Iterator[Widget]:
        yield from frame.show(self.session.table, self.session.view)
        yield from chips(frame.seats, self.session.view).values()
        yield Hourglass(frame.glass, lambda: self.session.view, self.stage.reduced_motion)


class WhoSaidIt(_Frozen):
    """After "Got it!", and after "Stop!"."""

    def __init__(self, game: Host, cause: Collection[Event]) -> None:
        super().__init__(game, cause)
        self._late = self.session.state.phase is Phase.TIME_UP
        # "Stop!" comes unasked, in a flurry of clicks and tool keys meant for the table.
        self.settle = 1.2 if self._late else 0.2

    def build(self, area: Box) -> Iterator[Widget]:
        view = self.session.view
        present = [index for index, seat in enumerate(view.seats) if seat.present]
        two_rows = len(present) > 5
        frame = VerdictFrame.of(area, 128 if two_rows else 68)
        yield from self.picture(frame)
        *cells, last = frame.buttons.flow(len(present), 4 if two_rows else 5, 300, 68)
        guessers = [(key, seat) for key, seat in enumerate(present, 1) if seat != view.master]
        for (key, index), cell in zip(guessers, cells, strict=True):
            seat = view.seats[index]
            yield self.button(
                cell,
                seat.name,
                rules.Award(index),
                Style.PLAIN,
                badge=seat.badge,
                keys=(str(key),),
                keycap=str(key),
                size=theme.BODY + 2,
            )
        if self._late:
            yield self.button(
                last, _("Nobody"), rules.Nobody(), Style.PRIMARY, keys=("return", "0")
            )
        else:
            yield self.button(last, _("Cancel"), rules.Nobody(), icon=icons.CROSS, keys=("0",))
        yield self.pause_button(frame.pause)


class Fouled(_Frozen):
    def build(self, area: Box) -> Iterator[Widget]:
        frame = VerdictFrame.of(area)
        yield from self.picture(frame)
        left, right = frame.buttons.spread(2, 400)
        yield self.button(
            right, _("End the turn"), rules.ShowMotif(), Style.PRIMARY, keys=GO_ON, size=30
        )
        yield self.button(left, _("It was no foul"), rules.TakeBackFoul(), icon=icons.AGAIN)
        yield self.pause_button(frame.pause)
