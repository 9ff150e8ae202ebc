"""Seeded random games, checked after every action."""

from collections import Counter
from random import Random

import pytest

from talking_stones import decks
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Phase, Player

PLAIN = [
    *[rules.Touch(), rules.GotIt(), rules.NextMotif()] * 6,
    rules.Nobody(),
    rules.PassMotif(),
    rules.PassTurn(),
    rules.CallFoul(),
    rules.TakeBackFoul(),
    rules.ShowMotif(),
    rules.NextTurn(),
]


def random_setup(rng, players):
    return rules.Setup(
        tuple(Player(f"P{seat}", child=rng.random() < 0.3) for seat in range(players)),
        rules.Deck("some", decks.annex().cards[: rng.choice([1, 16, 75])]),
        rounds=rng.randint(1, 10),
        youngest=rng.randrange(players),
        choosing=rng.choice(list(rules.Choosing)),
        easy_deck=rng.choice([None, decks.easy_deck()]),
        sand_keeps_running=rng.random() < 0.3,
        free_pass_when_broke=rng.random() < 0.3,
    )


def any_action(state, rng, guests):
    """Legal or not."""
    seat = rng.randint(-1, len(state.seats))
    options = [
        *PLAIN,
        *[rules.Award(seat)] * 6,
        rules.draw(state, rng),
        rules.TakeCard(rng.randint(-1, 80), rng.randint(0, 7)),
        rules.Elapse(rng.randint(-10, 90_000)),
        rules.Reassign(rng.randint(-1, len(state.attempts)), rng.choice([None, seat])),
    ]
    if guests:
        options += [rules.Join(Player(f"P{rng.randrange(14)}")), rules.Leave(seat)]
    return rng.choice(options)


def playout(setup, rng, guests=False):
    state, record, turns = rules.start(setup), [], Counter()
    while state.phase is not Phase.GAME_OVER:
        action = any_action(state, rng, guests)
        try:
            after = rules.apply(state, action)
        except rules.Refusal as refusal:
            assert "{" not in str(refusal)
            continue
        turns[state.master] += after.turns_played - state.turns_played
        state = after
        record.append(action)
        assert state.pile + sum(seat.stones for seat in state.seats) == 300 + state.from_bag
        assert state.pile >= 100
        assert min(seat.stones for seat in state.seats) >= 0
        assert len({state.seats[seat].badge for seat in state.present}) == len(state.present)
        assert len(record) < 20_000
    assert rules.replay(setup, record) == state
    return turns


@pytest.mark.parametrize("players", range(3, 9))
def test_stones_are_conserved_turns_are_equal_and_the_record_replays(players):
    for seed in range(4):
        rng = Random(100 * players + seed)
        setup = random_setup(rng, players)
        assert playout(setup, rng) == dict.fromkeys(range(players), setup.rounds)


@pytest.mark.parametrize("seed", range(6))
def test_with_guests_coming_and_going_nobody_plays_twice_in_a_round(seed):
    rng = Random(seed)
    setup = random_setup(rng, 3 + seed)
    assert max(playout(setup, rng, guests=True).values()) <= setup.rounds
