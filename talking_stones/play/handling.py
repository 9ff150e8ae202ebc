"""Requests common to the stone games: handling stones, passing time, and the curtain."""

from dataclasses import dataclass
from enum import Enum, auto

from talking_stones.physics.stones.colours import StoneColour
from talking_stones.physics.stones.hands import HOLD_SECONDS, Hands, Point, Tool


@dataclass(frozen=True)
class Press:
    point: Point
    hold_seconds: float = HOLD_SECONDS
    by_hand: bool = False
    on_top: bool = True


@dataclass(frozen=True)
class Drag:
    point: Point


@dataclass(frozen=True)
class Wait:
    seconds: float


@dataclass(frozen=True)
class SetDisplays:
    """The table's size for the next motif, and whether the guessers have a TV to watch."""

    table_size: tuple[float, float]
    tv: bool


class Curtain(Enum):
    DROP = auto()
    LIFT = auto()


class Hand(Enum):
    RELEASE = auto()
    LET_GO = auto()
    """End any gesture, keeping what it did, and bring every stone to rest at once."""
    UNDO = auto()
    REDO = auto()
    GATHER = auto()


Handling = Press | Drag | Hand | Tool | StoneColour


def touches(handling: Handling) -> bool:
    return isinstance(handling, Press) or handling in (Hand.UNDO, Hand.REDO, Hand.GATHER)


def handle(hands: Hands, handling: Handling) -> None:
    match handling:
        case Press(point, seconds, by_hand, on_top):
            hands.press(point, seconds, by_hand=by_hand, on_top=on_top)
        case Drag(point):
            hands.move(point)
        case Tool():
            hands.tool = handling
            hands.park_heap()
        case StoneColour():
            hands.pick(handling)
            hands.park_heap()
        case Hand.RELEASE:
            hands.release()
        case Hand.LET_GO:
            hands.release()
            hands.table.calm()
            hands.table.stones.land()
        case Hand.UNDO:
            hands.undo()
        case Hand.REDO:
            hands.redo()
        case Hand.GATHER:
            hands.gather()
