"""Picking a word list, and seeing how it was read before anything is stored."""

import os
from collections.abc import Sequence
from concurrent.futures import Future, wait
from dataclasses import replace
from functools import partial
from pathlib import Path

from talking_stones.decks import Choices, DeckProblem, Notice, Option, Question, Reading, Source
from talking_stones.decks.limits import MAX_MOTIF_LENGTH
from talking_stones.decks.motifs import tidy
from talking_stones.decks.word_lists.reader import start_reading
from talking_stones.decks.wording import deck_size
from talking_stones.look.layout import Box
from talking_stones.rules.cards import Deck
from talking_stones.storage.decks import Shelf
from talking_stones.text.i18n import N_, _
from talking_stones.ui.common.browser import Browser
from talking_stones.ui.common.exporting import not_made
from talking_stones.ui.common.frames import Menu, Page
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import ENTER, Button, GoldButton, QuietButton
from talking_stones.ui.kit.labels import Label, LeftLabel, Panel
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.menus.cards.changes import shuffle_in
from talking_stones.ui.menus.cards.found import FoundList
from talking_stones.worker import Job

SUFFIXES = (
    ".txt", ".csv", ".tsv", ".xlsx", ".xls", ".ods", ".docx", ".yaml", ".yml", ".json", ".jsonl",
    ".md", ".markdown", ".html", ".htm",
)  # fmt: skip
"""The files that are listed. The reader itself tries any file."""

_NOTICE_HEIGHT = 104
_PATIENCE = 0.15  # Seconds. Most lists take less, and are spared a flash of "One moment".


class FileList(Browser):
    title, when_empty = N_("Open a word list"), N_("There are no word lists in this folder.")

    def wants(self, file: Path) -> bool:
        # Only plain files: opening a pipe would hang the window.
        return file.suffix.lower() in (*SUFFIXES, "") and os.path.isfile(file)  # noqa: PTH113

    def pick(self, file: Path) -> None:
        self.stage.replace(ImportPreview(self.stage, Source.from_file(file)))


class ImportPreview(Menu):
    """Shows the deck, or the reader's question, or why there can be no deck."""

    source: Source

    def __post_init__(self) -> None:
        # The folder is of no help on screen, and could crowd out the cause of a fault.
        self.source = replace(self.source, name=Path(self.source.name).name)
        self._choices = Choices()
        self._earlier: list[tuple[Choices, Reading | DeckProblem]] = []
        self._name = TextField("deck name", limit=MAX_MOTIF_LENGTH)
        self._found = FoundList(self._answer)
        self._rearrange = True
        self._outcome: Reading | DeckProblem | None = None
        self._keeping: Future[tuple[str, str]] | None = None
        self._read()

    def _read(self) -> None:
        self._outcome = None
        self._job = start_reading(self.source, self._choices)
        wait([self._job], _PATIENCE)
        self.update(0)

    @property
    def is_busy(self) -> bool:
        return self._outcome is None or self._keeping is not None

    @property
    def _came_from_list(self) -> bool:
        return bool(self._earlier) and isinstance(self._earlier[-1][1], Reading)

    def update(self, seconds: float) -> None:
        if self._keeping and self._keeping.done():
            kept, self._keeping = self._keeping, None
            self.stage.refresh()
            shuffle_in(self.stage, *kept.result())
            self.leave()
        elif self._outcome is None and self._job.done():
            try:
                self._outcome = reading = self._job.result()
                self._name.value = self._name.value or reading.deck.name
                if self._rearrange:
                    self._found.arrange(reading)
            except DeckProblem as problem:
                self._outcome = problem
            self.stage.refresh()

    def _answer(self, choices: Choices, one_entry: bool = False) -> None:
        if self._outcome is not None:
            # Back undoes a whole run of ticks, since one is undone by clicking it again.
            if isinstance(self._outcome, Reading) and self._came_from_list:
                self._earlier.pop()
            self._earlier.append((self._choices, self._outcome))
        self._choices, self._rearrange = choices, not one_entry
        self._read()

    def _ask(self, cause: str, options: Sequence[Option], reading: Reading) -> None:
        self._earlier.append((self._choices, reading))
        self._outcome = Question(cause, options)

    def back(self) -> None:
        """Return to the last question, or from a question or a fault to the list, or leave."""
        if self._keeping:
            return
        self._job.cancel()
        while isinstance(self._outcome, Reading) and self._came_from_list:
            self._earlier.pop()
        if not self._earlier:
            self.leave()
            return
        self._choices, self._outcome = self._earlier.pop()
        if isinstance(self._outcome, Reading):
            self._found.arrange(self._outcome)

    def close(self) -> None:
        self._job.cancel()

    def dropped(self, path: Path) -> None:
        if not self._keeping:
            self.stage.replace(ImportPreview(self.stage, Source.from_file(path)))

    def fill(self, page: Page) -> Widgets:
        yield page.title(_("Import a word list"))
        if self.is_busy:
            yield Label(page.body, _("One moment…"), theme.TITLE, theme.GOLD)
        elif isinstance(self._outcome, Reading):
            yield from self._reading(page, self._outcome)
        elif isinstance(self._outcome, Question):
            yield from self._question(page, self._outcome)
        else:
            title, words, button = page.body.centred(940).stack(60, 190, theme.BUTTON_HEIGHT)
            yield Label(title, _("That did not work"), theme.TITLE, theme.GOLD)
            yield Label(words, str(self._outcome))
            yield GoldButton(button.centred(240), _("OK"), self.back, keys=ENTER)

    def _question(self, page: Page, question: Question) -> Widgets:
        across = min(3, -(-len(question.options) // 5)) or 1
        rows = -(-len(question.options) // across)
        words, answers = page.body.stack(90, min(rows * 76, page.body.height - 106))
        yield Label(words, question.cause, theme.HEADING, theme.GOLD)
        boxes = answers.flow(len(question.options), across, 860, 60)
        for option, box in zip(question.options, boxes, strict=True):
            yield Button(box, option.label, partial(self._answer, option.choices), name=option.flag)
        yield Label(page.foot, _("Nothing is saved until you say so."), colour=theme.MIST)

    def _reading(self, page: Page, reading: Reading) -> Widgets:
        deck = reading.deck
        account, table = page.body.cut_left(page.body.width * 0.36, 20)
        yield Panel(account)
        naming, rest = account.inset(20).cut_top(52, 10)
        size, field = naming.cut_right(120, 8)
        yield self._name.at(field)
        yield Label(size, deck_size(deck), theme.BODY - 2, theme.GOLD)
        if len(reading.separators) > 1:
            box, rest = rest.cut_bottom(44, 8)
            cause = _("What divides the motifs?")
            ask = partial(self._ask, cause, reading.separators, reading)
            yield QuietButton(box, _("Divide the lines another way"), ask)
        notices = reading.notices or (Notice(_("The list was read just as it stands.")),)
        rest = rest.cut_top(min(rest.height, len(notices) * _NOTICE_HEIGHT))[0]
        for notice, row in zip(notices, rest.rows(len(notices), 6), strict=True):
            yield from self._notice(row, notice, reading)
        yield from self._found.build(table, reading, self._choices)
        buttons, turner = page.foot.columns(2, 24)
        cancel, agree = buttons.cut_left(200)
        yield Button(cancel, _("Cancel"), self.leave)
        keep = partial(self._keep, deck)
        yield GoldButton(agree, _("Keep this deck"), keep, icon=icons.CHECK, keys=ENTER)
        yield from self._found.pages.arrows(turner)

    def _notice(self, row: Box, notice: Notice, reading: Reading) -> Widgets:
        side, words = row.cut_right(120, 8)
        box = side.centred(height=52)
        yield LeftLabel(
            words if notice.instead or notice.others else row, notice.text, theme.SMALL - 1
        )
        if option := notice.instead:
            yield QuietButton(box, option.label, partial(self._answer, option.choices))
        elif notice.others:
            ask = partial(self._ask, _("Which of these is right?"), notice.others, reading)
            yield QuietButton(box, _("Change"), ask)

    def _keep(self, deck: Deck) -> None:
        named = Deck(tidy(self._name.value) or deck.name, deck.cards)
        self._keeping = Job(partial(_shelve, Shelf(self.store.home), named), not_made, 60)
        wait([self._keeping], _PATIENCE)
        self.update(0)


def _shelve(shelf: Shelf, deck: Deck) -> tuple[str, str]:
    """Store a deck, and return its id and name. A long list takes seconds."""
    return shelf.add(deck), deck.name
