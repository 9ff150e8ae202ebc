"""Dealing the players into teams."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from talking_stones.rules.seating import MAX_PLAYERS
from talking_stones.rules.stones import Team
from talking_stones.text.i18n import N_, _

# In the order of the badges' colours.
TEAM_NAMES = (
    N_("Red team"), N_("Blue team"), N_("Green team"), N_("Yellow team"),
    N_("Purple team"), N_("Orange team"), N_("Turquoise team"), N_("White team"),
)  # fmt: skip
_USUAL_TEAM = 4
_SHUFFLES = 20


@dataclass
class Lineup:
    chosen: list[int | None] = field(default_factory=list)
    """Each player's team, or None where the host has not said."""
    wished_count: int | None = None

    @property
    def count(self) -> int:
        usual = min(MAX_PLAYERS, max(2, -(-len(self.chosen) // _USUAL_TEAM)))
        return self.wished_count or usual

    @property
    def dealt(self) -> list[int]:
        """Each player's team. Whoever has none yet goes to the smallest."""
        sizes = Counter(team for team in self.chosen if team is not None)
        dealt = []
        for team in self.chosen:
            if team is None:
                team = min(range(self.count), key=sizes.__getitem__)
                sizes[team] += 1
            dealt.append(team)
        return dealt

    @property
    def sizes(self) -> list[int]:
        return list(Counter(self.dealt).values())

    def shuffled(self, rng: Random) -> list[int]:
        """Teams as even as possible, and different from the present teams if possible."""
        teams = [place % self.count for place in range(len(self.chosen))]
        for _try in range(_SHUFFLES):
            rng.shuffle(teams)
            if list(map(teams.index, teams)) != list(map(self.dealt.index, self.dealt)):
                break
        return teams

    def teams(self, youngest: int) -> tuple[Team, ...]:
        """The youngest is the first Master of her team."""
        dealt = self.dealt
        order = sorted(range(len(dealt)), key=lambda person: person != youngest)
        return tuple(
            Team(_(TEAM_NAMES[team]), tuple(n for n in order if dealt[n] == team), team)
            for team in sorted(set(dealt))
        )
