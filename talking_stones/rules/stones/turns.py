"""Moving on: to the next motif or the next Master, by success, by passing or by a foul."""

from dataclasses import replace

from talking_stones.rules.refusal import Refusal
from talking_stones.rules.stones.actions import (
    AddRound,
    CallFoul,
    EndNow,
    FinishAfterRound,
    GiveUp,
    NextMotif,
    NextTurn,
    PassMotif,
    PassTurn,
    ShowMotif,
    TakeBackFoul,
)
from talking_stones.rules.stones.attempts import Outcome
from talking_stones.rules.stones.reasons import Why
from talking_stones.rules.stones.scoring import close_motif, miss, move_stone, unmasked
from talking_stones.rules.stones.state import Phase, State, Turn


def next_motif(state: State, _action: NextMotif) -> State:
    return _go_on(state, state.turn_in(Phase.GUESSED, Phase.MISSED))


def _go_on(state: State, turn: Turn) -> State:
    if state.is_decided:
        raise Refusal(Why.DECIDED)
    if turn.sand == 0 and state.kind.has_card:
        raise Refusal(Why.NO_SAND_LEFT)
    if turn.motifs_left == 0:
        raise Refusal(Why.CARD_FINISHED)
    if turn.is_half_named:  # The picture stays.
        return replace(state, phase=Phase.SHAPING, turn=replace(turn, shown=None, spent=0))
    return replace(state, phase=Phase.READY, turn=replace(turn, shown=None))


def pass_is_free(state: State) -> bool:
    """Whether the house rule lets this Master pass a motif without paying."""
    return state.setup.free_pass_when_broke and state.seats[state.master].stones == 0


def pass_motif(state: State, _action: PassMotif) -> State:
    turn = state.turn_in(Phase.READY, Phase.SHAPING)
    if not pass_is_free(state):
        state = _pay(state)
    state = close_motif(state, turn, Outcome.PASSED, Phase.READY)
    return (
        state if state.turn_in(Phase.READY).motifs_left else replace(state, phase=Phase.TURN_OVER)
    )


def pass_turn(state: State, _action: PassTurn) -> State:
    if state.turn and state.turn.begun:
        raise Refusal(Why.TURN_BEGUN)
    if state.phase not in (Phase.HANDOVER, Phase.READY):
        raise Refusal(Why.NOT_NOW)
    return _hand_over(_pay(state))


def _pay(state: State) -> State:
    if state.seats[state.master].stones == 0:
        raise Refusal(Why.NO_STONE)
    return move_stone(state, state.master, -1)


def call_foul(state: State, _action: CallFoul) -> State:
    state.turn_in(Phase.READY, Phase.SHAPING)
    return replace(state, phase=Phase.FOULED)


def show_motif(state: State, _action: ShowMotif) -> State:
    return close_motif(state, state.turn_in(Phase.FOULED), Outcome.FOULED, Phase.TURN_OVER)


def take_back_foul(state: State, _action: TakeBackFoul) -> State:
    turn = state.turn_in(Phase.FOULED, Phase.TURN_OVER, otherwise=Why.NO_FOUL)
    if state.phase is Phase.FOULED:
        return replace(state, phase=Phase.READY if turn.spent is None else Phase.SHAPING)
    if turn.shown is None or turn.shown.outcome is not Outcome.FOULED:
        raise Refusal(Why.NO_FOUL)
    # A reveal cannot be undone, so the Master goes on with the next motif.
    cleared = replace(turn.shown, outcome=Outcome.MISSED)
    return _go_on(replace(state, attempts=(*state.attempts[:-1], cleared)), turn)


def next_turn(state: State, _action: NextTurn) -> State:
    mid_motif = state.phase in (Phase.READY, Phase.SHAPING)
    why = Why.STOP_AFTER_SUCCESS if mid_motif else Why.NOT_NOW
    state.turn_in(Phase.GUESSED, Phase.MISSED, Phase.TURN_OVER, otherwise=why)
    return _hand_over(unmasked(state))


def _hand_over(state: State) -> State:
    seat = state.seats[state.master]
    seat = replace(
        seat,
        last_round_played=state.round,
        members=(*seat.members[1:], *seat.members[:1]),
        served=seat.served | {seat.player.name.casefold()},
    )
    state = replace(state.with_seat(state.master, seat), turns_played=state.turns_played + 1)
    return call_next(replace(state, turn=None), state.waiting[1:])


def call_next(state: State, waiting: tuple[int, ...]) -> State:
    """Give the turn to the first of `waiting`; with nobody left, end the round."""
    if state.is_decided:
        return replace(state, phase=Phase.GAME_OVER)
    if waiting:
        return replace(state, phase=Phase.HANDOVER, waiting=waiting)
    if state.round < state.rounds:
        state = replace(state, round=state.round + 1)
        return replace(state, phase=Phase.HANDOVER, waiting=state.masters)
    return replace(state, phase=Phase.GAME_OVER)


def finish_after_round(state: State, _action: FinishAfterRound) -> State:
    if state.round == state.rounds:
        raise Refusal(Why.LAST_ROUND)
    return replace(state, rounds=state.round)


def add_round(state: State, _action: AddRound) -> State:
    if state.phase is Phase.GAME_OVER:
        raise Refusal(Why.NOT_NOW)
    return replace(state, rounds=state.rounds + 1)


def give_up(state: State, _action: GiveUp) -> State:
    turn = state.turn_in(Phase.READY, Phase.SHAPING)
    if not (turn.begun if state.kind.has_card else turn.spent is not None):
        raise Refusal(Why.NOT_BEGUN)
    return miss(state, turn)


def end_now(state: State, _action: EndNow) -> State:
    if state.phase is Phase.GAME_OVER:
        raise Refusal(Why.NOT_NOW)
    if state.turn:  # A picture in the making is kept.
        state = miss(state, state.turn)
    return replace(state, phase=Phase.GAME_OVER, turn=None)
