import pytest

from talking_stones.physics.stones.colours import PURE_COLOURS, StoneColour
from talking_stones.physics.stones.hands import Tool
from talking_stones.physics.stones.tools.gesture import Shortfall
from tests.physics.stones.playing import floating, new_hands, placed, square, stroke, widest_gap


def laid(hands, colour):
    stones = hands.table.stones
    return int(colour.among(stones.ids[stones.placed]).sum())


@pytest.mark.parametrize("count", [42, 300])
def test_a_new_heap_is_half_pale_and_a_sixth_of_each_other_colour(count):
    heap = new_hands(count).table.heap
    assert [len(heap.of_colour(colour)) * 6 / count for colour in PURE_COLOURS] == [3, 1, 1, 1]


@pytest.mark.parametrize("colour", PURE_COLOURS)
def test_lines_fills_and_mounds_take_the_chosen_colour_from_the_heap(colour):
    hands = new_hands()
    before = len(hands.table.heap.of_colour(colour))
    hands.pick(colour)
    stroke(hands, Tool.STONES, (100, 100), (300, 100))
    stroke(hands, Tool.STONES, (100, 300), hold=0.5)
    stroke(hands, Tool.FILL, *square(300, 300, 110))
    assert laid(hands, colour) == len(placed(hands)) > 30
    assert len(hands.table.heap.of_colour(colour)) == before - len(placed(hands))
    assert not floating(hands.table)


@pytest.mark.parametrize("tool", [Tool.STONES, Tool.FILL, Tool.POUR])
def test_when_a_colour_runs_out_the_stroke_goes_on_in_others_and_says_so(tool):
    hands = new_hands()
    hands.pick(StoneColour.RED)
    stroke(hands, tool, *square(100, 100, 600), speed=800)
    assert len(placed(hands)) > laid(hands, StoneColour.RED) == 50
    assert hands.notice is Shortfall.COLOUR_USED_UP
    if tool is not Tool.POUR:
        assert widest_gap(hands, (100, 700), (100, 100)) < 12


def test_picking_a_colour_takes_up_a_tool_that_lays_it_and_undo_keeps_it():
    hands = new_hands()
    stroke(hands, Tool.STONES, (100, 100))
    hands.tool = Tool.PUT_BACK
    hands.pick(StoneColour.BLUE)
    hands.undo()
    assert (hands.tool, hands.table.colour) == (Tool.STONES, StoneColour.BLUE)


def test_gathered_colours_are_mixed_again():
    hands = new_hands()
    for row, colour in enumerate(PURE_COLOURS, 1):
        hands.pick(colour)
        stroke(hands, Tool.STONES, (100, 90 * row), (1300, 90 * row), speed=4000)
    hands.gather()
    hands.pick(StoneColour.MIXED)
    stroke(hands, Tool.STONES, (100, 100), (1000, 100))
    assert all(laid(hands, colour) for colour in PURE_COLOURS)
