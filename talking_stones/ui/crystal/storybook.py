"""The storybook on the screen: during a game, at its end, and from the gallery."""

from collections.abc import Callable
from functools import partial

import pygame

from talking_stones.export import chapters as words
from talking_stones.export.chapters import Paragraph
from talking_stones.export.storybook import PICTURE_PIXELS, storybook_pdf
from talking_stones.look.layout import Box
from talking_stones.physics.pyramids.piles import Tableau
from talking_stones.play.crystal.session import Session
from talking_stones.play.crystal.shelved import ShelvedStory
from talking_stones.rules.crystal import (
    MAX_TEXT_LENGTH,
    MAX_TITLE_LENGTH,
    GiveTitle,
    Phase,
    Rewrite,
)
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.text.i18n import _, long_date
from talking_stones.ui.common.exporting import BookExport, to_jpeg
from talking_stones.ui.common.frames import Menu, Page
from talking_stones.ui.crystal.leaves import Excerpt, leaves_of
from talking_stones.ui.crystal.pictures import grove, picture
from talking_stones.ui.crystal.showcase import Showcase
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, GoldButton, Style
from talking_stones.ui.kit.controls import pager
from talking_stones.ui.kit.labels import Label, LeftLabel, Panel
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.dialogs import Dialog, Sheet
from talking_stones.ui.shell.screen import DOUBLE_CLICK, Stage

_COVER_PIXELS = (2000, 900)

Leaf = tuple[words.Chapter, list[Excerpt]]


class StorybookScreen(Menu):
    """It opens at the chapter of `turn`, or at the cover. With no `rewrite` it is read-only."""

    story: Session | ShelvedStory
    rewrite: Callable[[Rewrite | GiveTitle], object] | None
    turn: int = -1

    ignore_input_seconds = DOUBLE_CLICK

    def __post_init__(self) -> None:
        self._place = (self.turn, 0)
        """A turn and a leaf of its chapter, which outlast a change in the number of leaves."""
        self._showcase = Showcase()
        self._title = TextField(
            "title",
            self.story.now.state.title,
            limit=MAX_TITLE_LENGTH,
            placeholder=_("Give the story a title"),
            size=36,
            on_change=lambda text: self.rewrite and self.rewrite(GiveTitle(text)),
            on_enter=lambda: self.stage.router.focus(None),
        )

    def fill(self, page: Page) -> Widgets:
        leaves = self._leaves(page.body)
        places = list(leaves)
        self._place = max(place for place in places if place <= self._place)
        yield page.title(_("The storybook"))
        yield from self._spread(page.body, leaves[self._place], self._showcase)
        if self.rewrite and leaves[self._place]:
            advice = _("Click a passage to write it down or correct it.")
            yield LeftLabel(page.foot.cut_left(380)[0], advice, theme.SMALL + 2, theme.MIST)

        def turn_to(index: int) -> None:
            self._place = places[index]

        yield from pager(page.foot, places.index(self._place), len(places), turn_to)
        save = page.foot.cut_right(300)[0]
        yield Button(save, _("Save as PDF"), self._export, Style.PRIMARY, icon=icons.SAVE)

    def build_room(self, area: Box) -> Widgets:
        """The laptop's leaf, since the TV's own would break at other lines."""
        body = Page(self.stage.canvas.area).body
        leaf = self._leaves(body).get(self._place)
        shift = area.centre[0] - body.centre[0], area.centre[1] - body.centre[1]
        for widget in self._spread(body, leaf, Showcase()):
            yield widget.at(widget.box.moved(*shift))

    def _leaves(self, body: Box) -> dict[tuple[int, int], Leaf | None]:
        """The cover, which is no leaf of a chapter, comes first."""
        column = _halves(body)[1].inset(18, 14).cut_top(48, 0)[1]
        found: dict[tuple[int, int], Leaf | None] = {(-1, 0): None}
        for chapter in words.chapters(self.story.now.state):
            for rank, leaf in enumerate(leaves_of(chapter, column, self.stage.canvas, self._write)):
                found[chapter.turn, rank] = chapter, leaf
        return found

    def _spread(self, body: Box, leaf: Leaf | None, showcase: Showcase) -> Widgets:
        left, paper = _halves(body)
        yield Panel(paper, theme.CREAM)
        if leaf is None:
            yield showcase.showing(grove(len(self.story.now.state.seats)), left)
            yield from self._cover(paper.inset(theme.MARGIN), writable=showcase is self._showcase)
            return
        (chapter, excerpts), (credits, mat) = leaf, left.cut_bottom(52, 6)
        yield showcase.showing(self.story.now.progress.tableaus[chapter.turn], mat)
        yield Label(credits, chapter.credits, theme.SMALL + 1)
        heading = paper.inset(28, 14).cut_top(46)[0]
        yield LeftLabel(heading, chapter.title, theme.HEADING, theme.INK)
        for excerpt in excerpts:
            excerpt.takes_pointer = excerpt.takes_focus = self.rewrite is not None
            yield excerpt

    def _cover(self, paper: Box, *, writable: bool) -> Widgets:
        state = self.story.now.state
        title, epigraph, authors, day, verdict = paper.stack(64, 90, 160, 28, 44, gap=10)
        if writable and self.rewrite:
            yield self._title.at(title)
        else:
            yield Label(title, words.book_title(state), theme.TITLE, theme.INK)
        yield Label(epigraph, words.epigraph(), theme.BODY, theme.TERRACOTTA)
        yield Label(authors, words.authors(state), theme.BODY, theme.INK)
        yield Label(day, long_date(self.story.occasion.started), theme.SMALL, theme.FADED_INK)
        over = state.phase is Phase.OVER
        told, untold = _("The story is told, and everyone wins."), _("This story is not over yet.")
        yield Label(verdict, told if over else untold, theme.BODY, theme.INK)

    def _write(self, paragraph: Paragraph) -> None:
        if self.rewrite:
            self.stage.push(WritingDialog(self.stage, paragraph, self.rewrite))

    def _export(self) -> None:
        moment, day = self.story.now, self.story.occasion.started
        state, tableaus = moment.state, moment.progress.tableaus

        def image(tableau: Tableau, size: tuple[int, int]) -> bytes:
            return to_jpeg(picture(tableau, size))

        encode = partial(storybook_pdf, state, day)
        steps = [partial(image, grove(len(state.seats)), _COVER_PIXELS)]
        steps += [partial(image, tableaus[c.turn], PICTURE_PIXELS) for c in words.chapters(state)]
        stem = f"{words.book_title(state)} {day:%Y-%m-%d}"
        self.stage.push(BookExport(self.stage, stem, steps, encode))


def storybook(stage: Stage, story: ShelvedStory) -> StorybookScreen:
    return StorybookScreen(stage, story, story.do if story.may_be_corrected else None)


def gallery_cover(gallery: GalleryFolder, size: tuple[int, int]) -> pygame.Surface:
    """Its first Tableau. Raises `Problem`."""
    return picture(ShelvedStory.read(gallery).now.progress.tableaus[0], size)


def _halves(body: Box) -> tuple[Box, Box]:
    return body.cut_left(body.width * 0.47, 20)


class WritingDialog(Dialog):
    """Every key is kept as it is typed, so there is nothing to confirm."""

    paragraph: Paragraph
    rewrite: Callable[[Rewrite], object]

    width, height = 900.0, 500.0

    def __post_init__(self) -> None:
        self._field = TextField(
            "writing", self.paragraph.text, limit=MAX_TEXT_LENGTH, multiline=True
        )
        self._field.on_change = lambda text: self.rewrite(Rewrite(self.paragraph.passage, text))
        self.stage.focus(self._field.name)

    def fill(self, sheet: Sheet) -> Widgets:
        yield from (sheet.title(self.paragraph.caption), self._field.at(sheet.body))
        advice, keys = _("Shift+Enter starts a new line."), ("return", "ctrl+return")
        yield LeftLabel(sheet.foot.cut_left(280)[0], advice, theme.SMALL, theme.MIST)
        yield GoldButton(sheet.foot.centred(240), _("Done"), self.back, keys=keys)
