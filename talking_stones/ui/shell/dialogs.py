"""Messages and questions that float over a screen."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from talking_stones.look.layout import Box
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.buttons import ENTER, Button, GoldButton, Style
from talking_stones.ui.kit.labels import Label, Panel
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.screen import DOUBLE_CLICK, Screen, Stage


class Sheet:
    """A dialog's places: a title, a body, and a row of buttons at the foot."""

    def __init__(self, box: Box) -> None:
        self._heading, self.inside = box.inset(theme.MARGIN, 26).cut_top(50)
        self.foot, self.body = self.inside.cut_bottom(theme.BUTTON_HEIGHT)

    def title(self, words: str) -> Label:
        return Label(self._heading, words, 36, theme.GOLD)


class Dialog(Screen):
    overlay = True
    width, height = 720.0, 340.0

    def fill(self, sheet: Sheet) -> Widgets:
        raise NotImplementedError

    def build(self, area: Box) -> Widgets:
        box = area.inset(theme.GAP).centred(self.width, self.height)
        yield Panel(box, theme.SHEET)
        yield from self.fill(Sheet(box))


class Message(Dialog):
    title: str
    text: str

    def __post_init__(self) -> None:
        if len(self.text) > 130:
            self.width, self.height = 900, 440

    def fill(self, sheet: Sheet) -> Widgets:
        yield from (sheet.title(self.title), Label(sheet.body, self.text))
        yield from self.answers(sheet.foot)

    def answers(self, foot: Box) -> Widgets:
        yield GoldButton(foot.centred(240), _("OK"), self.back)


class Confirmation(Message):
    """Asks before something that cannot be undone. Enter and Esc say no."""

    yes: str
    then: Callable[[], object]

    ignore_input_seconds = DOUBLE_CLICK

    def answers(self, foot: Box) -> Widgets:
        left, right = foot.spread(2, 300)
        yield Button(left, _("Cancel"), self.back, keys=ENTER)
        yield Button(right, self.yes, self._agree, Style.DANGER)

    def _agree(self) -> None:
        self.leave()
        self.then()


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
