"""A person shapes six motifs in plain view, each with a short hourglass. The computer guesses."""

from dataclasses import replace

from talking_stones.rules.cards import Motif
from talking_stones.rules.refusal import Refusal
from talking_stones.rules.stones import hourglass, turns
from talking_stones.rules.stones.actions import GiveUp, GuessAloud, NextMotif, Touch
from talking_stones.rules.stones.reasons import Why
from talking_stones.rules.stones.scoring import miss, pay_out
from talking_stones.rules.stones.state import Phase, State

MOST_GUESSES = 12
EARLY_GUESSES = 3
"""A picture that is named within this many guesses, besides hunches, wins two stones."""


def touch(state: State, action: Touch) -> State:
    state = hourglass.touch(state, action)
    return replace(state, turn=replace(state.turn_in(Phase.SHAPING), early_guesses=EARLY_GUESSES))


def guess_aloud(state: State, action: GuessAloud) -> State:
    turn = state.turn_in(Phase.SHAPING, Phase.TIME_UP)
    if action.serial != state.motif_serial:
        raise Refusal(Why.TOO_LATE)
    if any(is_same(action.motif, guess.motif) for guess in turn.wrong):
        raise Refusal(Why.SAID_ALREADY)
    if is_same(action.motif, turn.motif):
        guesser = next(seat for seat in state.present if state.may_guess(seat, state.master))
        return pay_out(state, turn, guesser)
    early_guesses = turn.early_guesses + action.hunch
    turn = replace(turn.with_wrong_guess(action.motif), early_guesses=early_guesses)
    return miss(state, turn) if len(turn.wrong) == MOST_GUESSES else replace(state, turn=turn)


def is_same(one: Motif, other: Motif) -> bool:
    return one.text == other.text or (one.id is not None and one.id == other.id)


def skip(state: State, _action: GiveUp) -> State:
    """Skip the motif for free, even before the first touch: only a chance to score is lost."""
    return miss(state, state.turn_in(Phase.READY, Phase.SHAPING))


def next_motif(state: State, action: NextMotif) -> State:
    state = turns.next_motif(state, action)
    turn = replace(state.turn_in(Phase.READY), sand=state.full_sand, begun=False)
    return replace(state, turn=turn)
