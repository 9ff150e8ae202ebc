"""Who does what in each chain."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from talking_stones.rules.seating import MAX_PLAYERS, Player


class Task(Enum):
    SHAPE = auto()
    """Make a picture of the previous word."""
    COPY = auto()
    """Copy the previous picture from memory. This is for those who do not read."""
    NAME = auto()
    """Name the previous picture."""


class Link(NamedTuple):
    player: int | None
    """None is the computer."""
    task: Task


Chain = tuple[Link, ...]


def chains_for(
    players: Sequence[Player], rounds: int, first: int = 0, *, all_shape: bool = True
) -> list[Chain]:
    """A party is split into even groups of up to eight, and each group has a chain a round."""
    seats = [(first + step) % len(players) for step in range(len(players))]
    count = -(-len(seats) // MAX_PLAYERS)
    groups = [seats[n * len(seats) // count : (n + 1) * len(seats) // count] for n in range(count)]
    chains = []
    for number, group in ((number, group) for number in range(rounds) for group in groups):
        starter, *rest = _turned(group, number)
        if all_shape:  # Or each would always follow the same neighbour.
            rest = _turned(rest[::-1] if number % 2 else rest, number // 2)
        start = (Link(starter, Task.SHAPE),)
        chains.append(continued(start, players, rest, all_shape=all_shape))
    return chains


def _turned(seats: list[int], steps: int) -> list[int]:
    return seats[steps % len(seats) :] + seats[: steps % len(seats)]


def continued(
    chain: Chain, players: Sequence[Player], waiting: Sequence[int], *, all_shape: bool
) -> Chain:
    """A chain that ends in a picture, with a go for each who is waiting, and a last word."""
    links, waiting = list(chain), list(waiting)
    while waiting:
        # One who does not read must come straight after a picture, so she moves up if need be.
        copier = next((n for n in waiting[: 2 - all_shape] if not players[n].reads), None)
        if copier is not None:
            links.append(Link(copier, Task.COPY))
            waiting.remove(copier)
        else:
            namer = None if len(players) == 2 else waiting[0] if all_shape else waiting.pop(0)
            links.append(Link(namer, Task.NAME))
            links += [Link(waiting.pop(0), Task.SHAPE)] if waiting else []
    return (*links, Link(None, Task.NAME)) if links[-1].task is not Task.NAME else tuple(links)
