"""Quick, Draw! sketches: reading them, and setting some apart."""

import gzip
import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

import numpy as np

from talking_stones.physics.stones.geometry import Points

USUAL_SIZE = 700.0  # Across a picture, in table units.


class Share(StrEnum):
    TRAINING = "training"
    TUNING = "tuning"
    TEST = "test"


class UnreadableSketches(Exception):
    pass


@dataclass(frozen=True)
class Sketch:
    """Its strokes are centred on 0, and its longer side is 1."""

    word: str
    key: str
    strokes: tuple[Points, ...]

    @property
    def share(self) -> Share:
        """A tenth each for the test and for tuning. The key alone decides, whatever the file."""
        tenth = int(hashlib.sha256(self.key.encode()).hexdigest(), 16) % 10
        return {0: Share.TEST, 1: Share.TUNING}.get(tenth, Share.TRAINING)


def read_sketches(path: Path) -> Iterator[Sketch]:
    """From an ndjson file, raw or simplified and perhaps gzipped, or from a folder of them."""
    for file in sorted(path.glob("*.ndjson*")) if path.is_dir() else [path]:
        try:
            with gzip.open(file) if file.suffix == ".gz" else file.open("rb") as lines:
                for number, line in enumerate(lines, 1):
                    if line.strip():
                        yield _parse(line, f"{file}, line {number}")
        except (OSError, EOFError) as error:
            raise UnreadableSketches(f"{file} cannot be read: {error}") from error


def centred(strokes: list[Points]) -> tuple[Points, ...]:
    if not strokes:
        return ()
    points = np.concatenate(strokes)
    low = complex(points.real.min(), points.imag.min())
    high = complex(points.real.max(), points.imag.max())
    span = max((high - low).real, (high - low).imag) or 1.0
    return tuple((stroke - (low + high) / 2) / span for stroke in strokes)


def _parse(line: bytes, place: str) -> Sketch:
    try:
        fields = json.loads(line)
        strokes = [
            np.array(xs, dtype=float) + 1j * np.array(ys, dtype=float)
            for xs, ys, *_times in fields["drawing"]
            if len(xs)
        ]
        if not all(stroke.ndim == 1 and np.isfinite(stroke).all() for stroke in strokes):
            raise ValueError
    except (ValueError, KeyError, TypeError) as error:
        raise UnreadableSketches(f"{place} is not a Quick, Draw! sketch") from error
    key = fields.get("key_id") or hashlib.sha256(line).hexdigest()
    return Sketch(str(fields.get("word", "")), str(key), centred(strokes))
