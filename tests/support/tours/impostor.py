"""Two pictures of The Impostor, with a TV and a child who does not read."""

from collections.abc import Callable

from talking_stones.play.impostor.session import Session
from talking_stones.rules.impostor import Phase
from talking_stones.rules.seating import Player
from talking_stones.ui.impostor.game import ImpostorGame
from tests.support import family
from tests.support.driver import Driver

Shot = Callable[[str], None]
PLAYERS = (Player("Grandma Rose"), Player("Mia", reads=False), Player("Ben"), Player("Zoë"))


def session(play: Driver) -> Session:
    return next(each for each in play.stage.screens if isinstance(each, ImpostorGame)).session


def begin(play: Driver, players: tuple[Player, ...] = PLAYERS) -> Driver:
    family.played_last(play, players)
    family.enter(play, "The Impostor")
    play.click("Start")
    return play


def look(play: Driver) -> None:
    while session(play).step is Phase.LOOKING:
        family.read_card(play)


def stroke(play: Driver) -> None:
    """Each is a spoke of one star."""
    turn = 1j ** (len(session(play).view.strokes) / 2.3)
    ends = [(0.45 + 0.6 * far * turn.real, 0.5 + far * turn.imag) for far in (0.06, 0.35)]
    play.settle()
    play.drag([family.on_felt(play, *end) for end in ends], speed=4000)
    play.wait(0.75, step=0.25)


def to_the_vote(play: Driver) -> None:
    look(play)
    while session(play).step is Phase.SHAPING:
        stroke(play)
    play.click("Time to vote")
    play.wait(2.5, step=0.25)


def tour(play: Driver, shot: Shot) -> None:
    play.displays.open_tv()
    play.put_tv_on_another_display()
    play.stage.floating.notices.clear()
    play.click("Other games")
    shot("other-games")
    begin(play)
    for number in range(len(PLAYERS)):
        play.click("Hold to read")
        shot(f"impostor-card-{number}")
        play.wait(4.2, step=0.25)
        if not number:
            shot("impostor-card-seen")
        play.click("Hold to read")
    for _stroke in range(5):
        stroke(play)
    shot("impostor-shaping")
    for _stroke in range(3):
        stroke(play)
    play.move(play.find("seat 2").box.centre)
    shot("impostor-arguing")
    play.click("Time to vote")
    shot("impostor-count")
    play.wait(2.5, step=0.25)
    shot("impostor-vote")
    play.click(f"seat {session(play).state.deal.impostor}")
    play.wait(1.5)
    shot("impostor-replay")
    play.wait(5)
    shot("impostor-caught")
    play.click("Wrong")
    shot("impostor-revealed")
    play.click("Next")
    to_the_vote(play)
    play.click("It is a tie")
    if play.has("Skip"):  # With reduced motion there is nothing to skip.
        play.click("Skip")
    shot("impostor-escaped")
    play.press("escape")
    play.click("End the game")
    play.click("End it now")
    play.wait(5)
    shot("impostor-end")
