"""The practice table's lesson: small deeds that together make a flower."""

from dataclasses import dataclass

from talking_stones.physics.stones.hands import Hands, Tool
from talking_stones.physics.stones.strokes import Stroke, arc, bow
from talking_stones.physics.stones.tools.carry import Carry
from talking_stones.physics.stones.tools.fill import Fill
from talking_stones.physics.stones.tools.gesture import Gesture
from talking_stones.physics.stones.tools.group import Copy, Handle, Lasso
from talking_stones.physics.stones.tools.line import Line
from talking_stones.physics.stones.tools.pour import Pour
from talking_stones.physics.stones.tools.put_back import PutBack
from talking_stones.physics.stones.tools.sweep import Sweep
from talking_stones.text.i18n import N_


@dataclass(frozen=True)
class Lesson:
    """`guide` is only a suggestion: the right kind of gesture counts anywhere on the table."""

    words: str
    """May name the guide's tool as {tool}."""
    guide: Stroke | None
    gesture: type[Gesture] | None
    least_stones: int = 0

    def learnt(self, hands: Hands, stones_used: int) -> bool:
        if self.gesture is None:
            return hands.history.can_redo
        return hands.last_deed is self.gesture and abs(stones_used) >= self.least_stones


_LEAF = (*bow((-350, 250), (-340, 100), (-190, 90)), *bow((-190, 90), (-200, 240), (-350, 250)))
_PETALS = tuple(
    point
    for angle in range(90, 450, 72)
    for point in arc(arc((-400, -215), 125, 125, angle, angle)[0], 75, 75, angle - 112, angle + 112)
)

LESSONS = (
    Lesson(
        N_("Drag on the bare felt to lay a line."),
        Stroke(Tool.STONES, ((-400, 380), (-400, -15))),
        Line,
        least_stones=3,
    ),
    Lesson(
        N_("Press on the bare felt and hold still to pour a mound."),
        Stroke(Tool.STONES, ((-400, -215),), hold=0.9),
        Pour,
        least_stones=4,
    ),
    Lesson(
        N_("Start a new line from a stone of your line."), Stroke(Tool.STONES, _PETALS), Line, 3
    ),
    Lesson(
        N_("Drag one stone out of the heap."),
        Stroke(Tool.STONES, ((130, -330),), from_heap=True),
        Carry,
    ),
    Lesson(N_("Choose “{tool}” and draw around a shape."), Stroke(Tool.FILL, _LEAF), Fill, 3),
    Lesson(
        N_("Choose “{tool}” and draw a loop around some stones."),
        Stroke(Tool.GROUP, arc((-255, 170), 122, 135)),
        Lasso,
    ),
    Lesson(
        N_("To make a copy, drag from the gold button on the right."),
        Stroke(Tool.GROUP, bow((0, 0), (-160, -260), (-320, 0)), handle=Handle.COPY),
        Copy,
    ),
    Lesson(
        N_("Choose “{tool}” and rub a stone out."),
        Stroke(Tool.PUT_BACK, ((30, -330), (230, -330))),
        PutBack,
    ),
    Lesson(
        N_("Choose “{tool}” and push your way through some stones."),
        Stroke(Tool.SWEEP, ((-100, -215), (-560, -215))),
        Sweep,
    ),
    Lesson(N_("Oops! Undo that with the curved arrow, or press Z."), None, None),
)
