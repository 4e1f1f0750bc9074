"""The processes behind both servers. The slow question here opens a named pipe, which nobody ever writes to."""

import asyncio
import functools
import multiprocessing
import multiprocessing.connection
import os
import sys

import pytest

from mtglogic.frontends.service import questions
from mtglogic.frontends.service import workers as module
from mtglogic.frontends.service.questions import NoAnswerError
from mtglogic.frontends.service.workers import Workers
from mtglogic.frontends.web.views import outcome_tree

needs_pipes = pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")


@pytest.fixture
def workers():
    made = Workers(timeout=120)
    yield made
    made.close()


@pytest.fixture
def endless(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    return (tmp_path / "pipe").read_text


@needs_pipes
def test_a_slow_question_blocks_no_other_and_stops_when_cancelled(workers, endless, monkeypatch):
    async def ask():
        others = set(multiprocessing.active_children())
        slow = asyncio.create_task(workers.ask(endless))
        await asyncio.sleep(0)
        (process,) = set(multiprocessing.active_children()) - others
        assert (await workers.ask(questions.card, name="shock"))["name"] == "Shock"
        monkeypatch.setattr(module, "MOST_AT_ONCE", 1)
        with pytest.raises(NoAnswerError, match="busy"):
            await workers.ask(questions.card, name="shock")
        assert process.is_alive()
        slow.cancel()
        await asyncio.wait([slow])
        assert multiprocessing.connection.wait([process.sentinel], timeout=60)

    asyncio.run(ask())


@needs_pipes
def test_an_overrun_is_undecided_and_a_death_is_a_fault(endless, monkeypatch):
    monkeypatch.setattr(module, "_GRACE", 0)
    workers = Workers(timeout=120)
    with pytest.raises(NoAnswerError, match="fault"):
        asyncio.run(workers.ask(functools.partial(os._exit, 1)))
    with pytest.raises(NoAnswerError, match=r"undecided.*time limit"):
        asyncio.run(workers.ask(endless, timeout=0.01))
    workers.close()


@pytest.mark.skipif(sys.platform == "win32", reason="it has no memory limit")
def test_out_of_memory_gives_what_was_found_and_a_new_process():
    bears = {"Ana": {"battlefield": [f"{{card: Grizzly Bears, counters: {{age: {n}}}}}" for n in range(13)]}}
    scenario = f"{{players: {bears}, script: [{{attack: any}}]}}".replace("'", "")
    workers, others = Workers(timeout=120, max_memory=1), set(multiprocessing.active_children())
    answer = asyncio.run(workers.ask(questions.outcomes, scenario=scenario))
    assert (answer["complete"], answer["gap"]) == (False, "the limit of 1 MB of memory was reached")
    spent = [process.sentinel for process in set(multiprocessing.active_children()) - others]
    assert not spent or multiprocessing.connection.wait(spent, timeout=60)
    workers.close()


def test_the_outcome_tree_branches_where_choices_differ():
    def shape(branch):
        return "".join(branch.choices), len(branch.outcomes), list(map(shape, branch.branches))

    outcomes = [{"choices": [{"text": letter} for letter in way]} for way in ("abcd", "abce", "af", "a")]
    assert shape(outcome_tree(outcomes)) == ("a", 1, [("bc", 0, [("d", 1, []), ("e", 1, [])]), ("f", 1, [])])
