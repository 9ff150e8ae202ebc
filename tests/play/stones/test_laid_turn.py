"""Guessing the computer: late typing, hints, four drawings, refused guesses and old pictures."""

from dataclasses import replace

import pytest

from talking_stones.decks.drawings import drawing_for
from talking_stones.decks.languages import built_in_motifs
from talking_stones.decks.marks import write_marks
from talking_stones.play.events import Event
from talking_stones.play.handling import SetDisplays, Wait
from talking_stones.play.stones.messages import Claim, Draw, Guess, Pick, Step, Typing
from talking_stones.play.stones.session import Session
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Motif, Phase, Player, Refusal, Way
from talking_stones.storage.album import read_film
from tests.play.stones.playing import begin, plan_for, play_turn, resumed, scores, start_motif


def laying(world, first, players="A"):
    """The computer lays `first`, which is a motif or a built-in id."""
    setup = plan_for(world, players, Way.COMPUTER).setup()
    first = built_in_motifs().get(first, first)
    others = [motif for motif in setup.computer.motifs if motif != first][:12]
    computer = replace(setup.computer, motifs=(first, *others))
    session = Session.begin(world, replace(setup, computer=computer))
    session.do(rules.TakeMotifs((0, 1, 2, 3, 4, 5)))
    start_motif(session)
    return session


def wait_until(session, done):
    events = []
    while not done():
        events += session.do(Wait(0.25))
    return events


def test_a_word_that_was_begun_in_time_may_be_finished(world):
    session = laying(world, "house")
    session.do(Typing(True))
    wait_until(session, lambda: session.view.sand == 0)
    session.do(Wait(5))
    assert session.step is Step.LAYING
    session.do(Guess("house"))
    assert scores(session) == [1]


@pytest.mark.parametrize("ending", [Guess("boat"), Typing(False), Wait(11)])
def test_there_is_only_that_one_word_and_not_for_ever(world, ending):
    session = laying(world, "house")
    session.do(Typing(True))
    wait_until(session, lambda: session.view.sand == 0)
    session.do(ending)
    session.do(Typing(True))
    session.do(Wait(0.1))
    assert session.state.phase is Phase.MISSED


def test_a_refused_guess_can_be_counted_for_what_it_was_worth(world):
    session = laying(world, "house")
    session.do(Guess("my place"))
    session.do(rules.GiveUp())
    session = resumed(session)
    assert [guess.motif.text for guess in session.view.shown.wrong] == ["my place"]
    session.do(rules.CountGuess(0, 0))
    assert scores(session) == [2]
    assert session.why_not(rules.CountGuess(0, 0))


def hints_in_order(session):
    seen = []
    while session.step is Step.LAYING:
        talk = session.talk
        assert not (session.view.strokes_to_come and (talk.category or talk.blanks))
        seen.append((bool(talk.category), talk.blanks))
        session.do(Wait(0.25))
    return list(dict.fromkeys(seen))


def test_hints_give_the_category_then_the_blanks_then_the_first_letter(world):
    assert hints_in_order(laying(world, "hot-air-balloon")) == [
        (False, ()), (True, ()), (True, ("___-___ _______",)), (True, ("h__-___ _______",)),
    ]  # fmt: skip


@pytest.mark.parametrize(("word", "last"), [("Nana's Fíat", "N___'_ ____"), ("熊猫", "__")])
def test_a_familys_own_motif_gets_the_blanks(world, word, last):
    marks = write_marks(drawing_for(Motif("house"), "en").strokes())
    hints = hints_in_order(laying(world, Motif(word, drawing=marks)))
    assert hints[-1] == (False, (last,))


def test_hints_can_be_switched_off_and_records_are_kept_apart(world):
    for hints in (False, True):
        world.store.change_settings(hints=hints)
        assert (len(hints_in_order(laying(world, "house"))) > 1) == hints
        session = begin(plan_for(world, "A", rounds=1))
        play_turn(session, guesser=0)
        session.close()
    assert len(world.store.settings.records) == 2


def test_a_broader_word_is_warm_and_says_why(world):
    session = laying(world, "hummingbird")
    assert Event.CLOSE_GUESS in session.do(Guess("bird"))
    assert session.talk.answer[2] == "A kind of bird!"


@pytest.mark.parametrize(("right", "won"), [(True, 2), (False, 0)])
def test_one_who_does_not_read_picks_one_of_four_drawings(world, right, won):
    session = laying(world, "house", [Player("Mia", reads=False)])
    choices = session.talk.choices
    assert len(set(choices)) == 4
    assert set(choices) & set(session.state.turn.card.motifs) == {session.state.turn.motif}
    session = resumed(session)
    assert session.talk.choices == choices
    session.do(Pick(next(motif for motif in choices if (motif.id == "house") == right)))
    assert scores(session) == [won]
    with pytest.raises(Refusal):
        session.do(Pick(choices[0]))


@pytest.mark.parametrize("hurry", [None, rules.NextMotif(), rules.EndNow()])
def test_the_picture_is_finished_after_an_early_guess(world, hurry):
    whole = laying(world, "house")
    wait_until(whole, lambda: whole.step is Step.REVEAL)
    session = laying(world, "house")
    wait_until(session, lambda: session.hands.gesture)
    session.do(Guess("house"))
    assert session.step is Step.FINISHING
    for request in [hurry] if hurry else [Wait(0.25)] * 6:
        session.do(request)
    assert session.step is not Step.FINISHING
    early, full = (len(read_film(each.gallery, 0).still().poses) for each in (session, whole))
    assert early == pytest.approx(full, rel=0.05)


def test_the_computer_lays_the_familys_old_pictures_and_says_who_made_them(world):
    evening = begin(plan_for(world, "XYZ"))
    play_turn(evening, guesser=1)
    play_turn(evening)
    evening.close()
    old = read_film(evening.gallery, 0).still()
    world.store.change_settings(own_pictures=True, family_filter=False)
    session = begin(plan_for(world, "A", rounds=1))
    (memory,) = session.state.computer.memories
    session.do(SetDisplays((1300, 1080), tv=False))
    session.do(Draw())
    while session.state.turn.motif != evening.state.attempts[0].motif:
        start_motif(session)
        session.do(rules.GiveUp())
        session.do(rules.NextMotif())
    wait_until(session, lambda: session.view.phase is Phase.SHAPING and session.view.worth == 1)
    session = resumed(session)
    assert session.talk.memory is None
    laid = session.table.picture().without_heap()
    assert [(p.stone, p.x, p.y) for p in laid.poses] == [(p.stone, p.x, p.y) for p in old.poses]
    session.do(Claim(0))
    assert (session.talk.memory, memory.maker) == (memory, "X")
