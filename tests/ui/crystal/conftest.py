import pytest

from talking_stones.rules.crystal import Phase, Piece
from tests.support.tours.crystal import click_piece, hurry_to
from tests.ui.crystal.playing import begin


@pytest.fixture
def begun(launch):
    return begin(launch(reduced_motion=True))


@pytest.fixture
def building(begun):
    """Two small gifts, and the Builder's large pyramid, which is number 2."""
    hurry_to(begun, Phase.BUILDING)
    click_piece(begun, 0, Piece(0, 3))
    return begun


@pytest.fixture
def bidding(begun):
    """Ada, the Shadow, has opened with a red 3, and Ben is to bid."""
    hurry_to(begun, Phase.BIDDING)
    return begun
