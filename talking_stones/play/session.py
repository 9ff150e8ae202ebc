"""What every game in progress has: rules to ask, a save, and a place in the gallery."""

from abc import ABC, abstractmethod
from functools import partial
from typing import Any, ClassVar, Self

from talking_stones.play.world import World
from talking_stones.rules.actions import refusal_of
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.storage.occasion import GameName, Occasion
from talking_stones.storage.saves import Save, SaveFormat
from talking_stones.text.i18n import explain


class GameSession(ABC):
    """Read its attributes freely. A game's `do` is the only way to change them."""

    game: ClassVar[GameName]
    save_format: ClassVar[SaveFormat[Any, Any]]

    def __init__(self, world: World, save: Save, setup: Any, progress: Any) -> None:
        """`progress` is None in a new game. Raises `Refusal` or `ValueError` if it is not sound."""
        self.world, self.occasion, self._save = world, save.occasion(), save
        self.gallery = GalleryFolder(world.store, save.folder.name)

    @classmethod
    def begin(cls, world: World, setup: Any) -> Self:
        save = Save.begin(world.store, cls._occasion(world, setup), cls.save_format.setup, setup)
        session = cls(world, save, setup, None)
        session._open()
        return session

    @classmethod
    def resume(cls, world: World, save: Save) -> Self:
        """Raises `Problem`."""
        save.occasion()  # If it is damaged, that must not be blamed on the progress.
        session = save.load(cls.save_format, partial(cls, world, save))
        session._open()
        return session

    def why_not(self, action: object) -> str | None:
        refusal = refusal_of(self._try, action)
        return explain(refusal) if refusal else None

    def close(self) -> None:
        self._save.close(finished=self.is_over)

    def _open(self) -> None:
        """The save has been read whole, so from here on it may be written."""
        self._save_progress()

    def _save_progress(self) -> None:
        self._save.record(self.save_format.progress, self._progress())

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @classmethod
    def _occasion(cls, world: World, setup: Any) -> Occasion:
        return Occasion(cls.game, world.now(), tuple(player.name for player in setup.players))

    @abstractmethod
    def _try(self, action: Any) -> object:
        """Raise `Refusal` if the action is illegal, and change nothing."""

    @abstractmethod
    def _progress(self) -> object:
        """What the save holds beside the setup."""
