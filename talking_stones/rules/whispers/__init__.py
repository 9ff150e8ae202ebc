"""The rules of Whispers: a motif is shaped, named and shaped again along a chain of players."""

from talking_stones.rules.clock import Elapse, Touch
from talking_stones.rules.whispers.chains import Task, chains_for
from talking_stones.rules.whispers.game import (
    LONGEST_WORD,
    Action,
    EndNow,
    Judge,
    Name,
    PassOn,
    Phase,
    RoomView,
    Setup,
    Skip,
    StartOver,
    State,
    SwapWords,
    TakeBack,
    apply,
    replay,
    room_view,
)
