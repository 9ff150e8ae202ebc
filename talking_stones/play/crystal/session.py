"""A game in progress. It owns the current `Moment` and the undo history, and saves them."""

from dataclasses import replace

from talking_stones import decks
from talking_stones.decks.drawings import has_drawing
from talking_stones.physics.history import History
from talking_stones.physics.pyramids.gestures import NoRoom
from talking_stones.play.crystal.messages import (
    Arrange,
    AskForSpark,
    Event,
    News,
    Pick,
    Travel,
    Type,
)
from talking_stones.play.crystal.moment import Moment, consequences
from talking_stones.play.crystal.shelved import ShelvedStory
from talking_stones.play.people import Directory
from talking_stones.play.session import GameSession
from talking_stones.play.world import World
from talking_stones.rules import crystal
from talking_stones.rules.cards import Motif
from talking_stones.rules.crystal import Action, Phase, Setup, State
from talking_stones.rules.refusal import Refusal
from talking_stones.storage.crystal import SAVE, Progress
from talking_stones.storage.occasion import GameName, Occasion
from talking_stones.storage.saves import Save
from talking_stones.text import i18n

Request = Action | Arrange | Type | Pick | Travel | AskForSpark

_UNDO_SAVED = 40
_IN_A_SPARK = 3


class Session(GameSession):
    save_format = SAVE

    def __init__(self, world: World, save: Save, setup: Setup, progress: Progress | None) -> None:
        super().__init__(world, save, setup, progress)
        progress = progress or Progress()
        self.history = History(Moment.revive(setup, replace(progress, undo=())))
        self.history.past += map(self.now.back_to, progress.undo[-_UNDO_SAVED:])
        self.spark: list[Motif] = []
        self._undone_drafts: dict[object, str] = {}
        """Drafts left behind by Undo. Each is restored when the game returns to its prompt."""

    @classmethod
    def _occasion(cls, world: World, setup: Setup) -> Occasion:
        return Occasion(GameName.CRYSTAL, world.now(), setup.names)

    @property
    def is_over(self) -> bool:
        return self.state.phase is Phase.OVER

    @property
    def now(self) -> Moment:
        return self.history.now

    @property
    def state(self) -> State:
        """This game has no secrets, so its screens may read all of it."""
        return self.now.state

    @property
    def shelved(self) -> ShelvedStory:
        return ShelvedStory(self.gallery, self.occasion, self.now)

    @property
    def actor_reads(self) -> bool:
        return Directory(self.world.store.settings)[self.state.names[self.state.actor]].reads

    def _try(self, action: Action) -> State:
        return crystal.apply(self.state, action)

    def do(self, request: Request) -> list[Event]:
        """Raises `Refusal`."""
        before = self.now
        if isinstance(request, AskForSpark):
            self.spark = self._fresh_spark()
            return [News.SPARKED]
        try:
            if amended := self._amended(request):
                self.history.now = amended
                self._save_progress()
                return [News.PICKED] if isinstance(request, Pick) else []
            self._step(request)
        except NoRoom:
            return [] if isinstance(request, Arrange) and request.with_last_step else [News.NO_ROOM]
        if draft := self._undone_drafts.pop(_question(self.now), ""):
            self.history.now = self.now.changed(draft=draft)
        self._save_progress()
        if self.now.call != before.call:
            self.spark = []
        if len(self.state.story) != len(before.state.story):
            self._write_to_gallery()
        return list(consequences(before, self.now))

    def close(self) -> None:
        self._write_to_gallery()
        super().close()

    def _amended(self, request: Request) -> Moment | None:
        """The new moment, if the request gets no undo step of its own. Otherwise None."""
        match request:
            case Type(draft):
                return self.now.changed(draft=draft)
            case Pick(pieces) if not crystal.holds(self.now.to_pick_from, pieces):
                raise Refusal(crystal.Why.NOT_NOW)
            case Pick(pieces):
                return self.now.changed(picked=tuple(sorted(pieces)))
            case Arrange(gesture, with_last_step=True):
                return self.now.arranged(gesture)
            case crystal.Rewrite() | crystal.GiveTitle() if self.now.is_amended_by(request):
                return self.now.after(request)
        return None

    def _step(self, request: Request) -> None:
        before = self.now
        if isinstance(request, Arrange):
            self.history.push(before.arranged(request.gesture))
        elif isinstance(request, Travel):
            (self.history.undo if request is Travel.UNDO else self.history.redo)()
            # Undoing a donation must not undo what the bidder has typed since.
            if self.now.call == before.call:
                self.history.now = self.now.changed(draft=before.progress.draft)
            else:
                self._undone_drafts[_question(before)] = before.progress.draft
        elif isinstance(request, Action):
            self.history.push(before.after(request))

    def _fresh_spark(self) -> list[Motif]:
        language = i18n.card_language()
        both = [decks.annex(language), decks.easy_deck(language)]
        deck = decks.prepare(both, family=True, language=language)
        motifs = {motif.id: motif for motif in deck.motifs}.values()
        fresh = [m for m in motifs if m not in self.spark and has_drawing(m, recognised=True)]
        return self.world.rng.sample(fresh, _IN_A_SPARK)

    def _progress(self) -> Progress:
        undo = tuple(moment.in_brief for moment in list(self.history.past)[-_UNDO_SAVED:])
        return replace(self.now.progress, undo=undo)

    def _write_to_gallery(self) -> None:
        if self.state.story:
            self.shelved.write()


def _question(moment: Moment) -> object:
    return len(moment.state.story), moment.state.phase
