"""The unfinished games, when there is more than one to choose from."""

from collections.abc import Iterator
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.storage.occasion import Occasion
from talking_stones.storage.saves import Save, unfinished
from talking_stones.text.i18n import _, join_names, long_date
from talking_stones.text.problem import Problem
from talking_stones.ui.common.frames import Page
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, GoldButton, IconButton
from talking_stones.ui.kit.canvas import Align
from talking_stones.ui.kit.controls import Pages
from talking_stones.ui.kit.labels import Label, Panel
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.menus import games
from talking_stones.ui.shell.dialogs import Confirmation
from talking_stones.ui.shell.screen import Screen, Stage

_PER_PAGE = 4


class SavedGames(Screen):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._pages = Pages(_PER_PAGE)

    def shown(self) -> None:
        self._saves = list(self._readable())

    def build(self, area: Box) -> Iterator[Widget]:
        frame = Page(area)
        yield from frame.heading(_("Unfinished games"), self.back)
        readable = self._saves
        if not readable:
            yield Label(frame.body, _("There is no unfinished game."), theme.HEADING)
        shown = self._pages.of(readable)
        for place, row in enumerate(frame.body.centred(1100).rows(_PER_PAGE)[: len(shown)]):
            yield from self._row(row, *shown[place], newest=self._pages.page == place == 0)
        yield from self._pages.arrows(frame.foot)

    def _readable(self) -> Iterator[tuple[Save, Occasion]]:
        for save in unfinished(self.store):
            try:
                yield save, save.occasion()
            except Problem as problem:
                self.stage.notify(str(problem))
            for notice in save.notices:
                self.stage.notify(notice)

    def _row(self, row: Box, save: Save, occasion: Occasion, *, newest: bool) -> Iterator[Widget]:
        yield Panel(row)
        delete, rest = row.inset(24, 10).cut_right(52)
        resume, words = rest.cut_right(240)
        what, who = words.rows(2, 0)
        when = f"{long_date(occasion.started)}, {occasion.started:%H:%M}"
        title = occasion.title or games.title_of(occasion.game)
        yield Label(what, f"{title} · {when}", 26, theme.GOLD, Align.START)
        yield Label(who, join_names(occasion.players), theme.BODY, align=Align.START)
        kind, go_on = GoldButton if newest else Button, partial(games.resume, self.stage, save)
        yield kind(
            resume.centred(height=theme.BUTTON_HEIGHT), _("Continue"), go_on, icon=icons.PLAY
        )
        yield IconButton(delete.fitted(1), _("Delete"), partial(self._ask, save), icon=icons.BIN)

    def _ask(self, save: Save) -> None:
        warning = _("It cannot be continued after that. Its pictures stay in the Gallery.")
        title, delete = _("Delete this game?"), partial(self._delete, save)
        self.stage.push(Confirmation(self.stage, title, warning, _("Delete"), delete))

    def _delete(self, save: Save) -> None:
        save.delete()
        self.shown()
