from random import Random

import pytest

from talking_stones.play.world import World
from talking_stones.storage.home import Home
from talking_stones.storage.store import Store


@pytest.fixture
def world():
    world = World(Store(Home.find()), Random(1))
    yield world
    world.store.writer.finish()
