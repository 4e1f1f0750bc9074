"""What becomes of worker processes: kept, replaced, and gone with their parent."""

import os
import signal
import subprocess
import sys
from concurrent.futures import wait
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from mtglogic.workers.pool import Pool

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these use fork and signals")


def done(pool, work):
    job = pool.start(work, None)
    wait([job])
    try:
        return pool.result(job)
    finally:
        pool.release(job)


def made(max_memory=None):
    return closing(Pool(grace=0, max_memory=max_memory, most_idle=1, start_method="fork"))


def test_a_process_is_kept_unless_it_is_spent():
    with made() as pool:
        first = done(pool, os.getpid)
        with pytest.raises(ValueError, match="invalid literal"):
            done(pool, partial(int, "x"))
        assert done(pool, os.getpid) == first != os.getpid()
    with pytest.raises(ProcessLookupError):
        os.kill(first, 0)
    with made(max_memory=1) as pool:
        assert done(pool, os.getpid) != done(pool, os.getpid)


PARENT = """
import os, signal, sys, threading
from mtglogic.workers.batches import run_all

def work(job):
    os.write(1, b"ready\\n")
    if job == "hangs":
        threading.Event().wait()

signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    for _ in run_all(work, sys.argv[1:], jobs=2):
        signal.pause()
except KeyboardInterrupt:
    print("interrupted")
"""


@pytest.mark.parametrize(("job", "stop", "said"), [("hangs", "SIGINT", "interrupted"), ("ends", "SIGKILL", "")])
def test_no_worker_outlives_its_parent(job, stop, said):
    command = [sys.executable, "-c", PARENT, job, job]
    options = {"cwd": Path(__file__).parents[2], "stdout": subprocess.PIPE, "text": True, "start_new_session": True}
    with subprocess.Popen(command, **options) as parent:
        try:
            assert [parent.stdout.readline() for _ in range(2)] == ["ready\n"] * 2
            parent.send_signal(getattr(signal, stop))
            assert parent.communicate(timeout=60)[0].strip() == said  # The pipe ends only when every worker has.
        except BaseException:
            os.killpg(parent.pid, signal.SIGKILL)
            raise
