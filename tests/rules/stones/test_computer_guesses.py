"""The rulings for shaping for the computer."""

from random import Random

import pytest

from talking_stones import decks
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import (
    Elapse,
    GiveUp,
    GuessAloud,
    NextMotif,
    NextTurn,
    Nobody,
    Phase,
    Player,
    TakeMotifs,
    Touch,
    TurnKind,
    Way,
    Why,
)
from talking_stones.rules.stones.scoring import most_stones

DECK = decks.annex()
MOTIFS = tuple(motif for card in DECK.cards[:5] for motif in card.motifs)
COMPUTER = rules.Computer("C", MOTIFS[:18], knows=MOTIFS[:18])
SIX = TakeMotifs((0, 1, 2, 3, 4, 5))
WRONG = MOTIFS[6:]


def game(names, *actions, way=Way.FOR_COMPUTER):
    players = tuple(name if isinstance(name, Player) else Player(name) for name in names)
    return rules.replay(rules.Setup(players, DECK, 2, way=way, computer=COMPUTER), actions)


def after(state, *actions):
    for action in actions:
        state = rules.apply(state, action)
    return state


def guessing(state, *motifs):
    return after(state, *(GuessAloud(motif, state.motif_serial) for motif in motifs))


@pytest.mark.parametrize(("wrong", "won"), [(0, 2), (2, 2), (3, 1), (11, 1)])
def test_being_named_wins_a_stone_or_two_within_the_first_three_guesses(wrong, won):
    state = guessing(game("AB", SIX, Touch()), *WRONG[:wrong], MOTIFS[0])
    assert [seat.stones for seat in state.seats] == [won, 0, 0]
    assert [guess.motif for guess in state.attempts[0].wrong] == list(WRONG[:wrong])


def test_it_has_twelve_guesses_and_never_repeats_one():
    state = guessing(game("A", SIX, Touch()), *WRONG[:11])
    assert rules.why_not(state, GuessAloud(WRONG[0], state.motif_serial)).reason is Why.SAID_ALREADY
    assert guessing(state, WRONG[11]).phase is Phase.MISSED


def test_a_late_guess_never_lands_on_the_next_motif():
    state = game("A", SIX, Touch())
    late = GuessAloud(MOTIFS[1], state.motif_serial)
    assert rules.why_not(after(state, GiveUp(), NextMotif(), Touch()), late).reason is Why.TOO_LATE


@pytest.mark.parametrize(("player", "seconds"), [(Player("A"), 45), (Player("A", True), 67)])
def test_each_motif_has_its_own_hourglass_and_is_in_plain_view(player, seconds):
    state = game([player], SIX)
    assert rules.room_view(state).word == MOTIFS[0]
    state = after(state, Touch(), Elapse(999_000), Nobody(), NextMotif())
    view = rules.room_view(state)
    assert (view.word, view.seconds_left, view.sand_runs) == (MOTIFS[1], seconds, False)


def test_nobody_else_guesses():
    state = game("ABC", SIX, Touch())
    assert rules.room_view(state).guessers == ()
    assert rules.why_not(state, rules.GotIt())


def test_skipping_an_untouched_motif_is_free_and_keeps_no_picture():
    state = game("A", SIX, GiveUp(), NextMotif())
    assert (state.attempts, state.turn.motif) == ((), MOTIFS[1])


def test_swapping_gives_the_computer_the_last_turn_and_other_motifs():
    state = game("AB", way=Way.SWAP)
    assert [state.seats[seat].shapes for seat in state.waiting] == [
        TurnKind.SHOWN, TurnKind.SHOWN, TurnKind.LAID,
    ]  # fmt: skip
    state = after(state, SIX, Touch(), GiveUp(), NextTurn())
    state = after(state, TakeMotifs((6, 7, 8, 9, 10, 11)), Touch(), GiveUp(), NextTurn())
    assert rules.room_view(state).guessers == (0, 1)
    assert all({0, 6}.isdisjoint(rules.choose_motifs(state, Random(n)).places) for n in range(20))


@pytest.mark.parametrize(
    ("way", "most"),
    [(Way.FOR_COMPUTER, 24), (Way.COMPUTER, 24), (Way.SWAP, 48), (Way.TOGETHER, 49)],
)
def test_the_most_that_can_be_won_in_two_rounds(way, most):
    assert most_stones(game("AB", way=way)) == most


def test_the_computer_needs_six_motifs_that_it_knows():
    with pytest.raises(rules.Refusal):
        rules.Setup((Player("A"),), DECK, 1, way=Way.SWAP, computer=rules.Computer("C", MOTIFS))
