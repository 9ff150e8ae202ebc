"""The drawing studio keeps only what it showed, and tells of its limits as they are met."""

import pytest

from talking_stones.decks.marks import MAX_MARKS, Kind, parse_drawing
from talking_stones.physics.stones.hands import Tool
from talking_stones.physics.stones.strokes import Stroke, arc
from talking_stones.ui.menus.cards.studio import Studio
from tests.support.strokes import shape, table_view

# Far more line than the heap can lay, from the top of the table downward.
ZIGZAG = tuple((x * (-1) ** row, 50 * row - 400) for row in range(17) for x in (-600, 600))


@pytest.fixture
def kept(play):
    marks = []
    play.stage.push(Studio(play.stage, "maze", marks.extend))
    play.wait(1)
    return marks


@pytest.mark.parametrize("tool", [Tool.LINE, Tool.FILL])
def test_a_stroke_ends_where_the_heap_ran_out(play, kept, tool):
    table = table_view(play).table
    shape(play, [Stroke(tool, ZIGZAG)], haste=40)
    assert play.sees("The heap is empty. Press Done")
    assert not play.sees("Put some stones back")
    rows = {round(pose.y / 50) for pose in table.picture().poses}
    play.click("Done")
    (mark,) = parse_drawing(kept).marks
    assert mark.kind is Kind.LINE
    assert len({y for _x, y in mark.points}) <= len(rows) + 1 < len(ZIGZAG) / 2


def test_the_strokes_are_counted_down_and_one_too_many_is_not_laid(play, kept):
    view = table_view(play)
    assert play.sees(f"{MAX_MARKS} strokes left")
    for number in range(MAX_MARKS + 1):
        play.click(
            view.placement.to_screen(complex(300 + number % 10 * 70, 200 + number // 10 * 70))
        )
    assert play.sees("That was the last stroke")
    assert view.table.count - view.table.heap_count == MAX_MARKS
    play.press("z")
    assert play.sees("1 stroke left")
    play.click("Done")
    assert len(kept) == MAX_MARKS - 1


def test_a_stroke_that_is_too_long_is_taken_back_at_once(play, kept):
    shape(play, [Stroke(Tool.LINE, arc((0, 0), 400, 400) * 25)], haste=60)
    assert play.sees("was taken back")
    assert play.find("Done").why_not
    assert table_view(play).table.heap_count == table_view(play).table.count
