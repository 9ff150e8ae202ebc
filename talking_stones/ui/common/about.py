"""The version, the credits, whose work the game is made with, and the self-check."""

import subprocess
from pathlib import Path

from talking_stones import __version__
from talking_stones.bundled import own_command
from talking_stones.bundled.notices import as_text, notices
from talking_stones.look.layout import Box
from talking_stones.storage.files import unused_path
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem
from talking_stones.ui.common.exporting import Export, file_is_ready, waiting
from talking_stones.ui.common.frames import Menu, Page
from talking_stones.ui.common.options import section
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button
from talking_stones.ui.kit.canvas import Align
from talking_stones.ui.kit.labels import Label, LeftLabel, Panel
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.dialogs import Dialog, Sheet

REPORT_FILE = "report.txt"
_USUAL_SECONDS = 6


class AboutScreen(Menu):
    def __post_init__(self) -> None:
        self._notices = notices()

    def fill(self, page: Page) -> Widgets:
        yield page.title(_("About"))
        left, right = page.body.columns(2, 24)
        yield from _credits(left)
        yield from self._made_with(right)
        check, licences = page.foot.columns(2, 24)
        save = self.opens(Export, _("Licences"), ".txt", [as_text(self._notices).encode], b"".join)
        yield Button(check, _("Check that the game works"), self.opens(SelfCheck), icon=icons.CHECK)
        yield Button(licences, _("Save the licence texts"), save, icon=icons.SAVE)

    def _made_with(self, box: Box) -> Widgets:
        heading, (body,) = section(box, _("Made with"), 1)
        yield from (Panel(box), heading)
        turner, table = body.cut_bottom(48, 6)
        for notice, row in self.pages.place(self._notices, table.rows(10, 0)):
            name, licence = row.columns(2, 8)
            yield LeftLabel(name, f"{notice.name} {notice.version}", theme.SMALL)
            yield Label(licence, _in_short(notice.licence), theme.SMALL, theme.MIST, Align.END)
        yield from self.pages.arrows(turner)


def _credits(box: Box) -> Widgets:
    title = _("Talking Stones, version {version}").format(version=__version__)
    heading, (body,) = section(box, title, 1)
    yield from (Panel(box), heading)
    paragraphs = (
        _(
            "An unofficial adaptation of the game by Hans Christian Hildenbrand and Roland Schulte"
            " (Goldsieber, 1997)."
        ),
        _(
            "The Crystal in My Pocket is a 2007 draft for Icehouse pyramids. Its rules name no"
            " author."
        ),
        _(
            "Cards 1–12, 26–38 and 51–63 are the rulebook's. The other cards, the drawings and the"
            " translations were made by an AI model."
        ),
        _(
            "The computer learnt to guess from people's sketches in Google's Quick, Draw! data"
            " and from TU Berlin (CC BY 4.0), starting from timm's ResNet-18."
        ),
        _("The game never uses the network. Its LGPL libraries are files that you may replace."),
    )
    for text, row in zip(paragraphs, body.rows(len(paragraphs), 6), strict=True):
        yield LeftLabel(row, text, theme.SMALL + 2)


def _in_short(licence: str) -> str:
    first, *others = licence.split(" AND ")
    if "(" in first:  # Such as "Mozilla Public License 2.0 (MPL 2.0)".
        first = first.rpartition("(")[2].rstrip(")")
    return first.removesuffix(" License") + ", …" * bool(others)


class SelfCheck(Dialog):
    """Runs `--self-check` for a player who has no terminal."""

    width = 820.0

    def __post_init__(self) -> None:
        nowhere = subprocess.DEVNULL
        try:
            # Not among the exports, whose folder may be the very thing that is wrong.
            folder = unused_path(self.store.home.logs, "self-check", "")
            folder.mkdir(parents=True)
            command = own_command("--self-check", str(folder))
            self._process = subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere)
        except OSError as error:
            message = _("The check could not start: {cause}")
            raise Problem(message.format(cause=error.strerror)) from error
        self.report: Path = folder / REPORT_FILE

    def fill(self, sheet: Sheet) -> Widgets:
        if (status := self._process.returncode) is None:
            yield from waiting(sheet, self._progress, self.back)
        else:
            yield sheet.title(_("Something went wrong") if status else _("Everything works"))
            advice = _("If you ask someone for help, send them {file}.").format(file=REPORT_FILE)
            yield from file_is_ready(sheet, advice, self.report, self.back)

    def _progress(self) -> float:
        return self.age / (self.age + _USUAL_SECONDS / 2)

    def watched(self) -> int | None:
        return self._process.poll()

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
