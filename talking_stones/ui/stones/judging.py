"""The table freezes while the players settle who said it, or whether it was a foul."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Phase, Seat
from talking_stones.text.i18n import _
from talking_stones.ui.common.moving_parts import Hourglass
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import GO_ON, Button, GoldButton, Style
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.marks import draw_badge
from talking_stones.ui.kit.theme import Colour
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.stones.scores import chips, key_of, names_that_fit, team_members
from talking_stones.ui.stones.verdict import Verdict, VerdictFrame


class _Frozen(Verdict):
    def picture(self, frame: VerdictFrame, *, on_tv: bool = False) -> Widgets:
        yield from self.scene(frame, on_tv=on_tv)
        yield from chips(frame.seats, self.session.view).values()
        top, glass = frame.table.side.inset(9, 10).cut_top(46, 6)
        yield Hourglass(glass.cut_top(230)[0], lambda: self.session.view, self.stage.reduced_motion)
        yield from () if on_tv else [self.pause_button(top)]

    def build_room(self, area: Box) -> Widgets:
        return self.picture(VerdictFrame(area, self.session.view), on_tv=True)

    def back(self) -> None:
        """Esc takes back a slip. Where nothing can be taken back, it pauses."""
        undoing: dict[Phase, rules.Action]
        undoing = {Phase.CLAIMED: rules.Nobody(), Phase.FOULED: rules.TakeBackFoul()}
        if self.session.view.phase in undoing:
            self.game.do(undoing[self.session.view.phase])
        else:
            super().back()


class _TeamButton(Button):
    """The Master knows who shouted, and may not know their team, so it names the members."""

    members: Sequence[str] = ()

    def draw_face(self, canvas: Canvas, face: Box, ink: Colour) -> None:
        badge, words = face.inset(10, 2).cut_left(30, 8)
        team, members = words.rows(2, 0)
        draw_badge(canvas, badge, self.badge or 0)
        canvas.text(self.label, team.cut_right(12, 0)[1], theme.SMALL + 2, ink, Align.START)
        names = names_that_fit(canvas, self.members, members, theme.SMALL - 2)
        canvas.text(names, members, theme.SMALL - 2, ink, Align.START)


def guesser_button(
    box: Box, seat: Seat, key: str, action: Callable[[], object], style: Style = Style.PLAIN
) -> Button:
    kind = partial(_TeamButton, members=members) if (members := team_members(seat)) else Button
    return kind(box, seat.name, action, style, badge=seat.badge, keys=(key,), size=26)


class WhoSaidIt(_Frozen):
    """After "Got it!", after "Stop!", and once the computer's word is shown."""

    def build(self, area: Box) -> Widgets:
        view = self.session.view
        guessers = view.guessers
        by_name = view.has_rivals or len(guessers) > 1
        rows = 1 if len(guessers) < 5 else 2
        frame = VerdictFrame(area, view, 140 if rows == 2 else 80)
        yield from self.picture(frame)
        count = len(guessers) + 1
        *cells, last = frame.buttons.flow(count, -(-count // rows), 300, 68)
        for index, cell in zip(guessers, cells, strict=True):
            seat, key, award = view.seats[index], key_of(view, index), rules.Award(index)
            if by_name:
                yield guesser_button(cell, seat, key, partial(self.game.do, award))
            else:
                yes = self.button(cell, _("Yes!"), award, GoldButton, icon=icons.CHECK)
                yield replace(yes, keys=(*GO_ON, key))
        # Not a quiet button, through which the heap would show.
        nobody = partial(self.button, last, action=rules.Nobody(), kind=Button, icon=icons.CROSS)
        if view.phase is not Phase.CLAIMED and by_name:
            yield nobody(_("Nobody"), kind=GoldButton, keys=("0", "return"))
        else:
            yield nobody(_("Cancel") if view.phase is Phase.CLAIMED else _("No"), keys=("0",))


class SayIt(_Frozen):
    """Someone knows the computer's motif."""

    def build(self, area: Box) -> Widgets:
        frame = VerdictFrame(area, self.session.view, 80)
        yield from self.picture(frame)
        left, right = frame.buttons.flow(2, 2, 400, 68)
        yield self.button(left, _("Show the word"), rules.ShowMotif(), GoldButton, icon=icons.EYE)
        yield self.button(right, _("Cancel"), rules.Nobody(), Button, icon=icons.CROSS)


class Fouled(_Frozen):
    """Ending the turn shows the word, so no key that is pressed out of habit does that."""

    def build(self, area: Box) -> Widgets:
        frame = VerdictFrame(area, self.session.view, 80)
        yield from self.picture(frame)
        left, right = frame.buttons.flow(2, 2, 400, 68)
        no_foul = self.button(left, _("It was no foul"), rules.TakeBackFoul(), Button, keys=GO_ON)
        end = self.button(right, _("End the turn"), rules.ShowMotif(), Button, style=Style.DANGER)
        no_foul.icon, end.icon = icons.AGAIN, icons.FLAG
        yield from (no_foul, end)
