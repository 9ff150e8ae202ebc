"""The Shadow's problem, the bids and donations, and the sharing of the pool."""

from dataclasses import replace

from talking_stones.rules.crystal.actions import Bid, Donate, PoseProblem, TakeShare
from talking_stones.rules.crystal.moves import call_on, check_seat, hand, take, tell
from talking_stones.rules.crystal.pieces import Pieces, holds, kinds, minus, plus, total_pips
from talking_stones.rules.crystal.reasons import Why
from talking_stones.rules.crystal.state import Part, Phase, Stake, State
from talking_stones.rules.crystal.turns import end_turn
from talking_stones.rules.refusal import Refusal


def pose_problem(state: State, action: PoseProblem) -> State:
    state = tell(state, Part.PROBLEM, action.text)
    if action.piece is not None:
        return _stake(state, (action.piece,))
    if state.stashes[state.actor]:
        raise Refusal(Why.MUST_OPEN, name=state.names[state.actor])
    return end_turn(state)


def bid(state: State, action: Bid) -> State:
    _check_bid(state, action.pieces)
    part = Part.ATTEMPT if state.actor == state.turn.teller else Part.SETBACK
    return _stake(tell(state, part, action.text), action.pieces)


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


def donate(state: State, action: Donate) -> State:
    check_seat(state, action.donor)
    if action.recipient not in (state.turn.teller, state.turn.shadow):
        raise Refusal(Why.NOT_IN_CONFLICT)
    if action.recipient == action.donor:
        raise Refusal(Why.OWN_DONATION)
    awaited = dict(state.waiting_donors).get(action.donor)
    if awaited is not None:
        donor, recipient = state.names[action.donor], state.names[awaited]
        raise Refusal(Why.DONATED_ALREADY, name=donor, recipient=recipient)
    state = hand(take(state, action.donor, (action.piece,)), action.recipient, (action.piece,))
    return replace(state, waiting_donors=(*state.waiting_donors, (action.donor, action.recipient)))


def decline_bid(state: State) -> State:
    return call_on(replace(state, waiting_donors=()), state.stakes[-1].seat, Phase.RESOLVING)


def resolve(state: State, text: str) -> State:
    state = call_on(tell(state, Part.OUTCOME, text), state.actor, Phase.SHARING)
    if len(kinds(state.pool)) == 1:  # Nothing to choose between.
        return take_share(state, TakeShare(state.pool[: state.share]))
    return state


def take_share(state: State, action: TakeShare) -> State:
    if not holds(state.pool, action.pieces):
        raise Refusal(Why.NOT_IN_POOL)
    if len(action.pieces) != state.share:
        raise Refusal(Why.WRONG_SHARE, count=state.share)
    state = hand(state, state.actor, action.pieces)
    state = hand(state, state.opponent(state.actor), minus(state.pool, action.pieces))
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
        take(state, state.actor, pieces),
        stakes=(*state.stakes, Stake(state.actor, plus((), pieces))),
        waiting_donors=tuple(pair for pair in state.waiting_donors if pair[1] != called),
    )
    return call_on(state, called, Phase.BIDDING)
