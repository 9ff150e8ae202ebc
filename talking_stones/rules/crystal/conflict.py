"""The Shadow's problem, the bids and donations, and the sharing of the pool."""

from dataclasses import replace

from talking_stones.rules.crystal.engine import Action
from talking_stones.rules.crystal.pieces import Piece, Pieces, holds, kinds, minus, plus, total_pips
from talking_stones.rules.crystal.reasons import Why
from talking_stones.rules.crystal.state import Part, Phase, Stake, State
from talking_stones.rules.crystal.turns import end_turn
from talking_stones.rules.refusal import Refusal


class PoseProblem(Action):
    piece: Piece | None
    """The Shadow's opening bid. None only for a Shadow who has nothing left."""
    text: str = ""

    phases = (Phase.POSING_PROBLEM,)

    def apply(self, state: State) -> State:
        state = state.tell(Part.PROBLEM, self.text)
        if self.piece is not None:
            return _stake(state, (self.piece,))
        if state.stashes[state.actor]:
            raise Refusal(Why.MUST_OPEN, name=state.names[state.actor])
        return end_turn(state)


class Bid(Action):
    pieces: tuple[Piece, ...]
    text: str = ""

    phases = (Phase.BIDDING,)

    def apply(self, state: State) -> State:
        _check_bid(state, self.pieces)
        part = Part.ATTEMPT if state.actor == state.turn.teller else Part.SETBACK
        return _stake(state.tell(part, self.text), self.pieces)


def must_follow(state: State) -> bool:
    """Whether the bidder holds the colour of the last bid, and so may bid no other."""
    return any(piece.colour == state.stakes[-1].colour for piece in state.stashes[state.actor])


def pips_to_beat(state: State) -> int:
    return total_pips(state.stakes[-1].pieces)


def biddable(state: State) -> Pieces:
    """The kinds of piece in the bidder's stash that are part of some legal bid."""
    stash = state.stashes[state.actor]
    if must_follow(state):
        return kinds(piece for piece in stash if piece.colour == state.stakes[-1].colour)
    return tuple(
        piece
        for piece in kinds(stash)
        if total_pips(held for held in stash if held.colour == piece.colour) > pips_to_beat(state)
    )


class Donate(Action):
    donor: int
    recipient: int
    piece: Piece

    phases = (Phase.BIDDING,)

    def apply(self, state: State) -> State:
        state.check_seat(self.donor)
        if self.recipient not in (state.turn.teller, state.turn.shadow):
            raise Refusal(Why.NOT_IN_CONFLICT)
        if self.recipient == self.donor:
            raise Refusal(Why.OWN_DONATION)
        awaited = dict(state.waiting_donors).get(self.donor)
        if awaited is not None:
            donor, recipient = state.names[self.donor], state.names[awaited]
            raise Refusal(Why.DONATED_ALREADY, name=donor, recipient=recipient)
        state = state.take(self.donor, (self.piece,)).hand(self.recipient, (self.piece,))
        return replace(state, waiting_donors=(*state.waiting_donors, (self.donor, self.recipient)))


class TakeShare(Action):
    pieces: tuple[Piece, ...]

    phases = (Phase.SHARING,)

    def apply(self, state: State) -> State:
        if not holds(state.pool, self.pieces):
            raise Refusal(Why.NOT_IN_POOL)
        if len(self.pieces) != state.share:
            raise Refusal(Why.WRONG_SHARE, count=state.share)
        state = state.hand(state.actor, self.pieces)
        state = state.hand(state.opponent(state.actor), minus(state.pool, self.pieces))
        return end_turn(replace(state, stakes=()))


def _check_bid(state: State, pieces: Pieces) -> None:
    name = state.names[state.actor]
    colours = {piece.colour for piece in pieces}
    if not pieces:
        raise Refusal(Why.EMPTY_BID, name=name)
    if len(colours) > 1:
        raise Refusal(Why.MIXED_BID)
    if colours == {state.stakes[-1].colour}:
        if len(pieces) > 1:
            raise Refusal(Why.ONE_PIECE_ONLY)
    elif must_follow(state):
        raise Refusal(Why.MUST_FOLLOW, name=name)
    elif total_pips(pieces) <= pips_to_beat(state):
        raise Refusal(Why.TOO_FEW_PIPS, least=pips_to_beat(state) + 1)


def _stake(state: State, pieces: Pieces) -> State:
    """Put the actor's pieces in the pool, and ask the other side to bid."""
    called = state.opponent(state.actor)
    state = replace(
        state.take(state.actor, pieces),
        stakes=(*state.stakes, Stake(state.actor, plus((), pieces))),
        waiting_donors=tuple(pair for pair in state.waiting_donors if pair[1] != called),
    )
    return state.call_on(called, Phase.BIDDING)
