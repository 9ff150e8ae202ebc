"""Going straight on, a curtain that tapping cannot lift, and pictures for a stuck child."""

import pygame
import pytest

from talking_stones.play.stones.messages import Step
from tests.support import family
from tests.support.family import session


def test_a_master_who_remembers_goes_straight_on_and_no_word_is_shown(play):
    family.start(play)
    family.to_the_table(play)
    family.scribble(play)
    family.guess(play, 2)
    play.press("space")
    turn = session(play).state.turn
    assert (session(play).step, turn.finished) == (Step.SHAPING, 1)
    assert turn.motif.text not in play.texts()


@pytest.mark.parametrize("why", ["child", "continue"])
def test_a_child_or_one_who_comes_back_later_still_gets_her_card(play, launch, why):
    family.seat(play)
    if why == "child":
        play.click("child 1")
    play.click("Start")
    family.to_the_table(play)
    family.scribble(play)
    family.guess(play, 2)
    if why == "continue":
        play = launch()
        play.click("Continue")
        play.press("return")
    play.click("Next motif")
    assert session(play).step is Step.CURTAIN


def test_two_presses_lead_from_one_master_to_the_next_and_not_from_one_spot(play):
    family.start(play)
    family.to_the_table(play)
    family.scribble(play)
    play.press("n", "u")
    spot = play.find("Next player").box.centre
    play.click(spot)
    play.click(spot)
    assert session(play).state.turn is None
    family.read_card(play)
    assert (session(play).step, session(play).view.player.name) == (Step.SHAPING, "Ben")


@pytest.mark.parametrize("pause", [0.15, 0.5, 1.2])
def test_taps_of_space_never_turn_the_card(play, pause):
    family.start(play)
    for _tap in range(12):
        play.post_key(pygame.KEYDOWN, "space")
        play.frame(0.1)
        assert session(play).state.turn is None
        play.post_key(pygame.KEYUP, "space")
        play.wait(pause, step=0.25)
        assert session(play).state.turn is None


def test_a_flurry_of_clicks_does_not_turn_it_either(play):
    family.start(play)
    spot = play.find("Hold to read").box.centre
    for _click in range(10):
        play.down(spot)
        assert session(play).state.turn is None
        play.up(spot)
        play.wait(0.4, step=0.2)


def test_one_who_does_not_read_cannot_pass_by_a_slip_and_can_see_her_card_again(play):
    family.seat(play, ("Papa", "Mia"))
    for name in ("child 2", "reads 2", "Start"):
        play.click(name)
    assert not play.has("Pay to pass")
    family.to_the_table(play)
    play.click("Stuck?")
    play.click("See my card again")
    play.click("Hold to read")
    assert session(play).state.turn.motif.text in play.texts()
