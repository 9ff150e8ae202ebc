"""The rules of Talking Stones. A game is a `Setup` and a list of actions."""

from talking_stones.rules.cards import Card, Deck, Motif, Origin
from talking_stones.rules.refusal import Refusal
from talking_stones.rules.seating import Player
from talking_stones.rules.stones.actions import (
    Action,
    AddRound,
    Amend,
    Annotate,
    Award,
    CallFoul,
    CountGuess,
    Elapse,
    EndNow,
    Favour,
    FinishAfterRound,
    GiveUp,
    GotIt,
    GuessAloud,
    Join,
    Lay,
    Leave,
    NextMotif,
    NextTurn,
    Nobody,
    PassMotif,
    PassTurn,
    Reassign,
    RefuseGuess,
    ShowMotif,
    SwapMotifs,
    TakeBackFoul,
    TakeCard,
    TakeMotifs,
    Touch,
)
from talking_stones.rules.stones.attempts import Attempt, Outcome
from talking_stones.rules.stones.dealing import draw, free_cards, name_card
from talking_stones.rules.stones.engine import apply, replay, why_not
from talking_stones.rules.stones.guests import everyone, left_out, rematch
from talking_stones.rules.stones.hourglass import sand_runs
from talking_stones.rules.stones.reasons import Why
from talking_stones.rules.stones.seats import Seat, Team, TurnKind
from talking_stones.rules.stones.setup import Choosing, Computer, Memory, Pace, Setup
from talking_stones.rules.stones.six_motifs import choose_motifs
from talking_stones.rules.stones.state import Phase, State, Turn, start
from talking_stones.rules.stones.turns import pass_is_free
from talking_stones.rules.stones.view import RoomView, room_view
from talking_stones.rules.stones.ways import Way
from talking_stones.rules.stones.ways.rulebook import default_rounds
