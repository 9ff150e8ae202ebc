"""Every ruling and worked example of The Crystal in My Pocket."""

from dataclasses import replace
from functools import reduce

import pytest

from talking_stones.rules.crystal import (
    MAX_TEXT_LENGTH,
    AddPiece,
    Bid,
    BuySentence,
    ChooseShadow,
    Decline,
    Donate,
    FinishTableau,
    Give,
    Narrate,
    Part,
    Phase,
    Piece,
    PoseProblem,
    Rewrite,
    Setup,
    SpeakOpening,
    TakeBack,
    TakeShare,
    Why,
    apply,
    biddable,
    start,
    stashes_last,
    suggested_rounds,
    why_not,
)
from talking_stones.rules.refusal import Refusal
from talking_stones.rules.seating import SeatingReason

NAMES = ("Ada", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy")
RED, BLUE, GREEN, YELLOW = range(4)


def pieces(text):
    """Such as "r1 b3"."""
    return tuple(sorted(Piece("rbgy".index(word[0]), int(word[1])) for word in text.split()))


def piece(text):
    return pieces(text)[0]


def play(state, *actions):
    return reduce(apply, actions, state)


def reason(state, action):
    refusal = why_not(state, action)
    return refusal and refusal.reason


def holding(state, **stashes):
    seats = ("red", "blue", "green", "yellow")
    held = (
        pieces(stashes[seats[n]]) if seats[n] in stashes else state.stashes[n] for n in state.seats
    )
    return replace(state, stashes=tuple(held))


def choosing(**stashes):
    """Red builds and blue tells."""
    return holding(play(start(Setup(NAMES[:4], 2)), SpeakOpening()), **stashes)


def building(**stashes):
    return play(choosing(**stashes), ChooseShadow(RED))


def offering(**stashes):
    state = play(building(), AddPiece(RED, piece("r1")), FinishTableau(), Narrate())
    return holding(state, **stashes)


def posing(**stashes):
    return play(offering(**stashes), Decline())


def opened(**stashes):
    """Red, the Shadow, has opened with a red 2."""
    return play(posing(**stashes), PoseProblem(piece("r2")))


def thrifty_turn(state):
    """Everyone spends as little as they may."""
    builder = state.turn.builder
    state = play(state, ChooseShadow(builder))
    state = play(state, AddPiece(builder, state.stashes[builder][0]), FinishTableau(), Narrate())
    if state.phase is Phase.OFFERING_SENTENCE:
        state = play(state, Decline())
    if not state.stashes[builder]:
        return play(state, PoseProblem(None))
    return play(state, PoseProblem(state.stashes[builder][0]), Decline(), Narrate())


def thrifty_game(players, rounds, first=0):
    state = play(start(Setup(NAMES[:players], rounds, first)), SpeakOpening())
    while state.phase is not Phase.CLOSING:
        state = thrifty_turn(state)
    return state


class TestSetup:
    @pytest.mark.parametrize("players", range(3, 9))
    def test_each_player_has_five_of_each_size_in_their_own_colour(self, players):
        for seat, stash in enumerate(start(Setup(NAMES[:players], 1)).stashes):
            assert stash == (Piece(seat, 1),) * 5 + (Piece(seat, 2),) * 5 + (Piece(seat, 3),) * 5

    @pytest.mark.parametrize(
        ("setup", "why"),
        [
            ((NAMES[:2], 1), SeatingReason.TOO_FEW),
            ((NAMES, 1), SeatingReason.TOO_MANY),
            ((NAMES[:3], 0), SeatingReason.ROUNDS),
            ((NAMES[:3], 1, 3), Why.NO_SUCH_PLAYER),
            ((NAMES[:3], 1, -1), Why.NO_SUCH_PLAYER),
        ],
    )
    def test_impossible_tables_are_refused(self, setup, why):
        with pytest.raises(Refusal) as refused:
            Setup(*setup)
        assert refused.value.reason is why

    def test_two_rounds_are_suggested_and_one_for_seven_or_eight(self):
        assert [suggested_rounds(players) for players in range(3, 9)] == [2, 2, 2, 2, 1, 1]

    @pytest.mark.parametrize("players", range(3, 9))
    @pytest.mark.parametrize("rounds", range(1, 7))
    def test_the_warning_comes_exactly_when_thrifty_players_run_out(self, players, rounds):
        finished = len(thrifty_game(players, rounds).turns) == players * rounds
        assert stashes_last(players, rounds) == finished

    def test_three_players_can_finish_four_rounds(self):
        assert len(thrifty_game(3, 4).turns) == 12


class TestRoles:
    def test_the_teller_sits_to_the_left_and_builds_next(self):
        roles = [(turn.builder, turn.teller) for turn in thrifty_game(3, 1, first=1).turns]
        assert roles == [(1, 2), (2, 0), (0, 1)]

    def test_the_first_builder_speaks_the_opening_line_once(self):
        state = start(Setup(NAMES[:3], 2, first_builder=2))
        assert (state.phase, state.actor) == (Phase.OPENING, 2)
        second_turn = thrifty_turn(play(state, SpeakOpening()))
        assert reason(second_turn, SpeakOpening()) is Why.NOT_NOW

    def test_the_shadow_is_any_other_player_with_a_piece_the_builder_included(self):
        state = choosing(yellow="")
        assert state.actor == BLUE
        assert [reason(state, ChooseShadow(seat)) for seat in range(5)] == [
            None,
            Why.SHADOW_IS_TELLER,
            None,
            Why.SHADOW_HAS_NOTHING,
            Why.NO_SUCH_PLAYER,
        ]


class TestGifts:
    def test_all_but_the_builder_give_their_smallest_by_themselves(self):
        state = building(green="g2 r3", yellow="")
        assert state.phase is Phase.BUILDING
        assert [(part.seat, part.piece) for part in state.turn.tableau] == [
            (BLUE, piece("b1")),
            (GREEN, piece("g2")),
        ]
        assert len(state.stashes[RED]) == 15

    def test_a_giver_with_several_colours_chooses(self):
        state = building(green="g2 r2 g3")
        assert (state.phase, state.actor) == (Phase.GIVING, GREEN)
        assert reason(state, Give(GREEN, piece("g3"))) is Why.GIFT_TOO_LARGE
        assert reason(state, Give(GREEN, piece("b2"))) is Why.NOT_HELD
        assert reason(state, Give(BLUE, piece("b1"))) is Why.NO_GIFT_OWED
        state = play(state, Give(GREEN, piece("r2")))
        assert (state.phase, state.stashes[GREEN]) == (Phase.BUILDING, pieces("g2 g3"))


class TestTableau:
    def test_the_builder_must_add_a_piece(self):
        state = play(building(), AddPiece(BLUE, piece("b3")))
        assert reason(state, FinishTableau()) is Why.BUILDER_MUST_ADD
        assert play(state, AddPiece(RED, piece("r3")), FinishTableau()).phase is Phase.TELLING

    def test_a_builder_with_nothing_need_not(self):
        state = play(choosing(red=""), ChooseShadow(GREEN), FinishTableau())
        assert (state.phase, state.actor) == (Phase.TELLING, BLUE)

    def test_the_teller_may_add_any_number_and_others_none(self):
        state = building()
        assert reason(state, AddPiece(GREEN, piece("g1"))) is Why.MAY_NOT_ADD
        state = play(state, *(AddPiece(BLUE, held) for held in state.stashes[BLUE]))
        assert (len(state.turn.tableau), state.stashes[BLUE]) == (17, ())

    def test_an_addition_can_be_taken_back_but_not_a_gift(self):
        state = play(building(), AddPiece(RED, piece("r3")))
        assert play(state, TakeBack(3)) == building()
        for index in (0, -1, 4):
            assert reason(state, TakeBack(index)) is Why.NOT_AN_ADDITION

    def test_its_pieces_stay_on_the_table_for_good(self):
        first = thrifty_turn(choosing())
        assert len(first.turns[0].tableau) == 4
        assert thrifty_turn(first).turns[0] == first.turns[0]


class TestExtraSentence:
    def test_any_one_piece_goes_to_the_teller_and_keeps_its_colour(self):
        state = play(offering(blue="b1"), BuySentence(GREEN, piece("g3")))
        assert state.stashes[BLUE] == pieces("b1 g3")
        assert (state.phase, state.actor) == (Phase.ADDING_SENTENCE, GREEN)

    def test_it_is_not_for_the_teller(self):
        assert reason(offering(), BuySentence(BLUE, piece("b1"))) is Why.TELLER_MAY_NOT_BUY

    def test_there_is_one_a_turn(self):
        state = play(offering(), BuySentence(GREEN, piece("g3")), Narrate("It rained."))
        assert reason(state, BuySentence(YELLOW, piece("y1"))) is Why.NOT_NOW
        assert (state.phase, state.actor) == (Phase.POSING_PROBLEM, RED)

    def test_it_is_not_offered_when_nobody_could_pay(self):
        state = building(red="r1", green="g1", yellow="y1")
        state = play(state, AddPiece(RED, piece("r1")), FinishTableau(), Narrate())
        assert state.phase is Phase.POSING_PROBLEM


class TestConflict:
    def test_the_shadow_must_open_with_any_one_piece(self):
        state = posing(red="r1 g3")
        assert reason(state, PoseProblem(None)) is Why.MUST_OPEN
        assert reason(state, Decline()) is Why.NOT_NOW
        assert play(state, PoseProblem(piece("g3"))).pool == pieces("g3")

    def test_a_shadow_with_nothing_left_means_no_bidding(self):
        state = play(posing(red=""), PoseProblem(None, "A storm."))
        assert (state.phase, len(state.turns)) == (Phase.CHOOSING_SHADOW, 2)

    @pytest.mark.parametrize(
        ("bid", "why"),
        [
            ("b2", Why.TOO_FEW_PIPS),
            ("b3", None),
            ("b1 b2", None),
            ("b1 g2", Why.MIXED_BID),
            ("", Why.EMPTY_BID),
            ("r1", Why.NOT_HELD),
            ("b3 b3", Why.NOT_HELD),
        ],
    )
    def test_example_1_another_colour_needs_more_pips(self, bid, why):
        assert reason(opened(blue="b1 b2 b3 g2"), Bid(pieces(bid))) is why

    def test_example_2_whoever_holds_the_colour_must_bid_it(self):
        state = opened(blue="r1 b1 b2 b3 g2")
        assert biddable(state) == pieces("r1")
        assert reason(state, Bid(pieces("r1"))) is None
        assert reason(state, Bid(pieces("b3"))) is Why.MUST_FOLLOW

    def test_the_same_colour_is_bid_one_piece_at_a_time(self):
        assert reason(opened(blue="r1 r3"), Bid(pieces("r1 r3"))) is Why.ONE_PIECE_ONLY

    def test_a_bid_beats_the_last_bid_and_not_the_pool(self):
        state = play(opened(), Bid(pieces("b3")))
        assert reason(state, Bid(pieces("r3"))) is Why.TOO_FEW_PIPS
        assert reason(state, Bid(pieces("r1 r3"))) is None

    def test_example_3_the_last_bidder_narrates_and_picks_half_rounded_up(self):
        state = play(opened(red="r2 r3", blue="b1 b2"), Bid(pieces("b1 b2")), Decline())
        assert (state.phase, state.actor) == (Phase.RESOLVING, BLUE)
        state = play(state, Narrate())
        assert reason(state, TakeShare(pieces("r2"))) is Why.WRONG_SHARE
        assert reason(state, TakeShare(pieces("r2 r2"))) is Why.NOT_IN_POOL
        state = play(state, TakeShare(pieces("r2 b2")))
        assert state.stashes[:2] == (pieces("r3 b1"), pieces("r2 b2"))

    def test_example_4_an_unanswered_shadow_takes_the_piece_back(self):
        state = play(opened(), Decline())
        assert (state.phase, state.actor) == (Phase.RESOLVING, RED)
        assert play(state, Narrate()).stashes == posing().stashes

    def test_example_5_a_donor_waits_until_the_recipient_is_called_again(self):
        gifts = [Donate(GREEN, side, piece("g1")) for side in (RED, BLUE)]
        state = play(opened(), gifts[BLUE])
        assert {reason(state, gift) for gift in gifts} == {Why.DONATED_ALREADY}
        state = play(state, Bid(pieces("b3")))
        assert {reason(state, gift) for gift in gifts} == {Why.DONATED_ALREADY}
        assert reason(state, Donate(YELLOW, RED, piece("y1"))) is None
        state = play(state, Bid(pieces("r3 r1")))
        assert {reason(state, gift) for gift in gifts} == {None}

    def test_a_donor_to_the_waiting_side_is_free_once_that_side_is_called(self):
        gift = Donate(GREEN, RED, piece("g1"))
        assert reason(play(opened(), gift, Bid(pieces("b3"))), gift) is None

    def test_anyone_may_donate_but_only_to_the_two_sides(self):
        state = opened()
        assert reason(state, Donate(RED, BLUE, piece("r1"))) is None
        assert reason(state, Donate(BLUE, BLUE, piece("b1"))) is Why.OWN_DONATION
        assert reason(state, Donate(GREEN, YELLOW, piece("g1"))) is Why.NOT_IN_CONFLICT
        assert reason(posing(), Donate(GREEN, RED, piece("g1"))) is Why.NOT_NOW

    def test_an_unused_donation_stays_with_its_recipient(self):
        state = play(opened(blue="b1"), Donate(GREEN, BLUE, piece("g3")), Decline(), Narrate())
        assert (state.stashes[BLUE], state.waiting_donors) == (pieces("b1 g3"), ())


class TestEnd:
    def test_it_comes_after_the_agreed_rounds(self):
        state = thrifty_game(4, 2)
        assert (len(state.turns), state.round) == (8, 2)

    def test_two_empty_stashes_end_it_when_the_turn_is_over(self):
        state = opened(green="", yellow="")
        assert state.phase is Phase.BIDDING
        assert play(state, Decline(), Narrate()).phase is Phase.CLOSING

    def test_a_stash_refilled_from_the_pool_is_not_empty(self):
        state = play(opened(red="r2", green=""), Decline(), Narrate())
        assert state.phase is Phase.CHOOSING_SHADOW

    def test_the_first_builder_may_close_unless_the_last_has(self):
        state = thrifty_game(3, 1)
        assert state.actor == GREEN
        assert play(state, Narrate("The end.")).phase is Phase.OVER
        state = play(state, Decline())
        assert (state.phase, state.actor) == (Phase.CLOSING, RED)
        assert play(state, Narrate("The end.")).story[-1].seat == RED
        assert play(state, Decline()).phase is Phase.OVER

    def test_a_builder_who_is_both_first_and_last_is_asked_once(self):
        state = play(opened(green="", yellow=""), Decline(), Narrate(), Decline())
        assert state.phase is Phase.OVER


class TestStory:
    def test_it_keeps_who_said_what_and_judges_nothing(self):
        state = play(
            offering(),
            BuySentence(GREEN, piece("g1")),
            Narrate(" And then. "),
            PoseProblem(piece("r1"), "But!"),
            Bid(pieces("b2"), "Try"),
            Bid(pieces("r3"), "Fail"),
            Decline(),
            Narrate("?"),
        )
        assert [(told.part, told.seat, told.text) for told in state.story] == [
            (Part.FRAGMENT, BLUE, ""),
            (Part.SENTENCE, GREEN, "And then."),
            (Part.PROBLEM, RED, "But!"),
            (Part.ATTEMPT, BLUE, "Try"),
            (Part.SETBACK, RED, "Fail"),
            (Part.OUTCOME, RED, "?"),
        ]

    def test_what_was_only_spoken_can_be_written_down_later(self):
        assert (
            play(opened(), Rewrite(0, "Il était\nune fois")).story[0].text == "Il était\nune fois"
        )
        assert reason(opened(), Rewrite(2, "")) is Why.NO_SUCH_PASSAGE

    def test_text_is_refused_and_never_cut(self):
        assert reason(opened(), Rewrite(0, "a" * MAX_TEXT_LENGTH)) is None
        assert reason(opened(), Rewrite(0, "a" * (MAX_TEXT_LENGTH + 1))) is Why.LONG_TEXT
        assert reason(opened(), Rewrite(0, "a\0")) is Why.ODD_TEXT
