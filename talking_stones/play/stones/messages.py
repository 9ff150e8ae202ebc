"""The requests that a session takes besides actions and `Handling`, and its steps."""

from dataclasses import dataclass
from enum import Enum, auto

from talking_stones.decks import Verdict
from talking_stones.play.computer.guessing import Remark
from talking_stones.rules.stones import Memory, Motif


@dataclass(frozen=True)
class Draw:
    """Take a random or numbered card, and roll. In a turn with the computer, deal six motifs."""

    number: int | None = None


@dataclass(frozen=True)
class Claim:
    """Say "Got it!". With no `guesser`, players are asked who it was, unless only one could be."""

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
class Pick:
    """One who does not read picks a drawing. `guesser` and `motif` are as for a `Claim`."""

    choice: Motif
    guesser: int | None = None
    motif: int | None = None


@dataclass(frozen=True)
class Typing:
    """Whether a guess is being typed. A guess begun before time ran out may be finished."""

    active: bool


@dataclass(frozen=True)
class Done:
    """The picture is finished. If the computer has not named it yet, it uses up its guesses."""


TurnRequest = Guess | Pick | Typing | Done
"""The requests that only one kind of turn understands."""


@dataclass(frozen=True)
class Talk:
    """What the computer or a twist is telling the room. None of it is secret."""

    alert: str = ""
    """The twist's warning, in English."""
    remark: Remark | None = None
    fault: str = ""
    """The error message, if the computer could not look at the picture."""
    answer: tuple[str, Verdict, str] | None = None
    """The last typed guess, its verdict, and a clue if it was related to the motif."""
    category: str = ""
    blanks: tuple[str, ...] = ()
    choices: tuple[Motif, ...] = ()
    memory: Memory | None = None
    """The gallery picture that the computer has just laid again, with its maker."""


class Secrecy(Enum):
    """How the motif is kept from the room."""

    CURTAIN = auto()
    TV = auto()
    PAPER = auto()
    NONE = auto()
    """Only the computer guesses, so the word is in plain view."""


class Step(Enum):
    """What the players are doing. Each step has a screen."""

    HANDOVER = auto()
    CURTAIN = auto()
    SHAPING = auto()
    SHOWING = auto()
    """A person shapes for the computer."""
    LAYING = auto()
    """The computer shapes."""
    FINISHING = auto()
    """The motif is known, and the computer lays the rest of its picture quickly."""
    SAYING = auto()
    """Someone says the computer's motif aloud, before it is shown."""
    JUDGING = auto()
    FOULED = auto()
    REVEAL = auto()
    END = auto()

    @property
    def is_by_hand(self) -> bool:
        return self in (Step.SHAPING, Step.SHOWING)
