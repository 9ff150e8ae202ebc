"""The small buttons at the top left: pause, the rules, undo and redo."""

from collections.abc import Iterator
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.play.crystal.messages import Travel
from talking_stones.text.i18n import _
from talking_stones.ui.crystal.controls import Controls
from talking_stones.ui.crystal.rules_sheet import RulesSheet
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import IconButton
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.tabletop.icons import REDO, UNDO


def corner(game: Controls, box: Box) -> Iterator[Widget]:
    stage, state, history = game.stage, game.session.state, game.session.history
    row, count = box.cut_top(44, 2)
    pause, rules, undo, redo = row.columns(4, 3)
    turn = _("Turn {turn} of {turns}").format(turn=len(state.turns), turns=state.planned_turns)
    yield Label(count, turn, theme.SMALL + 1)
    yield IconButton(pause, _("Pause (Esc)"), lambda: stage.screen.back(), icon=icons.PAUSE)
    explain = partial(stage.push, RulesSheet(stage))
    yield IconButton(rules, _("How to play"), explain, icon=icons.BOOK, keys=("f1",))
    yield IconButton(
        undo,
        _("Undo"),
        partial(game.do, Travel.UNDO),
        icon=UNDO,
        keys=("z", "ctrl+z"),
        why_not=None if history.can_undo else _("There is nothing to undo."),
    )
    yield IconButton(
        redo,
        _("Redo"),
        partial(game.do, Travel.REDO),
        icon=REDO,
        keys=("y", "ctrl+y", "ctrl+shift+z"),
        why_not=None if history.can_redo else _("There is nothing to redo."),
    )
