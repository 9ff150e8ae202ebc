"""What the eye must be able to tell about a pyramid."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from talking_stones.physics.pyramids.piles import COLOURS, TALLEST_PILE, Pile, Pyramid, Tableau
from talking_stones.ui.art.pyramids.camera import Camera, back_to_front
from talking_stones.ui.art.pyramids.drawing import draw_tableau
from talking_stones.ui.art.pyramids.plastic import shade


def pile(*kinds, x=0, y=0, **pose):
    return Pile(tuple(Pyramid(number, *kind) for number, kind in enumerate(kinds)), x, y, **pose)


def pixels(pile):
    return pygame.surfarray.array3d(shade(pile, 80).surface).astype(int)


def engraving(pile):
    """Where, in greyscale, the front face stands out from its own usual tone."""
    grey = pixels(pile) @ (0.3, 0.6, 0.1)
    width, height = grey.shape
    face = grey[width * 3 // 10 : width * 7 // 10, height * 4 // 10 : height * 8 // 10]
    return abs(face - np.median(face)) > 60


def test_every_colour_has_its_own_mark_in_greyscale():
    marks = [engraving(pile((colour, 3), angle=0)) for colour in range(COLOURS)]
    assert all((one != other).sum() > 40 for one, other in combinations(marks, 2))


@pytest.mark.parametrize("pips", [1, 2, 3])
def test_the_pips_can_be_counted(pips):
    sprite = shade(pile((1, pips), angle=0), 100).surface
    row = pygame.surfarray.array3d(sprite)[:, sprite.height - 18].min(axis=1) > 200
    assert (np.diff(row.astype(int)) == 1).sum() == pips


def test_a_nested_pyramid_shows_through_its_cover():
    red_inside, green_inside = (pixels(pile((colour, 1), (1, 3))) for colour in (0, 2))
    assert (abs(red_inside - green_inside).max(axis=2) > 60).sum() > 1000


def test_a_long_flat_pyramid_is_drawn_over_one_that_stands_behind_its_tip():
    flat, standing = pile((0, 3), angle=45, lying=True), pile((1, 1), x=0.95, y=0.02, angle=45)
    assert back_to_front([flat, standing]) == [standing, flat]


@pytest.mark.parametrize("aim", [Camera.on_mat, Camera.close_up])
def test_the_tallest_tower_at_the_back_of_the_mat_stays_in_the_picture(aim):
    tableau = Tableau((pile(*[(0, 3)] * TALLEST_PILE, y=-2.5),))
    surface, area = pygame.Surface((600, 600), pygame.SRCALPHA), pygame.Rect(100, 200, 400, 200)
    draw_tableau(surface, tableau, aim(tableau, area))
    assert area.contains(surface.get_bounding_rect(min_alpha=150))
