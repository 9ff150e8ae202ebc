"""Slow work that must not freeze the window."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")


def in_background(job: Callable[[], T]) -> Future[T]:
    """`job` must not touch pygame."""
    worker = ThreadPoolExecutor(1)
    future = worker.submit(job)
    worker.shutdown(wait=False)
    return future
