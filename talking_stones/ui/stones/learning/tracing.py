"""A drawing chalked on the felt, for a child to trace with stones."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from talking_stones.decks.marks import TABLE_SIDE, Drawing
from talking_stones.export.ink import SIDE, SPAN, in_ink
from talking_stones.look.layout import Box
from talking_stones.physics.stones.hands import Hands
from talking_stones.play.handling import Handling
from talking_stones.storage.store import Store
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.sound import Sound
from talking_stones.ui.tabletop.overlays import Overlay
from talking_stones.ui.tabletop.view import TableView


@dataclass(frozen=True)
class _Chalk:
    box: Box
    drawing: Drawing

    def draw(self, canvas: Canvas) -> None:
        chalk = f'<g opacity="0.35">{in_ink(self.drawing, theme.WHITE)}</g>'
        canvas.svg(chalk, self.box, (SIDE, SIDE))


class TracingTable(TableView):
    def __init__(
        self, hands: Hands, do: Callable[[Handling], object], sound: Sound, store: Store
    ) -> None:
        super().__init__(hands, do, sound, store)
        self.drawing: Drawing | None = None

    def under_stones(self) -> Iterator[Overlay]:
        if self.drawing:
            side = TABLE_SIDE * self.placement.zoom * SIDE / SPAN
            yield _Chalk(Box.around(self.placement.box.centre, side), self.drawing)
        yield from super().under_stones()
