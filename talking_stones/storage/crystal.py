"""How a game of The Crystal in My Pocket is stored, unfinished or in the gallery."""

from dataclasses import dataclass

from talking_stones.physics.pyramids.piles import Tableau
from talking_stones.rules.crystal import Action, Pieces, Setup
from talking_stones.storage.documents import Format, only_additions, tag_by_class_name
from talking_stones.storage.saves import SaveFormat

tag_by_class_name(Action)


@dataclass(frozen=True)
class Earlier:
    """A moment that Undo can return to."""

    actions: int
    """How many there had been."""
    tableau: Tableau
    draft: str = ""
    picked: Pieces = ()


@dataclass(frozen=True)
class Progress:
    actions: tuple[Action, ...] = ()
    tableaus: tuple[Tableau, ...] = (Tableau(),)
    """One for each turn begun."""
    draft: str = ""
    """What has been typed toward the next passage."""
    picked: Pieces = ()
    """What has been chosen toward the next bid or share."""
    undo: tuple[Earlier, ...] = ()
    """Oldest first. Only a save has any."""


@dataclass(frozen=True)
class Story:
    setup: Setup
    progress: Progress


SETUP = Format("talking-stones/crystal-setup", Setup, zipped=True)
PROGRESS = Format("talking-stones/crystal-progress", Progress, (only_additions,), zipped=True)
SAVE = SaveFormat(SETUP, PROGRESS)
STORY = Format("talking-stones/crystal-story", Story, (only_additions,), zipped=True)
STORY_FILE = "story.json.gz"
