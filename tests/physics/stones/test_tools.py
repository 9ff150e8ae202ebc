import math
import random

import numpy as np
import pytest

from talking_stones.physics.stones.hands import Tool
from talking_stones.physics.stones.piling import overlaps
from talking_stones.physics.stones.tools.gesture import Shortfall
from tests.physics.stones.playing import (
    drag,
    floating,
    new_hands,
    placed,
    spots,
    square,
    stroke,
    wait,
    widest_gap,
)


@pytest.fixture
def hands():
    return new_hands()


def test_a_tap_lays_one_stone(hands):
    stroke(hands, Tool.STONES, (200, 200))
    assert [(pose.x, pose.y) for pose in placed(hands)] == [(200, 200)]


def test_a_stone_carried_through_a_picture_disturbs_nothing(hands):
    stroke(hands, Tool.STONES, (300, 100), (300, 600))
    line = set(placed(hands))
    stroke(hands, Tool.STONES, (100, 300))
    stroke(hands, Tool.STONES, (100, 300), (500, 300))
    (carried,) = set(placed(hands)) - line
    assert (carried.x, carried.y, carried.layer) == (500, 300, 0)


def test_a_pause_in_mid_line_does_not_pour(hands):
    hands.press((100, 100))
    drag(hands, [(100, 100), (400, 100)])
    wait(hands, 2)
    hands.release()
    assert all(abs(pose.y - 100) < 7 and pose.layer == 0 for pose in placed(hands))


@pytest.mark.parametrize("speed", [200, 700, 30_000])
def test_a_line_has_a_stone_on_every_corner_at_any_speed(hands, speed):
    corners = square(150, 150, 333)
    stroke(hands, Tool.LINE, *corners, speed=speed)
    for corner in corners:
        assert abs(spots(placed(hands)) - complex(*corner)).min() < 5


@pytest.mark.parametrize("seed", range(25))
def test_lines_meet_and_cross_without_a_gap(seed):
    rng, hands = random.Random(seed), new_hands(seed=seed)
    stroke(hands, Tool.LINE, (400, 50), (400, 1000))
    start = (400 - rng.uniform(45, 350), rng.uniform(400, 600))
    end = (400 + rng.choice([0, 200]), start[1] + rng.uniform(-60, 60))
    stroke(hands, Tool.LINE, *rng.sample([start, end], 2))
    assert widest_gap(hands, start, end) <= hands.table.radius


@pytest.mark.parametrize("pause", [0.6, 0.9, 1.4])
def test_a_pause_before_a_line_leaves_no_blob(hands, pause):
    stroke(hands, Tool.STONES, (200, 200), (700, 200), hold=pause)
    assert all(abs(pose.y - 200) < 7 and pose.layer == 0 for pose in placed(hands))
    assert widest_gap(hands, (200, 200), (700, 200)) < 10
    assert not floating(hands.table)


def test_a_mound_that_was_meant_stays_when_a_line_leaves_it(hands):
    stroke(hands, Tool.STONES, (200, 200), (700, 200), hold=2)
    assert sum(math.dist((pose.x, pose.y), (200, 200)) < 110 for pose in placed(hands)) > 30
    assert widest_gap(hands, (200, 200), (700, 200)) < 10


@pytest.mark.parametrize("by_tap", [False, True])
def test_fill_covers_an_outline_and_stays_inside_it(hands, by_tap):
    stroke(hands, Tool.LINE if by_tap else Tool.FILL, *square(200, 200, 300))
    if by_tap:
        stroke(hands, Tool.FILL, (350, 350))
    at = spots(placed(hands))
    inside = np.mgrid[200:500:10, 200:500:10].reshape(2, -1).T @ (1, 1j)
    assert abs(inside[:, None] - at).min(axis=1).max() < 34
    assert max(abs(at.real - 350).max(), abs(at.imag - 350).max()) < 157
    assert not len(overlaps(hands.table.stones, hands.table.stones.placed, share=0.6)[0])


def test_fill_forgives_a_small_gap_but_not_an_open_outline(hands):
    stroke(hands, Tool.LINE, (200, 200), (500, 200), (500, 500), (200, 500))
    outline = placed(hands)
    stroke(hands, Tool.FILL, (400, 350))
    assert (placed(hands), hands.notice) == (outline, Shortfall.OUTLINE_OPEN)
    stroke(hands, Tool.LINE, (200, 500), (200, 290))
    stroke(hands, Tool.FILL, (400, 350))
    assert len(placed(hands)) > len(outline) + 50


def test_a_huge_fill_is_spread_thinly_over_all_of_it(hands):
    stroke(hands, Tool.FILL, *square(100, 100, 800))
    inner = [pose for pose in placed(hands) if 130 < pose.x < 870 and 130 < pose.y < 870]
    assert hands.table.heap_count > 0
    assert sum(pose.y < 500 for pose in inner) == pytest.approx(len(inner) / 2, rel=0.25)


def test_a_careful_rub_takes_a_stone_or_two_and_a_vigorous_one_takes_more(hands):
    stroke(hands, Tool.LINE, (100, 200), (900, 200))
    line = set(placed(hands))
    stroke(hands, Tool.PUT_BACK, (300, 150), (300, 250), speed=100)
    gone = line - set(placed(hands))
    assert 1 <= len(gone) <= 2 and all(abs(pose.x - 300) < 32 for pose in gone)
    stroke(hands, Tool.PUT_BACK, (700, 50), *[(700, 600), (700, 50)] * 2, speed=3000)
    assert len(line - gone - set(placed(hands))) >= 4


def test_a_line_is_not_threaded_like_beads_yet_lands_where_it_was_drawn(hands):
    stroke(hands, Tool.STONES, (100, 200), (1100, 200))
    aside = spots(placed(hands)).imag - 200
    assert aside.std() > 2.5 and abs(aside).max() < 7
    assert widest_gap(hands, (100, 200), (1100, 200)) < 10


def test_undo_does_not_bring_back_stones_that_were_won(hands):
    stroke(hands, Tool.LINE, (100, 100), (500, 100))
    hands.table.set_count(298)
    hands.undo()
    assert (hands.table.count, placed(hands)) == (298, ())


def test_a_gesture_that_changes_nothing_is_not_a_step_to_undo(hands):
    hands.park_heap()
    for tool in (Tool.HAND, Tool.PUT_BACK):
        stroke(hands, tool, *square(100, 100, 200))
        assert hands.notice is Shortfall.NO_EFFECT
    heap = hands.table.heap.centre
    stroke(hands, Tool.STONES, (heap.real, heap.imag))
    hands.gather()
    assert not hands.history.can_undo


def test_points_far_off_the_table_are_brought_onto_it(hands):
    stroke(hands, Tool.LINE, (-500, -500), (1e6, -500), speed=math.inf)
    assert len(placed(hands)) > 40
    assert all(17 < pose.x < 1743 and pose.y > 17 for pose in placed(hands))


@pytest.mark.parametrize("height", [200, 300, 500])
def test_a_table_top_leaves_enough_stones_for_its_legs(hands, height):
    corners = (200, 100), (1200, 100), (1200, 100 + height), (200, 100 + height)
    stroke(hands, Tool.FILL, *corners, speed=4000)
    assert hands.table.heap_count >= 130
