"""Stones always adds stones: on a surface or a mound they lie on top, and on a line they do not."""

import cmath
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from talking_stones.physics.stones.colours import StoneColour
from talking_stones.physics.stones.hands import Tool
from talking_stones.physics.stones.relief import figure_and_ground
from tests.physics.stones.playing import (
    all_firm,
    disc,
    new_hands,
    placed,
    spots,
    square,
    stroke,
)


@pytest.fixture
def hands():
    hands = new_hands()
    hands.park_heap()
    return hands


def raised(hands):
    return [pose for pose in placed(hands) if pose.layer]


@settings(max_examples=12)
@given(st.integers(0, 99), st.integers(150, 330), st.floats(0, math.tau))
def test_a_line_over_any_surface_lies_on_top_along_its_whole_way(seed, radius, angle):
    hands = new_hands(seed=seed)
    hands.park_heap()
    surface = disc(hands, radius=radius)
    hands.pick(StoneColour.RED)
    start, end = (600 + 500j + cmath.rect(side * 0.6 * radius, angle) for side in (-1, 1))
    stroke(hands, Tool.STONES, (start.real, start.imag), (end.real, end.imag))
    on_top = spots(raised(hands))
    assert surface <= set(placed(hands)) and all_firm(hands)
    assert abs(((on_top - start) / cmath.rect(1, angle)).imag).max() < 18
    for step in range(11):
        assert abs(on_top - (start + (end - start) * step / 10)).min() < 48


@pytest.mark.parametrize(("hold", "least", "most"), [(0, 1, 1), (2, 10, 30)])
def test_a_click_or_a_hold_on_a_surface_lays_on_top(hands, hold, least, most):
    surface = disc(hands)
    stroke(hands, Tool.STONES, (560, 450), hold=hold)
    added = set(placed(hands)) - surface
    assert least <= len(added) <= most
    assert all(pose.layer > 0 for pose in added) and all_firm(hands)
    assert abs(spots(added).mean() - (560 + 450j)) < 22


def test_a_fill_on_a_surface_lies_on_top(hands):
    surface = disc(hands)
    stroke(hands, Tool.FILL, *square(540, 440, 120))
    added = set(placed(hands)) - surface
    assert len(added) > 10 and {pose.layer for pose in added} == {1}


def test_a_mound_grows_when_it_is_held_again(hands):
    stroke(hands, Tool.STONES, (300, 300), hold=1)
    first = set(placed(hands))
    stroke(hands, Tool.STONES, (300, 300), hold=1.5)
    assert first < set(placed(hands)) and len(placed(hands)) > 2 * len(first)
    assert max(pose.layer for pose in placed(hands)) > max(pose.layer for pose in first)


@pytest.mark.parametrize("seed", range(6))
def test_lines_that_cross_stay_flat(seed):
    hands = new_hands(seed=seed)
    hands.park_heap()
    for turn in range(3):
        arm = cmath.rect(250, seed + turn * math.pi / 3)
        stroke(
            hands, Tool.STONES, (600 - arm.real, 500 - arm.imag), (600 + arm.real, 500 + arm.imag)
        )
    assert len(placed(hands)) > 35 and not raised(hands)


@pytest.mark.parametrize("on_a_surface", [False, True])
def test_going_back_over_a_stroke_lays_nothing_twice(on_a_surface):
    counts = []
    for passes in (1, 3):
        hands = new_hands()
        hands.park_heap()
        before = disc(hands) if on_a_surface else ()
        stroke(hands, Tool.STONES, *[(490, 500), (710, 500), (490, 500), (710, 500)][: passes + 1])
        counts.append(len(placed(hands)) - len(before))
        assert max(pose.layer for pose in placed(hands)) == on_a_surface
    assert counts[1] <= counts[0] + 1


def test_put_back_on_a_raised_line_spares_the_surface(hands):
    surface = disc(hands)
    stroke(hands, Tool.STONES, (520, 500), (680, 500))
    first = min(raised(hands), key=lambda pose: pose.x)
    stroke(hands, Tool.PUT_BACK, (first.x, first.y), (690, 500))
    assert set(placed(hands)) == surface


def test_a_stroke_under_way_is_saved_as_a_step_that_undo_takes_back(hands):
    empty = hands.table.picture()
    hands.press((100, 100))
    hands.move((700, 100))
    now, past, future = hands.snapshot()
    assert (len(now.without_heap().poses) > 10, past, future) == (True, [empty], [])


@pytest.mark.parametrize("seed", range(4))
def test_a_short_hold_on_a_surface_makes_a_tidy_eye(seed):
    hands = new_hands(seed=seed)
    hands.park_heap()
    disc(hands, radius=220)
    stroke(hands, Tool.STONES, (600, 500), hold=1.0)
    eye = spots(raised(hands))
    assert 4 <= len(eye) <= 8
    assert abs(eye - (600 + 500j)).max() < 3.3 * hands.table.radius


@pytest.mark.parametrize(("start", "is_shaded"), [(665, False), (420, True)])
def test_a_line_that_only_begins_at_a_rim_does_not_shade_the_surface(hands, start, is_shaded):
    disc(hands, radius=200)
    stroke(hands, Tool.STONES, (600, start), (600, 950))
    assert raised(hands)
    _stands_out, most_light = figure_and_ground(hands.table.scene(), hands.table.radius)
    assert (most_light < 1).any() == is_shaded


def test_one_stone_near_a_rim_is_still_relief(hands):
    disc(hands, radius=200)
    stroke(hands, Tool.STONES, (600, 640))
    stands_out, _most_light = figure_and_ground(hands.table.scene(), hands.table.radius)
    assert stands_out.sum() == 1


@pytest.mark.parametrize(
    ("below", "above", "is_dark"),
    [
        (StoneColour.PALE, StoneColour.RED, False),
        (StoneColour.PALE, StoneColour.GOLD, False),
        (StoneColour.PALE, StoneColour.BLUE, True),
        (StoneColour.PALE, StoneColour.PALE, True),
        (StoneColour.MIXED, StoneColour.RED, True),
    ],
)
def test_a_surface_keeps_its_colour_if_colour_alone_shows_the_relief(hands, below, above, is_dark):
    hands.pick(below)
    disc(hands, radius=130)
    hands.pick(above)
    stroke(hands, Tool.STONES, (530, 500), (670, 500))
    stands_out, most_light = figure_and_ground(hands.table.scene(), hands.table.radius)
    assert stands_out.any()
    assert (most_light.min() < 0.5) == is_dark
