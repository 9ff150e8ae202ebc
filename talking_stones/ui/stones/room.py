"""The TV. It is handed the room's view and the stones, and so cannot show a secret."""

from collections.abc import Callable

from talking_stones.look.layout import Box
from talking_stones.physics.stones.table import Table
from talking_stones.play.stones.messages import Step, Talk
from talking_stones.rules.stones import Phase, RoomView
from talking_stones.text.i18n import _
from talking_stones.ui.art.furniture import Rail
from talking_stones.ui.common.moving_parts import Hourglass, countdown
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.stones import twists, wording
from talking_stones.ui.stones.computer import parts
from talking_stones.ui.stones.computer.ladder import ladder
from talking_stones.ui.stones.computer.watching import Choice, choice_places
from talking_stones.ui.stones.handover import introduction
from talking_stones.ui.stones.scores import chips
from talking_stones.ui.stones.step import frame_for
from talking_stones.ui.tabletop.display import TableDisplay

_AT_THE_TABLE = (Step.CURTAIN, Step.SHAPING, Step.SHOWING, Step.LAYING, Step.FINISHING)


def room(
    area: Box, step: Step, look: Callable[[], RoomView], talk: Callable[[], Talk], table: Table
) -> Widgets:
    view = look()
    if step is Step.HANDOVER:
        yield from introduction(area, view)
    if step not in _AT_THE_TABLE:
        return
    strip = frame_for(area, view).seats
    side, felt = area.cut_bottom(strip.height, 0)[1].cut_right(190, 0)
    display = TableDisplay(felt, table)
    display.printed = [*twists.signs(felt, view, lambda: talk().alert), *ladder(felt, view)]
    yield from (display, Rail(side), Rail(strip))
    top, glass, note = side.inset(12).stack(90, 330, 90, gap=30)
    yield Label(top, wording.progress(view), 26, theme.GOLD)
    yield Hourglass(glass, look)
    yield from countdown(felt, table, look)
    if step is Step.SHOWING:
        yield from parts.conversation(strip, look, talk)
    elif step is Step.FINISHING and view.word:
        yield Label(strip.inset(8), wording.in_every_language(view.word, view), 68, theme.GOLD)
    elif step is Step.LAYING:
        seats, words = strip.cut_bottom(60, 0)
        yield from (
            *chips(seats, view).values(),
            *parts.clues(words.inset(theme.MARGIN, 3), talk()),
        )
        for motif, box in zip(talk().choices, choice_places(felt), strict=False):
            yield Choice(box, "", lambda: None, motif=motif)
        yield from (
            () if talk().choices else parts.prize(Box(felt.x + 12, 10, 110, 320), view, talk())
        )
    else:
        yield from chips(strip, view).values()
        yield Label(note, _("Children may lay arrows") if view.player.child else "", 26)
        if view.phase is Phase.READY:
            call = _("{name} is the Stone Master.").format(name=view.player.name)
            yield Label(felt.inset(theme.MARGIN).cut_top(80)[0], call, theme.TITLE)
