"""The tools, the colours, Undo, and how many stones are left."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.physics.stones.colours import StoneColour
from talking_stones.physics.stones.hands import USUAL_TOOLS, Tool
from talking_stones.play.handling import Hand
from talking_stones.text.i18n import N_, _, ngettext
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.buttons import Button, QuietButton, Shortcut, Style
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.labels import Live, Panel
from talking_stones.ui.kit.theme import Colour
from talking_stones.ui.kit.widget import Widget, Widgets
from talking_stones.ui.tabletop import icons, swatches
from talking_stones.ui.tabletop.overlays import HINTS
from talking_stones.ui.tabletop.swatches import draw_swatch
from talking_stones.ui.tabletop.view import TableView

NAMES = {
    Tool.STONES: N_("Stones"),
    Tool.HAND: N_("Hand"),
    Tool.FILL: N_("Fill"),
    Tool.PUT_BACK: N_("Put back"),
    Tool.LINE: N_("Line"),
}
# Letters, because the numbers belong to the players.
KEYS = dict(zip(NAMES, "shfes", strict=True))
COLOUR_NAME = N_("Colour")
UNDO_NAME = N_("Undo")
REDO_KEYS = ("y", "ctrl+y", "ctrl+shift+z")


class _RailButton(QuietButton):
    """Narrow enough for the rail. A name of two words takes two lines."""

    bleed = 9.0

    def draw_face(self, canvas: Canvas, face: Box, ink: Colour) -> None:
        emblem, name = face.inset(7, 0).moved(0, 3).stack(34, min(face.height - 42, 40), gap=0)
        self._draw_emblem(canvas, emblem, ink)
        canvas.text(self.label, name, theme.TINY + 1, ink)

    def _draw_emblem(self, canvas: Canvas, box: Box, ink: Colour) -> None:
        canvas.icon(self.icon or "", box, ink)


class _ColourButton(_RailButton):
    colour: StoneColour = StoneColour.MIXED
    count: int | None = None
    """How many are left in the heap."""

    def draw_face(self, canvas: Canvas, face: Box, ink: Colour) -> None:
        if self.count is not None:
            left, face = face.inset(0, 5).moved(0, -2).cut_bottom(26, 0)
            canvas.text(str(self.count), left, theme.BODY, ink)
        super().draw_face(canvas, face, ink)

    def _draw_emblem(self, canvas: Canvas, box: Box, ink: Colour) -> None:
        draw_swatch(canvas, box, self.colour)


def tool_rail(view: TableView, box: Box) -> Widgets:
    """Put these after the view: the colours' tray opens over the felt."""
    count, rail = box.centred(76).inset(0, 8).centred(height=640).cut_bottom(60, 7)
    *places, colours, undo = rail.rows(len(USUAL_TOOLS) + 2, 7)
    tools, table = view.hands.tools, view.table
    yield from map(Widget.at, (_tool_button(view, tool) for tool in tools), places)
    yield _undo_button(view).at(undo)
    yield Shortcut(partial(view.do, Hand.REDO), *REDO_KEYS)
    if tools != (Tool.HAND,):
        label = _(
            COLOUR_NAME if table.colour is StoneColour.MIXED else swatches.NAMES[table.colour]
        )
        yield _ColourButton(colours, label, view.toggle_tray, name=COLOUR_NAME, colour=table.colour)
        left = Live(count, lambda: table.heap_count, _draw_count)
        left.bleed = 0  # It changes with every stone, and its neighbours do not.
        yield left
        yield from _tray(view, colours)


def _draw_count(canvas: Canvas, box: Box, count: int) -> None:
    number, words = box.stack(32, 24, gap=0)
    ink = theme.CREAM if count else theme.GOLD
    canvas.text(str(count), number, theme.BODY + 4, ink)
    canvas.text(ngettext("stone", "stones", count), words, theme.TINY + 1, ink)


def _tray(view: TableView, beside: Box) -> Widgets:
    """While it is shut, the colours' keys still work."""
    buttons = [_colour_button(view, colour) for colour in StoneColour]
    if view.tray_is_open:
        tray = Box(beside.right + 14, beside.centre[1] - 70, 104 * len(buttons) + 16, 140)
        yield Panel(tray, theme.SHEET, 16)
        yield from map(Widget.at, buttons, tray.inset(12).columns(len(buttons), 8))
    else:
        yield from (Shortcut(button.action, *button.keys) for button in buttons)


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
    return replace(undo, why_not=None if view.can_undo else _("There is nothing to undo."))


def _tool_button(view: TableView, tool: Tool) -> Button:
    chosen = tool is view.hands.tool
    button = _button(NAMES[tool], icons.TOOLS[tool], partial(view.choose, tool), KEYS[tool])
    return replace(button, style=_lit(chosen), hint=None if chosen else _(HINTS[tool]))
