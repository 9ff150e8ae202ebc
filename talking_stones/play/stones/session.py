"""A game in progress. It owns the rules' state, the stones, their undo, the clock and the save."""

from collections.abc import Iterator
from functools import partial

from talking_stones.physics.stones.hands import Hands
from talking_stones.physics.stones.table import Table
from talking_stones.play.stones.consequences import consequences
from talking_stones.play.stones.handling import Hand, Handling, handle, touches
from talking_stones.play.stones.keeping import Keeper
from talking_stones.play.stones.messages import Curtain, Draw, Event, Furnish, Secrecy, Step, Wait
from talking_stones.play.world import World
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Action, Elapse, Phase, Setup, State
from talking_stones.storage.film import Filming
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.storage.occasion import GameName, Occasion
from talking_stones.storage.saves import Save
from talking_stones.storage.stones import SAVE, Progress
from talking_stones.text.i18n import explain

Request = Action | Handling | Wait | Draw | Furnish | Curtain

_STEPS = {
    Phase.HANDOVER: Step.HANDOVER,
    Phase.READY: Step.SHAPING,
    Phase.SHAPING: Step.SHAPING,
    Phase.CLAIMED: Step.JUDGING,
    Phase.TIME_UP: Step.JUDGING,
    Phase.GUESSED: Step.REVEAL,
    Phase.TURN_OVER: Step.REVEAL,
    Phase.FOULED: Step.FOULED,
    Phase.GAME_OVER: Step.END,
}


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
        table = Table.from_picture(progress.table, world.rng) if progress else Table(0, world.rng)
        self.hands = Hands(table)
        self.room = Furnish(table.size, tv=False)
        self.secrecy = self._fitting_secrecy()
        self._curtain_down = self.state.phase is Phase.READY
        self._spare_milliseconds = 0.0
        filming = Filming(table.stones, progress.film if progress else None)
        self._keeper = Keeper(save, self.gallery, occasion, filming)

    @classmethod
    def begin(cls, world: World, setup: Setup) -> "Session":
        occasion = Occasion(GameName.STONES, world.now(), tuple(p.name for p in setup.players))
        session = cls(world, occasion, Save.begin(world.store, occasion, SAVE.setup, setup), setup)
        session._keeper.save(session.record, session.hands, confirm=True)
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
        step = _STEPS[self.state.phase]
        hidden = self._curtain_down and self.secrecy is Secrecy.CURTAIN
        return Step.CURTAIN if step is Step.SHAPING and hidden else step

    @property
    def sand_runs(self) -> bool:
        return rules.sand_runs(self.state, curtain_down=self.step is Step.CURTAIN)

    def why_not(self, action: Action) -> str | None:
        refusal = rules.why_not(self.state, action)
        return explain(refusal) if refusal else None

    def do(self, request: Request) -> list[Event]:
        """Raises `Refusal`."""
        step = self.step
        events = list(self._serve(request))
        if self.step is not step or Event.MOTIF_UP in events or Event.HANDED_OVER in events:
            handle(self.hands, Hand.LET_GO)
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
            yield from self._draw(request.number)
        elif isinstance(request, Furnish):
            yield from self._furnish(request)
        elif isinstance(request, Curtain):
            self._curtain_down = request is Curtain.DROP
            yield Event.PEEKED if self._curtain_down else Event.CURTAIN_LIFTED
        else:
            yield from self._rule(request)

    def _handle(self, handling: Handling) -> Iterator[Event]:
        if self.step is Step.SHAPING:
            if self.state.phase is Phase.READY and touches(handling):
                yield from self._rule(rules.Touch())
            handle(self.hands, handling)
        if handling is Hand.LET_GO:  # It comes with every pause.
            self._keeper.save(self.record, self.hands)

    def _draw(self, number: int | None) -> list[Event]:
        store, rng, state = self.world.store, self.world.rng, self.state
        seen = set(store.settings.seen_cards if store.remembers_cards else ())
        taking = rules.draw(state, rng, seen) if number is None else rules.name_card(number, rng)
        events = self._rule(taking)
        card, pile = self.state.turn_in(Phase.READY).card, state.setup.cards(easy=state.draws_easy)
        store.change_settings(seen_cards=store.settings.after_seeing(card, pile))
        return events

    def _furnish(self, room: Furnish) -> Iterator[Event]:
        self.room = room
        if self.secrecy is Secrecy.TV and not room.tv:
            self.secrecy, self._curtain_down = Secrecy.CURTAIN, True
            yield from (Event.TV_LOST, Event.PEEKED)
        elif self.step is Step.CURTAIN and self.state.phase is Phase.READY:
            # Otherwise a TV waits for the next motif, since the room is watching the laptop.
            self.secrecy = self._fitting_secrecy()

    def _fitting_secrecy(self) -> Secrecy:
        if self.state.setup.on_paper:
            return Secrecy.PAPER
        return Secrecy.TV if self.room.tv else Secrecy.CURTAIN

    def _rule(self, action: Action) -> list[Event]:
        before = self.state
        self._become(rules.apply(before, action))
        self.record.append(action)
        handle(self.hands, Hand.LET_GO)
        events = list(consequences(action, before, self.state))
        self._keeper.react(events, self.state, self.hands)
        if Event.MOTIF_UP in events:
            self._fresh_table()
        elif self.state.pile != before.pile:
            self.table.set_count(self.state.pile)
        # The first touch is in the middle of a stroke, which must not wait for the disk.
        self._keeper.save(self.record, self.hands, confirm=Event.TOUCHED not in events)
        return events

    def _become(self, state: State) -> None:
        self.state, self.view = state, rules.room_view(state)

    def _fresh_table(self) -> None:
        hand_size = self.hands.hand_size
        self.hands = Hands(Table(self.state.pile, self.world.rng, self.room.table_size))
        self.hands.hand_size = hand_size
        self.secrecy, self._curtain_down = self._fitting_secrecy(), True
        self._keeper.start_filming(self.hands)

    def _wait(self, seconds: float) -> Iterator[Event]:
        if self.step is Step.SHAPING:
            self.hands.step(seconds)
        if not self.sand_runs:
            return
        whole, self._spare_milliseconds = divmod(self._spare_milliseconds + seconds * 1000, 1)
        elapse, seconds_left = Elapse(int(whole)), self.view.seconds_left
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
        if self.view.seconds_left != seconds_left:
            yield Event.SECOND_PASSED
