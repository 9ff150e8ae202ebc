"""The version, the credits, whose work the game is made with, and the self-check."""

import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from talking_stones import __version__
from talking_stones.bundled import own_command
from talking_stones.bundled.notices import as_text, notices
from talking_stones.look.layout import Box
from talking_stones.storage.files import unused_path
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem
from talking_stones.ui.common.exporting import Export
from talking_stones.ui.common.frames import Page
from talking_stones.ui.common.options import section
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, GoldButton
from talking_stones.ui.kit.canvas import Align
from talking_stones.ui.kit.controls import Pages
from talking_stones.ui.kit.labels import Label, Live, Panel, draw_progress
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell import system
from talking_stones.ui.shell.dialogs import Dialog
from talking_stones.ui.shell.screen import Screen, Stage

REPORT_FILE = "report.txt"
_ROWS = 10
_USUAL_SECONDS = 6


class AboutScreen(Screen):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._notices, self._pages = notices(), Pages(_ROWS)

    def build(self, area: Box) -> Iterator[Widget]:
        page = Page(area)
        yield from page.heading(_("About"), self.back)
        left, right = page.body.columns(2, 24)
        yield from _credits(left)
        yield from self._made_with(right)
        check, licences = page.foot.columns(2, 24)
        yield Button(check, _("Check that the game works"), self._check, icon=icons.CHECK)
        yield Button(licences, _("Save the licence texts"), self._save, icon=icons.SAVE)

    def _made_with(self, box: Box) -> Iterator[Widget]:
        heading, (body,) = section(box, _("Made with"), 1)
        yield from (Panel(box), heading)
        turner, table = body.cut_bottom(48, 6)
        for notice, row in zip(self._pages.of(self._notices), table.rows(_ROWS, 0), strict=False):
            name, licence = row.columns(2, 8)
            yield Label(name, f"{notice.name} {notice.version}", theme.SMALL, align=Align.START)
            yield Label(licence, _in_short(notice.licence), theme.SMALL, theme.MIST, Align.END)
        yield from self._pages.arrows(turner)

    def _save(self) -> None:
        steps = [as_text(self._notices).encode]
        self.stage.push(Export(self.stage, _("Licences"), ".txt", steps, b"".join))

    def _check(self) -> None:
        self.stage.push(SelfCheck(self.stage))


def _credits(box: Box) -> Iterator[Widget]:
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
        yield Label(row, text, theme.SMALL + 2, align=Align.START)


def _in_short(licence: str) -> str:
    first, *others = licence.split(" AND ")
    if "(" in first:  # Such as "Mozilla Public License 2.0 (MPL 2.0)".
        first = first.rpartition("(")[2].rstrip(")")
    return first.removesuffix(" License") + ", …" * bool(others)


class SelfCheck(Dialog):
    """Runs `--self-check` for a player who has no terminal."""

    width = 820.0

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, _("One moment…"))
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
        self._status = self._process.returncode

    def fill(self, body: Box) -> Iterator[Widget]:
        foot, middle = body.cut_bottom(theme.BUTTON_HEIGHT)
        if self._status is None:
            yield Live(middle.centred(height=22), self._progress, draw_progress)
            yield Button(foot.centred(240), _("Cancel"), self.back)
            return
        advice = _("If you ask someone for help, send them {file}.")
        words, folder = middle.rows(2, 0)
        yield Label(words, advice.format(file=REPORT_FILE))
        yield Label(folder, str(self.report.parent), theme.SMALL, theme.MIST)
        left, right = foot.spread(2, 320)
        show = partial(system.show_in_folder, self.report)
        yield Button(left, _("Show in folder"), show, icon=icons.FOLDER)
        yield GoldButton(right, _("Done"), self.back)

    def _progress(self) -> float:
        return self.age / (self.age + _USUAL_SECONDS / 2)

    def update(self, seconds: float) -> None:
        if self._status is None:
            self._status = self._process.poll()
            if self._status is not None:
                self.title = _("Something went wrong") if self._status else _("Everything works")
                self.stage.refresh()

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
