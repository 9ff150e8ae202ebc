"""Where the bundled cards, fonts and translations are, and how the game starts itself."""

import sys
from pathlib import Path

_HERE = Path(__file__).parent
# A wheel carries the two folders in here; a checkout keeps them at its root.
_ROOT = _HERE if (_HERE / "data").is_dir() else _HERE.parents[1]

ASSETS = _ROOT / "assets"
DATA = _ROOT / "data"


def is_app() -> bool:
    """Whether this is the packaged app, in which `sys.executable` is the game and not Python."""
    return hasattr(sys, "frozen")


def own_command(*arguments: str) -> list[str]:
    """What starts another copy of the game."""
    python = () if is_app() else ("-P", "-m", "talking_stones")
    return [sys.executable, *python, *arguments]
