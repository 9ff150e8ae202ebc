"""The few tools that matter, with the rest folded away."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.physics.stones.colours import StoneColour
from talking_stones.physics.stones.hands import HAND_SIZES, HAND_TOOLS, Hands, Tool
from talking_stones.play.handling import Hand, Resize
from talking_stones.text.i18n import N_, _
from talking_stones.ui.kit import icons as kit_icons
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.buttons import Button, IconButton, Shortcut, Style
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
        emblem, name = self._parts(face)
        canvas.icon(self.icon or "", emblem, ink)
        canvas.text(self.label, name, theme.TINY + 1, ink)

    @staticmethod
    def _parts(face: Box) -> list[Box]:
        return face.inset(3, 0).moved(0, 3).stack(34, min(face.height - 42, 38), gap=0)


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
    chosen = view.hands.tool
    if len(view.tools) == 1:
        yield from _one_tool(view, box)
        return
    shown = [*_ALWAYS_SHOWN, *([] if chosen in _ALWAYS_SHOWN else [chosen])]
    *places, colours, more, undo = _places(box)
    for tool, place in zip(shown, places, strict=False):
        yield _tool_button(view, tool).at(place)
        if tool is chosen and tool in HAND_TOOLS and not view.drawer:
            yield from _hand_sizes(view, place)
    yield _undo_button(view).at(undo)
    colour, open_colours = view.table.colour, partial(_toggle, view, Drawer.COLOURS)
    mixed = colour is StoneColour.MIXED
    yield _ColourButton(
        colours,
        _(COLOUR_NAME if mixed else swatches.NAMES[colour]),
        open_colours,
        Style.QUIET,
        name=COLOUR_NAME,
        colour=colour,
    )
    icon = kit_icons.BACK if view.drawer is Drawer.TOOLS else kit_icons.PLUS
    open_tools = partial(_toggle, view, Drawer.TOOLS)
    yield _RailButton(
        more, _(MORE_NAME), open_tools, Style.QUIET, icon=icon, name=MORE_NAME, keys=("t",)
    )
    palette = [_colour_button(view, colour) for colour in StoneColour]
    yield from _drawer(palette, colours, is_open=view.drawer is Drawer.COLOURS)
    folded = [*(_tool_button(view, tool) for tool in _FOLDED if not view.tools), *_rarer(view)]
    yield from _drawer(folded, more, is_open=view.drawer is Drawer.TOOLS)
    yield from (Shortcut(partial(_choose, view, tool), KEYS[tool]) for tool in _BY_KEY_ALONE)


def _one_tool(view: TableView, box: Box) -> Iterator[Widget]:
    _top, place, *_others, undo = _places(box)
    yield _tool_button(view, view.hands.tool).at(place)
    if view.hands.tool in HAND_TOOLS:
        yield from _hand_sizes(view, place)
    yield _undo_button(view).at(undo)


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


def _colour_button(view: TableView, colour: StoneColour) -> Button:
    return _ColourButton(
        Box(),
        _(swatches.NAMES[colour]),
        partial(view.choose, colour),
        Style.PLAIN if colour is view.table.colour else Style.QUIET,
        keys=(swatches.KEYS[colour],),
        name=swatches.NAMES[colour],
        colour=colour,
        count=len(view.table.heap.of_colour(colour)),
    )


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
