"""The heap is tiny."""

from talking_stones.play.twists.twist import Twist
from talking_stones.text.i18n import N_


class FortyStones(Twist):
    title = N_("Forty stones")
    about = N_("That is all you get. Make each one count!")
    ink = "M9 13 V3 L3.5 10 H11 M14 6.5 A3.5 3.5 0 0 1 21 6.5 V9.5 A3.5 3.5 0 0 1 14 9.5 Z"
    pebbles = ((7.5, 21), (10.5, 21.2), (13.5, 21), (16.5, 21.2), (10.5, 18.3), (13.6, 18.2))

    most_stones = 40
