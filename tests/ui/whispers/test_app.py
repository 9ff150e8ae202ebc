"""Whispers through the real app: who sees what, and the comic strip."""

import family
import pygame
import pytest
from PIL import Image

from talking_stones.ui.common.projector import Projector
from talking_stones.ui.tabletop.display import TableDisplay

TYPED = "<b>{0} 100%/../owl"


def shape(play):
    family.read_card(play)
    family.scribble(play)
    play.click("Finished!")


def name(play, word):
    family.read_card(play)
    play.type(word)
    play.press("return")


def shown(play, widgets):
    """The words, and how many pictures."""
    pictures = sum(isinstance(widget, Projector | TableDisplay) for widget in widgets)
    return {words for words, _block in play.writing(widgets)}, pictures


@pytest.fixture
def begun(launch):
    play = launch(rounds={"whispers/4": 1})
    family.seat(play, "ABCD", "Whispers")
    play.click("Start")
    return play


def test_each_player_sees_only_the_link_before_hers_and_the_tv_sees_none(begun):
    play, seen = begun, []
    play.displays.open_tv()
    first = play.stage.screens[1].session.word.text

    def watch():
        words, pictures = shown(play, play.displays.tv_widgets)
        if "Everyone may look!" not in words:
            assert not ({first, TYPED} & words or pictures)
        words, pictures = shown(play, play.app.shown_widgets)
        seen.append(
            (len(play.stage.screens[1].session.state.made), {first, TYPED} & words, pictures)
        )

    play.on_frame = watch
    assert play.sees("Look away: B, C, and D") or play.sees("Look away: B, C and D")
    shape(play)
    name(play, TYPED)
    assert play.sees("May watch: A and B")
    shape(play)
    name(play, "lamp")
    words = [set().union(*(w for at, w, _p in seen if at == link)) for link in range(4)]
    assert words == [{first}, {TYPED}, {TYPED}, set()]
    assert max(pictures for _at, _words, pictures in seen) == 1


@pytest.mark.parametrize("interruption", ["pause", "focus", "continue"])
def test_whoever_comes_back_to_the_laptop_sees_no_link(begun, launch, interruption):
    play, first = begun, begun.stage.screens[1].session.word.text
    family.read_card(play)
    family.scribble(play)
    if interruption == "pause":
        play.press("escape")
    elif interruption == "focus":
        play.post(pygame.WINDOWFOCUSLOST)
        play.frame()
    else:
        play = launch()
        play.click("Continue")
    words, pictures = shown(play, play.app.shown_widgets)
    assert first not in words
    assert pictures == 0


def test_a_chain_is_revealed_and_saved_as_a_strip_and_a_gif(begun, home):
    play = begun
    for word in (TYPED, "lamp"):
        shape(play)
        name(play, word)
    seen = set()
    while not play.has("Yes!"):
        play.press("space")
        seen.update(play.texts())
    assert {"B saw…", "?", TYPED, "lamp", "Did the word survive?"} <= seen
    for button in ("Comic strip", "GIF"):
        play.click(button)
        play.wait_until(lambda: play.has("Show in folder"))
        play.click("Done")
    gif, png = sorted((home / "exports").iterdir())
    with Image.open(gif) as film, Image.open(png) as strip:
        assert film.n_frames >= 5
        assert strip.size == (2994, 639)
    for step in ("No", "Back", "Gallery", "evening 1", "chain 1"):
        play.click(step)
    assert play.sees("It began as…")
