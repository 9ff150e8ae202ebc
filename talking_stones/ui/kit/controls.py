"""Controls that hold a value: switches, steppers and page turners."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from talking_stones.look.layout import Box
from talking_stones.text.i18n import _
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import IconButton, Pressable
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.labels import Label, LeftLabel
from talking_stones.ui.kit.widget import Widgets

T = TypeVar("T")


class Switch(Pressable):
    on: bool
    size: float = theme.BODY

    def draw(self, canvas: Canvas) -> None:
        if self.hovered:
            canvas.rounded(self.box.inset(-6, 0), theme.GLAZE)
        track, words = self.box.cut_right(60)
        track = track.centred(height=32)
        is_off_limits = self.why_not is not None and not self.on
        ink = theme.DISABLED if is_off_limits else theme.CREAM
        canvas.text(self.label, words, self.size, ink, Align.START)
        canvas.rounded(track, theme.GOLD if self.on else theme.GLAZE, 16)
        canvas.rounded(track, theme.HAIRLINE, 16, outline=1.5)
        knob = (track.right - 16 if self.on else track.x + 16, track.centre[1])
        canvas.disc(knob, 12, theme.INK if self.on else theme.MIST)
        if self.on:
            canvas.icon(icons.CHECK, Box.around(knob, 16), theme.GOLD, 3.4)
        self.draw_focus(canvas, self.box.inset(-4, 2))


class Tick(Pressable):
    """A box to tick."""

    on: bool

    def draw(self, canvas: Canvas) -> None:
        box, radius = self.box.centred(34, 34), 8
        canvas.rounded(box, theme.GOLD if self.on else theme.GLAZE, radius)
        if self.on:
            canvas.icon(icons.CHECK, box.inset(6), theme.INK, 3.4)
        else:
            canvas.rounded(box, theme.CREAM if self.hovered else theme.HAIRLINE, radius, outline=2)
        self.draw_focus(canvas, box, radius)


class Option(Pressable):
    """One of a few choices that stand side by side. The chosen one is filled."""

    on: bool
    size: float = theme.BODY

    def draw(self, canvas: Canvas) -> None:
        canvas.rounded(self.box, theme.GOLD if self.on else theme.GLAZE, 10)
        if self.hovered:
            canvas.rounded(self.box, theme.CREAM, 10, outline=2)
        canvas.text(
            self.label, self.box.inset(4, 1), self.size, theme.INK if self.on else theme.MIST
        )
        self.draw_focus(canvas, self.box.inset(3), 8)


def stepper(
    box: Box,
    label: str,
    values: Sequence[T],
    value: T,
    on_change: Callable[[T], object],
    show: Callable[[T], str] = str,
    *,
    name: str = "",
    width: float = 220,
    size: float = theme.BODY,
) -> Widgets:
    """A label, and one of `values` between two arrows."""
    control, words = box.cut_right(width)
    yield LeftLabel(words, label, size)
    yield Label(control.inset(48, 0), show(value), size, theme.GOLD)
    yield from _arrows(control.centred(height=44), name or label, values, value, on_change)


def pager(box: Box, page: int, pages: int, on_turn: Callable[[int], object]) -> Widgets:
    """Page arrows, which Page Up and Page Down work too. Nothing at all for a single page."""
    if pages > 1:
        box, place = box.centred(230, 48), _("{page} of {pages}").format(page=page + 1, pages=pages)
        back, on = _arrows(box, "page", range(pages), page, on_turn)
        back.keys, on.keys = ("page up",), ("page down",)
        yield from (back, Label(box.inset(52, 0), place, colour=theme.GOLD), on)


@dataclass
class Pages:
    """Remembers which page of a list is open."""

    page: int = 0
    count: int = 1

    def place(self, items: Sequence[T], cells: Sequence[Box]) -> Iterator[tuple[T, Box]]:
        """The open page's items with their cells, when a page holds one in each."""
        self.count = max(1, -(-len(items) // len(cells)))
        self.page = min(self.page, self.count - 1)
        return zip(items[self.page * len(cells) :], cells, strict=False)

    def arrows(self, box: Box) -> Widgets:
        return pager(box, self.page, self.count, partial(setattr, self, "page"))


def _arrows(
    box: Box, name: str, values: Sequence[T], value: T, on_change: Callable[[T], object]
) -> Iterator[IconButton]:
    ends = ((-1, box.cut_left, icons.BACK, "-"), (1, box.cut_right, icons.NEXT, "+"))
    for step, cut, icon, sign in ends:
        to, place = values.index(value) + step, cut(box.height)[0]
        why_not = None if to in range(len(values)) else ""  # The end needs no explaining.
        go = partial(on_change, values[to % len(values)])
        yield IconButton(place, "", go, icon=icon, why_not=why_not, name=f"{name} {sign}")
