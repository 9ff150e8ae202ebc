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


@pytest.mark.parametrize("way", rules.Way)
@pytest.mark.parametrize("seed", range(4))
def test_every_way_to_play_ends_with_its_stones_conserved(way, seed):
    rng, people = Random(seed), 11 if way.rules.in_teams else way.rules.fewest
    sides = tuple(rules.Team(f"T{n}", tuple(range(n, people, 3)), n) for n in range(3))
    motifs = decks.annex().cards[0].motifs + decks.annex().cards[1].motifs
    computer = rules.Computer("C", motifs, knows=motifs)
    setup = rules.Setup(
        tuple(Player(f"P{n}", reads=n % 2 == 0) for n in range(people)),
        decks.annex(),
        rounds=3,
        way=way,
        teams=sides if way == "teams" else (),
        computer=computer if seed % 2 or way.rules.needs_computer else None,
        picture_deck=decks.easy_deck(),
        sand_keeps_running=seed > 1,
    )
    state, record = rules.start(setup), []
    while state.phase is not Phase.GAME_OVER:
        seat, member = rng.randint(-1, len(state.seats)), rng.randint(-1, 3)
        newer = [
            rules.Lay(rng.randint(-1, 30_000)),
            rules.GiveUp(),
            rules.GuessAloud(rng.choice(motifs), state.motif_serial - rng.randint(0, 1)),
            rules.Amend(seat, Player(f"P{rng.randrange(40)}", child=rng.random() < 0.5), member),
            rules.Leave(seat, member),
            *([rules.choose_motifs(state, rng)] if setup.computer else []),
        ]
        action = rng.choice(newer) if rng.random() < 0.3 else any_action(state, rng, guests=True)
        if rules.why_not(state, action):
            continue
        state = rules.apply(state, action)
        record.append(action)
        hoards = [seat.stones for seat in state.seats if seat.scores]
        held = hoards[0] if way == "together" else sum(hoards)
        assert state.pile + held == 300 + state.from_bag
        assert min(hoards) >= 0
        assert way != "together" or len(set(hoards)) == 1
        assert all(seat.stones == 0 for seat in state.seats if not seat.scores)
        assert rules.room_view(state).guessers or state.kind.is_in_plain_view
        assert len(record) < 20_000
    assert rules.replay(setup, record) == state
    assert rules.start(rules.rematch(state)).phase is Phase.HANDOVER
