"""The shipped weights, shown pictures that the real tools made."""

import random
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from talking_stones.decks.languages import built_in_motifs
from talking_stones.physics.stones.hands import Tool
from talking_stones.physics.stones.picture import Picture, Pose
from talking_stones.physics.stones.stones import Stones
from talking_stones.physics.stones.strokes import Stroke, arc, enact
from talking_stones.physics.stones.table import Table
from talking_stones.sight import WEIGHTS, Sight, easy_motifs
from talking_stones.sight.ink import ink
from talking_stones.text.problem import Problem
from tests.support.quick_motifs import sketch


@pytest.fixture(scope="module")
def sight():
    return Sight.load()


def best(sight, picture, count=1):
    return [motif for motif, _chance in sight.rank(picture)[:count]]


def test_it_knows_built_in_motifs_and_is_small(sight):
    assert set() < set(easy_motifs()) < set(sight.motifs) < set(sight.every_motif)
    assert set(sight.every_motif) == set(built_in_motifs())
    assert len(sight.motifs) >= 228
    assert WEIGHTS.stat().st_size <= 6_000_000


@pytest.mark.parametrize("word", ["sailboat", "house", "ice cream", "fish", "umbrella", "cat"])
def test_it_names_pictures_of_lines_surfaces_and_mounds_that_it_never_learnt(sight, word):
    assert word.replace(" ", "-") in best(sight, sketch(word), 3)


def test_neither_the_heap_nor_the_place_on_the_table_matters(sight):
    boat = sketch("sailboat")
    moved = [replace(pose, x=pose.x - 400) for pose in boat.poses]
    heap = [Pose(1000 + n, 1600 + n % 5 * 30, 900 + n // 5 * 30, in_heap=True) for n in range(25)]
    chances = dict(sight.rank(replace(boat, poses=(*heap, *moved))))
    assert chances == pytest.approx(dict(sight.rank(boat)), abs=0.01)


def test_there_is_nothing_to_see_in_the_heap_alone(sight):
    assert sight.rank(Table(300, random.Random(1)).picture()) == []
    assert sight.rank(Picture(1760, 1080, ())) == []


def test_a_scribble_is_unlike_any_motif(sight):
    rng, surest = random.Random(1), []
    for _ in range(5):
        path = tuple((rng.uniform(-350, 350), rng.uniform(-350, 350)) for _ in range(10))
        surest.append(sight.rank(enact([Stroke(Tool.LINE, path)]))[0][1])
    assert np.median(surest) < 0.3


@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.floats(0, 1760), st.floats(0, 1080)), min_size=1, max_size=40))
def test_any_stones_get_every_motif_once_best_first(sight, places):
    poses = tuple(Pose(stone, *place) for stone, place in enumerate(places))
    motifs, chances = zip(*sight.rank(Picture(1760, 1080, poses)), strict=True)
    assert sorted(motifs) == sorted(sight.every_motif)
    assert list(chances) == sorted(chances, reverse=True)
    assert 0 <= sum(chances) <= 1.001


@pytest.mark.parametrize("read", [Sight.load, easy_motifs])
def test_missing_and_cut_weights_are_explained(tmp_path, read):
    path = tmp_path / "sight.npz"
    with pytest.raises(Problem, match=r"sight\.npz is missing"):
        read(path)
    for size in (0, 1000, WEIGHTS.stat().st_size - 100):
        path.write_bytes(WEIGHTS.read_bytes()[:size])
        with pytest.raises(Problem, match=r"sight\.npz is damaged"):
            read(path)


def test_weights_that_are_changed_or_do_not_fit_are_damaged(tmp_path):
    path, data = tmp_path / "sight.npz", bytearray(WEIGHTS.read_bytes())
    data[len(data) // 2] ^= 1
    path.write_bytes(data)
    with pytest.raises(Problem, match="damaged"):
        Sight.load(path)
    with np.load(WEIGHTS) as arrays:
        np.savez(path, **{**arrays, "motifs": arrays["motifs"][:9]})
    with pytest.raises(Problem, match="damaged"):
        Sight.load(path)


def test_it_sees_a_face_that_lies_on_a_head(sight):
    head = Stroke(Tool.FILL, arc((0, 0), 230, 230))
    features = [arc((-80, -70), 8, 30, 90, 270), arc((80, -70), 8, 30, 90, 270)]
    features.append(arc((0, 20), 130, 120, 20, 160))
    face = enact([head, *(Stroke(Tool.STONES, path) for path in features)])
    assert best(sight, face) == ["face"] != best(sight, enact([head]))


def inked(*strokes):
    scene = Stones(enact(strokes).without_heap()).scene()
    return ink(scene.at / 17, scene.angle, 80)


def test_two_lines_side_by_side_are_not_joined_like_a_ladder():
    image = inked(*(Stroke(Tool.LINE, ((-350, y), (350, y))) for y in (-22, 22)))
    assert image[34:40, 10:70].max(axis=0).min() > 0.5
    assert (image[39:41, 10:70].min(axis=0) > 0.5).sum() == 0


def test_a_thinly_filled_surface_is_one_grey():
    image = inked(Stroke(Tool.FILL, arc((0, 0), 380, 380, 0, 360)))
    assert np.isclose(image[25:55, 25:55], 90 / 255).mean() > 0.85
