"""Seeded evenings of rough handling, with every tool."""

import os
import random

import pytest

from talking_stones.physics.stones.hands import Tool
from tests.physics.stones.playing import drag, floating, new_hands, placed, wait

SEEDS = range(int(os.environ.get("SOAK_SEEDS", "4")))


def wild_gesture(hands, rng):
    width, height = hands.table.size
    stones = hands.table.picture().poses

    def anywhere():
        if rng.random() < 0.5:
            pose = rng.choice(stones)
            return pose.x, pose.y
        return rng.uniform(-100, width + 100), rng.uniform(-100, height + 100)

    points = [anywhere() for _ in range(rng.choice([1, 2, 2, 4]))]
    hands.tool = rng.choice([*Tool, Tool.HAND, Tool.HAND])
    hands.press(points[0])
    wait(hands, rng.choice([0, 0, 0.7]))
    drag(hands, points, speed=rng.choice([1500, 3000, 3000, 50_000]))
    hands.release()


@pytest.mark.parametrize("seed", SEEDS)
def test_no_stone_is_lost_and_all_comes_to_rest_and_undoes_exactly(seed):
    rng = random.Random(seed)
    hands = new_hands(rng.choice([100, 300]), seed, (rng.randint(1296, 2592), 1080))
    table = hands.table
    history = [table.picture()]
    ids = sorted(pose.stone for pose in history[0].poses)
    for _ in range(30):
        before = placed(hands)
        if rng.random() < 0.12:
            hands.gather()
        else:
            wild_gesture(hands, rng)
            if hands.tool in (Tool.LINE, Tool.FILL, Tool.POUR):
                kept = {(pose.stone, pose.x, pose.y) for pose in placed(hands)}
                assert kept >= {(pose.stone, pose.x, pose.y) for pose in before}
        wait(hands, 2)
        assert table.at_rest
        picture = table.picture()
        assert sorted(pose.stone for pose in picture.poses) == ids
        for pose in picture.poses:
            assert 15 < pose.x < picture.width - 15 and 15 < pose.y < picture.height - 15
        assert not floating(table)
        wait(hands, 2)
        assert table.picture() == picture
        history.append(picture)

    seen = [history[-1]]
    while hands.history.can_undo:
        hands.undo()
        seen.append(table.picture())
    assert distinct(seen[::-1]) == distinct(history)
    while hands.history.can_redo:
        hands.redo()
    assert table.picture() == history[-1]


@pytest.mark.parametrize("seed", SEEDS)
def test_calls_in_any_order_keep_every_stone(seed):
    rng, hands = random.Random(seed), new_hands(120, seed)

    def point():
        return rng.uniform(0, 1760), rng.uniform(0, 1080)

    calls = [
        *[lambda: hands.press(point()), lambda: hands.move(point())] * 4,
        *[lambda: hands.step(rng.choice([0, 0.001, 0.016, 5]))] * 4,
        *[lambda: setattr(hands, "tool", rng.choice(list(Tool)))] * 2,
        lambda: hands.table.set_count(hands.table.count + 1),
        *(hands.release, hands.undo, hands.redo, hands.gather, hands.shake),
    ]
    for _ in range(250):
        count = hands.table.count
        rng.choice(calls)()
        assert len(hands.table.picture().poses) in (count, count + 1)
    hands.release()
    wait(hands, 2)
    assert hands.table.at_rest
    assert not hands.table.scene().lift.any()


def distinct(pictures):
    return [now for now, last in zip(pictures, [None, *pictures], strict=False) if now != last]
