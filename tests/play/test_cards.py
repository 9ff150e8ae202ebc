"""The host's choice of cards wins, and the setup says what will be played."""

import pytest

from talking_stones.decks.drawings import drawing_for
from talking_stones.decks.marks import write_marks
from talking_stones.decks.motifs import deal
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Deck, Motif, Player, Way
from talking_stones.storage.decks import Shelf
from tests.play.stones.playing import plan_for

CHILD, SMALL_CHILD = Player("Mia", child=True), Player("Mia", reads=False)
MARKS = write_marks(drawing_for(Motif("house"), "en").strokes())


def choose_own_deck(world, drawn):
    motifs = [Motif(f"ours {n}", drawing=MARKS if n < drawn else ()) for n in range(12)]
    deck = Shelf(world.store.home).add(Deck("Ours", deal(motifs)))
    world.store.change_settings(decks=(deck,))


def first_masters_words(plan):
    return {m.text for card in rules.start(plan.setup()).cards for m in card.motifs}


def test_a_child_plays_with_the_decks_that_the_host_chose(world):
    choose_own_deck(world, drawn=0)
    plan = plan_for(world, [CHILD, "B", "C"])
    assert all(word.startswith("ours") for word in first_masters_words(plan))
    assert plan.about_cards() == "The cards are “Ours”."
    world.store.change_settings(**{plan.cards.easy_setting: True})
    assert not any(word.startswith("ours") for word in first_masters_words(plan))
    assert "Children get easy motifs" in plan.about_cards()


def test_one_who_does_not_read_gets_the_familys_drawings(world):
    choose_own_deck(world, drawn=7)
    plan = plan_for(world, [SMALL_CHILD, "B", "C"])
    assert first_masters_words(plan) == {f"ours {n}" for n in range(7)}
    assert "7 motifs with a drawing" in plan.about_cards()


def test_with_no_choice_of_decks_she_gets_the_easy_cards(world):
    world.store.change_settings(easy_for_children=False)
    plan = plan_for(world, [SMALL_CHILD, "B", "C"])
    assert rules.start(plan.setup()).cards == plan.cards.easy.cards
    assert "Those who do not read get easy motifs" in plan.about_cards()


@pytest.mark.parametrize("player", [Player("Ada"), CHILD])
@pytest.mark.parametrize("drawn", [2, 8])
def test_the_computer_lays_the_familys_drawings_and_says_if_it_adds_others(world, player, drawn):
    choose_own_deck(world, drawn)
    plan = plan_for(world, [player], Way.COMPUTER)
    words = [motif.text for motif in plan.setup().computer.motifs]
    assert words[:drawn] == [f"ours {n}" for n in range(drawn)]
    assert (len(words) > drawn) == ("easy ones are added" in plan.about_cards()) == (drawn < 6)


@pytest.mark.parametrize(
    ("players", "chosen", "filtered"),
    [
        (["A", "B", "C"], None, False),
        (["A", "B", CHILD], None, True),
        (["A"], None, True),
        (["A", "B", CHILD], False, False),
        (["A"], False, False),
        (["A", "B", "C"], True, True),
    ],
)
def test_the_family_filter_starts_on_for_a_child_and_the_computer(world, players, chosen, filtered):
    world.store.change_settings(family_filter=chosen)
    deck = plan_for(world, players).setup().deck
    assert all(m.text != "pistol" for card in deck.cards for m in card.motifs) == filtered
