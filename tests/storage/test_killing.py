import os
import random
import subprocess
import sys
from pathlib import Path

from talking_stones.rules.stones import Elapse, Touch
from talking_stones.storage.album import read_film
from tests.support import family

VICTIM = Path(__file__).with_name("victim.py")
ROOT = Path(__file__).parents[2]


def last_report(home, seed):
    command = [sys.executable, VICTIM, home, str(seed)]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        frames = 2000 if seed % 2 else random.Random(seed).randint(1, 90)
        reports = [process.stdout.readline() for _frame in range(frames)]
        if seed % 2:
            assert process.wait(30) == 9
        process.kill()
        reports += process.stdout.readlines()
    return map(int, [report for report in reports if report][-1].split())


def test_a_killed_game_loses_no_confirmed_action_and_regains_little_sand(home, launch):
    for seed in range(8):
        confirmed, turns, sand = last_report(home, seed)
        play = launch()
        play.click("Continue")
        assert play.sees("Paused")
        game = family.session(play)
        assert sum(not isinstance(action, Elapse | Touch) for action in game.record) >= confirmed
        assert game.state.turns_played > turns or game.view.sand <= sand + 5000
        for attempt in range(len(game.state.attempts)):
            assert read_film(game.gallery, attempt).still().poses
        play.close()
    assert game.state.attempts
