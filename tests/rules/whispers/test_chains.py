"""The rulings of Whispers."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from talking_stones.rules import whispers as rules
from talking_stones.rules.refusal import Refusal
from talking_stones.rules.stones import Motif, Player
from talking_stones.rules.whispers import Elapse, EndNow, Judge, Name, PassOn, Phase, Task, Touch


def people(reading):
    return tuple(Player(f"P{n}", reads=reads) for n, reads in enumerate(reading))


def spelt(chain):
    return " ".join(f"{'c' if p is None else p}{task.name[0]}" for p, task in chain)


def game(reading, *actions, rounds=2):
    players = people(reading)
    motifs = tuple(Motif(f"word {n}") for n in range(len(rules.chains_for(players, rounds))))
    return rules.replay(rules.Setup(players, rounds, motifs, (0,) * len(players)), actions)


@pytest.mark.parametrize(
    ("reading", "chains"),
    [
        ([1, 1], ["0S cN 1S cN", "1S cN 0S cN"]),
        ([1, 0], ["0S 1C cN", "1S cN 0S cN"]),
        ([1, 1, 1], ["0S 1N 2S cN", "1S 2N 0S cN"]),
        ([1, 1, 1, 1], ["0S 1N 2S 3N", "1S 2N 3S 0N"]),
        ([1, 1, 0, 1], ["0S 2C 1N 3S cN", "1S 2C 3N 0S cN"]),
    ],
)
def test_who_does_what(reading, chains):
    assert list(map(spelt, rules.chains_for(people(reading), 2))) == chains


@given(st.lists(st.booleans(), min_size=2, max_size=32), st.integers(0, 31))
def test_everyone_has_one_go_a_round_and_shapes_and_no_child_is_handed_a_typed_word(reading, first):
    players, first = people(reading), first % len(reading)
    one_round = [link.player for chain in rules.chains_for(players, 1, first) for link in chain]
    assert sorted(seat for seat in one_round if seat is not None) == list(range(len(players)))
    chains = rules.chains_for(players, rules.rounds_for_all_to_shape(players, first), first)
    shapers = {link.player for chain in chains for link in chain if link.task is not Task.NAME}
    assert shapers == set(range(len(players)))
    for chain in chains:
        assert sum(link.player is not None for link in chain) <= 8
        assert (chain[0].task, chain[-1].task) == (Task.SHAPE, Task.NAME)
        for before, link in pairwise(chain):
            assert (link.task is Task.SHAPE) == (before.task is Task.NAME)
            assert link.player is None or (link.task is Task.COPY) != players[link.player].reads


def test_those_who_have_had_their_go_may_watch():
    assert rules.room_view(game([1] * 4)).looking_away == (1, 2, 3)
    state = game([1] * 4, Touch(), PassOn(), Name(Motif("owl")))
    assert rules.room_view(state).looking_away == (3,)
    assert "owl" not in repr(rules.room_view(state))


def test_a_child_who_does_not_read_looks_for_five_seconds():
    state = game([1, 0, 1], Touch(), Elapse(60_000), Elapse(4999))
    assert state.phase is Phase.LOOKING
    state = rules.apply(state, Elapse(1))
    assert (state.phase, rules.room_view(state).seconds_left) == (Phase.READY, 90)


@pytest.mark.parametrize("word", ["", "  ", "x" * 61])
def test_a_name_must_be_a_word(word):
    with pytest.raises(Refusal):
        game([1] * 4, Touch(), PassOn(), Name(Motif(word)))


def test_ending_now_reveals_what_there_is():
    assert game([1] * 4, Touch(), EndNow()).phase is Phase.OVER
    state = game([1] * 4, Touch(), PassOn(), EndNow())
    assert state.phase is Phase.REVEAL
    assert rules.apply(state, Judge(True)).phase is Phase.OVER
