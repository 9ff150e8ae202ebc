"""Where the bundled cards, fonts and translations are."""

from pathlib import Path

_HERE = Path(__file__).parent
# A wheel carries the two folders in here; a checkout keeps them at its root.
_ROOT = _HERE if (_HERE / "data").is_dir() else _HERE.parents[1]

ASSETS = _ROOT / "assets"
DATA = _ROOT / "data"
