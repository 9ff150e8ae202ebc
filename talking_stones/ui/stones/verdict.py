"""The frozen picture, with words and buttons beneath it."""

from collections.abc import Iterator
from dataclasses import dataclass

from talking_stones.look.layout import Box
from talking_stones.physics.stones.table import Table
from talking_stones.rules.stones import RoomView
from talking_stones.ui.art.furniture import Rail
from talking_stones.ui.common.frames import TableFrame, corner
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.labels import Label, Panel
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.stones import wording
from talking_stones.ui.tabletop.display import TableDisplay
from talking_stones.ui.tabletop.placement import Placement

_RIM = 9


@dataclass(frozen=True)
class VerdictFrame:
    picture: Box
    large: Box
    small: Box
    buttons: Box
    seats: Box
    pause: Box
    glass: Box

    @classmethod
    def of(cls, area: Box, button_height: float = 68) -> "VerdictFrame":
        seats = TableFrame.of(area).seats
        rest = area.cut_bottom(seats.height)[1].inset(theme.GAP, 0)
        buttons, rest = rest.cut_bottom(button_height, 10)
        small, rest = rest.cut_bottom(38, 0)
        large, picture = rest.cut_bottom(84, 0)
        pause, glass = corner(area), Box(area.right - 140, 90, 120, 190)
        return cls(
            picture.inset(150, 4 + _RIM).moved(0, 6), large, small, buttons, seats, pause, glass
        )

    def show(self, table: Table, view: RoomView) -> Iterator[Widget]:
        large, small = wording.announcement(view)
        felt = Placement.of(table.size, self.picture).box
        yield Panel(felt.inset(-_RIM), theme.WALNUT, _RIM)
        yield TableDisplay(felt, table)
        yield Rail(self.seats)
        yield Label(self.large, large, 68, theme.GOLD)
        yield Label(self.small, small, 28)
