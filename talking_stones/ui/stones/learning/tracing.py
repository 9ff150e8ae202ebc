"""A drawing chalked on the felt, for a child to trace with stones."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from talking_stones.decks.marks import TABLE_SIDE, Drawing, Kind
from talking_stones.look.layout import Box
from talking_stones.physics.stones.hands import Hands
from talking_stones.play.handling import Handling
from talking_stones.storage.store import Store
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.sound import Sound
from talking_stones.ui.tabletop.overlays import Overlay
from talking_stones.ui.tabletop.view import TableView

_GRID = 100
_CHALK = 'stroke="#ffffff" stroke-opacity="0.45" stroke-width="1.1" fill="#ffffff"'


@dataclass(frozen=True)
class _Chalk:
    box: Box
    drawing: Drawing

    def draw(self, canvas: Canvas) -> None:
        shapes = []
        for mark in self.drawing.marks:
            points = [(x * _GRID, y * _GRID) for x, y in mark.points]
            look = f'{_CHALK} fill-opacity="{0 if mark.kind is Kind.LINE else 0.12}"'
            if len(points) == 1:
                (x, y), radius = points[0], max(1.5, mark.width * _GRID * 1.6)
                shapes.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" {look}/>')
            else:
                path = " ".join(f"{x:.1f} {y:.1f}" for x, y in points)
                close = " Z" if mark.kind is Kind.FILL else ""
                ends = 'stroke-linecap="round" stroke-linejoin="round"'
                shapes.append(f'<path d="M{path}{close}" {look} {ends}/>')
        canvas.svg("".join(shapes), self.box, (_GRID, _GRID))


class TracingTable(TableView):
    def __init__(
        self, hands: Hands, do: Callable[[Handling], object], sound: Sound, store: Store
    ) -> None:
        super().__init__(hands, do, sound, store)
        self.drawing: Drawing | None = None

    def under_stones(self) -> Iterator[Overlay]:
        if self.drawing:
            place = self.placement
            yield _Chalk(Box.around(place.box.centre, TABLE_SIDE * place.zoom), self.drawing)
        yield from super().under_stones()
