"""Files from the first release, which every later one must still open. Never write them afresh."""

import json
import shutil
from pathlib import Path

import pytest

from mtglogic.api import check
from mtglogic.cards import store_location
from mtglogic.frontends.cli import run
from mtglogic.scenario.reader import read_file

HERE = Path(__file__).parent


@pytest.mark.parametrize("scenario", read_file(HERE / "format-1.yaml"), ids=lambda scenario: scenario.id)
def test_a_scenario_in_format_1_passes(scenario):
    result = check(scenario, timeout=120)
    assert result.status == "pass", result.message


@pytest.fixture
def old_store(tmp_path, monkeypatch):
    monkeypatch.setenv("MTGLOGIC_DATA", str(shutil.copytree(HERE / "store", tmp_path / "data")))
    yield
    store_location.in_use.cache_clear()


def test_a_store_in_layout_1_keeps_its_cards_bans_and_rulings(old_store, tmp_path, capsys):
    def ask(*arguments):
        store_location.in_use.cache_clear()
        run([*map(str, arguments), "--json"])
        return json.loads(capsys.readouterr().out)

    assert ask("cards", "update", "--recompile")["cards"] == 1
    assert ask("mana", "--mine", "Newt Pond")["permanents"][0]["could_produce"] == ["U"]
    assert ask("cards", "rulings", "Newt Pond")["rulings"] == [{"date": "2026-09-01", "text": "The pond is wet."}]
    (tmp_path / "deck.txt").write_text("1 Newt Pond\n")
    deck = ask("deck", tmp_path / "deck.txt", "--format", "modern")
    assert deck["ban_data"] == ["2026-09-02"]
    assert any(fault["reason"].startswith("banned(") for fault in deck["violations"])
