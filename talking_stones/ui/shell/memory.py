"""Keeping what one game drew from adding to the next one's memory."""

import ctypes
import gc
import sys
from functools import cache

from talking_stones.ui.kit import caches

# Less than this is worth keeping, since making sprites again takes time.
MOST_MEGABYTES_KEPT = 50
_M_ARENA_MAX = -8  # From malloc.h.


def share_one_heap() -> None:
    """Call it before any thread starts. Each would get a heap whose end is never trimmed."""
    _call_glibc("mallopt", _M_ARENA_MAX, 1)


@cache
def freeze_libraries() -> None:
    """Once, as the first game begins. Searching them for garbage would stall a stroke for 50 ms."""
    gc.collect()
    gc.freeze()


def tidy_up() -> None:
    """May take a few frames' time, so it is for the title screen."""
    if caches.megabytes_held() > MOST_MEGABYTES_KEPT:
        caches.forget_everything()
    gc.collect()  # Closed screens and their buttons refer to each other.
    _call_glibc("malloc_trim", 0)  # Freed blocks would stay with the process.


def _call_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
