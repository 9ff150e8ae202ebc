"""From the choice of a Shadow to the finished Tableau."""

from dataclasses import replace

from talking_stones.rules.crystal.actions import AddPiece, ChooseShadow, Give, TakeBack
from talking_stones.rules.crystal.moves import call_on, check_seat, hand, take, with_turn
from talking_stones.rules.crystal.pieces import Pieces, kinds
from talking_stones.rules.crystal.reasons import Why
from talking_stones.rules.crystal.state import Contribution, Phase, State
from talking_stones.rules.refusal import Refusal


def choose_shadow(state: State, action: ChooseShadow) -> State:
    check_seat(state, action.seat)
    if action.seat == state.turn.teller:
        raise Refusal(Why.SHADOW_IS_TELLER)
    if not state.stashes[action.seat]:
        raise Refusal(Why.SHADOW_HAS_NOTHING, name=state.names[action.seat])
    state = with_turn(state, replace(state.turn, shadow=action.seat))
    for seat in _owing_gifts(state):
        choices = _smallest(state.stashes[seat])
        if len(choices) == 1:
            state = _contribute(state, Contribution(seat, choices[0], is_gift=True))
    return _await_gifts(state)


def give(state: State, action: Give) -> State:
    check_seat(state, action.seat)
    if action.seat not in _owing_gifts(state):
        raise Refusal(Why.NO_GIFT_OWED, name=state.names[action.seat])
    given = _contribute(state, Contribution(action.seat, action.piece, is_gift=True))
    if action.piece not in _smallest(state.stashes[action.seat]):
        raise Refusal(Why.GIFT_TOO_LARGE)
    return _await_gifts(given)


def add_piece(state: State, action: AddPiece) -> State:
    if action.seat not in (state.turn.builder, state.turn.teller):
        raise Refusal(Why.MAY_NOT_ADD)
    return _contribute(state, Contribution(action.seat, action.piece, is_gift=False))


def take_back(state: State, action: TakeBack) -> State:
    tableau = list(state.turn.tableau)
    if action.index not in range(len(tableau)) or tableau[action.index].is_gift:
        raise Refusal(Why.NOT_AN_ADDITION)
    taken = tableau.pop(action.index)
    state = with_turn(state, replace(state.turn, tableau=tuple(tableau)))
    return hand(state, taken.seat, (taken.piece,))


def finish_tableau(state: State) -> State:
    builder = state.turn.builder
    if state.stashes[builder] and all(part.seat != builder for part in state.turn.tableau):
        raise Refusal(Why.BUILDER_MUST_ADD, name=state.names[builder])
    return call_on(state, state.turn.teller, Phase.TELLING)


def _smallest(stash: Pieces) -> Pieces:
    least = min(piece.pips for piece in stash)
    return kinds(piece for piece in stash if piece.pips == least)


def _owing_gifts(state: State) -> list[int]:
    """Clockwise from the Builder."""
    done = {state.turn.builder, *(part.seat for part in state.turn.tableau)}
    clockwise = ((state.turn.builder + step) % len(state.seats) for step in state.seats)
    return [seat for seat in clockwise if seat not in done and state.stashes[seat]]


def _await_gifts(state: State) -> State:
    if owing := _owing_gifts(state):
        return call_on(state, owing[0], Phase.GIVING)
    return call_on(state, state.turn.builder, Phase.BUILDING)


def _contribute(state: State, part: Contribution) -> State:
    state = take(state, part.seat, (part.piece,))
    return with_turn(state, replace(state.turn, tableau=(*state.turn.tableau, part)))
