"""A game of Whispers in progress. It owns the state, the stones, the clock and the save."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial

from talking_stones.decks.drawings.lookup import built_in_id
from talking_stones.decks.family import is_family_friendly
from talking_stones.decks.languages import in_language
from talking_stones.decks.motifs import tidy
from talking_stones.physics.stones.picture import Picture
from talking_stones.physics.stones.table import Table
from talking_stones.play.cards import spares_for
from talking_stones.play.computer.guessing import Guesser
from talking_stones.play.easel import Easel
from talking_stones.play.handling import Curtain, Hand, Handling, Wait, handle, touches
from talking_stones.play.people import up_to_date
from talking_stones.play.whispers import strips
from talking_stones.play.world import World
from talking_stones.rules import whispers as rules
from talking_stones.rules.refusal import Refusal
from talking_stones.rules.stones import Motif, Player
from talking_stones.rules.stones.state import STONES
from talking_stones.rules.whispers import Action, Phase, Setup, Task
from talking_stones.rules.whispers.game import Why
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.storage.occasion import GameName, Occasion
from talking_stones.storage.saves import Save
from talking_stones.storage.whispers import SAVE, Progress, Strip
from talking_stones.text.i18n import _, explain
from talking_stones.text.problem import Problem

_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and signs that draw nothing.
_SECONDS_TO_THINK = 2.0  # A deliberate delay, so that players see the computer take its turn.


@dataclass(frozen=True)
class Type:
    """The player names the picture."""

    text: str


Request = Action | Handling | Wait | Curtain | Type


class Step(Enum):
    HANDOVER = auto()
    LOOKING = auto()
    SHAPING = auto()
    NAMING = auto()
    THINKING = auto()
    """The computer names a picture."""
    REVEAL = auto()
    END = auto()


class Event(Enum):
    NEW_STEP = auto()
    TOUCHED = auto()
    SECOND_PASSED = auto()
    TIME_UP = auto()
    STARTED_OVER = auto()


_STEPS = {
    Phase.LOOKING: Step.LOOKING,
    Phase.READY: Step.SHAPING,
    Phase.SHAPING: Step.SHAPING,
    Phase.NAMING: Step.NAMING,
}


class Session:
    """Read its attributes freely. `do` is the only way to change them."""

    def __init__(
        self,
        world: World,
        occasion: Occasion,
        save: Save,
        table_size: tuple[float, float],
        setup: Setup,
        progress: Progress | None = None,
    ) -> None:
        """Raises `Refusal` or `ValueError` if `progress` does not follow from `setup`."""
        self.world, self.occasion, self._save, self._size = world, occasion, save, table_size
        self.gallery = GalleryFolder(world.store, save.folder.name)
        self.record: list[Action] = list(progress.actions if progress else ())
        self.state = rules.replay(setup, self.record)
        self.films = list(progress.films if progress else ())
        for film in self.films:
            film.check()
        if len(self.films) != self.state.made.count(None):
            raise ValueError("the pictures do not match the record")
        self.easel = Easel.restored(progress, world.rng) if progress else self._fresh_easel()
        self._curtain_down = True
        self._guesser: Guesser | None = None
        self._thought_for = self._spare_milliseconds = 0.0
        self._setup = setup
        self._vet()
        world.played.update(setup.motifs)
        self._keep()

    @classmethod
    def begin(cls, world: World, setup: Setup, table_size: tuple[float, float]) -> "Session":
        occasion = Occasion(GameName.WHISPERS, world.now(), tuple(p.name for p in setup.players))
        save = Save.begin(world.store, occasion, SAVE.setup, setup)
        return cls(world, occasion, save, table_size, setup)

    @classmethod
    def resume(cls, world: World, save: Save, table_size: tuple[float, float]) -> "Session":
        """Raises `Problem`."""
        return save.load(SAVE, partial(cls, world, save.occasion(), save, table_size))

    @property
    def step(self) -> Step:
        if self.state.phase not in _STEPS:
            return Step.REVEAL if self.state.phase is Phase.REVEAL else Step.END
        if self.state.link.player is None:
            return Step.THINKING
        return Step.HANDOVER if self._curtain_down else _STEPS[self.state.phase]

    @property
    def player(self) -> Player:
        seat = self.state.link.player
        return Player(_("The computer")) if seat is None else self.state.setup.players[seat]

    @property
    def word(self) -> Motif | None:
        """The word that this player is to shape, in her language if the game knows it."""
        state, setup = self.state, self.state.setup
        if state.link.task is not Task.SHAPE:
            return None
        writer = state.chain[len(state.made) - 1].player if state.made else None
        written_in = (None if writer is None else setup.players[writer].language) or setup.language
        hers = self.player.language or setup.language
        return state.words[-1] if hers == written_in else in_language(state.words[-1], hers)

    @property
    def picture(self) -> Picture:
        """The picture that this player is to name or copy."""
        return self.films[-1].still()

    @property
    def strips(self) -> list[Strip]:
        return strips.strips(self._setup, self.record)

    @property
    def _is_filtered(self) -> bool:
        setup, settings = self.state.setup, self.world.store.settings
        players = (up_to_date(settings, player) for player in setup.players)
        return setup.family_filter or settings.filters_for(players)

    def _vet(self) -> None:
        """Someone may have been marked as a child since the game was saved."""
        state = self.state
        words = [*state.setup.motifs[len(state.verdicts) :], *filter(None, state.made)]
        language = state.setup.language
        unfit = (w for w in words if self._is_filtered and not is_family_friendly(w, language))
        if swaps := spares_for(unfit, words, language):
            self._rule(rules.SwapWords(swaps))

    def why_not(self, request: Type) -> str | None:
        try:
            rules.apply(self.state, self._naming(request.text))
        except Refusal as refusal:
            return explain(refusal)
        return None

    def _naming(self, typed: str) -> rules.Name:
        """Raises `Refusal`."""
        if self.step is not Step.NAMING:
            raise Refusal(Why.NOT_NOW)
        text, setup = tidy(typed), self.state.setup
        if not any(
            unicodedata.category(char)[0] in "LNPS" and char not in _FILLERS for char in text
        ):
            raise Refusal(Why.NO_WORD)
        word = Motif(text, id=built_in_id(Motif(text), self.player.language or setup.language))
        languages = {setup.language, *(each.language or setup.language for each in setup.players)}
        verdicts = (is_family_friendly(w, code) for w in (word, Motif(text)) for code in languages)
        if self._is_filtered and not all(verdicts):
            raise Refusal(Why.NOT_FOR_CHILDREN)
        return rules.Name(word)

    def do(self, request: Request) -> list[Event]:
        """A request happens whole, or raises `Refusal` and changes nothing."""
        before = (self.step, len(self.state.made), len(self.state.verdicts))
        events = list(self._serve(request))
        moved = (self.step, len(self.state.made), len(self.state.verdicts)) != before
        return [*events, Event.NEW_STEP] if moved else events

    def close(self) -> None:
        self.do(Curtain.DROP)
        self._save.close(finished=self.state.phase is Phase.OVER)

    def _serve(self, request: Request) -> Iterator[Event]:
        if isinstance(request, Wait):
            yield from self._wait(request.seconds)
        elif isinstance(request, Curtain):
            self._curtain_down = request is Curtain.DROP
            handle(self.easel.hands, Hand.LET_GO)
            self._keep()
        elif isinstance(request, Handling):
            if self.step is Step.SHAPING:
                if self.state.phase is Phase.READY and touches(request):
                    self._rule(rules.Touch())
                    yield Event.TOUCHED
                handle(self.easel.hands, request)
        elif isinstance(request, Type):
            self._rule(self._naming(request.text))
        elif isinstance(request, rules.PassOn) and not self.easel.has_picture:
            raise Refusal(Why.NOTHING_SHAPED)
        else:
            self._rule(request)

    def _rule(self, action: Action) -> None:
        before = self.state
        self.state = rules.apply(before, action)
        last = self.record[-1] if before.sand < before.full_sand else None
        if isinstance(action, rules.Elapse) and isinstance(last, rules.Elapse):
            # Merge consecutive `Elapse` actions, to keep the record short.
            self.record.pop()
            action = rules.Elapse(last.milliseconds + action.milliseconds)
        self.record.append(action)
        if self.state.made.count(None) > len(self.films):
            handle(self.easel.hands, Hand.LET_GO)
            self.films.append(self.easel.shoot())
            self.easel = self._fresh_easel()
        if isinstance(action, rules.Judge):
            self.gallery.introduce(replace(self.occasion, title=_("Whispers")))
            strips.shelve(self.gallery, self.state.setup, self.strips, self.films)
            self.films = []
        if len(self.state.made) != len(before.made):
            self._curtain_down, self._guesser, self._thought_for = True, None, 0
        if self.state.phase is not before.phase:
            self._keep()

    def _fresh_easel(self) -> Easel:
        return Easel.fresh(STONES, self.world.rng, self._size)

    def _keep(self) -> None:
        progress = Progress(tuple(self.record), *self.easel.checkpoint(), tuple(self.films))
        self._save.record(SAVE.progress, progress)

    def _wait(self, seconds: float) -> Iterator[Event]:
        if self.step is Step.THINKING:
            self._think(seconds)
            return
        if self.step is Step.SHAPING:
            self.easel.hands.step(seconds)
        if self.state.sand_runs and not self._curtain_down:
            whole, self._spare_milliseconds = divmod(self._spare_milliseconds + seconds * 1000, 1)
            before = self.state
            is_bare = before.phase is Phase.SHAPING and not self.easel.has_picture
            if is_bare and whole >= before.sand:
                self._rule(rules.StartOver())
                self._curtain_down = True
                yield Event.STARTED_OVER
            else:
                self._rule(rules.Elapse(int(whole)))
            if self.state.phase is not before.phase:
                yield Event.TIME_UP
            elif self.state.seconds_left != before.seconds_left:
                yield Event.SECOND_PASSED
            if self.easel.needs_saving_after(seconds):
                self._keep()

    def _think(self, seconds: float) -> None:
        setup, world = self.state.setup, self.world
        if self._guesser is None:
            table = Table.from_picture(self.picture, world.rng)
            family = self._is_filtered
            self._guesser = Guesser(world.eyes, table, world.rng, setup.language, family=family)
            self._guesser.look()
        self._thought_for += seconds
        with suppress(Problem):  # The chain goes on even if the weights no longer load.
            self._guesser.watch(0)
        if self._thought_for >= _SECONDS_TO_THINK and not self._guesser.is_looking:
            self._rule(rules.Name(self._guesser.guess(()) or Motif(_("nothing at all"))))
