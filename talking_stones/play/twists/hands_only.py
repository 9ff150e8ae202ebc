"""The heap lies in the middle, and the Hand is the only tool."""

from talking_stones.physics.stones.hands import Tool
from talking_stones.play.twists.twist import Twist
from talking_stones.text.i18n import N_


class HandsOnly(Twist):
    title = N_("Hands only")
    about = N_("Push the heap into shape, and move stones by the handful.")
    ink = (
        "M5 14 V8 M7.7 12 V6 M10.4 12 V7 M13 9.5 V15 Q13 20 8.4 20 Q5.5 20 4 17.5 L1.8 13.4 "
        "M12 3 H19 M17 1 L19 3 L17 5"
    )
    pebbles = ((16, 11), (16, 14.2), (16, 17.4), (18.8, 12.5), (18.8, 15.8), (21.5, 14))

    tools = (Tool.HAND,)
    suits = "solid"
