"""The storybook on the screen: during a game, at its end, and from the gallery."""

from collections.abc import Callable, Iterator
from functools import partial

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
from talking_stones.text.i18n import _, long_date
from talking_stones.ui.common.exporting import BookExport, to_jpeg
from talking_stones.ui.common.frames import Page
from talking_stones.ui.crystal.leaves import ExcerptButton, Leaf, leaves_of
from talking_stones.ui.crystal.pictures import grove, picture
from talking_stones.ui.crystal.showcase import Showcase
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, GoldButton, Style
from talking_stones.ui.kit.canvas import Align
from talking_stones.ui.kit.controls import pager
from talking_stones.ui.kit.labels import Label, Panel
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.dialogs import Dialog
from talking_stones.ui.shell.screen import DOUBLE_CLICK, Screen, Stage

_COVER_PIXELS = (2000, 900)


class StorybookScreen(Screen):
    """It opens at the chapter of `turn`, or at the cover. With no `rewrite` it is read-only."""

    ignore_input_seconds = DOUBLE_CLICK

    def __init__(
        self,
        stage: Stage,
        story: Session | ShelvedStory,
        rewrite: Callable[[Rewrite | GiveTitle], object] | None,
        turn: int | None = None,
    ) -> None:
        super().__init__(stage)
        self._story, self._rewrite = story, rewrite
        self._place = (-1 if turn is None else turn, 0)
        """A turn and a leaf of its chapter, which outlast a change in the number of leaves."""
        self._places = [self._place]
        self._showcase = Showcase()
        self._title = TextField(
            "title",
            story.now.state.title,
            limit=MAX_TITLE_LENGTH,
            placeholder=_("Give the story a title"),
            size=36,
            on_change=lambda text: rewrite and rewrite(GiveTitle(text)),
            on_enter=lambda: stage.router.focus(None),
        )

    @classmethod
    def from_gallery(cls, stage: Stage, story: ShelvedStory) -> "StorybookScreen":
        rewrite = story.do if story.may_be_corrected else None
        return cls(stage, story, rewrite)

    def build(self, area: Box) -> Iterator[Widget]:
        page = Page(area)
        leaves = self._leaves(page.body)
        self._places = list(leaves)
        self._place = max(place for place in leaves if place <= self._place)
        yield from page.heading(_("The storybook"), self.back)
        yield from self._spread(page.body, leaves[self._place], self._showcase)
        if self._rewrite and leaves[self._place]:
            advice = _("Click a passage to write it down or correct it.")
            yield Label(
                page.foot.cut_left(380)[0], advice, theme.SMALL + 2, theme.MIST, Align.START
            )
        yield from pager(page.foot, self._places.index(self._place), len(leaves), self._turn_to)
        yield Button(
            page.foot.cut_right(300)[0],
            _("Save as PDF"),
            self._export,
            Style.PRIMARY,
            icon=icons.SAVE,
        )

    def build_room(self, area: Box) -> Iterator[Widget]:
        """The laptop's leaf, since the TV's own would break at other lines."""
        body = Page(self.stage.canvas.area).body
        leaf = self._leaves(body).get(self._place)
        for widget in self._spread(body, leaf, Showcase()):
            yield widget.at(
                widget.box.moved(area.centre[0] - body.centre[0], area.centre[1] - body.centre[1])
            )

    def _leaves(self, body: Box) -> dict[tuple[int, int], Leaf | None]:
        """The cover, which is no leaf of a chapter, comes first."""
        column = _halves(body)[1].inset(18, 14).cut_top(48, 0)[1]
        found: dict[tuple[int, int], Leaf | None] = {(-1, 0): None}
        for chapter in words.chapters(self._story.now.state):
            for rank, leaf in enumerate(leaves_of(chapter, column, self.stage.canvas)):
                found[chapter.turn, rank] = leaf
        return found

    def _spread(self, body: Box, leaf: Leaf | None, showcase: Showcase) -> Iterator[Widget]:
        left, paper = _halves(body)
        yield Panel(paper, theme.CREAM)
        if leaf is None:
            yield showcase.showing(grove(len(self._story.now.state.seats)), left)
            yield from self._cover(paper.inset(theme.MARGIN), writable=showcase is self._showcase)
            return
        credits, mat = left.cut_bottom(52, 6)
        yield showcase.showing(self._story.now.progress.tableaus[leaf.chapter.turn], mat)
        yield Label(credits, leaf.chapter.credits, theme.SMALL + 1)
        heading = paper.inset(28, 14).cut_top(46)[0]
        yield Label(heading, leaf.chapter.title, theme.HEADING, theme.INK, Align.START)
        for excerpt in leaf.excerpts:
            write = partial(self._write, excerpt.paragraph)
            button = ExcerptButton(
                excerpt.box, f"passage {excerpt.paragraph.passage}", write, excerpt
            )
            button.takes_pointer = button.takes_focus = self._rewrite is not None
            yield button

    def _cover(self, paper: Box, *, writable: bool) -> Iterator[Widget]:
        state = self._story.now.state
        title, epigraph, authors, day, verdict = paper.stack(64, 90, 160, 28, 44, gap=10)
        if writable and self._rewrite:
            yield self._title.at(title)
        else:
            yield Label(title, words.book_title(state), theme.TITLE, theme.INK)
        yield Label(epigraph, words.epigraph(), theme.BODY, theme.TERRACOTTA)
        yield Label(authors, words.authors(state), theme.BODY, theme.INK)
        yield Label(day, long_date(self._story.occasion.started), theme.SMALL, theme.FADED_INK)
        over = state.phase is Phase.OVER
        ending = (
            _("The story is told, and everyone wins.") if over else _("This story is not over yet.")
        )
        yield Label(verdict, ending, theme.BODY, theme.INK)

    def _turn_to(self, index: int) -> None:
        self._place = self._places[max(0, min(index, len(self._places) - 1))]

    def _write(self, paragraph: Paragraph) -> None:
        if self._rewrite:
            self.stage.push(WritingDialog(self.stage, paragraph, self._rewrite))

    def _export(self) -> None:
        moment, day = self._story.now, self._story.occasion.started
        state, tableaus = moment.state, moment.progress.tableaus

        def image(tableau: Tableau, size: tuple[int, int]) -> bytes:
            return to_jpeg(picture(tableau, size))

        encode = partial(storybook_pdf, state, day)
        steps = [partial(image, grove(len(state.seats)), _COVER_PIXELS)]
        steps += [partial(image, tableaus[c.turn], PICTURE_PIXELS) for c in words.chapters(state)]
        stem = f"{words.book_title(state)} {day:%Y-%m-%d}"
        self.stage.push(BookExport(self.stage, stem, steps, encode))


def _halves(body: Box) -> tuple[Box, Box]:
    return body.cut_left(body.width * 0.47, 20)


class WritingDialog(Dialog):
    """Every key is kept as it is typed, so there is nothing to confirm."""

    width, height = 900.0, 500.0

    def __init__(
        self, stage: Stage, paragraph: Paragraph, rewrite: Callable[[Rewrite], object]
    ) -> None:
        super().__init__(stage, paragraph.caption)
        self._field = TextField("writing", paragraph.text, limit=MAX_TEXT_LENGTH, multiline=True)
        self._field.on_change = lambda text: rewrite(Rewrite(paragraph.passage, text))
        stage.focus(self._field.name)

    def fill(self, body: Box) -> Iterator[Widget]:
        foot, writing = body.cut_bottom(theme.BUTTON_HEIGHT)
        yield self._field.at(writing)
        advice = _("Shift+Enter starts a new line.")
        yield Label(foot.cut_left(280)[0], advice, theme.SMALL, theme.MIST, Align.START)
        yield GoldButton(foot.centred(240), _("Done"), self.back, keys=("return", "ctrl+return"))
