"""A game in progress. It owns the rules' state, the stones, their undo, the clock and the save."""

from collections.abc import Iterator
from functools import partial

from talking_stones.decks.mixing import avoiding_repeats
from talking_stones.physics.stones.hands import Hands
from talking_stones.physics.stones.table import Table
from talking_stones.play.stones.computer import ComputerMaster
from talking_stones.play.stones.consequences import consequences
from talking_stones.play.stones.handling import Hand, Handling, handle, touches
from talking_stones.play.stones.keeping import Keeper
from talking_stones.play.stones.messages import (
    Claim,
    Curtain,
    Draw,
    Event,
    Furnish,
    Guess,
    Secrecy,
    Step,
    Wait,
)
from talking_stones.play.world import World
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Action, Elapse, Phase, Setup, State
from talking_stones.storage.film import Filming
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.storage.occasion import GameName, Occasion
from talking_stones.storage.saves import Save
from talking_stones.storage.stones import SAVE, Progress
from talking_stones.storage.trail import read_trail
from talking_stones.text.i18n import explain

Request = Action | Handling | Wait | Draw | Claim | Guess | Furnish | Curtain

REVEAL_SECONDS = 3.0
"""After a right guess, the next motif comes by itself."""

_STEPS = {
    Phase.HANDOVER: Step.HANDOVER,
    Phase.READY: Step.SHAPING,
    Phase.SHAPING: Step.SHAPING,
    Phase.CLAIMED: Step.JUDGING,
    Phase.TIME_UP: Step.JUDGING,
    Phase.CHECKING: Step.JUDGING,
    Phase.GUESSED: Step.REVEAL,
    Phase.MISSED: Step.REVEAL,
    Phase.TURN_OVER: Step.REVEAL,
    Phase.FOULED: Step.FOULED,
    Phase.GAME_OVER: Step.END,
}
_COMPUTERS_STEPS = _STEPS | {
    Phase.READY: Step.LAYING,
    Phase.SHAPING: Step.LAYING,
    Phase.CLAIMED: Step.SAYING,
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
        world.played.update(attempt.motif for attempt in self.state.attempts)
        table = Table.from_picture(progress.table, world.rng) if progress else Table(0, world.rng)
        self.hands = Hands(table)
        if progress:
            history = self.hands.history
            history.past.extendleft(read_trail(progress.table, progress.undo))
            history.future += reversed(list(read_trail(progress.table, progress.redo)))
        self._computer: ComputerMaster | None = None
        self._revealed_for = 0.0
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
        step = (_COMPUTERS_STEPS if self.state.computers_turn else _STEPS)[self.state.phase]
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
        """Raises `Refusal`."""
        step = self.step
        events = list(self._serve(request))
        if self.step is not step or Event.MOTIF_UP in events or Event.HANDED_OVER in events:
            if self.step is not Step.SHAPING:
                self._let_go()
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
        elif isinstance(request, Claim):
            yield from self._claim(request.guesser)
        elif isinstance(request, Guess):
            yield from self._hear(request.text)
        elif isinstance(request, Furnish):
            yield from self._furnish(request)
        elif isinstance(request, Curtain):
            self._curtain_down = request is Curtain.DROP
            yield Event.PEEKED if self._curtain_down else Event.CURTAIN_LIFTED
        elif isinstance(request, rules.GiveUp):
            yield from self._give_up()
        else:
            yield from self._rule(request)

    def _give_up(self) -> Iterator[Event]:
        if self.step is Step.LAYING and (computer := self._computer_master()):
            computer.laying.finish()  # Its word is shown under the whole picture.
        elif self.step is Step.SHAPING and self.why_not(rules.GiveUp()):
            yield from self._rule(rules.Touch())  # The rules let her give up once she has begun.
        yield from self._rule(rules.GiveUp())
        if self.view.shown is None:
            yield from self._rule(rules.NextTurn())  # There is no picture to linger over.

    def _claim(self, guesser: int | None) -> Iterator[Event]:
        yield from self._rule(rules.GotIt())
        if guesser is None and len(self.view.guessers) == 1 and not self.state.computers_turn:
            (guesser,) = self.view.guessers
        if guesser is not None:
            yield from self._rule(rules.Award(guesser))

    def _hear(self, guess: str) -> Iterator[Event]:
        if self.state.phase is not Phase.SHAPING or not (computer := self._computer_master()):
            return
        if (heard := computer.hear(guess, self.view)) is not Event.GUESSED:
            yield heard
        elif len(self.view.guessers) == 1:
            yield from self._claim(self.view.guessers[0])
        else:
            yield from (*self._claim(None), *self._rule(rules.ShowMotif()))

    def _computer_master(self) -> ComputerMaster | None:
        setup, turn = self.state.setup, self.state.turn
        if self._computer is None and self.state.computers_turn and setup.computer and turn:
            self._computer = ComputerMaster(setup, setup.computer, turn, self.hands)
        return self._computer

    def _let_go(self) -> None:
        if self.state.computers_turn and self.state.turn:
            self.table.calm()
            self.table.stones.land()  # Its stroke waits, in case the claim is taken back.
        elif self.hands.gesture or self.table.physics or self.step is not Step.CURTAIN:
            handle(self.hands, Hand.LET_GO)

    def _handle(self, handling: Handling) -> Iterator[Event]:
        if self.step is Step.SHAPING:
            if self.state.phase is Phase.READY and touches(handling):
                yield from self._rule(rules.Touch())
            handle(self.hands, handling)
        if handling is Hand.LET_GO:  # It comes with every pause.
            self._keeper.save(self.record, self.hands)

    def _draw(self, number: int | None) -> list[Event]:
        store, rng, state = self.world.store, self.world.rng, self.state
        if state.computers_turn:
            return self._rule(rules.choose_motifs(state, rng))
        seen = set(store.settings.seen_cards if store.remembers_cards else ())
        taking = rules.draw(state, rng, seen) if number is None else rules.name_card(number, rng)
        others = [card for card in rules.free_cards(state) if number in (None, card.number)]
        events = self._rule(avoiding_repeats(taking, others, self.world.played, rng, seen))
        card, pile = self.state.turn_in(Phase.READY).card, state.cards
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
        if not self.view.player.reads:
            return Secrecy.CURTAIN  # Only that screen has room for the drawing.
        if self.state.setup.on_paper:
            return Secrecy.PAPER
        return Secrecy.TV if self.room.tv else Secrecy.CURTAIN

    def _rule(self, action: Action) -> list[Event]:
        before = self.state
        self._become(rules.apply(before, action))
        self.record.append(action)
        self.world.played.update(attempt.motif for attempt in self.state.attempts[-1:])
        self._revealed_for = 0.0
        self._let_go()
        events = list(consequences(action, before, self.state))
        self._keeper.react(events, self.state, self.hands)
        if Event.MOTIF_UP in events:
            self._fresh_table()
        elif self.state.pile != before.pile:
            self.table.set_count(self.state.pile)
        self._keeper.save(self.record, self.hands)
        return events

    def _become(self, state: State) -> None:
        self.state, self.view = state, rules.room_view(state)

    def _fresh_table(self) -> None:
        hand_size = self.hands.hand_size
        self.hands = Hands(Table(self.state.pile, self.world.rng, self.room.table_size))
        self.hands.hand_size, self._computer = hand_size, None
        self.hands.park_heap()
        self.secrecy, self._curtain_down = self._fitting_secrecy(), True
        self._keeper.start_filming(self.hands)

    def _wait(self, seconds: float) -> Iterator[Event]:
        if self.step is Step.SHAPING:
            self.hands.step(seconds)
        elif self.step is Step.LAYING and (computer := self._computer_master()):
            if self.state.phase is Phase.READY:
                yield from self._rule(rules.Lay(round(1000 * computer.laying.seconds)))
            computer.laying.step(seconds)
        if self.sand_runs:
            yield from self._run_sand(seconds)
        if self.state.phase is Phase.TIME_UP and self.state.computers_turn:
            yield from self._rule(rules.Nobody())
        elif self.moving_on is not None:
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
