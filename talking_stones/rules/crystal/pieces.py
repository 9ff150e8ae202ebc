"""Pyramids, and heaps of them: a stash, a bid and the pool are all sorted tuples of pieces."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

SIZES = (1, 2, 3)
PIECES_OF_EACH_SIZE = 5


@dataclass(frozen=True, order=True)
class Piece:
    colour: int
    """The seat whose stash it started in. It keeps that colour when it changes hands."""
    pips: int


Pieces = tuple[Piece, ...]


def full_stash(colour: int) -> Pieces:
    return tuple(Piece(colour, pips) for pips in SIZES for _ in range(PIECES_OF_EACH_SIZE))


def total_pips(pieces: Iterable[Piece]) -> int:
    return sum(piece.pips for piece in pieces)


def holds(heap: Pieces, wanted: Iterable[Piece]) -> bool:
    return Counter(wanted) <= Counter(heap)


def plus(heap: Pieces, added: Iterable[Piece]) -> Pieces:
    return tuple(sorted((*heap, *added)))


def minus(heap: Pieces, removed: Iterable[Piece]) -> Pieces:
    return tuple(sorted((Counter(heap) - Counter(removed)).elements()))


def kinds(heap: Iterable[Piece]) -> Pieces:
    """One of each colour and size."""
    return tuple(sorted(set(heap)))
