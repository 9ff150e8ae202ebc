"""The menu that Esc opens during a game."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.text.i18n import _
from talking_stones.ui.common.settings import SettingsScreen
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, GoldButton, IconButton, QuietButton
from talking_stones.ui.kit.labels import Label, Panel
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.dialogs import Confirmation, Dialog, leave_if_saved
from talking_stones.ui.shell.screen import Stage


def pause_button(box: Box, pause: Callable[[], object]) -> Button:
    return IconButton(box, _("Pause (Esc)"), pause, icon=icons.PAUSE)


def menu_item(
    label: str, icon: str, action: Callable[[], object], why_not: str | None = None
) -> Button:
    return QuietButton(Box(), label, action, icon=icon, why_not=why_not)


def end_game_item(
    stage: Stage, warning: str, end: Callable[[], object], why_not: str | None = None
) -> Button:
    ask = Confirmation(stage, _("End the game"), warning, _("End it now"), end)
    return menu_item(_("End the game"), icons.STOP, partial(stage.push, ask), why_not)


class PauseMenu(Dialog):
    """`entries` gives the game's own part of the menu, asked for afresh at each build."""

    width = 860.0

    def __init__(self, stage: Stage, entries: Callable[[], Sequence[Button]]) -> None:
        super().__init__(stage, _("Paused"))
        self._entries = entries
        self.height = 200 + (theme.BUTTON_HEIGHT + theme.GAP) * self._rows

    def shown(self) -> None:
        self.title = _("Paused")  # The language may have been changed in Settings.

    @property
    def _rows(self) -> int:
        return (len(self._entries()) + 3) // 2

    def fill(self, body: Box) -> Iterator[Widget]:
        stage = self.stage
        top, rest = body.cut_top(68)
        yield GoldButton(top, _("Carry on"), self.back, icon=icons.PLAY, size=28)
        entries = [
            *self._entries(),
            menu_item(_("Settings"), icons.SLIDERS, lambda: stage.push(SettingsScreen(stage))),
            menu_item(
                _("Save and leave"), icons.HOME, partial(leave_if_saved, stage, stage.go_home)
            ),
        ]
        yield from map(Widget.at, entries, rest.flow(len(entries), 2, 400, 56))

    def build_room(self, area: Box) -> Iterator[Widget]:
        sign = area.centred(520, 160)
        yield Panel(sign)
        yield Label(sign.inset(theme.GAP), self.title, theme.HUGE, theme.GOLD)
