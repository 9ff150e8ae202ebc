"""Records, names and teams outlast the game in which they were earned or typed."""

from random import Random

from talking_stones.play.people import lone_player
from talking_stones.play.stones.plan import StonesPlan
from talking_stones.play.stones.records import record_to_beat
from talking_stones.play.teams import Lineup
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Amend, Join, Leave, Player, Way
from talking_stones.storage.album import ALBUM, ALBUM_FILE
from talking_stones.storage.home import Home
from talking_stones.storage.store import Store
from tests.play.stones.playing import begin, plan_for, play_turn


def finish_a_pairs_game(session):
    play_turn(session, guesser=1)
    play_turn(session, guesser=0)
    session.close()


def again(world):
    plan = StonesPlan(world)
    plan.as_last_time()
    return plan


def test_play_again_keeps_a_corrected_name_and_so_the_record(world):
    session = begin(plan_for(world, ("Papa", "Mai"), rounds=1))
    session.do(Amend(1, Player("Mia", child=True, id="mai")))
    finish_a_pairs_game(session)
    assert again(world).players == [Player("Papa"), Player("Mia", child=True)]
    assert set(world.store.settings.people) == {"papa", "mai"}


def test_the_record_is_found_again_after_a_correction(world):
    session = begin(plan_for(world, ("Papa", "Mai"), rounds=1))
    session.do(Amend(1, Player("Mia")))
    finish_a_pairs_game(session)
    assert record_to_beat(world.store, rules.start(again(world).setup())) == 3


def test_one_who_plays_alone_keeps_the_name_that_she_gave(world):
    session = begin(plan_for(world, ["You"]))
    session.do(Amend(0, Player("Ada")))
    session.close()
    begin(plan_for(world, "XYZ")).close()
    assert lone_player(world.store.settings) == Player("Ada")


def test_a_visitor_who_never_played_does_not_cost_a_pair_its_record(world):
    session = begin(plan_for(world, "AB", rounds=1))
    session.do(Join(Player("C")))
    session.do(Leave(2))
    finish_a_pairs_game(session)
    assert list(world.store.settings.records.values()) == [3]


def test_a_visitor_who_helped_does(world):
    session = begin(plan_for(world, "AB", rounds=1))
    session.do(Join(Player("C")))
    play_turn(session, guesser=2)
    session.do(Leave(2))
    play_turn(session, guesser=0)
    session.close()
    assert world.store.settings.records == {}


def test_a_second_copy_changes_only_what_it_changed(world):
    world.store.change_settings(records={"old": 4, "shared": 2})
    world.store.writer.wait()
    other = Store(Home.find())
    world.store.change_settings(records={"old": 4, "shared": 9, "new": 5}, seconds=60)
    world.store.writer.wait()
    other.change_settings(volume=2, records={"old": 4, "shared": 3})
    other.writer.wait()
    stored = Store(Home.find()).settings
    assert (stored.volume, stored.seconds) == (2, 60)
    assert stored.records == {"old": 4, "shared": 9, "new": 5}


def test_the_gallery_names_every_member_even_one_who_left(world):
    session = begin(plan_for(world, "ABCDE", Way.TEAMS))
    play_turn(session, guesser=1)
    session.do(Leave(0, member=0))
    session.close()
    assert sorted(session.gallery.occasion().players) == list("ABCDE")
    scores = session.gallery.read(ALBUM_FILE, ALBUM).scores
    assert [score.members for score in scores] == [tuple("ACE"), tuple("BD")]


def test_a_shuffle_makes_other_teams_of_even_size():
    rng = Random(1)
    for people in (3, 4, 5, 10, 32):
        lineup = Lineup([None] * people)
        for _again in range(10):
            before, lineup = lineup, Lineup(lineup.shuffled(rng))
            mates = [{team.members for team in each.teams(0)} for each in (before, lineup)]
            assert mates[0] != mates[1]
            assert max(lineup.sizes) - min(lineup.sizes) <= 1
