"""All that the game knows of one player, in the setup and during a game."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from talking_stones.look.layout import Box
from talking_stones.play.people import Directory
from talking_stones.rules.refusal import Refusal
from talking_stones.rules.seating import MAX_NAME_LENGTH, Player, check_names, tidy_name
from talking_stones.text import i18n
from talking_stones.text.i18n import N_, _, explain
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import ENTER, GoldButton, QuietButton
from talking_stones.ui.kit.controls import Option, Switch, stepper
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.dialogs import Confirmation, Dialog, Sheet

# Each with its widget's name, its label and its hint.
_AGES = (
    ("adult", N_("Adult"), None),
    ("child", N_("Child"), N_("A child gets more time, and may lay arrows.")),
    ("reads", N_("Not reading"), N_("Not reading yet: cards show a drawing")),
)


def age_options(
    box: Box, player: Player, change: Callable[..., object], size: float
) -> Iterator[Option]:
    """Adult, child or not reading yet. `change` is handed the `Player`'s new fields."""
    now = player.child + (not player.reads)
    for age, ((name, label, hint), cell) in enumerate(zip(_AGES, box.columns(3, 4), strict=True)):
        choose = partial(change, child=age > 0, reads=age < 2)
        yield Option(cell, _(label), choose, age == now, size, name=name, hint=hint and _(hint))


class PlayerSheet(Dialog):
    """`keep` is handed the player, and gives the reason if it will not have her.

    Typing a known name turns the sheet to that person. With any other name, it asks whether she
    has a new name or is `someone_else`.
    """

    original: Player
    keep: Callable[[Player], str | None]
    someone_else: bool = False
    forget: Callable[[], object] | None = None
    begins: tuple[Callable[[], bool], Callable[[], object]] | None = None
    """Whether she does, and how to say so, for a party too large to step through."""

    width, height = 760.0, 540.0

    def __post_init__(self) -> None:
        self._known, self._complaint = Directory(self.store.settings), ""
        self._changes: dict[str, Any] = {}
        self._name = TextField(
            "name", self.original.name, limit=MAX_NAME_LENGTH, on_enter=self.back
        )

    @property
    def _name_is_new(self) -> bool:
        name = tidy_name(self._name.value)
        return name.casefold() != self.original.name.casefold() and name not in self._known

    @property
    def _player(self) -> Player:
        name = tidy_name(self._name.value)
        is_same = name.casefold() == self.original.name.casefold()
        is_renamed = self._name_is_new and not self.someone_else
        player = self.original if is_same or is_renamed else self._known[name]
        return replace(player, name=name, **self._changes)

    def fill(self, sheet: Sheet) -> Widgets:
        player, change, body = self._player, self._changes.update, sheet.inside
        name, who, age, language, complaint, foot = body.stack(54, 46, 54, 54, 56, 56, gap=14)
        yield from (sheet.title(_("This player")), self._name.at(name))
        if self._name_is_new and self.original.id in self.store.settings.people:
            renamed = _("A new name for {name}").format(name=self.original.name)
            labels = {False: renamed, True: _("Someone else")}
            for (is_else, label), box in zip(labels.items(), who.columns(2, 4), strict=True):
                choose = partial(setattr, self, "someone_else", is_else)
                yield Option(box, label, choose, is_else == self.someone_else, theme.SMALL + 1)
        elif self.begins:
            does_she, say_so = self.begins
            yield Switch(who, _("Begins"), say_so, does_she())
        yield from age_options(age, player, change, theme.BODY)
        codes = [None, *sorted({*i18n.card_languages(), *filter(None, [player.language])})]
        cards_in = partial(stepper, language, _("Cards in"), name="card language", width=400)
        yield from cards_in(codes, player.language, lambda code: change(language=code), _name)
        yield Label(complaint, self._complaint, theme.SMALL + 2, theme.SALMON)
        *others, cancel, done = foot.spread(3 if self.forget else 2, 260)
        yield GoldButton(done, _("Done"), self.back, keys=ENTER)
        yield QuietButton(cancel, _("Cancel"), self.leave)
        if self.forget:
            title = _("Forget {name}?").format(name=self.original.name)
            text = _("The name leaves this list. Pictures in the Gallery stay.")
            forget = partial(self._leave_and, self.forget)
            ask = self.opens(Confirmation, title, text, _("Forget"), forget)
            yield QuietButton(others[0], _("Forget"), ask, icon=icons.BIN)

    def _leave_and(self, then: Callable[[], object]) -> None:
        self.leave()
        then()

    def back(self) -> None:
        """Esc keeps the changes too, so that nothing typed is lost unasked."""
        try:
            check_names([self._player.name], 1)
            self._complaint = self.keep(self._player) or ""
        except Refusal as refusal:
            self._complaint = explain(refusal)
        if not self._complaint:
            self.leave()


def _name(language: str | None) -> str:
    return i18n.language_name(language) if language else _("The game's language")
