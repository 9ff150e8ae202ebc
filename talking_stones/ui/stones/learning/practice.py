"""The practice table: a short lesson in the tools, then free play with no clock."""

from collections.abc import Iterator

from talking_stones import decks
from talking_stones.look.layout import Box
from talking_stones.physics.stones.hands import Hands, Tool
from talking_stones.physics.stones.table import Table
from talking_stones.play.stones.handling import Drag, Hand, Handling, handle, touches
from talking_stones.play.world import World
from talking_stones.rules.stones.state import STONES
from talking_stones.text import i18n
from talking_stones.text.i18n import _
from talking_stones.ui.common.frames import TableFrame
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, Style
from talking_stones.ui.kit.canvas import Align
from talking_stones.ui.kit.labels import Label, ProgressBar
from talking_stones.ui.kit.sound import Cue
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.dialogs import Confirmation
from talking_stones.ui.shell.screen import Screen, Stage
from talking_stones.ui.stones.learning.guide import Guide, Halo
from talking_stones.ui.stones.learning.lessons import LESSONS, Lesson
from talking_stones.ui.tabletop.display import TableDisplay
from talking_stones.ui.tabletop.placement import table_size_for
from talking_stones.ui.tabletop.rail import MORE_NAME, NAMES, UNDO_NAME, tool_rail
from talking_stones.ui.tabletop.view import TableView


class PracticeScreen(Screen):
    def __init__(self, stage: Stage, world: World, *, lesson: bool = True) -> None:
        super().__init__(stage)
        self._rng, self._step = world.rng, 0
        self._remark = _("Shape whatever you like. There is no clock here.")
        self._heap_at_touch = STONES
        table = Table(STONES, world.rng, table_size_for(TableFrame.of(stage.canvas.area).felt))
        self.view = TableView(Hands(table), self._do, stage.sound, world.store)
        self.view.followed.update(Tool)  # The lesson says what to do.
        self.view.hands.park_heap()
        if not lesson:
            self._skip()

    @property
    def lesson(self) -> Lesson | None:
        return LESSONS[self._step] if self._step < len(LESSONS) else None

    def build(self, area: Box) -> Iterator[Widget]:
        frame = TableFrame.of(area)
        yield self.view.at(frame.felt)
        yield from frame.rails()
        tools = list(tool_rail(self.view, frame.tools))
        yield from tools
        yield from self._side(frame.side.inset(10))
        strip = frame.seats.inset(theme.MARGIN, 5)
        if self.lesson:
            yield from self._teach(self.lesson, strip, tools)
        else:
            yield Label(strip, self._remark)

    def build_room(self, area: Box) -> Iterator[Widget]:
        yield TableDisplay(area, self.view.table)

    def back(self) -> None:
        self._do(Hand.LET_GO)
        table = self.view.table
        if self.lesson or table.heap_count == table.count:
            self.stage.pop()
        else:
            title, text = _("Leave the practice table?"), _("This picture will not be kept.")
            self.stage.push(Confirmation(self.stage, title, text, _("Leave"), self.stage.pop))

    def interrupt(self) -> None:
        self._do(Hand.LET_GO)

    def _side(self, box: Box) -> Iterator[Widget]:
        if self.lesson:
            choices = [
                (_("Next step"), icons.NEXT, self._next_step),
                (_("Skip the lesson"), icons.SKIP, self._skip),
            ]
        else:
            choices = [
                (_("Give me an idea"), icons.BOLT, self._suggest),
                (_("Lesson"), icons.AGAIN, self._start_again),
            ]
        for label, icon, action in [(_("Back"), icons.BACK, self.back), *choices]:
            place, box = box.cut_top(92, 10)
            yield Button(place, label, action, Style.QUIET, icon=icon, size=17, stacked=True)

    def _teach(self, lesson: Lesson, strip: Box, tools: list[Widget]) -> Iterator[Widget]:
        guide, hands = lesson.guide, self.view.hands
        progress, words = strip.cut_left(120, theme.MARGIN)
        count, bar = progress.stack(26, 8, gap=3)
        place = _("{step} of {steps}").format(step=self._step + 1, steps=len(LESSONS))
        yield Label(count, place, theme.SMALL)
        yield ProgressBar(bar, self._step / len(LESSONS))
        tool = _(NAMES[guide.tool]) if guide else ""
        yield Label(words, _(lesson.words).format(tool=tool), 28, theme.GOLD, Align.START)

        boxes = {button.name: button.box for button in tools}
        if guide is None:
            yield Halo(boxes[UNDO_NAME])
        elif guide.tool is not hands.tool:
            yield Halo(boxes.get(NAMES[guide.tool]) or boxes[MORE_NAME])
        elif hands.selection or not guide.handle:
            path = [self.view.placement.to_screen(point) for point in guide.points(hands)]
            animated = not (hands.gesture or self.stage.reduced_motion)
            yield Guide.along(path, animated=animated)

    def update(self, seconds: float) -> None:
        self.view.hands.step(seconds)

    def _do(self, handling: Handling) -> None:
        hands = self.view.hands
        busy = hands.gesture is not None or touches(handling)
        if touches(handling):
            self._heap_at_touch = hands.table.heap_count
        handle(hands, handling)
        if self.lesson and busy and not isinstance(handling, Drag):
            self.stage.refresh()
            if hands.gesture is None:
                self._judge(hands)

    def _judge(self, hands: Hands) -> None:
        if self.lesson and self.lesson.learnt(hands, self._heap_at_touch - hands.table.heap_count):
            self._next_step()
            self.stage.sound.play(Cue.CHIME if self.lesson else Cue.SUCCESS)
        elif self.lesson and self.lesson.guide and self.lesson.guide.handle and not hands.selection:
            # With nothing selected any more there is no button to drag: back to circling.
            self._step -= 1

    def _next_step(self) -> None:
        self._step += 1
        guide = self.lesson.guide if self.lesson else None
        if guide and guide.handle and not self.view.hands.selection:
            self._step += 1
        if not self.lesson:
            self.view.choose(Tool.STONES)
            self.stage.notify(_("That is every tool. Now shape whatever you like!"))

    def _skip(self) -> None:
        self._step = len(LESSONS)
        self.view.followed.clear()

    def _start_again(self) -> None:
        self._step = 0
        self.view.followed.update(Tool)
        self._do(Hand.GATHER)
        self.view.choose(Tool.STONES)

    def _suggest(self) -> None:
        card = self._rng.choice(decks.easy_deck(i18n.card_language()).cards)
        motif = self._rng.choice(card.motifs)
        self._remark = _("Try shaping this: {motif}").format(motif=motif.text)
