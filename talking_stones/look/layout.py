"""Rectangles and the ways to divide them, for the screen's design units and a PDF's millimetres."""

from dataclasses import dataclass

Point = tuple[float, float]

GAP = 16

# Places in a square of three by three, counted row by row.
DIE_PIPS = {
    1: (4,),
    2: (2, 6),
    3: (2, 4, 6),
    4: (0, 2, 6, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 6, 8),
}


@dataclass(frozen=True)
class Box:
    x: float = 0
    y: float = 0
    width: float = 0
    height: float = 0

    @classmethod
    def around(cls, centre: Point, width: float, height: float | None = None) -> "Box":
        height = width if height is None else height
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> Point:
        """The point at these fractions of the width and the height."""
        return (self.x + self.width * across, self.y + self.height * down)

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def moved(self, right: float, down: float) -> "Box":
        return Box(self.x + right, self.y + down, self.width, self.height)

    def inset(self, sides: float, ends: float | None = None) -> "Box":
        ends = sides if ends is None else ends
        return Box(self.x + sides, self.y + ends, self.width - 2 * sides, self.height - 2 * ends)

    def centred(self, width: float | None = None, height: float | None = None) -> "Box":
        """A box in the middle of this one, and no larger."""
        width = min(self.width, width or self.width)
        return Box.around(self.centre, width, min(self.height, height or self.height))

    def fitted(self, aspect: float) -> "Box":
        """The largest centred box that is `aspect` times as wide as it is high."""
        return self.centred(self.height * aspect, self.width / aspect)

    def kept_inside(self, bounds: "Box") -> "Box":
        x = max(bounds.x, min(self.x, bounds.right - self.width))
        y = max(bounds.y, min(self.y, bounds.bottom - self.height))
        return Box(x, y, self.width, self.height)

    # Each cut returns the piece cut off, and then the rest.

    def cut_top(self, height: float, gap: float = GAP) -> tuple["Box", "Box"]:
        rest = Box(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return Box(self.x, self.y, self.width, height), rest

    def cut_bottom(self, height: float, gap: float = GAP) -> tuple["Box", "Box"]:
        rest, piece = self.cut_top(self.height - height - gap, gap)
        return piece, rest

    def cut_left(self, width: float, gap: float = GAP) -> tuple["Box", "Box"]:
        rest = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return Box(self.x, self.y, width, self.height), rest

    def cut_right(self, width: float, gap: float = GAP) -> tuple["Box", "Box"]:
        rest, piece = self.cut_left(self.width - width - gap, gap)
        return piece, rest

    def rows(self, count: int, gap: float = GAP) -> list["Box"]:
        height = (self.height - gap * (count - 1)) / max(1, count)
        return [Box(self.x, self.y + i * (height + gap), self.width, height) for i in range(count)]

    def columns(self, count: int, gap: float = GAP) -> list["Box"]:
        width = (self.width - gap * (count - 1)) / max(1, count)
        return [Box(self.x + i * (width + gap), self.y, width, self.height) for i in range(count)]

    def grid(self, columns: int, rows: int, gap: float = GAP) -> list["Box"]:
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]

    def stack(self, *heights: float, gap: float = GAP) -> list["Box"]:
        """Rows of these heights, centred as a block."""
        y = self.centre[1] - (sum(heights) + gap * (len(heights) - 1)) / 2
        boxes = []
        for height in heights:
            boxes.append(Box(self.x, y, self.width, height))
            y += height + gap
        return boxes

    def spread(self, count: int, width: float, gap: float = GAP) -> list["Box"]:
        """Columns of up to this width, centred as a block."""
        return self.centred(count * (width + gap) - gap).columns(count, gap)

    def flow(self, count: int, across: int, width: float, height: float) -> list["Box"]:
        """Cells of up to this size in centred rows, at most `across` to a row."""
        row_count = max(1, -(-count // across))
        per_row = -(-count // row_count)
        width = min(width, self.columns(max(1, per_row))[0].width)
        rows = self.centred(height=row_count * (height + GAP) - GAP).rows(row_count)
        counts = [min(per_row, count - i * per_row) for i in range(row_count)]
        return [cell for row, n in zip(rows, counts, strict=True) for cell in row.spread(n, width)]
