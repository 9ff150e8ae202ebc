"""The middle layer of every game with stones: its record, clock, curtain, table and saving."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import Any, Generic, Protocol, TypeVar

from talking_stones.physics.stones.hands import Hands
from talking_stones.physics.stones.table import Table
from talking_stones.play.easel import Easel
from talking_stones.play.events import Event
from talking_stones.play.handling import Curtain, Hand, Handling, SetDisplays, Wait, handle, touches
from talking_stones.play.plan import Wishes
from talking_stones.play.session import GameSession
from talking_stones.play.world import World
from talking_stones.rules.clock import Elapse, Sand, Touch
from talking_stones.rules.stones.state import STONES
from talking_stones.storage.checkpoint import Checkpoint
from talking_stones.storage.saves import Save

StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT", bound=Sand, covariant=True)


class Rules(Protocol[StateT, ViewT]):
    """A game's package in `rules/`."""

    def replay(self, setup: Any, record: Iterable[Any]) -> StateT: ...
    def apply(self, state: StateT, action: Any) -> StateT: ...
    def room_view(self, state: StateT) -> ViewT: ...


class AnyStep(Protocol):
    @property
    def is_by_hand(self) -> bool:
        """Whether a person has her hands on the stones."""


class TableSession(GameSession, Generic[StateT, ViewT]):
    """A game supplies its `rules`, its `step`, and in `_react` what follows from each action."""

    rules: Rules[StateT, ViewT]

    def __init__(self, world: World, save: Save, setup: Any, progress: Checkpoint | None) -> None:
        super().__init__(world, save, setup, progress)
        self.record: list[Any] = list(progress.actions if progress else ())
        self._set_state(self.rules.replay(setup, self.record))
        rng = world.rng
        self.easel = Easel.restored(progress, rng) if progress else Easel(Hands(Table(0, rng)))
        self.displays = SetDisplays(self.table.size, tv=False)
        self._curtain_down, self._spare_milliseconds = True, 0.0

    @property
    @abstractmethod
    def step(self) -> AnyStep:
        """What the players are doing. Each step has a screen."""

    @abstractmethod
    def _react(self, action: Any, before: StateT) -> Iterable[Event]:
        """Keep the table and the gallery in line with an action that has just been taken."""

    @abstractmethod
    def next_setup(self, wishes: Wishes) -> object:
        """For playing again."""

    @property
    def hands(self) -> Hands:
        return self.easel.hands

    @property
    def table(self) -> Table:
        return self.hands.table

    @property
    def sand_runs(self) -> bool:
        return self.view.sand_runs and not self._curtain_down

    def do(self, request: object) -> list[Event]:
        """A request happens whole, or raises `Refusal` and changes nothing."""
        step = self.step
        events = list(self._serve(request))
        if self.step is not step or Event.MOTIF_UP in events or Event.HANDED_OVER in events:
            if not self.step.is_by_hand:
                self._let_go()
            events.append(Event.NEW_STEP)
        return events

    def close(self) -> None:
        self.do(Hand.LET_GO)
        super().close()

    def _serve(self, request: object) -> Iterable[Event]:
        """A game with requests of its own overrides this."""
        if isinstance(request, Wait):
            return self._wait(request.seconds)
        if isinstance(request, Handling):
            return self._handle(request)
        if isinstance(request, SetDisplays):
            return self._set_displays(request)
        if isinstance(request, Curtain):
            self._curtain_down = request is Curtain.DROP
            self.table.stones.land()  # Or a flight would stutter while the screen changes.
            return [Event.PEEKED if self._curtain_down else Event.CURTAIN_LIFTED]
        return self._take_action(request)

    def _progress(self) -> Checkpoint:
        progress: type[Checkpoint] = self.save_format.progress.content
        return progress(tuple(self.record), *self.easel.checkpoint())

    def _try(self, action: Any) -> StateT:
        return self.rules.apply(self.state, action)

    def _take_action(self, action: Any) -> list[Event]:
        before = self.state
        self._set_state(self._try(action))
        self.record.append(action)
        events = list(self._react(action, before))
        self._save_progress()
        return events

    def _set_state(self, state: StateT) -> None:
        self.state, self.view = state, self.rules.room_view(state)

    def _handle(self, handling: Handling) -> Iterator[Event]:
        if self.step.is_by_hand:
            if touches(handling) and not self.why_not(Touch()):
                yield from self._take_action(Touch())
            self._move_stones(handling)
        if handling is Hand.LET_GO:  # Every pause sends LET_GO, so save now.
            self._save_progress()

    def _move_stones(self, handling: Handling) -> None:
        handle(self.hands, handling)

    def _let_go(self) -> None:
        handle(self.hands, Hand.LET_GO)

    def _set_displays(self, displays: SetDisplays) -> Iterable[Event]:
        """A table that is bare and out of sight is laid again at the new size."""
        self.displays = displays
        if not (self.step.is_by_hand or self.easel.has_picture or self.hands.history.past):
            self._fresh_table()
        return ()

    def _fresh_table(self, stones: int = STONES) -> None:
        self.easel = Easel.fresh(stones, self.world.rng, self.displays.table_size)

    def _wait(self, seconds: float) -> Iterator[Event]:
        if self.step.is_by_hand:
            self.hands.step(seconds)
        if self.sand_runs:
            yield from self._run_sand(seconds)

    def _run_sand(self, seconds: float) -> Iterator[Event]:
        whole, self._spare_milliseconds = divmod(self._spare_milliseconds + seconds * 1000, 1)
        elapse, before = Elapse(int(whole)), self.view
        if elapse.milliseconds >= before.sand:
            yield from self._run_out(elapse)
        elif elapse.milliseconds:
            self._set_state(self._try(elapse))
            # Merge the `Elapse` actions of one hourglass, to keep the record short.
            if before.sand != before.full_sand and isinstance(self.record[-1], Elapse):
                elapse = Elapse(self.record.pop().milliseconds + elapse.milliseconds)
            self.record.append(elapse)
            if self.easel.needs_saving_after(seconds):
                self._save_progress()
        if self.view.seconds_left != before.seconds_left:
            yield Event.SECOND_PASSED

    def _run_out(self, last_grains: Elapse) -> Iterable[Event]:
        return self._take_action(last_grains)
