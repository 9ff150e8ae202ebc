"""A game at one moment, and the small steps that the actions are made of."""

import unicodedata
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from talking_stones.rules.crystal.pieces import Piece, Pieces, holds, minus, plus
from talking_stones.rules.crystal.reasons import Why
from talking_stones.rules.crystal.setup import Setup
from talking_stones.rules.refusal import N_, Refusal

OPENING_LINE = N_("The crystal in my pocket is more than it has been. Grow, shine, or burn a hole.")
MAX_TEXT_LENGTH = 600
MAX_TITLE_LENGTH = 60


class Phase(StrEnum):
    OPENING = auto()
    CHOOSING_SHADOW = auto()
    GIVING = auto()
    BUILDING = auto()
    TELLING = auto()
    OFFERING_SENTENCE = auto()
    ADDING_SENTENCE = auto()
    POSING_PROBLEM = auto()
    BIDDING = auto()
    RESOLVING = auto()
    SHARING = auto()
    CLOSING = auto()
    OVER = auto()


class Part(StrEnum):
    """What a passage does in the story."""

    FRAGMENT = auto()
    SENTENCE = auto()
    PROBLEM = auto()
    ATTEMPT = auto()
    SETBACK = auto()
    OUTCOME = auto()
    CLOSURE = auto()


@dataclass(frozen=True)
class Passage:
    turn: int
    part: Part
    seat: int
    text: str
    """Empty if it was only spoken."""


@dataclass(frozen=True)
class Contribution:
    """A piece in a Tableau, and whose stash it came out of."""

    seat: int
    piece: Piece
    is_gift: bool


@dataclass(frozen=True)
class Stake:
    """One bid in the pool."""

    seat: int
    pieces: Pieces

    @property
    def colour(self) -> int:
        return self.pieces[0].colour


@dataclass(frozen=True)
class Turn:
    builder: int
    teller: int
    shadow: int | None = None
    tableau: tuple[Contribution, ...] = ()


@dataclass(frozen=True)
class State:
    setup: Setup
    phase: Phase
    actor: int
    """The seat that must act. While others may buy the extra sentence, this is the Teller."""
    stashes: tuple[Pieces, ...]
    turns: tuple[Turn, ...]
    """All so far. The last is being played, or was the final one."""
    story: tuple[Passage, ...] = ()
    stakes: tuple[Stake, ...] = ()
    waiting_donors: tuple[tuple[int, int], ...] = ()
    """(donor, recipient) pairs. The donor may give again when the recipient is next to bid."""
    last_round: int | None = None
    """Set where the players have agreed to stop early."""
    title: str = ""

    @property
    def names(self) -> tuple[str, ...]:
        return self.setup.names

    @property
    def seats(self) -> range:
        return range(len(self.names))

    @property
    def turn(self) -> Turn:
        return self.turns[-1]

    @property
    def round(self) -> int:
        """Counted from 1."""
        return (len(self.turns) - 1) // len(self.names) + 1

    @property
    def planned_turns(self) -> int:
        return len(self.names) * (self.last_round or self.setup.rounds)

    @property
    def pool(self) -> Pieces:
        return plus((), (piece for stake in self.stakes for piece in stake.pieces))

    @property
    def share(self) -> int:
        """How many pieces of the pool the last bidder keeps."""
        return (len(self.pool) + 1) // 2

    @property
    def empty_stashes(self) -> int:
        return sum(not stash for stash in self.stashes)

    def opponent(self, seat: int) -> int:
        """The other side of the conflict."""
        assert self.turn.shadow is not None
        return self.turn.shadow if seat == self.turn.teller else self.turn.teller

    def check_seat(self, seat: int) -> None:
        if seat not in self.seats:
            raise Refusal(Why.NO_SUCH_PLAYER)

    def call_on(self, seat: int, phase: Phase) -> "State":
        return replace(self, actor=seat, phase=phase)

    def with_turn(self, turn: Turn) -> "State":
        return replace(self, turns=(*self.turns[:-1], turn))

    def take(self, seat: int, pieces: Pieces) -> "State":
        """Take pieces out of a stash, or refuse if they are not there."""
        self.check_seat(seat)
        if not holds(self.stashes[seat], pieces):
            raise Refusal(Why.NOT_HELD, name=self.names[seat])
        return self._with_stash(seat, minus(self.stashes[seat], pieces))

    def hand(self, seat: int, pieces: Pieces) -> "State":
        return self._with_stash(seat, plus(self.stashes[seat], pieces))

    def tell(self, part: Part, text: str) -> "State":
        """Add what the actor has just said to the story."""
        passage = Passage(len(self.turns) - 1, part, self.actor, tidy_text(text))
        return replace(self, story=(*self.story, passage))

    def _with_stash(self, seat: int, stash: Pieces) -> "State":
        return replace(self, stashes=(*self.stashes[:seat], stash, *self.stashes[seat + 1 :]))


def tidy_text(text: str) -> str:
    if len(text) > MAX_TEXT_LENGTH:
        raise Refusal(Why.LONG_TEXT, most=MAX_TEXT_LENGTH)
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in text.replace("\n", "")):
        raise Refusal(Why.ODD_TEXT)
    return text.strip()
