"""Writes files on a thread of its own, so that a slow disk costs no frame."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from talking_stones.storage.documents import Format, TooNew
from talking_stones.storage.files import write_atomically

T = TypeVar("T")


class Writer:
    """Jobs run in order. A newer job for a path replaces one that is still waiting.

    One that fails is tried again as soon as another succeeds.
    """

    def __init__(self) -> None:
        self._jobs: dict[Path, Callable[[], object]] = {}
        self._failed: dict[Path, Callable[[], object]] = {}
        self._idle = threading.Event()
        self._idle.set()
        self._lock = threading.Lock()
        self._error: Exception | None = None
        self._warned = False
        self._ours: set[Path] = set()

    def write(self, path: Path, kind: Format[T], value: T, *, backup: Path | None = None) -> None:
        """`value` is encoded later, so it must be immutable."""
        with self._lock:
            self._failed.pop(path, None)
            self._jobs.pop(path, None)
            self._jobs[path] = lambda: self._replace(path, kind, value, backup)
            if self._idle.is_set():
                self._idle.clear()
                threading.Thread(target=self._work, name="writer").start()

    def _replace(self, path: Path, kind: Format[T], value: T, backup: Path | None) -> None:
        if path not in self._ours:
            kind.keep_original(path)
            self._ours.add(path)
        write_atomically(path, kind.encode(value), backup=backup)

    def wait(self, seconds: float | None = None) -> None:
        self._idle.wait(seconds)

    def has_written(self, folder: Path) -> bool:
        """Wait, and tell whether everything meant for `folder` has arrived."""
        self.wait()
        return not any(path.parent == folder for path in self._failed)

    def give_up_on(self, folder: Path) -> None:
        """Before deleting it, so that a late retry cannot bring it back."""
        self.wait()
        self._failed = {path: job for path, job in self._failed.items() if path.parent != folder}

    def first_failure(self) -> OSError | TooNew | None:
        """A disk's complaint, once only. Any other error is a bug, and is raised here."""
        error, self._error = self._error, None
        if error is not None and not isinstance(error, OSError | TooNew):
            raise error
        if error is None or self._warned:
            return None
        self._warned = True
        return error

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._jobs:
                    self._idle.set()
                    return
                path = next(iter(self._jobs))
                job = self._jobs.pop(path)
            try:
                job()
            except Exception as error:
                with self._lock:
                    self._error = error
                    if path not in self._jobs and isinstance(error, OSError | TooNew):
                        self._failed[path] = job
            else:
                with self._lock:
                    self._jobs, self._failed = self._jobs | self._failed, {}
