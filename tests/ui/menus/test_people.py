"""Each person has one record, whichever screen changes it."""

import shutil
from pathlib import Path

import pytest

from talking_stones.play import people
from talking_stones.play.stones.plan import StonesPlan
from talking_stones.play.stones.records import record_to_beat
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Player, everyone
from talking_stones.storage.settings import SETTINGS
from tests.support import family
from tests.support.family import session

SAMPLES = Path(__file__).parents[2] / "samples"
MIA = Player("Mia", reads=False, language="fr")


def known(play):
    return [person.player for person in play.store.settings.people.values()]


def clicks(play, *names):
    for name in names:
        play.click(name)


@pytest.mark.parametrize("chosen_first", [False, True])
def test_child_is_kept_when_a_known_adults_name_is_typed(play, chosen_first):
    people.remember(play.store, [Player("Mia")])
    play.click("Play")
    play.fill("name 2", "Mi" if chosen_first else "Mia")
    play.click("child 2")
    play.fill("name 2", "Mia")
    play.click("Start")
    assert everyone(session(play).state) == known(play) == [Player("Mia", child=True)]


def test_a_known_name_in_play_with_the_computer_is_that_person(play):
    people.remember(play.store, [MIA])
    clicks(play, "Play with the computer", "player")
    play.fill("name", "Mia")
    assert play.find("reads").on
    clicks(play, "Done", "Shape for the computer")
    assert everyone(session(play).state) == known(play) == [MIA]


def test_a_new_name_in_play_with_the_computer_is_someone_else(launch):
    play = launch(alone="mia")
    people.remember(play.store, [MIA])
    clicks(play, "Play with the computer", "player")
    play.fill("name", "Uncle Joe")
    play.click("Done")
    assert known(play) == [MIA, Player("Uncle Joe")]


def test_typing_over_a_line_seats_someone_else_and_forgets_nobody(play):
    family.played_last(play, [Player("Papa"), MIA])
    play.click("Play")
    play.fill("name 2", "Uncle Joe")
    assert (play.find("name 4").value, play.find("plays 4").on) == ("Mia", False)
    play.click("Start")
    assert everyone(session(play).state) == [Player("Papa"), Player("Uncle Joe")]
    assert known(play) == [Player("Papa"), MIA, Player("Uncle Joe")]


def play_a_pairs_game(play):
    play.click("Start")
    for _turn in range(2):
        family.to_the_table(play)
        family.scribble(play)
        play.press("space")
        play.click("Stop here")
    family.skip_the_finale(play)


def test_pictures_and_records_follow_a_change_of_name_and_not_the_old_name(launch):
    play = launch(rounds={"together/2": 1})
    family.seat(play, ("Ann", "Ben"))
    play_a_pairs_game(play)
    clicks(play, "Main menu", "Play", "more 1")
    play.fill("name", "Annie")
    play.click("Done")
    play_a_pairs_game(play)
    assert play.sees("Your record is 3.")
    clicks(play, "Main menu", "Play")
    play.fill("name 2", "Ann")
    play_a_pairs_game(play)
    assert not play.sees("Your record")
    clicks(play, "Main menu", "Gallery", "By person")
    counts = [play.find(name).note for name in ("Annie", "Ben", "Ann")]
    assert counts == ["3 pictures", "2 pictures", "1 picture"]


def test_a_forgotten_person_no_longer_plays_alone(launch):
    play = launch(alone="mia")
    family.played_last(play, [MIA])
    clicks(play, "Play", "more 1", "Forget", "Forget", "Back", "Play with the computer")
    assert play.sees("Playing: You")
    assert known(play) == []


def test_nobody_is_dropped_however_many_have_played(launch):
    play = launch()
    people.remember(play.store, [Player(f"Guest {number}") for number in range(150)])
    play.click("Play")
    play.fill("name 9", "Ada")
    play.click("Start")
    assert len(known(launch())) == 151


def test_a_saved_game_follows_what_has_changed_in_a_record(launch):
    family.start(launch())
    play = launch()
    clicks(play, "Play", "child 2", "more 2")
    play.fill("name", "Benny")
    clicks(play, "Done", "Back", "Continue")
    assert everyone(session(play).state)[1] == Player("Benny", child=True)


def test_a_party_has_one_button_for_each_persons_age(play):
    family.seat(play, "ABCDEFGHIJ")
    clicks(play, "age 2", "age 3", "age 3", "Start")
    assert known(play)[:3] == [Player("A"), Player("B", child=True), Player("C", reads=False)]


def test_the_copies_in_old_settings_become_one_record_each():
    old = {
        "people": {"mia": {"player": {"name": "Mia"}, "badge": 4}},
        "players": [{"name": "Ben"}, {"name": "MIA", "child": True}],
        "alone": {"name": "Cy", "language": "fr"},
    }
    settings = SETTINGS.revive(3, old)
    assert settings.last_players == [Player("Ben"), Player("MIA", child=True)]
    assert [person.badge for person in settings.people.values()] == [4, 0, 1]
    assert people.lone_player(settings) == Player("Cy", language="fr")


def test_a_record_from_version_3_is_found_after_a_change_of_name(launch):
    play = launch(records={"8d28edc5480644ac": 7})
    players = [Player("Annie", id="ann"), Player("Ben")]
    setup = StonesPlan(play.app.world, players=players).setup()
    assert record_to_beat(play.store, rules.start(setup)) == 7


def test_pictures_from_version_3_follow_a_change_of_name(home, launch):
    shutil.copytree(SAMPLES / "stones-home-3", home)
    play = launch()
    clicks(play, "Play", "more 1")
    play.fill("name", "Adelaide")
    clicks(play, "Done", "Back", "Gallery", "By person")
    assert play.find("Adelaide").note == "1 picture"
