"""From the choice of a Shadow to the finished Tableau."""

from dataclasses import replace

from talking_stones.rules.crystal.engine import Action
from talking_stones.rules.crystal.pieces import Piece, Pieces, kinds
from talking_stones.rules.crystal.reasons import Why
from talking_stones.rules.crystal.state import Contribution, Phase, State
from talking_stones.rules.refusal import Refusal


class ChooseShadow(Action):
    seat: int

    phases = (Phase.CHOOSING_SHADOW,)

    def apply(self, state: State) -> State:
        state.check_seat(self.seat)
        if self.seat == state.turn.teller:
            raise Refusal(Why.SHADOW_IS_TELLER)
        if not state.stashes[self.seat]:
            raise Refusal(Why.SHADOW_HAS_NOTHING, name=state.names[self.seat])
        state = state.with_turn(replace(state.turn, shadow=self.seat))
        for seat in _owing_gifts(state):
            choices = _smallest(state.stashes[seat])
            if len(choices) == 1:
                state = _contribute(state, Contribution(seat, choices[0], is_gift=True))
        return _await_gifts(state)


class Give(Action):
    """A compulsory gift, from a player whose smallest pieces come in several colours."""

    seat: int
    piece: Piece

    phases = (Phase.GIVING,)

    def apply(self, state: State) -> State:
        state.check_seat(self.seat)
        if self.seat not in _owing_gifts(state):
            raise Refusal(Why.NO_GIFT_OWED, name=state.names[self.seat])
        given = _contribute(state, Contribution(self.seat, self.piece, is_gift=True))
        if self.piece not in _smallest(state.stashes[self.seat]):
            raise Refusal(Why.GIFT_TOO_LARGE)
        return _await_gifts(given)


class AddPiece(Action):
    """The Builder or the Teller adds to the Tableau from their own stash."""

    seat: int
    piece: Piece

    phases = (Phase.BUILDING,)

    def apply(self, state: State) -> State:
        if self.seat not in (state.turn.builder, state.turn.teller):
            raise Refusal(Why.MAY_NOT_ADD)
        return _contribute(state, Contribution(self.seat, self.piece, is_gift=False))


class TakeBack(Action):
    """An added pyramid returns to its stash while the Tableau is still being built."""

    index: int
    """Its place in `Turn.tableau`."""

    phases = (Phase.BUILDING,)

    def apply(self, state: State) -> State:
        tableau = list(state.turn.tableau)
        if self.index not in range(len(tableau)) or tableau[self.index].is_gift:
            raise Refusal(Why.NOT_AN_ADDITION)
        taken = tableau.pop(self.index)
        state = state.with_turn(replace(state.turn, tableau=tuple(tableau)))
        return state.hand(taken.seat, (taken.piece,))


class FinishTableau(Action):
    phases = (Phase.BUILDING,)

    def apply(self, state: State) -> State:
        builder = state.turn.builder
        if state.stashes[builder] and all(part.seat != builder for part in state.turn.tableau):
            raise Refusal(Why.BUILDER_MUST_ADD, name=state.names[builder])
        return state.call_on(state.turn.teller, Phase.TELLING)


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
        return state.call_on(owing[0], Phase.GIVING)
    return state.call_on(state.turn.builder, Phase.BUILDING)


def _contribute(state: State, part: Contribution) -> State:
    state = state.take(part.seat, (part.piece,))
    return state.with_turn(replace(state.turn, tableau=(*state.turn.tableau, part)))
