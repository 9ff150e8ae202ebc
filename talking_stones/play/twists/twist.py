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
    """The only tools allowed, or empty to allow all. The first is selected at the start."""
    has_axis = False
    """A line is drawn down the middle of the felt."""

    def __init__(self, hands: Hands) -> None:
        self.hands = hands
        self.alert = ""
        """A warning to show on the table, in English."""
        if self.tools:
            handle(hands, self.tools[0])

    def handle(self, handling: Handling) -> None:
        if not (self.tools and isinstance(handling, Tool) and handling not in self.tools):
            handle(self.hands, handling)

    def wait(self, seconds: float, spent: float) -> None:
        """`spent` is the hourglass time used on this motif so far, in seconds."""
        self.hands.step(seconds)
