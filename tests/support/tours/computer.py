"""Playing with the computer: it guesses, it shapes, and it chats at the practice table."""

from collections.abc import Callable

from talking_stones.play.stones.messages import Step
from talking_stones.rules.stones import Motif
from tests.support import family
from tests.support.driver import Driver
from tests.support.quick_motifs import SKETCHES
from tests.support.strokes import shape

Shot = Callable[[str], None]


def tour(play: Driver, shot: Shot) -> None:
    play.displays.open_tv()
    play.put_tv_on_another_display()
    play.stage.floating.notices.clear()
    play.click("Play with the computer")
    shot("with-the-computer")
    play.click("More options")
    shot("computer-more-options")
    play.click("Done")
    play.click("Swap with the computer")
    _it_guesses(play, shot)
    _it_shapes(play, shot)
    _finale(play, shot)
    _shrinking_heap(play, shot)
    play.displays.close_tv()
    _for_a_small_child(play, shot)
    _practice(play, shot)
    _scrapbook(play, shot)


def _motif(play: Driver) -> Motif:
    turn = family.session(play).state.turn
    assert turn is not None
    return turn.motif


def _wait_for(play: Driver, step: Step) -> None:
    while family.session(play).step is not step:
        play.frame(0.25)


def _move_on(play: Driver) -> None:
    if play.has("Finished!"):
        play.click("Finished!")
        _wait_for(play, Step.REVEAL)
    play.click("Next motif")


def _it_guesses(play: Driver, shot: Shot) -> None:
    shot("showing-ready")
    play.click("Drawing")
    shape(play, SKETCHES["umbrella"], 10)
    play.wait(3, step=0.25)
    shot("showing")
    play.click("Finished!")
    _wait_for(play, Step.REVEAL)
    shot("showing-missed")
    if play.has("Remember this one"):
        play.click("Remember this one")
    play.click("Next motif")
    family.trace(play, _motif(play))
    play.wait(2, step=0.25)
    shot("showing-goes-on")
    _move_on(play)
    for _motif_left in range(4):
        play.click("Skip")


def _it_shapes(play: Driver, shot: Shot) -> None:
    shot("computer-handover")
    play.click("Start")
    play.wait(7, step=0.25)
    shot("computer-laying")
    for guess in ("a teapot lid", _motif(play).text + "ography"):
        play.fill("guess", guess)
        play.press("return")
    shot("computer-close")
    while family.session(play).view.hints < 3:
        play.frame(0.25)
    shot("computer-hints")
    play.fill("guess", "Granny’s")
    family.run_out_the_sand(play)
    shot("computer-overtime")
    play.press("return")
    shot("computer-refused")
    play.click("count 1")
    play.click("Next motif")
    play.wait(3, step=0.25)
    play.click("Got it!")
    shot("computer-say-it")
    play.click("Show the word")
    shot("computer-checking")
    play.click("Yes!")
    shot("computer-finishing")
    _wait_for(play, Step.REVEAL)
    shot("computer-guessed")
    play.press("escape")
    play.click("End the game")
    play.click("End it now")


def _finale(play: Driver, shot: Shot) -> None:
    play.wait(0.5)
    shot("finale-vote")
    play.click("picture 2")
    play.wait(2, step=0.25)
    shot("finale-favourite")
    play.wait(2, step=0.25)
    shot("finale-count")
    while not play.has("Main menu"):
        play.frame(0.25)
    play.wait(0.5)
    shot("computer-end")
    play.click("All the pictures")
    play.click("picture 1")
    shot("computer-caption")
    play.press("escape", "escape")
    play.click("Main menu")
    for step in ("Gallery", "By person"):
        play.click(step)
    shot("gallery-makers")
    play.click("You")
    shot("gallery-portfolio")
    play.press("escape", "escape", "escape")


def _shrinking_heap(play: Driver, shot: Shot) -> None:
    for step in ("Play with the computer", "The shrinking heap"):
        play.click(step)
    shot("heap-ready")
    family.trace(play, _motif(play))
    play.click("Finished!")
    _wait_for(play, Step.REVEAL)
    play.wait(1.5)
    shot("heap-named")
    while play.has("Next motif"):
        play.click("Next motif")
        shape(play, SKETCHES["umbrella"][:1], 10)
        shot("heap-shaping")
        play.click("Give up")
        shot("heap-missed")
    for step in ("See the result", "Skip"):
        play.click(step)
    while not play.has("Main menu"):
        play.frame(0.25)
    shot("heap-end")
    play.click("Main menu")


def _for_a_small_child(play: Driver, shot: Shot) -> None:
    play.click("Play with the computer")
    play.click("player")
    play.fill("name", "Mia")
    for step in ("reads", "Done", "Guess the computer"):
        play.click(step)
    play.wait(7, step=0.25)
    shot("computer-choices")
    play.press("escape")
    play.click("Save and leave")


def _practice(play: Driver, shot: Shot) -> None:
    for step in ("Practice table", "Skip the lesson", "Give me an idea"):
        play.click(step)
    shot("practice-tracing")
    shape(play, SKETCHES["house"], 10)
    play.click("What do you see?")
    play.wait(0.5)
    shot("practice-asked")
    play.click("Keep the picture")
    shot("practice-keeping")
    play.click("OK")
    play.click("Back")
    play.click("Other games")
    shot("other-games")
    play.press("escape")


def _scrapbook(play: Driver, shot: Shot) -> None:
    for step in ("Play with the computer", "Scrapbook"):
        play.click(step)
    shot("scrapbook")
    play.click("Teach it a new word")
    play.type("Rex")
    play.press("return")
    shape(play, SKETCHES["cat"], 10)
    play.wait(2, step=0.25)
    shot("scrapbook-shaping")
    play.click("Remember this one")
    play.click("Back")
    play.click("Our own words")
    shot("scrapbook-chapter")
    play.press("escape", "escape", "escape")
