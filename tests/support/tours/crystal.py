"""A whole game of The Crystal in My Pocket, played by input events. The story is model-written."""

from collections.abc import Callable

from talking_stones.look.layout import Point
from talking_stones.physics.pyramids.solids import corners
from talking_stones.rules.crystal import Phase, Piece, State
from talking_stones.ui.crystal.playing import CrystalScreen
from talking_stones.ui.shell.dialogs import Confirmation
from tests.support import family
from tests.support.driver import Driver

Shot = Callable[[str], None]

NAMES = ("Zoë", "Ben", "Amara", "Grandpa Luc")


def state(play: Driver) -> State:
    screen = next(each for each in play.stage.screens if isinstance(each, CrystalScreen))
    return screen.session.state


def click_piece(play: Driver, heap: int | str, piece: Piece) -> None:
    """`heap` is a seat, or a name such as "pool"."""
    name = f"stash {heap}" if isinstance(heap, int) else heap
    play.click(f"{name}: {piece.colour}/{piece.pips}")


def grip(play: Driver, number: int) -> Point:
    """A point in the thick of a pyramid on the mat."""
    mat = play.find("mat")
    pile = mat.tableau.pile_of(number)
    x, y, z = corners(pile)[pile.level_of(number)].mean(0)
    point: Point = mat.point_of(pile.x + x, pile.y + y, z)
    return point


def carry(play: Driver, number: int, to: Point) -> None:
    play.drag([grip(play, number), to], speed=9000)


def put(play: Driver, number: int, x: float, y: float) -> None:
    carry(play, number, play.find("mat").point_of(x, y, 0.25))


def say(play: Driver, text: str) -> None:
    play.click("draft")
    play.type(text)


def set_up(play: Driver, shot: Shot) -> None:
    family.seat(play, NAMES, "The Crystal in My Pocket")
    play.click("rounds -")
    play.move(play.find("Start").box.centre)
    shot("crystal-setup")
    play.click("Start")


def build_first_tableau(play: Driver, shot: Shot) -> None:
    """Seat 0 builds a tree, a nest and a pyramid that points at them."""
    shot("crystal-opening")
    play.click("go on")
    shot("crystal-shadow")
    play.click("shadow 2")
    shot("crystal-gifts-arrive")
    for seat, pips in ((0, 3), (1, 2), (1, 3), (0, 2)):
        click_piece(play, seat, Piece(seat, pips))
    put(play, 3, -2.4, -0.9)
    carry(play, 4, grip(play, 3))
    carry(play, 2, grip(play, 4))
    put(play, 1, 2.2, -1.0)
    carry(play, 5, grip(play, 1))
    put(play, 0, 3.4, -0.4)
    put(play, 6, 0.3, 0.7)
    play.click("tool 2")
    play.press("3", "3", "3")
    play.click(grip(play, 0))
    play.click("tool 8")
    play.move(grip(play, 1))
    shot("crystal-building")
    play.click("go on")


def tell_first_turn(play: Driver, shot: Shot) -> None:
    play.click("spark")
    say(
        play,
        "A lighthouse keeper saw a green spark shut inside the blue mountain, and set out at dawn.",
    )
    play.move(grip(play, 1))
    shot("crystal-telling")
    play.click("go on")
    shot("crystal-extra-sentence")
    click_piece(play, 3, Piece(3, 1))
    say(play, "She took her goat, who could smell magic.")
    play.click("go on")
    click_piece(play, 2, Piece(2, 2))
    say(play, "But the mountain had no door, and the tide was coming in.")
    shot("crystal-problem")
    play.click("go on")
    click_piece(play, 1, Piece(1, 1))
    click_piece(play, 1, Piece(1, 2))
    say(play, "She knocked three times, very politely.")
    shot("crystal-bid")
    play.click("go on")
    play.click("donate 0")
    click_piece(play, "donation", Piece(0, 3))
    shot("crystal-donation")
    play.click("to 1")
    click_piece(play, 2, Piece(2, 1))
    click_piece(play, 2, Piece(2, 3))
    say(play, "The mountain only snored.")
    play.click("go on")
    play.move(play.find("stash 1: 0/3").box.centre)
    shot("crystal-bid-refused")
    click_piece(play, 1, Piece(1, 2))
    click_piece(play, 1, Piece(1, 3))
    play.click("go on")
    play.click("decline")
    say(play, "The goat sneezed, the mountain woke, and the spark hopped into her pocket.")
    play.click("go on")
    for piece in (Piece(1, 3), Piece(2, 3), Piece(2, 1)):
        click_piece(play, "pool", piece)
    shot("crystal-sharing")
    click_piece(play, "pool", Piece(1, 1))
    play.click("go on")


def hurry(play: Driver) -> None:
    """The shortest way through whatever is being asked."""
    now = state(play)
    stash = now.stashes[now.actor]
    if now.phase is Phase.CHOOSING_SHADOW:
        play.click(f"shadow {next(s for s in now.seats if s != now.actor and now.stashes[s])}")
    elif now.phase is Phase.GIVING:
        click_piece(play, "gift", min(stash, key=lambda piece: piece.pips))
    elif now.phase is Phase.BIDDING:
        play.click("decline")
    else:
        if now.phase in (Phase.BUILDING, Phase.POSING_PROBLEM) and stash:
            click_piece(play, now.actor, max(stash, key=lambda piece: piece.pips))
        for piece in now.pool[: now.share] if now.phase is Phase.SHARING else ():
            click_piece(play, "pool", piece)
        play.click("go on")
    if isinstance(play.stage.screen, Confirmation):  # About words that were typed.
        play.click(play.stage.router.widgets[-1].name)


def hurry_to(play: Driver, phase: Phase) -> None:
    while state(play).phase is not phase:
        hurry(play)


def tour(play: Driver, shot: Shot) -> None:
    def at_rest(name: str) -> None:
        play.wait(0.75, step=0.25)
        shot(name)

    set_up(play, at_rest)
    build_first_tableau(play, at_rest)
    tell_first_turn(play, at_rest)
    at_rest("crystal-recap")
    hurry_to(play, Phase.TELLING)
    at_rest("crystal-telling-on")
    hurry_to(play, Phase.GIVING)
    at_rest("crystal-gift")
    play.press("f1")
    at_rest("crystal-rules")
    play.press("escape")
    hurry_to(play, Phase.CLOSING)
    say(play, "And the lighthouse has shone green ever since.")
    at_rest("crystal-closure")
    play.click("go on")
    play.fill("title", "The Goat Who Could Smell Magic")
    play.press("return")
    at_rest("crystal-storybook-cover")
    play.press("right")
    at_rest("crystal-storybook")
    play.click("passage 0")
    at_rest("crystal-writing")
    play.press("escape", "escape")
