"""Start-up is a large part of a first answer, so what a command loads is pinned."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[3]
QUICK = ("actions", "--mine", "Forest", "--json")


def loaded(*arguments):
    program = "import sys; from mtglogic.frontends.cli import run; run(sys.argv[1:]); print(*sys.modules)"
    ran = subprocess.run([sys.executable, "-c", program, *arguments], cwd=ROOT, capture_output=True, check=True)
    return set(ran.stdout.decode().splitlines()[-1].split())


def test_help_loads_neither_the_rules_nor_the_cards():
    for arguments in (["--help"], ["actions", "--help"], ["completion", "bash"]):
        modules = loaded(*arguments)
        assert "click" in modules and not modules & {"clingo", "jinja2", "yaml", "mtglogic.cards"}, arguments


def test_each_deferred_import_says_why_and_saves_its_time():
    deferred = [
        (path, line.strip())
        for path in (ROOT / "mtglogic").rglob("*.py")
        for line in path.read_text(encoding="utf-8").splitlines()
        if "noqa: PLC0415" in line
    ]
    assert deferred and all(re.search(r"PLC0415 \((start-up|extra)\)$", line) for _, line in deferred)
    loaded(*QUICK)  # The first run after a change to the rules plans them.
    runs = [loaded(*QUICK), loaded("actions", "--help")]
    for path, line in deferred:
        package, name = re.match(r"(?:from (\S+) )?import (\w+)", line).groups()
        module = f"{package}.{name}" if package else name
        is_module = not package or any((ROOT / (module.replace(".", "/") + end)).exists() for end in ("", ".py"))
        if path.name != "pytest_plugin.py":  # It defers for the start of pytest.
            assert any((module if is_module else package) not in run for run in runs), f"{path}: {line}"
