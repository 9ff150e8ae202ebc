"""The computer's folders and drives, as its own file manager shows them."""

import ctypes
import os
import stat
import sys
from pathlib import Path
from string import ascii_uppercase

import platformdirs

from talking_stones.storage.home import usual_folder
from talking_stones.text.i18n import _

MOUNTS = {"/Volumes": "*", "/media": "*/*", "/run/media": "*/*"}
"""Where macOS and Linux put a USB stick."""


def usual_places() -> dict[str, Path]:
    """Those that exist, by name."""
    places = {
        _("Downloads"): usual_folder(platformdirs.user_downloads_path),
        _("Documents"): usual_folder(platformdirs.user_documents_path),
        _("Desktop"): usual_folder(platformdirs.user_desktop_path),
        _("Home folder"): Path(os.path.expanduser("~")),  # noqa: PTH111  It never raises.
    }
    return {name: path for name, path in places.items() if path and is_folder(path)}


def drives() -> list[Path]:
    if sys.platform == "win32":
        # Looking at each letter instead would hang on a network drive that is out of reach.
        present = ctypes.windll.kernel32.GetLogicalDrives()
        return [Path(f"{name}:/") for bit, name in enumerate(ascii_uppercase) if present >> bit & 1]
    found = (path for root, pattern in MOUNTS.items() for path in Path(root).glob(pattern))
    return [Path("/"), *sorted(filter(os.path.ismount, found))]


def visible_in(folder: Path) -> list[Path]:
    """Raises OSError."""
    with os.scandir(folder) as entries:
        return [Path(entry) for entry in entries if not _is_hidden(entry)]


def is_folder(path: Path) -> bool:
    """False, too, for what may not be looked at."""
    return os.path.isdir(path)  # noqa: PTH112


def _is_hidden(entry: os.DirEntry[str]) -> bool:
    try:
        status = entry.stat(follow_symlinks=False)
    except OSError:
        return True
    on_windows = getattr(status, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
    on_macos = getattr(status, "st_flags", 0) & stat.UF_HIDDEN
    return bool(on_windows or on_macos) or entry.name.startswith((".", "~$"))
