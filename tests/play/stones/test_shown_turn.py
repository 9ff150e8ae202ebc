"""Shaping for the computer, with the real network looking at real stones."""

from random import Random

import pytest

from talking_stones import sight
from talking_stones.decks.drawings import drawing_for
from talking_stones.decks.family import is_family_friendly
from talking_stones.decks.languages import built_in_motifs
from talking_stones.play.computer.eyes import Eyes
from talking_stones.play.computer.guessing import Guesser, Mood
from talking_stones.play.computer.laying import Laying
from talking_stones.play.events import Event
from talking_stones.play.handling import Curtain, Drag, Hand, Press, Wait
from talking_stones.play.stones.messages import Claim, Done, Draw, Step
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


def draw(session, path, seconds=0):
    session.do(Press(path[0]))
    for point in path[1:]:
        session.do(Drag(point))
        assert Event.SPOKE not in wait(session, seconds / (len(path) - 1))
    session.do(Hand.RELEASE)


TRIANGLE = ((500, 800), (800, 300), (1100, 800), (540, 800))


def test_it_is_silent_in_a_slow_stroke_and_has_one_hunch_however_long_she_rests(session):
    draw(session, TRIANGLE, seconds=15)
    wait(session, 20)
    assert said(session) == ["triangle"]
    assert session.talk.remark.motif is None  # It asks for more.
    assert session.view.worth == 2


def test_hunches_leave_the_bonus_and_six_guesses_for_the_finished_picture(session):
    session.do(rules.Touch())
    others = [motif for motif in session.state.computer.knows if motif != session.view.word]
    for motif in others[:6]:
        session.do(GuessAloud(motif, session.view.motif_serial, hunch=True))
    draw(session, TRIANGLE)
    wait(session, 5)
    assert len(said(session)) == 6
    worths = []
    for motif in others[6:11]:
        worths.append(session.view.worth)
        session.do(GuessAloud(motif, session.view.motif_serial))
    assert worths == [2, 2, 2, 1, 1]


def test_when_the_sand_runs_out_it_makes_all_its_guesses(session):
    stroke(session)
    wait(session, 70)
    assert (session.state.phase, len(said(session))) == (Phase.MISSED, 12)


def test_scribbling_many_strokes_earns_no_more_than_twelve_guesses(session):
    rng = Random(1)
    for _stroke in range(20):
        draw(session, [(rng.uniform(400, 1200), rng.uniform(200, 900)) for _ in range(2)])
        wait(session, 1.5)
    assert len(said(session)) <= 6
    wait(session, 40)
    assert len(said(session)) <= 12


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
    draw(session, TRIANGLE)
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
    session.do(Press((300, 800)))
    session.do(Drag((1200, 800)))
    wait(session, 60)
    assert (session.step, session.state) == (Step.SHOWING, state)
    leave(session)
    assert session.step is Step.REVEAL
    assert len(read_film(session.gallery, 0).still().poses) > early + 20


def test_a_reveal_waits_until_she_moves_on(session):
    stroke(session)
    session.do(Done())
    session.do(GuessAloud(session.view.word, session.view.motif_serial))
    session.do(Wait(60))
    assert session.step is Step.REVEAL
    with pytest.raises(rules.Refusal):
        session.do(Done())


@pytest.mark.parametrize("switched_on", [True, False])
def test_in_the_familys_game_it_says_what_it_saw_only_at_the_reveal(world, switched_on):
    world.store.change_settings(computer_remarks=switched_on)
    session = begin(plan_for(world, "ABC", Way.RULEBOOK))
    session.do(Draw())
    session.do(Curtain.LIFT)
    draw(session, TRIANGLE, seconds=3)
    for _frame in range(3):
        assert session.do(Wait(0.1)).count(Event.SPOKE) == 0
        world.eyes.wait()
    assert session.talk.remark is None
    session.do(Claim(1))
    scores = session.state.seats
    for _frame in range(3):
        session.do(Wait(0.1))
        world.eyes.wait()
    remark = resumed(session).talk.remark
    assert (remark and remark.motif.text) == ("triangle" if switched_on else None)
    assert session.state.seats == scores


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
