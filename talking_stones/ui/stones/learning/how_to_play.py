"""The rules and the rulebook's tips, in a few illustrated pages."""

from functools import cache, lru_cache, partial
from itertools import chain

import pygame
import yaml

from talking_stones.bundled import DATA
from talking_stones.decks.marks import parse_drawing
from talking_stones.look.layout import Box
from talking_stones.physics.stones.picture import Picture
from talking_stones.physics.stones.strokes import enact
from talking_stones.text.i18n import _
from talking_stones.ui.art.stones import render_picture
from talking_stones.ui.common.frames import Menu, Page
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import GO_ON, Button, Style
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.controls import pager
from talking_stones.ui.kit.labels import Label, Painting, Panel
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.stones.learning.pages import CHAPTERS, Topic
from talking_stones.ui.stones.learning.practice import PracticeScreen

# Laying out a picture takes several frames' time, so they are made one a frame, and kept.
_pictures: dict[Topic, Picture] = {}


class HowToPlayScreen(Menu):
    _page = 0

    def fill(self, page: Page) -> Widgets:
        chapter, topics = list(CHAPTERS.items())[self._page]
        yield page.title(_("How to play"))
        title, body = page.body.cut_top(46, 10)
        yield Label(title, _(chapter), theme.HEADING + 2)
        for topic, box in zip(topics, body.columns(3), strict=True):
            yield from _topic(topic, box)
        yield from pager(page.foot, self._page, len(CHAPTERS), self._turn_to)
        onward = partial(Button, page.foot.cut_right(320)[0], keys=GO_ON)
        if self._page + 1 < len(CHAPTERS):
            yield onward(_("Next"), partial(self._turn_to, self._page + 1), Style.PRIMARY)
        else:
            practise = self.opens(PracticeScreen)
            yield onward(_("Practice table"), practise, Style.PRIMARY, icon=icons.PEBBLE)

    def update(self, seconds: float) -> None:
        topics = chain(*list(CHAPTERS.values())[self._page : self._page + 2])
        if topic := next((each for each in topics if each not in _pictures), None):
            _pictures[topic] = enact(parse_drawing(_marks()[topic.picture]).strokes())
            self.stage.refresh()

    def _turn_to(self, page: int) -> None:
        self._page = page


def _topic(topic: Topic, box: Box) -> Widgets:
    yield Panel(box)
    words, upper = box.inset(20, theme.GAP).cut_bottom(136, 4)
    heading, picture = upper.cut_bottom(44, 4)
    if topic in _pictures:
        yield Painting(picture, partial(_illustrate, topic))
    yield Label(heading, _(topic.heading), 28, theme.GOLD)
    yield Label(words, _(topic.words), vertical=Align.START)


def _illustrate(topic: Topic, canvas: Canvas, box: Box) -> None:
    canvas.sprite(
        _illustration(topic, canvas.pixels(box).size), box.centre, pygame.BLEND_PREMULTIPLIED
    )


@lru_cache(maxsize=3)
def _illustration(topic: Topic, size: tuple[int, int]) -> pygame.Surface:
    return render_picture(_pictures[topic], size, crop=True, backdrop=False)


@cache
def _marks() -> dict[str, list[str]]:
    return dict(yaml.safe_load((DATA / "help_pictures.yaml").read_text("utf-8")))
