"""The TV. It is handed the room's view and the stones, and so cannot show a secret."""

from collections.abc import Callable, Iterator

from talking_stones.look.layout import Box
from talking_stones.physics.stones.table import Table
from talking_stones.rules.stones import Phase, RoomView
from talking_stones.text.i18n import _
from talking_stones.ui.art.card import draw_pile
from talking_stones.ui.art.furniture import Rail
from talking_stones.ui.common.frames import TableFrame
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.labels import Label, Painting
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.stones import wording
from talking_stones.ui.stones.handover import introduction
from talking_stones.ui.stones.moving_parts import Countdown, Hourglass
from talking_stones.ui.stones.scores import chips
from talking_stones.ui.stones.verdict import VerdictFrame
from talking_stones.ui.stones.watching import prize
from talking_stones.ui.tabletop.display import TableDisplay


def room(area: Box, look: Callable[[], RoomView], table: Table) -> Iterator[Widget]:
    view = look()
    if view.phase is Phase.HANDOVER:
        widgets, middle = introduction(area, view)
        yield from widgets
        yield Painting(middle.centred(160, 190), draw_pile)
    elif view.phase in (Phase.READY, Phase.SHAPING):
        yield from _shaping(area, look, table)
    else:
        frame = VerdictFrame.of(area, button_height=0)
        yield from frame.show(table, view)
        yield from chips(frame.seats, view).values()


def _shaping(area: Box, look: Callable[[], RoomView], table: Table) -> Iterator[Widget]:
    view, seats = look(), TableFrame.of(area).seats
    master = view.player
    side, felt = area.cut_bottom(seats.height, 0)[1].cut_right(190, 0)
    yield TableDisplay(felt, table)
    yield from (Rail(side), Rail(seats), *chips(seats, view).values())
    top, glass, note = side.inset(12).stack(90, 330, 90, gap=30)
    yield Label(top, wording.progress(view), 26, theme.GOLD)
    yield Hourglass(glass, look)
    if not view.kind.has_one_hourglass:
        yield from prize(Box(felt.x + 12, 0, 110, 260), view)
    elif master.child:
        yield Label(note, _("Arrows are allowed"), 26)
    yield Countdown(Box(felt.right - 140, 20, 120, 120), look)
    if view.phase is Phase.READY and view.seats[view.master].members:
        call = _("{name} is the Stone Master.").format(name=master.name)
        yield Label(felt.inset(theme.MARGIN).cut_top(80)[0], call, theme.TITLE)
