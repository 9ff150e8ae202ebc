"""The table as it was left, with what is said about its picture."""

from dataclasses import replace
from functools import partial
from random import Random

from talking_stones.decks.drawings import built_in_id, has_drawing
from talking_stones.decks.languages import halves
from talking_stones.look.layout import Box
from talking_stones.physics.stones.table import Table
from talking_stones.rules.stones import Motif, RoomView
from talking_stones.ui.common.projector import Projector
from talking_stones.ui.common.speech import draw_motif_ink
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.labels import Label, Painting, Panel
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.stones import wording
from talking_stones.ui.stones.step import StepScreen, frame_for
from talking_stones.ui.tabletop.display import TableDisplay
from talking_stones.ui.tabletop.placement import Placement

_SIDE, _SIGN = 250, 150
_SPOTS = ((0.5, 1), (0, 1), (1, 1), (0.5, 0), (1, 0), (1, 0.5))  # Top left is the computer's.


class VerdictFrame:
    def __init__(self, area: Box, view: RoomView, button_height: float = 0) -> None:
        self.table = frame_for(area, view)
        felt = self.table.felt.inset(theme.GAP)
        self.buttons, self.free = felt.cut_bottom(button_height, button_height / 10)
        """`free` is the felt above the buttons."""
        beside = self.free.cut_top(420)[0]
        self.left, self.right = beside.cut_left(_SIDE)[0], beside.cut_right(_SIDE)[0]
        """Both beside the picture, for what the computer has to say."""
        sign, seats = self.table.seats.cut_left(0 if view.kind.has_card else 560, 0)
        self.seats = seats.centred(height=64)
        self.sign = sign.inset(6)
        """In a turn with the computer, whose taller rail has room for the word."""


class Verdict(StepScreen):
    fades_in = False

    def __post_init__(self) -> None:
        # A copy, so that stirring it changes nothing that is saved.
        self.table = Table.from_picture(self.session.table.picture(), Random(0))
        self._display = TableDisplay(Box(), self.table, self.stage.sound, self.stage.reduced_motion)
        self._still = Projector(Box(), [self.table.picture().subject()], lambda: 1)

    def scene(self, frame: VerdictFrame, *, on_tv: bool = False) -> Widgets:
        view = self.session.view
        large, small = wording.announcement(view)
        if view.kind.has_card or not view.shown or view.shown.guesser is not None:
            display = TableDisplay(Box(), self.table) if on_tv else self._display
            yield display.at(frame.table.felt)
        else:  # After a miss, the picture makes room for what was guessed instead.
            mount = frame.free.inset(_SIDE + 12, 24)
            still = Projector(Box(), self._still.frames, lambda: 1) if on_tv else self._still
            yield from (Panel(mount, theme.WALNUT, 10), still.at(mount.inset(7)))
        yield from frame.table.rails()
        drawn = self._for_those_who_do_not_read()
        width = (400 if len(large) < 28 else 760) + 60 * bool(drawn)
        sign = self._clearest(frame, width) if view.kind.has_card else frame.sign
        yield Panel(sign, theme.CREAM, 16)
        if drawn:
            drawing, sign = sign.cut_left(sign.height, 0)
            yield Painting(drawing.inset(14).moved(8, 0), partial(draw_motif_ink, motif=drawn))
        lines = 1 + (len(small) > sign.width / 11.8)
        foot, word = sign.inset(16, 5).cut_bottom(sign.height * (0.13 + 0.15 * lines), 0)
        size = min(theme.HUGE, max(30, 2 * word.width / len(large)))
        yield Label(word, large, size, theme.TERRACOTTA)
        yield Label(foot, small, 26, theme.INK)

    def _for_those_who_do_not_read(self) -> Motif | None:
        view, word = self.session.view, self.session.view.word
        all_read = all(each.reads for seat in view.seats for each in seat.members)
        if all_read or not (view.kind.has_card and word):
            return None
        is_drawn = all(has_drawing(half, view.language) for half in halves(word))
        return replace(word, id=built_in_id(word, view.language)) if is_drawn else None

    def _clearest(self, frame: VerdictFrame, width: float) -> Box:
        """The place along the felt's edge where the words hide least of the picture."""
        places = [Box.around(frame.free.at(*spot), width, _SIGN) for spot in _SPOTS]
        on_screen = Placement.of(self.table.size, frame.table.felt).to_screen
        stones = [on_screen(complex(pose.x, pose.y)) for pose in self._still.frames[0].poses]
        inside = (place.kept_inside(frame.free) for place in places)
        return min(inside, key=lambda place: sum(map(place.inset(-12).holds, stones)))
