"""Who does what in each chain."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from talking_stones.rules.seating import MAX_PLAYERS, MAX_ROUNDS, Player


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


def chains_for(players: Sequence[Player], rounds: int, first: int = 0) -> list[Chain]:
    """A party is split into even groups of up to eight, and each group has a chain a round."""
    seats = [(first + step) % len(players) for step in range(len(players))]
    count = -(-len(seats) // MAX_PLAYERS)
    groups = [seats[n * len(seats) // count : (n + 1) * len(seats) // count] for n in range(count)]
    starts = ((group, number % len(group)) for number in range(rounds) for group in groups)
    return [_chain(players, group[start:] + group[:start]) for group, start in starts]


def _chain(players: Sequence[Player], order: list[int]) -> Chain:
    links, waiting = [Link(order[0], Task.SHAPE)], order[1:]
    while waiting:
        # One who does not read must come straight after a picture, so she moves up if need be.
        copier = next((seat for seat in waiting[:2] if not players[seat].reads), None)
        if copier is not None:
            links.append(Link(copier, Task.COPY))
            waiting.remove(copier)
        else:
            namer = None if len(order) == 2 else waiting.pop(0)
            links.append(Link(namer, Task.NAME))
            links += [Link(waiting.pop(0), Task.SHAPE)] if waiting else []
    if links[-1].task is not Task.NAME:  # A chain always ends on a word.
        links.append(Link(None, Task.NAME))
    return tuple(links)


def rounds_for_all_to_shape(players: Sequence[Player], first: int = 0) -> int:
    def shapers(rounds: int) -> set[int | None]:
        chains = chains_for(players, rounds, first)
        return {link.player for chain in chains for link in chain if link.task is not Task.NAME}

    enough = (n for n in range(1, MAX_ROUNDS) if len(shapers(n)) == len(players))
    return next(enough, MAX_ROUNDS)
