"""Everyone's hoard, in a strip along the table's edge."""

from collections.abc import Sequence
from dataclasses import replace

from talking_stones.look.layout import Box
from talking_stones.rules.stones import RoomView, Seat
from talking_stones.text.i18n import join_names, list_names
from talking_stones.ui.art.hoard import draw_row
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.buttons import Pressable
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.marks import draw_badge
from talking_stones.ui.kit.widget import Widget

_CROWDED = 5  # From this many seats on, long names are shortened so as to stay large.
_SHORT_NAME = 11


def hoards(view: RoomView) -> dict[int, Seat]:
    """By seat: those at the table, or at the end all who played. A shared hoard stands once."""
    seats = {
        index: replace(view.seats[index], name=_owners(view, owners))
        for index, owners in view.hoards.items()
    }
    if len(seats) < _CROWDED:
        return seats
    names_now = _shortened([seat.name for seat in seats.values()])
    return {n: replace(seats[n], name=name) for n, name in zip(seats, names_now, strict=True)}


def _owners(view: RoomView, owners: Sequence[int]) -> str:
    names = [view.seats[seat].name for seat in owners]
    return names[0] if len(names) == 1 else join_names(_shortened(names))


def _shortened(names: Sequence[str]) -> list[str]:
    """A long name by its first part, or else its last, if that tells it from the others."""

    def short(name: str) -> str:
        words = name.split() if " " in name else name.split("-")
        others = [other for other in names if other != name]
        parts = (part for part in (words[0], words[-1]) if len(part) > 3)
        telling = (part for part in parts if not any(part in other for other in others))
        return name if len(name) <= _SHORT_NAME else next(telling, name)

    return list(map(short, names))


def team_members(seat: Seat) -> list[str]:
    """Empty for someone who has a seat of her own."""
    names = [player.name for player in seat.members]
    return [] if names == [seat.name] else sorted(_shortened(names))


def names_that_fit(canvas: Canvas, names: Sequence[str], box: Box, size: float) -> str:
    """As many as fit at this size, and a count of the rest, so that all teams get the same type."""
    fewer = (f"{list_names(names[:n])} +{len(names) - n}" for n in range(len(names) - 1, 0, -1))
    labels, pixels = [list_names(names), *fewer], canvas.font_pixels(size)
    return next((each for each in labels if canvas.fit(each, box, size).size == pixels), labels[-1])


def _partner(view: RoomView) -> int | None:
    """The second badge on a shared hoard, or a child would take it for her parent's."""
    others = [seat for keeper, owners in view.hoards.items() for seat in owners if seat != keeper]
    return view.seats[others[0]].badge if others else None


def _has_shared_hoards(view: RoomView) -> bool:
    """Whether a hoard belongs to several people, whose names need room."""
    return _partner(view) is not None or any(team_members(view.seats[n]) for n in view.hoards)


def _draw_badges(canvas: Canvas, box: Box, own: int, partner: int | None) -> None:
    badges = [own] if partner is None else [own, partner]
    for badge, place in zip(badges, box.columns(len(badges), 0), strict=True):
        draw_badge(canvas, place, badge)


def key_of(view: RoomView, seat: int) -> str:
    return str(view.people.index(seat) + 1)


class Chip(Widget):
    seat: Seat
    marked: bool
    partner: int | None = None
    members: Sequence[str] = ()
    on_the_way: int = 0
    """Stones that are still flying here, and are not counted yet."""
    keycap: str = ""
    bleed = 2.0
    is_plain = True

    def draw(self, canvas: Canvas) -> None:
        seat, stones = self.seat, self.seat.stones - self.on_the_way
        canvas.rounded(self.box, theme.PANEL, 10)
        if self.marked:
            canvas.rounded(self.box, theme.GOLD, 10, outline=2.5)
        name, foot = self.box.inset(6, 1).cut_top(29, 0)
        badge, rest = foot.cut_left(23 if self.partner is None else 48, 4)
        count, rest = rest.cut_left(16 * len(str(stones)) + 2, 4)
        key, row = rest.cut_right(18 if self.keycap else 0, 3)
        # A team's badge tells its colour, so its members matter more than its name.
        size = theme.SMALL + 1 if self.members else theme.BODY
        label = names_that_fit(canvas, self.members or [seat.name], name, size)
        canvas.text(label, name, size, theme.CREAM, Align.START)
        _draw_badges(canvas, badge.centred(height=22), seat.badge, self.partner)
        canvas.text(str(stones), count.inset(0, -3), theme.BODY, theme.GOLD, Align.START)
        draw_row(canvas, row.centred(height=18), seat.badge, stones)
        if self.keycap:
            canvas.rounded(key.centred(height=19), theme.HAIRLINE, 4, outline=1)
            canvas.text(self.keycap, key, 14, theme.MIST)


class ChipButton(Pressable):
    """Lies over a chip. The keyboard has a number for the same thing."""

    takes_focus = False
    bleed = 2.0
    is_plain = True

    def draw(self, canvas: Canvas) -> None:
        if self.hovered:
            canvas.rounded(self.box, theme.CREAM, 10, outline=2.5)


def chips(rail: Box, view: RoomView) -> dict[int, Chip]:
    """By seat."""
    seats = hoards(view)
    narrow = len(seats) > 1 and not _has_shared_hoards(view)
    boxes = rail.inset(4, 4).spread(len(seats), 300 if narrow else 520, gap=4)
    marked = view.master if len(seats) > 1 else None
    return {
        index: Chip(box, seat, index == marked, _partner(view), team_members(view.seats[index]))
        for (index, seat), box in zip(seats.items(), boxes, strict=True)
    }
