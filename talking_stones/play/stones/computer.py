"""The computer as Stone Master: it lays its motifs, and judges typed guesses."""

from typing import TYPE_CHECKING

from talking_stones.decks.drawings import Drawing, drawing_for
from talking_stones.physics.stones.hands import Hands
from talking_stones.play.stones.laying import Laying
from talking_stones.play.stones.messages import Event
from talking_stones.rules.stones import Computer, RoomView, Setup, Turn

if TYPE_CHECKING:
    from talking_stones.decks.guesses.judge import Judge


class ComputerMaster:
    """It lasts for one motif."""

    def __init__(self, setup: Setup, computer: Computer, turn: Turn, hands: Hands) -> None:
        self._setup, self._computer, self._motif = setup, computer, turn.motif
        # The drawing may have gone since the game began.
        drawing = drawing_for(turn.motif, setup.language) or Drawing(())
        self.laying = Laying(hands, drawing, computer.pace, (turn.spent or 0) / 1000)
        self._judge: Judge | None = None

    def hear(self, guess: str, view: RoomView) -> Event:
        from talking_stones.decks.guesses.judge import (  # Slow to import, and few games need it.
            Judge,
            Verdict,
        )

        deck = [motif for card in self._setup.deck.cards for motif in card.motifs]
        self._judge = self._judge or Judge(
            [*deck, *self._computer.motifs], view.languages, view.language
        )
        return {
            Verdict.RIGHT: Event.GUESSED,
            Verdict.CLOSE: Event.CLOSE_GUESS,
            Verdict.WRONG: Event.WRONG_GUESS,
        }[self._judge.verdict(guess, self._motif)]
