"""A game of Talking Stones from the title to the gallery."""

from collections.abc import Callable

import family
from driver import Driver

Shot = Callable[[str], None]


def tour(play: Driver, shot: Shot) -> None:
    shot("title")
    play.click("Settings")
    shot("settings")
    play.press("escape")
    play.click("Gallery")
    shot("gallery-empty")
    play.press("escape")
    family.use_sketch_deck(play)
    _set_up(play, shot)
    _first_turn(play, shot)
    _interruptions(play, shot)
    _gallery(play, shot)


def _set_up(play: Driver, shot: Shot) -> None:
    play.click("Play")
    play.click("Start")
    shot("setup-empty")
    play.press("escape")
    family.seat(play, family.LONG_NAMES)
    play.click("child 2")
    play.click("rounds -")
    shot("setup")
    play.click("More options")
    while play.find("seconds -").why_not is None:
        play.click("seconds -")
    shot("setup-more-options")
    play.click("Done")
    play.click("Start")
    shot("handover")


def _first_turn(play: Driver, shot: Shot) -> None:
    play.click("Draw a card")
    play.settle()
    shot("curtain")
    play.click("Hold to read")
    shot("curtain-card")
    play.wait(4.2, step=0.25)
    shot("shaping-ready")
    family.shape_the_motif(play)
    shot("shaping")
    play.press("space")
    shot("got-it")
    play.press("2")
    play.wait(0.3)
    shot("guessed")
    play.click("Next motif")
    family.read_card(play)
    play.press("n")
    shot("pass")
    play.press("escape", "k")
    play.settle()
    shot("curtain-peek")
    play.click("Back to the table")
    family.shape_the_motif(play)
    family.run_out_the_sand(play, leaving=6)
    shot("shaping-last-seconds")
    family.run_out_the_sand(play)
    shot("stop")
    play.click("Nobody")
    shot("missed")
    play.click("Next player")


def _interruptions(play: Driver, shot: Shot) -> None:
    play.press("escape")
    shot("pause")
    play.click("Correct a point")
    shot("corrections")
    play.click(family.session(play).state.attempts[0].motif.text)
    shot("corrections-who")
    play.press("escape", "escape")
    play.click("Join or leave")
    for seat in range(4, 9):
        play.click(f"seat {seat}")
    shot("join-or-leave")
    play.click("Done")
    shot("handover-child")
    family.to_the_table(play)
    family.shape_the_motif(play)
    shot("shaping-child")
    play.press("x")
    shot("foul")
    play.click("It was no foul")
    family.guess(play, 3)
    play.click("Stop here")
    family.to_the_table(play)
    family.shape_the_motif(play)
    family.guess(play, 2)
    play.click("Stop here")
    play.wait(0.6)
    shot("end")


def _gallery(play: Driver, shot: Shot) -> None:
    play.click("Main menu")
    play.click("Gallery")
    shot("gallery")
    play.click("delete 1")
    shot("gallery-delete")
    play.press("escape")
    play.click("evening 1")
    play.wait(0.5)
    shot("gallery-evening")
    play.click("picture 1")
    play.wait(3, step=0.25)
    shot("gallery-picture")
    play.click("Save as PNG")
    play.wait_until(lambda: play.has("Open the folder"))
    shot("export")
    play.press("escape", "escape", "escape", "escape")
