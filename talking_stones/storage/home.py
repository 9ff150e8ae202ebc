"""Where a player's files live."""

import os
from collections.abc import Callable
from pathlib import Path

import platformdirs

HOME_VARIABLE = "TALKING_STONES_HOME"


def usual_folder(find: Callable[[], Path]) -> Path | None:
    """Windows may have no answer for a folder that is missing, such as an unlinked OneDrive's."""
    try:
        return find()
    except (OSError, ValueError):
        return None


class Home:
    """Folders are made when something is first written to them."""

    def __init__(self, root: Path, exports: Path) -> None:
        self.root, self.exports = root, exports
        self.settings = root / "settings.json"
        self.saves = root / "saves"
        self.gallery = root / "gallery"
        self.decks = root / "decks"
        self.logs = root / "logs"

    @classmethod
    def find(cls) -> "Home":
        if chosen := os.environ.get(HOME_VARIABLE):
            root = Path(chosen).expanduser().absolute()
            return cls(root, root / "exports")
        documents = usual_folder(platformdirs.user_documents_path) or Path.home()
        root = platformdirs.user_data_path("talking-stones", appauthor=False)
        return cls(root, documents / "Talking Stones")
