"""The examples of the README and the manual, run as they are printed."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
SESSIONS = re.findall(r"```console\n\$ mtglogic ([^\n]*)\n(.*?)```", MANUAL, re.DOTALL)


def test_the_first_example_is_a_question_with_its_answer():
    assert SESSIONS[0][0].startswith("mana ")


@pytest.mark.parametrize(("command", "printed"), SESSIONS, ids=[command.split()[0] for command, _ in SESSIONS])
def test_a_command_prints_what_the_manual_shows(command, printed, cli, monkeypatch):
    monkeypatch.chdir(ROOT)
    out = cli(*shlex.split(command)).out
    assert doctest.OutputChecker().check_output(printed, out, doctest.ELLIPSIS), out


def test_the_python_example_runs():
    result = doctest.testfile(str(ROOT / "README.md"), module_relative=False)
    assert (result.failed, bool(result.attempted)) == (0, True)


def test_every_link_leads_to_a_file_and_a_heading():
    for page in PAGES:
        for link, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", page.read_text("utf-8")):
            target = page.parent / link if link else page
            assert target.exists(), f"{page.name}: {link}"
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE) if anchor else [""]
            anchors = [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
            assert anchor in anchors, f"{page.name}: {link}#{anchor}"
