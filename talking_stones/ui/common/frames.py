"""The arrangements that screens share, so that they all look alike."""

from dataclasses import field

from talking_stones.look.layout import Box
from talking_stones.text.i18n import _
from talking_stones.ui.art.furniture import Rail
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import QuietButton
from talking_stones.ui.kit.controls import Pages
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.screen import Screen


def corner(area: Box) -> Box:
    """For Pause or Quit, on a screen with no rail."""
    return Box(area.right - 64, 16, 48, 48)


class Page:
    """A menu's places: a rail for the title, a body, and a row of buttons at the foot."""

    def __init__(self, area: Box) -> None:
        self.rail, below = area.cut_top(76, 0)
        self.top = self.rail.inset(theme.GAP, 14)
        """The room for buttons beside the title."""
        below = below.inset(theme.MARGIN, 20).centred(1360, 800)
        self.foot, self.body = below.cut_bottom(theme.BUTTON_HEIGHT)

    def title(self, words: str) -> Label:
        return Label(self.rail.inset(190, 10), words, 36)


class Menu(Screen):
    """A screen with a Back button."""

    pages: Pages = field(default_factory=Pages, init=False)
    """For its list, if it has one."""

    def fill(self, page: Page) -> Widgets:
        raise NotImplementedError

    def build(self, area: Box) -> Widgets:
        page = Page(area)
        yield Rail(page.rail)
        yield QuietButton(page.top.cut_left(150)[0], _("Back"), self.back, icon=icons.BACK)
        yield from self.fill(page)


class TableFrame:
    """Felt over three quarters of the window, between rails for tools, things and seats."""

    def __init__(self, area: Box, *, talking: bool = False) -> None:
        """`talking` makes room along the bottom for what the computer says."""
        self.seats, rest = area.cut_bottom(112 if talking else 64, 0)
        self.tools, rest = rest.cut_left(88, 0)
        self.side, self.felt = rest.cut_right(132, 0)

    def rails(self) -> Widgets:
        yield from map(Rail, (self.tools, self.side, self.seats))
