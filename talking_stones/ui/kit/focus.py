"""Where Tab and the arrow keys lead."""

from collections.abc import Sequence

from talking_stones.ui.kit.keys import Key
from talking_stones.ui.kit.widget import Widget

_OVERLAP = 8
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

    def gaps(widget: Widget) -> tuple[float, float]:
        """From edge to edge: how far ahead it is, and how far off to one side."""
        there = widget.box
        across, along = there.centre[0] - here.centre[0], there.centre[1] - here.centre[1]
        half_width, half_height = (here.width + there.width) / 2, (here.height + there.height) / 2
        if right:
            return across * right - half_width, max(0, abs(along) - half_height)
        return along * down - half_height, max(0, abs(across) - half_width)

    ahead = [widget for widget in stops if gaps(widget)[0] > -_OVERLAP]
    return min(ahead, key=lambda w: gaps(w)[0] + 4 * gaps(w)[1], default=current)
