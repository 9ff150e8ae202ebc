"""A chain is shown link by link, at the table's pace. It ends on the first word beside the last."""

from collections.abc import Callable, Iterable
from functools import partial

from talking_stones.export.animation import gif, png
from talking_stones.look.layout import Box
from talking_stones.storage.whispers import Panel, Strip
from talking_stones.text.i18n import _
from talking_stones.ui.common.exporting import Export
from talking_stones.ui.common.projector import Projector
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, GoldButton, QuietButton, RailButton
from talking_stones.ui.kit.labels import Icon, Label, Painting
from talking_stones.ui.kit.labels import Panel as Card
from talking_stones.ui.kit.sound import Cue
from talking_stones.ui.kit.widget import Widget, Widgets
from talking_stones.ui.shell.screen import DOUBLE_CLICK, Screen
from talking_stones.ui.whispers import comic
from talking_stones.ui.whispers.comic import Frames

_SECONDS_TO_GROW = 3.0
_SUSPENSE = 1.3  # Seconds between "Ben saw…" and the word.
_slow_gif = partial(gif, frames_per_second=comic.GIF_FRAMES_A_SECOND)


class Reveal(Screen):
    """In a game, `judge` takes the table's verdict. In the gallery there is none."""

    strip: Strip
    frames: Frames
    judge: Callable[[bool], object] | None = None
    on_escape: Callable[[], object] | None = None
    take_back: Callable[[Box], Iterable[Widget]] = lambda _box: ()

    ignore_input_seconds = DOUBLE_CLICK

    def __post_init__(self) -> None:
        self._place, self._clock = (-1 if self.judge else 0), 0.0
        """At -1 everyone is called back to the screen. One past the last panel is the ending."""

    @property
    def _panel(self) -> Panel | None:
        panels = self.strip.panels
        return panels[self._place] if 0 <= self._place < len(panels) else None

    @property
    def _length(self) -> float:
        """How long this panel takes to arrive."""
        if self._panel is None or (self.stage.reduced_motion and not self._panel.word):
            return 0
        return _SUSPENSE if self._panel.word else _SECONDS_TO_GROW

    def update(self, seconds: float) -> None:
        before, self._clock = self._clock, self._clock + seconds
        if before < self._length <= self._clock:
            if self._panel and self._panel.word:
                self.stage.sound.play(Cue.CHIME)
            self.stage.refresh()

    def _turn_to(self, place: int) -> None:
        self._place, self._clock, self.age = place, 0, 0

    def build(self, area: Box) -> Widgets:
        yield from self.build_room(area)
        foot = area.inset(theme.MARGIN, 16).cut_bottom(68)[0].centred(1216)
        earlier, rest = foot.inset(0, 6).cut_left(170)
        if self._place < 0:
            yield from self.take_back(foot.inset(0, 12).cut_left(348)[0])
        elif self._place > 0:
            go_back = partial(self._turn_to, self._place - 1)
            yield QuietButton(earlier, _("Previous"), go_back, icon=icons.BACK)
        if self._place == len(self.strip.panels):
            yield from self._choices(rest)
        else:
            label = _("Show us!") if self._place < 0 else _("Next")
            go_on = partial(self._turn_to, self._place + 1)
            yield GoldButton(foot.centred(360), label, go_on, icon=icons.PLAY, size=30)

    def _choices(self, row: Box) -> Widgets:
        """They leave bare the place where Next was, which a quick hand clicks once more."""
        strip, film = row.cut_left(228)[0].inset(0, -6).columns(2, 8)
        no, yes = row.cut_right(410)[0].columns(2)
        stem, chain = f"{_('Whispers')} - {self.strip.words[0]}", (self.strip, self.frames)
        as_png = self.opens(Export, stem, ".png", [partial(comic.comic_strip, *chain)], png)
        as_gif = self.opens(Export, stem, ".gif", comic.gif_steps(*chain), _slow_gif)
        yield RailButton(strip, _("Comic strip"), as_png, icon=icons.SAVE, size=17)
        yield RailButton(film, _("GIF"), as_gif, icon=icons.SAVE, size=17)
        if self.judge:
            yield Button(no, _("No"), partial(self.judge, False), icon=icons.CROSS, keys=("0",))
            yield Button(yes, _("Yes!"), partial(self.judge, True), icon=icons.CHECK, keys=("1",))
        else:
            yield GoldButton(yes, _("Done"), self.back)

    def build_room(self, area: Box) -> Widgets:
        body = area.inset(theme.MARGIN, 16).cut_bottom(68)[1].centred(1216, 700)
        if self._place < 0:
            eye, words = body.stack(150, 120)
            yield Icon(eye, icons.EYE, theme.GOLD, 1.4)
            yield Label(words, _("Everyone may look!"), theme.HUGE, theme.GOLD)
        elif self._panel:
            yield from self._link(body, self._panel)
        else:
            yield from self._ending(body)

    def _link(self, body: Box, panel: Panel) -> Widgets:
        heading, body = body.cut_top(84, 8)
        yield Label(heading, comic.caption(panel), 56, theme.GOLD)
        if self._place:  # What she was given stays in view, since the joke is the difference.
            given, body = body.cut_left(400, 0)
            arrow, body = body.cut_left(80, 0)
            yield self._painted(given.fitted(1.15), self.strip.panels[self._place - 1])
            yield Icon(arrow.centred(56, 56), icons.ARROW, theme.GOLD)
        mount = body.fitted(1.45)
        yield Card(mount, theme.CREAM, 10)
        if panel.word and self._clock < self._length:
            yield Label(mount, "?", 140, theme.FADED_INK)
        elif panel.word:
            yield Painting(mount.inset(theme.MARGIN), partial(comic.draw_word, panel=panel))
        else:
            film = self.frames.get(panel.picture or 0, ())
            yield Projector(mount.inset(10), film, self._progress)

    def _progress(self) -> float:
        return self._clock / self._length if self._length else 1

    def _painted(self, box: Box, panel: Panel) -> Widget:
        return Painting(box, partial(comic.draw_panel, panel=panel, frames=self.frames))

    def _ending(self, body: Box) -> Widgets:
        words, question, panels = body.stack(250, 90, 200, gap=18)
        named = [panel for panel in self.strip.panels if panel.word]
        for box, place in zip(words.columns(2, 120), (0, -1), strict=True):
            word = partial(comic.draw_word, panel=named[place])
            yield from (Card(box, theme.CREAM), Painting(box.inset(12), word))
        yield Icon(words.centred(90, 90), icons.ARROW, theme.GOLD)
        yield Label(question, verdict(self.strip), 52, theme.GOLD)
        between = self.strip.panels[1:-1]
        between = tuple(panel for panel in between if len(between) < 6 or not panel.word)
        for panel, cell in zip(between, panels.spread(len(between), 230, 8), strict=True):
            yield self._painted(cell.fitted(1.15), panel)

    def back(self) -> None:
        (self.on_escape or self.leave)()


def verdict(strip: Strip) -> str:
    if strip.survived is None:
        return _("Did the word survive?")
    return _("The word survived!") if strip.survived else _("It turned into something new!")
