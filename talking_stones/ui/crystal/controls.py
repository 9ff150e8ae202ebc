"""What the parts of the game's screen are handed."""

from collections.abc import Callable
from typing import NamedTuple

from talking_stones.play.crystal.session import Request, Session
from talking_stones.ui.shell.screen import Stage


class Controls(NamedTuple):
    stage: Stage
    session: Session
    do: Callable[[Request], None]
