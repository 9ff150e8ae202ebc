"""The table freezes while the players settle who said it, or whether it was a foul."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from talking_stones.look.layout import Box
from talking_stones.play.stones.messages import Event
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Phase, Seat
from talking_stones.text.i18n import _
from talking_stones.ui.common.moving_parts import Hourglass
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import GO_ON, Button, Style
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.marks import draw_badge
from talking_stones.ui.kit.theme import Colour
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.stones.scores import chips, key_of, team_members
from talking_stones.ui.stones.step import Host, StepScreen
from talking_stones.ui.stones.verdict import VerdictFrame

_MOST_LETTERS_OF_MEMBERS = 60


class _Frozen(StepScreen):
    fades_in = False

    def picture(self, frame: VerdictFrame) -> Iterator[Widget]:
        yield from frame.show(self.session.table, self.session.view)
        yield from chips(frame.seats, self.session.view).values()
        yield Hourglass(frame.glass, lambda: self.session.view, self.stage.reduced_motion)

    def back(self) -> None:
        """Esc takes back a slip. Where nothing can be taken back, it pauses."""
        undoing: dict[Phase, rules.Action]
        undoing = {Phase.CLAIMED: rules.Nobody(), Phase.FOULED: rules.TakeBackFoul()}
        if self.session.view.phase in undoing:
            self.game.do(undoing[self.session.view.phase])
        else:
            super().back()


@dataclass(eq=False)
class GuesserButton(Button):
    """The Master knows who shouted, and may not know their team, so it names the members."""

    members: str = ""

    def draw_face(self, canvas: Canvas, face: Box, ink: Colour) -> None:
        if not 0 < len(self.members) <= _MOST_LETTERS_OF_MEMBERS:
            super().draw_face(canvas, face, ink)
            return
        badge, words = face.inset(10, 2).cut_left(30, 8)
        team, members = words.rows(2, 0)
        draw_badge(canvas, badge, self.badge or 0)
        canvas.text(self.label, team.cut_right(12, 0)[1], theme.SMALL + 2, ink, Align.START)
        canvas.text(self.members, members, theme.SMALL - 2, ink, Align.START)


def guesser_button(
    box: Box, seat: Seat, key: str, action: Callable[[], object], style: Style = Style.PLAIN
) -> Button:
    look: dict[str, Any] = {"badge": seat.badge, "keycap": key, "keys": (key,), "size": 26}
    return GuesserButton(box, seat.name, action, style, members=team_members(seat), **look)


class WhoSaidIt(_Frozen):
    """After "Got it!", after "Stop!", and once the computer's word is shown."""

    def __init__(self, game: Host, cause: Collection[Event]) -> None:
        super().__init__(game, cause)
        # "Stop!" comes unasked, in a flurry of clicks and keys meant for the table.
        self.settle = 1.2 if self.session.view.phase is Phase.TIME_UP else 0.2

    def build(self, area: Box) -> Iterator[Widget]:
        view = self.session.view
        guessers = view.guessers
        by_name = view.has_rivals or len(guessers) > 1
        rows = 1 if len(guessers) < 5 else 2
        frame = VerdictFrame.of(area, view, 128 if rows == 2 else 68)
        yield from self.picture(frame)
        count = len(guessers) + 1
        *cells, last = frame.buttons.flow(count, -(-count // rows), 300, 68)
        for index, cell in zip(guessers, cells, strict=True):
            seat, key, award = view.seats[index], key_of(view, index), rules.Award(index)
            if by_name:
                yield guesser_button(cell, seat, key, partial(self.game.do, award))
            else:
                yes = (key, *GO_ON)
                yield self.button(cell, _("Yes!"), award, Style.PRIMARY, icon=icons.CHECK, keys=yes)
        if view.phase is Phase.CLAIMED:
            yield self.button(last, _("Cancel"), rules.Nobody(), icon=icons.CROSS, keys=("0",))
        elif by_name:
            keys = ("0", "return")
            yield self.button(
                last, _("Nobody"), rules.Nobody(), Style.PRIMARY, icon=icons.CROSS, keys=keys
            )
        else:
            yield self.button(
                last, _("No"), rules.Nobody(), icon=icons.CROSS, keys=("0",), keycap="0"
            )
        yield self.pause_button(frame.pause)


class SayIt(_Frozen):
    """Someone knows the computer's motif."""

    settle = 0.6

    def build(self, area: Box) -> Iterator[Widget]:
        frame = VerdictFrame.of(area, self.session.view)
        yield from self.picture(frame)
        left, right = frame.buttons.spread(2, 400)
        look = {"icon": icons.EYE, "keys": GO_ON, "size": 30}
        yield self.button(right, _("Show the word"), rules.ShowMotif(), Style.PRIMARY, **look)
        yield self.button(left, _("Cancel"), rules.Nobody(), icon=icons.CROSS)
        yield self.pause_button(frame.pause)


class Fouled(_Frozen):
    """Ending the turn shows the word, so no key that is pressed out of habit does that."""

    settle = 0.6

    def build(self, area: Box) -> Iterator[Widget]:
        frame = VerdictFrame.of(area, self.session.view)
        yield from self.picture(frame)
        left, right = frame.buttons.spread(2, 400)
        yield self.button(
            left,
            _("It was no foul"),
            rules.TakeBackFoul(),
            Style.PLAIN,
            icon=icons.AGAIN,
            keys=GO_ON,
        )
        yield self.button(
            right,
            _("End the turn"),
            rules.ShowMotif(),
            Style.DANGER,
            icon=icons.FLAG,
            size=theme.BODY + 4,
        )
        yield self.pause_button(frame.pause)
