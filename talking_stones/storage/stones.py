"""A saved game of Talking Stones: its setup, its record, and the stones as they lie."""

from dataclasses import dataclass

from talking_stones.rules.stones import Action, Setup
from talking_stones.storage.checkpoint import Checkpoint
from talking_stones.storage.documents import Content, Format, only_additions, tag_by_class_name
from talking_stones.storage.saves import SaveFormat

tag_by_class_name(Action)


@dataclass(frozen=True)
class Progress(Checkpoint):
    actions: tuple[Action, ...]


def _with_old_rules(old: Content) -> Content:
    """These two were off by default, and a game finishes under the rules that it began with."""
    return {"open_table": False, "fair_teams": False} | old


_SETUP_UPGRADES = (only_additions, only_additions, _with_old_rules)
SAVE = SaveFormat(
    Format("talking-stones/stones-setup", Setup, _SETUP_UPGRADES, zipped=True),
    Format("talking-stones/stones-progress", Progress, (only_additions,) * 3, zipped=True),
)
