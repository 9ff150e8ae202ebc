"""When the sand runs, and what happens when it is gone."""

from dataclasses import replace

from talking_stones.rules.refusal import Refusal
from talking_stones.rules.stones.reasons import Why
from talking_stones.rules.stones.seats import TurnKind
from talking_stones.rules.stones.state import Phase, State

_MID_TURN = (Phase.READY, Phase.SHAPING, Phase.CLAIMED, Phase.GUESSED)


def sand_runs(state: State, *, curtain_down: bool = False) -> bool:
    turn = state.turn
    if turn is None or not turn.begun or turn.sand == 0:
        return False
    if state.setup.sand_keeps_running and state.kind.has_card:
        return state.phase in _MID_TURN
    return state.phase is Phase.SHAPING and not curtain_down


def touch(state: State) -> State:
    if state.kind is TurnKind.LAID:
        raise Refusal(Why.COMPUTERS_TURN)
    early = state.way.early_guesses if state.kind is TurnKind.SHOWN else 0
    turn = replace(state.turn_in(Phase.READY), begun=True, spent=0, early_guesses=early)
    return replace(state, phase=Phase.SHAPING, turn=turn)


def elapse(state: State, milliseconds: int) -> State:
    if milliseconds < 0:
        raise Refusal(Why.TIME_BACKWARDS)
    if state.turn is None or not sand_runs(state):
        raise Refusal(Why.SAND_IS_STILL)
    turn, phase = state.turn, state.phase
    fallen = min(milliseconds, turn.sand)
    turn = replace(turn, sand=turn.sand - fallen)
    if phase is Phase.SHAPING:
        turn = replace(turn, spent=(turn.spent or 0) + fallen)
    if turn.sand == 0:
        # If the Master had not begun this motif, there is no late guess and no reveal.
        phase = {Phase.SHAPING: Phase.TIME_UP, Phase.READY: Phase.TURN_OVER}.get(phase, phase)
    return replace(state, phase=phase, turn=turn)
