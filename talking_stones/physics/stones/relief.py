"""How much light reaches each stone. This, with the shadows, is what makes relief show."""

import numpy as np

from talking_stones.physics.stones.colours import blending_in
from talking_stones.physics.stones.geometry import Floats, Mask, close_pairs
from talking_stones.physics.stones.stones import Scene
from talking_stones.physics.stones.surfaces import Surfaces

CELL = 1.25  # In stone radii.
BORDER = 4
BLUR = np.array([0.09, 0.24, 0.34, 0.24, 0.09])
BLUR_STEPS = np.arange(-2, 3)
NEAR = 2.6  # In stone radii.
COVERING = 1.5
BY_A_LINE = 7.0
UNDER_RELIEF = 1 / 6
RIM_UNDER_RELIEF = 4 / 6  # Brighter, so that the shape's outline stays clear.
UNDER_ANOTHER_COLOUR = 5 / 6  # A cherry shows on white ice cream without turning it grey.


def exposure(scene: Scene, radius: float) -> Floats:
    """1 on the open felt, more on summits and lit slopes, less when buried or on the far slope."""
    raised = (scene.layer > 0) & (scene.lift == 0)
    if not raised.any():
        return np.ones(len(scene.ids))
    # The cells are fixed to the table, so that a moving stone changes no light far from it.
    cells = scene.at / (CELL * radius)
    column, row = cells.real.astype(np.int64), cells.imag.astype(np.int64)
    stride = int(column.max() - column.min()) + 2 * BORDER
    cell = row * stride + column
    cell += BORDER * (stride + 1) - cell.min()
    # Counting the raised stones in each cell, and blurring, gives the pile's depth in layers.
    counts = np.bincount(cell[raised], minlength=int(cell.max()) + BORDER * (stride + 1))
    depth = np.convolve(counts, 2 * BLUR, "same")
    around = cell[:, None] + np.array([0, -stride - 1, stride + 1])
    here, upper_left, lower_right = (depth[around[..., None] + stride * BLUR_STEPS] @ BLUR).T
    toward_lamp = upper_left - lower_right
    # Even a thin pile dims the stones at its foot, or a small mound would look flat.
    buried = np.maximum(here * 1.1 + np.minimum(here, 0.3) - scene.layer, 0)
    light = 1 + 0.09 * np.minimum(scene.layer, 3) - 0.5 * buried - 0.24 * toward_lamp
    return np.where(scene.lift > 0, 1, np.maximum(light, 0))


def figure_and_ground(scene: Scene, radius: float) -> tuple[Mask, Floats]:
    """Which stones stand out in relief, and the most light that each stone may have.

    The lamp is low, so it grazes what lies on a surface and leaves the surface itself in shade.
    """
    stands_out, most_light = np.zeros(len(scene.ids), np.bool_), np.full(len(scene.ids), np.inf)
    rows = np.flatnonzero(~scene.in_heap & (scene.lift == 0))
    at, layer = scene.at[rows], scene.layer[rows]
    raised = np.flatnonzero(layer)
    if not len(raised):
        return stands_out, most_light
    surfaces = Surfaces(at, layer, radius)
    upper, other = close_pairs(at[raised], at, BY_A_LINE * radius)
    distance = np.abs(at[raised[upper]] - at[other]) / radius
    covered, shaded, is_line = np.zeros((3, len(rows)), np.bool_)
    is_line[surfaces.rows] = ~surfaces.inside & (surfaces.count_beside(surfaces.inside) == 0)
    # A stone or two beside a flat line are only its end, such as an umbrella's handle.
    by_a_line = np.bincount(upper, is_line[other]) > 0
    in_company = np.bincount(upper, (distance < NEAR) & (layer[other] > 0)) > 2
    meant = in_company | ~by_a_line
    covered[other[(distance < COVERING) & meant[upper]]] = True
    covered = covered[surfaces.rows]
    # The foot of a mound is covered all over, and `exposure` alone lights it.
    bare = surfaces.inside & ~covered
    bare &= surfaces.count_beside(bare) >= 2
    shaded[surfaces.rows] = surfaces.whole(covered) & surfaces.whole(bare)
    if not shaded.any():
        return stands_out, most_light
    upper, other = raised[upper[distance < NEAR]], other[distance < NEAR]
    on_felt = layer[other] == 0
    blends_in = blending_in(scene.ids[rows], upper[on_felt], other[on_felt])
    hides = np.bincount(other, blends_in[upper], len(rows))[surfaces.rows] > 0
    light = np.where(surfaces.inside, UNDER_RELIEF, RIM_UNDER_RELIEF)
    light[~surfaces.whole(hides)] = UNDER_ANOTHER_COLOUR
    most_light[rows[shaded]] = light[shaded[surfaces.rows]]
    stands_out[rows[upper[shaded[other]]]] = True
    stands_out[rows[upper[layer[other] > layer[upper]]]] = False
    return stands_out, most_light
