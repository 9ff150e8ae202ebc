"""The left rail: the turn, the earlier Tableaus, and undo."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.physics.pyramids.piles import Tableau
from talking_stones.play.crystal.messages import Travel
from talking_stones.text.i18n import _
from talking_stones.ui.crystal.controls import Controls
from talking_stones.ui.crystal.pictures import draw_close_up
from talking_stones.ui.crystal.rules_sheet import RulesSheet
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import IconButton, Pressable, draw_focus
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.tabletop.icons import REDO, UNDO

_GAP = 5
_IN_ONE_COLUMN = 16


@dataclass(eq=False)
class Miniature(Pressable):
    tableau: Tableau
    number: int

    def draw(self, canvas: Canvas) -> None:
        canvas.rounded(self.box, theme.FELT, 8)
        draw_close_up(canvas, self.box.inset(2), self.tableau)
        canvas.rounded(self.box, theme.GOLD if self.hovered else theme.HAIRLINE, 8, outline=1.5)
        canvas.text(
            str(self.number),
            self.box.inset(5, 1),
            theme.TINY,
            theme.CREAM,
            Align.START,
            Align.START,
        )
        if self.focused:
            draw_focus(canvas, self.box.inset(2), 6)


def left_rail(game: Controls, rail: Box, open_chapter: Callable[[int], object]) -> Iterator[Widget]:
    stage, state, history = game.stage, game.session.state, game.session.history
    top, rest = rail.inset(8).cut_top(44, _GAP)
    count, rest = rest.cut_top(46, _GAP)
    bottom, rest = rest.cut_bottom(44, 8)
    turn = _("Turn {turn} of {turns}").format(turn=len(state.turns), turns=state.planned_turns)
    yield Label(count, turn, theme.TINY + 2)
    told = game.session.now.progress.tableaus[: state.story[-1].turn + 1] if state.story else ()
    across = 1 if len(told) <= _IN_ONE_COLUMN else 2
    rows = -(-len(told) // across)
    cells = rest.cut_top(min(rest.height, rows * 80))[0].grid(across, rows, _GAP)
    for index, (tableau, cell) in enumerate(zip(told, cells, strict=False)):
        hint = _("Open Tableau {number} and its part of the story.").format(number=index + 1)
        yield Miniature(
            cell,
            f"tableau {index + 1}",
            partial(open_chapter, index),
            tableau,
            index + 1,
            hint=hint,
        )
    undo, redo = bottom.columns(2, _GAP)
    yield IconButton(
        undo,
        _("Undo (Z)"),
        partial(game.do, Travel.UNDO),
        icon=UNDO,
        keys=("z", "ctrl+z"),
        why_not=None if history.can_undo else _("There is nothing to undo."),
    )
    yield IconButton(
        redo,
        _("Redo (Y)"),
        partial(game.do, Travel.REDO),
        icon=REDO,
        keys=("y", "ctrl+y", "ctrl+shift+z"),
        why_not=None if history.can_redo else _("There is nothing to redo."),
    )
    pause, rules = top.columns(2, _GAP)
    yield IconButton(pause, _("Pause (Esc)"), lambda: stage.screen.back(), icon=icons.PAUSE)
    yield IconButton(
        rules,
        _("How to play"),
        lambda: stage.push(RulesSheet(stage)),
        icon=icons.BOOK,
        keys=("f1",),
    )
