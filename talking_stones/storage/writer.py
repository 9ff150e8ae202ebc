"""Writes files on a thread of its own, so that a slow disk costs no frame."""

import errno
import os
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from talking_stones.storage.documents import Format, TooNew
from talking_stones.storage.files import write_atomically

T = TypeVar("T")


class Writer:
    """Jobs run in order. A newer job for a path replaces one that is still waiting.

    One that fails is tried again as soon as another succeeds, and by `retry` and `finish`.
    """

    def __init__(self) -> None:
        self._jobs: dict[Path, Callable[[], object]] = {}
        self._failed: dict[Path, Callable[[], object]] = {}
        self._idle = threading.Event()
        self._idle.set()
        self._lock = threading.Lock()
        self._holding_back = False
        self._news: deque[Exception] = deque()
        self._failure_causes: dict[Path, object] = {}
        """What last kept each file from being written."""
        self._ours: set[Path] = set()

    def write(self, path: Path, kind: Format[T], value: T, *, backup: Path | None = None) -> None:
        """`value` is encoded later, so it must be immutable."""
        self.submit(path, lambda: self.write_now(path, kind, value, backup))

    def submit(self, path: Path, job: Callable[[], object]) -> None:
        """Run `job`, which writes `path`, on the writer's thread."""
        with self._lock:
            self._failed.pop(path, None)
            self._jobs.pop(path, None)
            self._jobs[path] = job
            if not self._holding_back:
                self._start()

    @contextmanager
    def held_back(self) -> Iterator[None]:
        """Start no job until the block ends, since encoding competes for the interpreter."""
        self._holding_back = True
        try:
            yield
        finally:
            self._holding_back = False
            with self._lock:
                self._start()

    def write_now(self, path: Path, kind: Format[T], value: T, backup: Path | None = None) -> None:
        """For use inside a job."""
        if path not in self._ours:
            kind.keep_original(path)
            self._ours.add(path)
        write_atomically(path, kind.encode(value), backup=backup)

    def _start(self) -> None:
        if self._jobs and self._idle.is_set():
            self._idle.clear()
            threading.Thread(target=self._work, name="writer").start()

    def wait(self, seconds: float | None = None) -> None:
        with self._lock:
            self._start()
        self._idle.wait(seconds)

    def retry(self) -> None:
        with self._lock:
            self._jobs, self._failed = self._jobs | self._failed, {}
            self._start()

    def finish(self) -> None:
        """Wait for everything, and give what has failed one more chance."""
        self.wait()
        self.retry()
        self.wait()

    def why_unwritten(self, *places: Path) -> str | None:
        """Wait, and tell what keeps a file at or under one of `places` from being written."""
        self.finish()
        failed = (path for path in self._failed if any(map(path.is_relative_to, places)))
        causes = (self._failure_causes[path] for path in failed)
        return next((os.strerror(t) if isinstance(t, int) else str(t) for t in causes), None)

    def give_up_on(self, folder: Path) -> None:
        """Call this before deleting `folder`, so that a late retry cannot bring it back."""
        self.wait()
        for path in [path for path in self._failed if path.parent == folder]:
            del self._failed[path], self._failure_causes[path]

    def new_failure(self) -> OSError | TooNew | None:
        """The next write error not yet reported. Each kind comes once. A bug is raised here."""
        error = self._news.popleft() if self._news else None
        if error is None or isinstance(error, OSError | TooNew):
            return error
        raise error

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
            except (OSError, TooNew) as error:
                self._note_failure(path, job, error)
            except Exception as error:
                self._news.append(error)
            else:
                self._failure_causes.pop(path, None)
                self.retry()

    def _note_failure(self, path: Path, job: Callable[[], object], error: OSError | TooNew) -> None:
        cause = error.errno if isinstance(error, OSError) else str(error)
        if cause in (errno.EEXIST, errno.ENOENT):  # Both mean that a file is in the way.
            cause = errno.ENOTDIR
        with self._lock:
            if cause not in self._failure_causes.values():
                self._news.append(error)
            self._failure_causes[path] = cause
            if path not in self._jobs:
                self._failed[path] = job
