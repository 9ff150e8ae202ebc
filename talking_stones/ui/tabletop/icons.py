"""The tools' icons, as the kit's line paths on a grid of 24."""

from talking_stones.physics.stones.hands import Tool
from talking_stones.ui.kit import icons


def _stones(radius: float, *centres: tuple[float, float]) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return " ".join(
        f"M{x - radius} {y} {arc} {2 * radius} 0 {arc} {-2 * radius} 0" for x, y in centres
    )


TOOLS = {
    Tool.STONES: icons.PEBBLE,
    Tool.LINE: _stones(1.1, (3, 19), (5.6, 13.6), (11, 11.8), (16.6, 10.4), (20.5, 5.6)),
    Tool.FILL: "M3 4.5 H21 V19.5 H3 Z "
    + _stones(0.7, (7.4, 9.4), (12, 9.4), (16.6, 9.4), (7.4, 14.6), (12, 14.6), (16.6, 14.6)),
    Tool.HAND: (
        "M8 13 V5.5 M11.7 11 V3.2 M15.4 11 V4.2 M19 7.5 V15 Q19 21.5 12.5 21.5 Q8.5 21.5 6.5 18 "
        "L3.5 12.5 M8 13 V15"
    ),
    Tool.PUT_BACK: "M9 20 L3.5 14.5 L14 4 L21 11 L12 20 Z M8.5 9.5 L15.5 16.5 M12 20 H21",
}
UNDO = "M9 4.5 L4 9.5 L9 14.5 M4 9.5 H14.5 A5.2 5.2 0 0 1 14.5 20 H10"
PINCH = (
    "M8 12 V8 M11.7 10.5 V6.5 M15.4 10.5 V7 M19 9 V15 Q19 20.5 12.5 20.5 Q8 20.5 6 17 "
    "Q4 13 8 12 V14"
)
# On a grid of its own: 100 across, facing right, with the pointer at the origin.
PALM = (
    "M4 50 Q22 52 23 38 Q15 18 14 0 Q14 -14 19 -27 L24 -41 Q25 -49 18 -50 Q13 -50 9 -43 "
    "Q-13 -22 -14 0 Q-15 28 4 50 Z M17 -33 Q6 -18 5 -6 M12 -42 Q-3 -24 -4 -8"
)
