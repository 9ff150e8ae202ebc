"""The family's own old pictures, which the computer can lay again from their time-lapses."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random

from talking_stones.decks.drawings import built_in_motifs
from talking_stones.decks.family import is_family_friendly
from talking_stones.decks.languages import in_language
from talking_stones.physics.stones.table import Table
from talking_stones.rules.stones import Memory, Motif
from talking_stones.storage.album import ALBUM, ALBUM_FILE
from talking_stones.storage.film import Film
from talking_stones.storage.gallery import GalleryFolder, gallery_folders
from talking_stones.storage.store import Store
from talking_stones.text.i18n import card_languages
from talking_stones.text.problem import Problem

_EVENINGS = 100
_SECONDS_A_FRAME = 0.3
_SHORTEST, _LONGEST = 6.0, 20.0


def memories(store: Store, rng: Random, language: str, *, family: bool) -> list[Memory]:
    """Pictures that a person made and someone guessed, one for each motif."""
    found: list[Memory] = []
    for gallery in gallery_folders(store)[:_EVENINGS]:
        with suppress(Problem):  # A Crystal game's gallery folder has no album.
            found += _of_evening(gallery, language)
    rng.shuffle(found)
    fit = (memory for memory in found if not family or _suits_a_child(memory.motif, language))
    return list({memory.motif.text.casefold(): memory for memory in fit}.values())


def _suits_a_child(motif: Motif, language: str) -> bool:
    """An album does not say which language a family's own motif was in, so it must pass in all."""
    languages = [language] if motif.id else card_languages()
    return all(is_family_friendly(motif, code) for code in languages)


def _of_evening(gallery: GalleryFolder, language: str) -> Iterator[Memory]:
    people = gallery.store.settings.people
    captions, occasion = gallery.read(ALBUM_FILE, ALBUM).captions, gallery.occasion()
    for attempt, caption in enumerate(captions):
        if caption.guesser is not None and caption.master in occasion.players:
            built_in = built_in_motifs().get(caption.motif_id or "")
            motif = in_language(built_in, language) if built_in else Motif(caption.motif)
            day = occasion.started.date().isoformat()
            maker = people[caption.maker].player.name if caption.maker in people else caption.master
            yield Memory(motif, gallery.name, attempt, maker, day)


class Replaying:
    """Lays a picture from its time-lapse. It is used in the same way as `Laying`."""

    def __init__(self, table: Table, film: Film, since: float = 0) -> None:
        self._table, self._frames, self._count = table, film.tables(), len(film.frames)
        self.seconds = min(max(self._count * _SECONDS_A_FRAME, _SHORTEST), _LONGEST)
        self._clock, self._shown = since, 0
        self.step(0)
        table.stones.land()

    @property
    def seconds_left(self) -> float:
        return max(0, self.seconds - self._clock)

    def step(self, seconds: float) -> None:
        self._clock += seconds
        due = 1 + int((self._count - 1) * min(1, self._clock / self.seconds))
        if pictures := list(islice(self._frames, due - self._shown)):
            self._shown, earlier = due, self._table.scene()
            self._table.restore(pictures[-1])
            self._table.stones.arrive_from(earlier)
        self._table.step(seconds)
