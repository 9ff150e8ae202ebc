"""The menu that Esc opens during a game."""

from collections.abc import Callable, Sequence
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.text.i18n import _
from talking_stones.ui.common.settings import SettingsScreen
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, GoldButton, IconButton, QuietButton
from talking_stones.ui.kit.labels import Label, Panel
from talking_stones.ui.kit.widget import Widget, Widgets
from talking_stones.ui.shell.dialogs import Confirmation, Dialog, Sheet, leave_if_saved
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
    entries: Callable[[], Sequence[Button]]
    """The game's own part of the menu, asked for afresh at each build."""

    width = 860.0

    def __post_init__(self) -> None:
        rows = (len(self.entries()) + 3) // 2
        self.height = 200 + (theme.BUTTON_HEIGHT + theme.GAP) * rows

    def fill(self, sheet: Sheet) -> Widgets:
        top, rest = sheet.inside.cut_top(68)
        yield sheet.title(_("Paused"))
        yield GoldButton(top, _("Carry on"), self.back, icon=icons.PLAY, size=28)
        leave = partial(leave_if_saved, self.stage, self.stage.go_home)
        entries = [
            *self.entries(),
            menu_item(_("Settings"), icons.SLIDERS, self.opens(SettingsScreen)),
            menu_item(_("Save and leave"), icons.HOME, leave),
        ]
        yield from map(Widget.at, entries, rest.flow(len(entries), 2, 400, 56))

    def build_room(self, area: Box) -> Widgets:
        sign = area.centred(520, 160)
        yield from (Panel(sign), Label(sign.inset(theme.GAP), _("Paused"), theme.HUGE, theme.GOLD))
