"""Seeded random games of The Crystal in My Pocket."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from talking_stones.rules import crystal
from talking_stones.rules.crystal import Phase, Piece, kinds


def candidates(state, random):
    """Legal and illegal actions alike. Only the engine tells them apart."""
    seat, other = random.choice(state.seats), random.choice(state.seats)
    own = state.stashes[state.actor]
    yield from (crystal.SpeakOpening(), crystal.FinishTableau(), crystal.Decline())
    yield from (crystal.Narrate(), crystal.PoseProblem(None), crystal.TakeBack(random.randrange(9)))
    yield from map(crystal.ChooseShadow, state.seats)
    yield crystal.TakeShare(tuple(random.sample(state.pool, state.share)))
    for piece in kinds(own):
        alike = [held for held in own if held.colour == piece.colour]
        yield crystal.Bid(tuple(random.sample(alike, random.randint(1, min(4, len(alike))))))
        yield from (crystal.Give(state.actor, piece), crystal.PoseProblem(piece))
    if own:
        yield crystal.AddPiece(state.actor, random.choice(own))
    if state.stashes[seat]:
        piece = random.choice(state.stashes[seat])
        yield from (crystal.AddPiece(seat, piece), crystal.BuySentence(seat, piece))
        yield crystal.Donate(seat, other, piece)


def playout(players, seed):
    random = Random(seed * 10 + players)
    setup = crystal.Setup(
        tuple("ABCDEFGH"[:players]), random.randint(1, 4), random.randrange(players)
    )
    states, actions = [crystal.start(setup)], []
    while states[-1].phase is not Phase.OVER:
        state = states[-1]
        shuffled = list(candidates(state, random))
        random.shuffle(shuffled)
        action = next((tried for tried in shuffled if not crystal.why_not(state, tried)), None)
        assert action, f"no legal action in {state}"
        assert len(actions) < 2000, "the game does not end"
        states.append(crystal.apply(state, action))
        actions.append(action)
    return states, actions


@pytest.mark.parametrize("players", range(3, 9))
def test_every_game_ends_with_every_pyramid_always_in_exactly_one_place(players):
    box = Counter({Piece(colour, pips): 5 for colour in range(players) for pips in (1, 2, 3)})
    phases = set()
    for seed in range(8):
        states, actions = playout(players, seed)
        for state in states:
            built = [part.piece for turn in state.turns for part in turn.tableau]
            held = [piece for stash in state.stashes for piece in stash]
            assert Counter([*built, *held, *state.pool]) == box
            phases.add(state.phase)
        end = states[-1]
        assert len(end.turns) == end.planned_turns or end.empty_stashes >= 2
        assert not end.pool
        assert crystal.replay(end.setup, actions) == end
    assert phases == set(Phase)


def test_the_highlighted_pieces_are_exactly_those_of_the_legal_bids():
    bidding = [state for state in playout(4, 1)[0] if state.phase is Phase.BIDDING]
    assert bidding
    for state in bidding:
        stash = Counter(state.stashes[state.actor])
        legal = set()
        for colour, counts in product(state.seats, product(range(6), repeat=3)):
            bid = Counter({Piece(colour, pips): counts[pips - 1] for pips in (1, 2, 3)})
            if bid <= stash and not crystal.why_not(state, crystal.Bid(tuple(bid.elements()))):
                legal.update(bid.elements())
        assert set(crystal.biddable(state)) == legal
