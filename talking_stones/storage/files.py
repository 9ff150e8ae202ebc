"""Writing that cannot leave half a file, and naming that cannot leave its folder."""

import os
import secrets
from itertools import count
from pathlib import Path

_LONGEST_STEM = 120  # In bytes, which is what file systems count.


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
            path.replace(backup)
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)


def set_aside(path: Path) -> Path:
    """Rename a file that cannot be read, so that nothing overwrites it. Raises OSError."""
    return path.rename(unused_path(path.parent, path.name, ".set-aside"))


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
