"""Where Tab and the arrow keys lead."""

from collections.abc import Sequence

from talking_stones.ui.kit.keys import Key
from talking_stones.ui.kit.widget import Widget

_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def next_focus(widgets: Sequence[Widget], current: Widget | None, key: Key) -> Widget | None:
    """The widget that `key` moves the focus to, if it is a key that does."""
    stops = [widget for widget in widgets if widget.takes_focus]
    if not stops or (key.name != "tab" and key.name not in _DIRECTIONS):
        return None
    if current is None or current not in stops:
        return stops[-1 if key.shift else 0]
    if key.name == "tab":
        return stops[(stops.index(current) + (-1 if key.shift else 1)) % len(stops)]
    right, down = _DIRECTIONS[key.name]
    here = current.box

    def distance(widget: Widget) -> tuple[float, float]:
        """How far ahead it is, and how far off to one side."""
        there = widget.box
        across, along = there.centre[0] - here.centre[0], there.centre[1] - here.centre[1]
        apart_x = max(0, abs(across) - (here.width + there.width) / 2)
        apart_y = max(0, abs(along) - (here.height + there.height) / 2)
        return across * right + along * down, apart_y if right else apart_x

    ahead = [widget for widget in stops if distance(widget)[0] > 4]
    return min(ahead, key=lambda w: distance(w)[0] + 4 * distance(w)[1], default=current)
