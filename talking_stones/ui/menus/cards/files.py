"""Picking a word list from the computer's folders. System dialogs crash pygame on macOS."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

import platformdirs

from talking_stones.decks import Source
from talking_stones.decks.reader import SUFFIXES
from talking_stones.look.layout import Box
from talking_stones.storage.store import Store
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem
from talking_stones.ui.common.frames import Page
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, IconButton, Style
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.controls import Pages
from talking_stones.ui.kit.labels import Label, Panel
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.theme import Colour
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.menus.cards.preview import ImportPreview
from talking_stones.ui.shell.screen import Screen, Stage

_ACROSS, _DOWN = 3, 6
_LONGEST_PATH = 4096
_LONGEST_NAME = 44


class FileList(Screen):
    def __init__(self, stage: Stage, store: Store) -> None:
        super().__init__(stage)
        self._store = store
        self._address = TextField(
            "address", limit=_LONGEST_PATH, size=theme.SMALL + 2, on_enter=self._follow_address
        )
        places = {
            _("Downloads"): platformdirs.user_downloads_path(),
            _("Documents"): platformdirs.user_documents_path(),
            _("Desktop"): platformdirs.user_desktop_path(),
            _("Home folder"): Path(os.path.expanduser("~")),  # noqa: PTH111  It never raises.
        }
        self._places = {name: path for name, path in places.items() if _is_folder(path)}
        self._folder, self._pages = Path(), Pages(_ACROSS * _DOWN)
        self._listed: list[tuple[Path, bool]] = []
        for place in self._places.values():
            with suppress(Problem):  # macOS lets people forbid a look at Downloads.
                self._enter(place)
                break

    def build(self, area: Box) -> Iterator[Widget]:
        page = Page(area)
        yield from page.heading(_("Open a word list"), self.back)
        bar, panel = page.body.cut_top(52)
        up, address = bar.cut_left(52)
        at_top = self._folder.parent == self._folder
        yield IconButton(
            up,
            _("Go up a folder"),
            partial(self._open, self._folder.parent),
            icon=icons.UP,
            keys=("backspace",),
            why_not=_("There is no folder above this one.") if at_top else None,
        )
        yield self._address.at(address)
        yield Panel(panel)
        shown = self._pages.of(self._listed)
        cells = panel.inset(20).grid(_ACROSS, _DOWN, 12)
        for (path, is_folder), box in zip(shown, cells, strict=False):
            style, icon = (Style.QUIET, icons.FOLDER) if is_folder else (Style.PLAIN, icons.BOOK)
            pick = partial(self._open, path)
            yield _File(box, _short(path.name), pick, style, icon=icon, name="file")
        if not shown:
            yield Label(panel, _("There are no word lists in this folder."), colour=theme.MIST)
        turner, places = page.foot.cut_right(230)
        for (name, path), box in zip(self._places.items(), places.columns(4), strict=False):
            yield Button(box, name, partial(self._open, path), Style.QUIET, size=theme.SMALL + 2)
        yield from self._pages.arrows(turner)

    def dropped(self, path: Path) -> None:
        self._open(path)

    def _follow_address(self) -> None:
        # Windows puts quotes around a path that is copied from Explorer.
        typed = os.path.expanduser(self._address.value.strip().strip('"'))  # noqa: PTH111
        self._open(self._folder / typed)

    def _open(self, path: Path) -> None:
        if _is_folder(path):
            self._enter(path)
        else:
            self.stage.replace(ImportPreview(self.stage, self._store, Source.from_file(path)))

    def _enter(self, folder: Path) -> None:
        try:
            folder = folder.resolve()
            visible = [path for path in folder.iterdir() if not path.name.startswith((".", "~$"))]
        except OSError as error:
            cause = _("{folder} cannot be opened: {reason}.")
            raise Problem(cause.format(folder=folder, reason=error.strerror)) from None
        wanted = [(path, _is_folder(path)) for path in visible if _is_worth_listing(path)]
        # Word lists come first: they are what is being looked for.
        self._listed = sorted(wanted, key=lambda item: (item[1], item[0].name.casefold()))
        self._folder, self._pages.page = folder, 0
        self._address.value = str(folder)


class _File(Button):
    """Ranged left, so that a column of names can be scanned."""

    def draw_face(self, canvas: Canvas, face: Box, ink: Colour) -> None:
        emblem, words = face.inset(14, 2).cut_left(26, 10)
        canvas.icon(self.icon or "", emblem, ink)
        canvas.text(self.label, words, theme.SMALL + 1, ink, Align.START)


def _is_folder(path: Path) -> bool:
    """False, too, for what may not be looked at."""
    return os.path.isdir(path)  # noqa: PTH112


def _is_worth_listing(path: Path) -> bool:
    # Only plain files: opening a pipe would hang the window.
    is_list = path.suffix.lower() in (*SUFFIXES, "") and os.path.isfile(path)  # noqa: PTH113
    return is_list or _is_folder(path)


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 13]}…{name[-12:]}"
