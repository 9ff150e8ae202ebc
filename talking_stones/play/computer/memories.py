"""The family's own old pictures, which the computer can lay again from their time-lapses."""

from itertools import islice
from random import Random

from talking_stones.physics.stones.table import Table
from talking_stones.play.works import suits_a_child, works_of
from talking_stones.rules.stones import Memory
from talking_stones.storage.film import Film
from talking_stones.storage.gallery import gallery_folders
from talking_stones.storage.store import Store

_EVENINGS = 100
_SECONDS_A_FRAME = 0.3
_SHORTEST, _LONGEST = 6.0, 20.0


def memories(store: Store, rng: Random, language: str, *, family: bool) -> list[Memory]:
    """Pictures that a person made and someone guessed, one for each motif."""
    found = [
        Memory(
            work.motif(language), gallery.name, work.attempt, work.maker, f"{work.started:%Y-%m-%d}"
        )
        for gallery in gallery_folders(store)[:_EVENINGS]
        for work in works_of(gallery)
        if work.caption.guesser is not None and not work.is_mash_up
    ]
    rng.shuffle(found)
    fit = (memory for memory in found if not family or suits_a_child(memory.motif, language))
    return list({memory.motif.text.casefold(): memory for memory in fit}.values())


class Replaying:
    """Lays a picture from its time-lapse. It is used in the same way as `Laying`."""

    def __init__(self, table: Table, film: Film, since: float = 0) -> None:
        self._table, self._frames, self._count = table, film.tables(), len(film.frames)
        self.seconds = min(max(self._count * _SECONDS_A_FRAME, _SHORTEST), _LONGEST)
        self._clock, self._shown = since, 0
        self.step(0)
        table.stones.land()

    @property
    def seconds_left(self) -> float:
        return max(0, self.seconds - self._clock)

    def step(self, seconds: float) -> None:
        self._clock += seconds
        due = 1 + int((self._count - 1) * min(1, self._clock / self.seconds))
        if pictures := list(islice(self._frames, due - self._shown)):
            self._shown, earlier = due, self._table.scene()
            self._table.restore(pictures[-1])
            self._table.stones.arrive_from(earlier)
        self._table.step(seconds)
