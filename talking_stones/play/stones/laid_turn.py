"""The computer's turn: it lays its motifs, and judges typed guesses."""

from collections.abc import Iterator
from functools import cached_property

from talking_stones.decks.drawings import Drawing, drawing_for
from talking_stones.physics.stones.hands import Hands
from talking_stones.play.computer.laying import Laying
from talking_stones.play.stones.card_turn import CardTurn, Outcome
from talking_stones.play.stones.messages import Event, Guess, Step
from talking_stones.play.world import World
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Action, Pace, Phase, Refusal, RoomView, State, Why


class LaidTurn(CardTurn):
    steps = CardTurn.steps | {
        Phase.READY: Step.LAYING,
        Phase.SHAPING: Step.LAYING,
        Phase.CLAIMED: Step.SAYING,
    }

    def __init__(self, world: World, state: State, hands: Hands) -> None:
        super().__init__(world, state, hands)
        self._began = state

    @cached_property
    def _laying(self) -> Laying:
        setup, turn = self._began.setup, self._began.turn_in(*Phase)
        # The drawing may have gone since the game began.
        drawing = drawing_for(turn.motif, setup.language) or Drawing(())
        pace = setup.computer.pace if setup.computer else Pace.USUAL
        return Laying(self.hands, drawing, pace, (turn.spent or 0) / 1000)

    def deal(self, state: State, number: int | None) -> Action:
        if state.phase is not Phase.HANDOVER:
            raise Refusal(Why.NOT_NOW)
        return rules.choose_motifs(state, self.world.deal())

    def claim(self, view: RoomView, guesser: int | None) -> list[Outcome]:
        """Nobody has judged the guess yet, so even a lone guesser is not given the stone."""
        return [rules.GotIt()] if guesser is None else super().claim(view, guesser)

    def hear(self, state: State, view: RoomView, guess: Guess) -> list[Outcome]:
        from talking_stones.decks.guesses.judge import Judge, Verdict  # Few games need it.

        turn, setup = state.turn_in(Phase.SHAPING), state.setup
        motifs = [motif for card in setup.deck.cards for motif in card.motifs]
        motifs += setup.computer.motifs if setup.computer else ()
        verdict = Judge(motifs, view.languages, view.language).verdict(guess.text, turn.motif)
        if verdict is not Verdict.RIGHT:
            return [Event.CLOSE_GUESS if verdict is Verdict.CLOSE else Event.WRONG_GUESS]
        if guess.guesser is None and len(view.guessers) > 1:
            return [rules.GotIt(), rules.ShowMotif()]
        return super().claim(view, guess.guesser)

    def before_time(self, state: State, step: Step, seconds: float) -> Iterator[Outcome]:
        if step is Step.LAYING:
            if state.phase is Phase.READY:
                yield rules.Lay(round(1000 * self._laying.seconds))
            self._laying.step(seconds)

    def after_time(self, state: State) -> Iterator[Outcome]:
        if state.phase is Phase.TIME_UP:
            yield rules.Nobody()

    def let_go(self, step: Step) -> None:
        """Only pause the computer's stroke, so that it can resume if the claim is cancelled."""
        self.hands.table.calm()
        self.hands.table.stones.land()

    def give_up(self) -> None:
        self._laying.finish()
