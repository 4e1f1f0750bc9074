"""Every scenario under tests/scenarios and tests/written passes, but for the disputed ones, which must not."""

from pathlib import Path

import pytest
import yaml

from benchmarks.judging import fault
from mtglogic import Game
from mtglogic.api import check
from mtglogic.machine.runner import machine
from mtglogic.scenario.model import Scenario
from mtglogic.scenario.reader import read_paths

FOLDER = Path(__file__).parent / "scenarios"
DISPUTED = yaml.safe_load((FOLDER.parent / "disputed.yaml").read_text(encoding="utf-8"))
SCENARIOS, OF_READINGS = read_paths([FOLDER]), read_paths([FOLDER.parent / "written"])


def name(scenario):
    return scenario.id or f"{Path(scenario.where.file).name}:{scenario.where.line}"


@pytest.mark.parametrize(
    "scenario", [*SCENARIOS, *(pytest.param(it, marks=pytest.mark.long) for it in OF_READINGS)], ids=name
)
def test_scenario(scenario):
    assert isinstance(scenario, Scenario), scenario.message
    if scenario.id in DISPUTED:
        result = check(scenario, timeout=120)
        assert result.status == "fail", f"it is disputed ({DISPUTED[scenario.id]}), yet its status is {result.status}"
    else:
        doubts = machine().evaluator.work.doubts
        doubts.clear()
        assert fault(Game(scenario, timeout=120)) is None
        assert all("number that clingo would wrap" in doubt for doubt in doubts), "the compiled rules left it to clingo"


def test_ids_are_unique_and_every_dispute_names_one():
    ids = [scenario.id for scenario in (*SCENARIOS, *OF_READINGS) if scenario.id]
    assert sorted(ids) == sorted(set(ids))
    assert {name for name in DISPUTED if not name.startswith("xmage/")} <= set(ids)


@pytest.mark.parametrize(
    ("tag", "holds"),
    [
        ("actions says cast Shock", True),
        ("actions says cast Giant Growth", False),
        ("actions omits cast Shock", False),
        ("check says unsupported: anything", False),
    ],
)
def test_a_tag_about_another_question_can_fail(tag, holds):
    game = Game.from_dict({"tags": [tag], "players": {"Ana": {"battlefield": ["Mountain"], "hand": ["Shock"]}}})
    assert (fault(game) is None) == holds
