"""A small residual network, run in numpy from 8-bit weights."""

from collections.abc import Mapping
from functools import reduce
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Floats = NDArray[np.float32]

# Each block's name and stride: the first three stages of ResNet-18.
BLOCKS = (("1a", 1), ("1b", 1), ("2a", 2), ("2b", 1), ("3a", 2), ("3b", 1))
PARTS = ("weights", "scale", "bias")


class Network:
    """Each layer is three arrays: `weights` (rows, columns, in, out), `scale` and `bias`."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self._arrays = arrays

    def scores(self, images: Floats) -> Floats:
        """For square images of ink, a row each, with a score for every class."""
        around = _windows(self._layer("stem", images[..., None], 2).clip(0), 3, 2)
        maps = reduce(np.maximum, (around[..., n // 3, n % 3, :] for n in range(9)))
        for name, stride in BLOCKS:
            inner = self._layer(f"{name}.first", maps, stride).clip(0)
            shortcut = self._layer(f"{name}.shortcut", maps, stride) if stride > 1 else maps
            maps = (self._layer(f"{name}.second", inner) + shortcut).clip(0)
        features = self._layer("features", maps).clip(0).mean(axis=(1, 2), keepdims=True)
        return self._layer("classes", features)[:, 0, 0]

    def _layer(self, name: str, maps: Floats, stride: int = 1) -> Floats:
        weights, scale, bias = (self._arrays[f"{name}.{part}"] for part in PARTS)
        # Widening the weights each time is quick, and keeps a quarter of the memory.
        sums = np.tensordot(_windows(maps, len(weights), stride), weights.astype(np.float32), 3)
        return np.asarray(sums * scale + bias, dtype=np.float32)


def _windows(maps: Floats, size: int, stride: int) -> Floats:
    """What lies around each pixel: (images, rows, columns, size, size, channels)."""
    edge = (size // 2, size // 2)
    padded = np.pad(maps, ((0, 0), edge, edge, (0, 0)))
    windows = sliding_window_view(padded, (size, size), axis=(1, 2))
    return np.moveaxis(windows[:, ::stride, ::stride], 3, 5)
