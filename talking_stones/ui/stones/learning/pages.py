"""What How to play says, and the stone pictures that it says it with."""

from dataclasses import dataclass

from talking_stones.physics.stones.sketches import SKETCHES, fill, line, mound, ridge
from talking_stones.physics.stones.strokes import Stroke, arc, bow
from talking_stones.text.i18n import N_


@dataclass(frozen=True)
class Topic:
    heading: str
    words: str
    strokes: tuple[Stroke, ...]


@dataclass(frozen=True)
class Chapter:
    title: str
    topics: tuple[Topic, Topic, Topic]


def _square(half: float) -> Stroke:
    return line((-half, -half), (half, -half), (half, half), (-half, half), (-half, -half))


def _flag(x: float, y: float) -> Stroke:
    return fill((x, y - 55), (x + 150, y), (x, y + 55))


def _boat(x: float) -> tuple[Stroke, ...]:
    return (
        line((x - 210, 150), (x + 210, 150), (x + 140, 240), (x - 140, 240), (x - 210, 150)),
        line((x, 150), (x, -250)),
        line((x, -120), (x - 180, 80), (x, 80)),
        _flag(x, -200),
    )


_HEAP = (mound((0, 0), 4),)
_BUBBLE = (
    line(*arc((0, 0), 260, 170, 135, 465), (-230, 250), (-184, 120)),
    *(mound((x, 0), 0.3) for x in (-120, 0, 120)),
)
_CROWN = (
    fill((-190, 150), (-240, -110), (-110, 10), (0, -170), (110, 10), (240, -110), (190, 150)),
)
_DIE = (_square(200), *(mound((step, -step), 0.4) for step in (-105, 0, 105)))
_SHUT_EYE = (
    line(*arc((0, -130), 280, 190, 20, 160)),
    *(
        line(arc((0, -130), 280, 190, at, at)[0], arc((0, -130), 390, 300, at, at)[0])
        for at in (40, 65, 90, 115, 140)
    ),
)
_HOURGLASS = (
    line((-170, -250), (170, -250), (-170, 250), (170, 250), (-170, -250)),
    fill((0, 180)),
)
_TICK = (ridge((-200, 0), (-70, 140), (210, -170)),)
_SKIP = (fill((-170, -160), (90, 0), (-170, 160)), line((160, -160), (160, 160)))
_NO_ARROWS = (
    line(*arc((0, 0), 260, 260)),
    line((-170, 0), (160, 0)),
    line((80, -85), (170, 0), (80, 85)),
    line((-184, -184), (184, 184)),
)
_SNAIL = (
    line(*arc((0, 0), 60, 60, 180, 360), *arc((-40, 0), 100, 100, 0, 180)),
    line(*arc((10, 0), 150, 150, 180, 450), (-230, 150), *bow((-230, 150), (-290, 120), (-290, 0))),
    line((-290, 0), (-360, -90)),
    line((-290, 0), (-240, -90)),
)
_HEART = (
    fill((0, 200), *arc((-95, -60), 100, 100, 145, 340), *arc((95, -60), 100, 100, 200, 395)),
)
_TWO_CUPS = (
    line((-330, -110), *arc((-210, 10), 120, 120, 180, 0), (-90, -110), (-330, -110)),
    line(*arc((-90, -5), 80, 60, -90, 90)),
    line(*arc((220, 0), 125, 125)),
    line((345, 0), (430, 0)),
)
_ARROW = (line((420, -200), (150, -200)), line((210, -270), (140, -200), (210, -130)))

CHAPTERS = (
    Chapter(
        N_("The game"),
        (
            Topic(
                N_("One player shapes"),
                N_("The Stone Master reads a secret motif and shows it with stones alone."),
                SKETCHES["fish"][:6],
            ),
            Topic(
                N_("Everyone else guesses"),
                N_("Shout whatever you see, as often as you like. Wrong guesses are free."),
                _BUBBLE,
            ),
            Topic(
                N_("Most stones wins"),
                N_("The youngest starts, and all get as many turns. A win can be shared."),
                _CROWN,
            ),
        ),
    ),
    Chapter(
        N_("Your turn"),
        (
            Topic(
                N_("Draw and roll"),
                N_("Every card has six motifs. The die picks the one that you start with."),
                _DIE,
            ),
            Topic(
                N_("Read it in secret"),
                N_("The others shut their eyes while you look. You can peek again if you forget."),
                _SHUT_EYE,
            ),
            Topic(
                N_("Beat the sand"),
                N_("Your first touch turns the hourglass. Get as many motifs guessed as you can."),
                _HOURGLASS,
            ),
        ),
    ),
    Chapter(
        N_("Winning stones"),
        (
            Topic(
                N_("Got it!"),
                N_("When you hear the exact word, click who said it. You each win a stone."),
                _TICK,
            ),
            Topic(
                N_("Too hard?"),
                N_("Pay back one stone to pass a motif, or your whole turn before you start."),
                _SKIP,
            ),
            Topic(
                N_("No hints"),
                N_("Speaking, pointing, letters and arrows are fouls. A foul ends your turn."),
                _NO_ARROWS,
            ),
        ),
    ),
    Chapter(
        N_("Three ways to shape"),
        (
            Topic(
                N_("Lines"),
                N_("Drag, and stones follow. To move one stone of a line, rest on it first."),
                _SNAIL,
            ),
            Topic(
                N_("Surfaces"),
                N_("With the filling tool, draw around a shape or click inside an outline."),
                _HEART,
            ),
            Topic(
                N_("Relief"),
                N_("Press and hold still to pour a mound. Or sweep the whole heap into shape."),
                _HEAP,
            ),
        ),
    ),
    Chapter(
        N_("Tips"),
        (
            Topic(
                N_("Try another view"),
                N_("If nobody knows it from the side, show it from the front or from above."),
                _TWO_CUPS,
            ),
            Topic(
                N_("Repeat the part"),
                N_("Instead of pointing, shape it all, then copy the part that matters beside it."),
                (*_boat(-100), line((250, 0), (250, -250)), _flag(250, -200)),
            ),
            Topic(
                N_("Playing with children"),
                N_(
                    "Mark them as children when you set up. They get more time, and may use arrows."
                ),
                (*_boat(-100), *_ARROW),
            ),
        ),
    ),
)
