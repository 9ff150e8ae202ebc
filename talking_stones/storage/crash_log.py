"""What is written down after an unexpected error."""

import platform
from datetime import datetime
from pathlib import Path

from talking_stones import __version__
from talking_stones.bundled import is_app
from talking_stones.storage.files import unused_path, write_atomically
from talking_stones.storage.home import Home


def describe_system() -> str:
    game = f"Talking Stones {__version__}{' (app)' if is_app() else ''}"
    return f"{game}, Python {platform.python_version()}, {platform.platform()}"


def write_crash_log(home: Home, report: str, now: datetime) -> Path:
    """Raises OSError."""
    path = unused_path(home.logs, f"error-{now:%Y%m%d-%H%M%S}", ".log")
    write_atomically(path, f"{describe_system()}\n\n{report}".encode(errors="backslashreplace"))
    return path
