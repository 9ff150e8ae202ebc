"""The people on the setup screen: who is ticked in, in which seat, and in which team."""

from dataclasses import dataclass, field, replace
from typing import Any

from talking_stones.play import people
from talking_stones.play.plan import Plan
from talking_stones.rules.seating import MAX_NAME_LENGTH, MAX_PLAYERS, Player
from talking_stones.ui.kit.text_field import TextField

LINES = MAX_PLAYERS + 1
_FEWEST_LINES = 3


@dataclass(eq=False)
class Line:
    """It stands for whoever has the name that is typed in it."""

    name: TextField
    player: Player
    plays: bool = True
    team: int | None = None
    badge: int | None = None
    """The mark that was chosen here."""
    traits: dict[str, Any] = field(default_factory=dict)
    """What was chosen for someone who has no record yet. It outlasts a correction of her name."""

    @classmethod
    def of(cls, player: Player, *, plays: bool = True, team: int | None = None) -> "Line":
        return cls(TextField("", player.name, limit=MAX_NAME_LENGTH), player, plays, team)


class Lines:
    """Keeps the plan up to date. A line with no name counts for nothing.

    Last time's players come first. The line for a new name is always on the first page that has
    room, and the others whom the game knows stand around it.
    """

    def __init__(self, plan: Plan) -> None:
        self.plan, self._store = plan, plan.world.store
        seated = zip(plan.players, plan.lineup.chosen, strict=True)
        self.all = [Line.of(player, team=team) for player, team in seated]
        others, room = self._unlisted(), max(0, LINES - 1 - len(self.all))
        self.last_blank = Line.of(Player(""))
        self.all += [*others[:room], self.last_blank, *others[room:]]
        self.first = self.all[plan.first]
        self.update()

    def _unlisted(self) -> list[Line]:
        """A line for each known person who has none, the newest first."""
        listed = {line.player.id for line in self.all}
        known = (person.player for person in reversed(self.plan.settings.people.values()))
        return [Line.of(player, plays=False) for player in known if player.id not in listed]

    @property
    def playing(self) -> list[Line]:
        return [line for line in self.all if line.plays and line.player.name]

    @property
    def is_full(self) -> bool:
        return len(self.playing) >= self.plan.most_players

    def update(self) -> bool:
        """Call this after any change. Returns False if someone had to be ticked out."""
        known = people.Directory(self.plan.settings)
        for line in self.all:
            line.player = replace(known[line.name.value], **line.traits)
        self.all += self._unlisted()  # Someone whose name was typed over stays on the list.
        too_many = self.playing[self.plan.most_players :]
        for line in too_many:
            line.plays = False
        while len(self.all) < _FEWEST_LINES or (self.last_blank.player.name and not self.is_full):
            place, self.last_blank = self.all.index(self.last_blank) + 1, Line.of(Player(""))
            self.all.insert(place, self.last_blank)
        playing, plan = self.playing, self.plan
        plan.players = [line.player for line in playing]
        plan.lineup.chosen, plan.marks = [ln.team for ln in playing], [ln.badge for ln in playing]
        plan.first = playing.index(self.first) if self.first in playing else 0
        return not too_many

    def amend(self, line: Line, player: Player) -> None:
        """A known person's record changes at once. A new one's is made when the setup closes."""
        line.name.value, line.traits = player.name, {}
        if player.id in self.plan.settings.people:
            people.remember(self._store, [player])
        else:
            line.traits = {name: getattr(player, name) for name in ("child", "reads", "language")}
        for other in self.all:
            if other.player.id == player.id:
                other.name.value = player.name
        self.update()

    def drop_doubles(self) -> None:
        """Someone whose name was typed again needs no unticked line as well."""
        playing = {line.player.id for line in self.playing}
        self._drop([line for line in self.all if not line.plays and line.player.id in playing])

    def forget(self, player: Player) -> None:
        people.forget(self._store, player)
        self._drop([line for line in self.all if line.player.id == player.id])

    def _drop(self, lines: list[Line]) -> None:
        if self.last_blank in lines:
            self.last_blank = Line.of(Player(""))
            self.all.append(self.last_blank)
        self.all = [line for line in self.all if line not in lines]
        self.update()

    def keep_the_unticked(self) -> None:
        """They are remembered too, though the plan knows only those who play."""
        playing = {line.player.id for line in self.playing}
        others = [ln for ln in self.all if ln.player.name and ln.player.id not in playing]
        people.remember(self._store, [ln.player for ln in others], [ln.badge for ln in others])
