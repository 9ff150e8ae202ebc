"""A word that two decks hold, and when two spellings are one word."""

from random import Random

import pytest

from talking_stones.decks.family import family_friendly
from talking_stones.decks.mixing import avoiding_repeats
from talking_stones.decks.motifs import deal
from talking_stones.rules.stones import Deck, Motif, TakeCard
from talking_stones.text.folding import fold

CARDS = deal(map(Motif, "abcdefghijklmnopqr"))


def taken(cards, played, seed=0):
    return avoiding_repeats(TakeCard(1, 2), cards, map(Motif, played), Random(seed))


def test_a_card_without_a_repeat_is_taken_as_it_was_drawn():
    assert taken(CARDS, "gm") == TakeCard(1, 2)


@pytest.mark.parametrize("seed", range(5))
def test_a_drawn_card_with_a_repeat_gives_way(seed):
    assert taken(CARDS, "Ag", seed) == TakeCard(3, 2)


@pytest.mark.parametrize("seed", range(5))
def test_a_named_card_stays_and_its_repeat_comes_last(seed):
    assert taken(CARDS[:1], "c", seed) == TakeCard(1, 4)


def test_a_card_that_is_not_free_is_left_for_the_rules_to_refuse():
    assert taken([], "a") == TakeCard(1, 2)


def test_turkish_has_two_letters_i():
    assert [fold(word, "tr") for word in ("IŞIK", "İNEK")] == ["ışık", "inek"]
    assert fold("IGLOO") == "igloo"
    assert fold("IŞIK", loose=True) == fold("ışık", loose=True) == "isik"


def test_the_family_filter_sees_through_a_turkish_keyboard():
    listed = ["PİSTOL", "pıstol", *"abcd"]
    deck = family_friendly(Deck("x", deal(map(Motif, listed))))
    assert {motif.text for motif in deck.cards[0].motifs} & set(listed) == set("abcd")
