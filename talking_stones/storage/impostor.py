"""How an unfinished game of The Impostor is stored. In the gallery it is an album."""

from dataclasses import dataclass

from talking_stones.rules.impostor import Action, Setup
from talking_stones.storage.checkpoint import Checkpoint
from talking_stones.storage.documents import Format, tag_by_class_name
from talking_stones.storage.saves import SaveFormat

tag_by_class_name(Action)


@dataclass(frozen=True)
class Progress(Checkpoint):
    actions: tuple[Action, ...]


SAVE = SaveFormat(
    Format("talking-stones/impostor-setup", Setup, zipped=True),
    Format("talking-stones/impostor-progress", Progress, zipped=True),
)
