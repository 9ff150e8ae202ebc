"""Turns the host's choices into a `Setup` for The Crystal in My Pocket."""

from talking_stones.play.plan import Plan, turns_and_minutes
from talking_stones.rules import crystal
from talking_stones.rules.seating import MAX_PLAYERS, MIN_PLAYERS
from talking_stones.storage.occasion import GameName
from talking_stones.text.i18n import N_, _

_SECONDS_IN_A_TURN = 270


class CrystalPlan(Plan):
    game = GameName.CRYSTAL
    flags = ()
    fewest_players, most_players = MIN_PLAYERS, MAX_PLAYERS
    starter = N_("First Builder")
    minds_children = False
    has_own_marks = False

    @property
    def usual_rounds(self) -> int:
        return crystal.suggested_rounds(max(len(self.players), MIN_PLAYERS))

    def about(self) -> str:
        return _(
            "You tell one story together. In a round, everyone builds one scene out of"
            " pyramids, and the next player tells what it shows."
        )

    def length(self) -> str:
        turns = self.rounds * len(self.players)
        return turns_and_minutes(turns, turns * _SECONDS_IN_A_TURN)

    def warning(self) -> str | None:
        people = len(self.players)
        if people >= MIN_PLAYERS and not crystal.stashes_last(people, self.rounds):
            return _("The pyramids cannot last that many rounds, so the story will end sooner.")
        return None

    def setup(self) -> crystal.Setup:
        """Raises `Refusal`."""
        return crystal.Setup(tuple(player.name for player in self.players), self.rounds, self.first)
