"""Lets the computer look at the table without holding up a frame."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from talking_stones.physics.stones.picture import Picture
    from talking_stones.sight import Sight

Ranking = list[tuple[str, float]]
"""Motif ids with their probabilities, best first."""


class Eyes:
    """Nothing is loaded until the first look, so games without the computer load no weights."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "sight")
        self._sight: Sight | None = None

    def open(self) -> "Sight":
        """Raises `Problem` if the weights are missing or damaged."""
        from talking_stones import sight

        self._sight = self._sight or sight.Sight.load(sight.WEIGHTS)
        return self._sight

    def look(self, picture: "Picture") -> Future[Ranking]:
        return self._thread.submit(lambda: self.open().rank(picture))

    def wait(self) -> None:
        """Block until all queued looks finish. For scripts, whose clock outruns real time."""
        self._thread.submit(int).result()
