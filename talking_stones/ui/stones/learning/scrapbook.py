"""Every motif by category, with the family's best picture of each that the computer has named."""

from collections import defaultdict
from functools import partial

from talking_stones.decks.guesses.kinds import category_of
from talking_stones.decks.languages import built_in_motifs, in_language
from talking_stones.look.layout import Box
from talking_stones.play.people import lone_player
from talking_stones.play.works import all_works, best_recognised, suits_a_child
from talking_stones.rules.stones import Motif
from talking_stones.text import i18n
from talking_stones.text.i18n import _
from talking_stones.ui.common.album.overview import PictureWall
from talking_stones.ui.common.frames import Page
from talking_stones.ui.common.naming import NameDialog
from talking_stones.ui.common.speech import draw_motif_ink
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, QuietButton
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.labels import LeftLabel
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.screen import Screen
from talking_stones.ui.stones.computer.watching import Choice
from talking_stones.ui.stones.learning.practice import PracticeScreen


class _Cover(Choice):
    """A category: the drawing of one of its motifs, its name, and how full it is."""

    filled: str = ""

    def draw_face(self, canvas: Canvas, face: Box, ink: theme.Colour) -> None:
        drawing, words = face.inset(6, 3).cut_left(face.height - 6, 8)
        count, title = words.cut_bottom(22, 0)
        if self.motif and self.motif.id:
            draw_motif_ink(canvas, drawing, self.motif)
        else:
            canvas.icon(icons.PENCIL, drawing.inset(8), ink)
        canvas.text(self.label, title, theme.SMALL + 1, ink, Align.START)
        canvas.text(self.filled, count, theme.SMALL, theme.TERRACOTTA, Align.START)


class Scrapbook(PictureWall):
    _open = ""

    def shown(self) -> None:
        language, self._best = i18n.card_language(), best_recognised(self.store)
        motifs = {w.word: w.motif(language) for w in all_works(self.store) if w.teaches}
        motifs |= {word: in_language(motif, language) for word, motif in built_in_motifs().items()}
        self._chapters: dict[str, list[tuple[str, Motif]]] = defaultdict(list)
        for word in sorted(motifs, key=lambda w: (w not in self._best, motifs[w].text.casefold())):
            motif = motifs[word]
            if self.store.settings.family_filter is False or suits_a_child(motif, language):
                title = category_of(motif, language) or _("Our own words")
                self._chapters[title[0].upper() + title[1:]].append((word, motif))

    def back(self) -> None:
        if not self._open:
            self.leave()
        self._turn_to("")

    def _turn_to(self, chapter: str) -> None:
        self._open, self.pages.page = chapter, 0

    def fill(self, page: Page) -> Widgets:
        yield page.title(self._open or _("Scrapbook"))
        left, middle, right = page.foot.columns(3)
        if self._open:
            yield from self._chapter(page.body, middle)
        else:
            titles = sorted(self._chapters, key=lambda title: -len(self._chapters[title]))
            for title, cell in zip(titles, page.body.grid(4, 6, 12), strict=False):
                cover = min(self._chapters[title], key=lambda entry: (len(entry[0]), entry[0]))[1]
                turn = partial(self._turn_to, title)
                yield _Cover(cell, title, turn, motif=cover, filled=self._filled(title))
        count = self._filled(*[self._open] if self._open else self._chapters)
        count = _("Named by the computer: {count}").format(count=count)
        yield LeftLabel(left, count, theme.BODY, theme.GOLD)
        yield teach_button(self, right)

    def _filled(self, *titles: str) -> str:
        words = [word for title in titles for word, _motif in self._chapters[title]]
        return _("{page} of {pages}").format(page=len(self._best.keys() & words), pages=len(words))

    def _chapter(self, body: Box, foot: Box) -> Widgets:
        entries, reads = self._chapters[self._open], lone_player(self.store.settings).reads
        for (word, motif), cell in self.pages.place(entries, body.grid(6, 3, 12)):
            shape = self.opens(PracticeScreen, lesson=False, goal=motif)
            if work := self._best.get(word):
                yield from self.tile(cell, work.gallery, work.album, work.attempt)
            elif reads or not motif.id:
                yield QuietButton(cell, motif.text, shape, icon=icons.PLUS, stacked=True, name=word)
            else:
                yield Choice(cell, word, shape, motif=motif)
        yield from self.pages.arrows(foot)


def teach_button(screen: Screen, box: Box) -> Button:
    def shape(word: str) -> None:
        if word:
            screen.stage.push(PracticeScreen(screen.stage, lesson=False, goal=Motif(word)))
            screen.stage.notify(_("Shape it, and then press “Remember this one”."))

    ask = screen.opens(NameDialog, _("What will you shape?"), "", shape)
    return QuietButton(box, _("Teach it a new word"), ask, icon=icons.PLUS)
