"""The computer's turn: it lays its motifs, gives hints, and judges typed guesses."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from talking_stones.decks import Judge, Verdict
from talking_stones.decks.drawings import drawing_for
from talking_stones.decks.marks import Drawing
from talking_stones.physics.stones.hands import Hands
from talking_stones.play.computer import hints
from talking_stones.play.computer.laying import Laying
from talking_stones.play.computer.memories import Replaying
from talking_stones.play.events import Event
from talking_stones.play.stones.card_turn import CardTurn, Effect
from talking_stones.play.stones.messages import Guess, Pick, Step, Talk, TurnRequest, Typing
from talking_stones.play.world import World
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Memory, Phase, Refusal, RoomView, State, Why
from talking_stones.rules.stones.state import BEFORE_THE_REVEAL
from talking_stones.storage.album import read_film
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.text.problem import Problem

FINISHING_SECONDS = 1.2
"""After an early guess, the rest of the picture is laid in this time."""
OVERTIME = 10.0
"""Seconds in which a word that was begun before the sand ran out may be finished."""


class LaidTurn(CardTurn):
    steps = CardTurn.steps | {
        Phase.READY: Step.LAYING,
        Phase.SHAPING: Step.LAYING,
        Phase.TIME_UP: Step.LAYING,
        Phase.CLAIMED: Step.SAYING,
    }

    def __init__(self, world: World, state: State, hands: Hands) -> None:
        super().__init__(world, state, hands)
        self._began = state
        self._memory: Memory | None = None
        self._laying = self._begin(state) if state.phase in BEFORE_THE_REVEAL else None
        self._typing, self._overtime, self._haste = False, 0.0, 0.0
        self._answer: tuple[str, Verdict, str] | None = None

    def _begin(self, state: State) -> Laying | Replaying:
        turn, computer = state.turn_in(*BEFORE_THE_REVEAL), state.computer
        since = (turn.spent or 0) / 1000
        if memory := next((each for each in computer.memories if each.motif == turn.motif), None):
            with suppress(Problem):  # Its gallery folder may have been deleted since setup.
                film = read_film(GalleryFolder(self.world.store, memory.evening), memory.attempt)
                self._memory = memory
                return Replaying(self.hands.table, film, since)
        drawing = drawing_for(turn.motif, state.setup.language) or Drawing(())
        return Laying(self.hands, drawing, computer.pace, since)

    def step(self, state: State) -> Step:
        step = super().step(state)
        unfinished = self._laying is not None and self._laying.seconds_left > 0
        return Step.FINISHING if step is Step.REVEAL and unfinished else step

    def talk(self, state: State, view: RoomView) -> Talk:
        if state.turn is None or state.phase not in BEFORE_THE_REVEAL:
            return Talk(memory=self._memory)
        motif = state.turn.motif
        if not any(player.reads for player in rules.everyone(state)):
            return Talk(choices=hints.choices(state, motif))
        category, blanks = hints.category(motif, view), hints.blanks(motif, view)
        return Talk(answer=self._answer, category=category, blanks=blanks)

    def claim(self, view: RoomView, guesser: int | None) -> list[Effect]:
        """Nobody has judged the guess yet, so even a lone guesser is not given the stone."""
        return [rules.GotIt()] if guesser is None else super().claim(view, guesser)

    def answer(self, state: State, view: RoomView, request: TurnRequest) -> list[Effect]:
        match request:
            case Typing(active):
                self._typing = active and (self._typing or state.phase is not Phase.TIME_UP)
                return []
            case Guess(text, guesser):
                return self._hear(state, view, text, guesser)
            case Pick(motif, guesser) if motif in self.talk(state, view).choices:
                is_right = motif == state.turn_in(Phase.SHAPING).motif
                return self._right(state, view, guesser) if is_right else [rules.GiveUp()]
        raise Refusal(Why.NOT_NOW)

    @cached_property
    def _judge(self) -> Judge:
        state, view = self._began, rules.room_view(self._began)
        motifs = [*state.setup.deck.motifs, *state.computer.motifs]
        return Judge(motifs, view.languages, view.language)

    def _hear(self, state: State, view: RoomView, text: str, guesser: int | None) -> list[Effect]:
        motif = state.turn_in(Phase.SHAPING, Phase.TIME_UP).motif
        verdict = self._judge.verdict(text, motif)
        if verdict is Verdict.RIGHT:
            return self._right(state, view, guesser)
        warmth = self._judge.warmth(text, motif)
        self._typing, self._answer = False, (text, verdict, warmth.sentence if warmth else "")
        near = warmth or verdict is Verdict.CLOSE
        return [rules.RefuseGuess(text), Event.CLOSE_GUESS if near else Event.WRONG_GUESS]

    def _right(self, state: State, view: RoomView, guesser: int | None) -> list[Effect]:
        if guesser is None and len(view.guessers) == 1:
            (guesser,) = view.guessers
        claim: list[Effect] = [] if state.phase is Phase.TIME_UP else [rules.GotIt()]
        return [*claim, rules.ShowMotif() if guesser is None else rules.Award(guesser)]

    def before_time(self, state: State, step: Step, seconds: float) -> Iterator[Effect]:
        if self._laying and step is Step.LAYING:
            if state.phase is Phase.READY:
                yield rules.Lay(round(1000 * self._laying.seconds))
            self._laying.step(seconds)
            self._overtime += seconds if state.phase is Phase.TIME_UP else 0
        elif self._laying and step is Step.FINISHING:
            self._haste = self._haste or max(1, self._laying.seconds_left / FINISHING_SECONDS)
            self._laying.step(min(seconds * self._haste, self._laying.seconds_left + 0.01))
            if not self._laying.seconds_left:
                self.let_go(step)
                yield Event.PICTURE_COMPLETED

    def after_time(self, state: State, seconds: float) -> Iterator[Effect]:
        if state.phase is Phase.TIME_UP and not (self._typing and self._overtime < OVERTIME):
            yield rules.Nobody()

    def let_go(self, step: Step) -> None:
        """Only pause the computer's stroke, so that it can resume if the claim is cancelled."""
        self.hands.table.calm()
        self.hands.table.stones.land()
