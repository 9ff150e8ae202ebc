"""Every ruling and worked example in docs/talking-stones.md."""

from dataclasses import replace
from random import Random

import pytest

from talking_stones import decks
from talking_stones.rules import stones as rules
from talking_stones.rules.seating import SeatingReason
from talking_stones.rules.stones import (
    Award,
    CallFoul,
    Choosing,
    Deck,
    Elapse,
    FinishAfterRound,
    GotIt,
    Join,
    Leave,
    NextMotif,
    NextTurn,
    Nobody,
    Outcome,
    PassMotif,
    PassTurn,
    Phase,
    Player,
    Reassign,
    Refusal,
    Setup,
    ShowMotif,
    TakeBackFoul,
    TakeCard,
    Touch,
    Why,
)

ANNEX = decks.annex()
JEAN, MARIE, LUC = range(3)
TRIO = (Player("Jean"), Player("Marie"), Player("Luc"))


def game(holding=(), **options):
    state = rules.start(Setup(**{"players": TRIO, "deck": ANNEX, "rounds": 4, **options}))
    seats = [replace(seat, stones=n) for seat, n in zip(state.seats, holding, strict=False)]
    seats = (*seats, *state.seats[len(seats) :])
    return replace(state, seats=seats, pile=300 - sum(holding))


def play(state, *actions):
    for action in actions:
        state = rules.apply(state, action)
    return state


def refusal(state, action):
    return rules.why_not(state, action).reason


def scores(state):
    return [seat.stones for seat in state.seats]


def guessed_by(seat):
    return Touch(), GotIt(), Award(seat)


def idle_turn(state, take=None):
    take = take or rules.draw(state, Random(state.turns_played))
    return play(state, take, CallFoul(), ShowMotif(), NextTurn())


def crowd(count):
    return tuple(Player(f"P{index}") for index in range(count))


def test_example_jean_passes_a_motif():
    state = play(game(holding=[2]), TakeCard(1, 3), PassMotif())
    assert (scores(state)[JEAN], state.pile, state.turn.motif_number) == (1, 299, 4)
    assert not rules.sand_runs(state)
    assert state.turn.sand == 120_000


def test_example_marie_wins_a_stone_and_pays_it():
    state = play(game(youngest=MARIE), TakeCard(1, 2), *guessed_by(LUC), NextMotif())
    assert (scores(state), state.turn.motif_number) == ([0, 1, 1], 3)
    state = play(state, PassMotif())
    assert (scores(state), state.turn.motif_number) == ([0, 0, 1], 4)


def test_example_luc_passes_his_turn():
    before = game(holding=[0, 0, 1], youngest=LUC)
    state = play(before, PassTurn())
    assert (scores(state), state.master) == ([0, 0, 0], JEAN)
    masters = []
    while state.phase is not Phase.GAME_OVER:
        masters.append(state.master)
        state = idle_turn(state)
    assert [masters.count(seat) for seat in range(3)] == [4, 4, 3]


def test_example_a_whole_card_from_a_five():
    state, order = play(game(), TakeCard(1, 5)), []
    for motif in range(6):
        state = play(state, NextMotif()) if motif else state
        order.append(state.turn.motif_number)
        state = play(state, *guessed_by(MARIE))
    assert order == [5, 6, 1, 2, 3, 4]
    assert refusal(state, NextMotif()) is Why.CARD_FINISHED
    assert (scores(state)[JEAN], state.pile, state.turn.sand) == (6, 288, 120_000)


def test_example_the_curtain_costs_no_sand():
    state = play(game(), TakeCard(1, 1), Touch(), Elapse(40_000), GotIt(), Award(LUC), NextMotif())
    assert refusal(state, Elapse(15_000)) is Why.SAND_IS_STILL
    assert play(state, Touch()).turn.sand == 80_000


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        (["A", "B"], SeatingReason.TOO_FEW),
        (list("ABCDEFGHI"), SeatingReason.TOO_MANY),
        (["A", " ", "C"], SeatingReason.EMPTY_NAME),
        (["A", "\u200b", "C"], SeatingReason.EMPTY_NAME),
        (["A", "B", "x" * 21], SeatingReason.LONG_NAME),
        (["A", "B", "C\0"], SeatingReason.ODD_NAME),
        (["Zoë", "B", " ZOE\u0308 "], SeatingReason.SAME_NAME),
    ],
)
def test_three_to_eight_players_who_can_be_told_apart(names, reason):
    with pytest.raises(Refusal) as refused:
        game(players=tuple(map(Player, names)))
    assert refused.value.reason is reason


def test_length_follows_the_player_count_unless_the_host_sets_it():
    assert [rules.default_rounds(players) for players in range(3, 9)] == [4, 4, 3, 3, 2, 2]
    assert game(rounds=10).turns_left == 30
    for rounds in (0, 11):
        with pytest.raises(Refusal, match="1 to 10"):
            game(rounds=rounds)


def test_the_youngest_begins_and_play_goes_clockwise():
    state, masters = game(players=crowd(4), youngest=2), []
    for _turn in range(6):
        masters.append(state.master)
        state = idle_turn(state)
    assert masters == [2, 3, 0, 1, 2, 3]


def test_no_card_comes_twice_until_the_pile_is_reshuffled():
    state, drawn = game(players=crowd(6), rounds=3, deck=Deck("16", ANNEX.cards[:16])), []
    while state.phase is not Phase.GAME_OVER:
        drawn.append(rules.draw(state, Random(len(drawn))))
        state = idle_turn(state, drawn[-1])
    assert sorted(take.number for take in drawn[:16]) == list(range(1, 17))
    assert len(drawn) == 18


def test_cards_seen_on_other_evenings_come_last():
    seen = {card.key for card in ANNEX.cards if card.number != 40}
    assert {rules.draw(game(), Random(seed), seen).number for seed in range(9)} == {40}


def test_a_named_number_must_be_in_range_and_not_yet_named():
    state = idle_turn(game(choosing=Choosing.NAME_ANY), TakeCard(75, 1))
    assert refusal(state, TakeCard(75, 1)) is Why.CARD_USED
    assert refusal(state, TakeCard(76, 1)) is Why.NO_SUCH_CARD
    assert refusal(state, TakeCard(1, 7)) is Why.NO_SUCH_ROLL
    short = game(choosing=Choosing.NAME_TO_65)
    assert refusal(short, TakeCard(66, 1)) is Why.NO_SUCH_CARD
    assert rules.why_not(short, TakeCard(65, 1)) is None


def test_when_all_are_named_all_are_free_again():
    state = game(choosing=Choosing.NAME_ANY, deck=Deck("2", ANNEX.cards[:2]))
    state = idle_turn(idle_turn(state, TakeCard(1, 1)), TakeCard(2, 1))
    assert [card.number for card in rules.free_cards(state)] == [1, 2]


def test_play_goes_by_number_and_not_by_label():
    assert play(game(), TakeCard(5, 1)).turn.motif.text == "scarf"
    motif = play(game(), TakeCard(52, 6)).turn.motif
    assert (motif.text, motif.label) == ("lampshade", "8")


def test_the_sand_starts_at_the_first_touch_and_stops_for_a_pass_or_a_curtain():
    state = play(game(holding=[1]), TakeCard(1, 1))
    assert not rules.sand_runs(state)
    state = play(state, Touch(), Elapse(1000))
    assert rules.sand_runs(state)
    assert not rules.sand_runs(state, curtain_down=True)
    assert not rules.sand_runs(play(state, GotIt()))
    assert not rules.sand_runs(play(state, PassMotif()))
    assert play(state, PassMotif()).turn.sand == 119_000


def test_house_rule_the_sand_keeps_running():
    state = play(game(sand_keeps_running=True), TakeCard(1, 1))
    assert not rules.sand_runs(state)
    state = play(state, *guessed_by(LUC), Elapse(5000), NextMotif(), Elapse(15_000))
    assert rules.sand_runs(state, curtain_down=True)
    assert state.turn.sand == 100_000
    out = play(state, Elapse(100_000))
    assert (out.phase, out.turn.shown) == (Phase.TURN_OVER, None)


def test_the_master_names_one_other_player_and_a_slip_costs_nothing():
    state = play(game(), TakeCard(1, 1))
    assert refusal(state, GotIt()) is Why.NOTHING_SHAPED
    state = play(state, Touch(), GotIt())
    assert refusal(state, Award(JEAN)) is Why.OWN_MOTIF
    assert refusal(state, Award(3)) is refusal(state, Award(-1)) is Why.NO_SUCH_PLAYER
    slip = play(state, Nobody())
    assert (slip.phase, scores(slip)) == (Phase.SHAPING, [0, 0, 0])


def test_stopping_is_free_only_after_a_success():
    state = play(game(), TakeCard(1, 1))
    assert refusal(state, NextTurn()) is Why.STOP_AFTER_SUCCESS
    state = play(state, *guessed_by(LUC), NextTurn())
    assert (state.master, scores(state)) == (MARIE, [1, 0, 1])


def test_motifs_are_passed_as_often_as_they_can_be_paid_for():
    state = play(game(holding=[2]), TakeCard(1, 6), PassMotif(), Touch(), PassMotif())
    assert state.turn.motif_number == 2
    assert refusal(state, PassMotif()) is Why.NO_STONE
    assert [attempt.outcome for attempt in state.attempts] == [Outcome.PASSED]
    assert rules.room_view(state).shown is None
    assert play(game(holding=[6]), TakeCard(1, 1), *[PassMotif()] * 6).phase is Phase.TURN_OVER


def test_house_rule_a_player_with_no_stone_passes_a_motif_for_free():
    state = play(game(holding=[1], free_pass_when_broke=True), TakeCard(1, 1), PassMotif())
    assert scores(state)[JEAN] == 0
    assert play(state, PassMotif()).pile == 300
    assert refusal(state, PassTurn()) is Why.NO_STONE


def test_a_turn_is_passed_before_the_first_touch_and_its_card_is_discarded():
    state = play(game(holding=[1]), TakeCard(9, 1))
    assert refusal(play(state, Touch()), PassTurn()) is Why.TURN_BEGUN
    assert refusal(play(state, PassTurn()), TakeCard(9, 1)) is Why.CARD_USED
    assert refusal(game(), PassTurn()) is Why.NO_STONE


def test_a_foul_ends_the_turn_and_stones_are_kept():
    state = play(game(), TakeCard(1, 1), *guessed_by(LUC), NextMotif(), Touch(), CallFoul())
    assert not rules.sand_runs(state)
    assert refusal(state, GotIt()) is Why.NOT_NOW
    state = play(state, ShowMotif(), NextTurn())
    assert (state.master, scores(state)) == (MARIE, [1, 0, 1])


def test_a_foul_called_by_mistake_is_taken_back():
    shaping = play(game(), TakeCard(1, 1), Touch(), Elapse(500))
    assert play(shaping, CallFoul(), TakeBackFoul()) == shaping
    revealed = play(shaping, CallFoul(), ShowMotif(), TakeBackFoul())
    assert (revealed.phase, revealed.turn.motif_number) == (Phase.READY, 2)
    assert refusal(shaping, TakeBackFoul()) is Why.NO_FOUL


def test_time_out_allows_one_late_guess_and_shows_only_the_missed_motif():
    state = play(game(), TakeCard(1, 3), Touch(), Elapse(999_999))
    assert (state.phase, state.turn.sand, state.turn.shown) == (Phase.TIME_UP, 0, None)
    late = play(state, Award(LUC))
    assert scores(late) == [1, 0, 1]
    assert refusal(late, NextMotif()) is Why.NO_SAND_LEFT
    assert refusal(late, Award(MARIE)) is Why.NOT_NOW
    seen = repr(rules.room_view(play(state, Nobody())))
    assert [motif.text for motif in ANNEX.cards[0].motifs if motif.text in seen] == ["rooster"]


def test_the_bag_keeps_a_hundred_stones_in_the_pile():
    state = play(game(holding=[100, 99]), TakeCard(1, 1), *guessed_by(LUC))
    assert (state.pile, state.from_bag) == (100, 1)


def test_children_get_more_time_and_the_easy_deck():
    easy = decks.easy_deck()
    state = game(players=(Player("Tom", child=True), *TRIO), easy_deck=easy)
    turn = play(state, TakeCard(1, 1)).turn
    assert (turn.sand, turn.card) == (180_000, easy.cards[0])
    turn = play(idle_turn(state, TakeCard(1, 1)), TakeCard(1, 1)).turn
    assert (turn.sand, turn.card) == (120_000, ANNEX.cards[0])


def test_a_child_never_has_less_time_than_the_others():
    assert game(players=(Player("Tom", child=True), *TRIO), seconds=240).full_sand == 240_000


def test_a_correction_moves_stones_and_does_not_rewind_the_turn():
    state = play(game(), TakeCard(1, 1), *guessed_by(LUC), Reassign(0, None), NextMotif())
    assert (scores(state), state.turn.motif_number) == ([0, 0, 0], 2)


@pytest.mark.parametrize(("holding", "winners"), [([1, 3, 2], (1,)), ([2, 0, 2], (0, 2))])
def test_most_stones_win_and_ties_share(holding, winners):
    state = idle_turn(idle_turn(game(holding, rounds=1)))
    assert state.winners == ()
    assert idle_turn(state).winners == winners


def test_a_point_moves_to_the_right_player_or_back_to_the_pile():
    state = play(game(), TakeCard(1, 1), *guessed_by(LUC))
    assert scores(play(state, Reassign(0, MARIE))) == [1, 1, 0]
    taken_back = play(state, Reassign(0, None))
    assert (scores(taken_back), taken_back.pile) == ([0, 0, 0], 300)
    assert play(taken_back, Reassign(0, LUC)) == state
    assert refusal(state, Reassign(0, JEAN)) is Why.OWN_MOTIF
    assert refusal(state, Reassign(1, LUC)) is Why.NO_SUCH_POINT


def test_a_wrong_point_that_was_already_spent_leaves_no_debt():
    state = play(game(), TakeCard(1, 1), *guessed_by(MARIE), NextTurn(), PassTurn())
    assert scores(play(state, Reassign(0, LUC))) == [1, 0, 1]


def test_a_newcomer_plays_in_this_round_and_a_leaver_keeps_their_stones():
    state = play(game(holding=[0, 5], rounds=1), Join(Player("Ana")), Leave(MARIE))
    assert state.waiting == (JEAN, LUC, 3)
    assert refusal(play(state, Leave(LUC)), Leave(3)) is SeatingReason.TOO_FEW
    assert refusal(state, Join(Player("ana"))) is SeatingReason.SAME_NAME
    assert play(state, TakeCard(1, 1), Join(Player("Bo"))).waiting == (JEAN, LUC, 3, 4)
    assert refusal(play(state, TakeCard(1, 1)), Leave(LUC)) is Why.BETWEEN_TURNS
    assert idle_turn(idle_turn(idle_turn(state))).winners == (MARIE,)


def test_leaving_and_coming_back_earns_no_second_turn():
    state = play(idle_turn(game(players=crowd(4))), Leave(0), Join(Player("P0")))
    assert state.waiting == (1, 2, 3)


def test_the_host_can_finish_after_this_round():
    state = play(idle_turn(game()), FinishAfterRound())
    assert refusal(state, FinishAfterRound()) is Why.LAST_ROUND
    assert idle_turn(idle_turn(state)).phase is Phase.GAME_OVER


def test_a_rematch_seats_those_who_are_still_there():
    state = play(game(youngest=MARIE), Join(Player("Ana", child=True)), Leave(JEAN))
    again = rules.rematch(state)
    assert again.players == (*TRIO[1:], Player("Ana", child=True))
    assert again.youngest == 0


def test_something_that_is_no_action_is_a_different_error():
    with pytest.raises(TypeError):
        rules.apply(game(), "pass")
