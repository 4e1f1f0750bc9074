"""The README's examples, run as they are printed."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
README = (ROOT / "README.md").read_text(encoding="utf-8")
SESSIONS = re.findall(r"```console\n\$ mtglogic ([^\n]*)\n(.*?)```", README, re.DOTALL)


def test_the_first_example_is_a_question_with_its_answer():
    assert SESSIONS[0][0].startswith("mana ")


@pytest.mark.parametrize(("command", "printed"), SESSIONS, ids=[command.split()[0] for command, _ in SESSIONS])
def test_a_command_prints_what_the_readme_shows(command, printed, cli, monkeypatch):
    monkeypatch.chdir(ROOT)
    out = cli(*shlex.split(command)).out
    assert doctest.OutputChecker().check_output(printed, out, doctest.ELLIPSIS), out


def test_the_python_example_runs():
    result = doctest.testfile(str(ROOT / "README.md"), module_relative=False)
    assert (result.failed, bool(result.attempted)) == (0, True)


def test_every_linked_file_exists():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    links = [(page, link) for page in pages for link in re.findall(r"\]\(([\w./-]+)[)#]", page.read_text("utf-8"))]
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
