"""The frozen picture, without its heap, and words and buttons beneath it."""

from collections.abc import Iterator
from dataclasses import dataclass

import pygame

from talking_stones.look.layout import Box
from talking_stones.physics.stones.picture import Picture
from talking_stones.physics.stones.table import Table
from talking_stones.rules.stones import RoomView
from talking_stones.ui.art.furniture import Rail
from talking_stones.ui.art.stones import cut_out
from talking_stones.ui.common.frames import TableFrame, corner
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.caches import Bounded, keeps_surfaces
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.stones import wording
from talking_stones.ui.tabletop.placement import Placement

_RIM = 7
_SIDE = 270
_ONE_LINE = 56  # Characters. A motif in many languages needs two lines.
_cut_out = keeps_surfaces(megabytes=0)(cut_out)  # Only the latest is kept.
_last_shown: Bounded[Picture, pygame.Surface] = Bounded(megabytes=0)


@dataclass(eq=False)
class Portrait(Widget):
    table: Table
    felt: Box
    """Where the table was."""
    _is_final = False

    def prepare(self, canvas: Canvas) -> None:
        if self._is_final:
            return
        picture = self.table.picture().subject()
        room = canvas.pixels(self.box.inset(_RIM)).size
        last = None if hasattr(self, "_image") else _last_shown.get(picture)
        if last and last.width <= room[0] and last.height <= room[1]:
            # A screen's first frame has enough to do: the last screen's image will serve for it.
            self._image = last
        else:
            scale = Placement.of(self.table.size, self.felt).zoom * canvas.scale
            self._image = _last_shown.keep(picture, _cut_out(picture, scale, room), 0)
            self.changed = self._is_final = True

    def draw(self, canvas: Canvas) -> None:
        wide = max(self._image.width / canvas.scale + 2 * _RIM, self.box.height * 1.4)
        canvas.rounded(self.box.centred(wide), theme.WALNUT, 14, outline=_RIM)
        canvas.rounded(self.box.centred(wide), theme.HAIRLINE, 14, outline=1)
        canvas.sprite(self._image, self.box.centre, pygame.BLEND_PREMULTIPLIED)


@dataclass(frozen=True)
class VerdictFrame:
    picture: Box
    large: Box
    small: Box
    buttons: Box
    pause: Box
    glass: Box
    table: TableFrame
    left: Box
    right: Box
    """Both beside the picture. Only a turn with the computer leaves room for them."""

    @classmethod
    def of(cls, area: Box, view: RoomView, button_height: float = 68) -> "VerdictFrame":
        table = TableFrame.of(area)
        rest = area.cut_bottom(table.seats.height)[1].inset(theme.GAP, 0)
        buttons, rest = rest.cut_bottom(button_height, 10)
        small, rest = rest.cut_bottom(38, 0)
        large, picture = rest.cut_bottom(84, 0)
        pause, glass = corner(area), Box(area.right - 140, 90, 120, 190)
        picture = picture.inset(0, 6).moved(0, 6)
        left, middle = picture.centred(1400).inset(theme.GAP, 0).cut_left(_SIDE, 20)
        right, middle = middle.cut_right(_SIDE, 20)
        picture = picture.inset(150, 0) if view.kind.has_card else middle
        left, right = left.centred(height=420), right.centred(height=420)
        return cls(picture, large, small, buttons, pause, glass, table, left, right)

    @property
    def seats(self) -> Box:
        return self.table.seats

    def show(self, table: Table, view: RoomView) -> Iterator[Widget]:
        large, small = wording.announcement(view)
        yield Portrait(self.picture, table, self.table.felt)
        yield Rail(self.seats)
        yield Label(self.large, large, 68 if len(large) <= _ONE_LINE else 34, theme.GOLD)
        yield Label(self.small, small, 28)
