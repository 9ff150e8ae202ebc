"""Making a file to keep, with progress shown and the window still alive."""

import io
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

import pygame

from talking_stones.export.pdf import Paper
from talking_stones.storage.files import clear_stale_parts, safe_stem, unused_path, write_atomically
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem
from talking_stones.ui.common.browser import FolderChoice
from talking_stones.ui.common.paper import choose_paper, chosen_paper, paper_name
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, GoldButton, QuietButton
from talking_stones.ui.kit.labels import Label, Live, draw_progress
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell import system
from talking_stones.ui.shell.dialogs import Dialog, Sheet
from talking_stones.ui.shell.screen import Stage
from talking_stones.worker import JobInParts

if TYPE_CHECKING:
    from PIL.Image import Image

T = TypeVar("T")
Encoder = Callable[[Iterable[T]], bytes]

_SECONDS_OF_WORK_A_FRAME = 0.03
_MOST_SECONDS = 300


def not_made(cause: str) -> Problem:
    return Problem(_("The file could not be made: {cause}").format(cause=cause))


def to_image(surface: pygame.Surface) -> "Image":
    from PIL import Image

    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def to_jpeg(surface: pygame.Surface) -> bytes:
    """For a PDF. Kept exactly, the felt's weave would cost megabytes a page."""
    data = io.BytesIO()
    to_image(surface).save(data, "JPEG", quality=88, subsampling=0)
    return data.getvalue()


def waiting(sheet: Sheet, progress: Callable[[], float], cancel: Callable[[], object]) -> Widgets:
    yield sheet.title(_("One moment…"))
    yield Live(sheet.body.centred(height=22), progress, draw_progress)
    yield Button(sheet.foot.centred(240), _("Cancel"), cancel)


def file_is_ready(sheet: Sheet, words: str, file: Path, done: Callable[[], object]) -> Widgets:
    (name, folder), (left, right) = sheet.body.rows(2, 0), sheet.foot.spread(2, 320)
    yield from (Label(name, words), Label(folder, str(file.parent), theme.SMALL, theme.MIST))
    yield Button(left, _("Show in folder"), partial(system.show_in_folder, file), icon=icons.FOLDER)
    yield GoldButton(right, _("Done"), done)


class Export(Dialog, Generic[T]):
    """`steps` may draw with pygame, and run between frames. `encode` gets what they make.

    A step may raise `Problem`. `stem` may be any text: it is made safe, and overwrites nothing.
    """

    stem: str
    suffix: str
    steps: Sequence[Callable[[], T]]
    encode: Encoder[T]

    width = 820.0

    def __post_init__(self) -> None:
        self._encoding = JobInParts(self.encode, len(self.steps), not_made, _MOST_SECONDS)
        self.path: Path | None = None
        self._refusal: str | None = None

    def fill(self, sheet: Sheet) -> Widgets:
        if self._refusal:
            left, right = sheet.foot.spread(2, 320)
            yield from (sheet.title(_("That did not work")), Label(sheet.body, self._refusal))
            yield Button(left, _("Cancel"), self.back)
            yield GoldButton(right, _("Choose a folder"), self.opens(FolderChoice, self._write))
        elif self.path:
            yield sheet.title(_("Saved"))
            yield from file_is_ready(sheet, self.path.name, self.path, self.back)
        else:
            yield from waiting(sheet, self._progress, self.back)

    def update(self, seconds: float) -> None:
        if self.path or self._refusal:
            return
        encoding, until = self._encoding, time.monotonic() + _SECONDS_OF_WORK_A_FRAME
        try:
            if encoding.done():
                self._write()
            else:
                while encoding.has_room and time.monotonic() < until:
                    encoding.add(self.steps[encoding.added]())
        except Problem:
            self.leave()
            raise

    def close(self) -> None:
        self._encoding.cancel()

    def _progress(self) -> float:
        return (self._encoding.taken + 1) / (len(self.steps) * 1.2 + 2)

    def _write(self) -> None:
        folder, data = self.store.exports, self._encoding.result()
        try:
            path = unused_path(folder, safe_stem(self.stem), self.suffix)
            write_atomically(path, data)
        except OSError as error:
            message = _("Nothing could be saved in {folder}: {cause}")
            self._refusal = message.format(folder=folder, cause=error.strerror)
        else:
            self.path, self._refusal = path, None
            clear_stale_parts(folder)
        self.stage.refresh()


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

    def fill(self, sheet: Sheet) -> Widgets:
        if self.path:
            row, sheet.body = sheet.body.cut_bottom(48, 4)
            (words, button), (other,) = row.spread(2, 320), set(Paper) - {self._paper}
            made = _("It is made for {paper} paper.").format(paper=paper_name(self._paper))
            label = _("Make it for {paper}").format(paper=paper_name(other))
            yield Label(words, made)
            yield QuietButton(button, label, partial(self._again, other), name="other paper")
        yield from super().fill(sheet)

    def _again(self, paper: Paper) -> None:
        choose_paper(self.store, paper)
        self.stage.replace(BookExport(self.stage, self.stem, self.steps, self._encode))
