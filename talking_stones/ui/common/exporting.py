"""Making a file to keep, with progress shown and the window still alive."""

import io
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

import pygame

from talking_stones.export.pdf import Paper
from talking_stones.look.layout import Box
from talking_stones.storage.files import clear_stale_parts, safe_stem, unused_path, write_atomically
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem
from talking_stones.ui.common.browser import FolderChoice
from talking_stones.ui.common.paper import choose_paper, chosen_paper, paper_name
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, GoldButton, QuietButton
from talking_stones.ui.kit.labels import Label, Live, draw_progress
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell import system
from talking_stones.ui.shell.dialogs import Dialog
from talking_stones.ui.shell.screen import Stage
from talking_stones.worker import JobInParts

if TYPE_CHECKING:
    from PIL.Image import Image

T = TypeVar("T")
Encoder = Callable[[Iterable[T]], bytes]

_SECONDS_OF_WORK_A_FRAME = 0.03
_MOST_SECONDS = 300


def start_encoding(encode: Encoder[T], parts: int) -> JobInParts[bytes]:
    def failure(cause: str) -> Problem:
        return Problem(_("The file could not be made: {cause}").format(cause=cause))

    return JobInParts(encode, parts, failure, _MOST_SECONDS)


def to_image(surface: pygame.Surface) -> "Image":
    from PIL import Image

    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def to_jpeg(surface: pygame.Surface) -> bytes:
    """For a PDF. Kept exactly, the felt's weave would cost megabytes a page."""
    data = io.BytesIO()
    to_image(surface).save(data, "JPEG", quality=88, subsampling=0)
    return data.getvalue()


class Export(Dialog, Generic[T]):
    """`steps` may draw with pygame, and run between frames. `encode` gets what they make.

    A step may raise `Problem`. `stem` may be any text: it is made safe, and overwrites nothing.
    """

    width = 820.0

    def __init__(
        self,
        stage: Stage,
        stem: str,
        suffix: str,
        steps: Sequence[Callable[[], T]],
        encode: Encoder[T],
    ) -> None:
        super().__init__(stage, _("One moment…"))
        self._stem, self._suffix, self._steps = stem, suffix, steps
        self._encoding = start_encoding(encode, len(steps))
        self.path: Path | None = None
        self._refusal: str | None = None

    def fill(self, body: Box) -> Iterator[Widget]:
        foot, middle = body.cut_bottom(theme.BUTTON_HEIGHT)
        left, right = foot.spread(2, 320)
        if self._refusal:
            yield Label(middle, self._refusal)
            yield Button(left, _("Cancel"), self.back)
            label = _("Choose a folder")
            yield GoldButton(right, label, self._choose_folder)
        elif self.path:
            yield from self.saved(middle, self.path)
            show = partial(system.show_in_folder, self.path)
            yield Button(left, _("Show in folder"), show, icon=icons.FOLDER)
            yield GoldButton(right, _("Done"), self.back)
        else:
            yield Live(middle.centred(height=22), self._progress, draw_progress)
            yield Button(foot.centred(240), _("Cancel"), self.back)

    def saved(self, box: Box, path: Path) -> Iterator[Widget]:
        name, folder = box.rows(2, 0)
        yield Label(name, path.name)
        yield Label(folder, str(path.parent), theme.SMALL, theme.MIST)

    def update(self, seconds: float) -> None:
        if self.path or self._refusal:
            return
        try:
            if self._encoding.done():
                self._write()
            else:
                self._draw_some()
        except Problem:
            self.leave()
            raise

    def close(self) -> None:
        self._encoding.cancel()

    def _draw_some(self) -> None:
        encoding, until = self._encoding, time.monotonic() + _SECONDS_OF_WORK_A_FRAME
        while encoding.has_room and time.monotonic() < until:
            encoding.add(self._steps[encoding.added]())

    def _progress(self) -> float:
        return (self._encoding.taken + 1) / (len(self._steps) * 1.2 + 2)

    def _write(self) -> None:
        folder, data = self.store.exports, self._encoding.result()
        try:
            path = unused_path(folder, safe_stem(self._stem), self._suffix)
            write_atomically(path, data)
        except OSError as error:
            message = _("Nothing could be saved in {folder}: {cause}")
            self._refusal = message.format(folder=folder, cause=error.strerror)
        else:
            self.path, self._refusal = path, None
            clear_stale_parts(folder)
        self.title = _("That did not work") if self._refusal else _("Saved")
        self.stage.refresh()

    def _choose_folder(self) -> None:
        self.stage.push(FolderChoice(self.stage, self._write))


class BookExport(Export[T]):
    """A PDF on the chosen paper, which then offers the other size."""

    height = 400.0

    def __init__(
        self,
        stage: Stage,
        stem: str,
        steps: Sequence[Callable[[], T]],
        encode: Callable[[Paper, Iterable[T]], bytes],
    ) -> None:
        self._paper, self._encode = chosen_paper(stage.store), encode
        super().__init__(stage, stem, ".pdf", steps, partial(encode, self._paper))

    def saved(self, box: Box, path: Path) -> Iterator[Widget]:
        row, rest = box.cut_bottom(48, 4)
        yield from super().saved(rest, path)
        (other,) = set(Paper) - {self._paper}
        words, button = row.spread(2, 320)
        yield Label(words, _("It is made for {paper} paper.").format(paper=paper_name(self._paper)))
        label = _("Make it for {paper}").format(paper=paper_name(other))
        yield QuietButton(button, label, partial(self._again, other), name="other paper")

    def _again(self, paper: Paper) -> None:
        choose_paper(self.store, paper)
        self.stage.replace(BookExport(self.stage, self._stem, self._steps, self._encode))
