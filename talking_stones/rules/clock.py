"""The actions that every game with an hourglass has, and what its screens may know of the sand."""

from dataclasses import dataclass

from talking_stones.rules.actions import BaseAction


class Touch(BaseAction):
    """The first touch of the stones sets the sand running."""


class Elapse(BaseAction):
    milliseconds: int


@dataclass(frozen=True, kw_only=True)
class Sand:
    """The part of a game's view that an hourglass shows. Sand is counted in milliseconds."""

    sand: int = 0
    full_sand: int = 0
    sand_runs: bool = False

    @property
    def seconds_left(self) -> int:
        return -(-self.sand // 1000)
