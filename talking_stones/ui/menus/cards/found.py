"""Everything that was found in a word list, with a box to tick for each entry and column."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from talking_stones.decks import Choices, Reading
from talking_stones.decks.motifs import tidy
from talking_stones.decks.word_lists.candidates import Candidate, Column, LeftOut
from talking_stones.look.layout import Box
from talking_stones.text.i18n import _
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, Pressable, Style
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.controls import Pages
from talking_stones.ui.kit.labels import Label, Painting
from talking_stones.ui.kit.widget import Widget, Widgets
from talking_stones.ui.menus.cards.tiles import draw_tile

_ACROSS = 3
_ROW, _GAP = 52, 8
_COLUMNS_IN_A_ROW = 4
_LONGEST = 60


class _Tab(Enum):
    ALL = auto()
    LEFT_OUT = auto()
    COLUMNS = auto()
    CARDS = auto()


class _Box(Pressable):
    on: bool
    remark: str = ""
    ground: theme.Colour = theme.CREAM

    def draw(self, canvas: Canvas) -> None:
        ground = theme.mix(self.ground, theme.WHITE, 0.5 * self.hovered)
        canvas.rounded(self.box, ground if self.on else theme.PANEL, 10)
        if not self.on:
            canvas.rounded(self.box, theme.CREAM if self.hovered else theme.HAIRLINE, 10, outline=1)
        tick, words = self.box.inset(10, 2).cut_left(22, 8)
        ink, faint = (theme.INK, theme.FADED_INK) if self.on else (theme.CREAM, theme.MIST)
        if self.on:
            canvas.icon(icons.CHECK, tick.centred(22, 22), ink, 3.2)
        elif self.why_not is None:
            canvas.rounded(tick.centred(20, 20), faint, 5, outline=2)
        if self.remark:
            remark, words = words.cut_bottom(20, 0)
            canvas.text(self.remark, remark, theme.TINY, faint, Align.START)
        canvas.text(self.label, words, theme.SMALL + 1, ink, Align.START)
        self.draw_focus(canvas, self.box.inset(2), 8)


class FoundList:
    """`change` is given the new choices, and whether they concern just one entry."""

    def __init__(self, change: Callable[[Choices, bool], object]) -> None:
        self._change = change
        self._tab, self.pages = _Tab.ALL, Pages()
        self._places: dict[_Tab, list[int]] = {}

    def arrange(self, reading: Reading) -> None:
        """Put the entries in order. A tick skips this, so nothing moves under the pointer."""
        found = reading.found
        listed = [i for i, entry in enumerate(found) if entry.left_out is not LeftOut.ELSEWHERE]
        # Other columns come last, and each of their words once.
        elsewhere: dict[str, int] = {}
        for place, entry in enumerate(found):
            if entry.left_out is LeftOut.ELSEWHERE:
                elsewhere.setdefault(entry.text, place)
        listed += elsewhere.values()
        left_out = [i for i in listed if found[i].left_out]
        self._places = {_Tab.ALL: listed, _Tab.LEFT_OUT: left_out}
        self.pages.page = 0

    def build(self, area: Box, reading: Reading, choices: Choices) -> Widgets:
        tabs = self._tabs(reading)
        tab = self._tab if self._tab in tabs else next(iter(tabs))
        if len(tabs) > 1:
            bar, area = area.cut_top(44, 12)
            for (each, label), box in zip(tabs.items(), bar.columns(len(tabs), _GAP), strict=True):
                style = Style.PLAIN if each is tab else Style.QUIET
                show = partial(self._show, each, reading)
                yield Button(box, label, show, style, size=theme.SMALL, name=each.name.lower())
        if tab is _Tab.CARDS:
            for card, box in self.pages.place(reading.deck.cards, area.grid(2, 2)):
                yield Painting(box, partial(draw_tile, card=card))
            return
        if reading.columns and _Tab.COLUMNS not in tabs:
            strip, area = area.cut_top(_ROW, 4)
            boxes = strip.columns(max(_ACROSS, len(reading.columns)), _GAP)
            for column, box in zip(reading.columns, boxes, strict=False):
                yield self._column(box, column, reading, choices)
        advice, area = area.cut_top(28, 4)
        yield Label(advice, _("Tick what belongs on the cards."), theme.SMALL - 2, theme.MIST)
        down = max(1, int((area.height + _GAP) // (_ROW + _GAP)))
        boxes = area.grid(_ACROSS, down, _GAP)
        if tab is _Tab.COLUMNS:
            for column, box in self.pages.place(reading.columns, boxes):
                yield self._column(box, column, reading, choices)
        else:
            for place, box in self.pages.place(self._places[tab], boxes):
                yield self._entry(box, reading.found[place], place, choices)

    def _tabs(self, reading: Reading) -> dict[_Tab, str]:
        tabs = {_Tab.ALL: _("All found")} if reading.found else {}
        count = sum(reading.found[place].left_out is not None for place in self._places[_Tab.ALL])
        if count or self._places[_Tab.LEFT_OUT]:
            tabs[_Tab.LEFT_OUT] = _("Left out: {count}").format(count=count)
        if len(reading.columns) > _COLUMNS_IN_A_ROW:
            tabs[_Tab.COLUMNS] = _("Columns")
        return tabs | {_Tab.CARDS: _("Cards")}

    def _show(self, tab: _Tab, reading: Reading) -> None:
        self._tab = tab
        self.arrange(reading)

    def _column(self, box: Box, column: Column, reading: Reading, choices: Choices) -> Widget:
        taken = frozenset(each.number for each in reading.columns if each.taken)
        switched = replace(choices, columns=taken ^ {column.number})
        return _Box(
            box,
            column.name,
            partial(self._change, switched, False),
            column.taken,
            _("notes for the Master") if column.annotates else _("whole column"),
            theme.GOLD,
            name=f"column {column.number}",
            hint=column.examples,
            why_not=None if switched.columns else _("Tick another column first."),
        )

    def _entry(self, box: Box, entry: Candidate, place: int, choices: Choices) -> Widget:
        text = entry.text
        reason, why_not = {
            None: (tidy(entry.hint or entry.also), None),
            LeftOut.HEADER: (_("heading"), None),
            LeftOut.NOTE: (_("heading or note"), None),
            LeftOut.ELSEWHERE: (_("other column or sheet"), None),
            LeftOut.BY_PLAYER: ("", None),
            LeftOut.DUPLICATE: (_("duplicate"), _("It is in the deck already.")),
            LeftOut.TOO_LONG: (_("too long"), _("Too long for a card.")),
        }[entry.left_out]
        return _Box(
            box,
            text if len(text) <= _LONGEST else f"{text[: _LONGEST // 2]}…",
            partial(self._change, entry.switched(choices), True),
            entry.left_out is None,
            reason,
            name=f"entry {place + 1}",
            why_not=why_not,
        )
