"""How a game of Whispers is stored, unfinished or in the gallery."""

from dataclasses import dataclass

from talking_stones.rules.whispers import Action, Setup
from talking_stones.storage.checkpoint import Checkpoint
from talking_stones.storage.documents import Content, Format, only_additions, tag_by_class_name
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
    motif_id: str | None = None
    """The built-in motif that the word meant in its writer's language, or "" for none.

    It is None in a chain from version 1, which did not record that.
    """


@dataclass(frozen=True)
class Strip:
    panels: tuple[Panel, ...]
    survived: bool | None = None

    def __post_init__(self) -> None:
        if not (self.panels and self.panels[0].word):
            raise ValueError("a chain begins with a word")

    @property
    def pictures(self) -> list[int]:
        return [panel.picture for panel in self.panels if panel.picture is not None]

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


def _with_old_rules(old: Content) -> Content:
    return {"all_shape": False} | old


SAVE = SaveFormat(
    Format("talking-stones/whispers-setup", Setup, (_with_old_rules,), zipped=True),
    Format("talking-stones/whispers-progress", Progress, (only_additions,), zipped=True),
)
EVENING = Format("talking-stones/whispers-chains", Evening, (only_additions,))
EVENING_FILE = "chains.json"
