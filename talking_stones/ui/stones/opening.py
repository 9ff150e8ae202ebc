"""The ways into the game, from setup and from Continue."""

from functools import partial

from talking_stones.play.stones.session import Session
from talking_stones.rules.stones import Phase, Setup
from talking_stones.storage.saves import Save
from talking_stones.storage.stones import SAVE
from talking_stones.ui.shell.app import App
from talking_stones.ui.stones.game import Game


def begin(app: App, setup: Setup) -> None:
    Game(app, Session.begin(app.store, app.rng, app.now(), setup)).open()


def resume(app: App, save: Save) -> None:
    """Raises `Problem`."""
    session = save.load(SAVE, partial(Session, app.store, app.rng, save.occasion(), save))
    game = Game(app, session)
    game.open()
    if session.state.phase is not Phase.GAME_OVER:
        game.pause()
