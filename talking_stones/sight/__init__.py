"""The computer's eyes: stones in, motifs ranked out. It is never told the word."""

import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tokenize import TokenError
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from talking_stones.bundled import ASSETS
from talking_stones.physics.stones.picture import Picture
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem

__all__ = ["WEIGHTS", "Sight", "easy_motifs"]

WEIGHTS = ASSETS / "sight.npz"

_RELIABLE = 0.7  # The share of its tuning sketches in which an easy motif was among the first five.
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
        self.motifs: tuple[str, ...] = tuple(arrays["motifs"].tolist())

    @classmethod
    def load(cls, path: Path = WEIGHTS) -> "Sight":
        """Raises Problem if the weights are missing or damaged."""
        with _opened(path) as arrays:
            sight = cls(dict(arrays))
            # A first look finds out whether the layers fit together.
            if not np.isfinite([chance for _motif, chance in sight._rank([0j])]).all():
                raise ValueError
            return sight

    def rank(self, picture: Picture) -> list[tuple[str, float]]:
        """Every known motif with its probability, best first. Empty if only the heap is there.

        What the probabilities leave of 1 is the chance that this is a scribble.
        """
        if all(pose.in_heap for pose in picture.poses):
            return []
        # In a fixed order, lowest first: buried stones give the outline.
        places = sorted((pose.layer, pose.x, pose.y) for pose in picture.subject().poses)
        return self._rank(complex(x, y) / picture.radius for _layer, x, y in places[:_MOST_STONES])

    def _rank(self, stones: Iterable[complex]) -> list[tuple[str, float]]:
        from talking_stones.sight.ink import ink  # Pillow is slow to import.

        image = ink(np.array(list(stones)), self._side)
        scores = self._network.scores(np.stack([image, image[:, ::-1]])).mean(axis=0)
        odds = np.exp(scores - scores.max())
        *chances, _scribble = (odds / odds.sum()).tolist()
        return sorted(zip(self.motifs, chances, strict=True), key=lambda pair: -pair[1])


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
