"""What a game needs from outside the rules."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from random import Random

from talking_stones.play.computer.eyes import Eyes
from talking_stones.rules.cards import Motif
from talking_stones.storage.store import Store


@dataclass
class World:
    store: Store
    dealer: Random
    """Used only by `deal`."""
    now: Callable[[], datetime] = datetime.now
    played: set[Motif] = field(default_factory=set)
    """The motifs played in any game since the program started."""
    eyes: Eyes = field(default_factory=Eyes)

    def __post_init__(self) -> None:
        self.rng = Random(str(self.dealer.getstate()))
        """For all randomness except dealing, such as how the heap falls."""

    def deal(self) -> Random:
        """A random generator for one deal. How much it is used does not affect later deals."""
        return Random(self.dealer.getrandbits(64))
