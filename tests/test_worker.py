"""The worker process: its answers, and each way in which a job can end without one."""

import os
import subprocess
import sys
import time
from functools import partial

import psutil
import pytest

from talking_stones.export.animation import png
from talking_stones.text import i18n
from talking_stones.text.problem import Problem
from talking_stones.worker import Job, JobInParts


def run(work, *arguments, seconds=60):
    return Job(partial(work, *arguments), Problem, seconds, megabytes=300).result(60)


def test_jobs_share_one_other_process_and_speak_the_games_language():
    assert run(os.getpid) == run(os.getpid) != os.getpid()
    i18n.set_language("fr")
    assert run(i18n._, "Cancel") == "Annuler"


@pytest.mark.parametrize(
    ("work", "seconds", "cause"),
    [
        (partial(time.sleep, 50), 0.2, "takes too long"),
        (partial(os._exit, 1), 60, "the system stopped it"),
        (partial(exec, "held = b'x' * 300 * 2**20\nwhile 1: pass"), 60, "too much"),
    ],
)
def test_a_job_that_fails_names_the_cause_and_the_next_one_works(work, seconds, cause):
    with pytest.raises(Problem, match=cause):
        run(work, seconds=seconds)
    assert run(abs, -3) == 3


@pytest.mark.parametrize(
    "start",
    [
        lambda: Job(partial(time.sleep, 500), Problem, 600),
        lambda: JobInParts(list, 3, Problem, 600),
    ],
    ids=["at work", "waiting for a part"],
)
def test_cancelling_frees_the_worker(start):
    run(int)
    job = start()
    time.sleep(0.2)
    assert job.cancel()
    assert run(abs, -3) == 3


def test_a_process_that_died_while_idle_is_replaced():
    process = psutil.Process(run(os.getpid))
    process.kill()
    while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
        time.sleep(0.01)
    assert run(os.getpid) != process.pid


def test_a_process_that_a_job_left_large_is_ended():
    before = run(os.getpid)
    run(exec, "import sys; sys.held = b'x' * 200 * 2**20")
    assert run(os.getpid) != before


def test_parts_arrive_in_order_and_few_wait_at_a_time():
    parts = [bytes([number]) * 100_000 for number in range(40)]
    job = JobInParts(b"".join, len(parts), Problem, 60)
    while not job.done():
        while job.has_room:
            job.add(parts[job.added])
        assert job.added - job.taken <= 8
    assert job.result() == b"".join(parts)


def test_a_bug_reaches_the_log_with_its_traceback():
    with pytest.raises(RuntimeError, match=r"(?s)animation\.py.*AttributeError"):
        run(png, ["no picture"])


def test_a_script_with_no_main_guard_runs_once_and_may_end_in_mid_job(tmp_path):
    (script := tmp_path / "script.py").write_text(
        "from talking_stones.worker import Job, JobInParts\n"
        "print(Job(int, Exception, 60).result())\n"
        "JobInParts(list, 3, Exception, 600)\n"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=60)
    assert (done.stdout, done.stderr, done.returncode) == ("0\n", "", 0)
