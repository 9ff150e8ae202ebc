"""The pictures in the gallery that people made, and what the computer has to do with each."""

from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from talking_stones.decks.drawings import built_in_id
from talking_stones.decks.family import is_family_friendly
from talking_stones.decks.languages import built_in_motifs, in_language
from talking_stones.rules.cards import Motif
from talking_stones.rules.stones.attempts import HALF
from talking_stones.storage.album import ALBUM, ALBUM_FILE, Album, Caption
from talking_stones.storage.gallery import GalleryFolder, gallery_folders
from talking_stones.storage.occasion import OCCASION, OCCASION_FILE, Occasion
from talking_stones.storage.store import Store
from talking_stones.text import i18n
from talking_stones.text.problem import Problem


class Work(NamedTuple):
    gallery: GalleryFolder
    album: Album
    attempt: int
    started: datetime

    @property
    def caption(self) -> Caption:
        return self.album.captions[self.attempt]

    @property
    def maker(self) -> str:
        """Her present name."""
        person = self.gallery.store.settings.people.get(self.caption.maker or "")
        return person.player.name if person else self.caption.master

    @property
    def word(self) -> str:
        """The id of a built-in motif, or else the family's own word in lower case."""
        written = Motif(self.caption.motif, id=self.caption.motif_id)
        return built_in_id(written, i18n.card_language()) or written.text.casefold()

    def motif(self, language: str) -> Motif:
        built_in = built_in_motifs().get(self.word)
        return in_language(built_in, language) if built_in else Motif(self.caption.motif)

    @property
    def was_recognised(self) -> bool:
        guessed = self.caption.guesser is not None and self.album.way.rules.computer_guesses
        return guessed or self.caption.recognised

    @property
    def is_mash_up(self) -> bool:
        return self.caption.motif == HALF.text or "+" in (self.caption.motif_id or "")

    @property
    def teaches(self) -> bool:
        """Its own right guesses teach it nothing, and nor does a picture of two motifs in one."""
        guessed = self.caption.guesser is not None and not self.album.way.rules.computer_guesses
        return (guessed or self.caption.remembered) and not self.is_mash_up


def works_of(gallery: GalleryFolder) -> list[Work]:
    with suppress(Problem, OSError):  # A story has no album, and a damaged one says so on its tile.
        file = (gallery.folder / ALBUM_FILE).stat()
        album, occasion = _read(gallery.folder, (file.st_ino, file.st_size, file.st_mtime_ns))
        works = (Work(gallery, album, attempt, occasion.started) for attempt in album.order)
        return [work for work in works if work.caption.master in occasion.players]
    return []


@lru_cache(maxsize=2000)
def _read(folder: Path, _edition: object) -> tuple[Album, Occasion]:
    return ALBUM.read(folder / ALBUM_FILE), OCCASION.read(folder / OCCASION_FILE)


def all_works(store: Store) -> list[Work]:
    """The latest evening first."""
    return [work for gallery in gallery_folders(store) for work in works_of(gallery)]


def best_recognised(store: Store) -> dict[str, Work]:
    """The scrapbook: for each word, a favourite, or else the picture that took fewest guesses."""
    works = [work for work in all_works(store) if work.was_recognised]
    works.sort(key=lambda work: (work.attempt != work.album.favourite, len(work.caption.guesses)))
    return {work.word: work for work in reversed(works)}


def suits_a_child(motif: Motif, language: str) -> bool:
    """An album does not say which language a family's own motif was in, so it must pass in all."""
    languages = [language] if motif.id else i18n.card_languages()
    return all(is_family_friendly(motif, code) for code in languages)
