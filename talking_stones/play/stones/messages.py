"""What a session is told, besides the rules' actions and the hand's, and what it answers."""

from dataclasses import dataclass
from enum import Enum, auto


@dataclass(frozen=True)
class Wait:
    seconds: float


@dataclass(frozen=True)
class Draw:
    """Take a card by chance, or by its number, and roll. The computer takes six motifs."""

    number: int | None = None


@dataclass(frozen=True)
class Claim:
    """Say "Got it!". With no `guesser`, the table is asked, unless only one seat could guess."""

    guesser: int | None = None
    motif: int | None = None
    """The view's `motif_serial`. A claim that comes too late for that motif is refused."""


@dataclass(frozen=True)
class Guess:
    """A typed guess at the computer's motif. `guesser` and `motif` are as for a `Claim`."""

    text: str
    guesser: int | None = None
    motif: int | None = None


@dataclass(frozen=True)
class SetDisplays:
    """The shape of the next table, and whether the room has a TV to watch."""

    table_size: tuple[float, float]
    tv: bool


class Curtain(Enum):
    DROP = auto()
    LIFT = auto()


class Secrecy(Enum):
    """How the motif is kept from the room."""

    CURTAIN = auto()
    TV = auto()
    PAPER = auto()


class Step(Enum):
    """What the players are doing. Each step has a screen."""

    HANDOVER = auto()
    CURTAIN = auto()
    SHAPING = auto()
    LAYING = auto()
    """The computer shapes."""
    SAYING = auto()
    """Someone says the computer's motif aloud, before it is shown."""
    JUDGING = auto()
    FOULED = auto()
    REVEAL = auto()
    END = auto()


class Event(Enum):
    """What happened. The details are in the session's view."""

    NEW_STEP = auto()
    RULED = auto()
    """The rules took an action, so what is legal may have changed."""
    DIE_ROLLED = auto()
    MOTIF_UP = auto()
    PEEKED = auto()
    CURTAIN_LIFTED = auto()
    TV_LOST = auto()
    TOUCHED = auto()
    SECOND_PASSED = auto()
    LAST_STROKE = auto()
    CLOSE_GUESS = auto()
    WRONG_GUESS = auto()
    TIME_UP = auto()
    FOULED = auto()
    GUESSED = auto()
    STONE_PAID = auto()
    PICTURE_FINISHED = auto()
    SCORES_CHANGED = auto()
    HANDED_OVER = auto()
    GAME_OVER = auto()
