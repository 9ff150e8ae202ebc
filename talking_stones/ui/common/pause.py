"""The menu that Esc opens during a game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from talking_stones.look.layout import Box
from talking_stones.text.i18n import _
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import GO_ON, Button, Style
from talking_stones.ui.kit.labels import Label, Panel
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.dialogs import Dialog
from talking_stones.ui.shell.screen import Screen, Stage


@dataclass(frozen=True)
class MenuItem:
    label: str
    icon: str
    action: Callable[[], object]
    why_not: str | None = None


class PauseMenu(Dialog):
    """`entries` gives the game's own part of the menu, asked for afresh at each build."""

    width = 860.0

    def __init__(
        self, stage: Stage, entries: Callable[[], Sequence[MenuItem]], settings: Screen
    ) -> None:
        super().__init__(stage)
        self._entries, self._settings = entries, settings
        self.height = 200 + (theme.BUTTON_HEIGHT + theme.GAP) * self._rows

    @property
    def _rows(self) -> int:
        return (len(self._entries()) + 3) // 2

    def title(self) -> str:
        return _("Paused")

    def fill(self, body: Box) -> Iterator[Widget]:
        stage = self.stage
        top, rest = body.cut_top(68)
        keys = GO_ON
        yield Button(
            top, _("Carry on"), self.back, Style.PRIMARY, icon=icons.PLAY, keys=keys, size=28
        )
        entries = [
            *self._entries(),
            MenuItem(_("Settings"), icons.SLIDERS, lambda: stage.push(self._settings)),
            MenuItem(_("Save and leave"), icons.HOME, stage.go_home),
        ]
        for entry, box in zip(entries, rest.flow(len(entries), 2, 400, 56), strict=True):
            yield Button(
                box, entry.label, entry.action, Style.QUIET, icon=entry.icon, why_not=entry.why_not
            )

    def build_room(self, area: Box) -> Iterator[Widget]:
        sign = area.centred(520, 160)
        yield Panel(sign)
        yield Label(sign.inset(theme.GAP), self.title(), theme.HUGE, theme.GOLD)
