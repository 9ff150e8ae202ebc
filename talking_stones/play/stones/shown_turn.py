"""A person shapes for the computer, which guesses between her strokes and when she has finished."""

import math
from collections.abc import Iterator

from talking_stones.physics.stones.hands import Hands
from talking_stones.play.computer.guessing import FAIRLY_SURE, SURE, Mood
from talking_stones.play.events import Event
from talking_stones.play.handling import Handling, touches
from talking_stones.play.stones.card_turn import CardTurn, Effect
from talking_stones.play.stones.messages import Done, Secrecy, Step, Talk, TurnRequest
from talking_stones.play.world import World
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Phase, RoomView, State
from talking_stones.text.problem import Problem

# How likely each hunch must be. The other guesses are kept for the finished picture.
_HUNCHES = dict(enumerate([FAIRLY_SURE] * 4 + [SURE] * 2))


class ShownTurn(CardTurn):
    steps = CardTurn.steps | dict.fromkeys(
        (Phase.READY, Phase.SHAPING, Phase.TIME_UP), Step.SHOWING
    )

    def __init__(self, world: World, state: State, hands: Hands) -> None:
        super().__init__(world, state, hands)
        self._guesser = self._new_guesser(state)
        self._done = state.phase is Phase.GUESSED
        """She has said that the picture is finished. Until then it stays hers, even if named."""
        self._reacted, self._fault = False, ""

    def step(self, state: State) -> Step:
        goes_on = state.phase is Phase.GUESSED and not self._done
        return Step.SHOWING if goes_on else super().step(state)

    def secrecy(self, state: State, *, tv: bool) -> Secrecy:
        return Secrecy.NONE

    def talk(self, state: State, view: RoomView) -> Talk:
        return Talk(self.twist.alert, remark=self._guesser.remark, fault=self._fault)

    def answer(self, state: State, view: RoomView, request: TurnRequest) -> list[Effect]:
        if not isinstance(request, Done) or self.step(state) is not Step.SHOWING:
            return super().answer(state, view, request)
        state.turn_in(Phase.SHAPING, Phase.TIME_UP, Phase.GUESSED)
        self._done = True
        self.let_go(Step.SHOWING)
        return [Event.PICTURE_COMPLETED] if view.shown else []

    def handle(self, handling: Handling) -> None:
        self._done = self._done and not touches(handling)
        super().handle(handling)

    def after_time(self, state: State, seconds: float) -> Iterator[Effect]:
        if state.turn is None or state.phase not in (Phase.SHAPING, Phase.TIME_UP):
            return
        guesser, remark = self._guesser, self._guesser.remark
        try:
            guesser.watch(seconds, in_a_stroke=bool(self.hands.gesture or self._fault))
        except Problem as problem:  # Without weights, a saved game can still be opened and ended.
            self._fault = str(problem)
            yield Event.SIGHT_FAILED
        said = [guess.motif for guess in state.turn.wrong]
        hunch = not self._done and state.phase is Phase.SHAPING
        if not (hunch or self._fault):
            guesser.look()
        least_chance = _HUNCHES.get(len(said), math.inf)
        if guesser.has_hunch(said, least_chance) if hunch else guesser.is_ready:
            if motif := guesser.guess(said, hurried=not hunch):
                yield rules.GuessAloud(motif, state.motif_serial, hunch)
            elif state.phase is Phase.TIME_UP:
                yield rules.Nobody()
        if guesser.remark != remark:
            yield Event.SPOKE

    def react(self, state: State) -> None:
        if (shown := state.turn and state.turn.shown) and not self._reacted:
            self._reacted, guesser = True, self._guesser
            if shown.guesser is not None:
                guesser.feel(Mood.DELIGHTED, shown.motif)
            else:
                guesser.feel(Mood.SORRY, guesser.likeliest([guess.motif for guess in shown.wrong]))
