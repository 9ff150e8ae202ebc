"""The table during a game. The phase decides what is on it."""

from collections.abc import Iterator
from functools import partial

from talking_stones.export.chapters import caption, epigraph
from talking_stones.look.layout import Box, Point
from talking_stones.play.crystal.moment import Moment
from talking_stones.play.crystal.session import Session
from talking_stones.rules import crystal
from talking_stones.rules.crystal import Passage, Phase, State
from talking_stones.text.i18n import _
from talking_stones.ui.art.furniture import Rail
from talking_stones.ui.common.pause import MenuItem, PauseMenu
from talking_stones.ui.crystal import seats
from talking_stones.ui.crystal.dock import dock
from talking_stones.ui.crystal.flights import Flights, Place, Spot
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
from talking_stones.ui.shell.screen import Screen

_GRIP_HEIGHT = 44
"""How far above its foot a dragged pyramid is held."""


class CrystalScreen(Screen):
    settle = 0.3

    def __init__(self, session: Session) -> None:
        super().__init__(session.app)
        self.session = session
        session.on_change = self._changed
        self._bench = Workbench(session.arrange)
        self._showcase = Showcase()
        self._flights = Flights()
        self._field = TextField(
            "draft",
            session.now.progress.draft,
            limit=crystal.MAX_TEXT_LENGTH,
            multiline=True,
            size=theme.SMALL + 2,
            on_change=session.type,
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
        yield from dock(session, frame.dock, self._field, self._bench)
        yield from left_rail(session, frame.rail, self._open_book)
        yield self._flights.at(area)

    def build_room(self, area: Box) -> Iterator[Widget]:
        frame = Frame.of(area, self.session.state.phase)
        yield from self._table(frame, Showcase())
        yield from (
            w
            for w in left_rail(self.session, frame.rail, self._open_book)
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
            yield from conflict(session, frame.conflict)
        yield from seats.stashes(session, frame.stashes, Drop(frame.felt, self._dropped))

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
                partial(session.perform, choice),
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
            partial(seats.offer, session, seat),
            Align.MIDDLE,
        )

    def _tableau(self, stage: Box, mat: Showcase) -> Iterator[Widget]:
        """Beside it, the latest of what has been typed this turn."""
        state = self.session.state
        typed = [p for p in state.story if p.text and p.turn == len(state.turns) - 1]
        if typed:
            note, stage = stage.cut_right(stage.width * 0.36, 12)
            yield Panel(note)
            yield from _latest(state, typed, note.inset(theme.GAP, 12), self.app.window.canvas)
        yield mat.showing(self.session.now.tableau, stage)

    def _dropped(self, point: Point) -> None:
        """A pyramid dragged from a stash onto the mat stands or stacks where it was let go."""
        self._flights.land()
        shown, now = self._bench.tableau.pyramids, self.session.now.tableau.pyramids
        if self._bench in self.app.router.widgets and len(now) > len(shown):
            foot = (point[0], point[1] + _GRIP_HEIGHT)
            self.session.adjust(
                self._bench.putting(len(shown), self._bench.tableau.piles, point, foot)
            )

    def _changed(self, before: Moment) -> None:
        now, state = self.session.now, self.session.state
        if self._field.value != now.progress.draft:
            self._field.value = now.progress.draft
        if state.phase is Phase.OVER:
            self.app.sound.play(Cue.FANFARE)
            self.app.go_home(
                StorybookScreen.from_gallery(
                    self.app, self.session.gallery, self.session.occasion, now
                )
            )
            return
        if now.call != before.call:
            self.age = 0  # The second half of a double click must not answer the next question.
            self.app.router.focus(None)
        if len(state.turns) > len(before.state.turns):
            self.app.sound.play(Cue.CHIME)
        elif state.stashes != before.state.stashes or now.tableau != before.tableau:
            self.app.sound.click(0.6)
        if not self.app.settings.reduced_motion:
            self._flights.launch(before.state, state, self._point_of)

    def _point_of(self, place: Place) -> Point:
        frame = Frame.of(self.app.window.canvas.area, self.session.state.phase)
        if isinstance(place, int):
            return seats.places(self.session.state, frame.stashes)[place].at(0.3, 0.6)
        return frame.stage.at(0.5, 0.75) if place is Spot.MAT else frame.conflict.at(1 / 6, 0.6)

    def _open_book(self, turn: int | None = None) -> None:
        session = self.session
        self.app.push(
            StorybookScreen(self.app, session.occasion, lambda: session.now, session.perform, turn)
        )

    def key(self, key: Key) -> bool:
        """After a click on a pyramid the arrow keys move it, though the mat shows no focus."""
        building = self.session.state.phase is Phase.BUILDING
        return building and self.app.router.focused is None and self._bench.key(key)

    def back(self) -> None:
        self.app.push(PauseMenu(self.app, self._pause_entries))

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
            MenuItem(_("How to play"), icons.BOOK, lambda: self.app.push(RulesSheet(self.app))),
        ]

    def _finish(self) -> None:
        self.app.pop()
        self.session.perform(crystal.FinishAfterRound())
        self.app.notify(_("The game will end after this round."))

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
