"""The one process that does the heavy work: exports, word lists and the computer's looks.

A thread would cost the window frames, could not be cancelled, and would take the game with it if
a library ran out of memory. Jobs take turns, and the process is started when one needs it.
"""

import math
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from types import ModuleType
from typing import Any, TypeVar

from talking_stones.text.i18n import _, card_language, set_language
from talking_stones.text.problem import Problem

T = TypeVar("T")
Part = TypeVar("Part")

_MOST_MEGABYTES_IDLE = 100  # A process that a job has left larger is ended, to free its memory.
_MOST_PARTS_WAITING = 8  # Parts may be large pictures, so few are made before they are wanted.
_CHECKS_A_SECOND = 20
_NEXT_PART = "next part"


class Job(Future[T]):
    """The result of `work`, which must be picklable and must not need pygame.

    It is stopped by `cancel`, after `seconds` without an answer, or above `megabytes`.
    If it is stopped or dies, `failure` is given the cause and makes the job's `Problem`.
    """

    def __init__(
        self,
        work: Callable[[], T],
        failure: Callable[[str], Problem],
        seconds: float,
        megabytes: float = math.inf,
    ) -> None:
        super().__init__()
        self._failure, self._seconds, self._megabytes = failure, seconds, megabytes
        threading.Thread(target=self._run, args=[(card_language(), work)], daemon=True).start()

    def _run(self, order: object) -> None:
        with _Worker.turn:
            outcome: Any = None if self.cancelled() else self._outcome(order)
        if self.set_running_or_notify_cancel():
            (self.set_exception if isinstance(outcome, Exception) else self.set_result)(outcome)

    def _outcome(self, order: object) -> object:
        import psutil

        try:
            worker = _Worker.running()
            answer = self._ask(worker, order)
            if worker.megabytes() > _MOST_MEGABYTES_IDLE:
                _Worker.stop()
            return answer
        except (OSError, EOFError, psutil.Error):
            _Worker.stop()
            return self._failure(_("the system stopped it, perhaps for lack of memory."))
        except Exception as error:
            _Worker.stop()
            return error

    def _ask(self, worker: "_Worker", message: object) -> object:
        worker.pipe.send(message)
        # Counted, not read from a clock, so that time with the lid closed is left out.
        for _check in range(round(self._seconds * _CHECKS_A_SECOND)):
            if self.cancelled():
                break
            if worker.pipe.poll(1 / _CHECKS_A_SECOND):
                return worker.pipe.recv()
            if worker.megabytes() > self._megabytes:
                raise self._failure(_("it needs too much memory."))
        raise self._failure(_("it takes too long."))


class JobInParts(Job[T]):
    """`work` goes through `count` parts. Hand them over with `add`, while the job `has_room`."""

    def __init__(
        self,
        work: Callable[[Iterable[Part]], T],
        count: int,
        failure: Callable[[str], Problem],
        seconds: float,
    ) -> None:
        self.added = self.taken = 0
        self._count = count
        self._parts: SimpleQueue[object] = SimpleQueue()
        super().__init__(partial(_with_parts, work, count), failure, seconds)
        self.add_done_callback(lambda _job: self._parts.put(None))  # Cancelling ends the wait.

    @property
    def has_room(self) -> bool:
        return self.added < min(self._count, self.taken + _MOST_PARTS_WAITING)

    def add(self, part: object) -> None:
        self.added += 1
        self._parts.put(part)

    def _ask(self, worker: "_Worker", message: object) -> object:
        while (answer := super()._ask(worker, message)) == _NEXT_PART:
            message = self._parts.get()
            self.taken += 1
        return answer


class _Worker:
    turn = threading.Lock()
    _current: "_Worker | None" = None

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")  # Forking is unsafe beside SDL's threads.
        self.pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=[far_end], daemon=True)
        # The new process would otherwise run the script that called us all over again.
        main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            self._process.start()
        finally:
            sys.modules["__main__"] = main
            far_end.close()

    @classmethod
    def running(cls) -> "_Worker":
        if not (cls._current and cls._current._process.is_alive()):
            cls._current = cls()
        return cls._current

    @classmethod
    def stop(cls) -> None:
        if cls._current:
            cls._current._process.kill()
            cls._current._process.join()

    def megabytes(self) -> float:
        import psutil

        return float(psutil.Process(self._process.pid).memory_info().rss) / 2**20


# The rest runs in the worker process.

_game: Any = None


def _serve(pipe: Any) -> None:
    global _game
    _game = pipe
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the game to answer.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # A dying library's last words help no player.
    with suppress(EOFError, OSError):  # The game has ended.
        while True:
            pipe.send(_answer(*pipe.recv()))


def _answer(language: str, work: Callable[[], object]) -> object:
    try:
        set_language(language)
        return work()
    except MemoryError:
        raise  # The process dies, and the game says why.
    except Problem as problem:
        return problem
    except Exception:
        return RuntimeError(traceback.format_exc())


def _with_parts(work: Callable[[Iterable[Any]], T], count: int) -> T:
    def parts() -> Iterator[Any]:
        for _part in range(count):
            _game.send(_NEXT_PART)
            yield _game.recv()

    return work(parts())
