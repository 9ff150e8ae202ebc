"""The state of a game. It is immutable: an action makes a new state."""

from dataclasses import dataclass, replace
from enum import StrEnum

from talking_stones.rules.cards import MOTIFS_PER_CARD, Card, Motif
from talking_stones.rules.refusal import Refusal
from talking_stones.rules.seating import Player
from talking_stones.rules.stones.attempts import HALF, Attempt, WrongGuess
from talking_stones.rules.stones.reasons import Why
from talking_stones.rules.stones.seats import Seat, TurnKind
from talking_stones.rules.stones.setup import Computer, Setup
from talking_stones.rules.stones.ways.rulebook import Rulebook

STONES = 300
SMALLEST_PILE = 100
_COMPUTERS_MARK = 8
PICTURE_PILE = 2


class Phase(StrEnum):
    HANDOVER = "handover"
    READY = "ready"
    """A motif is up, and the Master has not touched the stones for it yet."""
    SHAPING = "shaping"
    CLAIMED = "claimed"
    """After "Got it!", until the Master says who."""
    CHECKING = "checking"
    """The computer's motif is shown, and the players decide who guessed it, if anyone."""
    GUESSED = "guessed"
    MISSED = "missed"
    """In a turn with the computer, this motif was not guessed. The turn goes on."""
    TIME_UP = "time-up"
    FOULED = "fouled"
    """The motif is still secret, in case the call was a mistake."""
    TURN_OVER = "turn-over"
    GAME_OVER = "game-over"


BEFORE_THE_REVEAL = (
    Phase.READY, Phase.SHAPING, Phase.CLAIMED, Phase.CHECKING, Phase.TIME_UP, Phase.FOULED,
)  # fmt: skip


@dataclass(frozen=True)
class Turn:
    """One Master's go: her card, and how far she has come with it."""

    card: Card
    roll: int
    sand: int
    """Milliseconds left."""
    finished: int = 0
    """How many of the card's motifs have been played or passed."""
    spent: int | None = None
    """Milliseconds spent on the current motif, or None until shaping begins."""
    begun: bool = False
    shown: Attempt | None = None
    """The attempt whose motif everyone may now see."""
    laying: int = 0
    """Milliseconds that the computer takes over its motif."""
    wrong: tuple[WrongGuess, ...] = ()
    """The wrong guesses at the current motif."""
    early_guesses: int = 0
    """This many of the first guesses are worth two stones."""

    @property
    def motif_number(self) -> int:
        return (self.roll - 1 + self.finished) % len(self.card.motifs) + 1

    @property
    def motif(self) -> Motif:
        return self.card.motif(self.motif_number)

    @property
    def motifs_left(self) -> int:
        return len(self.card.motifs) - self.finished

    @property
    def is_half_named(self) -> bool:
        """A mash-up takes two places on the card, and the first of them has been won."""
        return self.motif.is_mash_up and self.finished % 2 == 1

    @property
    def worth(self) -> int:
        """What a right guess would win now."""
        strokes_to_come = self.spent is not None and self.spent < self.laying
        return 2 if strokes_to_come or len(self.wrong) < self.early_guesses else 1

    def with_wrong_guess(self, motif: Motif) -> "Turn":
        return replace(self, wrong=(*self.wrong, WrongGuess(motif, self.worth)))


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
    shaped: tuple[int, ...] = ()
    """The same for the motifs that people shape for it."""
    favourite: int | None = None
    """The attempt whose picture the table liked best."""

    @property
    def computer(self) -> Computer:
        if self.setup.computer is None:
            raise Refusal(Why.NOT_NOW)
        return self.setup.computer

    @property
    def master(self) -> int:
        return self.waiting[0]

    @property
    def way(self) -> Rulebook:
        return self.setup.way.rules

    @property
    def kind(self) -> TurnKind:
        """The kind of the current turn."""
        return self.seats[self.master].shapes or TurnKind.CARD

    @property
    def twist(self) -> str | None:
        """It is the same for every Master of a round, but the computer has none."""
        twists, by_hand = self.setup.twists, self.seats[self.master].members
        return twists[(self.round - 1) % len(twists)] if twists and by_hand else None

    @property
    def motif_serial(self) -> int:
        """A number that no other motif of this game has. It says which motif a guess is for."""
        return self.turns_played * (MOTIFS_PER_CARD + 1) + (self.turn.finished if self.turn else 0)

    @property
    def present(self) -> tuple[int, ...]:
        """The seats at the table, clockwise from the youngest's, and then the computer."""
        count, first = len(self.seats), self.setup.first_seat
        clockwise = ((first + step) % count for step in range(count))
        here = (seat for seat in clockwise if self.seats[seat].present)
        return tuple(sorted(here, key=lambda seat: not self.seats[seat].scores))

    @property
    def people(self) -> tuple[int, ...]:
        """The seats at the table that can score, in seat order."""
        return tuple(n for n, seat in enumerate(self.seats) if seat.present and seat.scores)

    @property
    def masters(self) -> tuple[int, ...]:
        """The seats that have a turn in this round."""
        return self.way.masters(self.seats, self.present, self.round)

    @property
    def is_decided(self) -> bool:
        return self.way.is_decided(self.seats, self.attempts)

    def may_guess(self, seat: int, master: int) -> bool:
        return self.way.may_guess(self.seats, seat, master)

    @property
    def turns_to_come(self) -> tuple[int, ...]:
        """The Master of this turn and of each later one."""
        if self.phase is Phase.GAME_OVER:
            return ()
        if self.is_decided:
            return (self.master,)
        later, present = range(self.round + 1, self.rounds + 1), self.present
        rounds = (self.way.masters(self.seats, present, number) for number in later)
        return sum(rounds, self.waiting)

    @property
    def turns_left(self) -> int:
        """This one included."""
        return len(self.turns_to_come)

    @property
    def full_sand(self) -> int:
        child = self.seats[self.master].player.child
        match self.kind:
            case TurnKind.CARD:
                return 1000 * self.setup.seconds_for(child=child)
            case TurnKind.LAID:
                return (self.turn.laying if self.turn else 0) + self.computer.time_to_think
            case TurnKind.SHOWN:
                return 1000 * (self.computer.seconds * 3 // 2 if child else self.computer.seconds)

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
        return self.way.winners(self.seats) if self.phase is Phase.GAME_OVER else ()

    def halves(self, index: int) -> tuple[Attempt, ...]:
        """An attempt at a mash-up, after the one at its first half. Empty for any other motif."""
        last = self.attempts[index]
        if not (last.motif.is_mash_up or last.motif == HALF):
            return ()
        pair = self.attempts[max(0, index - 1) : index + 1]
        return tuple(
            each for each in pair if (each.master, each.motif) == (last.master, last.motif)
        )

    def with_seat(self, index: int, seat: Seat) -> "State":
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def with_last_attempt(self, attempt: Attempt) -> "State":
        return replace(self, attempts=(*self.attempts[:-1], attempt))

    def turn_in(self, *phases: Phase, otherwise: Why = Why.NOT_NOW) -> Turn:
        """The current turn, if the game is in one of `phases`."""
        if self.turn is None or self.phase not in phases:
            raise Refusal(otherwise)
        return self.turn


def start(setup: Setup) -> State:
    way, stones = setup.way.rules, setup.way.rules.first_stones
    seats = [
        Seat(team.name, team.badge, members=tuple(setup.players[n] for n in team.members))
        for team in setup.teams
    ] or list(map(own_seat, setup.players, setup.badges or range(len(setup.players))))
    seats = [replace(seat, stones=stones, shapes=way.people_shape) for seat in seats]
    pile = STONES - stones * (1 if way.shares_hoard else len(seats))
    if setup.computer:
        seat = Seat(setup.computer.name, _COMPUTERS_MARK, shapes=way.computer_shapes)
        seats.append(replace(seat, guesses=way.computer_guesses, scores=False))
    state = State(setup, Phase.HANDOVER, tuple(seats), (), setup.rounds, pile=pile)
    return replace(state, waiting=state.masters)


def own_seat(player: Player, badge: int) -> Seat:
    return Seat(player.name, badge, members=(player,))
