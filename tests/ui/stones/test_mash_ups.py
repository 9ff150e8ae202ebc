"""The mash-up twist, through the real app."""

from dataclasses import replace
from random import Random

import pytest

from talking_stones.decks.drawings import has_drawing
from talking_stones.decks.family import is_family_friendly
from talking_stones.decks.languages import built_in_motifs, halves, in_language, mash_up
from talking_stones.export.captions import credit, honours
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
    assert session(play).album.order == [1]
    play.click("Next motif")
    assert session(play).secret.motif != motif
    assert not session(play).easel.has_picture


def test_a_click_on_a_name_wins_the_other_half_at_once_and_both_are_credited(half_named):
    play, game = half_named, session(half_named)
    master, first, second = (seat.name for seat in game.view.seats)
    assert [honour.detail for honour in honours(game.album)] == ["1 right guess"]
    play.click("got it 3")
    assert play.sees(f"{first} got the first half. {second} got the second!")
    half, whole = map(credit, game.album.captions)
    assert half == f"By {master}, half guessed by {first}"
    assert f"guessed by {first} and {second} in" in whole
    fastest, _sharpest, sculptor = honours(game.album)
    assert (fastest.who, sculptor.detail) == (f"{first} and {second}", "1 picture understood")


def test_the_felt_says_that_a_half_is_won_and_announces_the_next_mash_up(half_named):
    half_named.click("Other half")
    assert half_named.sees("got the first half")
    half_named.press("3", "space")
    assert {"Mash-up", "Two things in one!"} <= set(half_named.texts())
    assert not half_named.sees("got the first half")
    half_named.press("k")
    half_named.click("Hold to read")
    assert half_named.sees("Remember this too")


def test_the_last_motif_of_a_card_has_none_to_remember_after_it(half_named):
    play = half_named
    for _half in range(3):
        play.press("space")
        if not session(play).easel.has_picture:
            family.scribble(play)
        family.guess(play, 2)
    play.click("Next motif")
    play.press("k")
    play.click("Hold to read")
    assert play.sees(session(play).secret.motif.text)
    assert not play.sees("Remember this too")


def test_a_rail_buttons_words_keep_clear_of_its_edges(half_named):
    button = half_named.find("Correct this")
    words = dict(half_named.writing([button]))["Correct this"]
    assert words.width / half_named.app.window.canvas.scale <= button.box.width - 16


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


def test_a_correction_tells_the_halves_apart(half_named):
    play = half_named
    play.click("Correct this")
    assert not play.sees("½")
    play.click("Cancel")
    play.click("got it 3")
    play.press("escape")
    play.click("Correct a point")
    assert play.sees("(1/2)") and play.sees("(2/2)")


def test_a_guesser_who_does_not_read_is_shown_both_halves(half_named):
    play = half_named
    family.game(play).do(rules.Amend(2, rules.Player("Cy", reads=False)))
    play.click("Other half")
    family.guess(play, 3)
    painted = [getattr(widget, "paint", None) for widget in play.stage.router.widgets]
    drawn = [
        paint.keywords["motif"] for paint in painted if "motif" in getattr(paint, "keywords", ())
    ]
    assert drawn == [session(play).view.word]
