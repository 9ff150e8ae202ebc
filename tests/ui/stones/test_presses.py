"""How little stands between a family and the next picture, and changes in mid-game."""

import pygame
import pytest

from talking_stones.physics.stones.hands import Tool
from talking_stones.play.stones.messages import Step
from tests.support import family
from tests.support.family import session
from tests.support.strokes import table_view


@pytest.fixture
def shaping(play):
    family.start(play)
    family.to_the_table(play)
    family.scribble(play)
    return play


def scores(play):
    return [seat.stones for seat in session(play).state.seats]


@pytest.mark.parametrize("presses", [["space", "3"], ["3"]])
def test_the_reveal_waits_for_one_press(shaping, presses):
    shaping.press(*presses)
    shaping.wait(20, step=0.25)
    assert (session(shaping).step, scores(shaping)) == (Step.REVEAL, [1, 0, 1])
    shaping.press("space")
    assert session(shaping).step is Step.SHAPING


def test_a_correction_takes_number_keys_and_holds_back_the_next_motif(shaping):
    shaping.press("2")
    shaping.click("Correct this")
    shaping.wait(5, step=0.25)
    shaping.press("escape")
    assert (session(shaping).step, scores(shaping)) == (Step.REVEAL, [1, 1, 0])
    shaping.click("Correct this")
    shaping.press("3")
    assert scores(shaping) == [1, 0, 1]


def test_escape_cancels_got_it(shaping):
    shaping.press("space", "escape")
    assert shaping.has("Got it!")


def test_undo_and_redo_survive_continue(shaping, launch):
    pictures = []
    for down in (0.5, 0.7):
        pictures.append(session(shaping).table.picture().without_heap())
        shaping.drag([family.on_felt(shaping, 0.3, down), family.on_felt(shaping, 0.6, down)])
    last = session(shaping).table.picture().without_heap()
    shaping.press("z")
    play = launch()
    play.click("Continue")
    play.press("return")
    for key, expected in (("y", last), ("z", pictures[1]), ("z", pictures[0])):
        play.press(key)
        assert set(session(play).table.picture().without_heap().poses) == set(expected.poses)


def test_a_master_with_no_stone_gives_up_for_nothing(shaping):
    shaping.press("n", "u")
    shaping.click("Next player")
    assert shaping.sees("Pass the laptop to Ben")
    assert scores(shaping) == [0, 0, 0]


def test_the_host_ends_the_game_in_mid_turn(shaping):
    shaping.press("2", "escape")
    shaping.click("End the game")
    shaping.click("End it now")
    assert (session(shaping).step, session(shaping).view.winners) == (Step.END, (0, 1))


def test_a_latecomer_scores_in_the_turn_in_which_she_joined(shaping):
    shaping.press("escape")
    shaping.click("Players")
    shaping.fill("newcomer", "Ana")
    shaping.click("Done")
    shaping.press("4")
    assert scores(shaping) == [1, 0, 0, 1]


def test_a_name_is_corrected_and_child_switched_in_mid_game(shaping):
    shaping.press("escape")
    shaping.click("Players")
    shaping.click("change 2")
    shaping.fill("name", "Benno")
    shaping.click("child")
    shaping.click("Done")
    shaping.click("Done")
    shaping.press("n", "u", "space")
    assert shaping.sees("Pass the laptop to Benno")
    assert shaping.sees("180 seconds")


def test_the_hint_is_the_chosen_tools_and_leaves_once_followed(play):
    def hints():
        overlays = list(table_view(play).under_stones())
        return [words for words, _block in play.writing(overlays) if "stones" not in words[-7:]]

    family.start(play)
    family.to_the_table(play)
    first = hints()
    play.press("f")
    assert first and hints() not in ([], first)
    play.press("s")
    family.scribble(play)
    assert table_view(play).hands.tool is Tool.STONES
    assert hints() == []


def test_a_resize_stretches_the_old_frame_at_once_and_sharpens_later(shaping):
    window = shaping.app.window
    window.native.size = (1400, 800)
    pygame.event.pump()
    shaping.frame()
    assert window.canvas.surface.size == (1024, 600)
    assert window.native.get_surface().get_at((1300, 700))[:3] != (0, 0, 0)
    shaping.wait(0.4)
    assert window.canvas.surface.size == (1400, 800)


def tap_at_once(play, *keys):
    for key in keys:
        play.post_key(pygame.KEYDOWN, key)
        play.post_key(pygame.KEYUP, key)
        play.frame()


def test_a_new_screen_takes_another_key_at_once_but_not_the_same_one(shaping):
    shaping.settle()
    tap_at_once(shaping, "space", "3")
    assert scores(shaping) == [1, 0, 1]
    shaping.press("space")
    family.read_card(shaping)
    family.scribble(shaping)
    shaping.press("n")
    tap_at_once(shaping, "n")  # It would pay a stone to pass.
    assert scores(shaping) == [1, 0, 1]


def test_a_screen_that_comes_unasked_takes_no_key_at_first(shaping):
    shaping.wait(session(shaping).view.sand / 1000 + 0.1, step=0.25)
    tap_at_once(shaping, "3", "return")
    assert (session(shaping).step, scores(shaping)) == (Step.JUDGING, [0, 0, 0])


def test_a_latecomer_picks_her_team(play):
    family.start(play, "ABCDEFGHI")
    play.press("escape")
    play.click("Players")
    play.fill("newcomer", "Ana")
    for name in ("team +", "team +", "Join"):
        play.click(name)
    assert "Ana" in [player.name for player in session(play).view.seats[1].members]


def test_more_options_offers_the_computers_pace_only_if_it_shapes(play):
    family.seat(play)
    play.click("More options")
    assert not play.has("pace +")
    play.click("computer_plays")
    assert play.has("pace +")
