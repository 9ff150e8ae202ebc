"""Where a table lies in a box on the screen."""

from dataclasses import dataclass
from functools import lru_cache

from talking_stones.look.layout import Box, Point
from talking_stones.ui.art.stones import StonePainter


@dataclass(frozen=True)
class Placement:
    """Converts between table units and design units. A table of another shape is letterboxed."""

    box: Box
    zoom: float

    @classmethod
    @lru_cache(maxsize=4)
    def of(cls, table_size: tuple[float, float], within: Box) -> "Placement":
        box = within.fitted(table_size[0] / table_size[1])
        return cls(box, box.height / table_size[1])

    def to_table(self, point: Point) -> Point:
        return (point[0] - self.box.x) / self.zoom, (point[1] - self.box.y) / self.zoom

    def to_screen(self, point: complex) -> Point:
        return self.box.x + point.real * self.zoom, self.box.y + point.imag * self.zoom

    def painter(self, stone_radius: float, pixels_a_unit: float) -> StonePainter:
        origin = complex(self.box.x, self.box.y) * pixels_a_unit
        return StonePainter(stone_radius, self.zoom * pixels_a_unit, origin)


def table_size_for(box: Box) -> tuple[int, int]:
    """The size of a new table that fills this box, unless the box is extremely wide or narrow."""
    return round(1080 * min(max(box.width / box.height, 1.2), 2.4)), 1080
