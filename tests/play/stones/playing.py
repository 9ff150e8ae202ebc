"""Moves for a session, with no window."""

from talking_stones.play.handling import Curtain, Drag, Hand, Press, Wait
from talking_stones.play.stones.messages import Claim, Draw, Step
from talking_stones.play.stones.plan import StonesPlan
from talking_stones.play.stones.session import Session
from talking_stones.rules import stones as rules


def plan_for(world, names, way=None, rounds=None, **options):
    players = [name if isinstance(name, rules.Player) else rules.Player(name) for name in names]
    plan = StonesPlan(world, players=players, **options)
    plan.wished_way = way or plan.wished_way
    if rounds:
        plan.choose_rounds(rounds)
    return plan


def begin(plan):
    session = Session.begin(plan.world, plan.setup())
    plan.remember()
    return session


def resumed(session):
    session.close()
    return Session.resume(session.world, session.gallery.unfinished_game())


def stroke(session, y=300):
    events = session.do(Press((500, y)))
    for request in (Drag((1100, y)), Hand.RELEASE, Wait(0.25)):
        session.do(request)
    return events


def start_motif(session):
    """From the hand-over to a motif that can be guessed."""
    if session.step is Step.HANDOVER:
        session.do(Draw())
    session.do(Curtain.LIFT)
    if session.step.is_by_hand:
        stroke(session)
    else:
        session.do(Wait(0.25))


def play_turn(session, guesser=None):
    """One motif, which is guessed or given up."""
    start_motif(session)
    session.do(rules.GiveUp() if guesser is None else Claim(guesser))
    session.do(rules.NextTurn())


def scores(session):
    return [session.view.seats[seat].stones for seat in session.view.people]
