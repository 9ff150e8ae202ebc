"""A moment of a game. Nothing here changes: an action makes a new state."""

from dataclasses import dataclass
from enum import StrEnum

from talking_stones.rules.refusal import Refusal
from talking_stones.rules.stones.cards import Card, Motif
from talking_stones.rules.stones.reasons import Why
from talking_stones.rules.stones.setup import Setup

STONES = 300
SMALLEST_PILE = 100


class Phase(StrEnum):
    HANDOVER = "handover"
    READY = "ready"
    """A motif is up, and the Master has not touched the stones for it yet."""
    SHAPING = "shaping"
    CLAIMED = "claimed"
    """After "Got it!", until the Master says who."""
    GUESSED = "guessed"
    TIME_UP = "time-up"
    FOULED = "fouled"
    """The motif is still secret, in case the call was a mistake."""
    TURN_OVER = "turn-over"
    GAME_OVER = "game-over"


class Outcome(StrEnum):
    GUESSED = "guessed"
    MISSED = "missed"
    PASSED = "passed"
    FOULED = "fouled"


@dataclass(frozen=True)
class Seat:
    name: str
    child: bool
    badge: int
    """Which of the eight colours and marks is theirs."""
    stones: int = 0
    present: bool = True
    last_round_played: int = 0


@dataclass(frozen=True)
class Attempt:
    """A motif that was shaped, and what came of it."""

    master: int
    motif: Motif
    outcome: Outcome
    guesser: int | None
    milliseconds: int


@dataclass(frozen=True)
class Turn:
    card: Card
    roll: int
    sand: int
    """Milliseconds left."""
    finished: int = 0
    """How many of the card's motifs are behind the Master."""
    spent: int | None = None
    """Milliseconds of sand on the current motif, or None until it is touched."""
    begun: bool = False
    shown: Attempt | None = None
    """The attempt whose motif everyone may now see."""

    @property
    def motif_number(self) -> int:
        return (self.roll - 1 + self.finished) % len(self.card.motifs) + 1

    @property
    def motif(self) -> Motif:
        return self.card.motif(self.motif_number)

    @property
    def motifs_left(self) -> int:
        return len(self.card.motifs) - self.finished


@dataclass(frozen=True)
class State:
    setup: Setup
    phase: Phase
    seats: tuple[Seat, ...]
    waiting: tuple[int, ...]
    """The seats that have yet to finish a turn in this round, the Master's first."""
    rounds: int
    round: int = 1
    turns_played: int = 0
    turn: Turn | None = None
    pile: int = STONES
    from_bag: int = 0
    used: tuple[tuple[bool, int], ...] = ()
    """Cards out of the draw piles, as (from the easy deck, number)."""
    attempts: tuple[Attempt, ...] = ()

    @property
    def master(self) -> int:
        return self.waiting[0]

    @property
    def present(self) -> tuple[int, ...]:
        """The seats at the table, clockwise from the youngest's."""
        count, first = len(self.seats), self.setup.youngest
        clockwise = ((first + step) % count for step in range(count))
        return tuple(seat for seat in clockwise if self.seats[seat].present)

    @property
    def turns_left(self) -> int:
        """This one included."""
        if self.phase is Phase.GAME_OVER:
            return 0
        return len(self.waiting) + (self.rounds - self.round) * len(self.present)

    @property
    def full_sand(self) -> int:
        return 1000 * self.setup.seconds_for(child=self.seats[self.master].child)

    @property
    def draws_easy(self) -> bool:
        return self.seats[self.master].child and self.setup.easy_deck is not None

    @property
    def winners(self) -> tuple[int, ...]:
        if self.phase is not Phase.GAME_OVER:
            return ()
        most = max(seat.stones for seat in self.seats)
        return tuple(index for index, seat in enumerate(self.seats) if seat.stones == most)

    def turn_in(self, *phases: Phase, otherwise: Why = Why.NOT_NOW) -> Turn:
        """The current turn, if the game is in one of `phases`."""
        if self.turn is None or self.phase not in phases:
            raise Refusal(otherwise)
        return self.turn


def start(setup: Setup) -> State:
    seats = tuple(Seat(p.name, p.child, badge) for badge, p in enumerate(setup.players))
    clockwise = tuple((setup.youngest + step) % len(seats) for step in range(len(seats)))
    return State(setup, Phase.HANDOVER, seats, clockwise, setup.rounds)
