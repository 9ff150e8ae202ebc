"""The stones lay a motif by themselves: one that was missed, or one to celebrate."""

from collections.abc import Iterator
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
from talking_stones.ui.common.frames import TableFrame
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import GoldButton
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.screen import DOUBLE_CLICK, Screen, Stage
from talking_stones.ui.tabletop.display import TableDisplay
from talking_stones.ui.tabletop.placement import table_size_for


class ShowMeHow(Screen):
    ignore_input_seconds = DOUBLE_CLICK

    def __init__(self, stage: Stage, word: str, drawing: Drawing, haste: int = 1) -> None:
        super().__init__(stage)
        self._word, self._haste = word, haste
        hands = Hands(Table(STONES, Random(1), table_size_for(self._felt(stage.canvas.area))))
        hands.park_heap()
        self._laying = Laying(hands, drawing, Pace.FAST)
        self._display = TableDisplay(Box(), hands.table, stage.sound, stage.reduced_motion)

    @staticmethod
    def _felt(area: Box) -> Box:
        return area.cut_bottom(TableFrame.of(area).seats.height, 0)[1]

    def build(self, area: Box) -> Iterator[Widget]:
        yield from self._scene(area, self._display)
        done = TableFrame.of(area).seats.inset(theme.GAP, 7).cut_right(220)[0]
        yield GoldButton(done, _("Done"), self.back, icon=icons.CHECK)

    def build_room(self, area: Box) -> Iterator[Widget]:
        return self._scene(area, TableDisplay(Box(), self._display.table))

    def _scene(self, area: Box, display: TableDisplay) -> Iterator[Widget]:
        strip = TableFrame.of(area).seats
        yield from (display.at(self._felt(area)), Rail(strip))
        yield Label(strip.inset(260, 4), self._word, theme.TITLE, theme.GOLD)

    def update(self, seconds: float) -> None:
        for _step in range(self._haste):
            self._laying.step(seconds)
