"""Lets the computer look at the table without holding up a frame."""

from concurrent.futures import Future, wait
from functools import cache, partial
from pathlib import Path

from talking_stones import sight
from talking_stones.physics.stones.picture import Picture
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem
from talking_stones.worker import Job

Ranking = list[tuple[str, float]]
"""Motif ids with their probabilities, best first."""

_MOST_SECONDS = 60
_loaded = cache(sight.Sight.load)


class Eyes:
    """Nothing is loaded until it is asked for, so games without the computer load no weights."""

    def __init__(self) -> None:
        self._looks: list[Future[Ranking]] = []
        self._motifs: tuple[str, ...] = ()

    def known_motifs(self) -> tuple[str, ...]:
        """The ids of those it can name. Raises `Problem` if the weights are missing or damaged."""
        if not self._motifs:
            self._motifs = Job(partial(_motifs, sight.WEIGHTS), _failure, _MOST_SECONDS).result()
        return self._motifs

    def look(self, picture: Picture) -> Future[Ranking]:
        look = Job(partial(_rank, sight.WEIGHTS, picture), _failure, _MOST_SECONDS)
        self._looks = [*(earlier for earlier in self._looks if not earlier.done()), look]
        return look

    def wait(self) -> None:
        """Block until all looks finish. For scripts, whose clock outruns real time."""
        wait(self._looks)


def _motifs(weights: Path) -> tuple[str, ...]:
    return _loaded(weights).motifs


def _rank(weights: Path, picture: Picture) -> Ranking:
    return _loaded(weights).rank(picture)


def _failure(cause: str) -> Problem:
    return Problem(_("The computer could not look at the picture: {cause}").format(cause=cause))
