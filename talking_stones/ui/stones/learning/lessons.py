"""The practice table's lesson: a few gestures that together make a fish."""

from dataclasses import dataclass

from talking_stones.physics.stones.hands import Hands, Tool
from talking_stones.physics.stones.strokes import Stroke, arc
from talking_stones.physics.stones.tools.carry import Carry, Handful
from talking_stones.physics.stones.tools.fill import Fill
from talking_stones.physics.stones.tools.gesture import Gesture
from talking_stones.physics.stones.tools.line import Line
from talking_stones.physics.stones.tools.pour import Pour
from talking_stones.physics.stones.tools.push import Push
from talking_stones.text.i18n import N_


@dataclass(frozen=True)
class Lesson:
    """`guide` is only a suggestion: the right kind of gesture counts anywhere on the table."""

    words: str
    """May name the guide's tool as {tool}."""
    guide: Stroke
    gesture: type[Gesture]
    least_stones: int = 0

    def learnt(self, hands: Hands, stones_used: int) -> bool:
        return hands.last_gesture_kind is self.gesture and stones_used >= self.least_stones


_FISH = (*arc((-130, 60), 230, 160, 20, 340), (220, -70), (220, 190))

LESSONS = (
    Lesson(
        N_("Drag to lay a line."),
        Stroke(Tool.STONES, arc((-100, -330), 350, 50, 180, 360)),
        Line,
        least_stones=3,
    ),
    Lesson(
        N_("Press and hold still to pour a mound."),
        Stroke(Tool.STONES, ((-480, 330),), hold=0.6),
        Pour,
        least_stones=4,
    ),
    Lesson(N_("Choose “{tool}” and draw around a shape."), Stroke(Tool.FILL, _FISH), Fill, 3),
    Lesson(
        N_("Choose “{tool}” and draw on top of your shape."),
        Stroke(Tool.STONES, arc((-200, 60), 75, 120, -66, 66)),
        Line,
        least_stones=2,
    ),
    Lesson(
        N_("Choose “{tool}” and drag any stone."),
        Stroke(Tool.HAND, ((-450, -330), (-255, 20))),
        Carry,
    ),
    Lesson(
        N_("Hold still on some stones to gather a handful, then drag it."),
        Stroke(Tool.HAND, ((-480, 330), (-500, -110)), hold=1.3),
        Handful,
    ),
    Lesson(
        N_("Drag from the bare felt to push stones."),
        Stroke(Tool.HAND, ((-100, -480), (-100, -290))),
        Push,
    ),
)
