"""A moment of a game. Nothing here changes: an action makes a new state."""

from dataclasses import dataclass, replace
from enum import StrEnum

from talking_stones.rules.refusal import Refusal
from talking_stones.rules.stones.cards import Card, Motif
from talking_stones.rules.stones.reasons import Why
from talking_stones.rules.stones.setup import Player, Setup, Way

STONES = 300
SMALLEST_PILE = 100
TIME_TO_THINK = 12_000
"""Milliseconds for which the computer's hourglass outlasts its laying."""
COMPUTER_BADGE = 8
PICTURE_PILE = 2


class Phase(StrEnum):
    HANDOVER = "handover"
    READY = "ready"
    """A motif is up, and the Master has not touched the stones for it yet."""
    SHAPING = "shaping"
    CLAIMED = "claimed"
    """After "Got it!", until the Master says who."""
    CHECKING = "checking"
    """The computer's motif is shown, and the table judges who had said it."""
    GUESSED = "guessed"
    MISSED = "missed"
    """Nobody named the computer's motif. Its turn goes on."""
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
    members: tuple[Player, ...] = ()
    """The one who sits here, or a team with its next Master first. The computer has none."""

    @property
    def is_computer(self) -> bool:
        return self.badge == COMPUTER_BADGE

    @property
    def player(self) -> Player:
        """Who is Master when this seat is."""
        return self.members[0] if self.members else Player(self.name, self.child)


@dataclass(frozen=True)
class Attempt:
    """A motif that was shaped, and what came of it."""

    master: int
    motif: Motif
    outcome: Outcome
    guesser: int | None
    milliseconds: int
    worth: int = 1
    """Two for naming the computer's motif while strokes were still to come."""
    shaper: str | None = None
    """Which of a team was its Master."""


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
    laying: int = 0
    """Milliseconds that the computer takes over its motif."""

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
    used: tuple[tuple[int, int], ...] = ()
    """Cards out of the draw piles, as (`draw_pile`, number)."""
    attempts: tuple[Attempt, ...] = ()
    laid: tuple[int, ...] = ()
    """The motifs that the computer has chosen since it last used them all."""

    @property
    def master(self) -> int:
        return self.waiting[0]

    @property
    def present(self) -> tuple[int, ...]:
        """The seats at the table, clockwise from the youngest's, and then the computer."""
        count, first = len(self.seats), self.setup.first_seat
        clockwise = ((first + step) % count for step in range(count))
        here = (seat for seat in clockwise if self.seats[seat].present)
        return tuple(sorted(here, key=lambda seat: self.seats[seat].is_computer))

    @property
    def people(self) -> tuple[int, ...]:
        """The seats at the table that can guess and score, in seat order."""
        return tuple(
            n for n, seat in enumerate(self.seats) if seat.present and not seat.is_computer
        )

    @property
    def masters(self) -> tuple[int, ...]:
        """The seats that have a turn in each round."""
        return self.present[-1:] if self.setup.way is Way.COMPUTER else self.present

    @property
    def computers_turn(self) -> bool:
        return self.seats[self.master].is_computer

    def may_guess(self, seat: int, master: int) -> bool:
        """A Master's team-mates guess too."""
        theirs = self.seats[seat]
        return not theirs.is_computer and (seat != master or len(theirs.members) > 1)

    @property
    def turns_left(self) -> int:
        """This one included."""
        if self.phase is Phase.GAME_OVER:
            return 0
        return len(self.waiting) + (self.rounds - self.round) * len(self.masters)

    @property
    def full_sand(self) -> int:
        if self.computers_turn:
            return (self.turn.laying if self.turn else 0) + TIME_TO_THINK
        return 1000 * self.setup.seconds_for(child=self.seats[self.master].player.child)

    @property
    def draws_easy(self) -> bool:
        return self.seats[self.master].player.child and self.setup.easy_deck is not None

    @property
    def draw_pile(self) -> int:
        """Which this Master draws from: 0 the deck, 1 the easy deck, 2 the picture deck."""
        needs_pictures = self.setup.picture_deck and not self.seats[self.master].player.reads
        return PICTURE_PILE if needs_pictures else self.draws_easy

    @property
    def cards(self) -> tuple[Card, ...]:
        """All the cards of that pile."""
        if self.draw_pile == PICTURE_PILE and self.setup.picture_deck:
            return self.setup.picture_deck.cards
        return self.setup.cards(easy=self.draws_easy)

    @property
    def winners(self) -> tuple[int, ...]:
        if self.phase is not Phase.GAME_OVER:
            return ()
        scores = {n: seat.stones for n, seat in enumerate(self.seats) if not seat.is_computer}
        return tuple(seat for seat, stones in scores.items() if stones == max(scores.values()))

    def persons_turn_in(self, *phases: Phase) -> Turn:
        if self.computers_turn:
            raise Refusal(Why.COMPUTERS_TURN)
        return self.turn_in(*phases)

    def turn_in(self, *phases: Phase, otherwise: Why = Why.NOT_NOW) -> Turn:
        """The current turn, if the game is in one of `phases`."""
        if self.turn is None or self.phase not in phases:
            raise Refusal(otherwise)
        return self.turn


def start(setup: Setup) -> State:
    hoard = int(setup.way is Way.TOGETHER)
    seats = [
        Seat(team.name, False, team.badge, members=tuple(setup.players[n] for n in team.members))
        for team in setup.teams
    ] or [
        Seat(p.name, p.child, badge, hoard, members=(p,)) for badge, p in enumerate(setup.players)
    ]
    if setup.computer:
        seats.append(Seat(setup.computer.name, False, COMPUTER_BADGE))
    state = State(setup, Phase.HANDOVER, tuple(seats), (), setup.rounds, pile=STONES - hoard)
    return replace(state, waiting=state.masters)
