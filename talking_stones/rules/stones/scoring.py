"""Guesses, the stones that they win, and putting a wrong award right."""

from collections import Counter
from dataclasses import replace

from talking_stones.rules.refusal import Refusal
from talking_stones.rules.stones.actions import Award, GotIt, Nobody, Reassign
from talking_stones.rules.stones.reasons import Why
from talking_stones.rules.stones.setup import Way
from talking_stones.rules.stones.state import SMALLEST_PILE, Attempt, Outcome, Phase, State, Turn


def got_it(state: State, _action: GotIt) -> State:
    untouched = state.phase is Phase.READY
    state.turn_in(Phase.SHAPING, otherwise=Why.NOTHING_SHAPED if untouched else Why.NOT_NOW)
    return replace(state, phase=Phase.CLAIMED)


def award(state: State, action: Award) -> State:
    turn = state.turn_in(Phase.CLAIMED, Phase.TIME_UP, Phase.CHECKING)
    if action.guesser not in state.people:
        raise Refusal(Why.NO_SUCH_PLAYER)
    if not state.may_guess(action.guesser, state.master):
        raise Refusal(Why.OWN_MOTIF)
    state = close_motif(state, turn, Outcome.GUESSED, Phase.GUESSED, action.guesser)
    for seat, stones in gains(state, state.attempts[-1]).items():
        state = move_stone(state, seat, stones)
    return state


def nobody(state: State, _action: Nobody) -> State:
    turn = state.turn_in(Phase.CLAIMED, Phase.TIME_UP, Phase.CHECKING)
    if state.phase is Phase.CLAIMED:
        return replace(state, phase=Phase.SHAPING if turn.sand else Phase.TIME_UP)
    return miss(state, turn)


def miss(state: State, turn: Turn) -> State:
    phase = Phase.MISSED if state.computers_turn else Phase.TURN_OVER
    return close_motif(state, turn, Outcome.MISSED, phase)


def reassign(state: State, action: Reassign) -> State:
    if action.attempt not in range(len(state.attempts)):
        raise Refusal(Why.NO_SUCH_POINT)
    old = state.attempts[action.attempt]
    if old.outcome not in (Outcome.GUESSED, Outcome.MISSED):
        raise Refusal(Why.NO_SUCH_POINT)
    if action.guesser is not None and action.guesser not in range(len(state.seats)):
        raise Refusal(Why.NO_SUCH_PLAYER)
    if action.guesser is not None and not state.may_guess(action.guesser, old.master):
        raise Refusal(Why.OWN_MOTIF)
    outcome = Outcome.MISSED if action.guesser is None else Outcome.GUESSED
    new = replace(old, guesser=action.guesser, outcome=outcome)
    before, after = gains(state, old), gains(state, new)
    for seat, stones in (before - after).items():
        # A stone already spent on a pass is back in the pile; nobody goes into debt for it.
        state = move_stone(state, seat, -min(stones, state.seats[seat].stones))
    for seat, stones in (after - before).items():
        state = move_stone(state, seat, stones)
    turn = state.turn
    if turn and turn.shown and action.attempt == len(state.attempts) - 1:
        turn = replace(turn, shown=new)
    attempts = (*state.attempts[: action.attempt], new, *state.attempts[action.attempt + 1 :])
    return replace(state, attempts=attempts, turn=turn)


def gains(state: State, attempt: Attempt) -> Counter[int]:
    """The stones that an attempt brings to each seat. A shared hoard counts as the first seat's."""
    if attempt.guesser is None:
        return Counter()
    if state.setup.way is Way.TOGETHER:
        return Counter({0: attempt.worth})
    if state.seats[attempt.master].is_computer:
        return Counter({attempt.guesser: attempt.worth})
    return Counter((attempt.master, attempt.guesser))


def move_stone(state: State, seat: int, count: int) -> State:
    """Move stones from the pile to a player, or back if `count` is negative."""
    shared = state.setup.way is Way.TOGETHER  # Then every person's seat shows the one hoard.
    seats = (
        replace(each, stones=each.stones + count)
        if index == seat or (shared and not each.is_computer)
        else each
        for index, each in enumerate(state.seats)
    )
    top_up = max(0, SMALLEST_PILE - (state.pile - count))
    pile = state.pile - count + top_up
    return replace(state, seats=tuple(seats), pile=pile, from_bag=state.from_bag + top_up)


def close_motif(
    state: State, turn: Turn, outcome: Outcome, phase: Phase, guesser: int | None = None
) -> State:
    """Put the current motif behind the Master. It counts as an attempt if it was touched."""
    attempts, shown = state.attempts, None
    if turn.spent is not None:
        worth = 2 if turn.spent < turn.laying else 1
        shaper = state.seats[state.master].player.name if state.setup.teams else None
        attempt = Attempt(state.master, turn.motif, outcome, guesser, turn.spent, worth, shaper)
        attempts = (*attempts, attempt)
        shown = None if outcome is Outcome.PASSED else attempt
    turn = replace(turn, finished=turn.finished + 1, spent=None, shown=shown)
    return replace(state, phase=phase, turn=turn, attempts=attempts)
