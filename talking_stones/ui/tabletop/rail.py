"""The buttons that choose a tool, undo, redo and gather."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.physics.stones.hands import HAND_SIZES, HAND_TOOLS, Hands, Tool
from talking_stones.play.stones.handling import Hand, Resize
from talking_stones.text.i18n import N_, _
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.buttons import Button, IconButton, Style
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.theme import Colour
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.tabletop import icons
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
HINTS = {
    Tool.STONES: N_(
        "Drag a stone to move it. Drag on the felt for a line. Hold still for a mound."
    ),
    Tool.LINE: N_("Draw a line, even from a stone or across the heap."),
    Tool.FILL: N_("Draw around a shape to fill it, or click inside a closed outline."),
    Tool.POUR: N_("Hold still for a mound, or move for a ridge."),
    Tool.SWEEP: N_("Push stones about with the flat of your hand."),
    Tool.PUT_BACK: N_("Rub stones out. They go back to the heap."),
    Tool.GROUP: N_("Circle some stones, then move, rotate or copy them."),
}
SIZE_NAMES = (N_("One finger"), N_("One hand"), N_("Both hands"))
UNDO_NAME = "Undo (Z)"
SPACE = 5
SIZE_BUTTON = 46


@dataclass(eq=False)
class _RailButton(Button):
    """Narrow enough for the rail, with the whole width left to its name."""

    bleed = 9.0

    def draw_face(self, canvas: Canvas, face: Box, ink: Colour) -> None:
        side = min(face.height * 0.5, 34)
        emblem, name = face.inset(3, 0).stack(side, min(face.height - side - 6, 24), gap=0)
        canvas.icon(self.icon or "", emblem, ink)
        canvas.text(self.label, name, theme.TINY + 1, ink)


def tool_rail(view: TableView, box: Box) -> Iterator[Widget]:
    """Put these after the view: the choice of hand size opens over the felt."""
    hands = view.hands
    history, upper = box.centred(76).inset(0, 8).centred(height=720).cut_bottom(44, SPACE)
    *tool_boxes, gather = upper.rows(len(Tool) + 1, SPACE)
    for number, (tool, place) in enumerate(zip(Tool, tool_boxes, strict=True), 1):
        chosen = tool is hands.tool
        yield _RailButton(
            place,
            _(NAMES[tool]),
            partial(_choose, view, tool),
            Style.PLAIN if chosen else Style.QUIET,
            icon=icons.TOOLS[tool],
            keys=(str(number),),
            keycap=str(number),
            hint=None if chosen else _(HINTS[tool]),
            name=NAMES[tool],
        )
        if chosen and tool in HAND_TOOLS:
            yield from _hand_sizes(view, place)

    yield _RailButton(
        gather,
        _("Gather"),
        partial(view.do, Hand.GATHER),
        Style.QUIET,
        icon=icons.GATHER,
        keys=("g",),
        keycap="G",
        hint=_("Bring every stone back to the heap."),
        why_not=None if view.possible.gather else _("All the stones are in the heap."),
    )
    undo, redo = history.columns(2, SPACE)
    yield IconButton(
        undo,
        _("Undo (Z)"),
        partial(view.do, Hand.UNDO),
        icon=icons.UNDO,
        name=UNDO_NAME,
        keys=("z", "ctrl+z", "backspace"),
        why_not=None if view.possible.undo else _("There is nothing to undo."),
    )
    yield IconButton(
        redo,
        _("Redo (Y)"),
        partial(view.do, Hand.REDO),
        icon=icons.REDO,
        keys=("y", "ctrl+y", "ctrl+shift+z"),
        why_not=None if view.possible.redo else _("There is nothing to redo."),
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
