"""Our own ways to play: a parent with a small child, and a party in teams."""

import errno
from collections.abc import Callable
from unittest.mock import patch

from tests.support import family
from tests.support.driver import Driver

Shot = Callable[[str], None]
PARTY = (
    "Ada",
    "Ben",
    "Cy",
    "Dorothea",
    "Eli",
    "Flo",
    "Gus",
    "Hanna",
    "Ivo",
    "Jo",
    "Grand-père Théophile",
)


def tour(play: Driver, shot: Shot) -> None:
    family.use_sketch_deck(play)
    _parent_and_child(play, shot)
    _party(play, shot)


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
    play.click("Hold to read")
    shot("two-picture-card")
    play.wait(4.2, step=0.25)
    family.shape_the_motif(play)
    play.press("n")
    shot("two-stuck")
    play.press("escape", "space")
    shot("two-guessed")
    with patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        play.press("escape")
        play.click("Save and leave")
        shot("two-disk-full")
    play.click("Cancel")
    play.click("Save and leave")


def _party(play: Driver, shot: Shot) -> None:
    play.store.change_settings(players=(), people={})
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
    for name in ("Kim", "Lou"):
        play.fill("newcomer", name)
        play.press("return")
    play.click("Done")
    shot("teams-one-more-round")
    play.click("Give everyone a turn")
    play.press("escape")
    play.click("End the game")
    play.click("End it now")
    family.skip_the_finale(play)
    shot("teams-end")
    play.click("Main menu")
    shot("title-play-again")
