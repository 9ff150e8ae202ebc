"""The requests that a session takes besides the rules' actions, and the events it returns."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from talking_stones.physics.pyramids.piles import Tableau
from talking_stones.rules.crystal import Piece, Pieces

Gesture = Callable[[Tableau], Tableau]
"""One of `physics.pyramids.gestures`, given all but its Tableau. It may raise `NoRoom`."""


@dataclass(frozen=True)
class Arrange:
    gesture: Gesture
    with_last_step: bool = False
    """If True, one Undo takes back both this gesture and the previous step."""


@dataclass(frozen=True)
class Type:
    draft: str


@dataclass(frozen=True)
class Pick:
    pieces: Pieces


@dataclass(frozen=True)
class AskForSpark:
    """Ask for three random motifs as story ideas. They have no effect on the rules."""


class Travel(Enum):
    UNDO = auto()
    REDO = auto()


class Spot(Enum):
    MAT = auto()
    POOL = auto()


Place = int | Spot
"""A seat's stash, or one of the shared spots."""


@dataclass(frozen=True)
class Moved:
    piece: Piece
    start: Place
    end: Place


class News(Enum):
    STEPPED = auto()
    PICKED = auto()
    ARRANGED = auto()
    NO_ROOM = auto()
    NEW_QUESTION = auto()
    NEW_TURN = auto()
    STORY_ENDED = auto()
    SPARKED = auto()


Event = Moved | News
