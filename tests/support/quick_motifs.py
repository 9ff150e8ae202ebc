"""Eight motifs from the annex, as the strokes that a quick player would make."""

from functools import cache

from talking_stones.physics.stones.hands import Point, Tool
from talking_stones.physics.stones.picture import Picture
from talking_stones.physics.stones.strokes import Path, Stroke, arc, enact


def bow(start: Point, pull: Point, end: Point) -> Path:
    """A curve from `start` to `end` that bends toward `pull`."""
    a, b, c = (complex(*point) for point in (start, pull, end))
    curve = (a + 2 * t * (b - a) + t * t * (a - 2 * b + c) for t in (n / 12 for n in range(13)))
    return tuple((point.real, point.imag) for point in curve)


def line(*path: Point) -> Stroke:
    return Stroke(Tool.LINE, path)


def fill(*path: Point) -> Stroke:
    return Stroke(Tool.FILL, path)


def mound(centre: Point, seconds: float) -> Stroke:
    return Stroke(Tool.POUR, (centre,), seconds)


SKETCHES: dict[str, tuple[Stroke, ...]] = {
    "sailboat": (
        line((0, 190), (0, -430)),
        line((0, -390), *bow((10, -380), (260, -200), (330, 110)), (10, 110)),
        fill((-370, 210), (390, 210), (280, 320), (-270, 320)),
        fill((-65, -290), (-65, 110), (-310, 110)),
        fill((0, -480), (-130, -445), (0, -410)),
    ),
    "house": (
        line((-250, -60), (-250, 380), (250, 380), (250, -60)),
        line((-340, -60), (0, -320), (340, -60), (-340, -60)),
        line((-170, 380), (-170, 150), (-50, 150), (-50, 380)),
        line((40, 50), (170, 50), (170, 190), (40, 190), (40, 50)),
        fill((0, -160)),
        line((200, -190), (200, -340)),
        mound((280, -440), 0.4),
        mound((420, -455), 0.6),
    ),
    "ice cream": (
        line((-175, -20), (0, 480), (175, -20), (-175, -20)),
        line((-90, -20), (90, 220)),
        line((90, -20), (-90, 220)),
        mound((-85, -120), 2.8),
        mound((85, -120), 2.8),
        mound((0, -275), 2.6),
    ),
    "fish": (
        line(*bow((-450, 0), (-130, -400), (280, 0)), *bow((280, 0), (-130, 400), (-450, 0))),
        line(*bow((-220, -175), (-130, 0), (-220, 175))),
        fill((290, 0), (480, -180), (435, 0), (480, 180)),
        fill((-130, -210), (30, -340), (100, -165)),
        fill((-50, 0), (80, -55), (80, 55)),
        mound((-305, -25), 0.4),
        mound((-530, -150), 0.2),
        mound((-570, -280), 0.35),
    ),
    "umbrella": (
        fill(
            *arc((0, -110), 375, 270, 180, 360),
            *arc((250, -110), 125, 65, 360, 180),
            *arc((0, -110), 125, 65, 360, 180),
            *arc((-250, -110), 125, 65, 360, 180),
        ),
        line((0, -170), *arc((-85, 340), 85, 90, 0, 190)),
        line((0, -390), (0, -460)),
    ),
    "cat": (
        line(
            *arc((0, 70), 310, 270, -25, 205),
            (-270, -330),
            (-100, -190),
            (100, -190),
            (270, -330),
            (281, -44),
        ),
        line((-170, 130), (-510, 60)),
        line((-170, 190), (-490, 250)),
        line((170, 130), (510, 60)),
        line((170, 190), (490, 250)),
        line(*bow((-90, 220), (-30, 260), (0, 160)), *bow((0, 160), (30, 260), (90, 220))),
        mound((-125, -20), 0.65),
        mound((125, -20), 0.65),
        mound((0, 110), 0.3),
    ),
    "palm tree": (
        line(*bow((-40, 400), (60, 150), (0, -170))),
        line((-280, 450), (220, 450)),
        mound((-50, -150), 0.3),
        mound((60, -150), 0.3),
        line(*bow((0, -210), (-260, -310), (-390, -30))),
        line(*bow((0, -210), (260, -310), (400, -30))),
        line(*bow((0, -210), (-170, -450), (-400, -290))),
        line(*bow((0, -210), (170, -450), (410, -290))),
        line(*bow((0, -210), (-20, -420), (-150, -470))),
        line(*bow((0, -210), (40, -420), (160, -470))),
    ),
    "locomotive": (
        line(*arc((-270, 270), 75, 75)),
        line((130, 150), (130, -220), (390, -220), (390, 150), (130, 150)),
        line((195, -150), (325, -150), (325, -30), (195, -30), (195, -150)),
        line(*arc((-10, 270), 75, 75)),
        line(*arc((270, 270), 75, 75)),
        fill((110, -20), (-340, -20), (-385, 65), (-340, 150), (110, 150)),
        line((-250, -45), (-250, -210)),
        mound((-190, -330), 0.4),
        mound((-30, -400), 0.7),
    ),
}


@cache
def sketch(motif: str) -> Picture:
    return enact(SKETCHES[motif])
