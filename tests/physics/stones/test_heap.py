import math
from collections import Counter

import pytest

from talking_stones.physics.stones.hands import Tool
from talking_stones.physics.stones.tools.gesture import Shortfall
from tests.physics.stones.playing import (
    floating,
    new_hands,
    placed,
    spots,
    square,
    stroke,
    widest_gap,
)


def heap_spots(hands):
    return spots(pose for pose in hands.table.picture().poses if pose.in_heap)


def clearance(hands):
    return abs(heap_spots(hands)[:, None] - spots(placed(hands))).min()


@pytest.mark.parametrize("count", [0, 1, 15, 100, 300])
def test_a_new_table_is_one_resting_heap_in_the_middle(count):
    table = new_hands(count).table
    assert (table.count, table.heap_count, table.heap.centre) == (count, count, 880 + 540j)
    assert table.at_rest
    assert not floating(table)


def test_the_heap_narrows_toward_its_top():
    layers = Counter(pose.layer for pose in new_hands().table.picture().poses)
    counts = [layers[layer] for layer in range(len(layers))]
    assert len(counts) >= 5
    assert counts == sorted(counts, reverse=True)


def test_the_heap_stays_for_a_few_stones_and_leaves_the_middle_to_a_picture():
    hands = new_hands()
    stroke(hands, Tool.STONES, (100, 100), (100, 200))
    assert hands.table.heap.centre == 880 + 540j
    stroke(hands, Tool.STONES, (200, 100), (200, 900))
    aside = hands.table.heap.centre
    assert aside.real > 1400
    stroke(hands, Tool.STONES, (300, 100), (300, 900))
    assert hands.table.heap.centre == aside


@pytest.mark.parametrize("start", [(300, 540), (880, 540)])
def test_the_heap_makes_way_for_a_line_through_it(start):
    hands = new_hands()
    stroke(hands, Tool.LINE, start, (1400, 540))
    assert widest_gap(hands, start, (1400, 540)) < 10
    assert clearance(hands) > 60


def test_the_heap_leaves_a_picture_drawn_around_it():
    hands = new_hands()
    stroke(hands, Tool.STONES, *square(540, 200, 680))
    assert not 540 < hands.table.heap.centre.real < 1220


def test_an_empty_heap_says_so_and_the_picture_is_not_eaten():
    hands = new_hands(20)
    stroke(hands, Tool.LINE, (100, 100), (1600, 100))
    picture = hands.table.picture()
    assert (hands.table.heap_count, hands.notice) == (0, Shortfall.HEAP_EMPTY)
    for tool in (Tool.STONES, Tool.LINE, Tool.FILL, Tool.POUR):
        stroke(hands, tool, *square(300, 500, 200))
        assert (hands.table.picture(), hands.notice) == (picture, Shortfall.HEAP_EMPTY)


def test_won_and_paid_stones_change_only_the_heap():
    hands = new_hands()
    stroke(hands, Tool.LINE, (100, 100), (900, 100))
    picture = placed(hands)
    for count in (298, 299, 100, 320):
        hands.table.set_count(count)
        assert (hands.table.count, placed(hands)) == (count, picture)
        assert abs(heap_spots(hands) - hands.table.heap.centre).max() < 200


def test_stones_are_won_and_paid_with_an_empty_heap():
    hands = new_hands(20)
    stroke(hands, Tool.LINE, (600, 540), (1600, 540))
    picture = placed(hands)
    hands.table.set_count(18)
    assert placed(hands) == picture
    hands.table.set_count(21)
    assert (placed(hands), hands.table.heap_count) == (picture, 1)
    assert clearance(hands) > 34


def test_a_stone_dropped_on_the_heap_rejoins_it():
    hands = new_hands()
    stroke(hands, Tool.STONES, (880, 540), (200, 200))
    (stone,) = placed(hands)
    assert math.dist((stone.x, stone.y), (200, 200)) < 21
    stroke(hands, Tool.STONES, (stone.x, stone.y), (860, 560))
    assert hands.table.heap_count == 300


def test_a_heap_that_is_shaped_whole_becomes_the_picture():
    hands = new_hands()
    stroke(hands, Tool.HAND, (1110, 300), (1110, 800))
    assert 200 < hands.table.heap_count < 300
    stroke(hands, Tool.HAND, (880, 900), (880, 200))
    assert hands.table.heap_count == 0


def test_a_table_of_forty_stones_has_no_more_to_give():
    hands = new_hands(40)
    hands.park_heap()
    stroke(hands, Tool.STONES, *square(200, 200, 600))
    assert (len(placed(hands)), hands.notice) == (40, Shortfall.HEAP_EMPTY)
    hands.gather()
    assert hands.table.heap_count == 40
