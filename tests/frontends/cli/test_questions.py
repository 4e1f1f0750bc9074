"""The commands that ask about one position, as a user runs them."""

import json
import re
import shlex
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from mtglogic import Game, UndecidedError
from mtglogic.frontends import watching
from mtglogic.workers import supervision

ROOT = Path(__file__).parents[3]
EXAMPLES = ROOT / "examples"
BLOCK, SICK, OPEN = (EXAMPLES / f"{name}.yaml" for name in ("double-block", "summoning-sickness", "open-target"))
POOL = ("--mine", "Reflecting Pool", "--mine", "Forest", "--theirs", "Contamination")
RIDDLE = "cards: [{name: Riddle, type_line: Enchantment, oracle_text: Ponder a turnip.}]\n"


@pytest.fixture
def file(tmp_path):
    def write(text, name="game.yaml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.yaml")), ids=lambda path: path.name)
def test_each_example_passes_and_runs_the_command_on_its_first_line(cli, path, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert cli("check", path).status == 0
    ran = cli(*shlex.split(path.read_text(encoding="utf-8").partition("\n")[0].removeprefix("# mtglogic ")))
    assert (ran.status, ran.err) == (0, "") and ran.out


def test_mana(cli):
    assert cli("mana", *POOL, "--json").json["permanents"][0] == {
        "card": "Reflecting Pool",
        "player": "Me",
        "could_produce": ["B"],
    }


def test_a_refusal_is_one_sentence_with_all_its_rules(cli):
    assert cli("actions", SICK).out.count("since their turn began (CR 302.6, 602.5a)") == 2
    answer = cli("why-not", SICK, "--step", "{attack: [Llanowar]}", "--json").json
    assert not answer["legal"] and {reason["rule"] for reason in answer["reasons"]} == {"302.6", "508.1a"}
    assert cli("why-not", SICK, "--step", "{cast: Giant Growth}").out == "Legal: cast Giant Growth\n"


def test_expanded_actions_are_complete(cli):
    board = ("--mine", "2 Mountain", "--mine", "Gray Ogre", "--hand", "Blaze")
    steps = cli("actions", *board, "--expand", "--json").json["actions"]
    casts = [(step["targets"], step["x"], step["pay"]) for step in steps if "cast" in step]
    targets = ("Gray Ogre", "Me", "Opponent")
    assert sorted(casts) == [([target], x, ["Mountain"] * (x + 1)) for target in targets for x in (0, 1)]
    assert sorted(len(step["attack"]) for step in steps if "attack" in step) == [0, 1]


def test_each_outcome_loads_again(cli, file):
    answer = cli("outcomes", OPEN, "--json").json
    assert answer["complete"] and answer["common"] == ["Ana's Mountain: tapped", "Ana's Shock: hand -> graveyard"]
    assert len(answer["outcomes"]) == 4
    for outcome in answer["outcomes"]:
        assert cli("actions", file(json.dumps(outcome["state"]), "state.json")).status == 0


def test_a_trigger_that_did_not_fire_is_told_without_being_asked(cli, file):
    path = file("players: {Ana: {battlefield: [Lone Rider]}}\nuntil: end")
    assert re.search(r"Lone Rider.*\(CR 603\.4\)", cli("outcomes", path).out)


@pytest.mark.parametrize(
    ("text", "status", "kind", "words"),
    [
        ("players: {Ana: {hand: [Shok]}}", 2, "error", "game.yaml:1"),
        ("players: {Ana: {battlefield: [{token: Fod}]}}", 2, "error", "did you mean 'Food'"),
        ("players: {Ana: {hand: [Shock]}}\nscript: [cast: Shock]", 1, "illegal", "CR 601.2h"),
        (RIDDLE + "players: {Ana: {battlefield: [Riddle]}}", 3, "unsupported", "Riddle"),
    ],
)
@pytest.mark.parametrize("command", ["actions", "outcomes", "mana", "why", "solve"])
def test_a_question_without_an_answer(cli, file, command, text, status, kind, words):
    ran = cli(command, file(text), "--json")
    assert (ran.status, ran.json["status"]) == (status, kind)
    assert words in ran.err and "Traceback" not in ran.err


@pytest.mark.parametrize(
    ("expect", "status", "verdict"),
    [("outcomes: 1", 0, "pass"), ("outcomes: 2", 1, "fail"), ("outcomes: many", 2, "error")],
)
def test_check(cli, file, expect, status, verdict):
    ran = cli("check", file(f"id: it\nplayers: {{Ana: {{}}}}\nexpect: [{expect}]"), "--json")
    assert (ran.status, [(it["id"], it["status"]) for it in ran.json["results"]]) == (status, [("it", verdict)])


def test_corpus_lists_wrong_cases_unless_they_are_disputed(cli, file):
    path = file("id: bad\ntags: [x]\nplayers: {Ana: {}}\nexpect: [outcomes: 2]")
    wrong = cli("corpus", path)
    assert wrong.status == 1 and "bad" in wrong.out and "expected 2, found 1" in wrong.out
    disputed = cli("corpus", path, "--disputed", file("bad: CR 100.1", "disputes.yaml"), "--json")
    assert (disputed.status, disputed.json["tags"]["x"]["disputed"]) == (0, 1)


def test_a_limit_on_states_gives_what_was_found(cli):
    ran = cli("outcomes", OPEN, "--max-states", 9, "--json")
    assert (ran.status, ran.json["complete"]) == (3, False)
    assert 0 < len(ran.json["outcomes"]) < 4 and "9 states" in ran.json["gap"]


@pytest.mark.parametrize(("options", "why"), [({"timeout": 0.01}, "time limit"), ({"memory": 1}, "1 MB of memory")])
def test_a_limit_ends_a_question_that_is_stuck_in_the_solver(monkeypatch, options, why):
    monkeypatch.setattr(supervision, "GRACE", 0)
    game, release = Game.from_board(["Forest"]).options(timeout=options.get("timeout")), threading.Event()
    with pytest.raises(UndecidedError, match=why):
        watching.watched(game, lambda _: release.wait(), options.get("memory"))
    release.set()


@pytest.mark.skipif(sys.platform == "win32", reason="it sends SIGINT")
def test_ctrl_c_prints_what_was_found():
    # The first outcome is announced, and then the search hangs as it would in a long ground call.
    code = """if True:
        import signal, sys, threading
        from mtglogic.frontends.cli import main
        from mtglogic.play.ends import grouping
        signal.signal(signal.SIGINT, signal.default_int_handler)
        real, seen = grouping.story, []
        def outcome(*arguments):
            if seen:
                print("stuck", file=sys.stderr, flush=True)
                threading.Event().wait()
            seen.append(1)
            return real(*arguments)
        grouping.story = outcome
        main()
    """
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", code, "outcomes", OPEN], cwd=ROOT, **pipes) as child:
        assert child.stderr.readline() == "stuck\n"
        child.send_signal(signal.SIGINT)
        out, _ = child.communicate()
    assert child.returncode == 3 and "Outcome 1 of 1 or more" in out and "Incomplete: interrupted" in out


def test_rule_text_is_quoted_only_from_the_users_copy(cli, file):
    rules = file("302.6. An invented sentence.\n\n302.7. Another one.\n", "cr.txt")
    assert "Rules cited" not in cli("actions", SICK).out
    assert cli("actions", SICK, "--cr", rules).out.endswith("Rules cited\n  302.6  An invented sentence.\n")
    assert "> **302.6** An invented sentence." in cli("actions", SICK, "--cr", rules, "--markdown").out
    assert cli("actions", SICK, "--cr", SICK).status == 2


HOSTILE = """
title: "<script>alert(1)</script> *x* [a](http://example.invalid)"
players:
  "<b>A|na</b>": {battlefield: [Mountain], hand: [Shock]}
script: [cast: Shock]
"""


def test_names_stay_text_in_markdown_and_html(cli, file):
    markdown = cli("outcomes", file(HOSTILE), "--markdown").out
    assert not re.search(r"(?<!\\)[<\[|]", markdown) and "\\<b>A\\|na" in markdown
    page = cli("report", file(HOSTILE)).out
    assert "<script" not in page and "<b>A|na" not in page and "&lt;b&gt;A|na" in page


def test_the_report_stands_alone_and_marks_differences(cli, tmp_path):
    assert cli("report", BLOCK, "-o", tmp_path / "r.html").status == 0
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert not re.search(r'src=|href="[^#]|url\(|@import', page)
    assert page.count('class="node leaf"') == 4 and 'title="{R}"' in page
    assert page.count('class="card changed"') == 4 and page.count('class="card differs"') == 8
    assert cli("report", BLOCK, "-o", tmp_path / "no" / "r.html").status == 2


def test_a_crash_is_a_fault_and_never_a_verdict(cli, monkeypatch):
    monkeypatch.setattr("mtglogic.api.Game.could_produce", lambda _: 1 / 0)
    ran = cli("mana", "--mine", "Forest", "--json")
    assert (ran.status, ran.json["status"]) == (3, "fault")
    assert "ZeroDivisionError" in ran.err


def test_a_report_judges_the_expectations_of_a_script(cli, tmp_path):
    (tmp_path / "game.yaml").write_text("{players: {Ana: {}}, script: [{expect: {always: {player: Ana, life: 1}}}]}")
    assert cli("report", tmp_path / "game.yaml", "--json").json["verdict"]["status"] == "fail"


def test_clingo_alone_gives_the_same_answer():
    program = (
        "import sys; from mtglogic.frontends.cli import run; from mtglogic.machine.runner import machine;"
        "run(sys.argv[1:]);"
        "print('reference' in vars(machine().evaluator), file=sys.stderr)"
    )
    command = [sys.executable, "-c", program, "outcomes", str(EXAMPLES / "edict.yaml"), "--json"]
    quick, plain = (subprocess.run(it, capture_output=True, text=True) for it in (command, [*command, "--clingo-only"]))
    assert quick.stdout == plain.stdout != ""
    assert (quick.stderr, plain.stderr) == ("False\n", "True\n")
