"""The rules of Talking Stones. A game is a `Setup` and a list of actions."""

from talking_stones.rules.cards import Card, Deck, Motif, Origin
from talking_stones.rules.clock import Elapse, Touch
from talking_stones.rules.refusal import Refusal
from talking_stones.rules.seating import Player
from talking_stones.rules.stones.attempts import Attempt, Outcome
from talking_stones.rules.stones.computer_turns import CountGuess, GuessAloud, Lay, RefuseGuess
from talking_stones.rules.stones.dealing import (
    SwapMotifs,
    TakeCard,
    TakeMotifs,
    choose_motifs,
    draw,
    free_cards,
    name_card,
)
from talking_stones.rules.stones.engine import Action, apply, replay, why_not
from talking_stones.rules.stones.guests import Amend, Join, Leave, everyone, left_out, rematch
from talking_stones.rules.stones.hourglass import sand_runs
from talking_stones.rules.stones.reasons import Why
from talking_stones.rules.stones.scoring import Annotate, Award, Favour, GotIt, Nobody, Reassign
from talking_stones.rules.stones.seats import Seat, Team, TurnKind
from talking_stones.rules.stones.setup import Choosing, Computer, Memory, Pace, Setup
from talking_stones.rules.stones.state import Phase, State, Turn, start
from talking_stones.rules.stones.turns import (
    AddRound,
    CallFoul,
    EndNow,
    FinishAfterRound,
    GiveUp,
    NextMotif,
    NextTurn,
    PassMotif,
    PassTurn,
    ShowMotif,
    TakeBackFoul,
    pass_is_free,
)
from talking_stones.rules.stones.view import RoomView, room_view
from talking_stones.rules.stones.ways import Way
from talking_stones.rules.stones.ways.rulebook import default_rounds
