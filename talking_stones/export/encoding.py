"""Encodes a file in a process of its own.

A thread could not be stopped by Cancel, would slow the window down, and would leave some of the
memory that it used with the game.

The two talk in pickles. The game sends the language and the encoder, and then a part each time the
process asks for one. The process ends by sending the file, or the error that it met.
"""

import os
import pickle
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any, Generic, TypeVar

from talking_stones.bundled import own_command
from talking_stones.text import i18n
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem

T = TypeVar("T")
Encoder = Callable[[Iterable[T]], bytes]
"""It must be picklable, and must not need pygame."""

ENCODER_FLAG = "--encode-for-the-game"
"""Started with this alone, the game's program is such a process."""

_NEXT_PART = "next"
_MOST_WAITING = 8  # Parts may be large pictures, so few are made before they are wanted.


class EncodingProcess(Generic[T]):
    """Hand it `count` parts with `add`, while it `has_room`. Raises `Problem`."""

    def __init__(self, encode: Encoder[T], count: int) -> None:
        self.added = self.taken = 0
        self.file: Future[bytes] = Future()
        self._count = count
        self._parts: SimpleQueue[T | None] = SimpleQueue()
        try:
            self._process = subprocess.Popen(
                own_command(ENCODER_FLAG),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            )
        except OSError as error:
            raise _failure(error.strerror) from error
        order = (i18n.card_language(), encode, count)
        self._courier = threading.Thread(target=self._run, args=[order], daemon=True)
        self._courier.start()

    @property
    def has_room(self) -> bool:
        return self.added < min(self._count, self.taken + _MOST_WAITING)

    def add(self, part: T) -> None:
        self.added += 1
        self._parts.put(part)

    def close(self) -> None:
        """Stop at once, whether or not the file is made."""
        self._process.kill()
        self._parts.put(None)
        self._courier.join()

    def _run(self, order: object) -> None:
        try:
            self.file.set_result(self._converse(order))
        except (OSError, EOFError, pickle.UnpicklingError):
            cause = _("the system stopped it, perhaps for lack of memory.")
            self.file.set_exception(_failure(cause))
        except Exception as error:
            self.file.set_exception(error)
        with suppress(OSError), self._process:  # Leaving closes the pipes, and reaps it.
            self._process.kill()

    def _converse(self, order: object) -> bytes:
        requests, answers = self._process.stdout, self._process.stdin
        assert requests is not None and answers is not None
        _send(order, answers)
        while (message := pickle.load(requests)) == _NEXT_PART:
            _send(self._parts.get(), answers)
            self.taken += 1
        if isinstance(message, Exception):
            raise message
        return bytes(message)


def _failure(cause: str | None) -> Problem:
    return Problem(_("The file could not be made: {cause}").format(cause=cause))


def _send(message: object, pipe: IO[bytes]) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def serve() -> None:
    """What the encoding process runs."""
    answers, requests = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr  # A stray print must not garble the pickles.

    def parts(count: int) -> Iterator[Any]:
        for _part in range(count):
            _send(_NEXT_PART, requests)
            yield pickle.load(answers)

    try:
        language, encode, count = pickle.load(answers)
        i18n.set_language(language)
        _send(encode(parts(count)), requests)
    except Exception:
        _send(RuntimeError(traceback.format_exc()), requests)
