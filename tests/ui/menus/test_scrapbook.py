"""Filling the scrapbook, with real input."""

from talking_stones.decks.languages import built_in_motifs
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


def test_a_new_word_is_a_gap_once_taught_and_a_picture_once_named(play):
    open_it(play)
    play.click("Teach it a new word")
    play.type("Rex {0}")
    play.press("return")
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
