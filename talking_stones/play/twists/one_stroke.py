"""The whole picture is one line."""

from talking_stones.physics.stones.hands import Tool
from talking_stones.play.handling import Handling, Press
from talking_stones.play.twists.twist import Twist
from talking_stones.text.i18n import N_


class OneStroke(Twist):
    title = N_("One stroke")
    about = N_("Do not lift your finger! You may undo it and try again.")
    ink = "M2 5.5 L5 2.5 V11 M3 20 Q12 22 16 14 Q18 8 14 8 Q10 8 12 14 Q15 22 22 17"
    pebbles = ((3, 20), (6.2, 20.2), (9.4, 19.6), (12.3, 18.2))

    tools = (Tool.LINE,)

    def handle(self, handling: Handling) -> None:
        if isinstance(handling, Press) and self._is_used:
            self.alert = N_("Only one stroke! Undo it to try again.")
        else:
            super().handle(handling)
            self.alert = self.alert if self._is_used else ""

    @property
    def _is_used(self) -> bool:
        """A stray click lays one stone, which is no stroke."""
        return len(self.hands.table.stones.placed) > 1
