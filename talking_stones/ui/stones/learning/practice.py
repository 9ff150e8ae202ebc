"""The practice table: a short lesson in the tools, then free play with no clock."""

from collections.abc import Callable
from functools import partial
from typing import Any

from talking_stones.decks.drawings import drawing_for, has_drawing
from talking_stones.look.layout import Box
from talking_stones.physics.stones.hands import Hands, Tool
from talking_stones.play.handling import Drag, Hand, Handling, touches
from talking_stones.play.practice import Practice
from talking_stones.rules.stones import Motif
from talking_stones.rules.stones.state import STONES
from talking_stones.text.i18n import _, card_language
from talking_stones.ui.common.frames import TableFrame
from talking_stones.ui.common.naming import NameDialog
from talking_stones.ui.common.speech import MotifCard, draw_speech, say_remark
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, RailButton, Style
from talking_stones.ui.kit.canvas import Align
from talking_stones.ui.kit.controls import Switch
from talking_stones.ui.kit.labels import Label, Live, Painting, draw_progress
from talking_stones.ui.kit.sound import Cue
from talking_stones.ui.kit.widget import Widget, Widgets
from talking_stones.ui.shell.dialogs import Confirmation
from talking_stones.ui.shell.screen import Screen, Stage
from talking_stones.ui.stones.learning.guide import Guide, Halo
from talking_stones.ui.stones.learning.lessons import LESSONS, Lesson
from talking_stones.ui.stones.learning.tracing import Chalk
from talking_stones.ui.tabletop.display import TableDisplay
from talking_stones.ui.tabletop.placement import table_size_for
from talking_stones.ui.tabletop.rail import NAMES, tool_rail
from talking_stones.ui.tabletop.view import TableView


class PracticeScreen(Screen):
    def __init__(self, stage: Stage, *, lesson: bool = True, goal: Motif | None = None) -> None:
        super().__init__(stage)
        self._step, self._heap_at_touch = 0, STONES
        felt = TableFrame(stage.canvas.area, talking=True).felt
        self.practice = Practice(stage.world, table_size_for(felt), goal)
        self._goal = goal
        """The gap in the scrapbook that she has come to fill."""
        self.view = TableView(self.practice.hands, self._do, stage.sound, self.store)
        self._chalk: Chalk | None = None
        self.view.followed.update(Tool)  # The lesson says what to do.
        if not lesson or self.store.settings.knows_the_tools:
            self._step = len(LESSONS)
            self.view.followed.clear()

    @property
    def lesson(self) -> Lesson | None:
        return LESSONS[self._step] if self._step < len(LESSONS) else None

    def build(self, area: Box) -> Widgets:
        frame = TableFrame(area, talking=True)
        yield self.view.at(frame.felt)
        self.view.printed = [self._chalk.on(self.view.placement)] if self._chalk else []
        yield from frame.rails()
        tools = list(tool_rail(self.view, frame.tools))
        yield from tools
        yield from self._side(frame.side.inset(10))
        strip = frame.seats.inset(theme.MARGIN, 5)
        if self.lesson:
            yield from self._teach(self.lesson, strip, tools)
        else:
            yield from self._company(frame.seats.inset(10, 8))

    def _company(self, strip: Box) -> Widgets:
        practice = self.practice
        buttons, rest = strip.cut_right(270, 20)
        idea, speech = rest.cut_left(340, 20) if practice.idea else (Box(), rest)
        if practice.idea:
            traced = self._chalk is not None
            heading = _("Trace this:") if traced else _("Shape this:")
            yield MotifCard(idea, practice.idea, heading, traced or not practice.maker.reads)
        if practice.remark:
            yield Live(speech, lambda: practice.remark, draw_speech)
        elif not practice.idea:
            yield Label(speech, _("Shape whatever you like. There is no clock here."))
        ask, chat = buttons.rows(2, 6)
        why_not = None if practice.has_picture else _("Shape something first.")
        look: dict[str, Any] = {"keys": ("space",), "why_not": why_not, "size": theme.SMALL + 2}
        if self._goal and practice.is_named:
            yield Button(buttons, _("Into the scrapbook"), self._keep, Style.PRIMARY, **look)
            return
        yield Button(
            ask, _("What do you see?"), practice.ask, Style.PRIMARY, icon=icons.EYE, **look
        )
        label = _("Let it chat")
        yield Switch(
            chat.inset(8, 0), label, practice.toggle_chat, practice.chatting, theme.SMALL + 2
        )

    def build_room(self, area: Box) -> Widgets:
        yield TableDisplay(area, self.view.table)

    def back(self) -> None:
        self._drop_picture(_("Leave the practice table?"), _("Leave"), self.leave)

    def _drop_picture(self, question: str, yes: str, then: Callable[[], object]) -> None:
        """Ask first, if the picture would be lost."""
        self._do(Hand.LET_GO)
        if self.lesson or self.practice.is_kept or not self.practice.has_picture:
            then()
        else:
            text = _("This picture will not be kept.")
            self.stage.push(Confirmation(self.stage, question, text, yes, then))

    def interrupt(self) -> None:
        self._do(Hand.LET_GO)

    def _side(self, box: Box) -> Widgets:
        if self.lesson:
            choices = [
                (_("Next step"), icons.NEXT, self._next_step),
                (_("Skip the lesson"), icons.SKIP, self._skip),
            ]
        else:
            begin = partial(
                self._drop_picture, _("Start the lesson?"), _("Start"), self._start_again
            )
            choices = [
                (_("Give me an idea"), icons.BOLT, self._suggest),
                (_("Keep the picture"), icons.SAVE, self._keep),
                (_("Clear the table"), icons.AGAIN, partial(self._do, Hand.GATHER)),
                (_("Lesson"), icons.QUESTION, begin),
            ]
        if self._goal:
            is_drawn = has_drawing(self._goal, card_language())
            trace = [(_("Drawing"), icons.EYE, self._trace)] * is_drawn
            choices = [(_("Remember this one"), icons.SAVE, self._keep), choices[2], *trace]
        for label, icon, action in [(_("Back"), icons.BACK, self.back), *choices]:
            place, box = box.cut_top(92, 8)
            style = Style.PRIMARY if self._goal and icon == icons.SAVE else Style.QUIET
            yield RailButton(place, label, action, style, icon=icon, size=17)

    def _teach(self, lesson: Lesson, strip: Box, tools: list[Widget]) -> Widgets:
        guide, hands = lesson.guide, self.view.hands
        progress, words = strip.cut_left(120, theme.MARGIN)
        count, bar = progress.stack(26, 8, gap=3)
        place = _("{step} of {steps}").format(step=self._step + 1, steps=len(LESSONS))
        yield Label(count, place, theme.SMALL)
        yield Painting(bar, partial(draw_progress, fraction=self._step / len(LESSONS)))
        tool = _(NAMES[guide.tool])
        yield Label(words, _(lesson.words).format(tool=tool), 28, theme.GOLD, Align.START)

        if guide.tool is not hands.tool:
            yield Halo(next(button.box for button in tools if button.name == NAMES[guide.tool]))
        else:
            path = [self.view.placement.to_screen(point) for point in guide.points(hands)]
            animated = not (hands.gesture or self.stage.reduced_motion)
            yield Guide.along(path, animated=animated)

    def update(self, seconds: float) -> None:
        if self.practice.wait(seconds) and self.practice.remark:
            self.stage.sound.play(Cue.BLEEP)
            self.stage.voice.hush()
            say_remark(self.stage.voice, self.practice.remark)
            if self.practice.is_named:
                self.stage.refresh()

    def _do(self, handling: Handling) -> None:
        hands = self.view.hands
        busy = hands.gesture is not None or touches(handling)
        if touches(handling):
            self._heap_at_touch = hands.table.heap_count
        self.practice.handle(handling)
        if self.lesson and busy and not isinstance(handling, Drag):
            self.stage.refresh()
            if hands.gesture is None:
                self._judge(hands)

    def _judge(self, hands: Hands) -> None:
        if self.lesson and self.lesson.learnt(hands, self._heap_at_touch - hands.table.heap_count):
            self._next_step()
            self.stage.sound.play(Cue.CHIME if self.lesson else Cue.SUCCESS)

    def _next_step(self) -> None:
        self._step += 1
        if not self.lesson:
            self.view.choose(Tool.STONES)
            self.store.change_settings(knows_the_tools=True)
            self.stage.notify(_("Try flicking a stone, too. Now shape whatever you like!"))

    def _skip(self) -> None:
        self._step = len(LESSONS)
        self.view.followed.clear()
        self.store.change_settings(knows_the_tools=True)

    def _start_again(self) -> None:
        self._step, self._chalk, self.practice.idea = 0, None, None
        self.view.followed.update(Tool)
        self._do(Hand.GATHER)
        self.view.choose(Tool.STONES)

    def _suggest(self) -> None:
        self.practice.suggest()
        self._trace()

    def _trace(self) -> None:
        drawing = drawing_for(self.practice.idea) if self.practice.idea else None
        self._chalk = Chalk(Box(), drawing) if drawing else None
        self.view.followed.update(Tool)  # A hint would lie across the drawing.

    def _keep(self) -> None:
        if not self.practice.has_picture:
            self.stage.notify(_("Shape something first."))
        elif self.practice.is_kept:
            self.stage.notify(_("The picture is in the Gallery."))
        elif self._goal:
            self.practice.keep(self._goal.text, teach=True)
            if self.practice.is_named:
                self.leave()
            else:
                self._do(Hand.GATHER)
                self.stage.notify(_("I will remember it! Shape it again, and see if I know it."))
        else:
            motif = self.practice.idea or (self.practice.remark and self.practice.remark.motif)
            name = motif.text if motif else _("A mystery")
            keep = partial(self._keep_as, name)
            self.stage.push(NameDialog(self.stage, _("What is it?"), name, keep))

    def _keep_as(self, suggestion: str, title: str) -> None:
        self.practice.keep(title, teach=title != suggestion)  # Only a name that she chose.
        self.stage.notify(_("The picture is in the Gallery."))
