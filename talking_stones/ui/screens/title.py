"""The first screen."""

from collections.abc import Iterator

from talking_stones.i18n import _
from talking_stones.ui.kit.buttons import Button
from talking_stones.ui.kit.layout import Box
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.screen import Screen
from talking_stones.ui.screens.settings import SettingsScreen


class TitleScreen(Screen):
    def build(self, area: Box) -> Iterator[Widget]:
        box = area.centred(300, 56)
        yield Button(box, _("Settings"), lambda: self.app.push(SettingsScreen(self.app)))
