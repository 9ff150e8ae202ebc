"""What a game needs from outside the rules."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from random import Random

from talking_stones.storage.store import Store


@dataclass(frozen=True)
class World:
    store: Store
    rng: Random
    now: Callable[[], datetime] = datetime.now
