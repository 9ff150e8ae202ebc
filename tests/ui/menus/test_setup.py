import pygame
import pytest

from talking_stones import decks
from talking_stones.play.stones.plan import StonesPlan
from talking_stones.rules.stones import Deck, Player, Way, everyone
from talking_stones.storage.decks import Shelf
from tests.support import family


def test_a_name_typed_twice_gets_a_message_and_nothing_typed_is_lost(play):
    names = ["Ada", "Ben", " ada"]
    family.start(play, names)
    assert play.sees("called ada")
    assert [play.find(f"name {seat}").value for seat in (1, 2, 3)] == names


def seated(play):
    return sorted(each.name for each in everyone(family.session(play).state))


@pytest.mark.parametrize(
    ("count", "sentence"),
    [(1, "The computer shapes"), (2, "record to beat"), (8, "others shout"), (9, "Every team"),
     (11, "Every team"), (31, "Every team")],
)  # fmt: skip
def test_every_name_typed_with_enter_plays_in_the_way_that_the_setup_named(play, count, sentence):
    names = [f"Guest {number:02}" for number in range(count)]
    play.press("return")
    for name in names:
        play.type(name)
        play.press("return")
    assert play.sees(sentence)
    play.press("return")
    assert seated(play) == names


def test_an_empty_line_between_names_does_not_block_the_start(play):
    family.start(play, ["Ada", "", "Cy"])
    assert seated(play) == ["Ada", "Cy"]


def test_the_thirty_third_guest_is_told_that_the_table_is_full(play):
    family.seat(play, [f"Guest {number}" for number in range(32)])
    play.press("return")
    assert play.sees("32 players at most")


def test_a_ninth_storyteller_is_told_that_the_table_is_full(play):
    family.seat(play, "ABCDEFGH", game="The Crystal in My Pocket")
    play.press("return")
    assert play.sees("8 players at most")
    assert not play.has("name 9")


def test_a_party_that_turns_to_storytelling_is_not_forgotten(play):
    family.seat(play, "ABCDEFGHIJ")
    play.press("escape")
    family.seat(play, "", game="The Crystal in My Pocket")
    assert [play.find(f"plays {n}").on for n in range(7, 11)] == [True, True, False, False]
    play.click("plays 9")
    assert play.sees("8 players at most")
    play.click("Start")
    assert len(play.store.settings.people) == 10


def test_ticking_child_suggests_the_youngest_and_gentler_cards_and_moves_nothing(play):
    family.seat(play)
    assert not play.sees("Family filter")
    before = {widget.name: widget.box for widget in play.stage.router.widgets if widget.name}
    play.click("child 2")
    assert all(play.find(name).box == box for name, box in before.items())
    assert play.sees("Ben begins")
    assert play.find("family_filter").on
    assert play.sees("Children get easy motifs")
    play.click("Start")
    assert play.sees("Pass the laptop to Ben")


def test_people_are_ticked_out_and_in_with_their_mark_and_traits(launch):
    play = launch()
    family.seat(play, "ABCD")
    for name in ("child 2", "mark 2", "plays 2", "Start"):
        play.click(name)
    assert seated(play) == ["A", "C", "D"]
    play = launch()
    play.click("Play")
    assert (play.find("name 4").value, play.find("plays 4").on) == ("B", False)
    play.click("plays 4")
    play.click("Start")
    seats = family.session(play).view.seats
    assert [(s.name, s.player.child, s.badge) for s in seats[2:]] == [
        ("D", False, 3),
        ("B", True, 4),
    ]


def test_typing_a_known_name_brings_that_person_back(play):
    family.seat(play, "ABCD")
    for name in ("child 2", "plays 2"):
        play.click(name)
    play.fill("name 5", "b")
    play.click("Start")
    assert everyone(family.session(play).state)[-1] == Player("b", child=True)
    assert len(play.store.settings.people) == 4


def test_someone_can_be_forgotten(play):
    family.seat(play, "ABCD")
    play.press("escape")
    for name in ("Play", "more 2", "Forget", "Forget", "Start"):
        play.click(name)
    assert sorted(play.store.settings.people) == ["a", "c", "d"]


def test_the_teams_can_be_shuffled_and_uneven_ones_are_explained(play):
    family.seat(play, "ABCDEFGHIJ")
    assert play.sees("bonus stones")
    play.click("Shuffle the teams")
    play.click("Start")
    teams = {"".join(sorted(p.name for p in s.members)) for s in family.session(play).view.seats}
    assert teams != {"ADGJ", "BEH", "CFI"}
    assert sorted(map(len, teams)) == [3, 3, 4]


def test_the_host_moves_someone_to_another_team_and_names_the_youngest(play):
    family.seat(play, "ABCDEFGHI")
    play.click("team 1")
    play.click("more 6")
    play.click("Begins")
    play.click("Done")
    play.click("Start")
    view = family.session(play).view
    assert ["".join(sorted(p.name for p in s.members)) for s in view.seats] == ["DG", "ABEH", "CFI"]
    assert view.player.name == "F"


def test_a_rematch_is_one_press_from_the_title(launch):
    family.start(launch())
    play = launch()
    play.click("Play again")
    assert play.sees("Pass the laptop to Zoë")


def test_an_over_long_name_is_refused_with_a_message_and_not_cut(play):
    family.seat(play, ["Ada"])
    play.type("x" * 30)
    assert play.find("name 1").value == "Ada"
    assert "room for 20 characters" in play.stage.router.speaker.tip


def test_rounds_follow_the_player_count_until_chosen_and_are_then_kept(launch):
    play = launch()
    family.seat(play, "ABCDEF")
    assert play.sees("18 turns, about 50 minutes")
    play.fill("name 7", "G")
    assert play.sees("14 turns")
    play.click("rounds -")
    play.click("plays 7")
    assert play.sees("6 turns")
    play.click("rounds +")
    play.click("child 2")
    family.let_begin(play, 2)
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
    assert play.has("Hold to read")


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
        play.click("Hold to read")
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


def test_the_way_that_one_played_alone_is_not_the_familys(play):
    plan = StonesPlan(play.app.world, players=[Player("Ada")], wished_way=Way.FOR_COMPUTER)
    plan.remember()
    family.seat(play, ("Ada", "Mia"))
    assert play.stage.screen.plan.way is Way.TOGETHER
