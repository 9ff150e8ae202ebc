"""A game of Whispers in progress."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from talking_stones.decks.drawings import built_in_id
from talking_stones.decks.family import is_family_friendly
from talking_stones.decks.languages import halves, in_language
from talking_stones.decks.motifs import tidy
from talking_stones.physics.stones.picture import Picture
from talking_stones.physics.stones.table import Table
from talking_stones.play.cards import spares_for
from talking_stones.play.computer.guessing import Guesser
from talking_stones.play.easel import Easel
from talking_stones.play.events import Event
from talking_stones.play.handling import Curtain, Wait
from talking_stones.play.people import up_to_date
from talking_stones.play.plan import Wishes
from talking_stones.play.table_session import TableSession
from talking_stones.play.whispers import strips
from talking_stones.play.whispers.plan import WhispersPlan
from talking_stones.play.world import World
from talking_stones.rules import whispers as rules
from talking_stones.rules.clock import Elapse
from talking_stones.rules.refusal import Refusal
from talking_stones.rules.stones import Motif, Player
from talking_stones.rules.whispers import Action, Phase, RoomView, Setup, State, Why
from talking_stones.rules.whispers.chains import Task
from talking_stones.storage.occasion import GameName
from talking_stones.storage.saves import Save
from talking_stones.storage.whispers import SAVE, Progress, Strip
from talking_stones.text.i18n import _

_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and signs that draw nothing.
_SECONDS_TO_THINK = 2.0  # A deliberate delay, so that players see the computer take its turn.


@dataclass(frozen=True)
class Type:
    """The player names the picture."""

    text: str


@dataclass(frozen=True)
class Draft:
    """What she has typed so far, which outlasts a pause."""

    text: str


class Step(Enum):
    HANDOVER = auto()
    LOOKING = auto()
    SHAPING = auto()
    NAMING = auto()
    THINKING = auto()
    """The computer names a picture."""
    REVEAL = auto()
    END = auto()

    @property
    def is_by_hand(self) -> bool:
        return self is Step.SHAPING


_STEPS = {
    Phase.LOOKING: Step.LOOKING,
    Phase.READY: Step.SHAPING,
    Phase.SHAPING: Step.SHAPING,
    Phase.NAMING: Step.NAMING,
}


class Session(TableSession[State, RoomView]):
    game = GameName.WHISPERS
    rules = rules
    save_format = SAVE

    def __init__(self, world: World, save: Save, setup: Setup, progress: Progress | None) -> None:
        super().__init__(world, save, setup, progress)
        self.films = list(progress.films if progress else ())
        for film in self.films:
            film.check()
        if len(self.films) != self.state.made.count(None):
            raise ValueError("the pictures do not match the record")
        if not progress:
            self._fresh_table()
        self._setup = setup
        self._begin_link()
        self._unfinished: Easel | None = None
        for motif in setup.motifs:
            world.played.update(in_language(half, setup.language) for half in halves(motif))

    def _progress(self) -> Progress:
        return Progress(tuple(self.record), *self.easel.checkpoint(), tuple(self.films))

    @property
    def is_over(self) -> bool:
        return self.state.phase is Phase.OVER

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
    def is_copying(self) -> bool:
        """She has had her look at that picture."""
        return self.state.link.task is Task.COPY and self.state.phase is not Phase.LOOKING

    @property
    def last_shaper(self) -> Player | None:
        """Who may still take back her "Finished!", until the next player takes the laptop."""
        before = self.state.unfinished
        seat = before.link.player if before and self._unfinished else None
        return None if seat is None else self.state.setup.players[seat]

    @property
    def strips(self) -> list[Strip]:
        return strips.strips(self._setup, self.record)

    @property
    def _is_filtered(self) -> bool:
        setup, settings = self.state.setup, self.world.store.settings
        players = (up_to_date(settings, player) for player in setup.players)
        return setup.family_filter or settings.filters_for(players)

    def next_setup(self, wishes: Wishes) -> Setup:
        """The starts go on rotating from where they had come to."""
        setup = self.state.setup
        first = (setup.first + setup.rounds) % len(setup.players)
        players = [up_to_date(self.world.store.settings, player) for player in setup.players]
        wishes = Wishes(setup.rounds, setup.seconds, wishes.deck)
        return WhispersPlan(self.world, wishes, players, first).setup()

    def _open(self) -> None:
        """Someone may have been marked as a child since the game was saved."""
        state = self.state
        words = [*state.setup.motifs[len(state.verdicts) :], *filter(None, state.made)]
        language = state.setup.language
        unfit = (w for w in words if self._is_filtered and not is_family_friendly(w, language))
        if swaps := spares_for(unfit, words, language):
            self._take_action(rules.SwapWords(swaps))
        self.world.eyes.study(self.world.store)
        super()._open()

    def _try(self, action: Action | Type) -> State:
        return super()._try(self._naming(action.text) if isinstance(action, Type) else action)

    def _naming(self, typed: str) -> rules.Name:
        """Raises `Refusal`."""
        if self.step is not Step.NAMING:
            raise Refusal(Why.NOT_NOW)
        text, setup = tidy(typed), self.state.setup
        if not any(unicodedata.category(c)[0] in "LNPS" and c not in _FILLERS for c in text):
            raise Refusal(Why.NO_WORD)
        word = Motif(text, id=built_in_id(Motif(text), self.player.language or setup.language))
        languages = {setup.language, *(each.language or setup.language for each in setup.players)}
        verdicts = (is_family_friendly(w, code) for w in (word, Motif(text)) for code in languages)
        if self._is_filtered and not all(verdicts):
            raise Refusal(Why.NOT_FOR_CHILDREN)
        return rules.Name(word)

    def _serve(self, request: object) -> Iterable[Event]:
        match request:
            case Draft(text):
                self.draft = text
                return ()
            case Type(text):
                return self._take_action(self._naming(text))
            case rules.PassOn() if not self.easel.has_picture:
                raise Refusal(Why.NOTHING_SHAPED)
            case rules.TakeBack() if not self.last_shaper:
                raise Refusal(Why.NOT_NOW)
            case Curtain.LIFT:
                self._unfinished = None
            case Wait(seconds) if self.step is Step.THINKING:
                return self._think(seconds)
        return super()._serve(request)

    def _react(self, action: Action, before: State) -> Iterator[Event]:
        yield Event.RULED
        if self.state.made.count(None) > len(self.films):
            self._let_go()
            self.films.append(self.easel.shoot())
            self._unfinished = self.easel
            self._fresh_table()
        elif isinstance(action, rules.TakeBack) and self._unfinished:
            self.easel, self.films = self._unfinished, self.films[:-1]
        elif isinstance(action, rules.Skip):
            self._fresh_table()
        if isinstance(action, rules.Judge):
            self.gallery.introduce(replace(self.occasion, title=_("Whispers")))
            strips.shelve(self.gallery, self.state.setup, self.strips, self.films)
            self.films = []
        begins_again = isinstance(action, rules.StartOver | rules.Skip)
        if begins_again or len(self.state.made) != len(before.made):
            self._begin_link()
            if isinstance(action, rules.Name) and self.state.link.player == before.link.player:
                self._curtain_down = False  # She keeps the laptop to shape her own word.
            yield Event.MOTIF_UP

    def _begin_link(self) -> None:
        self._curtain_down, self.draft, self._thought_for = True, "", 0.0
        self._guesser: Guesser | None = None

    def _run_out(self, last_grains: Elapse) -> list[Event]:
        if self.step is Step.SHAPING and not self.easel.has_picture:
            return [*self._take_action(rules.StartOver()), Event.STARTED_OVER, Event.TIME_UP]
        return [*self._take_action(last_grains), Event.TIME_UP]

    def _think(self, seconds: float) -> Iterator[Event]:
        setup, world = self.state.setup, self.world
        if self._guesser is None:
            table = Table.from_picture(self.picture, world.rng)
            family = self._is_filtered
            self._guesser = Guesser(world.eyes, table, world.rng, setup.language, family=family)
        self._thought_for += seconds
        if self._guesser.has_looked() and self._thought_for >= _SECONDS_TO_THINK:
            word = self._guesser.guess(()) or Motif(_("nothing at all"))
            yield from self._take_action(rules.Name(word))
