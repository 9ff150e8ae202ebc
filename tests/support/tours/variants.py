"""The other ways to play Talking Stones: naming a number, on paper, and with a TV."""

from collections.abc import Callable

import pygame

from tests.support import family
from tests.support.driver import Driver


def tour(play: Driver, shot: Callable[[str], None]) -> None:
    family.use_sketch_deck(play)
    family.seat(play)
    play.click("More options")
    play.click("choosing +")
    play.click("on_paper")
    play.click("Done")
    play.click("Start")
    play.type("12")
    shot("handover-naming")
    play.press("return")
    play.wait(1)
    shot("paper-mode")
    play.press("escape")
    play.click("Save and leave")

    play.click("Play")
    play.click("More options")
    play.click("on_paper")
    family.open_tv(play)
    play.click("Done")
    play.click("Start")
    shot("tv-handover")
    play.type("5")
    play.press("return")
    family.shape_the_motif(play)
    shot("tv-shaping")
    family.guess(play, 3)
    play.wait(1)
    shot("tv-guessed")
    play.press("escape")
    play.click("Settings")
    for switch in ("Second window for a TV", "larger_text", "high_contrast"):
        play.click(switch)
    play.press("escape")
    shot("larger-text-high-contrast")
    play.click("Save and leave")
    shot("title-continue")
    play.post(pygame.DROPFILE, file="holiday words.txt")
    shot("problem")
    play.press("escape", "escape")
    play.click("Continue")
    shot("unfinished-games")
    play.press("escape")
