"""What a game needs from outside the rules."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from random import Random

from talking_stones.rules.stones import Motif
from talking_stones.storage.store import Store


@dataclass(frozen=True)
class World:
    store: Store
    rng: Random
    now: Callable[[], datetime] = datetime.now
    played: set[Motif] = field(default_factory=set, compare=False)
    """What has come up this evening, in any game."""
