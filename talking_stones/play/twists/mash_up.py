"""Two motifs are shaped as one. The rules know what a half wins, and `suiting` deals the pairs."""

from talking_stones.play.twists.twist import Twist
from talking_stones.text.i18n import N_


class MashUp(Twist):
    title = N_("Mash-up")
    about = N_("Shape two motifs as one thing. Each half wins stones.")
    ink = (
        "M3 12 A9 9 0 0 1 21 12 Z M12 1 V3 M12 12 V20 A2 2 0 0 1 8 20 "
        "M4.5 12 Q6 17 2 19 M8 12 Q9 16 5.5 18 M16 12 Q14 18 17 22 M19.5 12 Q18 17 22 19"
    )
    pebbles = ((9, 8.3), (15, 8.3))

    suits = "creatures"
