"""What the network learns from: sketches, the game's own drawings, and scribbles."""

import json
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from talking_stones.decks.drawings import drawing_for
from talking_stones.decks.languages import built_in_motifs
from talking_stones.sight.ink import ink
from training.sketches import Share, Sketch
from training.variations import Figure, figure_of_drawing, figure_of_sketch, scribble, vary

MOTIF_IDS: dict[str, str] = json.loads(Path(__file__).with_name("motif-ids.json").read_bytes())

# How often each is shown, where a motif is 1. Words that are no motif teach about shapes too.
_OTHER_WORD = 0.35
_SCRIBBLES = 5.0
_ONLY_DRAWN = 0.12  # A motif of which there is no sketch.
_OWN_DRAWING = 0.22  # Of a motif's examples. Players see that drawing, and many copy it.
_FINISHED = 0.45  # Of a motif's examples, if it has finished sketches.


class Examples:
    """No test sketch is kept.

    The classes are the motifs with sketches, those with only a drawing, scribbles, and other words.
    """

    def __init__(self, sketches: Iterable[Sketch], most: int, finished: Iterable[Sketch]) -> None:
        self._finished: dict[str, list[Figure]] = defaultdict(list)
        for sketch in finished:
            self._finished[sketch.word].append(figure_of_sketch(sketch))
        self._figures: dict[tuple[str, Share], list[Figure]] = defaultdict(list)
        for sketch in sketches:
            if sketch.share is not Share.TEST and sketch.strokes:
                name = MOTIF_IDS.get(sketch.word, f"({sketch.word})")
                figures = self._figures[name, sketch.share]
                if len(figures) < most:
                    figures.append(figure_of_sketch(sketch))
        names = {name for name, share in self._figures if share is Share.TRAINING}
        self.motifs = sorted(names & set(MOTIF_IDS.values()))
        others = sorted(names - set(self.motifs))
        drawings = {name: drawing_for(motif) for name, motif in built_in_motifs().items()}
        self._drawings = {name: figure_of_drawing(d) for name, d in drawings.items() if d}
        self.drawn = sorted(self._drawings.keys() - names)
        self.classes = [*self.motifs, *self.drawn, "", *others]
        counts = [len(self.motifs), len(self.drawn), 1, len(others)]
        often = np.repeat([1.0, _ONLY_DRAWN, _SCRIBBLES, _OTHER_WORD], counts)
        self._chances = often / often.sum()

    def of(self, name: str, shares: Iterable[Share]) -> list[Figure]:
        return [figure for share in shares for figure in self._figures[name, share]]

    def batch(
        self, rng: Generator, count: int, shares: list[Share], side: int, boldness: float
    ) -> tuple[NDArray[np.float32], NDArray[np.int64]]:
        """Images, and the class of each."""
        labels = rng.choice(len(self.classes), count, p=self._chances)
        return self.images(labels.tolist(), rng, shares, side, boldness), labels

    def images(
        self, labels: list[int], rng: Generator, shares: list[Share], side: int, boldness: float
    ) -> NDArray[np.float32]:
        figures = (self._pick(self.classes[label], shares, rng) for label in labels)
        return np.stack([ink(*vary(figure, rng, boldness), side) for figure in figures])

    def _pick(self, name: str, shares: list[Share], rng: Generator) -> Figure:
        if not name:
            return scribble(rng)
        figures = self.of(name, shares)
        if name in self._drawings and (not figures or rng.random() < _OWN_DRAWING):
            return self._drawings[name]
        if name in self._finished and rng.random() < _FINISHED:
            figures = self._finished[name]
        return figures[rng.integers(len(figures))]
