"""The rules of Talking Stones. A game is a `Setup` and a list of actions."""

from talking_stones.rules.refusal import Refusal
from talking_stones.rules.stones.actions import (
    Action,
    Award,
    CallFoul,
    Elapse,
    FinishAfterRound,
    GotIt,
    Join,
    Leave,
    NextMotif,
    NextTurn,
    Nobody,
    PassMotif,
    PassTurn,
    Reassign,
    ShowMotif,
    TakeBackFoul,
    TakeCard,
    Touch,
)
from talking_stones.rules.stones.cards import Card, Deck, Motif, Origin
from talking_stones.rules.stones.drawing import draw, free_cards, name_card
from talking_stones.rules.stones.engine import apply, replay, why_not
from talking_stones.rules.stones.guests import rematch
from talking_stones.rules.stones.hourglass import sand_runs
from talking_stones.rules.stones.reasons import Why
from talking_stones.rules.stones.setup import Choosing, Player, Setup, default_rounds
from talking_stones.rules.stones.state import Attempt, Outcome, Phase, Seat, State, Turn, start
from talking_stones.rules.stones.turns import pass_is_free
from talking_stones.rules.stones.view import RoomView, room_view

__all__ = [
    "Action",
    "Attempt",
    "Award",
    "CallFoul",
    "Card",
    "Choosing",
    "Deck",
    "Elapse",
    "FinishAfterRound",
    "GotIt",
    "Join",
    "Leave",
    "Motif",
    "NextMotif",
    "NextTurn",
    "Nobody",
    "Origin",
    "Outcome",
    "PassMotif",
    "PassTurn",
    "Phase",
    "Player",
    "Reassign",
    "Refusal",
    "RoomView",
    "Seat",
    "Setup",
    "ShowMotif",
    "State",
    "TakeBackFoul",
    "TakeCard",
    "Touch",
    "Turn",
    "Why",
    "apply",
    "default_rounds",
    "draw",
    "free_cards",
    "name_card",
    "pass_is_free",
    "rematch",
    "replay",
    "room_view",
    "sand_runs",
    "start",
    "why_not",
]
