"""One picture, large, with the time-lapse of how it was built."""

from functools import partial
from typing import TYPE_CHECKING

from talking_stones.export.animation import FRAMES_PER_SECOND, gif, png
from talking_stones.export.captions import credit
from talking_stones.look.layout import Box
from talking_stones.physics.stones.picture import Picture
from talking_stones.storage.album import Album, Caption, read_film
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem
from talking_stones.ui.art.stones import frame_around, render_picture
from talking_stones.ui.common.exporting import Export, to_image
from talking_stones.ui.common.frames import Menu, Page
from talking_stones.ui.common.projector import Projector
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import GO_ON, Button, Style
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.controls import pager
from talking_stones.ui.kit.labels import Label, Panel
from talking_stones.ui.kit.widget import Widgets

if TYPE_CHECKING:
    from PIL.Image import Image

_POSTCARD = (800, 600)
_PNG_SCALE, _GIF_SCALE = 2, 0.8

Frame = tuple[complex, complex] | None


class PictureScreen(Menu):
    gallery: GalleryFolder
    album: Album
    attempt: int

    def __post_init__(self) -> None:
        self._turn_to(self.attempt)

    def _turn_to(self, attempt: int) -> None:
        self.attempt, self._caption = attempt, self.album.captions[attempt]
        self._problem: str | None = None
        frames = []
        try:
            frames = list(read_film(self.gallery, attempt).pictures())
        except Problem as problem:
            self._problem = str(problem)
        length = max(1, len(frames) - 1) / FRAMES_PER_SECOND
        self._projector = Projector(Box(), frames, lambda: self._seconds / length)
        self._seconds = length if self.stage.reduced_motion else 0.0

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def fill(self, page: Page) -> Widgets:
        order = self.album.order
        yield page.title(self._caption.motif)
        mount = page.body.fitted(1.62)
        words, picture = mount.inset(10).cut_bottom(64 if self._caption.guesses else 40, 4)
        yield Panel(mount, theme.CREAM, radius=10)
        if self._problem:
            yield Label(picture.inset(theme.MARGIN), self._problem, colour=theme.INK)
        else:
            yield self._projector.at(picture)
        yield Label(words, credit(self._caption), colour=theme.INK)
        replay, pages, as_png, as_gif = page.foot.columns(4)
        button = partial(Button, why_not=self._problem)
        rewind, keys = partial(setattr, self, "_seconds", 0.0), GO_ON
        yield button(replay, _("Replay"), rewind, Style.PRIMARY, icon=icons.PLAY, keys=keys)
        place = order.index(self.attempt)
        yield from pager(pages, place, len(order), lambda other: self._turn_to(order[other]))
        yield button(as_png, _("Save as PNG"), self._save_png, icon=icons.PICTURE)
        yield button(as_gif, _("Save as GIF"), self._save_gif, icon=icons.FILM)

    @property
    def _stem(self) -> str:
        return f"{self._caption.motif} - {self._caption.master}"

    def _save_png(self) -> None:
        last = self._projector.frames[-1]
        step = partial(_postcard, last, frame_around(last), self._caption, _PNG_SCALE)
        self.stage.push(Export(self.stage, self._stem, ".png", [step], png))

    def _save_gif(self) -> None:
        (*building, last), crop = self._projector.frames, self._projector.crop
        # The motif appears with the last frame, so that whoever is sent the film can guess too.
        steps = [partial(_postcard, picture, crop, None, _GIF_SCALE) for picture in building]
        steps.append(partial(_postcard, last, crop, self._caption, _GIF_SCALE))
        self.stage.push(Export(self.stage, self._stem, ".gif", steps, gif))


def _postcard(picture: Picture, crop: Frame, caption: Caption | None, scale: float) -> "Image":
    canvas = Canvas.blank(_POSTCARD, scale, theme.CREAM)
    words, frame = canvas.area.inset(14).cut_bottom(76, 6)
    rect = canvas.pixels(frame)
    canvas.surface.blit(render_picture(picture, rect.size, crop=crop), rect)
    motif, below = words.cut_top(50, 0)
    canvas.text(caption.motif if caption else "?", motif, 40, theme.INK)
    if caption:
        canvas.text(credit(caption, most_guesses=5), below, theme.SMALL, theme.FADED_INK)
    return to_image(canvas.surface)
