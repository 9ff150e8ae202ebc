"""Past games. Each is a folder with the same name as its save, and each game fills its own."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from talking_stones.storage.documents import Format
from talking_stones.storage.files import with_retries
from talking_stones.storage.occasion import OCCASION, OCCASION_FILE, Occasion, occasion_folders
from talking_stones.storage.saves import Save, unfinished
from talking_stones.storage.store import Store
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem

T = TypeVar("T")


def gallery_folders(store: Store) -> list["GalleryFolder"]:
    """Newest first."""
    store.writer.wait()  # The game that has just been left may still be on its way.
    return [GalleryFolder(store, folder.name) for folder in occasion_folders(store.home.gallery)]


@dataclass(frozen=True)
class GalleryFolder:
    """What the gallery keeps of one game."""

    store: Store
    name: str

    @property
    def folder(self) -> Path:
        return self.store.home.gallery / self.name

    def introduce(self, occasion: Occasion) -> None:
        self.write(OCCASION_FILE, OCCASION, occasion)

    def occasion(self) -> Occasion:
        return self.read(OCCASION_FILE, OCCASION)

    def write(self, file: str, kind: Format[T], value: T) -> None:
        self.store.writer.write(self.folder / file, kind, value)

    def read(self, file: str, kind: Format[T]) -> T:
        """Raises `Problem`, and leaves the file as it is."""
        self.store.writer.wait()
        try:
            return kind.read(self.folder / file)
        except OSError as error:
            message = _("The file {file} could not be opened: {cause}")
            # A file that could not be written is missing, but that is not the cause.
            cause = self.store.writer.why_unwritten(self.folder / file) or error.strerror
            raise Problem(message.format(file=file, cause=cause)) from error

    def unfinished_game(self) -> Save | None:
        return next((s for s in unfinished(self.store) if s.folder.name == self.name), None)

    def delete(self) -> None:
        """With its saved game, which would be left without its pictures. Raises `Problem`."""
        if save := self.unfinished_game():
            save.delete()
        self.store.writer.give_up_on(self.folder)
        try:
            with_retries(shutil.rmtree, self.folder)
        except OSError as error:
            message = _("That could not be deleted: {cause}")
            raise Problem(message.format(cause=error.strerror)) from error
