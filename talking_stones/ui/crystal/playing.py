"""The table during a game. The phase decides what is on it."""

from dataclasses import replace
from functools import partial

from talking_stones.export.chapters import epigraph
from talking_stones.look.layout import Box, Point
from talking_stones.play.crystal.messages import Arrange, Moved, News, Place, Travel, Type
from talking_stones.play.crystal.session import Request, Session
from talking_stones.rules import crystal
from talking_stones.rules.crystal import Phase
from talking_stones.text.i18n import _
from talking_stones.ui.art.furniture import Rail
from talking_stones.ui.common.host import GameHost
from talking_stones.ui.common.pause import end_game_item, menu_item, pause_button
from talking_stones.ui.common.speech import MotifCard
from talking_stones.ui.crystal import seats
from talking_stones.ui.crystal.controls import Controls
from talking_stones.ui.crystal.dock import dock
from talking_stones.ui.crystal.duel import Arena, duel
from talking_stones.ui.crystal.frame import CONFLICT_PHASES, Frame
from talking_stones.ui.crystal.icons import REDO
from talking_stones.ui.crystal.pictures import draw_close_up, grove
from talking_stones.ui.crystal.pieces import Drop, Flight, heap
from talking_stones.ui.crystal.prompts import advice, banner
from talking_stones.ui.crystal.recap import recap
from talking_stones.ui.crystal.rules_sheet import RulesSheet
from talking_stones.ui.crystal.showcase import Showcase
from talking_stones.ui.crystal.storybook import StorybookScreen, storybook
from talking_stones.ui.crystal.workbench import Workbench
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, IconButton, Style
from talking_stones.ui.kit.keys import Key
from talking_stones.ui.kit.labels import Label, Painting
from talking_stones.ui.kit.sound import Cue
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.screen import DOUBLE_CLICK
from talking_stones.ui.tabletop.icons import UNDO
from talking_stones.ui.tabletop.rail import REDO_KEYS

_STAGGER = 0.05  # Seconds between two flights.
_GRIP_HEIGHT = 44
"""How far above its foot a dragged pyramid is held."""


class CrystalScreen(GameHost[Session]):
    session_type = Session
    ignore_input_seconds = DOUBLE_CLICK

    def __post_init__(self) -> None:
        super().__post_init__()
        self._controls = Controls(self.stage, self.session, self._do)
        self._bench = Workbench(lambda gesture: self._do(Arrange(gesture)))
        self._showcase = Showcase()
        self._flights: list[Flight] = []
        draft, limit = self.session.now.progress.draft, crystal.MAX_TEXT_LENGTH
        self._field = TextField("draft", draft, limit=limit, multiline=True, size=theme.BODY - 2)
        self._field.on_change = lambda draft: self._do(Type(draft))
        self._field.catches_typing = True

    def open(self) -> None:
        if self.session.is_over:  # It was cut off on its way to the gallery.
            self.session.close()
            self.stage.go_home(storybook(self.stage, self.session.shelved))
        else:
            self.stage.go_home(self)

    def build(self, area: Box) -> Widgets:
        state = self.session.state
        frame, building = Frame(area, state), state.phase is Phase.BUILDING
        self._field.placeholder = _(
            "Say it aloud. If you like, also type it here for the storybook."
            " Enter goes on, and Shift+Enter starts a new line."
        )
        yield from self._table(frame, self._bench if building else self._showcase)
        yield from dock(self._controls, frame.dock, self._field, self._bench)
        yield from self._corner(frame.buttons)
        yield from self._flights

    def build_room(self, area: Box) -> Widgets:
        table = self._table(Frame(area, self.session.state), Showcase())
        return (widget for widget in table if not isinstance(widget, IconButton))

    def _table(self, frame: Frame, mat: Showcase) -> Widgets:
        session, state, stage = self.session, self.session.state, frame.stage
        if frame.side.width:
            yield Rail(frame.side)
        question, words = frame.banner.cut_right(56, 10)
        yield from banner(state, words, reads=session.actor_reads)
        yield self._help(question.fitted(1))
        if session.spark:
            column, stage = stage.cut_left(160, 10)
            yield from map(MotifCard, column.rows(len(session.spark), 8), session.spark)
        match state.phase:
            case Phase.OPENING:
                yield from self._opening(stage)
            case Phase.CHOOSING_SHADOW:
                yield from self._candidates(stage)
            case Phase.GIVING:
                yield from self._gifts(stage)
            case phase if phase in CONFLICT_PHASES:
                yield from duel(self._controls, stage, self._open_book)
            case _:
                yield mat.showing(session.now.tableau, stage)
        if frame.side.width:
            felt = self.stage.canvas.area.cut_right(frame.side.width, 0)[1]
            yield from seats.stashes(self._controls, frame.stashes, Drop(felt, self._dropped))
        if frame.story.width:
            yield from recap(session.now, frame.story, self.stage.canvas, self._open_book)

    def _corner(self, box: Box) -> Widgets:
        state, history = self.session.state, self.session.history
        row, count = box.cut_top(44, 2)
        pause, undo, redo = row.columns(3, 3)
        turn = _("Turn {turn} of {turns}").format(turn=len(state.turns), turns=state.planned_turns)
        yield from (Label(count, turn, theme.SMALL + 1), pause_button(pause, self.pause))
        back = IconButton(undo, _("Undo"), partial(self._do, Travel.UNDO), icon=UNDO)
        again = IconButton(redo, _("Redo"), partial(self._do, Travel.REDO), icon=REDO)
        back.keys, again.keys = ("z", "ctrl+z"), REDO_KEYS
        back.why_not = None if history.can_undo else _("There is nothing to undo.")
        again.why_not = None if history.can_redo else _("There is nothing to redo.")
        yield from (back, again)

    def _help(self, box: Box) -> IconButton:
        """It is gold until the family has read the rules once."""

        def show_rules() -> None:
            self.store.change_settings(knows_crystal=True)
            self.stage.push(RulesSheet(self.stage))

        style = Style.QUIET if self.store.settings.knows_crystal else Style.PRIMARY
        tip = advice(self.session.state)
        return IconButton(
            box, tip, show_rules, style, icon=icons.QUESTION, name="help", keys=("f1",)
        )

    def _opening(self, stage: Box) -> Widgets:
        words, picture = stage.cut_top(170, 0)
        yield Label(words.inset(theme.MARGIN, 10), epigraph(), 36)
        trees = grove(len(self.session.state.seats))
        yield Painting(picture, partial(draw_close_up, tableau=trees))

    def _candidates(self, stage: Box) -> Widgets:
        session, state = self.session, self.session.state
        others = [seat for seat in state.seats if seat != state.actor]
        places = stage.flow(len(others), 1 + (stage.width > 600), 370, 84)
        for seat, box in zip(others, places, strict=True):
            choice, keys = crystal.ChooseShadow(seat), (str(seat + 1),)
            button = Button(box, state.names[seat], partial(self._do, choice), badge=seat, size=30)
            yield replace(button, keys=keys, why_not=session.why_not(choice), name=f"shadow {seat}")

    def _gifts(self, stage: Box) -> Widgets:
        session, seat = self.session, self.session.state.actor
        stash = session.state.stashes[seat]
        allowed = tuple(piece for piece in stash if not session.why_not(crystal.Give(seat, piece)))
        row = stage.inset(theme.MARGIN, 0).centred(height=220)
        return heap(row, "gift", allowed, partial(seats.offer, self._controls, seat))

    def _dropped(self, point: Point) -> None:
        """A pyramid dragged from a stash onto the mat stands or stacks where it was let go."""
        self._flights.clear()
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
            stage.go_home(storybook(stage, session.shelved))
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
        if News.NEW_TURN in events or News.SPARKED in events:
            stage.sound.play(Cue.CHIME)
        elif moves or News.ARRANGED in events or News.PICKED in events:
            stage.sound.click(0.3 if News.PICKED in events else 0.6)
        self._flights = [flight for flight in self._flights if not flight.has_landed]
        for rank, move in enumerate(() if stage.reduced_motion else moves):
            start, end = self._point_of(move.start), self._point_of(move.end)
            self._flights.append(Flight(Box(), move.piece, start, end, -rank * _STAGGER))

    def _point_of(self, place: Place) -> Point:
        state = self.session.state
        frame = Frame(self.stage.canvas.area, state)
        if state.phase in CONFLICT_PHASES:
            return Arena(frame.stage, state).point_of(place)
        if isinstance(place, int):
            return seats.places(state, frame.stashes).get(place, frame.side).at(0.3, 0.6)
        return frame.stage.at(0.5, 0.75)

    def _open_book(self, turn: int = -1) -> None:
        self.stage.push(StorybookScreen(self.stage, self.session, self._do, turn))

    def key(self, key: Key) -> bool:
        """After a click on a pyramid the arrow keys move it, though the mat shows no focus."""
        building = self.session.state.phase is Phase.BUILDING
        return building and self.stage.router.focused is None and self._bench.key(key)

    def back(self) -> None:
        self.pause()

    def menu(self) -> list[Button]:
        untold = None if self.session.state.story else _("Nothing has been told yet.")
        warning = _("The story stops here, and the storybook opens.")
        if self.session.now.progress.draft.strip():
            warning += " " + _("The words being typed will not be in it.")
        return [
            menu_item(_("The story so far"), icons.PICTURE, self._open_book, untold),
            menu_item(_("How to play"), icons.BOOK, self.opens(RulesSheet)),
            self._ending(),
            end_game_item(self.stage, warning, partial(self._do, crystal.EndNow()), untold),
        ]

    def _ending(self) -> Button:
        def agree(action: crystal.Action, notice: str) -> None:
            self.stage.pop()
            self._do(action)
            self.stage.notify(notice)

        if self.session.why_not(crystal.PlayOn()) is None:
            go_on = partial(agree, crystal.PlayOn(), _("The game goes on to its last round."))
            return menu_item(_("Play on after all"), icons.AGAIN, go_on)
        action, notice = crystal.FinishAfterRound(), _("The game will end after this round.")
        finish, why_not = partial(agree, action, notice), self.session.why_not(action)
        return menu_item(_("Finish after this round"), icons.FLAG, finish, why_not)
