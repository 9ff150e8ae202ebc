"""The rulings for our own ways to play, and for what may change during a game."""

from random import Random

import pytest

from talking_stones import decks
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import (
    Amend,
    Award,
    Computer,
    Elapse,
    EndNow,
    GiveUp,
    GotIt,
    Join,
    Lay,
    Leave,
    NextMotif,
    NextTurn,
    Nobody,
    PassMotif,
    Phase,
    Player,
    Reassign,
    Refusal,
    ShowMotif,
    TakeCard,
    TakeMotifs,
    Team,
    Touch,
    Way,
    Why,
)  # fmt: skip

DECK = decks.annex()
COMPUTER = Computer("Computer", tuple(m for card in DECK.cards[:3] for m in card.motifs)[:14])
SIX = TakeMotifs((0, 1, 2, 3, 4, 5))
SHAPED = (TakeCard(1, 1), Touch(), Elapse(5000))


def game(names, *actions, **options):
    players = tuple(name if isinstance(name, Player) else Player(name) for name in names)
    return rules.replay(rules.Setup(players, DECK, **{"rounds": 2} | options), actions)


def after(state, *actions):
    for action in actions:
        state = rules.apply(state, action)
    return state


def stones(state):
    return [seat.stones for seat in state.seats]


def against_computer(names, *actions):
    return game(names, *actions, way=Way.COMPUTER, computer=COMPUTER)


def teams(*actions):
    sides = (Team("Reds", (0, 2, 4), 0), Team("Blues", (1, 3), 1), Team("Greens", (5,), 2))
    return game("ABCDEF", *actions, way=Way.TEAMS, teams=sides, rounds=3)


@pytest.mark.parametrize(("milliseconds", "won"), [(9999, 2), (10_000, 1), (30_000, 1)])
def test_the_computers_motif_is_worth_two_while_strokes_are_to_come(milliseconds, won):
    state = against_computer("AB", SIX, Lay(10_000), Elapse(milliseconds))
    claim = [GotIt()] if state.phase is Phase.SHAPING else []
    state = after(state, *claim, ShowMotif(), Award(1))
    assert stones(state) == [0, won, 0]
    assert stones(after(state, Reassign(0, 0))) == [won, 0, 0]
    assert rules.why_not(state, Reassign(0, 2))


def test_a_wrong_got_it_ends_that_motif_and_the_next_has_a_full_hourglass():
    state = against_computer("A", SIX, Lay(10_000), Elapse(4000), GotIt())
    assert rules.room_view(state).word is None
    state = after(state, ShowMotif())
    assert rules.room_view(state).word == COMPUTER.motifs[0]
    state = after(state, Nobody(), NextMotif(), Lay(20_000))
    assert (stones(state), state.turn.motif) == ([0, 0], COMPUTER.motifs[1])
    assert state.turn.sand == state.full_sand == 32_000


def test_the_computer_neither_passes_nor_fouls_nor_wins():
    state = against_computer("A", SIX)
    for action in (PassMotif(), rules.PassTurn(), rules.CallFoul(), Touch()):
        assert rules.why_not(state, action).reason is Why.COMPUTERS_TURN
    assert after(state, EndNow()).winners == (0,)


def test_the_computer_repeats_no_motif_until_all_are_used():
    state, rng, laid = game("A", way=Way.COMPUTER, computer=COMPUTER, rounds=7), Random(1), []
    assert rules.why_not(after(state, SIX, Lay(1), GiveUp(), NextTurn()), SIX)
    while state.phase is not Phase.GAME_OVER:
        chosen = rules.choose_motifs(state, rng)
        laid += chosen.places
        state = after(state, chosen, Lay(1), GiveUp(), NextTurn())
    assert [sorted(laid[n : n + 14]) for n in (0, 14, 28)] == [list(range(14))] * 3


def test_the_computer_takes_the_last_turn_of_a_round_in_any_game():
    assert game("ABC", computer=COMPUTER, youngest=2).waiting == (2, 0, 1, 3)


def test_two_players_share_a_hoard_that_starts_with_one_and_pays_for_passes():
    state = game("AB", *SHAPED, way=Way.TOGETHER)
    assert (stones(state), state.pile) == ([1, 1], 299)
    state = after(state, GotIt(), Award(1), NextMotif())
    assert (stones(state), state.pile) == ([2, 2], 298)
    state = after(state, PassMotif(), PassMotif())
    assert rules.why_not(state, PassMotif()).reason is Why.NO_STONE


def test_the_rulebooks_game_still_needs_three():
    with pytest.raises(Refusal, match="at least 3"):
        game("AB")


def test_two_may_play_on_and_their_rematch_is_together():
    state = game("ABC", Leave(0))
    assert state.waiting == (1, 2)
    assert rules.why_not(state, Leave(1))
    assert rules.rematch(state).way is Way.TOGETHER


def test_a_latecomer_joins_during_a_turn_and_scores_in_it():
    state = game("ABC", *SHAPED, Join(Player("D")), GotIt(), Award(3))
    assert (stones(state), state.waiting) == ([1, 0, 0, 1], (0, 1, 2, 3))


def test_a_team_mates_guess_brings_both_stones():
    assert stones(teams(*SHAPED, GotIt(), Award(0))) == [2, 0, 0]
    state = teams(*SHAPED, GotIt(), Award(0), Reassign(0, 2))
    assert (stones(state), state.attempts[0].shaper) == ([1, 0, 1 + 3], "A")  # With a bonus.


def test_a_teams_members_take_turns_and_one_alone_cannot_guess_her_own():
    state, masters = teams(), ""
    for number in range(1, 10):
        view = rules.room_view(state)
        masters += view.player.name
        assert (view.master in view.guessers) is (view.player.name != "F")
        state = after(state, TakeCard(number, 1), Touch(), GiveUp(), NextTurn())
    assert (masters, state.phase) == ("ABFCDFEBF", Phase.GAME_OVER)


def test_people_join_the_smallest_team_and_leave_their_own():
    state = teams(Join(Player("G")), Leave(0, member=0))
    again = rules.rematch(state)
    assert [[again.players[n].name for n in team.members] for team in again.teams] == [
        ["C", "E"], ["B", "D"], ["F", "G"],
    ]  # fmt: skip
    assert rules.why_not(state, Join(Player("g")))


@pytest.mark.parametrize("sizes", [(4,), (9, 1), (1,) * 9, (8, 8, 8, 8, 1)])
def test_teams_have_limits(sizes):
    names, places = [f"P{n}" for n in range(sum(sizes))], iter(range(99))
    sides = [Team(f"T{n}", tuple(next(places) for _ in range(s)), n) for n, s in enumerate(sizes)]
    with pytest.raises(Refusal, match=r"8|32"):
        game(names, way=Way.TEAMS, teams=tuple(sides))


def test_one_who_does_not_read_is_a_child_and_draws_pictures():
    pictures, names = rules.Deck("drawn", DECK.cards[70:]), [Player("A", reads=False), *"BC"]
    state = game(names, picture_deck=pictures, easy_deck=decks.easy_deck())
    assert (state.full_sand, rules.free_cards(state)) == (180_000, pictures.cards)
    assert rules.free_cards(game(names, easy_deck=decks.easy_deck())) == decks.easy_deck().cards


def test_giving_up_needs_a_touch_and_costs_and_gains_nothing():
    assert rules.why_not(game("ABC", TakeCard(1, 1)), GiveUp()).reason is Why.NOT_BEGUN
    state = game("ABC", *SHAPED, GiveUp())
    assert (state.phase, stones(state)) == (Phase.TURN_OVER, [0, 0, 0])
    assert state.turn.shown.motif.text == "bow tie"
    assert game("ABC", *SHAPED, GotIt(), Award(1), NextMotif(), GiveUp()).turn.shown is None


def test_ending_now_keeps_the_picture_and_the_scores():
    state = game("ABC", *SHAPED, GotIt(), Award(1), NextMotif(), Touch(), EndNow())
    assert (state.winners, len(state.attempts)) == ((0, 1), 2)


def test_a_name_and_child_can_be_changed_in_mid_turn():
    state = game("ABC", *SHAPED, Amend(0, Player(" Ada ", child=True)))
    assert (state.seats[0].name, state.turn.sand) == ("Ada", 175_000)
    assert after(state, Elapse(170_000), Amend(0, Player("Ada"))).turn.sand == 1000
    assert "Two players" in str(rules.why_not(state, Amend(1, Player("ada"))))
