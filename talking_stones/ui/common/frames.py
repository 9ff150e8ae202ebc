"""The arrangements that screens share, so that they all look alike."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from talking_stones.look.layout import Box
from talking_stones.text.i18n import _
from talking_stones.ui.art.furniture import Rail
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import QuietButton
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.widget import Widget


def corner(area: Box) -> Box:
    """For Pause or Quit, on a screen with no rail."""
    return Box(area.right - 64, 16, 48, 48)


@dataclass(frozen=True)
class Page:
    """A menu: a rail with Back and a title, a body, and a row of buttons at the foot."""

    area: Box
    _RAIL = 76

    @property
    def _below(self) -> Box:
        below = self.area.cut_top(self._RAIL, 0)[1].inset(theme.MARGIN, 20)
        return below.centred(1360, 800)

    @property
    def body(self) -> Box:
        return self._below.cut_bottom(theme.BUTTON_HEIGHT)[1]

    @property
    def foot(self) -> Box:
        return self._below.cut_bottom(theme.BUTTON_HEIGHT)[0]

    @property
    def rail(self) -> Box:
        """The room for buttons beside the title."""
        return self.area.cut_top(self._RAIL)[0].inset(theme.GAP, 14)

    def heading(self, title: str, on_back: Callable[[], object]) -> Iterator[Widget]:
        rail = self.area.cut_top(self._RAIL)[0]
        yield Rail(rail)
        back = self.rail.cut_left(150)[0]
        yield QuietButton(back, _("Back"), on_back, icon=icons.BACK)
        yield Label(rail.inset(190, 10), title, 36)


@dataclass(frozen=True)
class TableFrame:
    """Felt over three quarters of the window, between rails for tools, things and seats."""

    tools: Box
    felt: Box
    side: Box
    seats: Box

    @classmethod
    def of(cls, area: Box, *, talking: bool = False) -> "TableFrame":
        """`talking` makes room along the bottom for what the computer says."""
        seats, rest = area.cut_bottom(112 if talking else 64, 0)
        tools, rest = rest.cut_left(88, 0)
        side, felt = rest.cut_right(132, 0)
        return cls(tools, felt, side, seats)

    def rails(self) -> Iterator[Widget]:
        yield from map(Rail, (self.tools, self.side, self.seats))
