"""The Hand picks up, gathers, scoops, pushes and flicks."""

import math

import numpy as np
import pytest

from talking_stones.physics.stones.hands import Tool
from talking_stones.physics.stones.picture import Picture, Pose
from talking_stones.physics.stones.piling import support
from talking_stones.physics.stones.tools.gesture import Shortfall
from tests.physics.stones.playing import (
    FRAME,
    all_firm,
    disc,
    drag,
    floating,
    new_hands,
    placed,
    spots,
    stroke,
    wait,
)


@pytest.fixture
def hands():
    hands = new_hands()
    hands.park_heap()
    return hands


def by_stone(hands):
    return {pose.stone: complex(pose.x, pose.y) for pose in placed(hands)}


@pytest.mark.parametrize("x", range(400, 440, 7))
@pytest.mark.parametrize("by_shortcut", [False, True])
def test_a_stone_comes_out_of_a_line_wherever_it_is_gripped(hands, x, by_shortcut):
    stroke(hands, Tool.STONES, (200, 300), (700, 300))
    line = set(placed(hands))
    hands.tool = Tool.FILL if by_shortcut else Tool.HAND
    hands.press((x, 308), by_hand=by_shortcut)
    drag(hands, [(x, 308), (x, 600)], speed=500)
    hands.release()
    (moved,) = set(placed(hands)) - line
    assert abs(moved.y - 600) < 16 and len(placed(hands)) == len(line)


def test_a_handful_grows_while_it_is_held_and_is_carried_as_it_lay(hands):
    disc(hands, (400, 400))
    before, counts = by_stone(hands), []
    for hold in (0.8, 1.4):
        stroke(hands, Tool.HAND, (400, 400), (900, 500), hold=hold)
        shifts = [
            at - before[stone] for stone, at in by_stone(hands).items() if at != before[stone]
        ]
        assert shifts == pytest.approx([500 + 100j] * len(shifts), abs=0.02)
        counts.append(len(shifts))
        hands.undo()
        assert by_stone(hands) == before
    assert 3 < counts[0] < counts[1] / 2


def test_a_handful_piles_where_it_is_put_down_on_others(hands):
    disc(hands, (300, 400), 90)
    disc(hands, (800, 400))
    stroke(hands, Tool.HAND, (300, 400), (800, 400), hold=2)
    assert hands.table.raised_count > 12 and all_firm(hands)


def test_out_of_the_heap_comes_a_handful(hands):
    heap = hands.table.heap.centre
    stroke(hands, Tool.HAND, (heap.real, heap.imag), (400, 400), hold=1.5)
    assert 15 < len(placed(hands)) < 40
    assert abs(spots(placed(hands)) - (400 + 400j)).max() < 130
    assert not floating(hands.table)


def test_a_flicked_stone_slides_spins_knocks_another_and_stops(hands):
    start = Picture(1760, 1080, (Pose(1, 100, 300), Pose(2, 460, 305), Pose(3, 100, 900)))
    hands.table.restore(start)
    hands.tool = Tool.HAND
    hands.press((100, 300))
    drag(hands, [(100, 300), (350, 300)], speed=1500)
    hands.release()
    hands.table.take_impacts()
    wait(hands, 2)
    flicked, knocked, far = placed(hands)
    assert flicked.x > 400 and flicked.angle != 0 and knocked.x > 490
    assert far == start.poses[2]
    assert hands.table.take_impacts() and hands.table.physics is None
    hands.undo()
    assert hands.table.picture() == start


@pytest.mark.parametrize("seconds", [0.25, 0.5, 1.2])
def test_after_an_ordinary_slowing_drag_a_stone_stays_exactly_there(hands, seconds):
    hands.table.restore(Picture(1760, 1080, (Pose(1, 100, 300),)))
    hands.tool = Tool.HAND
    hands.press((100, 300))
    for share in np.linspace(0, 1, round(seconds / FRAME)):
        hands.step(FRAME)
        hands.move((100 + 900 * math.sin(share * math.pi / 2), 300))
    hands.release()
    wait(hands, 1)
    assert placed(hands) == (Pose(1, 1000, 300),)


def test_the_palm_clears_a_path_through_the_heap_and_is_heard():
    hands = new_hands()
    stroke(hands, Tool.HAND, (500, 540), (1400, 540))
    behind = [pose for pose in hands.table.picture().poses if pose.x < 1200]
    assert sum(abs(pose.y - 540) < 30 for pose in behind) < 15
    assert hands.table.take_impacts()


def test_stones_heap_up_before_the_palm_and_distant_ones_stay(hands):
    stroke(hands, Tool.STONES, (100, 100), (100, 900))
    line = set(placed(hands))
    disc(hands)
    stroke(hands, Tool.HAND, (330, 500), (700, 500), speed=400)
    ahead = [pose for pose in placed(hands) if pose.layer]
    assert len(ahead) >= 4 and all(pose.x > 680 for pose in ahead)
    assert line <= set(placed(hands)) and all_firm(hands)


@pytest.mark.parametrize("seed", range(5))
def test_a_push_leaves_no_stone_perched(seed):
    hands = new_hands(seed=seed)
    before, stones = set(hands.table.picture().poses), hands.table.stones
    stroke(hands, Tool.HAND, (500, 400 + 50 * seed), (1300, 600), (880, 200), speed=1500)
    lay = {(pose.x, pose.y) for pose in before}
    moved = np.array([(pose.x, pose.y) not in lay for pose in hands.table.picture().poses])
    assert moved.sum() > 50
    assert support(stones, np.flatnonzero(moved & (stones.layer > 0))).stable.all()
    assert not floating(hands.table)


def test_where_there_is_no_hand_its_shortcut_says_so(hands):
    hands.tools = (Tool.STONES,)
    hands.press((100, 100), by_hand=True)
    assert (hands.gesture, hands.notice) == (None, Shortfall.NO_HAND)


def scoop_to(hands, *places):
    hands.tool = Tool.HAND
    hands.park_heap()
    wait(hands, 1)
    for place in places:
        stroke(hands, Tool.HAND, (880, 540), place, hold=1.1)


def test_a_heap_with_limbs_around_it_is_part_of_the_picture(hands):
    scoop_to(hands, (880, 170), (560, 330), (1200, 330), (560, 800), (1200, 800))
    assert hands.table.heap_count > 150
    assert len(hands.table.picture().subject().poses) == 300


def test_a_heap_that_is_the_head_of_a_key_is_part_of_the_picture(hands):
    scoop_to(hands, (1130, 540), (1250, 540), (1370, 540))
    assert hands.table.heap_count > 150
    assert len(hands.table.picture().subject().poses) == 300


def test_a_heap_well_away_from_the_picture_is_not(hands):
    scoop_to(hands, (300, 200), (300, 800), (450, 500))
    assert hands.table.picture().subject().poses == placed(hands)


def test_the_heap_stays_in_a_picture_when_a_handful_is_dropped_on_it(hands):
    scoop_to(hands, (880, 310), (660, 600), (920, 580))
    assert abs(hands.table.heap.centre - (880 + 540j)) < 20
