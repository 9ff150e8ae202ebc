"""What is said aloud. Like the TV, it is handed only what the room may know."""

from collections.abc import Collection

from talking_stones.decks.languages import in_language
from talking_stones.play.events import Event
from talking_stones.play.stones.messages import Step, Talk
from talking_stones.rules.stones import Phase, RoomView
from talking_stones.rules.stones.attempts import HALF
from talking_stones.text.i18n import N_
from talking_stones.ui.common.moving_parts import WARNING_SECONDS
from talking_stones.ui.common.speech import say_remark
from talking_stones.ui.kit.voice import Voice

_ON_ARRIVAL = {
    Step.CURTAIN: (N_("Everyone else: eyes shut!"), N_("Hold the big button to look, {name}.")),
    Step.SHAPING: (N_("Eyes open! {name} is the Stone Master."),),
    Step.SHOWING: (N_("{name}, shape this:"),),
    Step.LAYING: (N_("What is it?"),),
    Step.FOULED: (N_("Foul!"),),
    Step.END: (N_("The game is over. Well played!"),),
}


def narrate(
    voice: Voice,
    events: Collection[Event],
    step: Step,
    view: RoomView,
    talk: Talk,
    *,
    eyes_shut: bool,
) -> None:
    """The computer's remarks, and for someone who does not read, what the screen says."""
    players = [view.player, *(each for seat in view.people for each in view.seats[seat].members)]
    if listener := next((each for each in players if not each.reads), None):
        language = listener.language or view.language
        for sentence in _sentences(events, step, view, talk, eyes_shut):
            voice.say(sentence, language, name=view.player.name)
        if Event.NEW_STEP in events and view.word and view.word != HALF and step is not Step.END:
            voice.name(in_language(view.word, language).text, language)
    if talk.remark and (Event.SPOKE in events or (Event.ATTEMPT_ENDED in events and view.shown)):
        if view.kind.is_in_plain_view and Event.NEW_STEP not in events:
            voice.hush()  # Its guesses must not fall behind the screen.
        say_remark(voice, talk.remark, view.player.language or view.language)


def _sentences(
    events: Collection[Event], step: Step, view: RoomView, talk: Talk, eyes_shut: bool
) -> tuple[str, ...]:
    if Event.ALERTED in events:
        return (talk.alert,)
    if Event.SECOND_PASSED in events and view.seconds_left == WARNING_SECONDS:
        return (N_("Time is nearly up!"),)
    if Event.NEW_STEP not in events:
        return ()
    if step is Step.HANDOVER:
        is_hers = view.seats[view.master].members
        call = (
            N_("Pass the laptop to {name}") if is_hers else N_("The computer shapes, and you guess")
        )
        return call, *(_ON_ARRIVAL[Step.CURTAIN] if eyes_shut else [N_("Press the gold button.")])
    if view.word == HALF:
        return (N_("Half of it!"),)
    if step is Step.SHAPING and not {Event.CURTAIN_LIFTED, Event.DIE_ROLLED} & {*events}:
        return ()
    if step is Step.JUDGING:
        return (N_("Stop!") if view.phase is Phase.TIME_UP else N_("Who said it?"),)
    return (
        (N_("Which one is it? You have one try."),) if talk.choices else _ON_ARRIVAL.get(step, ())
    )
