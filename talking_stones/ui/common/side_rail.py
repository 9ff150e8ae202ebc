"""The rail on the right of a table: Pause, the hourglass, and the buttons that end a picture."""

from collections.abc import Callable

from talking_stones.look.layout import Box
from talking_stones.rules.clock import Sand
from talking_stones.text.i18n import _
from talking_stones.ui.common.moving_parts import Hourglass
from talking_stones.ui.common.pause import pause_button
from talking_stones.ui.kit import icons
from talking_stones.ui.kit.buttons import Button, GoldButton
from talking_stones.ui.kit.widget import Widget, Widgets
from talking_stones.ui.shell.screen import Screen


def side_rail(
    screen: Screen, rail: Box, sand: Callable[[], Sand] | None, big: Widget, *lesser: Widget
) -> Widgets:
    """The `lesser` widgets stand between the hourglass and the big button, the lowest first."""
    top, rest = rail.inset(9, 10).cut_top(46, 6)
    foot, rest = rest.cut_bottom(140, 12)
    yield big.at(foot)
    for widget in lesser:
        place, rest = rest.cut_bottom(68, 6)
        yield widget.at(place)
    if sand:
        yield Hourglass(rest.centred(height=230), sand, screen.stage.reduced_motion)
    yield pause_button(top, screen.back)


def big_button(
    label: str, action: Callable[[], object], why_not: str | None, icon: str = icons.CHECK
) -> Button:
    button = GoldButton(Box(), label, action, icon=icon, stacked=True, size=22, why_not=why_not)
    button.keys, button.keycap = ("space",), _("Space")
    return button
