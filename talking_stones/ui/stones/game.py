"""The screens, sounds and menu of Talking Stones."""

from collections.abc import Collection
from functools import partial
from itertools import chain
from typing import Self

from talking_stones.look.layout import Box
from talking_stones.play.events import Event
from talking_stones.play.stones.messages import Step
from talking_stones.play.stones.session import Session
from talking_stones.rules import stones as rules
from talking_stones.storage.saves import Save
from talking_stones.text.i18n import N_, _
from talking_stones.text.problem import Problem
from talking_stones.ui.common.host import TableHost
from talking_stones.ui.common.pause import end_game_item, menu_item
from talking_stones.ui.kit import icons
from talking_stones.ui.kit.buttons import Button
from talking_stones.ui.kit.sound import Cue
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.screen import Stage
from talking_stones.ui.stones.computer.showing import Showing
from talking_stones.ui.stones.computer.watching import Finishing, Watching
from talking_stones.ui.stones.corrections import correction_button
from talking_stones.ui.stones.end import End
from talking_stones.ui.stones.finale import Finale
from talking_stones.ui.stones.guests import Guests
from talking_stones.ui.stones.handover import Handover, eyes_shut, introduction
from talking_stones.ui.stones.judging import Fouled, SayIt, WhoSaidIt
from talking_stones.ui.stones.learning.how_to_play import HowToPlayScreen
from talking_stones.ui.stones.narration import narrate
from talking_stones.ui.stones.reveal import Reveal
from talking_stones.ui.stones.room import room
from talking_stones.ui.stones.shaping import Shaping
from talking_stones.ui.stones.step import frame_for

_SCREENS = {
    Step.HANDOVER: Handover,
    Step.CURTAIN: Handover,
    Step.SHAPING: Shaping,
    Step.SHOWING: Showing,
    Step.LAYING: Watching,
    Step.FINISHING: Finishing,
    Step.SAYING: SayIt,
    Step.JUDGING: WhoSaidIt,
    Step.FOULED: Fouled,
    Step.REVEAL: Reveal,
    Step.END: End,
}
_CUES = {
    Step.CURTAIN: Cue.HUSH,
    Event.HANDED_OVER: Cue.HAND_OVER,
    Event.DIE_ROLLED: Cue.DIE,
    Event.CURTAIN_LIFTED: Cue.CHIME,
    Event.GUESSED: Cue.SUCCESS,
    Event.CLOSE_GUESS: Cue.CHIME,
    Event.WRONG_GUESS: Cue.TICK,
    Event.ALERTED: Cue.DIE,
    Event.SPOKE: Cue.BLEEP,
    Event.HINTED: Cue.BLEEP,
    Event.FOULED: Cue.FOUL,
    Event.GAME_OVER: Cue.HAND_OVER,
}
_NOTICES = {
    Event.TV_LOST: N_("The TV has gone, so the card is hidden again."),
    Event.SHEET_OUTDATED: N_("A child is playing, so the printed sheet is put away for this game."),
}


class Game(TableHost[Session]):
    session_type = Session
    screens, cues, notices = _SCREENS, _CUES, _NOTICES

    @classmethod
    def resume(cls, stage: Stage, save: Save) -> Self:
        game = super().resume(stage, save)
        if not game.session.is_over:
            game.pause()
        return game

    def felt(self, area: Box) -> Box:
        return frame_for(area, self.session.view).felt

    def _play(self, events: list[Event]) -> None:
        super()._play(events)
        if Event.GAME_OVER in events and self.session.pictures:
            self.stage.push(Finale(self.stage, self))
        if events and not self._holds_her_card:
            session, shut = self.session, self.session.eyes_must_shut
            narrate(
                self.stage.voice, events, session.step, session.view, session.talk, eyes_shut=shut
            )
        if Event.SIGHT_FAILED in events:
            raise Problem(self.session.talk.fault)

    @property
    def _holds_her_card(self) -> bool:
        return isinstance(top := self.stage.screen, Handover) and top.face_up

    def _show_step(self, cause: Collection[Event]) -> None:
        if self._holds_her_card and Event.DIE_ROLLED in cause:
            self.stage.refresh()
        else:
            super()._show_step(cause)

    def menu(self) -> list[Button]:
        stage, session = self.stage, self.session
        no_round = session.why_not(rules.FinishAfterRound())
        unfair = _("Some players may get fewer turns than others.")
        warning = unfair if session.view.has_rivals else _("Your pictures stay in the Gallery.")
        return [
            correction_button(self),
            menu_item(_("Players"), icons.PEOPLE, self.opens(Guests, self)),
            menu_item(_("Finish after this round"), icons.FLAG, self._finish_round, no_round),
            end_game_item(stage, warning, partial(self.do, rules.EndNow())),
            menu_item(_("How to play"), icons.BOOK, self.opens(HowToPlayScreen)),
        ]

    def _finish_round(self) -> None:
        self.do(rules.FinishAfterRound())
        self.open()
        self.stage.notify(_("The game will end after this round."))

    def build_room(self, area: Box) -> Widgets:
        session = self.session
        at_the_card = session.step in (Step.HANDOVER, Step.CURTAIN)
        if at_the_card and session.eyes_must_shut and not session.displays.tv:
            return chain(introduction(area, session.view), eyes_shut(area))
        return room(area, session.step, lambda: session.view, lambda: session.talk, session.table)
