"""Writing that cannot leave half a file, and naming that cannot leave its folder."""

import os
import re
import secrets
import unicodedata
from itertools import count
from pathlib import Path

_LONGEST_STEM = 120  # In bytes, which is what file systems count.
_RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)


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
    kept = (" " if unicodedata.category(char)[0] == "C" else char for char in text)
    stem = " ".join(re.sub(r'[<>:"/\\|?*.]', " ", "".join(kept)).split())
    stem = stem.encode()[:_LONGEST_STEM].decode(errors="ignore").strip()
    return f"{stem}_" if not stem or _RESERVED_ON_WINDOWS.fullmatch(stem) else stem


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    names = (f"{stem}{suffix}" if n == 1 else f"{stem} ({n}){suffix}" for n in count(1))
    return next(folder / name for name in names if not (folder / name).exists())
