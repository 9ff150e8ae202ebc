"""What the network learns from: sketches, the game's own drawings, and scribbles."""

import json
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from talking_stones.decks.drawings import built_in_motifs, drawing_for
from talking_stones.sight.ink import ink
from training.sketches import Share, Sketch
from training.variations import Figure, figure_of_drawing, figure_of_sketch, scribble, vary

MOTIF_IDS: dict[str, str] = json.loads(Path(__file__).with_name("motif-ids.json").read_bytes())

# How often each is shown, where a motif is 1. Words that are no motif teach about shapes too.
_OTHER_WORD = 0.35
_SCRIBBLES = 5.0
_OWN_DRAWING = 0.1  # Of a motif's examples. Players see that drawing, and many copy it.


class Examples:
    """The classes are the motifs, then scribbles, then the other words. No test sketch is kept."""

    def __init__(self, sketches: Iterable[Sketch], most: int) -> None:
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
        self.classes = [*self.motifs, "", *others]
        often = np.array([1.0] * len(self.motifs) + [_SCRIBBLES] + [_OTHER_WORD] * len(others))
        self._chances = often / often.sum()
        drawings = {name: drawing_for(built_in_motifs()[name]) for name in self.motifs}
        self._drawings = {name: figure_of_drawing(d) for name, d in drawings.items() if d}

    def of(self, name: str, shares: Iterable[Share]) -> list[Figure]:
        return [figure for share in shares for figure in self._figures[name, share]]

    def batch(
        self, rng: Generator, count: int, shares: list[Share], side: int, boldness: float
    ) -> tuple[NDArray[np.float32], NDArray[np.int64]]:
        """Images, and the class of each."""
        labels = rng.choice(len(self.classes), count, p=self._chances)
        figures = (self._pick(self.classes[label], shares, rng) for label in labels)
        return np.stack([ink(vary(figure, rng, boldness), side) for figure in figures]), labels

    def _pick(self, name: str, shares: list[Share], rng: Generator) -> Figure:
        if not name:
            return scribble(rng)
        if name in self._drawings and rng.random() < _OWN_DRAWING:
            return self._drawings[name]
        figures = self.of(name, shares)
        return figures[rng.integers(len(figures))]
