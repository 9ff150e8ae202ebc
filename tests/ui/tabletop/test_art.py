from itertools import combinations

import numpy as np
import pygame
import pytest

from talking_stones.physics.stones import colours
from talking_stones.physics.stones.hands import Tool
from talking_stones.physics.stones.picture import LOOKS, Picture, Pose
from talking_stones.physics.stones.relief import exposure
from talking_stones.physics.stones.stones import Stones
from talking_stones.ui.art.felt import felt
from talking_stones.ui.art.pebbles import ROCKS, lit_pebble, pebble
from talking_stones.ui.art.stones import StonePainter, render_picture
from tests.physics.stones.playing import disc, new_hands, placed, stroke

ONE_STONE = Picture(1760, 1080, (Pose(3, 200, 200),))


@pytest.mark.parametrize("angle", [0, 1, 2.5, 4, 5.5])
def test_a_pebble_is_lit_from_the_upper_left_at_every_angle(angle):
    sprite = lit_pebble(8, 30, angle)
    middle = sprite.width // 2
    lit, shaded = (sprite.get_at((middle + by, middle + by)).grayscale().r for by in (-14, 14))
    assert lit > shaded + 30


@pytest.mark.parametrize("radius", [0.2, 3, 17, 60, 300])
def test_a_pebble_is_about_as_large_as_asked(radius):
    area = pygame.surfarray.array_alpha(pebble(5, radius)).sum() / 255
    assert (area / np.pi) ** 0.5 == pytest.approx(max(radius, 1), rel=0.08, abs=0.7)


@pytest.mark.parametrize("size", [(1, 1), (160, 100), (50, 900), (1280, 720)])
@pytest.mark.parametrize("crop", [False, True])
def test_any_picture_can_be_drawn_at_any_size(size, crop):
    for picture in (ONE_STONE, Picture(1760, 1080, ())):
        assert render_picture(picture, size, crop=crop).size == size


def test_a_cropped_still_is_centred_and_leaves_the_shared_felt_clean():
    before = pygame.image.tobytes(felt((400, 300)), "RGB")
    clear = render_picture(ONE_STONE, (400, 300), crop=True, backdrop=False)
    assert clear.get_bounding_rect(250).center == pytest.approx((200, 150), abs=3)
    assert clear.get_at((5, 5)).a == 0
    assert pygame.image.tobytes(render_picture(ONE_STONE, (400, 300)), "RGB") != before
    assert pygame.image.tobytes(felt((400, 300)), "RGB") == before


def test_a_small_mound_is_bright_on_top_and_dark_beneath():
    hands = new_hands(15)
    stroke(hands, Tool.POUR, (300, 300), hold=1)
    scene = hands.table.scene()
    light = exposure(scene, hands.table.radius)
    assert light[scene.layer.argmax()] > light[scene.layer == 0].mean() + 0.25


def brightness(picture, poses):
    grey = pygame.surfarray.array3d(render_picture(picture, (1760, 1080))).mean(axis=2)
    return np.mean([grey[round(pose.x), round(pose.y)] for pose in poses])


@pytest.mark.parametrize("seed", range(3))
def test_mixed_stones_on_a_surface_are_twice_as_bright_and_other_shapes_keep_their_light(seed):
    hands = new_hands(seed=seed)
    hands.park_heap()
    plain = disc(hands, (1000, 200), 90)
    head = disc(hands, (500, 500), 200)
    flat = hands.table.picture()
    stroke(hands, Tool.STONES, (400, 540), (500, 600), (600, 540))
    face = hands.table.picture()
    smile = [pose for pose in placed(hands) if pose.layer]
    cheeks = [pose for pose in head if abs(pose.x - 500) < 120 and 380 < pose.y < 480]
    assert brightness(face, smile) > 2 * brightness(face, cheeks)
    assert brightness(face, plain) == brightness(flat, plain)
    assert brightness(flat, cheeks) > 0.8 * brightness(flat, plain)


def test_a_stone_trembling_between_two_angle_steps_does_not_flicker():
    stones, painter = Stones(ONE_STONE), StonePainter(17, 1, 0j)
    stones.angle[0] = 0.12
    first = painter.stamps(stones.scene())
    for angle in (0.14, 0.11, 0.15):
        stones.angle[0] = angle
        assert painter.stamps(stones.scene()).changed_since(first) == []
    stones.angle[0] = 0.3
    assert painter.stamps(stones.scene()).changed_since(first)


def test_a_moving_stone_changes_no_light_far_from_it():
    hands = new_hands()
    stroke(hands, Tool.STONES, (100, 100))
    before = exposure(hands.table.scene(), 17)
    stroke(hands, Tool.STONES, (100, 100), (67, 131))
    assert exposure(hands.table.scene(), 17) == pytest.approx(before)


# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
EYES = {
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "usual": np.eye(3),
}
TO_XYZ = np.array([[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]])


@pytest.mark.parametrize("eyes", EYES)
def test_the_colours_stay_apart_for_colour_blind_eyes(eyes):
    def lab(look):
        sprite = pebble(look, 17)
        solid = pygame.surfarray.array3d(sprite)[pygame.surfarray.array_alpha(sprite) > 250]
        x, y, z = np.cbrt(TO_XYZ @ EYES[eyes] @ (solid.mean(axis=0) / 255) ** 2.2)
        return 116 * y, 500 * (x - y), 200 * (y - z)

    assert len(ROCKS) == colours.ROCKS
    seen = [
        np.array([lab(look) for look in np.flatnonzero(colour.among(np.arange(LOOKS))).tolist()])
        for colour in colours.PURE_COLOURS
    ]
    for one, other in combinations(seen, 2):
        assert np.linalg.norm(one[:, None] - other, axis=2).min() > 12
