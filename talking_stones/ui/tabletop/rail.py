"""The few tools that matter, with the rest folded away."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.physics.stones.colours import StoneColour
from talking_stones.physics.stones.hands import HAND_SIZES, HAND_TOOLS, Hands, Tool
from talking_stones.play.handling import Hand, Resize
from talking_stones.text.i18n import N_, _
from talking_stones.ui.kit import icons as kit_icons
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.buttons import Button, IconButton, QuietButton, Shortcut, Style
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.labels import Panel
from talking_stones.ui.kit.theme import Colour
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.tabletop import icons, swatches
from talking_stones.ui.tabletop.overlays import HINTS
from talking_stones.ui.tabletop.swatches import draw_swatch
from talking_stones.ui.tabletop.view import Drawer, TableView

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
_FOLDED = (Tool.SWEEP, Tool.GROUP)
_BY_KEY_ALONE = (Tool.LINE, Tool.POUR)  # Stones does what they do.
COLOUR_NAME = N_("Colour")
MORE_NAME = N_("More tools")
SIZE_NAMES = (N_("One finger"), N_("One hand"), N_("Both hands"))
UNDO_NAME = N_("Undo")
REDO_KEYS = ("y", "ctrl+y", "ctrl+shift+z")
SPACE = 5
SIZE_BUTTON = 46


@dataclass(eq=False)
class _RailButton(QuietButton):
    """Narrow enough for the rail, with the whole width left to its name."""

    bleed = 9.0

    def draw_face(self, canvas: Canvas, face: Box, ink: Colour) -> None:
        emblem, name = self._parts(face)
        canvas.icon(self.icon or "", emblem, ink)
        canvas.text(self.label, name, theme.TINY + 1, ink)

    @staticmethod
    def _parts(face: Box) -> list[Box]:
        return face.inset(4, 0).moved(0, 3).stack(34, min(face.height - 42, 38), gap=0)


@dataclass(eq=False)
class _ColourButton(_RailButton):
    colour: StoneColour = StoneColour.MIXED
    count: int | None = None
    """How many are left in the heap."""

    def draw_face(self, canvas: Canvas, face: Box, ink: Colour) -> None:
        if self.count is not None:
            left, face = face.inset(0, 5).moved(0, -2).cut_bottom(26, 0)
            canvas.text(str(self.count), left, theme.BODY, ink)
        emblem, name = self._parts(face)
        draw_swatch(canvas, emblem, self.colour)
        canvas.text(self.label, name, theme.TINY + 1, ink)


def tool_rail(view: TableView, box: Box) -> Iterator[Widget]:
    """Put these after the view: the drawers and the hand's sizes open over the felt."""
    chosen, only_one = view.hands.tool, len(view.tools) == 1
    *places, colours, more, undo = _places(box)
    shown = dict.fromkeys(view.tools if only_one else (*_ALWAYS_SHOWN, chosen))
    for tool, place in zip(shown, places[only_one:], strict=False):
        yield _tool_button(view, tool).at(place)
        if tool is chosen and tool in HAND_TOOLS and not view.drawer:
            yield from _hand_sizes(view, place)
    yield _undo_button(view).at(undo)
    if only_one:
        return
    colour, open_colours = view.table.colour, partial(_toggle, view, Drawer.COLOURS)
    label = _(COLOUR_NAME if colour is StoneColour.MIXED else swatches.NAMES[colour])
    yield _ColourButton(colours, label, open_colours, name=COLOUR_NAME, colour=colour)
    icon = kit_icons.BACK if view.drawer is Drawer.TOOLS else kit_icons.PLUS
    yield _button(MORE_NAME, icon, partial(_toggle, view, Drawer.TOOLS), "t").at(more)
    palette = [_colour_button(view, colour) for colour in StoneColour]
    yield from _drawer(palette, colours, is_open=view.drawer is Drawer.COLOURS)
    folded = [*(_tool_button(view, tool) for tool in _FOLDED if not view.tools), *_rarer(view)]
    yield from _drawer(folded, more, is_open=view.drawer is Drawer.TOOLS)
    yield from (Shortcut(partial(_choose, view, tool), KEYS[tool]) for tool in _BY_KEY_ALONE)


def laying_rail(view: TableView, box: Box) -> Iterator[Widget]:
    """Only the tools whose strokes can be written down."""
    *places, undo = _places(box)
    for tool, place in zip((Tool.LINE, Tool.FILL, Tool.POUR), places, strict=False):
        yield _tool_button(view, tool).at(place)
    yield _undo_button(view).at(undo)


def _places(rail: Box) -> list[Box]:
    return rail.centred(76).inset(0, 8).centred(height=640).rows(7, 7)


def _toggle(view: TableView, drawer: Drawer) -> None:
    view.drawer = None if view.drawer is drawer else drawer


def _drawer(buttons: list[Button], beside: Box, *, is_open: bool) -> Iterator[Widget]:
    """A row of buttons. While it is shut, their keys still work."""
    if is_open:
        drawer = Box(beside.right + 14, beside.centre[1] - 70, 104 * len(buttons) + 16, 140)
        yield Panel(drawer, theme.SHEET, 16)
        yield from map(Widget.at, buttons, drawer.inset(12).columns(len(buttons), 8))
    else:
        yield from (Shortcut(b.action, *b.keys) for b in buttons if b.why_not is None)


def _button(name: str, icon: str, action: Callable[[], object], *keys: str) -> Button:
    return _RailButton(Box(), _(name), action, icon=icon, name=name, keys=keys)


def _lit(is_on: bool) -> Style:
    return Style.PLAIN if is_on else Style.QUIET


def _colour_button(view: TableView, colour: StoneColour) -> Button:
    name, key, choose = swatches.NAMES[colour], swatches.KEYS[colour], partial(view.choose, colour)
    button = _ColourButton(Box(), _(name), choose, name=name, keys=(key,), colour=colour)
    button.style = _lit(colour is view.table.colour)
    button.count = len(view.table.heap.of_colour(colour))
    return button


def _undo_button(view: TableView) -> Button:
    undo = _button(UNDO_NAME, icons.UNDO, partial(view.do, Hand.UNDO), "z", "ctrl+z", "backspace")
    return replace(undo, why_not=None if view.possible.undo else _("There is nothing to undo."))


def _tool_button(view: TableView, tool: Tool) -> Button:
    chosen = tool is view.hands.tool
    button = _button(NAMES[tool], icons.TOOLS[tool], partial(_choose, view, tool), KEYS[tool])
    return replace(button, style=_lit(chosen), hint=None if chosen else _(HINTS[tool]))


def _rarer(view: TableView) -> Iterable[Button]:
    gather = _button(N_("Gather"), icons.GATHER, partial(view.do, Hand.GATHER), "g")
    gather.hint = _("Bring every stone back to the heap.")
    gather.why_not = None if view.possible.gather else _("All the stones are in the heap.")
    redo = _button(N_("Redo"), icons.REDO, partial(view.do, Hand.REDO), *REDO_KEYS)
    redo.why_not = None if view.possible.redo else _("There is nothing to redo.")
    clicks = _button(N_("No dragging"), icons.CLICKING, view.toggle_click_to_draw, "d")
    clicks.style = _lit(view.click_to_draw)
    clicks.hint = _("Click to start, move, and click to end.")
    return gather, redo, clicks


def _choose(view: TableView, tool: Tool) -> None:
    """Choosing the sweep again goes on to the next size of hand, and so does putting back."""
    hands = view.hands
    if tool is hands.tool and tool in HAND_TOOLS:
        view.do(Resize(HAND_SIZES[(_nearest_size(hands) + 1) % len(HAND_SIZES)]))
    view.choose(tool)


def _nearest_size(hands: Hands) -> int:
    return min(range(len(HAND_SIZES)), key=lambda index: abs(HAND_SIZES[index] - hands.hand_size))


def _hand_sizes(view: TableView, beside: Box) -> Iterator[Widget]:
    column = Box.around(beside.centre, SIZE_BUTTON, 3 * SIZE_BUTTON + 2 * SPACE)
    column = column.moved(beside.width / 2 + SIZE_BUTTON / 2 + theme.GAP, 0)
    for index, place in enumerate(column.rows(len(HAND_SIZES), SPACE)):
        resize, chosen = partial(view.do, Resize(HAND_SIZES[index])), _nearest_size(view.hands)
        label, icon = _(SIZE_NAMES[index]), icons.HAND_SIZES[index]
        yield IconButton(place, label, resize, _lit(index == chosen), icon=icon)
