"""A game in progress: the rules' state, the stones, and keeping both safe on disk."""

from dataclasses import replace
from datetime import datetime
from random import Random

from talking_stones.physics.stones.table import Table
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Action, Elapse, Phase, RoomView, Setup, State
from talking_stones.storage.album import ALBUM, ALBUM_FILE, Album, write_film
from talking_stones.storage.film import Filming
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.storage.occasion import GameName, Occasion
from talking_stones.storage.saves import Save
from talking_stones.storage.stones import SAVE, Progress
from talking_stones.storage.store import Store
from talking_stones.text.i18n import explain

# Out of step with the whole seconds, at which the hourglass is redrawn.
SECONDS_BETWEEN_SAVES = 2.9
SECONDS_BETWEEN_SHOTS = 0.22


class Session:
    def __init__(
        self,
        store: Store,
        rng: Random,
        occasion: Occasion,
        save: Save,
        setup: Setup,
        progress: Progress | None = None,
    ) -> None:
        """Raises `Refusal` or `ValueError` if `progress` does not follow from `setup`."""
        self._rng, self._save = rng, save
        self.occasion = occasion
        self.gallery = GalleryFolder(store, save.folder.name)
        self._introduced: Occasion | None = None
        self.record: list[Action] = list(progress.actions) if progress else []
        self.state: State = rules.replay(setup, self.record)
        self.table = Table.from_picture(progress.table, rng) if progress else Table(0, rng)
        self.table_size = self.table.size
        """The size of the next fresh table, which follows the shape of the window."""
        if progress:
            progress.film.check()
        self._filming = Filming(self.table.stones, progress.film if progress else None)
        self._viewed, self._view = self.state, rules.room_view(self.state)
        self._spare_milliseconds = self._since_save = self._since_shot = 0.0

    @classmethod
    def begin(cls, store: Store, rng: Random, now: datetime, setup: Setup) -> "Session":
        occasion = Occasion(GameName.STONES, now, tuple(player.name for player in setup.players))
        session = cls(store, rng, occasion, Save.begin(store, occasion, SAVE.setup, setup), setup)
        session.keep(confirm=True)
        return session

    @property
    def view(self) -> RoomView:
        """Several widgets ask in every frame, so it is made once for each state."""
        if self._viewed is not self.state:
            self._viewed, self._view = self.state, rules.room_view(self.state)
        return self._view

    def why_not(self, action: Action) -> str | None:
        refusal = rules.why_not(self.state, action)
        return explain(refusal) if refusal else None

    def do(self, action: Action) -> None:
        """Raises `Refusal`."""
        before, self.state = self.state, rules.apply(self.state, action)
        self.record.append(action)
        if len(self.state.attempts) > len(before.attempts):
            self._filming.shoot(self.table.stones)
            write_film(self.gallery, len(before.attempts), self._filming.film)
        if Album.of(self.state) != Album.of(before):
            self._shelve()
        same_motif = before.phase is Phase.READY and before.turn == self.state.turn
        if self.state.phase is Phase.READY and not same_motif:
            self.table = Table(self.state.pile, self._rng, self.table_size)
            self._filming = Filming(self.table.stones)
        elif self.state.pile != before.pile:
            self.table.set_count(self.state.pile)
        # The first touch is in the middle of a stroke, which must not wait for the disk.
        self.keep(confirm=not isinstance(action, rules.Touch))

    def _shelve(self) -> None:
        if self.state.attempts:
            everyone = replace(self.occasion, players=tuple(s.name for s in self.state.seats))
            if everyone != self._introduced:
                self._introduced = everyone
                self.gallery.introduce(everyone)
            self.gallery.write(ALBUM_FILE, ALBUM, Album.of(self.state))

    def tick(self, seconds: float, *, curtain_down: bool = False) -> None:
        if not rules.sand_runs(self.state, curtain_down=curtain_down):
            return
        phase = self.state.phase
        milliseconds, self._spare_milliseconds = divmod(
            self._spare_milliseconds + seconds * 1000, 1
        )
        self.state = rules.apply(self.state, Elapse(int(milliseconds)))
        # One entry for a whole stretch of sand keeps the record short.
        if isinstance(last := self.record[-1], Elapse):
            self.record[-1] = Elapse(last.milliseconds + int(milliseconds))
        else:
            self.record.append(Elapse(int(milliseconds)))
        self._since_save += seconds
        self._since_shot += seconds
        # Never both in one frame.
        if self._since_save >= SECONDS_BETWEEN_SAVES or self.state.phase is not phase:
            self.keep()
        elif self._since_shot >= SECONDS_BETWEEN_SHOTS:
            self._since_shot = 0
            self._filming.shoot(self.table.stones)

    def keep(self, *, confirm: bool = False) -> None:
        self._since_save = 0
        progress = Progress(tuple(self.record), self.table.picture(), self._filming.film)
        self._save.record(SAVE.progress, progress, confirm=confirm)

    def close(self) -> None:
        self._shelve()
        self.keep()
        if self.state.phase is Phase.GAME_OVER:
            self._save.finish()
        else:
            self._save.close()
