"""The state without its secrets. Every screen that guessers see is drawn from this alone."""

from dataclasses import dataclass
from functools import cached_property

from talking_stones.rules.cards import Motif
from talking_stones.rules.clock import Sand
from talking_stones.rules.seating import Player
from talking_stones.rules.stones.attempts import Attempt, WrongGuess
from talking_stones.rules.stones.computer_turns import hints_given
from talking_stones.rules.stones.hourglass import sand_runs
from talking_stones.rules.stones.seats import Seat, TurnKind
from talking_stones.rules.stones.setup import Choosing
from talking_stones.rules.stones.state import Phase, State, Turn
from talking_stones.rules.stones.turns import pass_is_free
from talking_stones.rules.stones.ways import Way


@dataclass(frozen=True)
class RoomView(Sand):
    phase: Phase
    seats: tuple[Seat, ...]
    master: int
    round: int
    rounds: int
    turns_left: int
    pile: int
    roll: int | None
    motif_number: int | None
    card_number: int | None
    """Known to the room only where the Master named it or reads it from paper."""
    shown: Attempt | None
    winners: tuple[int, ...]
    way: Way
    people: tuple[int, ...]
    guessers: tuple[int, ...]
    """The seats that could name this Master's motif."""
    word: Motif | None
    """The motif, once everyone may see it."""
    strokes_to_come: bool
    """The computer is still laying, so a right guess is worth two."""
    language: str
    kind: TurnKind
    motif_serial: int
    worth: int
    """What a right guess would win now."""
    wrong: tuple[WrongGuess, ...]
    """The wrong guesses at the current motif."""
    hints: int
    """How many hints the computer has given, from 0 to 3."""
    twist: str | None
    pass_is_free: bool
    first_half: int | None
    """The seat that named the first half of this mash-up."""
    lives_left: int

    @property
    def player(self) -> Player:
        """The player who is Master. In a team, this is one of its members."""
        return self.seats[self.master].player

    @cached_property
    def hoards(self) -> dict[int, tuple[int, ...]]:
        """For each score (hoard), maps the seat that stores it to the seats that share it.

        During the game these are the seats at the table. At the end they are all who played.
        """
        played = tuple(index for index, seat in enumerate(self.seats) if seat.scores)
        owners = played if self.winners else self.people
        return {0: owners} if self.way.rules.shares_hoard else {seat: (seat,) for seat in owners}

    @property
    def has_rivals(self) -> bool:
        return len(self.people) > 1 and not self.way.rules.shares_hoard

    @property
    def has_one_master(self) -> bool:
        return sum(seat.present and bool(seat.shapes) for seat in self.seats) == 1

    @property
    def languages(self) -> list[str]:
        """The languages of the cards at this table."""
        players = (player for seat in self.people for player in self.seats[seat].members)
        return list(dict.fromkeys(player.language or self.language for player in players))


def room_view(state: State) -> RoomView:
    turn, setup, people = state.turn, state.setup, state.people
    number_is_public = setup.on_paper or setup.choosing is not Choosing.DRAW
    return RoomView(
        phase=state.phase,
        seats=state.seats,
        master=state.master,
        round=state.round,
        rounds=state.rounds,
        turns_left=state.turns_left,
        pile=state.pile,
        sand=turn.sand if turn else state.full_sand,
        full_sand=state.full_sand,
        sand_runs=sand_runs(state),
        roll=turn.roll if turn else None,
        motif_number=turn.motif_number if turn else None,
        card_number=turn.card.number if turn and number_is_public else None,
        shown=turn.shown if turn else None,
        winners=state.winners,
        way=setup.way,
        people=people,
        guessers=tuple(seat for seat in people if state.may_guess(seat, state.master)),
        word=_word(state, turn) if turn else None,
        strokes_to_come=bool(turn and turn.spent is not None and turn.spent < turn.laying),
        language=setup.language,
        kind=state.kind,
        motif_serial=state.motif_serial,
        worth=turn.worth if turn else 1,
        wrong=turn.wrong if turn else (),
        hints=hints_given(state),
        twist=state.twist,
        lives_left=state.way.lives_left(state.attempts),
        pass_is_free=pass_is_free(state),
        first_half=_first_half(state, turn) if turn else None,
    )


def _first_half(state: State, turn: Turn) -> int | None:
    halves = state.halves(len(state.attempts) - 1) if turn.shown or turn.is_half_named else ()
    return halves[0].guesser if len(halves) > bool(turn.shown) else None


def _word(state: State, turn: Turn) -> Motif | None:
    being_shaped = state.phase in (Phase.READY, Phase.SHAPING, Phase.TIME_UP)
    if state.phase is Phase.CHECKING or (being_shaped and state.kind.is_in_plain_view):
        return turn.motif
    return turn.shown.motif if turn.shown else None
