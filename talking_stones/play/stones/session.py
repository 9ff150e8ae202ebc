"""A game in progress. It owns the rules' state, the stones, their undo, the clock and the save."""

from collections.abc import Iterable, Iterator
from functools import partial, reduce

from talking_stones.physics.stones.hands import Hands
from talking_stones.physics.stones.table import Table
from talking_stones.play.stones.card_turn import CardTurn, Outcome
from talking_stones.play.stones.consequences import consequences
from talking_stones.play.stones.handling import Hand, Handling, handle, touches
from talking_stones.play.stones.keeping import Keeper
from talking_stones.play.stones.laid_turn import LaidTurn
from talking_stones.play.stones.messages import (
    Claim,
    Curtain,
    Draw,
    Event,
    Guess,
    Secrecy,
    SetDisplays,
    Step,
    Wait,
)
from talking_stones.play.stones.regulars import follow_players
from talking_stones.play.world import World
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Action, Elapse, Phase, Refusal, Setup, State, TurnKind, Why
from talking_stones.storage.film import Filming
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.storage.occasion import GameName, Occasion
from talking_stones.storage.saves import Save
from talking_stones.storage.stones import SAVE, Progress
from talking_stones.storage.trail import read_trail
from talking_stones.text.i18n import explain

Request = Action | Handling | Wait | Draw | Claim | Guess | SetDisplays | Curtain

REVEAL_SECONDS = 3.0
"""After a right guess, the next motif comes by itself."""

_TURNS: dict[TurnKind, type[CardTurn]] = {TurnKind.CARD: CardTurn, TurnKind.LAID: LaidTurn}


class Session:
    """Read its attributes freely. `do` is the only way to change them."""

    def __init__(
        self,
        world: World,
        occasion: Occasion,
        save: Save,
        setup: Setup,
        progress: Progress | None = None,
    ) -> None:
        """Raises `Refusal` or `ValueError` if `progress` does not follow from `setup`."""
        self.world, self.occasion = world, occasion
        self.gallery = GalleryFolder(world.store, save.folder.name)
        self.record: list[Action] = list(progress.actions) if progress else []
        self._become(rules.replay(setup, self.record))
        world.played.update(attempt.motif for attempt in self.state.attempts)
        table = Table.from_picture(progress.table, world.rng) if progress else Table(0, world.rng)
        self.hands = Hands(table)
        if progress:
            history = self.hands.history
            history.past.extendleft(read_trail(progress.table, progress.undo))
            history.future += reversed(list(read_trail(progress.table, progress.redo)))
        self.turn = _TURNS[self.state.kind](world, self.state, self.hands)
        self._revealed_for = 0.0
        self.room = SetDisplays(table.size, tv=False)
        self.secrecy = self._fitting_secrecy()
        self._curtain_down = self.state.phase is Phase.READY
        self._spare_milliseconds = 0.0
        filming = Filming(table.stones, progress.film if progress else None)
        self._keeper = Keeper(save, self.gallery, occasion, filming)

    @classmethod
    def begin(cls, world: World, setup: Setup) -> "Session":
        occasion = Occasion(GameName.STONES, world.now(), tuple(p.name for p in setup.players))
        session = cls(world, occasion, Save.begin(world.store, occasion, SAVE.setup, setup), setup)
        session._keeper.save(session.record, session.hands)
        return session

    @classmethod
    def resume(cls, world: World, save: Save) -> "Session":
        """Raises `Problem`."""
        return save.load(SAVE, partial(cls, world, save.occasion(), save))

    @property
    def table(self) -> Table:
        return self.hands.table

    @property
    def step(self) -> Step:
        step = self.turn.step(self.state)
        hidden = self._curtain_down and self.secrecy is Secrecy.CURTAIN
        return Step.CURTAIN if step is Step.SHAPING and hidden else step

    @property
    def sand_runs(self) -> bool:
        return rules.sand_runs(self.state, curtain_down=self.step is Step.CURTAIN)

    @property
    def moving_on(self) -> float | None:
        """How near the next motif is, from 0 to 1, while one is coming by itself."""
        coming = self.state.phase is Phase.GUESSED and not self.why_not(rules.NextMotif())
        return self._revealed_for / REVEAL_SECONDS if coming else None

    def why_not(self, action: Action) -> str | None:
        refusal = rules.why_not(self.state, action)
        return explain(refusal) if refusal else None

    def do(self, request: Request) -> list[Event]:
        """A request happens whole, or raises `Refusal` and changes nothing."""
        step = self.step
        events = list(self._serve(request))
        if self.step is not step or Event.MOTIF_UP in events or Event.HANDED_OVER in events:
            if self.step is not Step.SHAPING:
                self.turn.let_go(self.step)
            events.append(Event.NEW_STEP)
        return events

    def close(self) -> None:
        self.do(Hand.LET_GO)
        self._keeper.close(self.state)

    def _serve(self, request: Request) -> Iterator[Event]:
        if isinstance(request, Wait):
            yield from self._wait(request.seconds)
        elif isinstance(request, Handling):
            yield from self._handle(request)
        elif isinstance(request, Draw):
            yield from self._rule(self.turn.deal(self.state, request.number))
        elif isinstance(request, Claim | Guess):
            yield from self._guess(request)
        elif isinstance(request, SetDisplays):
            yield from self._set_displays(request)
        elif isinstance(request, Curtain):
            self._curtain_down = request is Curtain.DROP
            yield Event.PEEKED if self._curtain_down else Event.CURTAIN_LIFTED
        elif isinstance(request, rules.GiveUp):
            yield from self._give_up(request)
        else:
            yield from self._rule(request)

    def _give_up(self, action: rules.GiveUp) -> Iterator[Event]:
        rules.apply(self.state, action)
        self.turn.give_up()
        yield from self._rule(action)
        if self.view.shown is None:
            yield from self._rule(rules.NextTurn())  # There is no picture to linger over.

    def _guess(self, guess: Claim | Guess) -> Iterator[Event]:
        if guess.motif not in (None, self.view.motif_serial):
            raise Refusal(Why.TOO_LATE)
        if isinstance(guess, Claim):
            outcomes = self.turn.claim(self.view, guess.guesser)
        else:
            outcomes = self.turn.hear(self.state, self.view, guess)
        # Try them all first, so that a refusal of the last leaves the first undone.
        reduce(rules.apply, (each for each in outcomes if isinstance(each, Action)), self.state)
        return self._take(outcomes)

    def _take(self, outcomes: Iterable[Outcome]) -> Iterator[Event]:
        for outcome in outcomes:
            yield from [outcome] if isinstance(outcome, Event) else self._rule(outcome)

    def _handle(self, handling: Handling) -> Iterator[Event]:
        if self.step is Step.SHAPING:
            if self.state.phase is Phase.READY and touches(handling):
                yield from self._rule(rules.Touch())
            handle(self.hands, handling)
        if handling is Hand.LET_GO:  # It comes with every pause.
            self._keeper.save(self.record, self.hands)

    def _set_displays(self, room: SetDisplays) -> Iterator[Event]:
        self.room = room
        if self.secrecy is Secrecy.TV and not room.tv:
            self.secrecy, self._curtain_down = Secrecy.CURTAIN, True
            yield from (Event.TV_LOST, Event.PEEKED)
        elif self.step is Step.CURTAIN and self.state.phase is Phase.READY:
            # Otherwise a TV waits for the next motif, since the room is watching the laptop.
            self.secrecy = self._fitting_secrecy()

    def _fitting_secrecy(self) -> Secrecy:
        return self.turn.secrecy(self.state, tv=self.room.tv)

    def _rule(self, action: Action) -> list[Event]:
        before = self.state
        self._become(rules.apply(before, action))
        self.record.append(action)
        self.world.played.update(attempt.motif for attempt in self.state.attempts[-1:])
        self._revealed_for = 0.0
        self.turn.let_go(self.step)
        follow_players(self.world.store, action, before, self.state)
        events = list(consequences(action, before, self.state))
        self._keeper.react(events, self.state, self.hands)
        if Event.MOTIF_UP in events:
            self._fresh_table()
        elif self.state.pile != before.pile:
            self.table.set_count(self.state.pile)
        if self.state.phase is Phase.HANDOVER:
            self.turn = _TURNS[self.state.kind](self.world, self.state, self.hands)
        self._keeper.save(self.record, self.hands)
        return events

    def _become(self, state: State) -> None:
        self.state, self.view = state, rules.room_view(state)

    def _fresh_table(self) -> None:
        hand_size = self.hands.hand_size
        self.hands = Hands(Table(self.state.pile, self.world.rng, self.room.table_size))
        self.hands.hand_size = hand_size
        self.hands.park_heap()
        self.turn = _TURNS[self.state.kind](self.world, self.state, self.hands)
        self.secrecy, self._curtain_down = self._fitting_secrecy(), True
        self._keeper.start_filming(self.hands)

    def _wait(self, seconds: float) -> Iterator[Event]:
        yield from self._take(self.turn.before_time(self.state, self.step, seconds))
        if self.sand_runs:
            yield from self._run_sand(seconds)
        yield from self._take(self.turn.after_time(self.state))
        if self.moving_on is not None:
            self._revealed_for += seconds
            if self._revealed_for >= REVEAL_SECONDS:
                yield from self._rule(rules.NextMotif())

    def _run_sand(self, seconds: float) -> Iterator[Event]:
        whole, self._spare_milliseconds = divmod(self._spare_milliseconds + seconds * 1000, 1)
        elapse, before = Elapse(int(whole)), self.view
        if elapse.milliseconds >= self.view.sand:
            yield from self._rule(elapse)
        else:
            self._become(rules.apply(self.state, elapse))
            # One entry for a whole stretch of sand keeps the record short.
            if isinstance(last := self.record[-1], Elapse):
                elapse = Elapse(last.milliseconds + elapse.milliseconds)
                self.record.pop()
            self.record.append(elapse)
            self._keeper.sand_ran(seconds, self.record, self.hands)
        if self.view.seconds_left != before.seconds_left:
            yield Event.SECOND_PASSED
        if self.view.strokes_to_come != before.strokes_to_come:
            yield Event.LAST_STROKE
