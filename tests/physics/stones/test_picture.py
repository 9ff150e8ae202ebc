import json
import math
import random

import cattrs
import pytest

from talking_stones.physics.stones.hands import Tool
from talking_stones.physics.stones.picture import LOOKS, RELATIVE_SIZES, Picture, Pose
from talking_stones.physics.stones.table import Table
from tests.physics.stones.playing import new_hands, placed, stroke, wait


def test_a_picture_survives_json_and_a_new_table():
    hands = new_hands()
    stroke(hands, Tool.LINE, (100, 100), (900, 500))
    stroke(hands, Tool.POUR, (300, 800), hold=1)
    picture = hands.table.picture()
    loaded = cattrs.structure(json.loads(json.dumps(cattrs.unstructure(picture))), Picture)
    table = Table.from_picture(loaded, random.Random(9))
    assert table.picture() == picture
    assert table.at_rest
    assert table.heap.centre == pytest.approx(hands.table.heap.centre, abs=0.02)


@pytest.mark.parametrize(
    "pose",
    [
        Pose(1, math.nan, 5),
        Pose(1, 5, math.inf),
        Pose(1, -1, 5),
        Pose(1, 5, 1081),
        Pose(1, 5, 5, angle=math.nan),
        Pose(1, 5, 5, layer=-1),
        Pose(1, 5, 5, layer=99),
        Pose(-1, 5, 5),
        Pose(10**30, 5, 5),
        Pose(0, 9, 9),
    ],
)
def test_an_impossible_stone_is_refused(pose):
    with pytest.raises(ValueError, match="stone"):
        Picture(1760, 1080, (Pose(0, 50, 50), pose))


@pytest.mark.parametrize(
    "width, height, radius",
    [(0, 9, 17), (math.nan, 900, 17), (1e9, 900, 17), (900, 900, 0), (900, 900, 500)],
)
def test_an_impossible_table_is_refused(width, height, radius):
    with pytest.raises(ValueError, match="table"):
        Picture(width, height, (), radius)


def test_stored_pictures_keep_their_stone_sizes():
    assert LOOKS == 61
    assert RELATIVE_SIZES[:3] == pytest.approx((0.86, 1.0327, 0.9207), abs=1e-4)


def test_stones_in_flight_count_as_where_they_will_land():
    hands = new_hands()
    hands.press((100, 100))
    hands.move((500, 100))
    hands.release()
    early = hands.table.picture()
    assert not hands.table.at_rest
    wait(hands, 1)
    assert hands.table.picture() == early
    assert len(placed(hands)) + hands.table.heap_count == 300
