"""What is said, or left unsaid. The story is spoken, so every `text` may stay empty."""

from dataclasses import replace

from talking_stones.rules.crystal.conflict import TakeShare
from talking_stones.rules.crystal.engine import Action
from talking_stones.rules.crystal.pieces import Piece, kinds
from talking_stones.rules.crystal.reasons import Why
from talking_stones.rules.crystal.state import MAX_TITLE_LENGTH, Part, Phase, State, tidy_text
from talking_stones.rules.refusal import Refusal


class SpeakOpening(Action):
    """The first Builder has said the opening line."""

    phases = (Phase.OPENING,)

    def apply(self, state: State) -> State:
        return state.call_on(state.turn.teller, Phase.CHOOSING_SHADOW)


class Narrate(Action):
    """The current speaker has told a story fragment, a bought sentence, an outcome or an ending."""

    text: str = ""

    def apply(self, state: State) -> State:
        match state.phase:
            case Phase.TELLING:
                return _offer_sentence(state.tell(Part.FRAGMENT, self.text))
            case Phase.ADDING_SENTENCE:
                return _call_shadow(state.tell(Part.SENTENCE, self.text))
            case Phase.RESOLVING:
                return _offer_share(state.tell(Part.OUTCOME, self.text))
            case Phase.CLOSING:
                return replace(state.tell(Part.CLOSURE, self.text), phase=Phase.OVER)
        raise Refusal(Why.NOT_NOW)


class Decline(Action):
    """Let a chance go by: to buy a sentence, to bid, or to close the story."""

    def apply(self, state: State) -> State:
        match state.phase:
            case Phase.OFFERING_SENTENCE:
                return _call_shadow(state)
            case Phase.BIDDING:
                winner = state.stakes[-1].seat
                return replace(state, waiting_donors=()).call_on(winner, Phase.RESOLVING)
            case Phase.CLOSING:  # The last Builder is asked first, and then the first Builder.
                first = state.setup.first_builder
                return state.call_on(first, Phase.OVER if state.actor == first else Phase.CLOSING)
        raise Refusal(Why.NOT_NOW)


class BuySentence(Action):
    seat: int
    piece: Piece

    phases = (Phase.OFFERING_SENTENCE,)

    def apply(self, state: State) -> State:
        if self.seat == state.turn.teller:
            raise Refusal(Why.TELLER_MAY_NOT_BUY)
        state = state.take(self.seat, (self.piece,)).hand(state.turn.teller, (self.piece,))
        return state.call_on(self.seat, Phase.ADDING_SENTENCE)


class Rewrite(Action):
    """Write down, or correct, something that was told earlier."""

    passage: int
    """Its place in `State.story`."""
    text: str

    def apply(self, state: State) -> State:
        story = list(state.story)
        if self.passage not in range(len(story)):
            raise Refusal(Why.NO_SUCH_PASSAGE)
        story[self.passage] = replace(story[self.passage], text=tidy_text(self.text))
        return replace(state, story=tuple(story))


class GiveTitle(Action):
    text: str

    def apply(self, state: State) -> State:
        if len(self.text) > MAX_TITLE_LENGTH:
            raise Refusal(Why.LONG_TEXT, most=MAX_TITLE_LENGTH)
        return replace(state, title=" ".join(tidy_text(self.text).split()))


def _offer_sentence(state: State) -> State:
    if any(state.stashes[seat] for seat in state.seats if seat != state.turn.teller):
        return replace(state, phase=Phase.OFFERING_SENTENCE)
    return _call_shadow(state)


def _call_shadow(state: State) -> State:
    return state.call_on(state.opponent(state.turn.teller), Phase.POSING_PROBLEM)


def _offer_share(state: State) -> State:
    if len(kinds(state.pool)) == 1:  # Nothing to choose between.
        return TakeShare(state.pool[: state.share]).apply(state)
    return replace(state, phase=Phase.SHARING)
