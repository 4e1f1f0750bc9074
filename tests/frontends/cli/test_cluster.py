"""A real Dask cluster on loopback."""

import os
from pathlib import Path

import pytest

from mtglogic.api import check
from mtglogic.frontends.batch import cluster
from mtglogic.scenario.reader import read_data

distributed = pytest.importorskip("distributed")
pytestmark = pytest.mark.long
EXAMPLES = Path(__file__).parents[3] / "examples"


@pytest.fixture(scope="module")
def address():
    options = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_port": 0, "silence_logs": 50}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **options) as local:
        yield local.scheduler_address


def test_a_cluster_gives_the_same_results(cli, address):
    def results(*options):
        return [result | {"seconds": 0} for result in cli("check", EXAMPLES, "--json", *options).json["results"]]

    assert results("--scheduler", address) == results() == results("--jobs", 2)


def test_a_worker_that_is_killed_loses_no_result(address, tmp_path):
    mark = str(tmp_path / "killed")

    def dies_once(scenario, timeout):
        if scenario.id == "3" and not os.path.exists(mark):
            open(mark, "w").close()
            os._exit(9)
        return check(scenario, timeout=timeout)

    scenarios = [
        read_data({"id": str(n), "players": {"Ana": {}}, "expect": [{"outcomes": 1 + n % 2}]}) for n in range(6)
    ]
    results = dict(cluster.check_on_cluster(scenarios, address, checker=dies_once))
    assert os.path.exists(mark)
    assert [results[n].status for n in range(6)] == ["pass", "fail"] * 3


def test_a_worker_with_other_rules_gives_no_verdict(address, monkeypatch):
    monkeypatch.setattr(cluster, "_edition", lambda: "another")
    ((_, result),) = cluster.check_on_cluster([read_data({"players": {"Ana": {}}})], address)
    assert result.status == "error" and "other rules" in result.message
