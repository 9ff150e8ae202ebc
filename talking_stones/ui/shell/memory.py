"""Keeping what one game drew from adding to the next one's memory."""

import ctypes
import gc
import sys
from functools import cache

from talking_stones.ui.kit import caches

# Less than this is worth keeping, since making sprites again takes time.
MOST_MEGABYTES_KEPT = 50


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
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)  # Freed blocks would stay with the process.
