"""The table during a game. The phase decides what is on it."""

from collections.abc import Iterator
from functools import partial

from talking_stones.export.chapters import caption, epigraph
from talking_stones.look.layout import Box, Point
from talking_stones.play.crystal.messages import Arrange, Moved, News, Place, Spot, Type
from talking_stones.play.crystal.session import Request, Session
from talking_stones.rules import crystal
from talking_stones.rules.crystal import Passage, Phase, State
from talking_stones.text.i18n import _
from talking_stones.ui.art.furniture import Rail
from talking_stones.ui.common.pause import MenuItem, PauseMenu
from talking_stones.ui.common.settings import SettingsScreen
from talking_stones.ui.crystal import seats
from talking_stones.ui.crystal.controls import Controls
from talking_stones.ui.crystal.dock import dock
from talking_stones.ui.crystal.flights import Flights
from talking_stones.ui.crystal.frame import Frame
from talking_stones.ui.crystal.pictures import draw_close_up, grove
from talking_stones.ui.crystal.pieces import Drop, heap
from talking_stones.ui.crystal.pool import CONFLICT_PHASES, conflict
from talking_stones.ui.crystal.prompts import banner
from talking_stones.ui.crystal.rail import left_rail
from talking_stones.ui.crystal.rules_sheet import RulesSheet
from talking_stones.ui.crystal.showcase import Showcase
from talking_stones.ui.crystal.storybook import StorybookScreen
from talking_stones.ui.crystal.workbench import Workbench
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.keys import Key
from talking_stones.ui.kit.labels import Drawing, Label, Panel
from talking_stones.ui.kit.sound import Cue
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.displays import Displays
from talking_stones.ui.shell.screen import Screen, Stage

_GRIP_HEIGHT = 44
"""How far above its foot a dragged pyramid is held."""


class CrystalScreen(Screen):
    settle = 0.3

    def __init__(self, stage: Stage, displays: Displays, session: Session) -> None:
        super().__init__(stage)
        self._displays, self.session = displays, session
        self._controls = Controls(stage, session, self._do)
        self._bench = Workbench(lambda gesture: self._do(Arrange(gesture)))
        self._showcase = Showcase()
        self._flights = Flights()
        self._field = TextField(
            "draft",
            session.now.progress.draft,
            limit=crystal.MAX_TEXT_LENGTH,
            multiline=True,
            size=theme.SMALL + 2,
            on_change=lambda draft: self._do(Type(draft)),
        )
        self._field.catches_typing = True

    def build(self, area: Box) -> Iterator[Widget]:
        session, frame = self.session, Frame.of(area, self.session.state.phase)
        self._field.placeholder = _(
            "Say it aloud. If you like, also type it here for the storybook."
        )
        yield from self._table(
            frame, self._bench if session.state.phase is Phase.BUILDING else self._showcase
        )
        yield from dock(self._controls, frame.dock, self._field, self._bench)
        yield from left_rail(self._controls, frame.rail, self._open_book)
        yield self._flights.at(area)

    def build_room(self, area: Box) -> Iterator[Widget]:
        frame = Frame.of(area, self.session.state.phase)
        yield from self._table(frame, Showcase())
        yield from (
            w
            for w in left_rail(self._controls, frame.rail, self._open_book)
            if not isinstance(w, Button)
        )

    def _table(self, frame: Frame, mat: Showcase) -> Iterator[Widget]:
        session = self.session
        yield from (Rail(frame.rail), Rail(frame.seats))
        yield from banner(session.state, frame.banner)
        match session.state.phase:
            case Phase.OPENING:
                yield from self._opening(frame.stage)
            case Phase.CHOOSING_SHADOW:
                yield from self._candidates(frame.stage)
            case Phase.GIVING:
                yield from self._gifts(frame.stage)
            case _:
                yield from self._tableau(frame.stage, mat)
        if session.state.phase in CONFLICT_PHASES:
            yield from conflict(self._controls, frame.conflict)
        yield from seats.stashes(self._controls, frame.stashes, Drop(frame.felt, self._dropped))

    def _opening(self, stage: Box) -> Iterator[Widget]:
        words, picture = stage.cut_top(170, 0)
        yield Label(words.inset(theme.MARGIN, 10), epigraph(), 36)
        yield Drawing(picture, partial(draw_close_up, tableau=grove(len(self.session.state.seats))))

    def _candidates(self, stage: Box) -> Iterator[Widget]:
        session, state = self.session, self.session.state
        others = [seat for seat in state.seats if seat != state.actor]
        for seat, box in zip(others, stage.flow(len(others), 2, 370, 84), strict=True):
            choice, key = crystal.ChooseShadow(seat), str(seat + 1)
            yield Button(
                box,
                state.names[seat],
                partial(self._do, choice),
                badge=seat,
                size=30,
                keys=(key,),
                keycap=key,
                why_not=session.why_not(choice),
                name=f"shadow {seat}",
            )

    def _gifts(self, stage: Box) -> Iterator[Widget]:
        session, seat = self.session, self.session.state.actor
        stash = session.state.stashes[seat]
        allowed = tuple(piece for piece in stash if not session.why_not(crystal.Give(seat, piece)))
        yield from heap(
            stage.centred(height=220),
            "gift",
            allowed,
            partial(seats.offer, self._controls, seat),
            Align.MIDDLE,
        )

    def _tableau(self, stage: Box, mat: Showcase) -> Iterator[Widget]:
        """Beside it, the latest of what has been typed this turn."""
        state = self.session.state
        typed = [p for p in state.story if p.text and p.turn == len(state.turns) - 1]
        if typed:
            note, stage = stage.cut_right(stage.width * 0.36, 12)
            yield Panel(note)
            yield from _latest(state, typed, note.inset(theme.GAP, 12), self.stage.canvas)
        yield mat.showing(self.session.now.tableau, stage)

    def _dropped(self, point: Point) -> None:
        """A pyramid dragged from a stash onto the mat stands or stacks where it was let go."""
        self._flights.land()
        shown, now = self._bench.tableau.pyramids, self.session.now.tableau.pyramids
        if self._bench in self.stage.router.widgets and len(now) > len(shown):
            foot = (point[0], point[1] + _GRIP_HEIGHT)
            putting = self._bench.putting(len(shown), self._bench.tableau.piles, point, foot)
            self._do(Arrange(putting, with_last_step=True))

    def _do(self, request: Request) -> None:
        stage, session, events = self.stage, self.session, self.session.do(request)
        moves = [event for event in events if isinstance(event, Moved)]
        if News.STORY_ENDED in events:
            stage.sound.play(Cue.FANFARE)
            book = StorybookScreen.from_gallery(
                stage, session.gallery, session.occasion, session.now
            )
            stage.go_home(book)
            return
        if News.STEPPED in events:
            stage.refresh()
            if self._field.value != session.now.progress.draft:
                self._field.value = session.now.progress.draft
        if News.NO_ROOM in events:
            stage.notify(_("There is no room for that on the mat, or on that pile."))
        if News.NEW_QUESTION in events:
            self.age = 0  # The second half of a double click must not answer the next question.
            stage.router.focus(None)
        if News.NEW_TURN in events:
            stage.sound.play(Cue.CHIME)
        elif moves or News.ARRANGED in events or News.PICKED in events:
            stage.sound.click(0.3 if News.PICKED in events else 0.6)
        if not stage.reduced_motion:
            self._flights.launch(moves, self._point_of)

    def _point_of(self, place: Place) -> Point:
        frame = Frame.of(self.stage.canvas.area, self.session.state.phase)
        if isinstance(place, int):
            return seats.places(self.session.state, frame.stashes)[place].at(0.3, 0.6)
        return frame.stage.at(0.5, 0.75) if place is Spot.MAT else frame.conflict.at(1 / 6, 0.6)

    def _open_book(self, turn: int | None = None) -> None:
        session = self.session
        self.stage.push(
            StorybookScreen(
                self.stage,
                session.world.store,
                session.occasion,
                lambda: session.now,
                self._do,
                turn,
            )
        )

    def key(self, key: Key) -> bool:
        """After a click on a pyramid the arrow keys move it, though the mat shows no focus."""
        building = self.session.state.phase is Phase.BUILDING
        return building and self.stage.router.focused is None and self._bench.key(key)

    def back(self) -> None:
        settings = SettingsScreen(self.stage, self._displays, self.session.world.store)
        self.stage.push(PauseMenu(self.stage, self._pause_entries, settings))

    def _pause_entries(self) -> list[MenuItem]:
        untold = None if self.session.state.story else _("Nothing has been told yet.")
        return [
            MenuItem(_("The story so far"), icons.PICTURE, self._open_book, untold),
            MenuItem(
                _("Finish after this round"),
                icons.FLAG,
                self._finish,
                self.session.why_not(crystal.FinishAfterRound()),
            ),
            MenuItem(_("How to play"), icons.BOOK, lambda: self.stage.push(RulesSheet(self.stage))),
        ]

    def _finish(self) -> None:
        self.stage.pop()
        self._do(crystal.FinishAfterRound())
        self.stage.notify(_("The game will end after this round."))

    def close(self) -> None:
        self.session.close()


def _latest(state: State, passages: list[Passage], box: Box, canvas: Canvas) -> Iterator[Widget]:
    """As many of the last passages as fit, and always the very last."""
    size, heading_height = theme.SMALL + 1, 24
    shown: list[tuple[Passage, float]] = []
    for passage in reversed(passages):
        lines = canvas.fit(passage.text, Box(0, 0, box.width, 10_000), size).height / canvas.scale
        height = min(box.height, heading_height + lines + 8)
        if sum(taken for _passage, taken in shown) + height > box.height:
            break
        shown.insert(0, (passage, height))
    for passage, height in shown:
        part, box = box.cut_top(height, 0)
        heading, words = part.cut_top(heading_height, 0)
        yield Label(heading, caption(state, passage), theme.TINY + 2, theme.GOLD, Align.START)
        yield Label(words, passage.text, size, align=Align.START, vertical=Align.START)
