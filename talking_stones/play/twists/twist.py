"""The table with no twist. Each twist overrides what it changes."""

from talking_stones.look.layout import Point
from talking_stones.physics.stones.hands import Hands, Tool
from talking_stones.play.handling import Handling, handle
from talking_stones.rules.stones.state import STONES


class Twist:
    """A new one is made for each motif, and again after Continue."""

    title = ""
    about = ""
    ink = ""
    """Its picture: an SVG path on a grid of 24."""
    pebbles: tuple[Point, ...] = ()
    """Where stones lie in that picture."""

    most_stones = STONES
    tools: tuple[Tool, ...] = ()
    """If there are any, only these may be used. The first is in the hand at the start."""
    has_axis = False
    """A line is drawn down the middle of the felt."""

    def __init__(self, hands: Hands) -> None:
        self.hands = hands
        self.alert = ""
        """An urgent sentence for the felt, in English."""
        if self.tools:
            handle(hands, self.tools[0])

    def handle(self, handling: Handling) -> None:
        if not (self.tools and isinstance(handling, Tool) and handling not in self.tools):
            handle(self.hands, handling)

    def wait(self, seconds: float, spent: float) -> None:
        """`spent` is the sand that has run for this motif so far, in seconds."""
        self.hands.step(seconds)
