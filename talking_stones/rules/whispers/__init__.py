"""The rules of Whispers: a motif is shaped, named and shaped again along a chain of players."""

from talking_stones.rules.whispers.chains import Task, chains_for, rounds_for_all_to_shape
from talking_stones.rules.whispers.game import (
    LONGEST_WORD,
    Action,
    Elapse,
    EndNow,
    Judge,
    Name,
    PassOn,
    Phase,
    Setup,
    StartOver,
    State,
    SwapWords,
    Touch,
    apply,
    replay,
)
