"""What the room may know. Every surface that guessers see is drawn from this alone."""

from dataclasses import dataclass

from talking_stones.rules.stones.hourglass import sand_runs
from talking_stones.rules.stones.setup import Choosing
from talking_stones.rules.stones.state import Attempt, Phase, Seat, State


@dataclass(frozen=True)
class RoomView:
    phase: Phase
    seats: tuple[Seat, ...]
    master: int
    round: int
    rounds: int
    turns_left: int
    pile: int
    sand: int
    full_sand: int
    sand_runs: bool
    roll: int | None
    motif_number: int | None
    card_number: int | None
    """Known to the room only where the Master named it or reads it from paper."""
    shown: Attempt | None
    winners: tuple[int, ...]

    @property
    def seconds_left(self) -> int:
        return -(-self.sand // 1000)


def room_view(state: State) -> RoomView:
    turn, setup = state.turn, state.setup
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
    )
