"""What a session of a game with stones can tell its screens."""

from enum import Enum, auto


class Event(Enum):
    """What happened. The details are in the session's view."""

    NEW_STEP = auto()
    RULED = auto()
    """The rules took an action, so what is legal may have changed."""
    DIE_ROLLED = auto()
    MOTIF_UP = auto()
    """There is something new to shape or to name."""
    PEEKED = auto()
    CURTAIN_LIFTED = auto()
    TV_LOST = auto()
    SHEET_OUTDATED = auto()
    """The family filter has changed the cards, so the printed sheet is no longer used."""
    SECOND_PASSED = auto()
    LAST_STROKE = auto()
    HINTED = auto()
    SPOKE = auto()
    ALERTED = auto()
    """The twist has something urgent to say."""
    SIGHT_FAILED = auto()
    CLOSE_GUESS = auto()
    WRONG_GUESS = auto()
    TIME_UP = auto()
    STARTED_OVER = auto()
    FOULED = auto()
    GUESSED = auto()
    STONE_PAID = auto()
    ATTEMPT_ENDED = auto()
    PICTURE_COMPLETED = auto()
    """A picture was guessed early, and the rest of it has now been laid."""
    HANDED_OVER = auto()
    GAME_OVER = auto()
    STROKE_PASSED = auto()
    """It is another player's turn at the same picture."""
    ACCUSED = auto()
