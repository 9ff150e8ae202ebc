"""A player's home while the game runs: the settings in force, and the writer."""

from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from talking_stones.storage.documents import TooNew, Unreadable
from talking_stones.storage.files import set_aside
from talking_stones.storage.home import Home
from talking_stones.storage.settings import SETTINGS, Settings, merged
from talking_stones.storage.writer import Writer
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem

_LOCK_SECONDS = 3


class Store:
    def __init__(self, home: Home) -> None:
        self.home = home
        self.writer = Writer()
        self.settings = Settings()
        self.remembers_cards = True
        """Cards seen on earlier evenings come last."""
        self._warnings: list[str] = []
        self._may_write_settings = True
        try:
            self._read_settings()
        except OSError:
            self._may_write_settings = False  # What could not be read or moved is not replaced.
            self._warnings.append(_("The settings could not be opened, so the usual ones apply."))
        self._written = self.settings

    def _read_settings(self) -> None:
        try:
            self.settings = SETTINGS.read(self.home.settings)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except TooNew as problem:
            self._may_write_settings = False
            self._warnings.append(_("{cause} The usual settings apply.").format(cause=problem))
        except Unreadable as problem:
            message = _("{cause} The usual settings apply. The old file is kept as {file}")
            self._warnings.append(message.format(cause=problem, file=set_aside(self.home.settings)))

    @property
    def exports(self) -> Path:
        """Where pictures and PDFs go."""
        chosen = Path(self.settings.export_folder or "")
        return chosen if chosen.is_absolute() else self.home.exports

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        if self._may_write_settings:
            self.writer.submit(self.home.settings, partial(self._write_settings, self.settings))

    def _write_settings(self, ours: Settings) -> None:
        """Another running copy may have changed other settings meanwhile, and those are kept."""
        from filelock import FileLock  # Slow to import, and the title does not need it.

        path = self.home.settings
        path.parent.mkdir(parents=True, exist_ok=True)
        with ExitStack() as lock:
            with suppress(NotImplementedError):  # Some network drives have no locks.
                lock.enter_context(FileLock(path.with_name("settings.lock"), _LOCK_SECONDS))
            theirs = ours
            with suppress(FileNotFoundError, Unreadable):
                theirs = SETTINGS.read(path)
            self.writer.write_now(path, SETTINGS, merged(self._written, ours, theirs))
        self._written = ours

    def take_warnings(self) -> list[str]:
        warnings, self._warnings = self._warnings, []
        error = self.writer.new_failure()
        if isinstance(error, TooNew):
            warnings.append(str(error))
        elif isinstance(error, PermissionError) and error.filename2:  # Only renaming failed.
            message = _("Another program is holding {file}. The game will keep trying to save it.")
            warnings.append(message.format(file=Path(error.filename2).name))
        elif error:
            message = _("Nothing can be saved in {folder} ({cause}). You can still play.")
            warnings.append(message.format(folder=self.home.root, cause=error.strerror or error))
        return warnings


def peek_at_settings(home: Home) -> Settings:
    """Read the settings, without setting a damaged file aside. Raises `Problem`."""
    try:
        return SETTINGS.read(home.settings)
    except (FileNotFoundError, NotADirectoryError):
        return Settings()
    except OSError as error:
        message = _("The file {file} could not be opened: {cause}")
        raise Problem(message.format(file=home.settings, cause=error.strerror)) from error
