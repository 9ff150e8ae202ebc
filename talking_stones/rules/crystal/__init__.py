"""The rules of The Crystal in My Pocket."""

from talking_stones.rules.crystal.building import (
    AddPiece,
    ChooseShadow,
    FinishTableau,
    Give,
    TakeBack,
)
from talking_stones.rules.crystal.conflict import (
    Bid,
    Donate,
    PoseProblem,
    TakeShare,
    biddable,
    must_follow,
    pips_to_beat,
)
from talking_stones.rules.crystal.engine import Action, apply, replay, start, why_not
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
from talking_stones.rules.crystal.setup import Setup, stashes_last, suggested_rounds
from talking_stones.rules.crystal.state import (
    MAX_TEXT_LENGTH,
    MAX_TITLE_LENGTH,
    OPENING_LINE,
    Part,
    Passage,
    Phase,
    State,
    Turn,
    tidy_text,
)
from talking_stones.rules.crystal.telling import (
    BuySentence,
    Decline,
    GiveTitle,
    Narrate,
    Rewrite,
    SpeakOpening,
)
from talking_stones.rules.crystal.turns import EndNow, FinishAfterRound, PlayOn
