"""A game in progress. It owns the rules' state, the stones, their undo, the clock and the save."""

import math
from collections.abc import Iterable, Iterator
from functools import partial, reduce

from talking_stones.physics.stones.hands import Hands
from talking_stones.physics.stones.table import Table
from talking_stones.play.easel import Easel
from talking_stones.play.handling import Curtain, Hand, Handling, Wait, touches
from talking_stones.play.stones.card_turn import CardTurn, Outcome
from talking_stones.play.stones.consequences import consequences
from talking_stones.play.stones.keeping import Keeper
from talking_stones.play.stones.laid_turn import LaidTurn
from talking_stones.play.stones.messages import (
    Aside,
    Claim,
    Done,
    Draw,
    Event,
    Guess,
    Pick,
    Secrecy,
    SetDisplays,
    Step,
    StraightOn,
    Talk,
)
from talking_stones.play.stones.regulars import amendments, follow_players
from talking_stones.play.stones.shown_turn import ShownTurn
from talking_stones.play.stones.vetting import album_to_show, is_filtered_out, swaps_needed
from talking_stones.play.twists import twist_named
from talking_stones.play.world import World
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Action, Elapse, Phase, Refusal, Setup, State, TurnKind, Why
from talking_stones.storage.album import Album
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.storage.occasion import GameName, Occasion
from talking_stones.storage.saves import Save
from talking_stones.storage.stones import SAVE, Progress
from talking_stones.text.i18n import _, explain

Request = Action | Handling | Wait | Draw | Claim | Aside | StraightOn | SetDisplays | Curtain

REVEAL_SECONDS = 4.0
"""Seconds after a right guess until the next motif starts automatically."""

_TURNS = {TurnKind.CARD: CardTurn, TurnKind.LAID: LaidTurn, TurnKind.SHOWN: ShownTurn}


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
        rng = world.rng
        self._easel = Easel.restored(progress, rng) if progress else Easel(Hands(Table(0, rng)))
        self.turn = self._new_turn()
        self.turn.react(self.state)
        self._revealed_for = 0.0
        self.room = SetDisplays(self.table.size, tv=False)
        self.secrecy = self._fitting_secrecy()
        self._curtain_down = self.state.phase is Phase.READY
        self._spare_milliseconds = 0.0
        self._keeper = Keeper(save, self.gallery, occasion)
        for amendment in amendments(world.store.settings, self.state) if progress else ():
            if not self.why_not(amendment):  # Her new name may be taken at this table.
                self._rule(amendment)
        self._vet()

    @classmethod
    def begin(cls, world: World, setup: Setup) -> "Session":
        names, way = tuple(player.name for player in setup.players), setup.way.rules
        title = _(way.title) if way.needs_computer else ""  # Tells a player's solo games apart.
        occasion = Occasion(GameName.STONES, world.now(), names, title)
        session = cls(world, occasion, Save.begin(world.store, occasion, SAVE.setup, setup), setup)
        session._keeper.save(session.record, session._easel)
        return session

    @classmethod
    def resume(cls, world: World, save: Save) -> "Session":
        """Raises `Problem`."""
        return save.load(SAVE, partial(cls, world, save.occasion(), save))

    @property
    def hands(self) -> Hands:
        return self._easel.hands

    @property
    def table(self) -> Table:
        return self.hands.table

    @property
    def step(self) -> Step:
        step = self.turn.step(self.state)
        hidden = self._curtain_down and self.secrecy is Secrecy.CURTAIN
        return Step.CURTAIN if step is Step.SHAPING and hidden else step

    @property
    def talk(self) -> Talk:
        return self.turn.talk(self.state, self.view)

    @property
    def album(self) -> Album:
        return album_to_show(self.world.store, self.state)[0]

    @property
    def pictures(self) -> list[int]:
        """The attempts that everyone now at the table may see again, the favourite first."""
        return album_to_show(self.world.store, self.state)[1]

    @property
    def may_go_straight_on(self) -> bool:
        """Whether the Master may skip the curtain. A reader has already seen all six words."""
        has_read = self.secrecy is Secrecy.CURTAIN and self.view.player.reads
        return has_read and self.state.kind.has_card and not self.why_not(rules.NextMotif())

    @property
    def sand_runs(self) -> bool:
        return rules.sand_runs(self.state, curtain_down=self.step is Step.CURTAIN)

    @property
    def moving_on(self) -> float | None:
        """Progress of the countdown to the next motif, from 0 to 1, or None if there is none."""
        if self.state.phase is not Phase.GUESSED or self.step is not Step.REVEAL:
            return None
        # Allow more time to read the computer's guesses, or to accept a guess that it refused.
        is_eventful = self.view.kind.is_in_plain_view or (self.view.shown and self.view.shown.wrong)
        seconds = REVEAL_SECONDS * (2 if is_eventful else 1)
        return None if self.why_not(rules.NextMotif()) else self._revealed_for / seconds

    def why_not(self, action: Action) -> str | None:
        refusal = rules.why_not(self.state, action)
        return explain(refusal) if refusal else None

    def do(self, request: Request) -> list[Event]:
        """A request happens whole, or raises `Refusal` and changes nothing."""
        step = self.step
        events = list(self._serve(request))
        if isinstance(request, rules.Join | rules.Amend | Draw):
            events += self._vet()
        if self.step is not step or Event.MOTIF_UP in events or Event.HANDED_OVER in events:
            if not self.step.is_by_hand:
                self.turn.let_go(self.step)
            self._revealed_for = 0.0
            events.append(Event.NEW_STEP)
        return events

    def close(self) -> None:
        self._complete_picture()
        self.do(Hand.LET_GO)
        self._keeper.close(self.state)

    def _serve(self, request: Request) -> Iterator[Event]:
        if isinstance(request, Wait):
            yield from self._wait(request.seconds)
        elif isinstance(request, Handling):
            yield from self._handle(request)
        elif isinstance(request, Draw):
            yield from self._rule(self.turn.deal(self.state, request.number))
        elif isinstance(request, Claim | Aside):
            yield from self._ask_the_turn(request)
        elif isinstance(request, StraightOn):
            yield from self._straight_on()
        elif isinstance(request, SetDisplays):
            yield from self._set_displays(request)
        elif isinstance(request, Curtain):
            self._curtain_down = request is Curtain.DROP
            yield Event.PEEKED if self._curtain_down else Event.CURTAIN_LIFTED
        elif isinstance(request, rules.GiveUp):
            yield from self._give_up(request)
        else:
            yield from self._rule(request)

    def _vet(self) -> list[Event]:
        """Swap out the motifs that must not be played, and leave one that is being shown."""
        swap, shown = swaps_needed(self.world.store, self.state), self.view.shown
        events = self._rule(swap) if swap else []
        if self.secrecy is Secrecy.PAPER:
            self.secrecy = self._fitting_secrecy()
        if shown and is_filtered_out(self.world.store, self.state, shown.motif):
            events += self._move_on()
        return events

    def _move_on(self) -> list[Event]:
        is_over = self.why_not(rules.NextMotif())
        return self._rule(rules.NextTurn() if is_over else rules.NextMotif())

    def _straight_on(self) -> Iterator[Event]:
        if not self.may_go_straight_on:
            raise Refusal(Why.NOT_NOW)
        yield from self._rule(rules.NextMotif())
        self._curtain_down = False

    def _give_up(self, action: rules.GiveUp) -> Iterator[Event]:
        yield from self._rule(action)
        if self.view.shown is None:  # There is no picture to linger over.
            yield from self._move_on()

    def _ask_the_turn(self, request: Claim | Aside) -> Iterator[Event]:
        about = request.motif if isinstance(request, Claim | Guess | Pick) else None
        if about not in (None, self.view.motif_serial):
            raise Refusal(Why.TOO_LATE)
        if isinstance(request, Claim):
            outcomes = self.turn.claim(self.view, request.guesser)
        else:
            outcomes = self.turn.answer(self.state, self.view, request)
        # Try them all first, so that none is applied if any is refused.
        reduce(rules.apply, (each for each in outcomes if isinstance(each, Action)), self.state)
        return self._take(outcomes)

    def _take(self, outcomes: Iterable[Outcome]) -> Iterator[Event]:
        for outcome in outcomes:
            if isinstance(outcome, Event):
                self._keeper.react([outcome], self.state, self._easel)
                yield outcome
            else:
                yield from self._rule(outcome)

    def _handle(self, handling: Handling) -> Iterator[Event]:
        if self.step.is_by_hand and self.state.phase is not Phase.TIME_UP:
            if touches(handling) and self.state.phase is Phase.READY:
                yield from self._rule(rules.Touch())
            self.turn.handle(handling)
        if handling is Hand.LET_GO:  # Every pause sends LET_GO, so save now.
            self._keeper.save(self.record, self._easel)

    def _set_displays(self, room: SetDisplays) -> Iterator[Event]:
        self.room = room
        if self.secrecy is Secrecy.TV and not room.tv:
            self.secrecy, self._curtain_down = Secrecy.CURTAIN, True
            yield from (Event.TV_LOST, Event.PEEKED)
        elif self.step is Step.CURTAIN and self.state.phase is Phase.READY:
            # Later in a motif, a new TV is not used yet, since everyone is watching the laptop.
            self.secrecy = self._fitting_secrecy()

    def _fitting_secrecy(self) -> Secrecy:
        return self.turn.secrecy(self.state, tv=self.room.tv)

    def _rule(self, action: Action) -> list[Event]:
        before, after = self.state, rules.apply(self.state, action)
        self._complete_picture()
        self._become(after)
        self.record.append(action)
        self.world.played.update(attempt.motif for attempt in after.attempts[-1:])
        self._revealed_for = 0.0
        events = list(consequences(action, before, after))
        if Event.RULED in events:
            self.turn.let_go(self.step)
        self.turn.react(after)
        follow_players(self.world.store, action, before, after)
        self._keeper.react(events, self.state, self._easel)
        if Event.MOTIF_UP in events:
            self._fresh_table()
        elif self.state.pile != before.pile and not self.hands.gesture:
            # Changing the count would cut a stroke short. The next motif gets a new count anyway.
            self.table.set_count(self._stones_in_play)
        if self.state.phase is Phase.HANDOVER:
            self.turn = self._new_turn()
        self._keeper.save(self.record, self._easel)
        return events

    def _complete_picture(self) -> None:
        """The game is moving on, so a picture that is still being finished goes to the gallery."""
        if self.step is Step.FINISHING:
            list(self._take(self.turn.before_time(self.state, self.step, math.inf)))
        elif self.step.is_by_hand and self.view.shown:
            list(self._ask_the_turn(Done()))

    @property
    def _stones_in_play(self) -> int:
        return min(self.state.pile, twist_named(self.state.twist).most_stones)

    def _new_turn(self) -> CardTurn:
        return _TURNS[self.state.kind](self.world, self.state, self.hands)

    def _become(self, state: State) -> None:
        self.state, self.view = state, rules.room_view(state)

    def _fresh_table(self) -> None:
        self._easel = Easel.fresh(self._stones_in_play, self.world.rng, self.room.table_size)
        self.turn = self._new_turn()
        self._easel = Easel(self.hands)  # Restart the time-lapse after the turn sets up the table.
        self.secrecy, self._curtain_down = self._fitting_secrecy(), True

    def _wait(self, seconds: float) -> Iterator[Event]:
        yield from self._take(self.turn.before_time(self.state, self.step, seconds))
        if self.sand_runs:
            yield from self._run_sand(seconds)
        elif self.step is Step.FINISHING:
            self._easel.shoot()
        elif self.step.is_by_hand and self.view.shown:
            self._easel.film_for(seconds)
        yield from self._take(self.turn.after_time(self.state, seconds))
        if self.moving_on is not None:
            self._revealed_for += seconds
            if self.moving_on >= 1:
                yield from self._rule(rules.NextMotif())

    def _run_sand(self, seconds: float) -> Iterator[Event]:
        whole, self._spare_milliseconds = divmod(self._spare_milliseconds + seconds * 1000, 1)
        elapse, before = Elapse(int(whole)), self.view
        if elapse.milliseconds >= self.view.sand:
            yield from self._rule(elapse)
        else:
            self._become(rules.apply(self.state, elapse))
            # Merge consecutive `Elapse` actions, to keep the record short.
            if isinstance(last := self.record[-1], Elapse):
                elapse = Elapse(last.milliseconds + elapse.milliseconds)
                self.record.pop()
            self.record.append(elapse)
            if self._easel.needs_saving_after(seconds):
                self._keeper.save(self.record, self._easel)
        if self.view.seconds_left != before.seconds_left:
            yield Event.SECOND_PASSED
        if self.view.strokes_to_come != before.strokes_to_come:
            yield Event.LAST_STROKE
        if self.view.hints != before.hints:
            yield Event.HINTED
