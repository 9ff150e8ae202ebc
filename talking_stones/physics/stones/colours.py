"""The colours that the Master can pick out of the heap. A stone's colour follows from its id."""

from enum import Enum
from functools import cache

import numpy as np

from talking_stones.physics.stones.geometry import Ints, Mask
from talking_stones.physics.stones.picture import LOOKS, MOST_STONES

ROCKS = 13  # A look is of rock number `look % ROCKS`. Their list is in ui/art/pebbles.py.


class StoneColour(Enum):
    """Each with its rocks. Those of different colours stay apart for colour-blind players."""

    MIXED = tuple(range(ROCKS))
    RED = (11,)
    GOLD = (3,)
    BLUE = (5,)
    PALE = (0, 4, 8, 12)

    def among(self, ids: Ints) -> Mask:
        return np.asarray(_by_id(self)[ids])


# Of every six stones in a new heap.
_SHARES = {StoneColour.PALE: 3, StoneColour.RED: 1, StoneColour.GOLD: 1, StoneColour.BLUE: 1}
PURE_COLOURS = tuple(_SHARES)


def colour_of(stone: int) -> StoneColour:
    return next((colour for colour in PURE_COLOURS if _by_id(colour)[stone]), StoneColour.MIXED)


def blending_in(ids: Ints, upper: Ints, lower: Ints) -> Mask:
    """Which stones their colour does not set apart. Each of `upper` lies on that of `lower`."""
    beneath = np.zeros((len(ids), len(PURE_COLOURS)), np.bool_)
    own = np.array([colour.among(ids) for colour in PURE_COLOURS]).T
    np.logical_or.at(beneath, upper, own[lower])
    own[:, PURE_COLOURS.index(StoneColour.PALE)] |= StoneColour.BLUE.among(ids)  # Both are greyish.
    return np.asarray((own & beneath).any(axis=1) | (beneath.sum(axis=1) > 2))


@cache
def _by_id(colour: StoneColour) -> Mask:
    rocks = np.array([rock in colour.value for rock in range(ROCKS)])
    return np.asarray(rocks[np.arange(MOST_STONES) % LOOKS % ROCKS])


@cache
def stock() -> list[int]:
    """Every id, in the order that heaps get them: any first few have a fair share of each colour.

    Rocks between two colours come last, so they are seen mainly in older pictures.
    """
    ids, place = np.arange(MOST_STONES), np.full(MOST_STONES, np.inf)
    for colour, share in _SHARES.items():
        own = colour.among(ids)
        place[own] = (np.arange(np.count_nonzero(own)) + 0.5) / share
    return list(place.argsort(kind="stable").tolist())
