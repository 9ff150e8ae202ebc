"""Unfinished games. Each has a folder of its own, so a new game never overwrites an old one."""

import os
import shutil
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from talking_stones.rules.refusal import Refusal
from talking_stones.storage.documents import Format, Unreadable, damaged
from talking_stones.storage.files import set_aside, with_retries
from talking_stones.storage.home import Home
from talking_stones.storage.occasion import OCCASION, OCCASION_FILE, Occasion, occasion_folders
from talking_stones.storage.store import Store
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem

S = TypeVar("S")
P = TypeVar("P")
T = TypeVar("T")

_SETUP = "setup.json.gz"
_PROGRESS = "progress.json.gz"


@dataclass(frozen=True)
class SaveFormat(Generic[S, P]):
    """The setup, which may hold a large deck, is written once. Progress is written often."""

    setup: Format[S]
    progress: Format[P]


def any_unfinished(home: Home) -> bool:
    return any(map(_begun, occasion_folders(home.saves)))


def unfinished(store: Store) -> list["Save"]:
    """Newest first."""
    return [Save(store, folder) for folder in occasion_folders(store.home.saves) if _begun(folder)]


def _begun(folder: Path) -> bool:
    # Unlike Path.exists, this does not raise for a folder that may not be read.
    return any(map(os.path.exists, (folder / _PROGRESS, _backup(folder / _PROGRESS))))


def _backup(path: Path) -> Path:
    return path.with_name(f"spare-{path.name}")


class Save:
    def __init__(self, store: Store, folder: Path) -> None:
        self.folder = folder
        self.notices: list[str] = []
        """Messages about damaged files that were set aside while it was read."""
        self._store = store
        self._lock = ExitStack()
        self._occasion: Occasion | None = None

    @classmethod
    def begin(cls, store: Store, occasion: Occasion, kind: Format[S], setup: S) -> "Save":
        save = cls(store, store.home.saves / occasion.new_folder_name())
        save._occasion = occasion
        save._claim()
        save._write_twice(OCCASION_FILE, OCCASION, occasion)
        save._write_twice(_SETUP, kind, setup)
        return save

    def _write_twice(self, name: str, kind: Format[T], value: T) -> None:
        for path in (self.folder / name, _backup(self.folder / name)):
            self._store.writer.write(path, kind, value)

    def record(self, kind: Format[P], progress: P) -> None:
        path = self.folder / _PROGRESS
        self._store.writer.write(path, kind, progress, backup=_backup(path))

    def occasion(self) -> Occasion:
        """Raises `Problem`."""
        self._occasion = self._occasion or self._read(OCCASION_FILE, OCCASION.read)
        return self._occasion

    def load(self, kind: SaveFormat[S, P], revive: Callable[[S, P], T]) -> T:
        """Claim the save and read it whole, or raise `Problem`.

        `revive` replays the record. It raises `Refusal` or `ValueError` if that makes no sense.
        """
        self._claim()
        try:
            setup = self._read(_SETUP, kind.setup.read)
            return self._read(_PROGRESS, lambda path: revive(setup, kind.progress.read(path)))
        except Problem:
            self.close()
            raise

    def _read(self, name: str, read: Callable[[Path], T]) -> T:
        """The file, or else its spare. What is damaged is set aside, and what is too new is not."""
        faults: dict[Path, str] = {}
        try:
            for path in (self.folder / name, _backup(self.folder / name)):
                try:
                    value = read(path)
                except FileNotFoundError:
                    continue
                except (Unreadable, Refusal, ValueError) as error:
                    faults[path] = str(error if isinstance(error, Unreadable) else damaged(path))
                    continue
                for bad, cause in faults.items():
                    self._keep_damaged(bad, cause)
                return value
        except OSError as error:
            message = _("The saved game could not be opened: {cause}")
            raise Problem(message.format(cause=error.strerror)) from error
        self.close()
        kept = self.folder
        with suppress(OSError):
            kept = set_aside(self.folder)
        cause = next(iter(faults.values()), _("The file {file} is missing.").format(file=name))
        message = _("{cause} The saved game has been set aside, unchanged, in {folder}")
        raise Problem(message.format(cause=cause, folder=kept))

    def _keep_damaged(self, path: Path, cause: str) -> None:
        # Outside the folder, which is deleted when the game is finished.
        outside = self.folder.with_name(f"{self.folder.name}.{path.name}")
        kept = set_aside(with_retries(path.rename, outside))
        shutil.copyfile(_backup(path), path)
        message = _("{cause} The last good save is used instead. The damaged one is kept as {file}")
        self.notices.append(message.format(cause=cause, file=kept))

    def _claim(self) -> None:
        """Keep other running copies of the game out of this folder."""
        from filelock import FileLock, Timeout  # Slow to import, and the title does not need it.

        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._lock.enter_context(FileLock(self.folder / "lock", timeout=0, thread_local=False))
        except Timeout as error:
            raise Problem(_("That game is open in another window.")) from error
        except (OSError, NotImplementedError):
            pass  # Where nothing can be locked nothing can be written, and the writer says so.

    def close(self, *, finished: bool = False) -> None:
        """A finished game's save goes, but only once all of it has reached the gallery."""
        writer = self._store.writer
        if finished and not writer.why_unwritten(self._store.home.gallery / self.folder.name):
            self.delete()
        writer.wait()
        self._lock.close()

    def delete(self) -> None:
        """Raises `Problem` if another running copy is playing it."""
        self.close()
        self._claim()
        self._store.writer.give_up_on(self.folder)
        with suppress(OSError):
            # The spare goes first, so that a crash in between cannot bring back an older game.
            for path in (_backup(self.folder / _PROGRESS), self.folder / _PROGRESS):
                with_retries(partial(path.unlink, missing_ok=True))
        self.close()
        with suppress(OSError):
            with_retries(shutil.rmtree, self.folder)
