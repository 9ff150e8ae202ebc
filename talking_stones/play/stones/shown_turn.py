"""A person shapes for the computer, which guesses aloud."""

from collections.abc import Iterator

from talking_stones.physics.stones.hands import Hands
from talking_stones.play.computer.guessing import Guesser, Mood
from talking_stones.play.events import Event
from talking_stones.play.handling import Handling, touches
from talking_stones.play.stones.card_turn import CardTurn, Effect
from talking_stones.play.stones.messages import Done, Resume, Secrecy, Step, Talk, TurnRequest
from talking_stones.play.world import World
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Action, Motif, Phase, RoomView, State
from talking_stones.rules.stones.shown_turn import MOST_GUESSES
from talking_stones.text.problem import Problem

_KEPT_FOR_THE_END = 5  # The last guesses wait until the computer is sure or the player pauses.
_SECONDS_IN_A_HURRY = 1.1


class ShownTurn(CardTurn):
    steps = CardTurn.steps | {
        Phase.READY: Step.SHOWING,
        Phase.SHAPING: Step.SHOWING,
        Phase.TIME_UP: Step.SHOWING,
    }

    def __init__(self, world: World, state: State, hands: Hands) -> None:
        super().__init__(world, state, hands)
        language, settings = state.setup.language, world.store.settings
        family = state.computer.family_filter or settings.filters_for(rules.everyone(state))
        self._guesser = Guesser(world.eyes, hands.table, world.rng, language, family=family)
        self._done = self._reacted = self._out_of_time = self._resumed = False
        self._fault = ""

    def step(self, state: State) -> Step:
        is_resumed = self._resumed and state.phase is Phase.GUESSED
        return Step.SHOWING if is_resumed else super().step(state)

    def secrecy(self, state: State, *, tv: bool) -> Secrecy:
        return Secrecy.NONE

    def deal(self, state: State, number: int | None) -> Action:
        return self.deal_six(state)

    def talk(self, state: State, view: RoomView) -> Talk:
        return Talk(self.twist.alert, remark=self._guesser.remark, fault=self._fault)

    def answer(self, state: State, view: RoomView, request: TurnRequest) -> list[Effect]:
        if not isinstance(request, Done | Resume):
            return super().answer(state, view, request)
        if isinstance(request, Resume) or self._resumed:
            state.turn_in(Phase.GUESSED)
            self._resumed = isinstance(request, Resume)
            self.let_go(Step.SHOWING)
            return [] if self._resumed else [Event.PICTURE_COMPLETED]
        state.turn_in(Phase.SHAPING)
        self._done = True
        self.let_go(Step.SHOWING)
        self._guesser.look()
        return []

    def handle(self, handling: Handling) -> None:
        self._done = self._done and not touches(handling)
        super().handle(handling)

    def after_time(self, state: State, seconds: float) -> Iterator[Effect]:
        if state.turn is None or state.phase not in (Phase.SHAPING, Phase.TIME_UP):
            return
        guesser, remark = self._guesser, self._guesser.remark
        try:
            guesser.watch(0 if self._fault else seconds)
        except Problem as problem:  # Without weights, a saved game can still be opened and ended.
            self._fault = str(problem)
            yield Event.SIGHT_FAILED
        said = [guess.motif for guess in state.turn.wrong]
        if state.phase is Phase.TIME_UP and guesser.is_looking:
            return  # Wait, so that the computer's last guess is based on the finished picture.
        if not self._out_of_time and self._speaks(state, said) and (motif := guesser.guess(said)):
            self._out_of_time = state.phase is Phase.TIME_UP
            yield rules.GuessAloud(motif, state.motif_serial)
        elif state.phase is Phase.TIME_UP:
            yield rules.Nobody()
        if guesser.remark != remark and not self._reacted:
            yield Event.SPOKE

    def _speaks(self, state: State, said: list[Motif]) -> bool:
        left, turn = MOST_GUESSES - len(said), state.turn_in(Phase.SHAPING, Phase.TIME_UP)
        if self._done or turn.sand < 1000 * left * _SECONDS_IN_A_HURRY:
            return self._guesser.is_ready(_SECONDS_IN_A_HURRY if turn.sand else 0)
        return self._guesser.has_guess(said, saving=left <= _KEPT_FOR_THE_END)

    def react(self, state: State) -> None:
        if (shown := state.turn and state.turn.shown) and not self._reacted:
            self._reacted, guesser = True, self._guesser
            if shown.guesser is not None:
                guesser.feel(Mood.DELIGHTED, shown.motif)
            else:
                guesser.feel(Mood.SORRY, guesser.likeliest([guess.motif for guess in shown.wrong]))
