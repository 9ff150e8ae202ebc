"""The rules of The Crystal in My Pocket."""

from talking_stones.rules.crystal.actions import (
    Action,
    AddPiece,
    Bid,
    BuySentence,
    ChooseShadow,
    Decline,
    Donate,
    EndNow,
    FinishAfterRound,
    FinishTableau,
    Give,
    GiveTitle,
    Narrate,
    PlayOn,
    PoseProblem,
    Rewrite,
    SpeakOpening,
    TakeBack,
    TakeShare,
)
from talking_stones.rules.crystal.conflict import biddable, must_follow, pips_to_beat
from talking_stones.rules.crystal.engine import apply, replay, start, why_not
from talking_stones.rules.crystal.moves import tidy_text
from talking_stones.rules.crystal.pieces import (
    SIZES,
    Piece,
    Pieces,
    holds,
    kinds,
    minus,
    total_pips,
)
from talking_stones.rules.crystal.reasons import Why
from talking_stones.rules.crystal.setup import (
    Setup,
    stashes_last,
    suggested_rounds,
)
from talking_stones.rules.crystal.state import (
    MAX_TEXT_LENGTH,
    MAX_TITLE_LENGTH,
    OPENING_LINE,
    Part,
    Passage,
    Phase,
    State,
    Turn,
)
