"""Choosing where pictures and PDFs go."""

from collections.abc import Callable, Iterator
from pathlib import Path

from talking_stones.look.layout import Box
from talking_stones.storage.store import Store
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem
from talking_stones.ui.common.browser import Browser
from talking_stones.ui.kit import icons
from talking_stones.ui.kit.buttons import Button, Style
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.screen import Stage


class FolderChoice(Browser):
    def __init__(
        self, stage: Stage, store: Store, then: Callable[[], object] | None = None
    ) -> None:
        empty = _("There are no more folders in this one.")
        super().__init__(stage, _("Choose a folder"), empty, store.exports, store.exports.parent)
        self._store, self._then = store, then

    def address_bar(self, bar: Box) -> Iterator[Widget]:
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
        self._store.change_settings(export_folder=name)
        self.stage.pop()
        if self._then:
            self._then()
