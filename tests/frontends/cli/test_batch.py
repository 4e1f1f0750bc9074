"""Choosing, running and summing up many scenarios, apart from what the rules say of each."""

import multiprocessing
import os
import sys
import threading

import pytest

from mtglogic.errors import MalformedError
from mtglogic.frontends.batch import workers
from mtglogic.frontends.batch.selection import select
from mtglogic.frontends.batch.summary import read_disputed, summarise
from mtglogic.play.results import Result
from mtglogic.scenario.model import Unreadable, Where
from mtglogic.scenario.nodes import from_data
from mtglogic.scenario.reader import Draft, read_data
from mtglogic.workers import batches, supervision

needs_fork = pytest.mark.skipif(
    multiprocessing.get_start_method() != "fork", reason="a fresh process cannot import this test's checker"
)


def scenario(name, *tags):
    return read_data({"id": name, "tags": list(tags), "players": {"Ana": {}}})


def draft(name, *tags, **keys):
    return Draft(from_data({"id": name, "tags": list(tags), "players": {"Ana": {}}} | keys, Where))


def chosen(drafts, **options):
    return [scenario.id for scenario in select(drafts, **options)]


def as_its_id_says(scenario, timeout):
    if scenario.id == "dies":
        os._exit(7)
    if scenario.id == "hangs":
        threading.Event().wait()
    if scenario.id == "raises":
        raise KeyError("oops")
    return Result("pass", scenario.id)


def run(names, **options):
    results = dict(workers.check_all([scenario(name) for name in names], checker=as_its_id_says, **options))
    return [results[index] for index in range(len(names))]


@needs_fork
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_crash_costs_only_its_scenario(jobs):
    a, crashed, b = run(["a", "raises", "b"], jobs=jobs)
    assert (a.message, crashed.status, b.message) == ("a", "error", "b")
    assert "KeyError" in crashed.message


@needs_fork
def test_a_worker_that_dies_is_replaced():
    results = run(["dies", "dies", "a", "b", "c"], jobs=2)
    assert [result.status for result in results] == ["error", "error", "pass", "pass", "pass"]
    assert "exit code 7" in results[0].message


@needs_fork
def test_a_worker_that_ignores_the_clock_is_stopped(monkeypatch):
    monkeypatch.setattr(batches, "GRACE", 0.0)
    assert [result.status for result in run(["hangs", "hangs"], timeout=0.05)] == ["undecided", "undecided"]


def test_selection():
    found = [draft("Alpha", "cards", "mana"), draft("beta", "cards"), Unreadable("broken")]
    assert chosen(found, match=["ALP"]) == ["Alpha", None]
    assert chosen(found[:2], tags=["cards/mana"]) == chosen(found[:2], tags=["cards", "mana"]) == ["Alpha"]
    assert chosen(found[:2], ids=["beta"]) == ["beta"]
    with pytest.raises(MalformedError, match="no scenario fits"):
        select(found[:2], match=["gamma"])
    with pytest.raises(MalformedError, match="no scenario has the id 'bet'"):
        select(found[:2], ids=["Alpha", "bet"])


def test_a_sample_can_be_drawn_from_the_supported_scenarios():
    riddle = {"name": "Riddle", "type_line": "Enchantment", "oracle_text": "Ponder a turnip."}
    unread = [draft(f"unread-{n}", cards=[riddle], players={"Ana": {"hand": ["Riddle"]}}) for n in range(9)]
    assert chosen([*unread, draft("plain")], supported=True, sample=1) == ["plain"]


def test_a_sample_does_not_depend_on_order_and_grows_by_adding():
    found = [draft(f"case-{n}") for n in range(30)]
    five = chosen(found, sample=5)
    assert len(five) == 5
    assert five != chosen(found)[:5]
    assert five == chosen(found[::-1], sample=5)[::-1]
    assert set(five) < set(chosen(found, sample=6))


def row(name, status, seconds=0, blockers=(), tags=()):
    return {"id": name, "status": status, "seconds": seconds, "blockers": blockers, "tags": tags, "message": "why"}


def test_summary():
    rows = [row(f"p{n}", "pass", n, tags=["a"]) for n in range(1, 11)]
    rows += [row("w", "fail", 99, tags=["a", "b"]), row("d", "fail"), row("t", "undecided")]
    rows += [row("u1", "unsupported", blockers=["X", "Y"]), row("u2", "unsupported", blockers=["Y"])]
    summary = summarise(rows, {"d": "CR 1", "p1": "CR 2", "t": "CR 3"})
    assert summary["counts"] == {
        "total": 15,
        "passed": 10,
        "wrong": 1,
        "disputed": 1,
        "unsupported": 2,
        "undecided": 1,
        "error": 0,
    }
    assert [(tag, counts["passed"], counts["wrong"]) for tag, counts in summary["tags"].items()] == [
        ("a", 10, 1),
        ("b", 0, 1),
    ]
    assert summary["seconds"] == {"median": 5.5, "p90": 9}
    assert summary["blockers"] == [{"blocker": "Y", "cases": 2, "alone": 1}, {"blocker": "X", "cases": 1, "alone": 0}]
    assert summary["needless_disputes"] == ["p1"]


def test_a_dispute_needs_its_reason(tmp_path):
    path = tmp_path / "disputed.yaml"
    path.write_text("# none yet\n")
    assert read_disputed(str(path)) == {}
    path.write_text("a/b#c: see CR 702.10\nd:\n")
    with pytest.raises(MalformedError, match=r"disputed\.yaml:2: expected the reason"):
        read_disputed(str(path))


def hoarding(scenario, timeout):
    if scenario.id == "hoards":
        hoard = b"x" * 80 * 2**20
        threading.Event().wait()
        del hoard
    return Result("pass", str(os.getpid()))


@needs_fork
@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere only the peak is known")
def test_a_scenario_that_runs_out_of_memory_leaves_room_for_the_next():
    limit = int(supervision.megabytes()) + 40
    results = dict(workers.check_all([scenario("hoards"), scenario("a")], max_memory=limit, checker=hoarding))
    assert (results[0].status, results[1].status) == ("undecided", "pass")
    assert f"{limit:,} MB" in results[0].message
