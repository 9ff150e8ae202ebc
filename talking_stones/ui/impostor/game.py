"""The screens, sounds and menu of The Impostor."""

from functools import partial

from talking_stones.export.captions import verdict
from talking_stones.look.layout import Box
from talking_stones.play.events import Event
from talking_stones.play.impostor.session import Session
from talking_stones.rules import impostor as rules
from talking_stones.rules.impostor import Phase
from talking_stones.text.i18n import N_, _
from talking_stones.ui.common.counting import Counting, Hoard
from talking_stones.ui.common.host import TableHost
from talking_stones.ui.common.pause import end_game_item, menu_item
from talking_stones.ui.impostor.making import Looking, Shaping
from talking_stones.ui.impostor.unmasking import Arguing, Reveal, read_aloud
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.sound import Cue
from talking_stones.ui.kit.widget import Widgets


class End(Counting[Session]):
    def hoards(self) -> list[Hoard]:
        scores = zip(self.session.album.scores, self.session.view.badges, strict=True)
        return [Hoard(score.name, badge, score.stones, score.won) for score, badge in scores]

    def result(self, box: Box) -> Widgets:
        yield Label(box, verdict(self.session.album), theme.HUGE, theme.GOLD)

    def buttons(self, foot: Box) -> Widgets:
        return self.ways_on(foot, self.session.album)


_SCREENS = {
    Phase.LOOKING: Looking,
    Phase.SHAPING: Shaping,
    Phase.ARGUING: Arguing,
    Phase.CAUGHT: Reveal,
    Phase.REVEALED: Reveal,
    Phase.OVER: End,
}
_CALLS = {
    Phase.LOOKING: (N_("Pass the laptop to {name}"), N_("Everyone else: eyes shut!")),
    Phase.SHAPING: (N_("{name}, lay one stroke."),),
    Phase.ARGUING: (N_("Who is bluffing? Point at a name to light their stones."),),
}
_CUES = {
    Phase.LOOKING: Cue.HAND_OVER,
    Phase.SHAPING: Cue.CHIME,
    Event.STROKE_PASSED: Cue.HAND_OVER,
}


class ImpostorGame(TableHost[Session]):
    session_type = Session
    screens, cues = _SCREENS, _CUES

    def _play(self, events: list[Event]) -> None:
        super()._play(events)
        view, step, voice = self.session.view, self.session.step, self.stage.voice
        if step in _CALLS and {Event.NEW_STEP, Event.STROKE_PASSED} & set(events):
            read_aloud(voice, view, view.seat, *_CALLS[step])
            if step is Phase.SHAPING and not (view.strokes or all(p.reads for p in view.players)):
                voice.name(self.session.clue)

    def menu(self) -> list[Button]:
        look, why_not = partial(self.do, rules.LookAgain()), self.session.why_not(rules.LookAgain())
        warning = _("A picture that is not finished does not count.")
        return [
            menu_item(_("Look at the cards again"), icons.EYE, look, why_not),
            end_game_item(self.stage, warning, partial(self.do, rules.NextPicture(ends_game=True))),
        ]
