"""The finale, and one person's pictures in the gallery."""

import pytest

from talking_stones.storage.album import ALBUM, ALBUM_FILE
from talking_stones.ui.kit.buttons import Button
from talking_stones.ui.stones.finale import Finale
from tests.support import family
from tests.support.family import session


@pytest.fixture
def finale(play):
    play.displays.open_tv()
    family.start(play, rounds=1)
    for guesser in (2, 3, 2):
        family.to_the_table(play)
        family.scribble(play)
        family.guess(play, guesser)
        play.click("Stop here")
    return play


def on_the_tv(play):
    return [words for words, _block in play.writing(play.displays.tv_widgets)]


def test_left_alone_it_shows_every_picture_and_counts_up_within_a_minute(finale):
    began, seen, counts = finale.seconds, set(), []
    while isinstance(finale.stage.screen, Finale):
        seen.update(words := on_the_tv(finale))
        if "Now count the stones…" in words:
            assert not any("wins" in each for each in words)
            counts.append([int(each) for each in words if each.isdecimal()])
        finale.frame(0.25)
    assert finale.seconds - began < 60
    assert {attempt.motif.text for attempt in session(finale).state.attempts} < seen
    assert list(dict.fromkeys(map(tuple, counts))) == [(0, 0, 0), (1, 1, 1), (1, 2, 2), (1, 3, 2)]
    assert "Ben wins!" in seen


def test_one_press_skips_it_and_the_tv_still_shows_pictures(finale):
    finale.press("space")
    assert finale.has("Play again")
    assert session(finale).state.attempts[0].motif.text in on_the_tv(finale)


def test_no_button_of_the_end_screen_lies_under_skip(finale):
    def boxes():
        return {w.name: w.box for w in finale.stage.router.widgets if isinstance(w, Button)}

    skip = boxes()["Skip"]
    finale.click("Skip")
    assert all(box.y > skip.bottom for box in boxes().values())


def test_the_favourite_leads_the_album(finale):
    while not finale.has("picture 3"):
        finale.frame(0.25)
    finale.click("picture 3")
    finale.press("escape")
    finale.click("All the pictures")
    tiles = [w.name for w in finale.stage.router.widgets if w.name.startswith("picture")]
    assert tiles == ["picture 3", "picture 1", "picture 2"]
    assert session(finale).gallery.read(ALBUM_FILE, ALBUM).cover == 2


def test_the_gallery_shows_one_persons_pictures_across_evenings(finale):
    finale.press("space")
    hers = [session(finale).state.attempts[0].motif.text]
    finale.click("Play again")
    family.give_up(finale)
    hers.insert(0, session(finale).state.attempts[0].motif.text)
    finale.press("escape")
    for name in ("Save and leave", "Gallery", "By person", "Zoë"):
        finale.click(name)
    assert [w.label for w in finale.stage.router.widgets if w.name.startswith("picture")] == hers
