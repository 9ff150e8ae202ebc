import family
import pygame
import pytest

from talking_stones import decks
from talking_stones.rules.stones import Deck, Player
from talking_stones.storage.decks import Shelf


@pytest.mark.parametrize(
    ("names", "complaint"),
    [(["Ada", "", "Cy"], "Player 2 has no name"), (["Ada", "Ben", " ada"], "called ada")],
)
def test_bad_names_get_a_message_and_nothing_typed_is_lost(play, names, complaint):
    family.start(play, names)
    assert play.sees(complaint)
    assert [play.find(f"name {seat}").value for seat in (1, 2, 3)] == names


def test_an_over_long_name_is_refused_with_a_message_and_not_cut(play):
    family.seat(play, ["Ada"])
    play.type("x" * 30)
    assert play.find("name 1").value == "Ada"
    assert "room for 20 characters" in play.stage.router.speaker.tip


def test_rounds_follow_the_player_count_and_the_choice_is_remembered_for_it(launch):
    play = launch()
    family.seat(play, "ABCDEF")
    assert play.sees("18 turns, about 50 minutes")
    play.click("rounds -")
    play.click("Add a player")
    assert play.sees("14 turns")
    play.click("remove 7")
    assert play.sees("12 turns")
    play.click("child 2")
    play.click("first 2")
    play.click("Start")

    play = launch()
    play.click("Play")
    assert play.sees("12 turns")
    play.click("Start")
    setup = family.session(play).state.setup
    assert (setup.players[1], setup.youngest, setup.rounds) == (Player("B", child=True), 1, 2)


def test_a_game_is_set_up_by_keyboard_alone(play):
    play.press("return")
    for name in ("Ada", "李小龍", "שרה", "Δήμητρα"):
        play.type(name)
        play.press("return")
    play.press("return")
    assert play.sees("Pass the laptop to Ada")
    assert len(family.session(play).state.seats) == 4


def test_a_small_deck_plays_with_a_warning(play):
    deck = Shelf(play.store.home).add(Deck("few", decks.annex().cards[:3]))
    play.store.change_settings(decks=(deck,))
    family.seat(play)
    assert play.sees("fewer than 16 cards")
    play.click("Start")
    assert play.has("Draw a card")


def test_setup_warns_when_the_pyramids_cannot_last(play):
    family.seat(play, "ABCDEFGH", game="The Crystal in My Pocket")
    assert not play.sees("cannot last")
    play.click("rounds +")
    assert play.sees("cannot last")


def test_cards_from_earlier_evenings_come_last(launch):
    play = launch()
    deck = Shelf(play.store.home).add(Deck("four", decks.annex().cards[:4]))
    play.store.change_settings(decks=(deck,))
    drawn = []
    for _evening in range(5):
        play = launch()
        family.start(play)
        play.click("Draw a card")
        drawn.append(family.session(play).state.turn.card.number)
    assert sorted(drawn[:4]) == [1, 2, 3, 4]
    assert drawn[4] != drawn[3]


def test_names_outlast_a_slip_of_the_escape_key(play):
    family.seat(play)
    play.press("escape")
    play.click("Play")
    assert play.find("name 3").value == "Grandma Rose"


def test_a_word_list_can_be_dropped_on_the_setup(play, tmp_path):
    (tmp_path / "six.txt").write_text("owl, drum, tent, key, cat, bed")
    play.click("Play")
    play.post(pygame.DROPFILE, file=str(tmp_path / "six.txt"))
    play.frame()
    assert play.has("Keep this deck")
