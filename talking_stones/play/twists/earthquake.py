"""The table shakes every fifteen seconds."""

from talking_stones.physics.stones.hands import Hands
from talking_stones.play.handling import Hand, Handling, Press
from talking_stones.play.twists.twist import Twist
from talking_stones.text.i18n import N_

_EVERY, _WARNING = 15, 3  # Seconds.


class Earthquake(Twist):
    title = N_("Earthquake")
    about = N_("The table shakes every fifteen seconds. Be quick!")
    ink = (
        "M1 20 H6 L8 17.5 L10.5 22.5 L13 17.5 L15.5 22.5 L17.5 20 H23 "
        "M3 7 Q1 10 3 13 M21 7 Q23 10 21 13 M7.5 15 L6.5 8.5 L11 3 L16.5 7 L17.5 13.5 Z"
    )
    pebbles = ((4.5, 3), (19.5, 2.5), (20, 16.5), (3.5, 16.8))

    def __init__(self, hands: Hands) -> None:
        super().__init__(hands)
        self._shaking = False
        self._quakes: int | None = None

    def handle(self, handling: Handling) -> None:
        """Ignore presses and Undo during a quake, because they would stop the shaking."""
        if not (self._shaking and (isinstance(handling, Press) or handling is Hand.UNDO)):
            super().handle(handling)

    def wait(self, seconds: float, spent: float) -> None:
        before, self._quakes = self._quakes, int(spent // _EVERY)
        if before is not None and self._quakes > before:
            self.hands.shake()
            self._shaking = True
        super().wait(seconds, spent)
        self._shaking = self._shaking and self.hands.table.physics is not None
        warning = N_("Hold on, here it comes!") if spent % _EVERY >= _EVERY - _WARNING else ""
        self.alert = N_("Earthquake!") if self._shaking else warning
