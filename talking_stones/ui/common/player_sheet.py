"""All that the game knows of one player, in the setup and during a game."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from talking_stones.look.layout import Box
from talking_stones.rules.seating import MAX_NAME_LENGTH, tidy_name
from talking_stones.rules.stones import Player
from talking_stones.text import i18n
from talking_stones.text.i18n import _
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import ENTER, GoldButton, QuietButton
from talking_stones.ui.kit.controls import Switch, stepper
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.dialogs import Confirmation, Dialog
from talking_stones.ui.shell.screen import Stage


class PlayerSheet(Dialog):
    """`keep` is handed the changed player, and gives the reason if it will not have her."""

    width, height = 760.0, 540.0

    def __init__(self, stage: Stage, player: Player, keep: Callable[[Player], str | None]) -> None:
        super().__init__(stage, _("This player"))
        self._player, self._keep, self._complaint = player, keep, ""
        self._name = TextField("name", player.name, limit=MAX_NAME_LENGTH, on_enter=self.back)
        self.youngest: tuple[Callable[[], bool], Callable[[], object]] | None = None
        """Whether she is, and how to say so, where the setup has no room to ask."""
        self.forget: Callable[[], object] | None = None

    def fill(self, body: Box) -> Iterator[Widget]:
        player = self._player
        name, child, reads, language, complaint, foot = body.stack(54, 54, 54, 54, 56, 56, gap=14)
        yield self._name.at(name)
        if self.youngest:
            is_she, say_so = self.youngest
            youngest, child = child.cut_right(280, 60)
            yield Switch(youngest, _("Youngest"), say_so, is_she())
        grow_up = partial(self._change, child=not player.child, reads=True)
        yield Switch(child, _("Child"), grow_up, player.child)
        learn = partial(self._change, reads=not player.reads)
        yield Switch(reads, _("Not reading yet: cards show a drawing"), learn, not player.reads)
        codes = [None, *sorted({*i18n.card_languages(), *filter(None, [player.language])})]
        cards_in = partial(stepper, language, _("Cards in"), name="card language", width=400)
        yield from cards_in(codes, player.language, lambda code: self._change(language=code), _name)
        yield Label(complaint, self._complaint, theme.SMALL + 2, theme.SALMON)
        *others, cancel, done = foot.spread(3 if self.forget else 2, 260)
        yield GoldButton(done, _("Done"), self.back, keys=ENTER)
        yield QuietButton(cancel, _("Cancel"), self.leave)
        for box in others:
            yield QuietButton(box, _("Forget"), self._ask_to_forget, icon=icons.BIN)

    def _ask_to_forget(self) -> None:
        def forget() -> None:
            self.leave()
            if self.forget:
                self.forget()

        title = _("Forget {name}?").format(name=self._player.name)
        text = _("The name leaves this list. Pictures in the Gallery stay.")
        self.stage.push(Confirmation(self.stage, title, text, _("Forget"), forget))

    def _change(self, **changes: Any) -> None:
        self._player = replace(self._player, **changes)

    def back(self) -> None:
        """Esc keeps the changes too, so that nothing typed is lost unasked."""
        self._complaint = self._keep(replace(self._player, name=tidy_name(self._name.value))) or ""
        if not self._complaint:
            self.leave()


def _name(language: str | None) -> str:
    return i18n.language_name(language) if language else _("The game's language")
