"""Filling the scrapbook, with real input."""

from dataclasses import replace

import pytest

from talking_stones.decks.languages import built_in_motifs
from talking_stones.play.stones.plan import StonesPlan
from talking_stones.rules.stones import GuessAloud
from talking_stones.storage.album import read_film
from talking_stones.ui.kit.labels import Live
from tests.support import family
from tests.support.quick_motifs import SKETCHES
from tests.support.strokes import shape


def open_it(play):
    play.click("Play with the computer")
    play.click("Scrapbook")


def test_a_gap_is_filled_by_shaping_its_motif_until_the_computer_names_it(launch):
    play = launch(family_filter=False)
    open_it(play)
    assert play.sees(f"0 of {len(built_in_motifs())}")
    play.click("A shape")
    play.click("triangle")
    assert not (play.has("Into the scrapbook") or play.sees("whatever you like"))
    play.drag(
        [family.on_felt(play, *at) for at in ((0.3, 0.8), (0.45, 0.2), (0.6, 0.8), (0.32, 0.8))]
    )
    play.wait(1)
    play.click("Into the scrapbook")
    assert play.sees("1 of 4")
    assert play.has("picture 1")
    assert not play.has("triangle")
    first = next(w.name for w in play.stage.router.widgets if w.name in ("picture 1", "circle"))
    assert first == "picture 1"


def test_a_new_word_is_a_gap_once_taught_and_a_picture_once_named(play):
    open_it(play)
    play.click("Teach it a new word")
    play.type("Rex {0}")
    play.press("return")
    assert play.sees("then press “Remember this one”")
    shape(play, SKETCHES["locomotive"], 10)
    play.click("Remember this one")
    play.press("z")
    assert not play.stage.screen.practice.has_picture
    play.click("Back")
    play.click("Our own words")
    play.click("rex {0}")
    shape(play, SKETCHES["locomotive"], 10)
    for _ask in range(3):
        if play.has("What do you see?"):
            play.click("What do you see?")
            play.wait(0.3)
    assert play.voice.lines[-2:] == ["Like the one you showed me!", "Rex {0}"]
    play.click("Into the scrapbook")
    assert play.sees("1 of 1")


def win_a_game(play, skipped):
    family.enter(play, "Shape for the computer")
    session = family.session(play)
    for number in range(12):
        if play.has("Start"):
            play.click("Start")
        if number < skipped:
            play.click("Skip")
            continue
        family.scribble(play)
        family.game(play).do(GuessAloud(session.view.word, session.view.motif_serial, True))
        play.frame()
        play.press("space")
        if number % 6 == 5:  # The last of a turn has its reveal.
            play.press("space")
    family.skip_the_finale(play)


def test_a_picture_named_early_takes_one_press_and_is_kept_as_she_left_it(play):
    family.enter(play, "Shape for the computer")
    session = family.session(play)
    family.scribble(play)
    family.game(play).do(GuessAloud(session.view.word, session.view.motif_serial, True))
    play.drag([family.on_felt(play, 0.2, 0.2), family.on_felt(play, 0.6, 0.2)])
    assert play.sees("You win 2 stones! Finish your picture, or move on.")
    stones = len(session.table.stones.placed)
    play.click("Next motif")
    assert play.sees("2 of 12")
    assert len(read_film(session.gallery, 0).still().poses) == stones


def test_a_game_alone_ends_beside_the_scrapbook_with_its_pictures_in_it(play):
    win_a_game(play, skipped=9)
    assert play.has("Play again")
    play.click("Scrapbook")
    assert play.sees("Named by the computer: 3 of")


def test_after_a_perfect_game_the_next_has_twists(play):
    win_a_game(play, skipped=0)
    assert play.sees("Can you do it with twists, too?")
    play.click("With twists")
    assert family.session(play).view.twist
    assert not play.store.settings.twists


def test_a_new_word_is_not_offered_the_drawing_of_a_foreign_one(play):
    open_it(play)
    play.click("Teach it a new word")
    play.type("pain")
    play.press("return")
    assert play.has("Remember this one")
    assert not play.has("Drawing")


@pytest.mark.parametrize("way", ["Shape for the computer", "The shrinking heap"])
def test_a_twists_warning_keeps_clear_of_the_other_signs_on_the_felt(play, monkeypatch, way):
    setup = StonesPlan.setup
    monkeypatch.setattr(
        StonesPlan, "setup", lambda plan: replace(setup(plan), twists=("one-stroke",))
    )
    family.enter(play, way)
    play.click("Start")
    family.scribble(play)
    view = family.session(play).view
    family.game(play).do(GuessAloud(view.word, view.motif_serial, True))
    play.frame()
    signs, pixels = play.stage.screen.view.printed, play.app.window.canvas.pixels
    (warning,) = (sign for sign in signs if isinstance(sign, Live))
    assert pixels(warning.box).collidelistall([pixels(sign.box) for sign in signs]) == [
        signs.index(warning)
    ]
