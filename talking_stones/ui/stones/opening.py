"""The ways into a game of Talking Stones, from the setup and from Continue."""

from talking_stones.play.stones.plan import StonesPlan
from talking_stones.play.stones.session import Session
from talking_stones.storage.saves import Save
from talking_stones.ui.shell import memory
from talking_stones.ui.shell.screen import Stage
from talking_stones.ui.stones.game import Game


def begin(stage: Stage, plan: StonesPlan) -> Game:
    """Raises `Refusal` or `Problem`."""
    memory.freeze_libraries()
    game = Game(stage, Session.begin(plan.world, plan.setup()))
    game.open()
    if fault := plan.drawing_fault():
        stage.notify(fault)
    return game


def resume(stage: Stage, save: Save) -> None:
    """Raises `Problem`."""
    memory.freeze_libraries()
    Game(stage, Session.resume(stage.world, save)).open(paused=True)
