"""The tools' icons, as the kit's line paths on a grid of 24."""

from talking_stones.physics.stones.hands import Tool
from talking_stones.physics.stones.tools.group import Handle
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
    Tool.POUR: "M12 1.5 V4.5 "
    + _stones(1.1, (12, 10), (9, 15), (15, 15), (6, 20), (12, 20), (18, 20)),
    Tool.SWEEP: (
        "M8 13 V5.5 M11.7 11 V3.2 M15.4 11 V4.2 M19 7.5 V15 Q19 21.5 12.5 21.5 Q8.5 21.5 6.5 18 "
        "L3.5 12.5 M8 13 V15"
    ),
    Tool.PUT_BACK: "M9 20 L3.5 14.5 L14 4 L21 11 L12 20 Z M8.5 9.5 L15.5 16.5 M12 20 H21",
    Tool.GROUP: (
        "M2.5 7 V3.5 H6 M10.5 3.5 H13.5 M18 3.5 H21.5 V7 M21.5 11 V13 M21.5 17 V20.5 H18 "
        "M13.5 20.5 H10.5 M6 20.5 H2.5 V17 M2.5 13 V11 "
        + _stones(1.0, (12, 9), (9, 14.4), (15, 14.4))
    ),
}
HANDLES = {
    Handle.MOVE: (
        "M12 3 V21 M3 12 H21 M9.5 5.5 L12 3 L14.5 5.5 M9.5 18.5 L12 21 L14.5 18.5 "
        "M5.5 9.5 L3 12 L5.5 14.5 M18.5 9.5 L21 12 L18.5 14.5"
    ),
    Handle.TURN: "M19 12 A7.5 7.5 0 1 1 16.6 6.5 L19.5 9 M19.5 4 V9 H14.5",
    Handle.COPY: "M9 9 H20.5 V20.5 H9 Z M5.5 15 H3.5 V3.5 H15 V5.5",
}
UNDO = "M9 4.5 L4 9.5 L9 14.5 M4 9.5 H14.5 A5.2 5.2 0 0 1 14.5 20 H10"
REDO = "M15 4.5 L20 9.5 L15 14.5 M20 9.5 H9.5 A5.2 5.2 0 0 0 9.5 20 H14"
GATHER = (
    "M3 3 L8 8 M8 4 V8 H4 M21 3 L16 8 M16 4 V8 H20 M3 21 L8 16 M8 20 V16 H4 "
    "M21 21 L16 16 M16 20 V16 H20 " + _stones(1.1, (12, 12))
)
CLICKING = "M6 4 V18 L10 14.5 L12.5 20.5 L15 19.5 L12.5 13.5 H18 Z"
HAND_SIZES = tuple(_stones(radius, (12, 12)) for radius in (3, 6.5, 10.5))
