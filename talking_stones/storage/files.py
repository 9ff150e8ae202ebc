"""Writing that cannot leave half a file, and naming that cannot leave its folder."""

import errno
import os
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_LONGEST_STEM = 120  # In bytes, which is what file systems count.
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)
_PART = f".{'[0-9a-f]' * 16}.part"
_STALE_SECONDS = 60


def with_retries(operation: Callable[..., T], *arguments: object) -> T:
    """On Windows a virus scanner or a sync client holds a file for a moment. Raises OSError."""
    for pause in _PAUSES:
        try:
            return operation(*arguments)
        except OSError as error:
            # The worker may also write its cache into a folder while that is being deleted.
            if not (isinstance(error, PermissionError) or error.errno == errno.ENOTEMPTY):
                raise
            time.sleep(pause)
    return operation(*arguments)


def write_atomically(path: Path, data: bytes, *, backup: Path | None = None) -> None:
    """Leave the old file or the new one, whenever the power fails. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with part.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if backup and path.exists():
            with_retries(path.replace, backup)
        with_retries(part.replace, path)
    finally:
        with suppress(OSError):
            part.unlink()


def clear_stale_parts(folder: Path, *, deep: bool = False) -> None:
    """Delete what a killed game left half written. A fresh one may be another running copy's."""
    with suppress(OSError):
        for part in folder.glob(f"**/{_PART}" if deep else _PART):
            with suppress(OSError):
                if time.time() - part.stat().st_mtime > _STALE_SECONDS:
                    part.unlink()


def set_aside(path: Path) -> Path:
    """Rename a file that cannot be read, so that nothing overwrites it. Raises OSError."""
    return with_retries(path.rename, unused_path(path.parent, path.name, ".set-aside"))


def safe_stem(text: str) -> str:
    """Players' text as a file name that is legal on every system."""
    from pathvalidate import sanitize_filename  # Slow to import, and seldom needed.

    # A dot could hide the file, or pass for its suffix.
    visible = "".join(char if char.isprintable() and char != "." else " " for char in text)
    stem = sanitize_filename(visible.strip(), " ", max_len=_LONGEST_STEM, fs_encoding="utf-8")
    return " ".join(stem.split()) or "_"


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    names = (f"{stem}{suffix}" if n == 1 else f"{stem} ({n}){suffix}" for n in count(1))
    return next(folder / name for name in names if not (folder / name).exists())
