"""Our own ways to play: alone, a parent with a small child, and a party in teams."""

from collections.abc import Callable

import family
from driver import Driver

Shot = Callable[[str], None]
PARTY = ("Ada", "Ben", "Cy", "Dorothea", "Eli", "Flo", "Gus", "Hanna", "Ivo", "Jo", "Grandpa Karl")


def tour(play: Driver, shot: Shot) -> None:
    _alone(play, shot)
    family.use_sketch_deck(play)
    _parent_and_child(play, shot)
    _party(play, shot)


def _alone(play: Driver, shot: Shot) -> None:
    play.click("Guess the computer")
    play.wait(7, step=0.25)
    shot("computer-laying")
    turn = family.session(play).state.turn
    assert turn is not None
    play.click("guess")
    play.type(turn.motif.text + "ing")
    play.press("return")
    shot("computer-close")
    play.click("Got it!")
    shot("computer-say-it")
    play.click("Show the word")
    shot("computer-checking")
    play.click("Yes!")
    shot("computer-guessed")
    for step in ("Next motif", *("No idea", "Next motif") * 4, "No idea", "Next round"):
        play.click(step)
    shot("computer-handover")
    for step in ("Start", *("No idea", "Next motif") * 5, "No idea", "See the result"):
        play.click(step)
    shot("computer-end")
    play.click("Main menu")


def _parent_and_child(play: Driver, shot: Shot) -> None:
    family.seat(play, ("Papa", "Mia"))
    play.click("child 2")
    play.click("reads 2")
    play.click("more 1")
    play.click("card language +")
    play.click("Done")
    shot("two-setup")
    play.click("Start")
    shot("two-handover")
    play.click("Draw a card")
    play.click("Hold to read")
    shot("two-picture-card")
    play.wait(4.2, step=0.25)
    family.shape_the_motif(play)
    play.press("space")
    shot("two-guessed")
    play.press("escape")
    play.click("Save and leave")


def _party(play: Driver, shot: Shot) -> None:
    family.seat(play, PARTY)
    shot("teams-setup")
    play.click("Start")
    shot("teams-handover")
    family.to_the_table(play)
    family.shape_the_motif(play)
    play.press("space")
    shot("teams-got-it")
    play.press("2", "escape")
    play.click("Players")
    shot("teams-players")
    play.press("escape", "escape")
    play.click("End the game")
    play.click("End it now")
    shot("teams-end")
    play.click("Main menu")
    shot("title-play-again")
