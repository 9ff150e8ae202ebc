"""A picture in the making: the stones, their undo and their time-lapse."""

from random import Random

from talking_stones.physics.stones.hands import Hands
from talking_stones.physics.stones.picture import Picture
from talking_stones.physics.stones.piling import settle
from talking_stones.physics.stones.table import Table
from talking_stones.storage.checkpoint import Checkpoint, UndoEncoder, decode_undo
from talking_stones.storage.film import Film, Filming

# Not whole seconds, so that a save rarely falls in the frame that redraws the hourglass.
SECONDS_BETWEEN_SAVES = 2.9
SECONDS_BETWEEN_SHOTS = 0.22


class Easel:
    def __init__(self, hands: Hands, film: Film | None = None) -> None:
        self.hands, self._filming = hands, Filming(hands.table.stones, film)
        self._undo, self._redo = UndoEncoder(), UndoEncoder()
        self._since_save = self._since_shot = 0.0

    @classmethod
    def fresh(cls, stones: int, rng: Random, size: tuple[float, float]) -> "Easel":
        hands = Hands(Table(stones, rng, size))
        hands.park_heap()
        return cls(hands)

    @classmethod
    def restored(cls, saved: Checkpoint, rng: Random) -> "Easel":
        """Raises ValueError if the checkpoint makes no sense."""
        hands = Hands(Table.from_picture(saved.table, rng))
        settle(hands.table.stones)  # It may have been saved while stones were falling.
        hands.history.past.extendleft(decode_undo(saved.table, saved.undo))
        hands.history.future += reversed(list(decode_undo(saved.table, saved.redo)))
        return cls(hands, saved.film)

    @property
    def has_picture(self) -> bool:
        return self.hands.table.heap_count < self.hands.table.count

    def shoot(self) -> Film:
        """Add the table as it is now to the time-lapse."""
        self._filming.shoot(self.hands.table.stones)
        return self._filming.film

    def film_for(self, seconds: float) -> None:
        self._since_shot += seconds
        if self._since_shot >= SECONDS_BETWEEN_SHOTS:
            self._since_shot = 0
            self.shoot()

    def needs_saving_after(self, seconds: float) -> bool:
        """Add `seconds` and return whether a save is due. If none is, update the time-lapse."""
        self._since_save += seconds
        # A save waits a little for moving stones to rest.
        if self._since_save >= SECONDS_BETWEEN_SAVES * (1 if self.hands.table.at_rest else 2):
            return True
        self.film_for(seconds)
        return False

    def checkpoint(self) -> tuple[Picture, Film, tuple[str, ...], tuple[str, ...]]:
        self._since_save = 0
        table, past, future = self.hands.snapshot()
        undo, redo = self._undo.write(table, past), self._redo.write(table, future)
        return table, self._filming.film, undo, redo
