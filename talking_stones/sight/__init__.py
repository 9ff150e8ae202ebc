"""The computer's eyes: stones in, motifs ranked out. It is never told the word."""

import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tokenize import TokenError
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from talking_stones.bundled import ASSETS
from talking_stones.physics.stones.picture import Picture, Pose
from talking_stones.physics.stones.relief import figure_and_ground
from talking_stones.physics.stones.stones import Stones
from talking_stones.sight.taught import Glance, Ranking, Taught
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem

__all__ = ["WEIGHTS", "Sight", "easy_motifs"]

WEIGHTS = ASSETS / "sight.npz"

_RELIABLE = 0.7  # The share of its tuning sketches in which an easy motif was among the first five.
_ONLY_DRAWN = 1.0  # Taken off the score of a motif that it knows from a single drawing.
_MOST_STONES = 1200  # Comparing every stone with every other must stay quick.


def easy_motifs(path: Path = WEIGHTS) -> tuple[str, ...]:
    """The ids of the motifs that it named most reliably, in sketches it had not learnt from."""
    with _opened(path) as arrays:
        return tuple(arrays["motifs"][arrays["reliability"] >= _RELIABLE].tolist())


class Sight:
    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        from talking_stones.sight.network import Network

        self._network = Network(arrays)
        self._side = int(arrays["side"])
        self._average = arrays["average"]
        self.motifs: tuple[str, ...] = tuple(arrays["motifs"].tolist())
        """Those that it learnt from people's sketches. It knows the rest from a drawing each."""
        self.every_motif = (*self.motifs, *arrays["drawn"].tolist())
        self.edition = zlib.crc32(self._average.tobytes())
        """Tells these weights from others, whose features cannot be compared with theirs."""

    @classmethod
    def load(cls, path: Path = WEIGHTS) -> "Sight":
        """Raises Problem if the weights are missing or damaged."""
        with _opened(path) as arrays:
            sight = cls(dict(arrays))
            # A first look finds out whether the layers fit together.
            ranking = sight.rank(Picture(500, 500, (Pose(0, 0, 0),)))
            if not np.isfinite([chance for _motif, chance in ranking]).all():
                raise ValueError
            return sight

    def rank(self, picture: Picture) -> Ranking:
        """Every motif, with nothing taught. Empty if only the heap is there."""
        return Taught().rank(self.glance(picture))

    def glance(self, picture: Picture) -> Glance | None:
        from talking_stones.sight.ink import ink  # Pillow is slow to import.

        if all(pose.in_heap for pose in picture.poses):
            return None
        # In a fixed order, lowest first: buried stones give the outline.
        poses = sorted(picture.subject().poses, key=lambda pose: (pose.layer, pose.x, pose.y))
        scene = Stones(replace(picture, poses=tuple(poses[:_MOST_STONES]))).scene()
        relief, light = figure_and_ground(scene, picture.radius)
        # In a heap that was pushed about, many stones lie on others by accident.
        relief &= np.isfinite(light).sum() >= 2.5 * np.count_nonzero(scene.layer)
        image = ink(scene.at / picture.radius, scene.angle, self._side, relief)
        features = self._network.features(np.stack([image, image[:, ::-1]])).mean(axis=0)
        scores = self._network.scores(features)
        scores[len(self.motifs) : -1] -= _ONLY_DRAWN
        features -= self._average
        return Glance(self.every_motif, scores, (features / np.linalg.norm(features)).astype("f2"))


@contextmanager
def _opened(path: Path) -> Iterator[Mapping[str, NDArray[Any]]]:
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file) as arrays:
            yield arrays
    except FileNotFoundError:
        cause = _("The computer cannot guess, because {file} is missing. Install the game again.")
        raise Problem(cause.format(file=path)) from None
    except _DAMAGE as error:
        cause = _("The computer cannot guess, because {file} is damaged. Install the game again.")
        raise Problem(cause.format(file=path)) from error


# The ways in which zipfile and numpy say so.
_DAMAGE = (
    BadZipFile, EOFError, LookupError, OSError, RuntimeError, TokenError, TypeError, ValueError,
    zlib.error,
)  # fmt: skip
