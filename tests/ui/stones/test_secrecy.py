"""A secret motif never reaches a surface that the guessers see."""

import zlib
from dataclasses import replace

import pygame
import pytest

from talking_stones import decks
from talking_stones.rules.stones import Choosing, Deck, Motif
from talking_stones.storage.decks import Shelf
from talking_stones.ui.stones.handover import Handover
from tests.support import family
from tests.support.family import session


def start_with(launch, cards, **settings):
    """The same seed and the same card numbers: only the words differ."""
    numbered = tuple(replace(card, number=n, label=None) for n, card in enumerate(cards, 1))
    play = launch(seconds=5, seen_cards=(), **settings)
    deck = Shelf(play.store.home).add(Deck("secrets", numbered))
    play.store.change_settings(decks=(deck,))
    family.start(play)
    play.wait(0.3)
    return play


def film(play, window):
    """A checksum of each frame, with None while the card is turned over on purpose."""
    frames = []

    def look():
        behind_curtain = isinstance(play.stage.screen, Handover) and play.stage.screen.face_up
        pixels = window.canvas.surface.get_buffer()
        frames.append(None if behind_curtain else (zlib.crc32(pixels), window.native.title))

    play.on_frame = look
    return frames


def secret(play):
    return session(play).state.turn.motif.text


def up_to_the_reveal(play):
    if play.has("card number"):
        play.type("7")
        play.press("return")
    family.to_the_table(play)
    family.scribble(play)
    play.press("k")
    family.read_card(play)
    play.press("n", "n")
    family.read_card(play)
    family.scribble(play)
    play.press("escape", "escape", "space")
    play.click("Cancel")
    family.foul(play)
    play.click("It was no foul")
    family.run_out_the_sand(play)
    play.settle()


@pytest.mark.parametrize(
    ("tv", "choosing"), [(False, Choosing.DRAW), (False, Choosing.NAME_ANY), (True, Choosing.DRAW)]
)
def test_games_that_differ_only_in_their_motifs_draw_the_same_pixels(launch, tv, choosing):
    films, annex = [], decks.annex().cards
    long_words = [replace(c, motifs=(Motif("W" * 40, "a hint", "x"),) * 6) for c in annex[:16]]
    for cards in (annex[:16], long_words):
        play = start_with(launch, cards, free_pass_when_broke=True, choosing=choosing)
        if tv:
            play.displays.open_tv()
            play.put_tv_on_another_display()
        frames = film(play, play.displays.tv if tv else play.app.window)
        up_to_the_reveal(play)
        before_the_reveal = list(frames)
        play.click("Nobody")
        films.append((before_the_reveal, frames[-1]))
    (first, first_reveal), (second, second_reveal) = films
    assert first == second
    assert len(set(first)) > 30
    assert (None in first) is not tv
    assert first_reveal != second_reveal


@pytest.fixture
def curtain(play):
    """The card is drawn and face down, and Space is held from before."""
    family.start(play)
    family.to_the_table(play)
    play.settle()
    play.post_key(pygame.KEYDOWN, "k")
    play.post_key(pygame.KEYUP, "k")
    play.post_key(pygame.KEYDOWN, "space")
    play.frame()
    assert play.sees("eyes shut")
    return play


def test_a_key_still_held_from_the_last_screen_does_not_show_the_card(curtain):
    for _repeat in range(30):
        curtain.post_key(pygame.KEYDOWN, "space")
        curtain.frame(0.1)
        assert not curtain.sees(secret(curtain))


def test_a_second_press_or_click_meant_for_the_last_screen_does_not_show_the_card(curtain):
    curtain.post_key(pygame.KEYUP, "space")
    curtain.wait(0.4)
    curtain.post_key(pygame.KEYDOWN, "space")
    curtain.down(curtain.find("Hold to read").box.centre)
    curtain.wait(2)
    assert not curtain.sees(secret(curtain))


def test_the_card_shows_while_held_or_for_a_few_seconds_after_a_click(curtain):
    curtain.post_key(pygame.KEYUP, "space")
    curtain.settle()
    button = curtain.find("Hold to read").box.centre
    curtain.down(button)
    curtain.wait(7, step=0.25)
    assert secret(curtain) in curtain.texts()
    curtain.up(button)
    assert curtain.sees("Eyes open!")
    curtain.press("k")
    curtain.click("Hold to read")
    curtain.wait(3)
    assert secret(curtain) in curtain.texts()
    curtain.wait(1.5)
    assert secret(curtain) not in curtain.texts()


@pytest.mark.parametrize("interruption", ["escape", "focus"])
def test_an_interruption_turns_the_card_face_down(curtain, interruption):
    curtain.click("Hold to read")
    if interruption == "escape":
        curtain.press("escape", "escape")
    else:
        curtain.post(pygame.WINDOWFOCUSLOST)
        curtain.frame()
    assert curtain.sees("eyes shut")
    assert secret(curtain) not in curtain.texts()


@pytest.fixture
def with_tv(play):
    play.click("Settings")
    family.open_tv(play)
    play.press("escape")
    family.start(play)
    play.click("Draw a card")
    family.scribble(play)
    assert secret(play) in play.texts()
    return play


def test_closing_the_tv_brings_the_curtain_down_at_once(with_tv):
    with_tv.post(pygame.WINDOWCLOSE, window=with_tv.displays.tv.native)
    with_tv.frame()
    assert with_tv.stage.running
    assert with_tv.sees("eyes shut")
    assert secret(with_tv) not in with_tv.texts()


def test_unplugging_the_tv_brings_the_curtain_down_at_once(with_tv, monkeypatch):
    fewer = pygame.display.get_num_displays() - 1
    monkeypatch.setattr(pygame.display, "get_num_displays", lambda: fewer)
    with_tv.frame()
    assert with_tv.displays.tv is None
    assert with_tv.sees("eyes shut")


def test_moving_between_the_two_windows_does_not_pause(with_tv):
    with_tv.post(pygame.WINDOWFOCUSLOST)
    with_tv.post(pygame.WINDOWFOCUSGAINED, window=with_tv.displays.tv.native)
    with_tv.frame()
    assert not with_tv.sees("Paused")


def test_a_tv_that_was_plugged_in_after_its_window_opened_is_missed_too(with_tv, monkeypatch):
    for displays in (2, 1):
        monkeypatch.setattr(pygame.display, "get_num_displays", lambda count=displays: count)
        with_tv.frame()
    assert with_tv.sees("eyes shut")


def test_a_menu_hides_the_card_on_a_private_laptop(with_tv):
    with_tv.press("escape")
    everything = with_tv.writing(with_tv.app.shown_widgets)
    assert secret(with_tv) not in dict(everything)


def test_switching_the_tv_on_in_mid_motif_does_not_show_the_card(play):
    family.start(play)
    family.to_the_table(play)
    play.press("escape")
    play.click("Settings")
    family.open_tv(play)
    play.press("escape", "escape")
    assert secret(play) not in play.texts()
    assert play.find("Peek").why_not is None


def test_the_tv_fills_a_second_display(play, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_num_displays", lambda: 2)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1024, 768), (1920, 1080)])
    play.click("Settings")
    play.click("Second window for a TV")
    assert play.displays.tv.full_screen


def test_a_tv_window_on_the_laptops_own_display_keeps_the_curtain(play):
    play.click("Settings")
    play.click("Second window for a TV")
    assert play.sees("Extend")
    play.press("escape")
    family.start(play)
    assert play.sees("eyes shut")
    assert not play.has("Draw a card")


def test_dragging_the_tv_window_onto_the_laptop_brings_the_curtain_down(with_tv):
    with_tv.post(pygame.WINDOWDISPLAYCHANGED, window=with_tv.displays.tv.native, display_index=0)
    with_tv.frame()
    assert secret(with_tv) not in with_tv.texts()


def test_the_card_goes_down_by_itself_if_the_release_is_never_heard(curtain):
    curtain.post_key(pygame.KEYUP, "space")
    curtain.settle()
    curtain.post_key(pygame.KEYDOWN, "space")
    curtain.wait(1)
    assert secret(curtain) in curtain.texts()
    curtain.wait(7.5)
    assert secret(curtain) not in curtain.texts()


@pytest.mark.parametrize(("gap", "paused"), [(1.5, False), (3600, True)])
def test_presses_that_waited_through_a_stall_do_not_turn_the_card(curtain, gap, paused):
    curtain.post_key(pygame.KEYUP, "space")
    curtain.settle()
    curtain.post_key(pygame.KEYDOWN, "space")
    x, y = (
        length * curtain.stage.canvas.scale for length in curtain.find("Hold to read").box.centre
    )
    curtain.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    curtain.frame(gap)
    curtain.post_key(pygame.KEYDOWN, "space")  # It repeats, since it is still held.
    curtain.wait(1)
    assert secret(curtain) not in dict(curtain.writing(curtain.app.shown_widgets))
    assert curtain.sees("Paused") == paused


@pytest.mark.parametrize("slip", [["x"], ["n", "x"]])
def test_no_habitual_key_shows_the_word_after_a_slip_onto_foul(play, slip):
    family.start(play)
    family.to_the_table(play)
    family.scribble(play)
    for key in (*slip, "space", "return", "space"):
        play.press(key)
        assert secret(play) not in play.texts()


def test_the_computers_word_is_on_no_screen_until_it_is_asked_for(play):
    play.displays.open_tv()
    family.enter(play, "Guess the computer")

    def shown():
        return secret(play) in dict(
            play.writing([*play.app.shown_widgets, *play.displays.tv_widgets])
        )

    for step in ("Pause (Esc)", "Carry on", "Got it!", "Show the word"):
        play.wait(2, step=0.25)
        assert not shown()
        play.click(step)
    assert shown()
