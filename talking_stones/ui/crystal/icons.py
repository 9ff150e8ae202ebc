"""This game's icons, as the kit's line paths on a grid of 24."""

from talking_stones.ui.kit.icons import AGAIN

GIFT = (
    "M3.5 8.5 H20.5 V12.5 H3.5 Z M5.5 12.5 V21 H18.5 V12.5 M12 8.5 V21 "
    "M12 8.5 Q5 6 8 3 Q11 3 12 8.5 Q13 3 16 3 Q19 6 12 8.5"
)
CHOOSE = "M6 3.5 L19 13 L12.5 14 L9 20.5 Z"
LAY_FLAT = "M3 18.5 H21.5 L6.5 8.5 Z"
STAND_UP = "M6 20.5 H18 L12 3 Z"
TURN_LEFT = AGAIN
TURN_RIGHT = "M19 12 A7.5 7.5 0 1 1 16.6 6.5 L19.5 9 M19.5 4 V9 H14.5"
STACK = "M7.5 11.5 H16.5 L12 2 Z M9.5 11.5 L5 21.5 H19 L14.5 11.5"
NEST = "M3 21 H21 L12 2.5 Z M8.5 21 L12 13 L15.5 21"
