"""A game in play: its moments, their undo, and their way to the disk."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from talking_stones.physics.history import History
from talking_stones.physics.pyramids.gestures import NoRoom
from talking_stones.physics.pyramids.piles import Tableau
from talking_stones.play.crystal.moment import Moment
from talking_stones.rules import crystal
from talking_stones.rules.crystal import Action, Phase, Pieces, State
from talking_stones.storage.crystal import PROGRESS, STORY, STORY_FILE
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.storage.occasion import Occasion
from talking_stones.storage.saves import Save
from talking_stones.text.i18n import _, explain
from talking_stones.ui.shell.app import App


class Session:
    def __init__(self, app: App, save: Save, occasion: Occasion, moment: Moment) -> None:
        self.app, self.occasion = app, occasion
        self.history = History(moment)
        self.gallery = GalleryFolder(app.store, save.folder.name)
        self.on_change: Callable[[Moment], object] = lambda before: None
        self._save = save
        self._undone_drafts: dict[object, str] = {}
        """Words that were being typed when Undo went back. They return with their question."""
        save.record(PROGRESS, moment.progress)

    @property
    def now(self) -> Moment:
        return self.history.now

    @property
    def state(self) -> State:
        return self.now.state

    def why_not(self, action: Action) -> str | None:
        refusal = crystal.why_not(self.state, action)
        return explain(refusal) if refusal else None

    def perform(self, action: Action) -> None:
        if self.now.is_amended_by(action):
            self._amend(self.now.after(action))
        else:
            self._step(lambda: self.history.push(self.now.after(action)))

    def arrange(self, gesture: Callable[[Tableau], Tableau]) -> None:
        self._step(lambda: self.history.push(self.now.arranged(gesture(self.now.tableau))))

    def adjust(self, gesture: Callable[[Tableau], Tableau]) -> None:
        """Arrange as part of the last step, so that one Undo takes back both."""
        with suppress(NoRoom):
            self._amend(self.now.arranged(gesture(self.now.tableau)))

    def undo(self) -> None:
        self._step(partial(self._travel, self.history.undo))

    def redo(self) -> None:
        self._step(partial(self._travel, self.history.redo))

    def type(self, draft: str) -> None:
        self._amend(self.now.with_draft(draft))

    def pick(self, pieces: Pieces) -> None:
        self.app.sound.click(0.3)
        self._amend(self.now.with_picked(pieces))

    def close(self) -> None:
        self._shelve()
        if self.state.phase is Phase.OVER:
            self._save.finish()
        else:
            self._save.close()

    def _travel(self, move: Callable[[], None]) -> None:
        """Undoing a donation must not undo what the bidder has typed since."""
        before = self.now
        move()
        if self.now.call == before.call:
            self.history.now = self.now.with_draft(before.progress.draft)
        else:
            self._undone_drafts[_question(before)] = before.progress.draft

    def _amend(self, moment: Moment) -> None:
        self.history.now = moment
        self._save.record(PROGRESS, moment.progress)

    def _step(self, change: Callable[[], None]) -> None:
        before = self.now
        try:
            change()
        except NoRoom:
            self.app.notify(_("There is no room for that on the mat, or on that pile."))
            return
        if draft := self._undone_drafts.pop(_question(self.now), ""):
            self.history.now = self.now.with_draft(draft)
        self._save.record(PROGRESS, self.now.progress, confirm=True)
        if len(self.state.story) != len(before.state.story):
            self._shelve()
        self.app.refresh()
        self.on_change(before)

    def _shelve(self) -> None:
        if self.state.story:
            self.gallery.introduce(self.occasion)
            self.gallery.write(STORY_FILE, STORY, self.now.story)


def _question(moment: Moment) -> object:
    return len(moment.state.story), moment.state.phase
