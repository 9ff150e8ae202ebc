"""What the steps of a game have in common."""

import math
from collections.abc import Collection
from typing import Any, Generic

from talking_stones.look.layout import Box
from talking_stones.play.events import Event
from talking_stones.play.handling import Wait
from talking_stones.ui.common.host import TableHost, TableSessionT
from talking_stones.ui.common.pause import pause_button
from talking_stones.ui.kit.buttons import Button, QuietButton
from talking_stones.ui.shell.screen import DOUBLE_CLICK, LOOK_UP, Screen


class StepScreen(Screen, Generic[TableSessionT]):
    game: TableHost[TableSessionT]
    cause: Collection[Event]
    """The events that led to it."""

    ignore_input_seconds = DOUBLE_CLICK
    _lifetime = 0.0

    @property
    def session(self) -> TableSessionT:
        return self.game.session

    def shown(self) -> None:
        if Event.TIME_UP in self.cause:
            self.ignore_input_seconds = LOOK_UP

    def animation_age(self) -> float:
        """Seconds for which its opening animation has run. With reduced motion it is long over."""
        return math.inf if self.stage.reduced_motion else self._lifetime

    def button(
        self, box: Box, label: str, action: object, kind: type[Button] = QuietButton, **look: Any
    ) -> Button:
        """It asks the rules whether it is enabled, and shows their reason if not."""
        why_not = self.session.why_not(action)
        return kind(box, label, lambda: self.game.do(action), why_not=why_not, **look)

    def pause_button(self, box: Box) -> Button:
        return pause_button(box, self.game.pause)

    def update(self, seconds: float) -> None:
        self._lifetime += seconds
        self.game.do(Wait(seconds))

    def back(self) -> None:
        self.game.pause()

    def wake(self) -> None:
        self.game.pause()

    def interrupt(self) -> None:
        self.game.do(Wait(0))  # The game looks at its displays before anything that it does.
        if self.session.sand_runs:
            self.game.pause()
