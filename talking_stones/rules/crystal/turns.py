"""How a turn gives way to the next, and how the game ends."""

from dataclasses import replace

from talking_stones.rules.crystal.engine import Action, turn_of
from talking_stones.rules.crystal.reasons import Why
from talking_stones.rules.crystal.state import Phase, State
from talking_stones.rules.refusal import Refusal

EMPTY_STASHES_THAT_END = 2


def end_turn(state: State) -> State:
    if len(state.turns) == state.planned_turns or state.empty_stashes >= EMPTY_STASHES_THAT_END:
        return state.call_on(state.turn.builder, Phase.CLOSING)
    turn = turn_of(state.setup, builder=state.turn.teller)
    return replace(state, turns=(*state.turns, turn)).call_on(turn.teller, Phase.CHOOSING_SHADOW)


class FinishAfterRound(Action):
    def apply(self, state: State) -> State:
        ending = state.phase in (Phase.CLOSING, Phase.OVER)
        if ending or state.round == (state.last_round or state.setup.rounds):
            raise Refusal(Why.LAST_ROUND)
        return replace(state, last_round=state.round)


class EndNow(Action):
    """The story stops where it is, and nobody is asked to tell an ending."""

    def apply(self, state: State) -> State:
        if state.phase is Phase.OVER or not state.story:
            raise Refusal(Why.NOT_NOW)
        return replace(state, phase=Phase.OVER)


class PlayOn(Action):
    """Take back `FinishAfterRound`. In CLOSING, play resumes unless the game would end anyway."""

    def apply(self, state: State) -> State:
        if state.last_round is None or state.phase is Phase.OVER:
            raise Refusal(Why.NOT_NOW)
        state = replace(state, last_round=None)
        return end_turn(state) if state.phase is Phase.CLOSING else state
