"""Everyone's hoard: as a strip along the table's edge, or as large cards."""

from collections.abc import Iterator
from dataclasses import dataclass

from talking_stones.look.layout import Box
from talking_stones.rules.stones import RoomView, Seat
from talking_stones.ui.art.hoard import draw_hoard, draw_row
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Pressable
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.marks import draw_badge
from talking_stones.ui.kit.widget import Widget

_ROOMY = 220


@dataclass(eq=False)
class Chip(Widget):
    seat: Seat
    marked: bool
    on_the_way: int = 0
    """Stones that are still flying here, and are not counted yet."""
    bleed = 2.0

    def draw(self, canvas: Canvas) -> None:
        seat, stones = self.seat, self.seat.stones - self.on_the_way
        canvas.rounded(self.box, theme.PANEL, 10)
        if self.marked:
            canvas.rounded(self.box, theme.GOLD, 10, outline=2.5)
        left, right = self.box.inset(3, 2).cut_left(30, 2)
        if self.box.width < _ROOMY:
            badge, count = left.rows(2, 0)
        else:
            badge, (count, right) = left.moved(2, 0), right.cut_left(0, 6)[1].cut_right(46, 0)
        row, name = right.cut_bottom(17, -3)
        draw_badge(canvas, badge.inset(1), seat.badge)
        canvas.text(str(stones), count.inset(0, -4), min(36, count.height), theme.GOLD)
        canvas.text(seat.name, name if stones else right, theme.BODY + 1, theme.CREAM, Align.START)
        draw_row(canvas, row, seat.badge, stones)


class ChipButton(Pressable):
    """Lies over a chip. The keyboard has Space and a number for the same thing."""

    takes_focus = False

    def draw(self, canvas: Canvas) -> None:
        if self.hovered:
            canvas.rounded(self.box, theme.CREAM, 10, outline=2.5)


def chips(rail: Box, view: RoomView) -> dict[int, Chip]:
    """By seat."""
    present = [index for index, seat in enumerate(view.seats) if seat.present]
    boxes = rail.inset(4, 4).spread(len(present), 300, gap=4)
    return {
        index: Chip(box, view.seats[index], index == view.master)
        for index, box in zip(present, boxes, strict=True)
    }


@dataclass(eq=False)
class HoardCard(Widget):
    seat: Seat
    marked: bool
    crowned: bool = False
    bleed = 31.0

    def draw(self, canvas: Canvas) -> None:
        seat = self.seat
        canvas.rounded(self.box, theme.PANEL, 16)
        edge, width = (theme.GOLD, 3) if self.marked else (theme.HAIRLINE, 1)
        canvas.rounded(self.box, edge, 16, outline=width)
        name, rest = self.box.inset(8, 8).cut_top(42, 0)
        canvas.text(seat.name, name, theme.BODY + 2)
        foot, pile = rest.cut_bottom(40, 0)
        draw_hoard(canvas, pile, seat.badge, seat.stones)
        if not seat.stones:
            canvas.disc(pile.centre, min(pile.height / 2 - 4, 24), theme.HAIRLINE, outline=1.5)
        badge, count = foot.centred(82).cut_left(30, 4)
        draw_badge(canvas, badge, seat.badge)
        canvas.text(str(seat.stones), count, theme.HEADING, theme.GOLD)
        if self.crowned:
            crown = Box.around((self.box.centre[0], self.box.y - 11), 34)
            canvas.disc(crown.centre, 18, theme.GOLD)
            canvas.icon(icons.CROWN, crown.inset(5), theme.INK)


def hoard_cards(box: Box, view: RoomView) -> Iterator[HoardCard]:
    """Those at the table in seat order, or at the end everyone by rank."""
    if view.winners:
        order = sorted(range(len(view.seats)), key=lambda index: -view.seats[index].stones)
    else:
        order = [index for index, seat in enumerate(view.seats) if seat.present]
    for index, cell in zip(order, box.spread(len(order), 220, gap=8), strict=True):
        won = index in view.winners
        yield HoardCard(cell, view.seats[index], won if view.winners else index == view.master, won)
