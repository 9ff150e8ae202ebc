"""How much light reaches each stone. This, with the shadows, is what makes a mound a mound."""

import numpy as np

from talking_stones.table.geometry import Floats
from talking_stones.table.stones import Scene

CELL = 1.25  # In stone radii.
BORDER = 4


def exposure(scene: Scene, radius: float) -> Floats:
    """1 on the open felt, more on summits and lit slopes, less when buried or on the far slope."""
    raised = (scene.layer > 0) & (scene.lift == 0)
    if not raised.any():
        return np.ones(len(scene.ids))
    x, y = scene.at.real / (CELL * radius), scene.at.imag / (CELL * radius)
    column, row = (x - x.min()).astype(int) + BORDER, (y - y.min()).astype(int) + BORDER
    stride = int(column.max()) + BORDER + 1
    cell = row * stride + column
    # Counting the raised stones in each cell gives the depth of the pile there, in layers.
    depth = np.bincount(cell[raised], minlength=(int(row.max()) + BORDER + 1) * stride) * 2.0
    for shift in (1, stride, 1, stride):
        depth[shift:-shift] = 0.4 * depth[shift:-shift] + 0.3 * (
            depth[: -2 * shift] + depth[2 * shift :]
        )
    here = depth[cell]
    toward_lamp = depth[cell - stride - 1] - depth[cell + stride + 1]
    buried = np.maximum(here * 1.15 - scene.layer, 0)
    light = 1 + 0.06 * np.minimum(scene.layer, 3) - 0.5 * buried - 0.24 * toward_lamp
    return np.where(scene.lift > 0, 1, np.maximum(light, 0))
