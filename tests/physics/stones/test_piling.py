"""Stones that are poured, dropped, undermined and shaken."""

from collections import Counter
from itertools import pairwise

import numpy as np
import pytest

from talking_stones.physics.stones.hands import Tool
from talking_stones.physics.stones.picture import Picture, Pose
from talking_stones.physics.stones.strokes import enact
from tests.physics.stones.playing import (
    FRAME,
    all_firm,
    drag,
    floating,
    new_hands,
    placed,
    spots,
    square,
    stroke,
    wait,
)
from tests.support.quick_motifs import SKETCHES, line

TRIPOD = (Pose(1, 300, 300), Pose(6, 327, 284), Pose(11, 327, 316), Pose(0, 318, 300, layer=1))


def laid_out(*poses):
    hands = new_hands()
    hands.table.restore(Picture(1760, 1080, poses))
    return hands


def film(hands, seconds):
    """The stones as they are shown in each frame."""
    scenes = []
    for _ in range(round(seconds / FRAME)):
        hands.step(FRAME)
        scenes.append(hands.table.scene())
    return scenes


@pytest.mark.parametrize("tool", [Tool.STONES, Tool.POUR])
@pytest.mark.parametrize("seed", range(4))
def test_thirty_poured_stones_make_a_firm_round_mound(tool, seed):
    hands = new_hands(30, seed)
    stroke(hands, tool, (300, 300), hold=2)
    layers = Counter(pose.layer for pose in placed(hands))
    assert layers.total() == 30
    assert layers[0] > layers[1] > layers[2] > 0
    assert all_firm(hands)
    assert abs(spots(placed(hands)).mean() - (300 + 300j)) < 17
    assert abs(spots(placed(hands)) - (300 + 300j)).max() < 100


def test_poured_stones_land_at_the_pointer_and_slide_down_from_there():
    hands = new_hands(60)
    hands.tool = Tool.POUR
    hands.press((300, 300))
    scenes = film(hands, 3.5)
    slid = 0
    for row in range(60):
        lying = [s for s in scenes if not s.lift[row] and abs(s.at[row] - (300 + 300j)) < 200]
        path = [scene.at[row] for scene in lying]
        assert abs(path[0] - (300 + 300j)) < 25
        assert max(abs(b - a) for a, b in pairwise(path)) < 17
        slid += abs(path[-1] - path[0]) > 34 and lying[-1].layer[row] < lying[0].layer[row]
    assert slid > 15


def test_half_a_second_pours_a_mound_and_a_slow_click_does_not():
    hands = new_hands()
    stroke(hands, Tool.STONES, (200, 200), hold=0.25)
    assert len(placed(hands)) == 1
    stroke(hands, Tool.STONES, (400, 200), hold=0.5)
    assert 10 <= len(placed(hands)) - 1 <= 16


@pytest.mark.parametrize("pause", [0, 0.1, 1])
def test_a_pour_moves_no_earlier_stone_however_soon_it_follows(pause):
    hands = new_hands()
    stroke(hands, Tool.LINE, (100, 300), (500, 300))
    hands.tool = Tool.POUR
    hands.press((300, 310))
    wait(hands, 1)
    hands.release()
    wait(hands, pause)
    hands.press((320, 290))
    earlier = {pose for pose in placed(hands) if (pose.x, pose.y) != (320, 290)}
    wait(hands, 2)
    hands.release()
    wait(hands, 1)
    assert earlier < set(placed(hands))
    assert hands.table.at_rest and all_firm(hands)
    hands.undo()
    assert set(placed(hands)) == earlier


@pytest.mark.parametrize("x", [300, 320])
def test_a_stone_dropped_on_another_slides_off_and_is_heard(x):
    hands = laid_out(Pose(1, 300, 300), Pose(2, 100, 300))
    hands.press((100, 300))
    drag(hands, [(100, 300), (x, 300)])
    wait(hands, 0.1)
    hands.release()
    hands.table.take_impacts()
    assert len({scene.at[1] for scene in film(hands, 1)}) > 5
    under, dropped = placed(hands)
    assert (under, dropped.layer) == (Pose(1, 300, 300), 0)
    assert 25 < abs(complex(dropped.x, dropped.y) - (300 + 300j)) < 38
    assert hands.table.take_impacts()


def test_a_stone_dropped_in_a_hollow_stays_there():
    hands = laid_out(*TRIPOD[:3], Pose(0, 100, 300))
    stroke(hands, Tool.STONES, (100, 300), (318, 300))
    assert placed(hands) == TRIPOD


@pytest.mark.parametrize("tool", [Tool.HAND, Tool.PUT_BACK])
def test_a_stone_falls_when_its_supporter_is_taken(tool):
    hands = laid_out(*TRIPOD)
    stroke(hands, tool, (290 if tool is Tool.HAND else 275, 300), (100, 300))
    now = {pose.stone: pose for pose in placed(hands)}
    assert (now[6], now[11]) == TRIPOD[1:3]
    assert now[0].layer == 0 and now[0].x < 308


def test_lines_alone_run_no_physics():
    hands = new_hands()
    hands.press((100, 100))
    hands.move((600, 300))
    hands.release()
    assert hands.table.physics is None
    assert enact(SKETCHES["cat"]) == enact(SKETCHES["cat"]) != enact([line((0, 0), (99, 0))])


@pytest.mark.parametrize("seed", range(3))
def test_a_shake_loosens_a_picture_and_leaves_it_recognisable(seed):
    hands = new_hands(seed=seed)
    stroke(hands, Tool.STONES, *square(300, 300, 400), speed=5000)
    stroke(hands, Tool.STONES, (500, 500), hold=1)
    before = spots(placed(hands))
    hands.shake()
    wait(hands, 1)
    shifts = abs(spots(placed(hands)) - before)
    assert 6 < np.median(shifts) < 25 and shifts.max() < 90
    assert hands.table.at_rest and not floating(hands.table)
    assert not hands.history.can_undo
