"""Moving on: to the next motif or the next Master, by success, by passing or by a foul."""

from dataclasses import replace

from talking_stones.rules.refusal import Refusal
from talking_stones.rules.stones.attempts import Outcome
from talking_stones.rules.stones.engine import Move
from talking_stones.rules.stones.reasons import Why
from talking_stones.rules.stones.scoring import close_motif, miss, move_stone, unmasked
from talking_stones.rules.stones.seats import TurnKind
from talking_stones.rules.stones.state import Phase, State, Turn


class NextMotif(Move):
    def apply(self, state: State) -> State:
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
    if state.kind is TurnKind.SHOWN:
        turn = replace(turn, sand=state.full_sand, begun=False)
    return replace(state, phase=Phase.READY, turn=replace(turn, shown=None))


def pass_is_free(state: State) -> bool:
    """Whether the house rule lets this Master pass a motif without paying."""
    return state.setup.free_pass_when_broke and state.seats[state.master].stones == 0


class PassMotif(Move):
    kinds = (TurnKind.CARD,)

    def apply(self, state: State) -> State:
        turn = state.turn_in(Phase.READY, Phase.SHAPING)
        if not pass_is_free(state):
            state = _pay(state)
        state = close_motif(state, turn, Outcome.PASSED, Phase.READY)
        goes_on = state.turn_in(Phase.READY).motifs_left > 0
        return state if goes_on else replace(state, phase=Phase.TURN_OVER)


class PassTurn(Move):
    kinds = (TurnKind.CARD,)

    def apply(self, state: State) -> State:
        if state.turn and state.turn.begun:
            raise Refusal(Why.TURN_BEGUN)
        if state.phase not in (Phase.HANDOVER, Phase.READY):
            raise Refusal(Why.NOT_NOW)
        return _hand_over(_pay(state))


def _pay(state: State) -> State:
    if state.seats[state.master].stones == 0:
        raise Refusal(Why.NO_STONE)
    return move_stone(state, state.master, -1)


class CallFoul(Move):
    kinds = (TurnKind.CARD,)

    def apply(self, state: State) -> State:
        state.turn_in(Phase.READY, Phase.SHAPING)
        return replace(state, phase=Phase.FOULED)


class ShowMotif(Move):
    """Reveal the motif, to confirm a foul or to check a guess at the computer's picture."""

    kinds = (TurnKind.CARD, TurnKind.LAID)

    def apply(self, state: State) -> State:
        if state.kind is TurnKind.LAID:
            state.turn_in(Phase.CLAIMED, Phase.TIME_UP)
            return replace(state, phase=Phase.CHECKING)
        return close_motif(state, state.turn_in(Phase.FOULED), Outcome.FOULED, Phase.TURN_OVER)


class TakeBackFoul(Move):
    def apply(self, state: State) -> State:
        turn = state.turn_in(Phase.FOULED, Phase.TURN_OVER, otherwise=Why.NO_FOUL)
        if state.phase is Phase.FOULED:
            return replace(state, phase=Phase.READY if turn.spent is None else Phase.SHAPING)
        if turn.shown is None or turn.shown.outcome is not Outcome.FOULED:
            raise Refusal(Why.NO_FOUL)
        # A reveal cannot be undone, so the Master goes on with the next motif.
        return _go_on(state.with_last_attempt(replace(turn.shown, outcome=Outcome.MISSED)), turn)


class NextTurn(Move):
    """Hand over: the turn is finished, or the Master stops after a success."""

    def apply(self, state: State) -> State:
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


class FinishAfterRound(Move):
    def apply(self, state: State) -> State:
        if state.round == state.rounds:
            raise Refusal(Why.LAST_ROUND)
        return replace(state, rounds=state.round)


class AddRound(Move):
    """Play one round more, so that a latecomer has a turn."""

    def apply(self, state: State) -> State:
        if state.phase is Phase.GAME_OVER:
            raise Refusal(Why.NOT_NOW)
        return replace(state, rounds=state.rounds + 1)


class GiveUp(Move):
    """End the turn with no cost and no gain. In a turn with the computer, end only this motif."""

    def apply(self, state: State) -> State:
        turn = state.turn_in(Phase.READY, Phase.SHAPING)
        has_begun = turn.begun if state.kind.has_card else turn.spent is not None
        # Skipping a motif that is in plain view loses only a chance to score.
        if not (has_begun or state.kind.is_in_plain_view):
            raise Refusal(Why.NOT_BEGUN)
        return miss(state, turn)


class EndNow(Move):
    def apply(self, state: State) -> State:
        if state.phase is Phase.GAME_OVER:
            raise Refusal(Why.NOT_NOW)
        if state.turn:  # A picture in the making is kept.
            state = miss(state, state.turn)
        return replace(state, phase=Phase.GAME_OVER, turn=None)
