"""Where the bundled cards, fonts and translations are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries the two folders inside the package; a checkout keeps them at its root.
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
DATA = _ROOT / "data"
