"""Where a player's files live."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import platformdirs

HOME_VARIABLE = "TALKING_STONES_HOME"


def usual_folder(find: Callable[[], Path]) -> Path | None:
    """Windows may have no answer for a folder that is missing, such as an unlinked OneDrive's."""
    try:
        return find()
    except (OSError, ValueError):
        return None


@dataclass(frozen=True)
class Home:
    """Folders are made when something is first written to them."""

    root: Path
    exports: Path

    @classmethod
    def find(cls) -> "Home":
        if chosen := os.environ.get(HOME_VARIABLE):
            root = Path(chosen).expanduser().absolute()
            return cls(root, root / "exports")
        documents = usual_folder(platformdirs.user_documents_path) or Path.home()
        root = platformdirs.user_data_path("talking-stones", appauthor=False)
        return cls(root, documents / "Talking Stones")

    @property
    def settings(self) -> Path:
        return self.root / "settings.json"

    @property
    def saves(self) -> Path:
        return self.root / "saves"

    @property
    def gallery(self) -> Path:
        return self.root / "gallery"

    @property
    def decks(self) -> Path:
        return self.root / "decks"

    @property
    def logs(self) -> Path:
        return self.root / "logs"
