"""The starting tool loses no stroke, wherever a newcomer begins it."""

import cmath
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from talking_stones.physics.stones.hands import Tool
from tests.physics.stones.playing import new_hands, placed, square, stroke, wait, widest_gap


def parked(seed=1):
    hands = new_hands(seed=seed)
    hands.park_heap()
    wait(hands, 1)
    return hands


def test_a_circle_begun_in_the_very_middle_is_laid():
    hands = parked()
    circle = (complex(880, 340) + cmath.rect(200, math.pi / 2 + step / 5) for step in range(33))
    stroke(hands, Tool.STONES, *((point.real, point.imag) for point in circle))
    assert len(placed(hands)) > 30


@settings(max_examples=15)
@given(st.integers(0, 50), st.integers(610, 990), st.integers(-8, 8), st.floats(0, 0.6))
def test_a_branch_begun_on_an_outline_leaves_the_outline_whole(seed, x, off, hesitation):
    hands = parked(seed)
    stroke(hands, Tool.STONES, *square(600, 400, 400), speed=4000)
    outline = set(placed(hands))
    stroke(hands, Tool.STONES, (x, 400 + off), (x, 150), hold=hesitation, speed=4000)
    assert outline < set(placed(hands))
    assert widest_gap(hands, (x, 390), (x, 160)) < 25


@pytest.mark.parametrize("source", ["heap", "alone"])
def test_a_stone_from_the_heap_or_lying_alone_is_carried_at_once(source):
    hands = parked()
    start = (hands.table.heap.centre.real, hands.table.heap.centre.imag)
    if source == "alone":
        stroke(hands, Tool.STONES, start := (500, 300))
    stroke(hands, Tool.STONES, start, (900, 500))
    (stone,) = placed(hands)
    assert (stone.x, stone.y) == pytest.approx((900, 500), abs=20)
