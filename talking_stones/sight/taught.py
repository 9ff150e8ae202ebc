"""Learning from a few pictures, with no training: a picture is compared with each word's mean."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")
Features = NDArray[np.float16]
Ranking = list[tuple[str, float]]
"""Words with their probabilities, best first. What they leave of 1 is the chance of a scribble."""

# Likeness is the cosine between two pictures' features.
_BY_CHANCE = 0.1
_ALIKE = 0.3
_FOR_A_KNOWN_WORD = 4.0  # How much likeness adds to the network's own score.
_FOR_A_NEW_WORD = 20.0  # How much it adds to the score of an unlikely motif.
_UNLIKELY = 0.8  # The quantile of that score.


class Glance(NamedTuple):
    """What the network makes of a picture. The last of its scores is for scribbles."""

    motifs: tuple[str, ...]
    scores: NDArray[np.float32]
    features: Features


class Taught(Generic[T]):
    """An example is a word, which is a motif's id or any other, its features, and its source."""

    def __init__(self, examples: Iterable[tuple[str, Features, T]] = ()) -> None:
        self.sources: dict[str, list[T]] = defaultdict(list)
        self._features: dict[str, list[Features]] = defaultdict(list)
        for word, features, source in examples:
            self.sources[word].append(source)
            self._features[word].append(features)
        sums = (np.sum(each, axis=0, dtype=np.float32) for each in self._features.values())
        self._means = np.array([each / np.linalg.norm(each) for each in sums])

    def rank(self, glance: Glance | None) -> Ranking:
        if glance is None:
            return []
        scores = dict(zip((*glance.motifs, ""), glance.scores.tolist(), strict=True))
        if self._features:
            unlikely = float(np.quantile(glance.scores, _UNLIKELY))
            gains = self._means @ glance.features.astype(np.float32) - _BY_CHANCE
            for word, gain in zip(self._features, gains.clip(0).tolist(), strict=True):
                as_known = scores.get(word, unlikely) + _FOR_A_KNOWN_WORD * gain
                scores[word] = max(as_known, unlikely + _FOR_A_NEW_WORD * gain)
        odds = np.exp(np.array(list(scores.values())) - max(scores.values()))
        chances = zip(scores, (odds / odds.sum()).tolist(), strict=True)
        return sorted((pair for pair in chances if pair[0]), key=lambda pair: -pair[1])

    def reminder(self, word: str, glance: Glance) -> T | None:
        """The source of the example that brought `word` to mind, if the network alone would not."""
        if word not in self._features or (*glance.motifs, "")[glance.scores.argmax()] == word:
            return None
        likeness = np.array(self._features[word], dtype=np.float32) @ glance.features
        return self.sources[word][likeness.argmax()] if likeness.max() > _ALIKE else None
