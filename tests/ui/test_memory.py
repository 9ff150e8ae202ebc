"""What the game holds on to. `tools/monkey.py` measures the whole process."""

import gc
import weakref

import pygame
import pytest

from talking_stones.ui.kit import caches, text, theme
from talking_stones.ui.kit.caches import Bounded, keeps_surfaces
from talking_stones.ui.shell.memory import MOST_MEGABYTES_KEPT
from tests.support import family


@pytest.fixture(autouse=True)
def empty_caches():
    caches.forget_everything()


def test_a_bounded_cache_forgets_its_oldest_entries():
    cache = Bounded(megabytes=1)
    for _filling in range(2):
        for key in range(100):
            cache.keep(key, str(key), 100_000)
        assert list(cache) == list(range(90, 100))
        cache.clear()


def test_surfaces_are_kept_by_their_size_in_bytes():
    square = keeps_surfaces(megabytes=1)(lambda side: pygame.Surface((side, side), depth=32))
    small = square(10)
    square(400)
    assert square(10) is small
    square(401)
    assert square(10) is not small
    assert square(2000) is square(2000)


def test_small_surfaces_do_not_fill_the_room_meant_for_large_ones():
    dot = keeps_surfaces(megabytes=20)(lambda _number: pygame.Surface((4, 4), depth=32))
    for number in range(5000):
        dot(number)
    assert 0.1 < caches.megabytes_held() < 0.2


def test_typing_on_a_large_screen_does_not_keep_every_line_on_the_way(play):
    sentence = "A lighthouse keeper saw a green spark shut inside the blue mountain, and set out."
    before = caches.megabytes_held()
    made = sum(caches.bytes_of(text.render(sentence[:n], 64, theme.INK)) for n in range(80))
    assert made > 30 * 2**20
    assert 6 < caches.megabytes_held() - before <= 20


def test_the_title_forgets_a_games_sprites_only_once_they_are_many(play):
    def play_a_little():
        family.start(play)
        before = caches.megabytes_held()
        play.wait(2)
        warmed_up = caches.megabytes_held() - before
        play.press("escape")
        play.click("Save and leave")
        return warmed_up

    assert play_a_little() > 1
    assert caches.megabytes_held() > 5
    play.click("Settings")
    large = Bounded(MOST_MEGABYTES_KEPT)
    large.keep("sprite", None, MOST_MEGABYTES_KEPT * 2**20)
    play.press("escape")
    assert caches.megabytes_held() == 0
    assert play_a_little() > 1


@pytest.mark.parametrize("door", ["Play", "The Crystal in My Pocket"])
def test_a_game_that_is_left_is_let_go_at_once(play, door):
    family.seat(play, game=door)
    play.click("Start")
    screens = [weakref.ref(screen) for screen in play.stage.screens[1:]]
    gc.collect()  # Having survived a collection, they would otherwise wait long for the next.
    play.press("escape")
    play.click("Save and leave")
    assert screens
    assert [screen() for screen in screens] == [None] * len(screens)
