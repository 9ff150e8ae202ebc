"""Rows of options, as the settings and the setup lay them out."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from talking_stones.look.layout import Box
from talking_stones.storage.store import Store
from talking_stones.text.i18n import _
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.controls import Switch, stepper
from talking_stones.ui.kit.labels import Label, LeftLabel
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.displays import Displays


def section(panel: Box, title: str, rows: int) -> tuple[Label, list[Box]]:
    """A panel's heading, and the rows beneath it."""
    gap = 8 if panel.height > 400 else 2
    heading, rest = panel.inset(28, 2 + 2 * gap).cut_top(44, gap)
    return LeftLabel(heading, title, 28, theme.GOLD), rest.rows(rows, gap)


def setting_switch(store: Store, box: Box, label: str, name: str, on: bool | None = None) -> Switch:
    """Give `on` for a setting that the game decides until the host does."""
    now: bool = getattr(store.settings, name) if on is None else on
    return Switch(box, label, partial(store.change_settings, **{name: not now}), now, name=name)


def setting_stepper(
    store: Store, box: Box, label: str, setting: str, names: Mapping[Any, str], width: float = 320
) -> Widgets:
    """`names` holds each value that is on offer, with the words for it."""

    def change(value: object) -> None:
        store.change_settings(**{setting: value})

    now, show = getattr(store.settings, setting), names.__getitem__
    return stepper(box, label, list(names), now, change, show, name=setting, width=width)


def tv_switch(displays: Displays, box: Box) -> Switch:
    toggle = displays.close_tv if displays.tv else displays.open_tv
    return Switch(box, _("Second window for a TV"), toggle, displays.tv is not None)
