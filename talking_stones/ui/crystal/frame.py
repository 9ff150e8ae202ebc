"""Where everything is on the game's screen."""

from dataclasses import dataclass

from talking_stones.look.layout import Box
from talking_stones.rules.crystal import Phase
from talking_stones.ui.crystal.dock import SPOKEN_PHASES
from talking_stones.ui.crystal.pool import CONFLICT_PHASES


@dataclass(frozen=True)
class Frame:
    rail: Box
    seats: Box
    felt: Box
    banner: Box
    stage: Box
    conflict: Box
    dock: Box

    @classmethod
    def of(cls, area: Box, phase: Phase) -> "Frame":
        rail, rest = area.cut_left(112, 0)
        seats, felt = rest.cut_right(max(328, area.width / 4.2), 0)
        banner, rest = felt.inset(16, 12).cut_top(112, 12)
        dock, stage = rest.cut_bottom(116 if phase in SPOKEN_PHASES else 84, 12)
        conflict, above = stage.cut_bottom(118, 12)
        return cls(
            rail, seats, felt, banner, above if phase in CONFLICT_PHASES else stage, conflict, dock
        )

    @property
    def stashes(self) -> Box:
        return self.seats.inset(9, 7)
