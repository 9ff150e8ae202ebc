"""Sound, sight, language and the TV."""

import sys
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.storage.settings import LOUDEST
from talking_stones.text import i18n
from talking_stones.text.i18n import _
from talking_stones.ui.common.about import AboutScreen
from talking_stones.ui.common.browser import FolderChoice, short_name
from talking_stones.ui.common.frames import Menu, Page
from talking_stones.ui.common.options import section, setting_switch, tv_switch
from talking_stones.ui.common.paper import paper_stepper
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import QuietButton
from talking_stones.ui.kit.controls import Switch, stepper
from talking_stones.ui.kit.labels import Label, LeftLabel, Panel
from talking_stones.ui.kit.sound import Cue
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.displays import how_to_extend
from talking_stones.ui.shell.system import system_language


class SettingsScreen(Menu):
    def update(self, seconds: float) -> None:
        self.stage.voice.wake()

    def watched(self) -> list[str]:
        """Why the computer is silent, once that is known."""
        why = self.stage.voice.why_silent
        return [_(why)] if why and self.store.settings.speech else []

    def fill(self, page: Page) -> Widgets:
        displays = self.stage.displays
        yield page.title(_("Settings"))
        files, above = page.body.centred(height=540).cut_bottom(84, 20)
        left, right = above.columns(2, 24)
        yield from self._everyone(left)
        yield from self._easier(right)
        yield from self._files(files)
        if displays.tv and not displays.tv_is_apart:
            advice = how_to_extend()
        elif displays.tv:
            advice = _("The TV shows the table. Turn the laptop away from the room.")
        else:
            advice = _("With a TV, the room sees only the table, so nobody has to shut their eyes.")
        yield Label(page.foot, "\n".join([*self.watched(), advice]), theme.BODY, theme.MIST)
        yield QuietButton(page.top.cut_right(150)[0], _("About"), self.opens(AboutScreen))

    def _everyone(self, box: Box) -> Widgets:
        displays, settings = self.stage.displays, self.store.settings
        heading, rows = section(box, _("Sound and screen"), 5)
        yield from (Panel(box), heading)
        codes = [None, *i18n.card_languages()]
        language = settings.language if settings.language in codes else None
        step, levels = partial(stepper, width=400), range(LOUDEST + 1)
        yield from step(
            rows[0], _("Language"), codes, language, self._speak, _language_name, name="language"
        )
        yield from step(
            rows[1], _("Volume"), levels, settings.volume, self._sound, _volume_name, name="volume"
        )
        yield setting_switch(self.store, rows[2], _("The computer speaks aloud"), "speech")
        label = _("Full screen ({key})").format(key="Cmd+F" if sys.platform == "darwin" else "F11")
        yield Switch(rows[3], label, displays.toggle_full_screen, displays.laptop.full_screen)
        yield tv_switch(displays, rows[4])

    def _easier(self, box: Box) -> Widgets:
        heading, rows = section(box, _("Easier to see and use"), 4)
        yield from (Panel(box), heading)
        switch = partial(setting_switch, self.store)
        yield switch(rows[0], _("Larger text"), "larger_text")
        yield switch(rows[1], _("High contrast"), "high_contrast")
        yield switch(rows[2], _("Reduced motion"), "reduced_motion")
        yield switch(rows[3], _("Click to start and stop, with no dragging"), "click_to_draw")

    def _files(self, box: Box) -> Widgets:
        yield Panel(box)
        folder, paper = (half.inset(28, 18) for half in box.columns(2, 24))
        button, words = folder.cut_right(290)
        yield LeftLabel(words, _("Save files in"))
        exports, choose = self.store.exports, self.opens(FolderChoice)
        label, path = short_name(exports), str(exports)
        yield QuietButton(button, label, choose, icon=icons.FOLDER, name="export folder", hint=path)
        yield from paper_stepper(self.store, paper)

    def _speak(self, code: str | None) -> None:
        self.store.change_settings(language=code)
        i18n.set_language(code or system_language())
        self.stage.voice.hush()

    def _sound(self, volume: int) -> None:
        self.store.change_settings(volume=volume)
        self.stage.sound.volume = self.store.settings.loudness
        self.stage.sound.play(Cue.CHIME)


def _language_name(code: str | None) -> str:
    if code is None:
        return _("Automatic")
    name = i18n.language_name(code)
    return name if code in i18n.languages() else _("{language} (cards only)").format(language=name)


def _volume_name(volume: int) -> str:
    return str(volume) if volume else _("Muted")
