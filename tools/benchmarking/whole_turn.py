"""A turn with every tool and every change of screen, frame by frame, for the benchmark."""

from talking_stones.physics.stones.hands import Tool
from talking_stones.physics.stones.strokes import Stroke, arc
from talking_stones.ui.stones.learning.lessons import LESSONS
from tests.support import family
from tests.support.driver import FRAME, Driver
from tests.support.strokes import shape

_RUB = Stroke(Tool.PUT_BACK, ((-300, 0), (200, 150)))
_MOUTH = Stroke(Tool.STONES, arc((-100, 0), 300, 250, 20, 160))
_LARGE_FILL = Stroke(Tool.FILL, arc((-100, 0), 640, 480))


def play_a_turn(play: Driver) -> None:
    """From one hand-over to the next."""
    play.longest_frame = FRAME
    play.wait(3)  # The least that passing the laptop takes.
    family.read_card(play)
    play.wait(1)
    shape(play, [lesson.guide for lesson in LESSONS], haste=2)
    play.drag(
        [family.on_felt(play, 0.45, 0.6), family.on_felt(play, 0.3, 0.4)], hold=1.2
    )  # A flick.
    play.wait(1)
    shape(play, [_RUB], haste=2)
    shape(play, [Stroke(Tool.LINE, arc((200, 0), 200, 200))], haste=2)
    for key in ("z", "y", "k"):
        play.press(key)
        play.wait(0.4)
    family.read_card(play)
    play.press("space")
    play.wait(1)
    play.press("2")
    play.wait(2)
    play.press("space")
    play.wait(1)
    shape(play, [_LARGE_FILL, _MOUTH], haste=2)
    for key in ("escape", "escape", "z", "z"):
        play.wait(0.6)
        play.press(key)
    shape(play, [Stroke(Tool.HAND, ((-400, 0), (400, 0)))], haste=2)
    for key in ("n", "u", "space"):
        play.wait(0.6)
        play.press(key)
    play.wait(0.5)
