"""The pytest plugin, JUnit output, the JSON Schema and shell completion."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import pytest
import yaml

from mtglogic.frontends.cli import run
from mtglogic.scenario import reader
from mtglogic.scenario.model import write

CHECKOUT = Path(__file__).parents[2]
ENVIRONMENT = os.environ | {"PYTHONPATH": str(CHECKOUT), "PYTEST_ADDOPTS": "", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
SCENARIOS = """\
id: right
tags: [quick]
players: {Ana: {life: 7}}
expect: [{always: {player: Ana, life: 7}}]
---
title: wrong <&>
players: {Ana: {life: 7}}
expect: [{always: {player: Ana, life: 8}}]
---
id: beyond
players: {Ana: {hand: [Shahrazad]}}
script: [cast: Shahrazad]
expect: [{outcomes: 1}]
---
id: misspelt
players: {Ana: {hnad: []}}
"""


@pytest.fixture
def project(tmp_path):
    (tmp_path / "rulings").mkdir()
    (tmp_path / "rulings" / "some.yaml").write_text(SCENARIOS)
    (tmp_path / "compose.yaml").write_text("services: {}")
    return tmp_path


def run_pytest(project, settings, *options):
    (project / "pytest.ini").write_text(f"[pytest]\n{settings}")
    command = [sys.executable, "-m", "pytest", "-p", "mtglogic.pytest_plugin", "-q", "-rA", *options]
    return subprocess.run(command, cwd=project, env=ENVIRONMENT, capture_output=True, text=True, check=False).stdout


def test_the_plugin_takes_and_imports_nothing_unless_asked(project):
    (project / "test_own.py").write_text("import sys\ndef test(): assert 'mtglogic.scenario' not in sys.modules")
    assert run_pytest(project, "").splitlines()[-1].startswith("1 passed in")


def test_the_plugin_runs_the_files_that_the_settings_name(project):
    out = run_pytest(project, "mtglogic_scenarios = rulings/*.yaml")
    assert "3 failed, 1 passed in" in out
    assert "PASSED rulings/some.yaml::right" in out
    assert "some.yaml:16: unknown key 'hnad'" in out
    assert "Traceback" not in out
    out = run_pytest(project, "mtglogic_skip_unanswered = true", "--mtglogic", "rulings", "-k", "quick or beyond")
    assert "1 passed, 1 skipped, 2 deselected" in out


def test_junit(project):
    assert run(["check", str(project / "rulings"), "--junit", str(project / "out.xml")]) == 2
    root = ElementTree.parse(project / "out.xml").getroot()
    assert [root.get(key) for key in ("tests", "failures", "errors", "skipped")] == ["4", "1", "1", "1"]
    assert [(case.get("name"), [child.tag for child in case]) for case in root.iter("testcase")] == [
        ("right", []),
        ("wrong <&>", ["failure"]),
        ("beyond", ["skipped"]),
        ("misspelt", ["error"]),
    ]


def test_the_schema_accepts_the_examples_and_marks_a_typo(capsys):
    assert run(["schema"]) == 0
    schema = json.loads(capsys.readouterr().out)
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    for path in CHECKOUT.glob("examples/*.yaml"):
        validator.validate(list(yaml.safe_load_all(path.read_text(encoding="utf-8"))))
    for scenario in reader.read_paths([CHECKOUT / "tests/scenarios/script"]):
        validator.validate(write(scenario))
    assert not validator.is_valid({"players": {"Ana": {"battlefield": [{"card": "Forest", "taped": True}]}}})
    assert not validator.is_valid({"players": {"Ana": {}}, "until": "lunch"})


@pytest.mark.skipif(not shutil.which("bash"), reason="bash is not on the PATH")
def test_bash_completes_commands_and_formats(tmp_path):
    (tmp_path / "mtglogic").write_text(f'#!/bin/sh\nexec "{sys.executable}" -m mtglogic "$@"\n')
    (tmp_path / "mtglogic").chmod(0o755)
    script = """
        eval "$(mtglogic completion bash)"
        COMP_WORDS=(mtglogic cards up) COMP_CWORD=2; _mtglogic_completion mtglogic
        COMP_WORDS=(mtglogic deck --format vin) COMP_CWORD=3; _mtglogic_completion mtglogic
        echo "${COMPREPLY[@]}"
    """
    environment = ENVIRONMENT | {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(["bash", "-c", script], env=environment, capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["update", "vintage"]
