"""Keeps a game's pictures and scores in the gallery."""

from collections.abc import Collection
from dataclasses import replace

from talking_stones.play.easel import Easel
from talking_stones.play.events import Event
from talking_stones.play.stones.records import keep_record
from talking_stones.rules.stones import State
from talking_stones.storage.album import ALBUM, ALBUM_FILE, Album, write_film
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.storage.occasion import Occasion


class AlbumWriter:
    def __init__(self, gallery: GalleryFolder, occasion: Occasion) -> None:
        self._gallery, self._occasion = gallery, occasion
        self._introduced: Occasion | None = None

    def react(self, events: Collection[Event], state: State, easel: Easel) -> None:
        """Call this before the stones are gathered for the next motif."""
        if Event.ATTEMPT_ENDED in events or Event.PICTURE_COMPLETED in events:
            write_film(self._gallery, len(state.attempts) - 1, easel.shoot())
        if {Event.ATTEMPT_ENDED, Event.SCORES_CHANGED, Event.GAME_OVER}.intersection(events):
            self._write_to_gallery(state)

    def close(self, state: State) -> None:
        self._write_to_gallery(state)
        keep_record(self._gallery.store, state)

    def _write_to_gallery(self, state: State) -> None:
        if state.attempts:
            names = tuple(player.name for seat in state.seats for player in seat.roster)[:100]
            everyone = replace(self._occasion, players=names)
            if self._introduced is None or set(names) != set(self._introduced.players):
                self._introduced = everyone
                self._gallery.introduce(everyone)
            self._gallery.write(ALBUM_FILE, ALBUM, Album.of(state))
