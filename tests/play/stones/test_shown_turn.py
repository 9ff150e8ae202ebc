"""Shaping for the computer, with the real network looking at real stones."""

from itertools import pairwise

import pytest

from talking_stones import sight
from talking_stones.decks.drawings import built_in_motifs, drawing_for
from talking_stones.decks.family import is_family_friendly
from talking_stones.play.computer.eyes import Eyes
from talking_stones.play.computer.guessing import Guesser, Mood
from talking_stones.play.computer.laying import Laying
from talking_stones.play.events import Event
from talking_stones.play.handling import Drag, Press, Wait
from talking_stones.play.stones.messages import Done, Draw, Resume, Step
from talking_stones.play.stones.session import Session
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import GuessAloud, Pace, Phase, Way
from talking_stones.storage.album import ALBUM, ALBUM_FILE, read_film
from talking_stones.text.problem import Problem
from tests.play.stones.playing import begin, plan_for, resumed, stroke


@pytest.fixture
def session(world):
    session = begin(plan_for(world, "A", Way.FOR_COMPUTER))
    session.do(Draw())
    return session


def wait(session, seconds):
    events = []
    for _step in range(round(seconds * 4)):
        if session.step is Step.SHOWING:
            events += session.do(Wait(0.25))
            session.world.eyes.wait()
    return events


def lay(session, motif):
    session.do(rules.Touch())
    laying = Laying(session.hands, drawing_for(motif), Pace.FAST)
    while laying.seconds_left:
        laying.step(0.25)


def said(session):
    return [action.motif.text for action in session.record if isinstance(action, GuessAloud)]


def test_it_names_good_pictures_and_is_pleased(session):
    for _motif in range(4):
        lay(session, session.view.word)
        session.do(Done())
        wait(session, 20)
        assert session.talk.remark.mood in (Mood.DELIGHTED, Mood.SORRY)
        session.do(rules.NextMotif())
    assert sum(attempt.guesser is not None for attempt in session.state.attempts) >= 3


def test_it_guesses_every_two_seconds_while_the_picture_grows_and_leaves_the_stroke_alone(session):
    session.do(Press((300, 200)))
    times = []
    for step in range(40):
        session.do(Drag((300 + 120 * min(step, 9), 200 + 18 * max(0, step - 9))))
        times += [step / 4] if Event.SPOKE in wait(session, 0.25) else []
        assert session.hands.gesture
    assert len(times) >= 4
    assert all(2 <= later - earlier <= 2.5 for earlier, later in pairwise(times))


def test_at_rest_it_says_a_few_more_and_then_asks_for_more(session):
    stroke(session)
    wait(session, 20)
    assert len(said(session)) == len(set(said(session))) == 4
    assert session.talk.remark.motif is None


def test_after_a_miss_it_says_what_it_saw_and_the_gallery_keeps_its_guesses(session):
    stroke(session)
    session.do(Done())
    wait(session, 20)
    assert (session.state.phase, len(set(said(session)))) == (Phase.MISSED, 12)
    assert session.talk.remark.motif.text == said(session)[0]
    (caption,) = session.gallery.read(ALBUM_FILE, ALBUM).captions
    assert list(caption.guesses) == said(session)


def test_an_empty_table_runs_out_of_sand_with_no_guess(session):
    session.do(rules.Touch())
    wait(session, 46)
    assert (session.state.phase, said(session)) == (Phase.MISSED, [])


def test_with_the_family_filter_it_never_says_a_weapon(session):
    weapon = next(
        m
        for m in map(built_in_motifs().get, sight.Sight.load().motifs)
        if not is_family_friendly(m)
    )
    lay(session, weapon)
    world, ideas = session.world, {}
    for family in (False, True):
        guesser = Guesser(world.eyes, session.table, world.rng, "en", family=family)
        guesser.look()
        world.eyes.wait()
        guesser.watch(0)
        ideas[family] = []
        while motif := guesser.guess(ideas[family]):
            ideas[family].append(motif)
            if len(ideas[family]) == 30:
                break
    assert weapon in ideas[False]
    assert all(map(is_family_friendly, ideas[True]))


def test_without_the_weights_a_save_replays_and_the_other_ways_play(session, monkeypatch, tmp_path):
    stroke(session)
    wait(session, 6)
    state, world = session.state, session.world
    monkeypatch.setattr(sight, "WEIGHTS", tmp_path / "gone.npz")
    world.eyes = Eyes()
    session = resumed(session)
    assert session.state == state
    assert state.turn.wrong
    assert wait(session, 60).count(Event.SIGHT_FAILED) == 1
    assert "missing" in session.talk.fault
    assert session.state.phase is Phase.MISSED
    with pytest.raises(Problem, match="missing"):
        plan_for(world, "A", Way.FOR_COMPUTER).setup()
    assert begin(plan_for(world, "A", Way.COMPUTER)).step is Step.HANDOVER


@pytest.mark.parametrize("leave", [lambda session: session.do(Done()), Session.close])
def test_a_picture_that_was_named_early_can_be_finished_for_the_gallery(session, leave):
    stroke(session)
    session.do(GuessAloud(session.view.word, session.view.motif_serial))
    early, state = len(read_film(session.gallery, 0).still().poses), session.state
    session.do(Resume())
    session.do(Press((300, 800)))
    session.do(Drag((1200, 800)))
    wait(session, 60)
    assert (session.step, session.state) == (Step.SHOWING, state)
    leave(session)
    assert session.step is Step.REVEAL
    assert len(read_film(session.gallery, 0).still().poses) > early + 20


def test_the_finished_picture_is_shown_for_the_whole_countdown(session):
    stroke(session)
    session.do(GuessAloud(session.view.word, session.view.motif_serial))
    session.do(Wait(3))
    assert session.moving_on > 0.3
    session.do(Resume())
    session.do(Done())
    assert session.moving_on == 0


def test_a_picture_that_is_not_named_yet_cannot_be_resumed(session):
    stroke(session)
    with pytest.raises(rules.Refusal):
        session.do(Resume())


def test_the_next_game_of_the_evening_has_other_motifs(world):
    played = []
    for _game in range(12):
        session = begin(plan_for(world, "A", Way.FOR_COMPUTER))
        session.do(Draw())
        for _motif in range(5):
            played.append(session.view.word)
            session.do(rules.Touch())
            session.do(rules.GiveUp())
            session.do(rules.NextMotif())
        session.close()
    assert len(set(played)) == len(played)
