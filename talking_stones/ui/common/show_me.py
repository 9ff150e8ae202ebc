"""The stones lay a motif by themselves: one that was missed, or one to celebrate."""

from random import Random

from talking_stones.decks.marks import Drawing
from talking_stones.look.layout import Box
from talking_stones.physics.stones.hands import Hands
from talking_stones.physics.stones.table import Table
from talking_stones.play.computer.laying import Laying
from talking_stones.rules.stones import Pace
from talking_stones.rules.stones.state import STONES
from talking_stones.text.i18n import _
from talking_stones.ui.art.furniture import Rail
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import GoldButton
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.screen import DOUBLE_CLICK, Screen
from talking_stones.ui.tabletop.display import TableDisplay
from talking_stones.ui.tabletop.placement import table_size_for

_STRIP = 64


class ShowMeHow(Screen):
    word: str
    drawing: Drawing
    haste: int = 1

    ignore_input_seconds = DOUBLE_CLICK

    def __post_init__(self) -> None:
        stage, felt = self.stage, self.stage.canvas.area.cut_bottom(_STRIP, 0)[1]
        hands = Hands(Table(STONES, Random(1), table_size_for(felt)))
        hands.park_heap()
        self._laying = Laying(hands, self.drawing, Pace.FAST)
        self._display = TableDisplay(Box(), hands.table, stage.sound, stage.reduced_motion)

    def build(self, area: Box) -> Widgets:
        yield from self._scene(area, self._display)
        done = area.cut_bottom(_STRIP)[0].inset(theme.GAP, 7).cut_right(220)[0]
        yield GoldButton(done, _("Done"), self.back, icon=icons.CHECK)

    def build_room(self, area: Box) -> Widgets:
        return self._scene(area, TableDisplay(Box(), self._display.table))

    def _scene(self, area: Box, display: TableDisplay) -> Widgets:
        strip, felt = area.cut_bottom(_STRIP, 0)
        yield from (display.at(felt), Rail(strip))
        yield Label(strip.inset(260, 4), self.word, theme.TITLE, theme.GOLD)

    def update(self, seconds: float) -> None:
        for _step in range(self.haste):
            self._laying.step(seconds)
