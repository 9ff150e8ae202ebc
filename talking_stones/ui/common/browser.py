"""Walking through the computer's folders. System dialogs crash pygame on macOS."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import ClassVar

from talking_stones.look.layout import Box
from talking_stones.storage.places import drives, is_folder, usual_places, visible_in
from talking_stones.text.i18n import N_, _
from talking_stones.text.problem import Problem
from talking_stones.ui.common.frames import Menu, Page
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, IconButton, QuietButton, Style
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.labels import Label, Panel
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.widget import Widgets

_LONGEST_PATH = 4096
_LONGEST_NAME = 44


class Browser(Menu):
    """Subclasses say which files are listed, and what becomes of one that is picked."""

    title: ClassVar[str]
    when_empty: ClassVar[str]

    def __post_init__(self) -> None:
        self._address = TextField(
            "address", limit=_LONGEST_PATH, size=theme.SMALL + 2, on_enter=self.follow_address
        )
        self._places = usual_places()
        self.folder: Path | None = None
        """None while the drives are listed."""
        self._listed: list[tuple[Path, str]] = []
        for place in (*self.starts(), *self._places.values()):
            with suppress(Problem):  # macOS lets people forbid a look at Downloads.
                self._enter(place)
                break
        else:
            self._list_drives()

    def starts(self) -> Sequence[Path]:
        """The folders to try first, before the usual ones."""
        return ()

    def wants(self, file: Path) -> bool:
        return False

    def pick(self, file: Path) -> None:
        raise NotImplementedError

    def address_bar(self, bar: Box) -> Widgets:
        up, address = bar.cut_left(52)
        label = _("Go up a folder")
        why_not = None if self.folder else _("There is no folder above this one.")
        yield IconButton(
            up, label, self._go_up, icon=icons.UP, keys=("backspace",), why_not=why_not
        )
        yield self._address.at(address)

    def fill(self, page: Page) -> Widgets:
        yield page.title(_(self.title))
        bar, panel = page.body.cut_top(52)
        yield from self.address_bar(bar)
        yield Panel(panel)
        for (path, icon), box in self.pages.place(self._listed, panel.inset(20).grid(3, 6, 12)):
            style = Style.PLAIN if icon == icons.BOOK else Style.QUIET
            name = short_name(path)
            yield _File(box, name, partial(self._open, path), style, icon=icon, name="file")
        if not self._listed:
            yield Label(panel, _(self.when_empty), colour=theme.MIST)
        turner, foot = page.foot.cut_right(230)
        ways = {name: partial(self._open, path) for name, path in self._places.items()}
        ways[_("Drives")] = partial(self._list_drives)
        for (name, go), box in zip(ways.items(), foot.columns(5, 12), strict=False):
            yield QuietButton(box, name, go)
        yield from self.pages.arrows(turner)

    def dropped(self, path: Path) -> None:
        self._open(path)

    def follow_address(self) -> None:
        # Windows puts quotes around a path that is copied from Explorer.
        typed = os.path.expanduser(self._address.value.strip().strip('"'))  # noqa: PTH111
        self._open((self.folder or Path()) / typed)

    def _go_up(self) -> None:
        if self.folder and self.folder.parent != self.folder:
            self._open(self.folder.parent)
        else:
            self._list_drives()

    def _open(self, path: Path) -> None:
        if is_folder(path) or not path.name:  # A card reader with no card is still a drive.
            self._enter(path)
        else:
            self.pick(path)

    def _list_drives(self) -> None:
        self._listed = [(drive, icons.DRIVE) for drive in drives()]
        self.folder, self.pages.page, self._address.value = None, 0, ""

    def _enter(self, folder: Path) -> None:
        try:
            folder = folder.resolve()
            visible = sorted(visible_in(folder), key=lambda path: path.name.casefold())
        except OSError as error:
            cause = _("{folder} cannot be opened: {reason}.")
            raise Problem(cause.format(folder=folder, reason=error.strerror)) from None
        # Files come before folders, since the player is looking for one.
        self._listed = [(path, icons.BOOK) for path in visible if self.wants(path)]
        self._listed += [(path, icons.FOLDER) for path in visible if is_folder(path)]
        self.folder, self.pages.page, self._address.value = folder, 0, str(folder)


class FolderChoice(Browser):
    """Choosing where pictures and PDFs go."""

    then: Callable[[], object] = lambda: None

    title, when_empty = N_("Choose a folder"), N_("There are no more folders in this one.")

    def starts(self) -> Sequence[Path]:
        return self.store.exports, self.store.exports.parent

    def address_bar(self, bar: Box) -> Widgets:
        button, rest = bar.cut_right(300)
        yield from super().address_bar(rest)
        why_not = None if self.folder else _("Open a drive first.")
        label = _("Save here")
        yield Button(button, label, self._choose, Style.PRIMARY, icon=icons.CHECK, why_not=why_not)

    def pick(self, file: Path) -> None:
        raise Problem(_("{name} is not a folder.").format(name=file))

    def _choose(self) -> None:
        self.follow_address()  # It may have been typed, with no Enter after it.
        name = str(self.folder)
        if name.encode(errors="replace").decode() != name:
            raise Problem(_("That folder's name is in an old encoding. Choose another."))
        self.store.change_settings(export_folder=name)
        self.leave()
        self.then()


class _File(Button):
    """Its name is aligned left, so that a column is easy to scan."""

    def draw_face(self, canvas: Canvas, face: Box, ink: theme.Colour) -> None:
        emblem, words = face.inset(14, 2).cut_left(26, 10)
        canvas.icon(self.icon or "", emblem, ink)
        canvas.text(self.label, words, theme.SMALL + 1, ink, Align.START)


def short_name(path: Path) -> str:
    name = path.name or str(path)
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 13]}…{name[-12:]}"
