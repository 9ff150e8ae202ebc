"""The ways to play. Each is a subclass of `Rulebook` that overrides the few rules it changes."""

from enum import StrEnum

from talking_stones.rules.stones.ways import computer, rulebook, teams, together


class Way(StrEnum):
    """The name under which a way is stored. Only the first is in the rulebook."""

    RULEBOOK = "rulebook"
    TOGETHER = "together"
    COMPUTER = "computer"
    TEAMS = "teams"
    FOR_COMPUTER = "for-computer"
    SWAP = "swap"
    SHRINKING_HEAP = "shrinking-heap"

    @property
    def rules(self) -> rulebook.Rulebook:
        return _WAYS[self]


# The setup offers them in this order, and starts with the first that suits the number of players.
_WAYS = {
    Way.RULEBOOK: rulebook.Rulebook(),
    Way.TOGETHER: together.Together(),
    Way.TEAMS: teams.Teams(),
    Way.COMPUTER: computer.GuessTheComputer(),
    Way.FOR_COMPUTER: computer.ShapeForTheComputer(),
    Way.SWAP: computer.SwapWithTheComputer(),
    Way.SHRINKING_HEAP: computer.ShrinkingHeap(),
}


def ways_for(people: int) -> list[Way]:
    """Those that suit this many people, the best first."""
    return [way for way, rules in _WAYS.items() if people in rules.suits]
