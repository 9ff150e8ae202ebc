"""Who plays, and in which way: from the names typed to the game that fits them."""

from collections import Counter
from collections.abc import Sequence

from talking_stones.rules.seating import MAX_PLAYERS, MIN_PLAYERS
from talking_stones.rules.stones import Team, Way
from talking_stones.text.i18n import N_, _

# In the order of the badges' colours.
TEAM_NAMES = (
    N_("Red team"), N_("Blue team"), N_("Green team"), N_("Yellow team"),
    N_("Purple team"), N_("Orange team"), N_("Turquoise team"), N_("White team"),
)  # fmt: skip
_USUAL_TEAM = 4


def ways_for(people: int) -> list[Way]:
    """Those that this many can play, the best first."""
    if people > MAX_PLAYERS:
        return [Way.TEAMS]
    if people >= MIN_PLAYERS:
        return [Way.RULEBOOK, Way.TEAMS, Way.COMPUTER]
    return [Way.TOGETHER, Way.COMPUTER] if people == 2 else [Way.COMPUTER]


def usual_team_count(people: int) -> int:
    return min(MAX_PLAYERS, max(2, -(-people // _USUAL_TEAM)))


def deal_teams(chosen: Sequence[int | None], count: int) -> list[int]:
    """Each person's team. Whoever has none yet goes to the smallest."""
    sizes = Counter(team for team in chosen if team is not None)
    dealt = []
    for team in chosen:
        if team is None:
            team = min(range(count), key=sizes.__getitem__)
            sizes[team] += 1
        dealt.append(team)
    return dealt


def teams_of(dealt: Sequence[int], youngest: int) -> tuple[Team, ...]:
    """The youngest is the first Master of her team."""
    order = sorted(range(len(dealt)), key=lambda person: person != youngest)
    return tuple(
        Team(_(TEAM_NAMES[team]), tuple(n for n in order if dealt[n] == team), team)
        for team in sorted(set(dealt))
    )
