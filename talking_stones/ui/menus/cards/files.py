"""Picking a word list from the computer's folders."""

import os
from pathlib import Path

from talking_stones.decks import Source
from talking_stones.storage.store import Store
from talking_stones.text.i18n import _
from talking_stones.ui.common.browser import Browser
from talking_stones.ui.menus.cards.preview import ImportPreview
from talking_stones.ui.shell.screen import Stage

SUFFIXES = (
    ".txt", ".csv", ".tsv", ".xlsx", ".xls", ".ods", ".docx", ".yaml", ".yml", ".json", ".jsonl",
    ".md", ".markdown", ".html", ".htm",
)  # fmt: skip
"""The files that are listed. The reader itself tries any file."""


class FileList(Browser):
    def __init__(self, stage: Stage, store: Store) -> None:
        super().__init__(stage, _("Open a word list"), _("There are no word lists in this folder."))
        self._store = store

    def wants(self, file: Path) -> bool:
        # Only plain files: opening a pipe would hang the window.
        return file.suffix.lower() in (*SUFFIXES, "") and os.path.isfile(file)  # noqa: PTH113

    def pick(self, file: Path) -> None:
        self.stage.replace(ImportPreview(self.stage, self._store, Source.from_file(file)))
