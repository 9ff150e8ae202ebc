"""The mash-up twist, through the real app."""

from dataclasses import replace
from random import Random

import pytest

from talking_stones.decks.drawings import has_drawing
from talking_stones.decks.family import is_family_friendly
from talking_stones.decks.languages import built_in_motifs, halves, in_language, mash_up
from talking_stones.play.computer.memories import memories
from talking_stones.play.stones.messages import Step
from talking_stones.play.stones.plan import StonesPlan
from talking_stones.play.twists.suiting import shapes
from talking_stones.rules import stones as rules
from tests.support import family
from tests.support.family import session


@pytest.fixture
def half_named(play, monkeypatch):
    setup = StonesPlan.setup
    monkeypatch.setattr(StonesPlan, "setup", lambda plan: replace(setup(plan), twists=("mash-up",)))
    family.start(play)
    family.to_the_table(play)
    family.scribble(play)
    family.guess(play, 2)
    return play


def test_each_half_scores_and_the_picture_and_the_secret_stay_until_both_are_named(
    half_named, launch
):
    play = half_named
    motif, picture = session(play).secret.motif, session(play).table.picture().without_heap()
    public = repr((play.texts(), session(play).view.shown, session(play).album))
    assert not any(half.text in public for half in halves(motif))
    play = launch()
    play.click("Continue")
    play.press("return")
    play.click("Other half")
    assert session(play).table.picture().without_heap() == picture
    family.guess(play, 3)
    assert motif.text in play.texts()
    assert [seat.stones for seat in session(play).view.seats] == [2, 1, 1]
    assert [caption.motif for caption in session(play).album.captions] == [motif.text] * 2
    play.click("Next motif")
    assert session(play).secret.motif != motif
    assert not session(play).easel.has_picture


def test_a_pass_takes_the_whole_mash_up_and_three_end_the_turn(half_named):
    game = session(half_named)
    game.do(rules.NextMotif())
    game.do(rules.PassMotif())
    assert game.secret.finished == 2
    for action in (rules.Touch(), *(rules.GotIt(), rules.Award(1), rules.NextMotif()) * 2):
        game.do(action)
    game.do(rules.PassMotif())
    assert (game.step, game.view.phase) == (Step.REVEAL, rules.Phase.TURN_OVER)
    assert all(attempt.motif.is_mash_up for attempt in game.state.attempts)


def test_the_computer_never_lays_a_mash_up_from_the_gallery(half_named):
    def remembered():
        half_named.store.writer.wait()
        return memories(half_named.store, Random(1), "en", family=False)

    assert remembered() == []
    half_named.press("space", "3")
    assert remembered() == []


def test_every_half_has_a_drawing_suits_children_and_is_translated():
    motifs = built_in_motifs()
    for key in shapes()["creatures"] | shapes()["things"]:
        assert has_drawing(motifs[key]) and is_family_friendly(motifs[key]), key
    assert in_language(mash_up(motifs["cat"], motifs["umbrella"]), "fr").text == "chat + parapluie"
