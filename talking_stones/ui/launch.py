"""Opens the window, goes where the command line asks, and is the last defence against errors."""

import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from random import Random

from talking_stones.play.world import World
from talking_stones.rules.stones import Deck, Way
from talking_stones.storage.crash_log import write_crash_log
from talking_stones.storage.files import clear_stale_parts
from talking_stones.storage.occasion import GameName
from talking_stones.storage.saves import unfinished
from talking_stones.storage.store import Store
from talking_stones.text import i18n
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem
from talking_stones.ui.art.logo import window_icon
from talking_stones.ui.kit.window import Window
from talking_stones.ui.menus.title import TitleScreen
from talking_stones.ui.shell.app import App
from talking_stones.ui.shell.dialogs import Message, explaining
from talking_stones.ui.shell.system import start_pygame, system_language

_MOST_ERRORS, _QUICK_SECONDS = 3, 5


@dataclass(frozen=True)
class Request:
    """What the command line asked for, already checked."""

    players: tuple[str, ...] = ()
    teams: tuple[int, ...] = ()
    """Each player's, if the teams were given."""
    game: GameName | None = None
    rounds: int | None = None
    seconds: int | None = None
    deck: Deck | None = None
    word_list: Path | None = None
    computer_guesses: bool = False
    twists: bool = False
    resume: bool = False
    practice: bool = False
    fullscreen: bool = False
    language: str | None = None

    @property
    def is_for_a_game(self) -> bool:
        wishes = (self.rounds, self.seconds, self.deck, self.computer_guesses, self.twists)
        return any((self.players, self.game, *wishes))


def play(request: Request, store: Store, rng: Random) -> int:
    """Return the exit status. Raises `Problem` if there can be no window."""
    try:
        app = open_app(request, store, rng)
    except Problem:
        raise
    except Exception as error:
        try:
            log = write_crash_log(store.home, traceback.format_exc(), datetime.now())
            news = _("The game could not start. The details are in {file}").format(file=log)
        except OSError:
            news = _("The game could not start: {cause}").format(cause=repr(error))
        raise Problem(news) from error
    store.writer.submit(store.home.root, lambda: clear_stale_parts(store.home.root, deep=True))
    return run(app, request)


def open_app(request: Request, store: Store, rng: Random) -> App:
    """Raises `Problem`."""
    start_pygame()
    i18n.set_language(request.language or store.settings.language or system_language())
    window = Window(_("Talking Stones"))
    window.native.set_icon(window_icon())
    if request.fullscreen or store.settings.full_screen:
        window.toggle_full_screen()
    app = App(window, World(store, rng))
    app.stage.push(TitleScreen(app.stage))
    return app


def _follow(app: App, request: Request) -> None:
    stage = app.stage
    if request.resume:
        from talking_stones.ui.menus import games

        games.resume(stage, unfinished(stage.store)[0])
    elif request.word_list:
        stage.screen.dropped(request.word_list)
    elif request.practice:
        from talking_stones.ui.stones.learning.practice import PracticeScreen

        stage.push(PracticeScreen(stage, lesson=False))
    elif request.is_for_a_game:
        _set_up(app, request)


def _set_up(app: App, request: Request) -> None:
    from talking_stones.play.people import Directory, lone_player
    from talking_stones.play.plan import Wishes
    from talking_stones.play.teams import Lineup
    from talking_stones.ui.menus import games

    known = Directory(app.world.store.settings)
    players = [known[name] for name in request.players]
    if request.computer_guesses and not players:
        players = [lone_player(app.world.store.settings)]
    way = Way.FOR_COMPUTER if request.computer_guesses else None
    wishes = Wishes(request.rounds, request.seconds, request.deck, way, request.twists)
    kind = games.GAMES[request.game or GameName.STONES].plan
    plan = kind(app.world, wishes, players, lineup=Lineup(list(request.teams)))
    if players:
        games.begin(app.stage, plan)
        if warning := plan.warning():
            app.stage.notify(warning)
    else:
        games.set_up(app.stage, plan)


def run(app: App, request: Request) -> int:
    """Play until the window is closed, and return the exit status."""
    errors: list[float] = []
    with suppress(KeyboardInterrupt):
        with _last_defence(app, errors), explaining(app.stage):
            _follow(app, request)
        while app.stage.running and not _hopeless(errors):
            with _last_defence(app, errors):
                app.run()
    _close_screens(app)
    app.close()
    return 1 if errors else 0


def _hopeless(errors: list[float]) -> bool:
    """Errors in quick succession mean that not even the title screen works."""
    return len(errors) >= _MOST_ERRORS and errors[-1] - errors[-_MOST_ERRORS] < _QUICK_SECONDS


@contextmanager
def _last_defence(app: App, errors: list[float]) -> Iterator[None]:
    """Save what can be saved, say where the details are, and carry on from the title."""
    try:
        yield
    except Exception as error:
        errors.append(time.monotonic())
        report = traceback.format_exc()
        _close_screens(app)
        try:
            log = write_crash_log(app.world.store.home, report, app.world.now())
            news = _("Continue brings back any game in progress. The details are in {file}")
            news = news.format(file=log)
        except OSError:
            news = _("The details could not be written down: {cause}").format(cause=repr(error))
        print(_("Something went wrong"), news, sep="\n", file=sys.stderr)
        apology = Message(app.stage, _("Something went wrong"), news)
        app.stage.restart(TitleScreen(app.stage), apology)


def _close_screens(app: App) -> None:
    while app.stage.screens:
        # A screen that has just failed may fail again, and must not stop the others saving.
        with suppress(Exception):
            app.stage.screens.pop().close()
    app.world.store.writer.wait()
