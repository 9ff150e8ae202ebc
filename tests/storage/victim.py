"""Plays on until it is killed, and reports each state once the writer has caught up with it.

python victim.py HOME SEED. With an odd seed it dies by itself, in the middle of a write.
"""

import os
import random
import sys
from pathlib import Path

from talking_stones.rules.stones import Elapse, Phase, Touch
from tests.support import family
from tests.support.driver import Driver


def die_while_writing(rng):
    """At one of the steps of a write: the data half out, the old file moved, the new one not."""
    steps_left = rng.randint(2, 24)

    def fatal(real):
        def step(*arguments):
            nonlocal steps_left
            steps_left -= 1
            if steps_left == 0:
                if isinstance(arguments[0], int):
                    os.ftruncate(arguments[0], 100)
                os._exit(9)
            return real(*arguments)

        return step

    os.fsync, os.replace = fatal(os.fsync), fatal(os.replace)


def report(play):
    play.store.writer.wait()
    game = family.session(play)
    confirmed = sum(not isinstance(action, Elapse | Touch) for action in game.record)
    os.write(1, f"{confirmed} {game.state.turns_played} {game.view.sand}\n".encode())


def main(home, seed):
    rng = random.Random(seed)
    play = Driver(home, (640, 360), seed, reduced_motion=True)
    if play.has("Continue"):
        play.click("Continue")
        play.press("return")
    else:
        family.start(play, rounds=10)
    play.on_frame = lambda: report(play)
    play.frame()
    if seed % 2:
        die_while_writing(rng)
    while True:
        phase = family.session(play).state.phase
        if phase in (Phase.HANDOVER, Phase.READY, Phase.SHAPING):
            family.read_card(play)
            family.scribble(play)
            play.wait(rng.randint(1, 9), step=0.25)
            play.press("space")
        elif phase in (Phase.CLAIMED, Phase.TIME_UP):
            play.press(str((family.session(play).state.master + 1) % 3 + 1))
        else:
            play.press("space")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
