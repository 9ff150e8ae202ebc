"""One chain of Whispers, with a TV, a child who does not read, and the computer at its end."""

from collections.abc import Callable

from tests.support import family
from tests.support.driver import Driver
from tests.support.quick_motifs import SKETCHES
from tests.support.strokes import shape

Shot = Callable[[str], None]


def tour(play: Driver, shot: Shot) -> None:
    play.displays.open_tv()
    play.put_tv_on_another_display()
    play.stage.floating.notices.clear()
    family.use_sketch_deck(play, ["sailboat", "house", "fish", "umbrella", "cat", "palm tree"])
    family.seat(play, ("Grandma Rose", "Mia", "Ben", "Zoë"), "Whispers")
    for step in ("reads 2", "first -", "rounds -", "rounds -"):
        play.click(step)
    shot("whispers-setup")
    play.click("Start")
    _chain(play, shot)
    _reveal(play, shot)


def _chain(play: Driver, shot: Shot) -> None:
    play.settle()
    shot("whispers-handover")
    play.click("Hold to read")
    shot("whispers-card")
    play.wait(4.2, step=0.25)
    shape(play, SKETCHES["sailboat"], 10)
    shot("whispers-shaping")
    play.click("Finished!")
    family.read_card(play)
    shot("whispers-looking")
    play.wait(5, step=0.25)
    shape(play, SKETCHES["sailboat"][:3], 10)
    shot("whispers-copying")
    play.click("Finished!")
    family.read_card(play)
    play.type("a fish on a stick")
    shot("whispers-naming")
    play.press("return")
    shape(play, SKETCHES["fish"][:4], 10)
    play.click("Finished!")
    play.settle()
    shot("whispers-take-back")
    play.click("skip")
    shot("whispers-thinking")
    play.wait(2.5, step=0.25)


def _reveal(play: Driver, shot: Shot) -> None:
    shot("whispers-everyone")
    for panel in range(6):
        play.press("space")
        play.wait(3.1, step=0.25)
        shot(f"whispers-reveal-{panel}")
    play.press("space")
    shot("whispers-ending")
    play.click("No")
    play.wait(2.5)
    shot("whispers-something-new")
    play.click("Done")
    play.wait(0.5)
    shot("whispers-end")
    play.click("Back")
