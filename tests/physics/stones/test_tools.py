import math
import random

import numpy as np
import pytest

from talking_stones.physics.stones.hands import HAND_SIZES, Tool
from talking_stones.physics.stones.picture import Picture, Pose
from talking_stones.physics.stones.piling import overlaps, support
from talking_stones.physics.stones.tools.gesture import Shortfall
from talking_stones.physics.stones.tools.group import Handle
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


def handle(hands, which):
    centre = hands.selection.handles[which]
    return centre.real, centre.imag


def circle_a_bar(hands):
    stroke(hands, Tool.LINE, (200, 300), (500, 300))
    stroke(hands, Tool.GROUP, *square(150, 200, 400))
    return placed(hands)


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
    assert {(pose.y, pose.layer) for pose in placed(hands)} == {(100, 0)}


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
    assert all(pose.y == pytest.approx(200) and pose.layer == 0 for pose in placed(hands))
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
    assert max(abs(at.real - 350).max(), abs(at.imag - 350).max()) < 153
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


def test_put_back_rubs_out_only_what_the_hand_covers(hands):
    stroke(hands, Tool.LINE, (100, 200), (700, 200))
    line = placed(hands)
    stroke(hands, Tool.PUT_BACK, (400, 50), (400, 400), speed=30_000)
    assert set(placed(hands)) == {pose for pose in line if abs(pose.x - 400) >= hands.hand_size}


@pytest.mark.parametrize("size", HAND_SIZES)
def test_a_sweep_clears_a_path_as_wide_as_the_hand(hands, size):
    hands.hand_size = size
    stroke(hands, Tool.SWEEP, (500, 540), (1400, 540))
    behind = [pose for pose in hands.table.picture().poses if pose.x < 1200]
    assert sum(abs(pose.y - 540) < 0.5 * size for pose in behind) < 25
    assert hands.table.take_impacts()


def test_a_sweep_leaves_distant_stones_exactly_alone(hands):
    stroke(hands, Tool.LINE, (100, 100), (100, 900))
    line = set(placed(hands))
    stroke(hands, Tool.SWEEP, (880, 200), (880, 900))
    assert line <= set(placed(hands))


def test_an_upper_stone_rides_on_the_stones_beneath(hands):
    base = (Pose(1, 300, 300), Pose(6, 327, 284), Pose(11, 327, 316))
    hands.table.restore(Picture(1760, 1080, (*base, Pose(0, 318, 300, layer=1))))
    hands.tool = Tool.SWEEP
    hands.press((225, 300))
    drag(hands, [(225, 300), (240, 300)], speed=100)
    *_base, top = placed(hands)
    assert top.x - 240 > hands.hand_size + 17, "the hand itself never reached it"
    assert top.x > 318 + 4
    assert top.layer == 1


@pytest.mark.parametrize("seed", range(5))
def test_a_sweep_leaves_no_stone_perched(seed):
    hands = new_hands(seed=seed)
    before = {pose.stone: pose for pose in hands.table.picture().poses}
    stroke(hands, Tool.SWEEP, (500, 400 + 50 * seed), (1300, 600), (880, 200), speed=1500)
    stones = hands.table.stones
    moved = np.array([pose != before[pose.stone] for pose in hands.table.picture().poses])
    assert support(stones, np.flatnonzero(moved & (stones.layer > 0))).stable.all()
    assert not floating(hands.table)


def test_a_group_moves_as_one_piece(hands):
    bar = circle_a_bar(hands)
    stroke(hands, Tool.GROUP, (350, 300), (400, 800))
    assert spots(placed(hands)) == pytest.approx(spots(bar) + 50 + 500j, abs=0.02)


def test_a_group_turns_by_dragging_or_tapping_its_handle(hands):
    centre = spots(circle_a_bar(hands)).mean()
    x, y = handle(hands, Handle.TURN)
    quarter = centre + (complex(x, y) - centre) * 1j
    stroke(hands, Tool.GROUP, (x, y), (quarter.real, quarter.imag))
    assert np.ptp(spots(placed(hands)).real) < 0.1
    stroke(hands, Tool.GROUP, handle(hands, Handle.TURN))
    stroke(hands, Tool.GROUP, handle(hands, Handle.TURN))
    assert np.ptp(spots(placed(hands)).imag) < 0.1


@pytest.mark.parametrize("dragged", [False, True])
def test_a_copy_takes_its_stones_from_the_heap(hands, dragged):
    bar = circle_a_bar(hands)
    x, y = handle(hands, Handle.COPY)
    stroke(hands, Tool.GROUP, (x, y), *[(x, y + 400)] * dragged)
    copy = np.sort(spots(set(placed(hands)) - set(bar)))
    assert hands.table.heap_count == 300 - 2 * len(bar)
    assert copy - copy[0] == pytest.approx(np.sort(spots(bar)) - (200 + 300j), abs=0.03)
    assert abs(copy[:, None] - spots(bar)).min() > 50


def test_a_group_is_not_turned_to_where_it_would_overhang(hands):
    stroke(hands, Tool.LINE, (100, 300), (1165, 300))
    stroke(hands, Tool.GROUP, (100, 300))
    for _ in range(2):
        stroke(hands, Tool.GROUP, handle(hands, Handle.TURN))
    assert all(20 < pose.y < 1060 for pose in placed(hands))


def test_a_copy_is_refused_whole_when_the_heap_is_short():
    hands = new_hands(14)
    bar = circle_a_bar(hands)
    stroke(hands, Tool.GROUP, handle(hands, Handle.COPY), (900, 900))
    assert (placed(hands), hands.notice) == (bar, Shortfall.TOO_FEW_TO_COPY)


def test_a_tap_chooses_the_stones_that_touch(hands):
    stroke(hands, Tool.LINE, (200, 100), (500, 100))
    count = len(placed(hands))
    stroke(hands, Tool.LINE, (200, 200), (500, 200))
    stroke(hands, Tool.GROUP, (200, 100))
    assert len(hands.selection.rows) == count


def test_a_handful_can_be_lifted_off_the_heap(hands):
    stroke(hands, Tool.GROUP, *square(830, 490, 100))
    count = len(hands.selection.rows)
    stroke(hands, Tool.GROUP, (880, 540), (300, 300))
    assert len(placed(hands)) == count > 20
    assert not floating(hands.table)


def test_undo_does_not_bring_back_stones_that_were_won(hands):
    stroke(hands, Tool.LINE, (100, 100), (500, 100))
    hands.table.set_count(298)
    hands.undo()
    assert (hands.table.count, placed(hands)) == (298, ())


def test_a_gesture_that_changes_nothing_is_not_a_step_to_undo(hands):
    hands.park_heap()
    for tool in (Tool.SWEEP, Tool.PUT_BACK, Tool.GROUP):
        stroke(hands, tool, *square(100, 100, 200))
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
