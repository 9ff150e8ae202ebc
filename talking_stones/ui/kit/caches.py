"""Caches that are limited by the memory they hold, since a sprite's size depends on the screen."""

import math
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

import pygame
from cachetools import FIFOCache

Key = TypeVar("Key")
Value = TypeVar("Value")
Arguments = TypeVarTuple("Arguments")
Maker = Callable[[*Arguments], pygame.Surface]

_ENTRY_BYTES = 400
_MOST_SURFACES = 400  # Or a small window would fill the room that is meant for a large one.


class Bounded(FIFOCache[Key, Value]):
    """Forgets its oldest entries first."""

    def __init__(self, megabytes: float, most_entries: float = math.inf) -> None:
        super().__init__(max(1, megabytes * 2**20), lambda _value: self._newest_weight)
        self._most_entries, self._newest_weight = most_entries, 0.0
        _all[id(self)] = self

    def keep(self, key: Key, value: Value, size_bytes: int) -> Value:
        """The newest stays, however large."""
        if len(self) >= self._most_entries:
            self.popitem()
        self._newest_weight = min(size_bytes + _ENTRY_BYTES, self.maxsize)
        self[key] = value
        return value


_all: WeakValueDictionary[int, Bounded[Any, Any]] = WeakValueDictionary()


def megabytes_held() -> float:
    return sum(cache.currsize for cache in _all.values()) / 2**20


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
