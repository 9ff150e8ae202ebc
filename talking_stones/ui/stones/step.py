"""What the steps of a game have in common."""

import math
from typing import TYPE_CHECKING, Any

from talking_stones.look.layout import Box
from talking_stones.rules.stones import Action, sand_runs
from talking_stones.text.i18n import _
from talking_stones.ui.kit import icons
from talking_stones.ui.kit.buttons import Button, IconButton, Style
from talking_stones.ui.shell.screen import Screen

if TYPE_CHECKING:
    from talking_stones.ui.stones.game import Game


class StepScreen(Screen):
    settle = 0.35
    curtain_down = False

    def __init__(self, game: "Game") -> None:
        super().__init__(game.app)
        self.game, self.session = game, game.session
        self._lifetime = 0.0

    def animation_age(self) -> float:
        """Seconds for which its opening animation has run. With reduced motion it is long over."""
        return math.inf if self.app.settings.reduced_motion else self._lifetime

    def act(self, action: Action) -> None:
        self.game.do(action)

    def button(
        self, box: Box, label: str, action: Action, style: Style = Style.QUIET, **options: Any
    ) -> Button:
        """It asks the rules whether it is enabled, and shows their reason if not."""
        why_not = self.session.why_not(action)
        return Button(box, label, lambda: self.act(action), style, why_not=why_not, **options)

    def pause_button(self, box: Box) -> Button:
        return IconButton(box, _("Pause (Esc)"), self.back, icon=icons.PAUSE)

    def update(self, seconds: float) -> None:
        self._lifetime += seconds
        self.game.tick(seconds, curtain_down=self.curtain_down)

    def back(self) -> None:
        self.game.pause()

    def interrupt(self) -> None:
        if sand_runs(self.session.state, curtain_down=self.curtain_down):
            self.game.pause()
