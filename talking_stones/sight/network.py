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

    def features(self, images: Floats) -> Floats:
        """For square images of ink, a row each, with what the last layer but one makes of it."""
        around = _windows(_positive(self._layer("stem", images[..., None], 2)), 3, 2)
        maps = reduce(np.maximum, (around[..., n // 3, n % 3, :] for n in range(9)))
        for name, stride in BLOCKS:
            inner = _positive(self._layer(f"{name}.first", maps, stride))
            shortcut = self._layer(f"{name}.shortcut", maps, stride) if stride > 1 else maps
            maps = _positive(self._layer(f"{name}.second", inner) + shortcut)
        return np.asarray(_positive(self._layer("features", maps)).mean(axis=(1, 2)))

    def scores(self, features: Floats) -> Floats:
        """For one image's features, a score for every class."""
        return self._layer("classes", features[None, None, None]).ravel()

    def _layer(self, name: str, maps: Floats, stride: int = 1) -> Floats:
        weights, scale, bias = (self._arrays[f"{name}.{part}"] for part in PARTS)
        # Widening the weights each time is quick, and keeps a quarter of the memory.
        sums: Floats = np.tensordot(
            _windows(maps, len(weights), stride), weights.astype(np.float32), 3
        )
        sums *= scale
        sums += bias
        return sums


def _positive(maps: Floats) -> Floats:
    return np.maximum(maps, 0, out=maps)


def _windows(maps: Floats, size: int, stride: int) -> Floats:
    """What lies around each pixel: (images, rows, columns, size, size, channels)."""
    count, side, _, channels = maps.shape
    edge = size // 2
    padded = np.zeros((count, side + 2 * edge, side + 2 * edge, channels), dtype=np.float32)
    padded[:, edge : edge + side, edge : edge + side] = maps
    windows = sliding_window_view(padded, (size, size), axis=(1, 2))
    return windows[:, ::stride, ::stride].transpose(0, 1, 2, 4, 5, 3)
