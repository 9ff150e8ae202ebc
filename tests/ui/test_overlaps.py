"""Things that must be read lie clear of each other."""

import pytest

from talking_stones.ui.kit.labels import Label, Live
from tests.support import family


@pytest.mark.parametrize("sketch", ["umbrella", "cat"])
def test_the_heap_never_hides_the_last_seconds(play, sketch):
    family.start(play)
    family.to_the_table(play)
    family.shape(play, family.SKETCHES[sketch], 10)
    family.run_out_the_sand(play, leaving=6)
    table, canvas = play.stage.screen.view, play.stage.canvas
    signs = (sign.legible_part(canvas) for sign in table.printed if isinstance(sign, Live))
    (countdown,) = filter(None, signs)
    assert not any(map(countdown.holds, map(table.placement.to_screen, table.table.stones.at)))


def test_the_titles_motto_stays_clear_of_the_menu(play):
    _name, motto = (each for each in play.stage.router.widgets if isinstance(each, Label))
    assert motto.box.right < play.find("How to play").box.x
