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
        ([1, 1, 1], ["0S 1N 1S 2N 2S cN", "1S 0N 0S 2N 2S cN"]),
        ([1, 1, 0, 1], ["0S 1N 1S 2C 3N 3S cN", "1S 0N 0S 3N 3S 2C cN"]),
    ],
)
def test_who_does_what(reading, chains):
    assert list(map(spelt, rules.chains_for(people(reading), 2))) == chains


def test_a_game_saved_under_the_old_rules_names_and_shapes_in_turn():
    chains = rules.chains_for(people([1, 1, 0, 1]), 2, all_shape=False)
    assert list(map(spelt, chains)) == ["0S 2C 1N 3S cN", "1S 2C 3N 0S cN"]


@pytest.mark.parametrize("count", range(3, 9))
def test_the_order_changes_and_is_not_just_turned_round(count):
    def neighbours(chain):
        order = list(dict.fromkeys(link.player for link in chain[:-1]))
        return set(pairwise([*order, order[0]]))

    first, second = rules.chains_for(people([1] * count), 2)
    assert not neighbours(first) & neighbours(second)


@given(st.lists(st.booleans(), min_size=2, max_size=32), st.integers(0, 31))
def test_everyone_shapes_once_a_round_and_no_child_is_handed_a_typed_word(reading, first):
    players = people(reading)
    chains = rules.chains_for(players, 1, first % len(reading))
    shapers = [link.player for chain in chains for link in chain if link.task is not Task.NAME]
    assert sorted(shapers) == list(range(len(players)))
    for chain in chains:
        assert (chain[0].task, chain[-1].task) == (Task.SHAPE, Task.NAME)
        for before, link in pairwise(chain):
            assert (link.task is Task.SHAPE) == (before.task is Task.NAME)
            assert link.player is None or (link.task is Task.COPY) != players[link.player].reads


@pytest.mark.parametrize(
    ("reading", "before", "chain"),
    [
        ([1, 1, 1], [], "1S 2N 2S cN"),
        ([1, 1, 1], [Touch(), PassOn()], "0S 2N 2S cN"),
        ([1, 1, 0, 1], [Touch(), PassOn(), Name(Motif("owl"))], "0S 1N 3S 2C cN"),
        ([1, 1, 0], [Touch(), PassOn(), Name(Motif("owl"))], "0S 1N"),
        ([1, 0], [Touch(), PassOn()], "0S cN"),
    ],
)
def test_the_chain_closes_over_one_who_has_left(reading, before, chain):
    assert spelt(game(reading, *before, rules.Skip()).chain) == chain


def test_the_only_one_left_cannot_be_skipped_too():
    with pytest.raises(Refusal):
        game([1, 1], rules.Skip(), rules.Skip())


def test_finished_is_taken_back_with_its_sand_until_a_person_goes_on():
    begun = (Touch(), Elapse(9000))
    assert game([1] * 3, *begun, PassOn(), rules.TakeBack()) == game([1] * 3, *begun)
    owl = Name(Motif("owl"))
    assert game([1, 1], *begun, PassOn(), owl, rules.TakeBack()) == game([1, 1], *begun)
    with pytest.raises(Refusal):
        game([1] * 3, *begun, PassOn(), owl, rules.TakeBack())


def test_those_who_have_had_their_go_may_watch():
    assert rules.room_view(game([1] * 4)).looking_away == (1, 2, 3)
    state = game([1] * 4, Touch(), PassOn(), Name(Motif("owl")))
    assert rules.room_view(state).looking_away == (2, 3)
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
