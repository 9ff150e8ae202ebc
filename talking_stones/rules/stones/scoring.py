"""Guesses, the stones that they win, and putting a wrong award right."""

from dataclasses import replace

from talking_stones.rules.refusal import Refusal
from talking_stones.rules.stones.actions import Award, GotIt, Nobody, Reassign
from talking_stones.rules.stones.reasons import Why
from talking_stones.rules.stones.state import SMALLEST_PILE, Attempt, Outcome, Phase, State, Turn


def got_it(state: State, _action: GotIt) -> State:
    untouched = state.phase is Phase.READY
    state.turn_in(Phase.SHAPING, otherwise=Why.NOTHING_SHAPED if untouched else Why.NOT_NOW)
    return replace(state, phase=Phase.CLAIMED)


def award(state: State, action: Award) -> State:
    turn = state.turn_in(Phase.CLAIMED, Phase.TIME_UP)
    if action.guesser not in state.present:
        raise Refusal(Why.NO_SUCH_PLAYER)
    if action.guesser == state.master:
        raise Refusal(Why.OWN_MOTIF)
    state = move_stone(move_stone(state, state.master, +1), action.guesser, +1)
    return close_motif(state, turn, Outcome.GUESSED, Phase.GUESSED, action.guesser)


def nobody(state: State, _action: Nobody) -> State:
    turn = state.turn_in(Phase.CLAIMED, Phase.TIME_UP)
    if state.phase is Phase.TIME_UP:
        return close_motif(state, turn, Outcome.MISSED, Phase.TURN_OVER)
    return replace(state, phase=Phase.SHAPING if turn.sand else Phase.TIME_UP)


def reassign(state: State, action: Reassign) -> State:
    if action.attempt not in range(len(state.attempts)):
        raise Refusal(Why.NO_SUCH_POINT)
    old = state.attempts[action.attempt]
    if old.outcome not in (Outcome.GUESSED, Outcome.MISSED):
        raise Refusal(Why.NO_SUCH_POINT)
    if action.guesser is not None and action.guesser not in range(len(state.seats)):
        raise Refusal(Why.NO_SUCH_PLAYER)
    if action.guesser == old.master:
        raise Refusal(Why.OWN_MOTIF)
    outcome = Outcome.MISSED if action.guesser is None else Outcome.GUESSED
    new = replace(old, guesser=action.guesser, outcome=outcome)
    for seat in _scorers(old) - _scorers(new):
        # A stone already spent on a pass is back in the pile; nobody goes into debt for it.
        state = move_stone(state, seat, -min(1, state.seats[seat].stones))
    for seat in _scorers(new) - _scorers(old):
        state = move_stone(state, seat, +1)
    turn = state.turn
    if turn and turn.shown and action.attempt == len(state.attempts) - 1:
        turn = replace(turn, shown=new)
    attempts = (*state.attempts[: action.attempt], new, *state.attempts[action.attempt + 1 :])
    return replace(state, attempts=attempts, turn=turn)


def _scorers(attempt: Attempt) -> set[int]:
    return set() if attempt.guesser is None else {attempt.master, attempt.guesser}


def move_stone(state: State, seat: int, count: int) -> State:
    """Move stones from the pile to a player, or back if `count` is negative."""
    seats = list(state.seats)
    seats[seat] = replace(seats[seat], stones=seats[seat].stones + count)
    top_up = max(0, SMALLEST_PILE - (state.pile - count))
    pile = state.pile - count + top_up
    return replace(state, seats=tuple(seats), pile=pile, from_bag=state.from_bag + top_up)


def close_motif(
    state: State, turn: Turn, outcome: Outcome, phase: Phase, guesser: int | None = None
) -> State:
    """Put the current motif behind the Master. It counts as an attempt if it was touched."""
    attempts, shown = state.attempts, None
    if turn.spent is not None:
        attempt = Attempt(state.master, turn.motif, outcome, guesser, turn.spent)
        attempts = (*attempts, attempt)
        shown = None if outcome is Outcome.PASSED else attempt
    turn = replace(turn, finished=turn.finished + 1, spent=None, shown=shown)
    return replace(state, phase=phase, turn=turn, attempts=attempts)
