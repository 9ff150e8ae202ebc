"""Whispers through the real app: who sees what, and the comic strip."""

from dataclasses import replace

import pygame
import pytest
from PIL import Image

from talking_stones.decks.drawings import drawing_for
from talking_stones.rules.cards import Motif
from talking_stones.rules.seating import Player
from talking_stones.ui.common import speech
from talking_stones.ui.common.projector import Projector
from talking_stones.ui.tabletop.display import TableDisplay
from talking_stones.ui.whispers import comic
from tests.support import family

TYPED = "<b>{0} 100%/../owl"


def shape(play):
    family.read_card(play)
    family.scribble(play)
    play.click("Finished!")


def name(play, word):
    family.read_card(play)
    play.type(word)
    play.press("return")


def finish_the_chain(play, *words):
    """The fourth player has left."""
    shape(play)
    for word in words:
        name(play, word)
        shape(play)
    play.click("skip")
    play.wait(2.5, step=0.25)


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
    shape(play)
    assert play.sees("May watch: A and B")
    name(play, "lamp")
    words = [set().union(*(w for at, w, _p in seen if at == link)) for link in range(5)]
    assert words == [{first}, {TYPED}, {TYPED}, set(), set()]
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
    finish_the_chain(play, TYPED, "lamp")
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
        assert strip.size == (2400, 1158)
    play.click("No")
    assert play.sees("It changed, like a caterpillar!")
    for step in ("Done", "Back", "Gallery", "evening 1", "chain 1"):
        play.click(step)
    assert play.sees("It began as…")


def test_each_press_in_the_reveal_shows_the_next_link(begun):
    finish_the_chain(begun, "owl", "lamp")
    for _place in range(len(begun.stage.screens[1].session.strips[0].panels) + 1):
        begun.press("space")
    assert begun.has("Yes!")


def test_naming_says_whose_go_it_is_and_who_must_look_away(begun):
    shape(begun)
    family.read_card(begun)
    assert {"What is it, B?", "Look away: C and D"} <= set(begun.texts())


def test_space_that_is_still_held_from_the_hand_over_types_nothing(begun):
    play = begun
    shape(play)
    play.settle()
    for _repeat in range(30):
        play.post_key(pygame.KEYDOWN, "space")
        play.type(" ")
        play.wait(0.04)
    play.post_key(pygame.KEYUP, "space")
    play.type("a b")
    assert play.find("word").value == "a b"


def test_finished_can_be_taken_back_until_the_next_player_has_looked(begun):
    session = begun.stage.screens[1].session
    shape(begun)
    picture = session.picture.without_heap()
    begun.click("take back")
    assert begun.sees("Pass the laptop to A")
    family.read_card(begun)
    assert len(session.table.picture().without_heap().poses) == len(picture.poses) > 0
    begun.click("Finished!")
    family.read_card(begun)
    begun.post(pygame.WINDOWFOCUSLOST)
    begun.frame()
    assert begun.sees("Pass the laptop to B")
    assert not begun.has("take back")


def test_an_invisible_answer_gets_a_message(begun):
    shape(begun)
    name(begun, "\u200c")
    assert begun.sees("Any guess will do")


def test_finished_waits_for_a_picture_again_after_undo(begun):
    family.read_card(begun)
    family.scribble(begun)
    begun.press("ctrl+z", "space")
    assert begun.find("Finished!").why_not == "Shape something first."


@pytest.mark.parametrize(("word", "drawn"), [("hut", 0), ("chat", 0), ("pain", 0), ("cat", 1)])
def test_a_word_gets_only_the_drawing_that_it_has_in_its_writers_language(
    begun, monkeypatch, word, drawn
):
    finish_the_chain(begun, word, word)
    drawings, canvas = [], begun.app.window.canvas
    monkeypatch.setattr(speech, "draw_in_ink", lambda *arguments: drawings.append(arguments[-1]))
    panel = begun.stage.screens[1].session.strips[0].panels[2]
    for stored in (panel, replace(panel, motif_id=None)):
        comic.draw_word(canvas, canvas.area, stored)
    assert drawings == [drawing_for(Motif(word), "en")] * 2 * drawn


def test_one_who_does_not_read_hears_that_it_is_her_go(play):
    family.seat(play, ("Mia", "B", "C"), "Whispers")
    play.click("reads 1")
    play.click("Start")
    assert play.voice.lines[0] == "Pass the laptop to Mia"


def test_a_child_who_copies_sees_the_picture_again_after_continue(launch):
    play = launch()
    family.played_last(play, [Player("A"), Player("B", child=True, reads=False), Player("C")])
    for step in ("Other games", "Whispers", "Start"):
        play.click(step)
    while play.stage.screens[1].session.player.reads or play.stage.screens[1].session.word:
        shape(play) if play.stage.screens[1].session.word else name(play, "owl")
    family.read_card(play)
    play.wait(6, step=0.25)
    assert play.sees("the picture that you saw")
    play = launch()
    play.click("Continue")
    play.press("return")
    assert shown(play, play.app.shown_widgets)[1] == 0
    play.click("Hold to read")
    play.wait(1)
    assert any(isinstance(widget, Projector) for widget in play.app.shown_widgets)
