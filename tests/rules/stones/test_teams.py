"""Uneven teams, latecomers, and members who leave and come back."""

from collections import Counter
from random import Random

import pytest

from talking_stones import decks
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import (
    AddRound,
    Amend,
    Attempt,
    Award,
    GiveUp,
    GotIt,
    Join,
    Leave,
    NextTurn,
    Outcome,
    Phase,
    Player,
    Reassign,
    Team,
    Touch,
    Way,
)

DECK = decks.annex()


def teams(*sizes, fair=True, rounds=None):
    players = [Player(f"{'ABCDEFGH'[t]}{n}") for t, size in enumerate(sizes) for n in range(size)]
    places = iter(range(len(players)))
    sides = [Team(f"T{t}", tuple(next(places) for _ in range(n)), t) for t, n in enumerate(sizes)]
    options = {"way": Way.TEAMS, "teams": tuple(sides), "fair_teams": fair}
    return rules.start(rules.Setup(tuple(players), DECK, rounds or max(sizes), **options))


def after(state, *actions):
    for action in actions:
        state = rules.apply(state, action)
    return state


def turn(state, guesser=None):
    ending = [GiveUp()] if guesser is None else [GotIt(), Award(guesser)]
    return after(state, rules.draw(state, Random(1)), Touch(), *ending, NextTurn())


def masters_to_the_end(state):
    names = []
    while state.phase is not Phase.GAME_OVER:
        names.append(rules.room_view(state).player.name)
        state = turn(state)
    return names, state


@pytest.mark.parametrize(("fair", "bonus"), [(True, [0, 0, 1, 1, 1, 2]), (False, [0] * 6)])
def test_with_three_against_four_every_third_guess_wins_an_extra_stone(fair, bonus):
    state, extra = teams(4, 3, fair=fair), []
    for guesses in range(1, 7):
        state = turn(state, guesser=1)
        extra.append(sum(seat.stones for seat in state.seats) - 2 * guesses)
    assert extra == bonus
    assert state.seats[0].stones == 3


def test_a_correction_takes_the_bonus_back():
    state = turn(turn(turn(teams(4, 3), 1), 1), 1)
    assert [seat.stones for seat in state.seats] == [2, 5]
    assert [seat.stones for seat in after(state, Reassign(0, 0)).seats] == [3, 3]


@pytest.mark.parametrize("sizes", [(4, 3, 3), (3, 2), (2, 1), (4, 3), (2, 1, 1), (5, 2), (8, 7)])
def test_among_equal_guessers_every_team_wins_about_its_share(sizes):
    rng, seats, wins, games = Random(1), teams(*sizes).seats, Counter(), 600
    sides, motif = range(len(sizes)), DECK.cards[0].motifs[0]
    for _game in range(games):
        attempts = [
            Attempt(master, motif, Outcome.GUESSED, guesser, 0, team_sizes=sizes)
            for master in [*sides] * max(sizes)
            for guesser in rng.choices(
                sides, [size - (t == master) for t, size in enumerate(sizes)], k=rng.randint(0, 3)
            )
        ]
        stones, way = Counter(), Way.TEAMS.rules
        for n, attempt in enumerate(attempts):
            stones.update(way.gains(seats, attempt, attempt.guesser))
            stones[attempt.guesser] += way.bonus(attempts[:n], attempt, attempt.guesser)
        best = [team for team in sides if stones[team] == max(stones.values(), default=0)]
        wins.update(dict.fromkeys(best, 1 / len(best)))
    assert all(abs(wins[team] / games - 1 / len(sizes)) < 0.08 for team in sides)


def test_a_latecomer_is_master_before_a_team_mate_has_a_second_turn():
    state = after(turn(teams(3, 3, 3)), Join(Player("Late")))
    assert [player.name for player in rules.left_out(state)] == ["Late"]
    state = after(state, AddRound())
    assert rules.left_out(state) == []
    names, state = masters_to_the_end(state)
    assert names[2::3] == ["A1", "A2", "Late"]
    everyone = {player.name for player in rules.everyone(state)}
    assert set(masters_to_the_end(rules.start(rules.rematch(state)))[0]) == everyone


def test_a_latecomer_does_not_take_over_a_turn_that_has_begun():
    state = turn(turn(teams(1, 2, rounds=3)))
    state = after(state, rules.draw(state, Random(1)), Join(Player("Late")))
    assert [player.name for player in state.seats[0].members] == ["A0", "Late"]


def test_a_teams_last_member_comes_back_to_her_own_team():
    state = after(teams(2, 1, 2), Leave(1, 0), Join(Player("B0")), Amend(1, Player("Bea")))
    assert [[p.name for p in seat.roster] for seat in state.seats] == [
        ["A0", "A1"], ["Bea"], ["C0", "C1"],
    ]  # fmt: skip
    assert state.waiting == (0, 2, 1)


@pytest.mark.parametrize("fair", [False, True])
def test_whoever_comes_back_is_listed_once_and_can_be_renamed(fair):
    state = after(teams(2, 1, 2, fair=fair), Leave(1, 0), Leave(2, 1))
    state = after(state, Join(Player("B0")), Join(Player("C1")))
    listed = [(n, at) for n, seat in enumerate(state.seats) for at in range(len(seat.roster))]
    assert len(listed) == len(rules.everyone(state)) == 5
    assert not any(rules.why_not(state, Amend(n, Player("New"), at)) for n, at in listed)


def test_a_member_who_comes_back_does_not_jump_the_queue():
    state = after(turn(teams(3, 2)), Leave(0, 2), Join(Player("A0")))
    assert [player.name for player in state.seats[0].members] == ["A1", "A2", "A0"]
