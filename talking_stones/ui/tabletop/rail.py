"""The few tools that matter, with the rest folded away."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.physics.stones.hands import HAND_SIZES, HAND_TOOLS, Hands, Tool
from talking_stones.play.stones.handling import Hand, Resize
from talking_stones.text.i18n import N_, _
from talking_stones.ui.kit import icons as kit_icons
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.buttons import Button, IconButton, Shortcut, Style
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.labels import Panel
from talking_stones.ui.kit.theme import Colour
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.tabletop import icons
from talking_stones.ui.tabletop.overlays import HINTS
from talking_stones.ui.tabletop.view import TableView

NAMES = {
    Tool.STONES: N_("Stones"),
    Tool.LINE: N_("Line"),
    Tool.FILL: N_("Fill"),
    Tool.POUR: N_("Pour"),
    Tool.SWEEP: N_("Sweep"),
    Tool.PUT_BACK: N_("Put back"),
    Tool.GROUP: N_("Group"),
}
# Letters, because the numbers belong to the players.
KEYS = dict(zip(Tool, "slfpwec", strict=True))
_ALWAYS_SHOWN = (Tool.STONES, Tool.FILL, Tool.PUT_BACK)
MORE_NAME = N_("More tools")
SIZE_NAMES = (N_("One finger"), N_("One hand"), N_("Both hands"))
UNDO_NAME = N_("Undo")
SPACE = 5
SIZE_BUTTON = 46


@dataclass(eq=False)
class _RailButton(Button):
    """Narrow enough for the rail, with the whole width left to its name."""

    bleed = 9.0

    def __post_init__(self) -> None:
        super().__post_init__()
        self.keycap = self.keys[0].upper() if self.keys else None

    def draw_face(self, canvas: Canvas, face: Box, ink: Colour) -> None:
        emblem, name = face.inset(3, 0).moved(0, 3).stack(36, min(face.height - 42, 36), gap=0)
        canvas.icon(self.icon or "", emblem, ink)
        canvas.text(self.label, name, theme.TINY + 1, ink)


def tool_rail(view: TableView, box: Box) -> Iterator[Widget]:
    """Put these after the view: the folded tools and the hand's sizes open over the felt."""
    chosen = view.hands.tool
    shown = [*_ALWAYS_SHOWN, *([] if chosen in _ALWAYS_SHOWN else [chosen])]
    *places, more, undo = box.centred(76).inset(0, 8).centred(height=640).rows(6, 8)
    for tool, place in zip(shown, places, strict=False):
        yield _tool_button(view, tool).at(place)
        if tool is chosen and tool in HAND_TOOLS and not view.unfolded:
            yield from _hand_sizes(view, place)
    yield _undo_button(view).at(undo)
    unfold = partial(setattr, view, "unfolded", not view.unfolded)
    icon = kit_icons.BACK if view.unfolded else kit_icons.PLUS
    yield _RailButton(
        more, _(MORE_NAME), unfold, Style.QUIET, icon=icon, name=MORE_NAME, keys=("t",)
    )
    folded = [*(_tool_button(view, t) for t in Tool if t not in _ALWAYS_SHOWN), *_rarer(view)]
    if view.unfolded:
        drawer = Box(box.right + 8, more.bottom - 210, 4 * 104 + 16, 210)
        yield Panel(drawer, theme.SHEET, 16)
        yield from map(Widget.at, folded, drawer.inset(12).grid(4, 2, 8))
    else:
        yield from (Shortcut(b.action, *b.keys) for b in folded if b.why_not is None)


def laying_rail(view: TableView, box: Box) -> Iterator[Widget]:
    """Only the tools that add stones."""
    *places, undo = box.centred(76).inset(0, 8).centred(height=640).rows(6, 8)
    for tool, place in zip((Tool.LINE, Tool.FILL, Tool.POUR), places, strict=False):
        yield _tool_button(view, tool).at(place)
    yield _undo_button(view).at(undo)


def _undo_button(view: TableView) -> Button:
    return _RailButton(
        Box(),
        _(UNDO_NAME),
        partial(view.do, Hand.UNDO),
        Style.QUIET,
        icon=icons.UNDO,
        name=UNDO_NAME,
        keys=("z", "ctrl+z", "backspace"),
        why_not=None if view.possible.undo else _("There is nothing to undo."),
    )


def _tool_button(view: TableView, tool: Tool) -> Button:
    chosen = tool is view.hands.tool
    return _RailButton(
        Box(),
        _(NAMES[tool]),
        partial(_choose, view, tool),
        Style.PLAIN if chosen else Style.QUIET,
        icon=icons.TOOLS[tool],
        keys=(KEYS[tool],),
        hint=None if chosen else _(HINTS[tool]),
        name=NAMES[tool],
    )


def _rarer(view: TableView) -> Iterator[Button]:
    yield _RailButton(
        Box(),
        _("Gather"),
        partial(view.do, Hand.GATHER),
        Style.QUIET,
        icon=icons.GATHER,
        keys=("g",),
        hint=_("Bring every stone back to the heap."),
        why_not=None if view.possible.gather else _("All the stones are in the heap."),
    )
    yield _RailButton(
        Box(),
        _("Redo"),
        partial(view.do, Hand.REDO),
        Style.QUIET,
        icon=icons.REDO,
        keys=("y", "ctrl+y", "ctrl+shift+z"),
        why_not=None if view.possible.redo else _("There is nothing to redo."),
    )
    yield _RailButton(
        Box(),
        _("No dragging"),
        view.toggle_click_to_draw,
        Style.PLAIN if view.click_to_draw else Style.QUIET,
        icon=icons.CLICKING,
        keys=("d",),
        hint=_("Click to start, move, and click to end."),
    )


def _choose(view: TableView, tool: Tool) -> None:
    """Choosing the sweep again goes on to the next size of hand, and so does putting back."""
    hands = view.hands
    if tool is hands.tool and tool in HAND_TOOLS:
        view.do(Resize(HAND_SIZES[(_nearest_size(hands) + 1) % len(HAND_SIZES)]))
    view.choose(tool)


def _nearest_size(hands: Hands) -> int:
    return min(range(len(HAND_SIZES)), key=lambda index: abs(HAND_SIZES[index] - hands.hand_size))


def _hand_sizes(view: TableView, beside: Box) -> Iterator[Widget]:
    toward_felt = 1 if view.box.centre[0] > beside.centre[0] else -1
    column = Box.around(beside.centre, SIZE_BUTTON, 3 * SIZE_BUTTON + 2 * SPACE)
    column = column.moved(toward_felt * (beside.width / 2 + SIZE_BUTTON / 2 + theme.GAP), 0)
    for index, place in enumerate(column.rows(len(HAND_SIZES), SPACE)):
        yield IconButton(
            place,
            _(SIZE_NAMES[index]),
            partial(view.do, Resize(HAND_SIZES[index])),
            Style.PLAIN if index == _nearest_size(view.hands) else Style.QUIET,
            icon=icons.HAND_SIZES[index],
        )
