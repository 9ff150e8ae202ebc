"""What the reader made of a word list, shown before anything is stored."""

from collections.abc import Iterator
from concurrent.futures import wait
from dataclasses import replace
from functools import partial
from pathlib import Path

from talking_stones import decks
from talking_stones.decks import Choices, DeckProblem, Notice, Question, Reading, Source
from talking_stones.decks.limits import MAX_MOTIF_LENGTH
from talking_stones.decks.motifs import tidy
from talking_stones.decks.wording import deck_size
from talking_stones.look.layout import Box
from talking_stones.rules.stones.cards import Deck
from talking_stones.storage.store import Store
from talking_stones.text.i18n import _
from talking_stones.ui.common.frames import Page
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, Style
from talking_stones.ui.kit.canvas import Align
from talking_stones.ui.kit.controls import Pages
from talking_stones.ui.kit.labels import Drawing, Label, Panel
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.menus.cards.changes import keep
from talking_stones.ui.menus.cards.tiles import draw_tile
from talking_stones.ui.shell.background import in_background
from talking_stones.ui.shell.screen import Screen, Stage

_NOTICES_A_PAGE = 5
_PATIENCE = 0.3


class ImportPreview(Screen):
    """Shows the deck, or the reader's question, or why there can be no deck."""

    def __init__(self, stage: Stage, store: Store, source: Source) -> None:
        super().__init__(stage)
        self._store = store
        # The folder is of no help on screen, and could crowd out the cause of a fault.
        self._source = replace(source, name=Path(source.name).name)
        self._answers = [Choices()]
        self._name = TextField("deck name", limit=MAX_MOTIF_LENGTH)
        self._pages = Pages(4)
        self._outcome: Reading | DeckProblem | None = None
        self._read()

    def _read(self) -> None:
        self._outcome = None
        self._job = in_background(partial(decks.read, self._source, self._answers[-1]))
        # Most lists are read within this, and are spared a flash of "One moment".
        wait([self._job], _PATIENCE)
        self.update(0)

    @property
    def is_reading(self) -> bool:
        return self._outcome is None

    def update(self, seconds: float) -> None:
        if self.is_reading and self._job.done():
            try:
                self._outcome = reading = self._job.result()
                self._name.value = self._name.value or reading.deck.name
            except DeckProblem as problem:
                self._outcome = problem
            self.stage.refresh()

    def _answer(self, choices: Choices) -> None:
        self._answers.append(choices)
        self._read()

    def back(self) -> None:
        """Take back the last answer, or leave."""
        self._answers.pop()
        if self._answers:
            self._read()
        else:
            self.stage.pop()

    def dropped(self, path: Path) -> None:
        self.stage.replace(ImportPreview(self.stage, self._store, Source.from_file(path)))

    def build(self, area: Box) -> Iterator[Widget]:
        page = Page(area)
        yield from page.heading(_("Import a word list"), self.back)
        if self.is_reading:
            yield Label(page.body, _("One moment…"), theme.TITLE, theme.GOLD)
        elif isinstance(self._outcome, Reading):
            yield from self._reading(page, self._outcome)
        elif isinstance(self._outcome, Question):
            yield from self._question(page, self._outcome)
        else:
            title, words, button = page.body.centred(940).stack(60, 190, theme.BUTTON_HEIGHT)
            yield Label(title, _("That did not work"), theme.TITLE, theme.GOLD)
            yield Label(words, str(self._outcome))
            yield Button(button.centred(240), _("OK"), self.back, Style.PRIMARY, keys=("return",))

    def _question(self, page: Page, question: Question) -> Iterator[Widget]:
        across = 1 if len(question.options) <= 5 else 2
        rows = -(-len(question.options) // across)
        words, answers = page.body.stack(90, min(rows * 76, page.body.height - 106))
        yield Label(words, question.cause, theme.HEADING, theme.GOLD)
        boxes = answers.flow(len(question.options), across, 860, 60)
        for option, box in zip(question.options, boxes, strict=True):
            yield Button(box, option.label, partial(self._answer, option.choices), name=option.flag)
        yield Label(page.foot, _("Nothing is saved until you say so."), colour=theme.MIST)

    def _reading(self, page: Page, reading: Reading) -> Iterator[Widget]:
        deck = reading.deck
        account, table = page.body.columns(2, 24)
        yield Panel(account)
        naming, rest = account.inset(24, 20).cut_top(52, 10)
        size, field = naming.cut_right(150)
        yield self._name.at(field)
        yield Label(size, deck_size(deck), colour=theme.GOLD)
        notices = reading.notices or (Notice(_("The list was read just as it stands.")),)
        rows = rest.rows(max(_NOTICES_A_PAGE, len(notices)), 6)
        for notice, row in zip(notices, rows, strict=False):
            yield from self._notice(row, notice)
        cards = self._pages.of(deck.cards)
        for card, box in zip(cards, table.grid(2, 2), strict=False):
            yield Drawing(box, partial(draw_tile, card=card))
        buttons, turner = page.foot.columns(2, 24)
        cancel, agree = buttons.cut_left(200)
        yield Button(cancel, _("Cancel"), self.stage.pop)
        store = partial(self._keep, deck)
        label = _("Keep this deck")
        yield Button(agree, label, store, Style.PRIMARY, icon=icons.CHECK, keys=("return",))
        yield from self._pages.arrows(turner)

    def _notice(self, row: Box, notice: Notice) -> Iterator[Widget]:
        bullet, row = row.cut_left(10, 12)
        yield Drawing(bullet, lambda canvas, box: canvas.disc(box.centre, 4, theme.GOLD))
        words = row.cut_right(170, 10)[1] if notice.instead or notice.others else row
        yield Label(words, notice.text, theme.SMALL + 1, align=Align.START)
        if option := notice.instead:
            box = row.cut_right(170)[0].centred(height=48)
            answer = partial(self._answer, option.choices)
            yield Button(box, option.label, answer, Style.QUIET, size=theme.SMALL)
        elif notice.others:
            box = row.cut_right(170)[0].centred(height=48)
            ask = partial(self._ask, Question(_("Which of these is right?"), notice.others))
            yield Button(box, _("Change"), ask, Style.QUIET, size=theme.SMALL)

    def _ask(self, question: Question) -> None:
        self._answers.append(self._answers[-1])
        self._outcome = question

    def _keep(self, deck: Deck) -> None:
        keep(self.stage, self._store, Deck(tidy(self._name.value) or deck.name, deck.cards))
        self.stage.pop()
