"""Lets the computer look at the table, and learn from the gallery, without holding up a frame."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from threading import Thread
from typing import TypeVar
from zlib import crc32

import numpy as np

from talking_stones import sight
from talking_stones.physics.stones.picture import Picture
from talking_stones.play.works import Work, all_works
from talking_stones.sight.taught import Features, Glance, Taught
from talking_stones.storage.album import film_file
from talking_stones.storage.film import FILM
from talking_stones.storage.store import Store
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem
from talking_stones.worker import Job

T = TypeVar("T")

_MOST_SECONDS = 60
_loaded = cache(sight.Sight.load)


class Eyes:
    """Nothing is loaded until it is asked for, so games without the computer load no weights."""

    def __init__(self) -> None:
        self.taught: Taught[Work] = Taught()
        self._lessons: list[Work] = []
        self._described: dict[Path, bytes] = {}
        self._studying: Thread | None = None
        self._looks: list[Future[Glance | None]] = []
        self._motifs: tuple[str, ...] = ()

    def known_motifs(self) -> tuple[str, ...]:
        """The ids of those it knows well. Raises `Problem` if the weights do not load."""
        self._motifs = self._motifs or _job(_motifs).result()
        return self._motifs

    def look(self, picture: Picture) -> Future[Glance | None]:
        look = _job(_glance, picture)
        self._looks = [*(earlier for earlier in self._looks if not earlier.done()), look]
        return look

    def study(self, store: Store) -> None:
        """Learn afresh from the gallery as it is now, and so from no picture that is to come."""
        self._lessons, self.taught = [work for work in all_works(store) if work.teaches], Taught()
        self._studying = Thread(target=self._study, args=[self._lessons], daemon=True)
        self._studying.start()

    def _study(self, lessons: list[Work]) -> None:
        examples: list[tuple[str, Features, Work]] = []
        with suppress(Problem):  # The next look will say what is wrong.
            self.known_motifs()  # Even with nothing to learn, the first look should be quick.
            for work in lessons:  # A job each, so that a look never waits long for its turn.
                film = work.gallery.folder / film_file(work.attempt)
                features = self._described.get(film) or _job(_describe, film).result()
                self._described[film] = features
                if self._lessons is not lessons:
                    return
                examples += [(work.word, np.frombuffer(features, "f2"), work)] if features else []
                if work is lessons[-1] or len(examples).bit_count() == 1:  # At 1, 2, 4, 8...
                    self.taught = Taught(examples)

    def wait(self) -> None:
        """Block until all is seen and learnt. For scripts, whose clock outruns real time."""
        if self._studying:
            self._studying.join()
        wait(self._looks)


def _job(work: Callable[..., T], *arguments: object) -> Job[T]:
    return Job(partial(work, sight.WEIGHTS, *arguments), _failure, _MOST_SECONDS)


def _failure(cause: str) -> Problem:
    return Problem(_("The computer could not look at the picture: {cause}").format(cause=cause))


# The rest runs in the worker process.


def _motifs(weights: Path) -> tuple[str, ...]:
    return _loaded(weights).motifs


def _glance(weights: Path, picture: Picture) -> Glance | None:
    return _loaded(weights).glance(picture)


def _describe(weights: Path, film: Path) -> bytes:
    """Its features, or none if it cannot be read.

    They are cached beside it, and worked out again if it or the weights have changed.
    """
    eye, cached, features = _loaded(weights), film.with_name(f".{film.name}.seen"), b""
    with suppress(OSError, Problem, ValueError):
        source = crc32(film.read_bytes(), eye.edition)
        data = cached.read_bytes() if cached.exists() else b""
        if data[:4] == crc32(data[4:], source).to_bytes(4):
            return data[4:]
        if glance := eye.glance(FILM.read(film).still()):
            features = glance.features.tobytes()
        cached.write_bytes(crc32(features, source).to_bytes(4) + features)
    return features
