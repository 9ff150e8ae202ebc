"""Where a player's files live."""

import os
from dataclasses import dataclass
from pathlib import Path

import platformdirs

HOME_VARIABLE = "TALKING_STONES_HOME"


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
        return cls(
            platformdirs.user_data_path("talking-stones", appauthor=False),
            platformdirs.user_documents_path() / "Talking Stones",
        )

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
