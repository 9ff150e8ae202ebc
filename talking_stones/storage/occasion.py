"""Who played what, and when. It heads each saved game and each evening in the gallery."""

import secrets
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from glob import glob
from pathlib import Path

from talking_stones.storage.documents import Format, only_additions


class GameName(StrEnum):
    STONES = "stones"
    CRYSTAL = "crystal"
    WHISPERS = "whispers"
    IMPOSTOR = "impostor"


@dataclass(frozen=True)
class Occasion:
    game: GameName
    started: datetime
    players: tuple[str, ...]
    title: str = ""
    """What the gallery calls it, if not by its date."""

    def __post_init__(self) -> None:
        if not 0 < len(self.players) <= 100 or max(map(len, self.players)) > 100:
            raise ValueError("not a list of players")

    def new_folder_name(self) -> str:
        """Sorts by time. The random end keeps two running copies apart."""
        return f"{self.started:%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"


OCCASION = Format("talking-stones/occasion", Occasion, (only_additions,) * 3)
OCCASION_FILE = "about.json"


def occasion_folders(parent: Path) -> list[Path]:
    """Newest first. No file is opened, so hundreds cost no more than a few."""
    names = glob("[0-9]*", root_dir=parent)  # noqa: PTH207  It never raises.
    return [parent / name for name in sorted(names, reverse=True) if "." not in name]
