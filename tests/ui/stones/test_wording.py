"""What the reveal says about the stones won."""

from random import Random

from talking_stones import decks
from talking_stones.rules import stones as rules
from talking_stones.ui.stones.wording import announcement


def test_a_bonus_stone_is_explained_when_it_is_paid():
    players = tuple(rules.Player(name) for name in "ABCDEFG")
    teams = (rules.Team("Red", (0, 1, 2, 3), 0), rules.Team("Blue", (4, 5, 6), 1))
    options = {"way": rules.Way.TEAMS, "teams": teams}
    state, said = rules.start(rules.Setup(players, decks.annex(), 4, **options)), []
    for _turn in range(3):
        for action in (rules.draw(state, Random(1)), rules.Touch(), rules.GotIt(), rules.Award(1)):
            state = rules.apply(state, action)
        said.append(announcement(rules.room_view(state))[1])
        state = rules.apply(state, rules.NextTurn())
    assert ["Blue got a bonus" in words for words in said] == [False, False, True]
