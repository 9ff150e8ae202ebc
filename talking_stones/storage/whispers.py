"""How a game of Whispers is stored, unfinished or in the gallery."""

from dataclasses import dataclass

from talking_stones.rules.whispers import Action, Setup
from talking_stones.storage.checkpoint import Checkpoint
from talking_stones.storage.documents import Format, tag_by_class_name
from talking_stones.storage.film import Film
from talking_stones.storage.saves import SaveFormat

tag_by_class_name(Action)


@dataclass(frozen=True)
class Panel:
    """One link of a chain, as in a comic strip. It holds a word or a picture."""

    by: str | None
    """None for the card that began the chain."""
    word: str | None = None
    picture: int | None = None
    """Its number in the evening's album."""


@dataclass(frozen=True)
class Strip:
    panels: tuple[Panel, ...]
    survived: bool | None = None

    def __post_init__(self) -> None:
        if not (self.panels and self.panels[0].word):
            raise ValueError("a chain begins with a word")

    @property
    def words(self) -> list[str]:
        return [panel.word for panel in self.panels if panel.word is not None]


@dataclass(frozen=True)
class Evening:
    strips: tuple[Strip, ...] = ()


@dataclass(frozen=True)
class Progress(Checkpoint):
    actions: tuple[Action, ...]
    films: tuple[Film, ...] = ()
    """The pictures of the present chain. They reach the gallery only after its reveal."""


SAVE = SaveFormat(
    Format("talking-stones/whispers-setup", Setup, zipped=True),
    Format("talking-stones/whispers-progress", Progress, zipped=True),
)
EVENING = Format("talking-stones/whispers-chains", Evening)
EVENING_FILE = "chains.json"
