"""Keeps a game on the disk: its save, and its pictures in the gallery."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from talking_stones.play.easel import Easel
from talking_stones.play.stones.messages import Event
from talking_stones.play.stones.records import keep_record
from talking_stones.rules.stones import Action, Phase, State
from talking_stones.storage.album import ALBUM, ALBUM_FILE, Album, write_film
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.storage.occasion import Occasion
from talking_stones.storage.saves import Save
from talking_stones.storage.stones import SAVE, Progress


class Keeper:
    def __init__(self, save: Save, gallery: GalleryFolder, occasion: Occasion) -> None:
        self._save, self._gallery, self._occasion = save, gallery, occasion
        self._introduced: Occasion | None = None

    def react(self, events: Collection[Event], state: State, easel: Easel) -> None:
        """Call this before the stones are gathered for the next motif."""
        if Event.ATTEMPT_ENDED in events or Event.PICTURE_COMPLETED in events:
            write_film(self._gallery, len(state.attempts) - 1, easel.shoot())
        if {Event.ATTEMPT_ENDED, Event.SCORES_CHANGED, Event.GAME_OVER}.intersection(events):
            self._shelve(state)

    def save(self, record: Sequence[Action], easel: Easel) -> None:
        self._save.record(SAVE.progress, Progress(tuple(record), *easel.checkpoint()))

    def close(self, state: State) -> None:
        self._shelve(state)
        keep_record(self._gallery.store, state)
        self._save.close(finished=state.phase is Phase.GAME_OVER)

    def _shelve(self, state: State) -> None:
        if state.attempts:
            names = tuple(player.name for seat in state.seats for player in seat.roster)[:100]
            everyone = replace(self._occasion, players=names)
            if self._introduced is None or set(names) != set(self._introduced.players):
                self._introduced = everyone
                self._gallery.introduce(everyone)
            self._gallery.write(ALBUM_FILE, ALBUM, Album.of(state))
