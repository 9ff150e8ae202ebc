"""A pair plays a round of each twist."""

from collections.abc import Callable

from talking_stones.physics.stones.hands import Tool
from talking_stones.physics.stones.strokes import Stroke, arc
from tests.support import family
from tests.support.driver import Driver
from tests.support.quick_motifs import SKETCHES, line, mound
from tests.support.strokes import shape

_STROKES = {
    "forty-stones": [line(*arc((0, -60), 130, 130)), line((0, 70), (0, 380))],
    "one-stroke": [SKETCHES["fish"][0], SKETCHES["fish"][1]],
    "sweep-only": [
        Stroke(Tool.HAND, path) for path in (((-220, 0), (330, 0)), ((-60, 220), (-60, -330)))
    ],
    "mirror": [
        line((-30, -100), (-300, -350), (-420, -100), (-60, 20), (-330, 300), (-30, 150)),
        mound((-270, -160), 1),
        line((0, -200), (0, 250)),
    ],
    "earthquake": list(SKETCHES["house"][:5]),
    "mash-up": list(SKETCHES["umbrella"]),
}  # fmt: skip


def tour(play: Driver, shot: Callable[[str], None]) -> None:
    play.store.change_settings(rounds={"together/2": len(_STROKES)}, free_pass_when_broke=True)
    family.seat(play, ("Papa", "Mia"))
    play.click("twists")
    shot("twists-setup")
    play.click("Start")
    for _round in _STROKES:
        twist = family.session(play).view.twist or ""
        shot(f"twist-{twist}")
        family.to_the_table(play)
        shape(play, _STROKES[twist], 4)
        play.wait(0.6)
        shot(f"twist-{twist}-shaped")
        if twist == "earthquake":
            family.run_out_the_sand(play, leaving=104.6)
            shot("twist-earthquake-shaking")
            family.run_out_the_sand(play, leaving=73)
            shot("twist-earthquake-thrice")
        play.press("space")
        if twist == "mash-up":
            play.wait(0.5)
            shot("twist-mash-up-half")
            play.press("space", "k")
            play.click("Hold to read")
            shot("twist-mash-up-card")
            play.wait(4.2, step=0.25)
            play.press("space")
            play.wait(0.5)
            shot("twist-mash-up-whole")
        play.click("Stop here")
        play.click("Pay to pass")
        play.click("Pass")
    family.skip_the_finale(play)
    play.click("Main menu")
