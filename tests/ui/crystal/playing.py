"""Short ways into a game of the Crystal, and of looking at it."""

from pypdf import PdfReader

from talking_stones.play.crystal.plan import CrystalPlan
from talking_stones.play.plan import Wishes
from talking_stones.rules.stones import Player
from talking_stones.ui.crystal.pieces import PieceButton
from talking_stones.ui.crystal.playing import CrystalScreen


def no_shot(name):
    pass


def begin(play, names=("Ada", "Ben", "Cy"), rounds=1):
    plan = CrystalPlan(play.app.world, Wishes(rounds), list(map(Player, names)))
    CrystalScreen.begin(play.stage, plan)
    play.frame()
    return play


def resume(play):
    play.click("Continue")
    return play


def now(play):
    return play.stage.screens[1].session.now


def sizes(play):
    return sorted([pyramid.pips for pyramid in pile.pyramids] for pile in now(play).tableau.piles)


def lit(play):
    return {w.piece for w in play.stage.router.widgets if isinstance(w, PieceButton) and w.lit}


def tab_to(play, name):
    for _press in play.stage.router.widgets:
        if getattr(play.stage.router.focused, "name", None) == name:
            return
        play.press("tab")
    raise AssertionError(f"Tab never reaches {name}")


def export(play):
    play.click("Save as PDF")
    play.wait_until(lambda: play.stage.screen.path)
    return PdfReader(play.stage.screen.path)
