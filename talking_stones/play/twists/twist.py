"""The table with no twist. Each twist overrides what it changes."""

from talking_stones.look.layout import Point
from talking_stones.physics.stones.hands import USUAL_TOOLS, Hands, Tool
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
    tools: tuple[Tool, ...] = USUAL_TOOLS
    """The first is selected at the start."""
    suits: str | None = None
    """The list in data/shapes.yaml that its motifs must come from, if any."""
    has_axis = False
    """A line is drawn down the middle of the felt."""

    def __init__(self, hands: Hands) -> None:
        self.hands = hands
        self.alert = ""
        """A warning to show on the table, in English."""
        hands.tools = self.tools
        if hands.tool not in self.tools:
            handle(hands, self.tools[0])

    def handle(self, handling: Handling) -> None:
        if not isinstance(handling, Tool) or handling in self.tools:
            handle(self.hands, handling)

    def wait(self, seconds: float, spent: float) -> None:
        """`spent` is the hourglass time used on this motif so far, in seconds."""
        self.hands.step(seconds)
