"""The rules of The Impostor."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from talking_stones.rules import impostor as rules
from talking_stones.rules.cards import Motif
from talking_stones.rules.refusal import Refusal
from talking_stones.rules.seating import Player

PLAYERS = tuple(map(Player, "ABC"))
SETUP = rules.Setup(PLAYERS, (0, 1, 2), (rules.Deal(Motif("cat"), 1, 0),) * 2)
SHAPED = [rules.Look()] * 3 + [rules.Lay((stone,)) for stone in range(6)]


@pytest.mark.parametrize(
    ("ending", "hoards"),
    [
        ([rules.Accuse(None)], (2, 0, 0)),
        ([rules.Accuse(2)], (2, 0, 0)),
        ([rules.Accuse(0), rules.JudgeGuess(right=True)], (2, 0, 0)),
        ([rules.Accuse(0), rules.JudgeGuess(right=False)], (0, 1, 1)),
    ],
)
def test_who_wins_a_picture(ending, hoards):
    assert rules.replay(SETUP, SHAPED + ending).hoards == hoards


def test_strokes_go_twice_round_in_seat_order():
    view = rules.room_view(rules.replay(SETUP, SHAPED))
    assert [seat for seat, _stones in view.strokes] == [1, 2, 0, 1, 2, 0]


def test_the_impostor_cannot_be_first():
    with pytest.raises(Refusal):
        rules.Setup(PLAYERS, (0, 1, 2), (rules.Deal(Motif("cat"), 1, 1),))


@given(st.lists(st.sampled_from([*SHAPED, *SHAPED, rules.LookAgain(), rules.TakeBack()])))
def test_until_the_vote_the_room_sees_the_same_whoever_the_impostor_is(actions):
    other = rules.Setup(PLAYERS, (0, 1, 2), (rules.Deal(Motif("dog"), 1, 2),) * 2)
    states = [rules.replay(SETUP), rules.replay(other)]
    for action in actions:
        with suppress(Refusal):
            states = [rules.apply(state, action) for state in states]
        assert rules.room_view(states[0]) == rules.room_view(states[1])
