"""The unfinished games, when there is more than one to choose from."""

from functools import partial

from talking_stones.look.layout import Box
from talking_stones.storage.occasion import Occasion
from talking_stones.storage.saves import Save, unfinished
from talking_stones.text.i18n import _, join_names, long_date
from talking_stones.text.problem import Problem
from talking_stones.ui.common.frames import Menu, Page
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, GoldButton, IconButton
from talking_stones.ui.kit.labels import Label, LeftLabel, Panel
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.menus import games
from talking_stones.ui.shell.dialogs import Confirmation


class SavedGames(Menu):
    def shown(self) -> None:
        self._saves: list[tuple[Save, Occasion]] = []
        for save in unfinished(self.store):
            try:
                self._saves.append((save, save.occasion()))
            except Problem as problem:
                self.stage.notify(str(problem))
            for notice in save.notices:
                self.stage.notify(notice)

    def fill(self, page: Page) -> Widgets:
        yield page.title(_("Unfinished games"))
        if not self._saves:
            yield Label(page.body, _("There is no unfinished game."), theme.HEADING)
        for (save, occasion), row in self.pages.place(self._saves, page.body.centred(1100).rows(4)):
            yield from self._row(row, save, occasion)
        yield from self.pages.arrows(page.foot)

    def _row(self, row: Box, save: Save, occasion: Occasion) -> Widgets:
        yield Panel(row)
        delete, rest = row.inset(24, 10).cut_right(52)
        resume, words = rest.cut_right(240)
        what, who = words.rows(2, 0)
        when = f"{long_date(occasion.started)}, {occasion.started:%H:%M}"
        title = occasion.title or _(games.GAMES[occasion.game].title)
        yield LeftLabel(what, f"{title} · {when}", 26, theme.GOLD)
        yield LeftLabel(who, join_names(occasion.players), theme.BODY)
        kind = GoldButton if save is self._saves[0][0] else Button
        go_on = partial(games.resume, self.stage, save)
        yield kind(resume.centred(height=56), _("Continue"), go_on, icon=icons.PLAY)
        warning = _("It cannot be continued after that. Its pictures stay in the Gallery.")
        ask = self.opens(
            Confirmation, _("Delete this game?"), warning, _("Delete"), partial(self._delete, save)
        )
        yield IconButton(delete.fitted(1), _("Delete"), ask, icon=icons.BIN)

    def _delete(self, save: Save) -> None:
        save.delete()
        self.shown()
