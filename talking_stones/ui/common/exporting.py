"""Making a file to keep, with progress shown and the window still alive."""

import io
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

import pygame

from talking_stones.export.encoding import Encoder, EncodingProcess
from talking_stones.look.layout import Box
from talking_stones.storage.files import safe_stem, unused_path, write_atomically
from talking_stones.storage.store import Store
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import GO_ON, Button, Style
from talking_stones.ui.kit.labels import Label, ProgressBar
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell import system
from talking_stones.ui.shell.dialogs import Dialog

if TYPE_CHECKING:
    from PIL.Image import Image
from talking_stones.ui.shell.screen import Stage

T = TypeVar("T")

_SECONDS_OF_WORK_A_FRAME = 0.03


def to_image(surface: pygame.Surface) -> "Image":
    from PIL import Image

    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def to_jpeg(surface: pygame.Surface) -> bytes:
    """For a PDF, which holds a JPEG as it is."""
    data = io.BytesIO()
    to_image(surface).save(data, "JPEG", quality=88)
    return data.getvalue()


class Export(Dialog, Generic[T]):
    """`steps` may draw with pygame, and run between frames. `encode` gets what they make.

    A step may raise `Problem`. `stem` may be any text: it is made safe, and overwrites nothing.
    """

    width = 820.0

    def __init__(
        self,
        stage: Stage,
        store: Store,
        stem: str,
        suffix: str,
        steps: Sequence[Callable[[], T]],
        encode: Encoder[T],
    ) -> None:
        super().__init__(stage)
        self._store, self._stem, self._suffix, self._steps = store, stem, suffix, steps
        self._encoding = EncodingProcess(encode, len(steps))
        self._bar = ProgressBar(Box(), 0)
        self.path: Path | None = None

    def title(self) -> str:
        return _("Saved") if self.path else _("One moment…")

    def fill(self, body: Box) -> Iterator[Widget]:
        foot, middle = body.cut_bottom(theme.BUTTON_HEIGHT)
        if self.path is None:
            yield self._bar.at(middle.centred(height=22))
            yield Button(foot.centred(240), _("Cancel"), self.back)
            return
        name, folder = middle.rows(2, 0)
        yield Label(name, self.path.name)
        yield Label(folder, str(self.path.parent), theme.SMALL, theme.MIST)
        left, right = foot.spread(2, 320)
        yield Button(left, _("Open the folder"), self._open_folder, icon=icons.FOLDER)
        yield Button(right, _("Done"), self.back, Style.PRIMARY, keys=GO_ON)

    def update(self, seconds: float) -> None:
        if self.path:
            return
        try:
            if self._encoding.file.done():
                self._write(self._encoding.file.result())
            else:
                self._draw_some()
        except Problem:
            self.stage.pop()
            raise

    def close(self) -> None:
        self._encoding.close()

    def _draw_some(self) -> None:
        encoding, until = self._encoding, time.monotonic() + _SECONDS_OF_WORK_A_FRAME
        while encoding.has_room and time.monotonic() < until:
            encoding.add(self._steps[encoding.added]())
        self._bar.fraction = (encoding.taken + 1) / (len(self._steps) * 1.2 + 2)
        self._bar.changed = True

    def _write(self, data: bytes) -> None:
        folder = self._store.home.exports
        try:
            path = unused_path(folder, safe_stem(self._stem), self._suffix)
            write_atomically(path, data)
        except OSError as error:
            message = _("Nothing could be saved in {folder}: {cause}")
            raise Problem(message.format(folder=folder, cause=error.strerror)) from error
        self.path = path
        self.stage.refresh()

    def _open_folder(self) -> None:
        try:
            system.open_folder(self._store.home.exports)
        except OSError:
            self.stage.notify(_("This computer has no program that opens folders."))
