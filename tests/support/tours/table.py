"""How to play, and the practice table from its lesson to free play."""

from collections.abc import Callable

from talking_stones.ui.stones.learning.lessons import LESSONS
from talking_stones.ui.stones.learning.pages import CHAPTERS
from tests.support.driver import Driver
from tests.support.strokes import shape


def tour(play: Driver, shot: Callable[[str], None]) -> None:
    play.click("How to play")
    for number in range(1, len(CHAPTERS) + 1):
        play.wait(0.3)
        shot(f"how-to-play-{number}")
        play.press("return")
    play.wait(0.2)
    for number, lesson in enumerate(LESSONS, 1):
        shot(f"practice-lesson-{number}")
        shape(play, [lesson.guide], haste=6)
    play.click("Give me an idea")
    play.wait(0.5)
    shot("practice-free")
    play.click("Back")
    shot("practice-leave")
    play.click("Leave")
    play.click("Back")
