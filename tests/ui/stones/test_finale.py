"""The finale, and one person's pictures in the gallery."""

import pygame
import pytest

from talking_stones.storage.album import ALBUM, ALBUM_FILE
from talking_stones.ui.stones.finale import Finale
from talking_stones.ui.tabletop.display import TableDisplay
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


def test_it_shows_every_picture_and_the_vote_never_expires(finale):
    seen = set()
    for _frame in range(240):
        seen.update(on_the_tv(finale))
        finale.frame(0.25)
    assert {attempt.motif.text for attempt in session(finale).state.attempts} < seen
    assert isinstance(finale.stage.screen, Finale)
    assert finale.has("picture 1")


def test_the_hoards_pour_out_as_stones_within_seconds_and_only_then_is_the_winner_named(finale):
    finale.press("space")
    counts = []
    for _frame in range(60):
        if "Now count the stones…" in (words := on_the_tv(finale)):
            assert "Ben wins!" not in words
            counts.append(tuple(int(each) for each in words if each.isdecimal()))
        finale.frame(0.1)
    assert list(dict.fromkeys(counts)) == [(0, 0, 0), (1, 1, 1), (1, 2, 2), (1, 3, 2)]
    assert "Ben wins!" in on_the_tv(finale)
    table = next(w.table for w in finale.stage.router.widgets if isinstance(w, TableDisplay))
    mounds = table.stones.at[:6].real // (table.size[0] / 3)
    assert mounds.tolist() == [0, 1, 1, 1, 2, 2]


def test_one_press_skips_the_count_and_a_second_starts_no_rematch(finale):
    finale.press("space", "return")
    finale.post_key(pygame.KEYDOWN, "return")
    finale.frame()
    assert finale.sees("Ben wins!")


def test_with_reduced_motion_the_hoards_lie_there_at_once(finale):
    finale.store.change_settings(reduced_motion=True)
    finale.press("space")
    assert finale.sees("Ben wins!")


def test_the_favourite_leads_the_album(finale):
    while not finale.has("picture 3"):
        finale.frame(0.25)
    finale.click("picture 3")
    family.skip_the_finale(finale)
    finale.click("All the pictures")
    tiles = [w.name for w in finale.stage.router.widgets if w.name.startswith("picture")]
    assert tiles == ["picture 3", "picture 1", "picture 2"]
    assert session(finale).gallery.read(ALBUM_FILE, ALBUM).cover == 2


def test_the_gallery_shows_one_persons_pictures_across_evenings(finale):
    family.skip_the_finale(finale)
    hers = [session(finale).state.attempts[0].motif.text]
    finale.click("Play again")
    family.give_up(finale)
    hers.insert(0, session(finale).state.attempts[0].motif.text)
    finale.press("escape")
    for name in ("Save and leave", "Gallery", "By person", "Zoë"):
        finale.click(name)
    assert [w.label for w in finale.stage.router.widgets if w.name.startswith("picture")] == hers
