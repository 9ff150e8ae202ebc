"""Scripted games that visit every screen."""

import importlib
from collections.abc import Callable
from pathlib import Path

from tests.support.driver import Driver

TOURS = sorted(path.stem for path in Path(__file__).parent.glob("[!_]*.py"))


def take_tour(name: str, play: Driver, look: Callable[[str], object]) -> None:
    """Call `look` with a name for each screen, once it has faded in."""

    def shot(screen: str) -> None:
        play.wait(0.2)
        look(screen)

    importlib.import_module(f"{__name__}.{name}").tour(play, shot)
