"""The people on the setup screen: who is ticked in, in which seat, and in which team."""

from dataclasses import dataclass, replace

from talking_stones.play import people
from talking_stones.play.plan import Plan
from talking_stones.rules.seating import MAX_NAME_LENGTH, MAX_PLAYERS, tidy_name
from talking_stones.rules.stones import Player
from talking_stones.storage.settings import Person
from talking_stones.ui.kit.text_field import TextField

LINES = MAX_PLAYERS + 1
_FEWEST_LINES = 3


@dataclass(eq=False)
class Line:
    field: TextField
    traits: Player
    badge: int | None = None
    plays: bool = True
    team: int | None = None

    @classmethod
    def of(cls, player: Player, badge: int | None = None, *, plays: bool = True) -> "Line":
        return cls(TextField("", player.name, limit=MAX_NAME_LENGTH), player, badge, plays)

    @property
    def player(self) -> Player:
        return replace(self.traits, name=tidy_name(self.field.value))


class Lines:
    """Keeps the plan up to date. A line with no name counts for nothing.

    Last time's players come first. The line for a new name is always on the first page that has
    room, and the others whom the game knows stand around it.
    """

    def __init__(self, plan: Plan) -> None:
        self.plan, known = plan, people.known_people(plan.settings)
        self.all: list[Line] = []
        for player, team in zip(plan.players, plan.lineup.chosen, strict=True):
            person = known.pop(people.key_of(player), None)
            self.all.append(Line.of(player, person.badge if person else None))
            self.all[-1].team = team
        others = [Line.of(each.player, each.badge, plays=False) for each in known.values()][::-1]
        room = max(0, LINES - 1 - len(self.all))
        self.last_blank = Line.of(Player(""))
        self.all += [*others[:room], self.last_blank, *others[room:]]
        self.first = self.all[plan.first]
        self.update()

    @property
    def playing(self) -> list[Line]:
        return [line for line in self.all if line.plays and line.player.name]

    @property
    def is_full(self) -> bool:
        return len(self.playing) >= self.plan.most_players

    def update(self) -> bool:
        """Call this after any change. Returns False if someone had to be ticked out."""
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

    def recognise(self) -> None:
        """A name that was typed again stands for the person who has it, with all her traits."""
        resting = {people.key_of(line.player): line for line in self.all if not line.plays}
        for line in self.playing:
            if known := resting.pop(people.key_of(line.player), None):
                line.traits, line.badge = known.traits, known.badge
                self.remove(known)

    def remove(self, line: Line) -> None:
        if line is self.last_blank:
            line.field.value, line.traits, line.badge, line.plays = "", Player(""), None, True
        else:
            self.all.remove(line)
        self.update()

    def keep(self) -> None:
        """Remember everyone who is listed, and nobody else."""
        self.recognise()
        named = [line for line in self.all if line.player.name]
        for line in named:
            if line.badge is None:
                worn = [each.badge for each in named if each.badge is not None]
                line.badge = people.rarest_badge(worn)
        known = {people.key_of(ln.player): Person(ln.player, ln.badge or 0) for ln in named[::-1]}
        self.plan.world.store.change_settings(people=known, players=tuple(self.plan.players))
