"""`verify`, `ledger` and `drift` on the command line."""

import json
from pathlib import Path

import pytest

from mtglogic.frontends.cli import run

CLAIMS = Path(__file__).parent / "claims"


@pytest.fixture
def command(capsys):
    def call(*arguments):
        status = run(list(map(str, arguments)))
        captured = capsys.readouterr()
        return status, captured.out + captured.err

    return call


def test_a_saved_counterexample_replays(command, tmp_path):
    status, output = command("verify", CLAIMS / "wrong.yaml", "--save", tmp_path)
    assert status == 1
    assert "Smallest counterexample: gain = 3, loss = 1, bystanders = []" in output
    status, output = command("check", tmp_path / "net-gain.yaml", "--json")
    assert (status, json.loads(output)["results"][0]["status"]) == (1, "fail")


def test_a_counterexample_is_printed_unless_it_is_saved(command):
    assert "life_gained: 3" in command("verify", CLAIMS / "wrong.yaml")[1]


def test_a_ruling_is_verified_from_the_ledger(command):
    status, output = command("verify", "24ec14ec3751")
    assert status == 0
    assert "follows: The Broom" in output
    assert "model-labelled" in output
    status, output = command("verify", "24ec14ec3751", "--negate", "--json")
    assert (status, json.loads(output)["counts"]) == (1, {"contradicted": 1})


def test_together(command):
    status, output = command("verify", CLAIMS / "together.yaml", "--together")
    assert (status, output.split(":")[0]) == (0, "consistent")
    status, output = command("verify", CLAIMS / "together.yaml", "--together", "--negate")
    assert (status, output.split(":")[0]) == (1, "inconsistent")


@pytest.mark.parametrize(
    ("target", "status", "words"),
    [("Grizzly Bears", 3, "no ruling"), ("Grizzly Baers", 2, "did you mean"), ("none.yaml", 2, "cannot be read")],
)
def test_targets_with_nothing_to_verify(command, target, status, words):
    found, output = command("verify", target)
    assert found == status
    assert words in output


def test_the_ledger_is_listed_and_run(command):
    assert "4 claims, model-labelled" in command("ledger", "list", "Lone Rider")[1]
    status, output = command("ledger", "run", "devoid-everywhere", "--sample", 3)
    assert status == 0
    assert "3 card-and-ruling pairs, 1 ruling text" in output


def test_a_long_run_shows_progress_without_a_terminal(capsys, monkeypatch):
    monkeypatch.setattr("mtglogic.frontends.cli.progress.INTERVAL", 0)
    assert run(["ledger", "run", "devoid-everywhere", "--sample", "3", "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["complete"]
    assert [line.partition(" done in ")[0] for line in err.splitlines()] == ["1 of 3", "2 of 3"]


def test_drift_names_the_encodings_and_rulings_that_a_change_touches(command, tmp_path):
    (tmp_path / "rules.txt").write_text("704.5c Something new about poison.\n")
    status, output = command("drift", tmp_path / "rules.txt", "--json")
    change = next(change for change in json.loads(output)["changes"] if change["number"] == "704.5c")
    assert (status, change["change"]) == (1, "changed")
    assert any(place.startswith("asp/turn/") for place in change["cited"])
    assert "toxic-tenth-counter-loses" in [claim["id"] for claim in change["claims"]]
    assert "CR 704.5c has changed" in command("drift", tmp_path / "rules.txt")[1]
