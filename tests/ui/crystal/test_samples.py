"""Files from version 1 of each format must open for as long as the game exists."""

import shutil
from pathlib import Path

from talking_stones.rules.crystal import Phase
from tests.support.tours.crystal import state

SAMPLES = Path(__file__).parents[2] / "samples"
FOLDER = "20260314-193000-5a3b1e"


def test_a_saved_game_carries_on_in_the_middle_of_a_bid(launch):
    shutil.copytree(SAMPLES / "crystal-save-1", launch().store.home.saves / FOLDER)
    play = launch()
    play.click("Continue")
    assert state(play).phase is Phase.BIDDING
    assert len(play.find("tableau 1").tableau.pyramids) == 7
    play.click("go on")
    assert state(play).story[-1].text == "She knocked three times, very politely."
    assert len(state(play).pool) == 3


def test_a_storybook_opens_from_the_gallery_and_keeps_a_correction(launch):
    def open_first_chapter():
        play = launch()
        play.click("Gallery")
        play.click("evening 1")
        play.press("right")
        return play

    shutil.copytree(SAMPLES / "crystal-story-1", launch().store.home.gallery / FOLDER)
    play = open_first_chapter()
    assert play.sees("A lighthouse keeper")
    play.click("passage 0")
    play.fill("writing", "A baker")
    assert open_first_chapter().sees("A baker")
