"""The small buttons at the top left: pause, undo and redo."""

from functools import partial

from talking_stones.look.layout import Box
from talking_stones.play.crystal.messages import Travel
from talking_stones.text.i18n import _
from talking_stones.ui.common.pause import pause_button
from talking_stones.ui.crystal.controls import Controls
from talking_stones.ui.crystal.icons import REDO
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.buttons import IconButton
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.tabletop.icons import UNDO
from talking_stones.ui.tabletop.rail import REDO_KEYS


def corner(game: Controls, box: Box) -> Widgets:
    stage, state, history = game.stage, game.session.state, game.session.history
    row, count = box.cut_top(44, 2)
    pause, undo, redo = row.columns(3, 3)
    turn = _("Turn {turn} of {turns}").format(turn=len(state.turns), turns=state.planned_turns)
    yield Label(count, turn, theme.SMALL + 1)
    yield pause_button(pause, lambda: stage.screen.back())
    back = IconButton(undo, _("Undo"), partial(game.do, Travel.UNDO), icon=UNDO)
    again = IconButton(redo, _("Redo"), partial(game.do, Travel.REDO), icon=REDO, keys=REDO_KEYS)
    back.keys = ("z", "ctrl+z")
    back.why_not = None if history.can_undo else _("There is nothing to undo.")
    again.why_not = None if history.can_redo else _("There is nothing to redo.")
    yield from (back, again)
