"""Keeps a game on the disk: its save, and its pictures in the gallery."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from talking_stones.physics.stones.hands import Hands
from talking_stones.play.stones.messages import Event
from talking_stones.play.stones.records import keep_record
from talking_stones.rules.stones import Action, Phase, State
from talking_stones.storage.album import ALBUM, ALBUM_FILE, Album, write_film
from talking_stones.storage.film import Filming
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.storage.occasion import Occasion
from talking_stones.storage.saves import Save
from talking_stones.storage.stones import SAVE, Progress
from talking_stones.storage.trail import Trail

# Out of step with the whole seconds, at which the hourglass is redrawn.
SECONDS_BETWEEN_SAVES = 2.9
SECONDS_BETWEEN_SHOTS = 0.22


class Keeper:
    def __init__(
        self, save: Save, gallery: GalleryFolder, occasion: Occasion, filming: Filming
    ) -> None:
        self._save, self._gallery, self._occasion, self._filming = save, gallery, occasion, filming
        self._undo, self._redo = Trail(), Trail()
        self._introduced: Occasion | None = None
        self._since_save = self._since_shot = 0.0

    def react(self, events: Collection[Event], state: State, hands: Hands) -> None:
        """Before the stones are gathered for the next motif."""
        if Event.ATTEMPT_ENDED in events or Event.PICTURE_COMPLETED in events:
            self.shoot(hands)
            write_film(self._gallery, len(state.attempts) - 1, self._filming.film)
        if {Event.ATTEMPT_ENDED, Event.SCORES_CHANGED, Event.GAME_OVER}.intersection(events):
            self._shelve(state)

    def start_filming(self, hands: Hands) -> None:
        self._filming = Filming(hands.table.stones)

    def shoot(self, hands: Hands) -> None:
        self._filming.shoot(hands.table.stones)

    def sand_ran(self, seconds: float, record: Sequence[Action], hands: Hands) -> None:
        self._since_save += seconds
        self._since_shot += seconds
        # A save waits a little for tumbling stones to rest, and never shares a frame with a shot.
        if self._since_save >= SECONDS_BETWEEN_SAVES * (2 if hands.table.physics else 1):
            self.save(record, hands)
        elif self._since_shot >= SECONDS_BETWEEN_SHOTS:
            self._since_shot = 0
            self.shoot(hands)

    def save(self, record: Sequence[Action], hands: Hands) -> None:
        self._since_save = 0
        table, history = hands.table.picture(), hands.history
        undo = self._undo.write(table, reversed(history.past))
        redo = self._redo.write(table, reversed(history.future))
        progress = Progress(tuple(record), table, self._filming.film, undo, redo)
        self._save.record(SAVE.progress, progress)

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
