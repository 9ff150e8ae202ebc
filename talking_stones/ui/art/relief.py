"""How much light reaches each stone. This, with the shadows, is what makes a mound a mound."""

import numpy as np

from talking_stones.physics.stones.geometry import Floats
from talking_stones.physics.stones.stones import Scene

CELL = 1.25  # In stone radii.
BORDER = 4
BLUR = np.array([0.09, 0.24, 0.34, 0.24, 0.09])
BLUR_STEPS = np.arange(-2, 3)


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
