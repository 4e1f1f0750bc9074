"""`mtglogic program` writes a task for plain clingo."""

import subprocess
import sys

import pytest

SHOCK = """
players:
  Ana: {battlefield: [Mountain, Forest, Glorious Anthem], hand: [Shock]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Shock}]
"""


@pytest.fixture
def clingo(cli, tmp_path):
    """The answer sets of a task, by the command in the head of its file."""

    def answers(task, scenario=SHOCK, *options):
        (tmp_path / "scenario.yaml").write_text(scenario)
        written = cli("program", tmp_path / "scenario.yaml", "--task", task, *options).out
        (tmp_path / "task.lp").write_text(written)
        _, _, *arguments, _ = written.split("\n")[1].split()
        ran = subprocess.run([sys.executable, *arguments, tmp_path / "task.lp"], capture_output=True, text=True)
        assert ran.stderr == ""
        lines = ran.stdout.split("\n")
        return [set(lines[at + 1].split()) for at, line in enumerate(lines) if line.startswith("Answer:")]

    return answers


def test_each_branch_is_an_answer_set(clingo):
    picked = [[atom for atom in answer if atom.startswith("picked(")] for answer in clingo("announce")]
    assert sorted(picked) == [["picked(o(6))"], ["picked(p(1))"], ["picked(p(2))"]]


def test_a_task_is_found_by_its_number_in_the_list(cli, clingo, tmp_path):
    (tmp_path / "shock.yaml").write_text(SHOCK)
    listed = cli("program", tmp_path / "shock.yaml").out.splitlines()
    number = next(line.split()[0] for line in listed if "do(damage(" in line)
    assert clingo(number) == clingo("damage") != []


def test_the_task_that_refuses_a_script_can_be_written(clingo):
    (answer,) = clingo("play", "players: {Ana: {hand: [Forest]}}\nturn: {step: upkeep}\nscript: [{play: Forest}]")
    assert any(atom.startswith('illegal("305.1"') for atom in answer)


def test_the_listing_of_actions_can_be_written(clingo):
    (answer,) = clingo("list_actions", "players: {Ana: {hand: [Forest]}}", "--actions")
    assert "report(candidate(play(o(1))))" in answer


def test_a_task_that_never_runs_is_an_error(cli):
    ran = cli("program", "--mine", "Forest", "--task", "announce")
    assert ran.status == 2 and "leave out --task" in ran.err
