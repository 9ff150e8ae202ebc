"""Makes strokes in the real app at a person's pace."""

from collections.abc import Iterable

from talking_stones.physics.stones.hands import HOLD_SECONDS, Tool
from talking_stones.physics.stones.strokes import Stroke
from talking_stones.physics.stones.tools.line_or_mound import FIRST_HANDFUL
from talking_stones.physics.stones.tools.pour import STONES_A_SECOND
from talking_stones.ui.tabletop import swatches
from talking_stones.ui.tabletop.rail import KEYS
from talking_stones.ui.tabletop.view import TableView
from tests.support.driver import Driver

UNITS_A_SECOND = 700 * 720 / 1080  # 700 pixels a second in a window 1080 pixels high.
BETWEEN_STROKES = 0.3
TO_CHANGE_TOOL = 1.0
_CHOSEN = {Tool.LINE: Tool.STONES, Tool.POUR: Tool.STONES}


def table_view(play: Driver) -> TableView:
    return next(widget for widget in play.stage.router.widgets if isinstance(widget, TableView))


def shape(play: Driver, strokes: Iterable[Stroke], haste: float = 1) -> float:
    """Make strokes on whatever table is showing. Return how many seconds of game time it took."""
    began = play.seconds
    for stroke in strokes:
        tool = _CHOSEN.get(stroke.tool, stroke.tool)
        tool = tool if tool in table_view(play).hands.tools else stroke.tool
        if stroke.colour is not table_view(play).table.colour:
            play.press(swatches.KEYS[stroke.colour])
        if tool is not table_view(play).hands.tool:
            play.wait(TO_CHANGE_TOOL / haste)
            play.press(KEYS[tool])
        view = table_view(play)
        path = [view.placement.to_screen(point) for point in stroke.points(view.hands)]
        play.move(path[0])
        hold = stroke.hold
        if tool is not stroke.tool is Tool.POUR:
            hold = HOLD_SECONDS + max(hold / 3, hold - FIRST_HANDFUL / STONES_A_SECOND)
        play.drag(path, UNITS_A_SECOND * haste, hold=hold, rest=0.1 * (tool is Tool.HAND))
        play.wait(BETWEEN_STROKES)
    return play.seconds - began


def free_play(play: Driver) -> None:
    """From the title to an empty practice table."""
    play.click("Practice table")
    play.click("Skip the lesson")
