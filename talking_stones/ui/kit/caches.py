"""Caches that are limited by the memory they hold, since a sprite's size depends on the screen."""

import math
from collections import deque
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

import pygame

Key = TypeVar("Key")
Value = TypeVar("Value")
Arguments = TypeVarTuple("Arguments")
Maker = Callable[[*Arguments], pygame.Surface]

_ENTRY_BYTES = 400
_MOST_SURFACES = 400  # Or a small window would fill the room that is meant for a large one.


class Bounded(dict[Key, Value]):
    """Forgets its oldest entries first. Reading is a plain dict's, which a frame does often."""

    def __init__(self, megabytes: float, most_entries: float = math.inf) -> None:
        super().__init__()
        self._limit, self._most_entries = megabytes * 2**20, most_entries
        self.held = 0
        """Bytes."""
        self._weights: deque[tuple[Key, int]] = deque()
        _all[id(self)] = self

    def keep(self, key: Key, value: Value, size_bytes: int) -> Value:
        """Store a value under a key that is not there yet. The newest stays, however large."""
        weight = size_bytes + _ENTRY_BYTES
        self.held += weight
        while self and (self.held > self._limit or len(self) >= self._most_entries):
            oldest, freed = self._weights.popleft()
            del self[oldest]
            self.held -= freed
        self._weights.append((key, weight))
        self[key] = value
        return value

    def clear(self) -> None:
        super().clear()
        self._weights.clear()
        self.held = 0


_all: WeakValueDictionary[int, Bounded[Any, Any]] = WeakValueDictionary()


def megabytes_held() -> float:
    return sum(cache.held for cache in _all.values()) / 2**20


def forget_everything() -> None:
    for cache in list(_all.values()):
        cache.clear()


def bytes_of(surface: pygame.Surface) -> int:
    return surface.get_pitch() * surface.height


def keeps_surfaces(megabytes: float) -> Callable[[Maker[*Arguments]], Maker[*Arguments]]:
    """Cache a function that makes a surface. The surface is shared, so never draw on it.

    Allow what the fullest screen needs at 4K with larger text, or each repaint makes it all again.
    """

    def decorate(make: Maker[*Arguments]) -> Maker[*Arguments]:
        kept: Bounded[Hashable, pygame.Surface] = Bounded(megabytes, _MOST_SURFACES)

        @wraps(make)
        def fetch(*arguments: *Arguments) -> pygame.Surface:
            if (surface := kept.get(arguments)) is None:
                surface = make(*arguments)
                kept.keep(arguments, surface, bytes_of(surface))
            return surface

        return fetch

    return decorate
