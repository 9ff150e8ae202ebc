"""Messages and questions that float over a screen."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from talking_stones.look.layout import Box
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.buttons import ENTER, Button, GoldButton, Style
from talking_stones.ui.kit.labels import Label, Panel
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.screen import DOUBLE_CLICK, Screen, Stage


class Dialog(Screen):
    """A titled sheet. Subclasses fill it."""

    overlay = True
    width = 720.0
    height = 340.0

    def __init__(self, stage: Stage, title: str) -> None:
        super().__init__(stage)
        self.title = title

    def fill(self, body: Box) -> Iterator[Widget]:
        raise NotImplementedError

    def build(self, area: Box) -> Iterator[Widget]:
        sheet = area.inset(theme.GAP).centred(self.width, self.height)
        yield Panel(sheet, theme.SHEET)
        heading, body = sheet.inset(theme.MARGIN, 26).cut_top(50)
        yield Label(heading, self.title, 36, theme.GOLD)
        yield from self.fill(body)


class Message(Dialog):
    def __init__(self, stage: Stage, title: str, text: str) -> None:
        super().__init__(stage, title)
        self._text = text
        if len(text) > 130:
            self.width, self.height = 900, 440

    def fill(self, body: Box) -> Iterator[Widget]:
        foot, words = body.cut_bottom(theme.BUTTON_HEIGHT)
        yield Label(words, self._text)
        yield from self.answers(foot)

    def answers(self, foot: Box) -> Iterator[Widget]:
        yield GoldButton(foot.centred(240), _("OK"), self.back)


class Confirmation(Message):
    """Asks before something that cannot be undone. Enter and Esc say no."""

    ignore_input_seconds = DOUBLE_CLICK

    def __init__(
        self, stage: Stage, title: str, text: str, yes: str, then: Callable[[], object]
    ) -> None:
        super().__init__(stage, title, text)
        self._yes, self._then = yes, then

    def answers(self, foot: Box) -> Iterator[Widget]:
        left, right = foot.spread(2, 300)
        yield Button(left, _("Cancel"), self.back, keys=ENTER)
        yield Button(right, self._yes, self._agree, Style.DANGER)

    def _agree(self) -> None:
        self.leave()
        self._then()


class _Unsaved(Confirmation):
    pass


def leave_if_saved(stage: Stage, leave: Callable[[], object]) -> None:
    """Ask first if the disk has refused part of a game."""
    if isinstance(stage.screen, _Unsaved):  # Closing the window sends two events.
        return
    stage.interrupt()
    home = stage.store.home
    if cause := stage.store.writer.why_unwritten(home.saves, home.gallery):
        text = _(
            "{cause}. Whatever was played since the last save will be lost."
            " To keep it, cancel, make room on the disk, and try again."
        ).format(cause=cause)
        stage.push(_Unsaved(stage, _("The game is not saved"), text, _("Leave anyway"), leave))
    else:
        leave()


@contextmanager
def explaining(stage: Stage) -> Iterator[None]:
    """Any action or update may raise a `Problem`. It is shown over the screen as it was."""
    try:
        yield
    except Problem as problem:
        stage.push(Message(stage, _("That did not work"), str(problem)))
