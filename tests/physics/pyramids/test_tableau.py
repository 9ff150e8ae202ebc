"""Placing, stacking and nesting pyramids, with the real pymunk."""

import math
from contextlib import suppress
from itertools import combinations
from random import Random

import numpy as np
import pytest

from talking_stones.physics.history import History
from talking_stones.physics.pyramids import gestures as hand
from talking_stones.physics.pyramids.piles import (
    MAT_DEPTH,
    MAT_WIDTH,
    TALLEST_PILE,
    Pile,
    Pyramid,
    Tableau,
)
from talking_stones.physics.pyramids.solids import corners, footprint


def with_sizes(*sizes):
    tableau = Tableau()
    for number, pips in enumerate(sizes):
        tableau = hand.add(tableau, number % 8, pips)
    return tableau


def piled(*sizes):
    tableau = with_sizes(*sizes)
    for number in range(1, len(sizes)):
        tableau = hand.stack(tableau, number, onto=0)
    return tableau


def outline(pile):
    return np.array(footprint(pile)) + np.array((pile.x, pile.y))


def gap(one, other):
    """By separating axes, apart from pymunk. Negative for an overlap."""
    a, b = outline(one), outline(other)
    edges = np.vstack([np.roll(a, 1, 0) - a, np.roll(b, 1, 0) - b])
    axes = (edges[:, ::-1] * (1, -1) / np.hypot(*edges.T)[:, None]).T
    on_a, on_b = a @ axes, b @ axes
    return np.maximum(on_a.min(0) - on_b.max(0), on_b.min(0) - on_a.max(0)).max()


def assert_possible(tableau):
    for one, other in combinations(tableau.piles, 2):
        if gap(one, other) <= -0.01:
            leaning, support = (one, other) if one.lean else (other, one)
            ours = corners(leaning)[0] + (leaning.x, leaning.y, 0)
            theirs = corners(support) + np.array((support.x, support.y, 0))
            assert leaning.lean
            assert max(inside(skin(ours), solid) for solid in theirs) < 0.02
    for pile in tableau.piles:
        assert (abs(outline(pile)) <= (MAT_WIDTH / 2 + 0.001, MAT_DEPTH / 2 + 0.001)).all()
        assert corners(pile)[..., 2].min() == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize(
    ("pips", "base", "height"), [(1, 9 / 16, 1), (2, 25 / 32, 1.375), (3, 1, 1.75)]
)
def test_pyramids_have_their_real_measures(pips, base, height):
    (solid,) = corners(with_sizes(pips).piles[0])
    assert (math.dist(solid[0], solid[1]), solid[4, 2]) == pytest.approx((base, height))


def test_a_tree_rises_and_a_nest_stays_on_the_table():
    tree, nest = (corners(piled(*sizes).piles[0]) for sizes in ((3, 2, 1), (1, 2, 3)))
    assert 0 == tree[0, 0, 2] < tree[1, 0, 2] < tree[2, 0, 2] < tree[0, 4, 2]
    assert list(nest[:, 0, 2]) == [0, 0, 0]


def test_a_flat_pyramid_lies_on_a_face_and_points_where_it_is_turned():
    (solid,) = corners(hand.point(hand.tip(with_sizes(3), 0), 0, 90).piles[0])
    assert np.isclose(solid[:, 2], 0).sum() == 3
    assert solid[4, 0] == pytest.approx(0, abs=1e-9)
    assert solid[4, 1] > 0.8


def test_a_pyramid_put_down_stays_exactly_there():
    pile = hand.move(with_sizes(1, 2), 1, (-2.25, 0.5)).pile_of(1)
    assert (pile.x, pile.y) == (-2.25, 0.5)


def test_a_pyramid_pushed_into_another_stops_touching_it():
    before = hand.move(with_sizes(3, 2), 0, (0, 0))
    after = hand.move(before, 1, (0.5, 0.1))
    assert after.pile_of(0) == before.pile_of(0)
    assert gap(*after.piles) == pytest.approx(0, abs=0.01)


def test_lifting_a_pyramid_takes_along_what_covers_it():
    tableau = hand.move(piled(3, 2, 1), 1, (2, -1))
    assert [[p.pips for p in pile.pyramids] for pile in tableau.piles] == [[3], [2, 1]]


def test_a_small_pyramid_can_be_slipped_inside_a_large_one():
    assert [p.pips for p in hand.sink(piled(3, 1), 1).piles[0].pyramids] == [1, 3]


def test_removing_one_leaves_the_rest_of_its_pile():
    assert hand.remove(piled(3, 2, 1), 1).piles[0].pyramids == (Pyramid(0, 0, 3), Pyramid(1, 2, 1))


def test_a_pile_can_grow_only_so_tall():
    with pytest.raises(hand.NoRoom):
        piled(*[1] * (TALLEST_PILE + 1))


def test_a_full_mat_still_takes_more():
    tableau = with_sizes(*[3] * 45)
    assert len(tableau.pyramids) == 45 > len(tableau.piles)
    assert_possible(tableau)


@pytest.mark.parametrize("seed", range(4))
def test_no_run_of_gestures_makes_pyramids_pass_through_each_other_and_all_undo(seed):
    random = Random(seed)
    history = History(with_sizes(*random.choices((1, 2, 3), k=14)))
    seen = [history.now]
    for _ in range(60):
        now, number = history.now, random.randrange(14)
        others = [pile.pyramids[0].number for pile in now.piles if pile != now.pile_of(number)]
        gesture, *details = random.choice(
            [
                (hand.move, (random.uniform(-5, 5), random.uniform(-4, 4))),
                (hand.move, (random.uniform(-1, 1), random.uniform(-1, 1))),
                (hand.stack, random.choice(others)),
                (hand.point, random.randrange(-400, 400)),
                (hand.lean, random.choice(others)),
                (hand.tip,),
                (hand.sink,),
            ]
        )
        with suppress(hand.NoRoom):
            history.push(gesture(now, number, *details))
        if history.now != now:
            seen.append(history.now)
        assert_possible(history.now)
        assert history.now.pyramids == seen[0].pyramids
    for earlier in reversed(seen[:-1]):
        history.undo()
        assert history.now == earlier
    assert not history.can_undo
    for later in seen[1:]:
        history.redo()
        assert history.now == later


def test_a_new_gesture_forgets_what_was_undone():
    history = History(with_sizes(1))
    history.push(hand.tip(history.now, 0))
    history.undo()
    history.push(hand.point(history.now, 0, 5))
    assert not history.can_redo


@pytest.mark.parametrize(
    "make",
    [
        lambda: Pyramid(0, 8, 1),
        lambda: Pyramid(0, 0, 4),
        lambda: Pile((), 0, 0),
        lambda: Pile((Pyramid(0, 0, 1),), math.nan, 0),
        lambda: Pile((Pyramid(0, 0, 1),), 0, 99),
        lambda: Pile((Pyramid(0, 0, 1),), 0, 0, angle=360),
        lambda: Tableau((Pile((Pyramid(1, 0, 1),), 0, 0),)),
    ],
)
def test_impossible_poses_are_refused(make):
    with pytest.raises(ValueError):
        make()


def inside(points, solid):
    """How deep the deepest of these points is in a pyramid."""
    walls = [solid[[a, (a + 1) % 4, 4]] for a in range(4)] + [solid[:3]]
    depths = []
    for a, b, c in walls:
        normal = np.cross(b - a, c - a)
        normal *= np.sign(normal @ (solid.mean(0) - a)) / np.linalg.norm(normal)
        depths.append((points - a) @ normal)
    return np.min(depths, axis=0).max()


def skin(solid):
    weights = np.array([(a, b, 60 - a - b) for a in range(61) for b in range(61 - a)]) / 60
    return np.vstack([weights @ solid[[a, (a + 1) % 4, 4]] for a in range(4)])


@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize(("pips", "other"), [(1, 1), (1, 3), (3, 1), (2, 2), (3, 3)])
def test_a_leaning_pyramid_touches_the_mat_and_its_neighbour_and_falls_without_it(
    pips, other, flat
):
    support = Pile((Pyramid(0, 0, other),), 0, 0, lying=flat)
    tableau = hand.lean(Tableau((support, Pile((Pyramid(1, 1, pips),), 2, 1))), 1, 0)
    pile = tableau.pile_of(1)
    ours, theirs = corners(pile)[0] + (pile.x, pile.y, 0), corners(support)[0]
    assert tableau.pile_of(0) == support
    assert ours[:, 2].min() == pytest.approx(0) and ours[4, 2] > 0.3
    touch = max(inside(skin(ours), theirs), inside(skin(theirs), ours))
    assert touch == pytest.approx(0, abs=0.015)
    fallen = hand.move(tableau, 0, (-3, -2)).pile_of(1)
    assert (fallen.lying, fallen.lean) == (True, 0)
