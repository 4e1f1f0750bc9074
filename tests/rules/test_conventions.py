"""How the files of asp/ are written (docs/rules.md). Each check is also shown a file that breaks it."""

import re
from collections import Counter, defaultdict
from pathlib import Path

import clingo
import pytest

from mtglogic import declarations
from mtglogic.declarations import Predicate
from mtglogic.errors import EncodingError
from mtglogic.machine import rulebook
from mtglogic.machine.syntax import read_rules
from mtglogic.render.predicates import index
from mtglogic.resources import folder

WIDTH = 110
LONGEST_RUN = 6
CHECKOUT = Path(__file__).parents[2]
EVERY_FILE = {path.relative_to(folder("asp")).as_posix(): path.read_text() for path in folder("asp").rglob("*.lp")}


def users(rules):
    """The files that derive, read, add or delete each predicate."""
    files = defaultdict(set)
    for rule in rules:
        changed = re.findall(r"^(?:add|del) \( ([a-z]\w*)", rule.text)
        for name in (*rule.heads, *(node.partition(".")[0] for node in rule.reads), *changed):
            files[name].add(rule.file)
    return files


def shared_without_a_declaration(rules):
    known = declarations.predicates()
    return {name: sorted(files) for name, files in users(rules).items() if len(files) > 1 and name not in known}


def test_a_predicate_without_a_declaration_is_local_to_its_file():
    """If two files mean the same by it, declare it. If they do not, rename one."""
    assert shared_without_a_declaration(rulebook.rules()) == {}


def test_a_name_that_two_files_use_is_noticed():
    rules = [*read_rules("one.lp", "chum(A) :- tapped(A)."), *read_rules("two.lp", "add(tapped(A)) :- chum(A).")]
    assert shared_without_a_declaration(rules) == {"chum": ["one.lp", "two.lp"]}


def test_nothing_is_declared_twice():
    kinds = Counter((getattr(it, "kind", "predicate"), it.name) for it in declarations.everything())
    assert [name for name, times in kinds.items() if times > 1] == []


def test_a_derived_predicate_is_declared_only_if_it_is_shared_and_in_a_file_that_uses_it():
    files = users(rulebook.rules())
    derived = [it for it in declarations.predicates().values() if it.lifetime == declarations.DERIVED]
    assert [it.name for it in derived if len(files[it.name]) < 2 or it.file not in files[it.name]] == []


def test_every_task_that_is_to_come_has_a_named_stage_and_every_stage_is_used():
    stages = {stage for rule in rulebook.rules() for stage in re.findall(r"^then \( (\S+)", rule.text)}
    assert stages == set(declarations.in_order("stage"))


@pytest.mark.parametrize("file", sorted(EVERY_FILE))
def test_lines_fit(file):
    assert [number for number, line in enumerate(EVERY_FILE[file].split("\n"), 1) if len(line) > WIDTH] == []


def unexplained(source):
    """The first line of each run of rules that has no sentence above it, or is too long for one."""
    runs = re.finditer(r"^(%.*\n|\n)((?:[^%\n].*\n)+)", "\n" + source, re.MULTILINE)
    faulty = (run for run in runs if not run[1].startswith("% ") or run[2].count(".\n") > LONGEST_RUN)
    return [run[2].partition("\n")[0] for run in faulty]


@pytest.mark.parametrize("file", declarations.sources())
def test_a_file_says_what_it_is_and_each_few_rules_have_a_sentence(file):
    assert EVERY_FILE[file].startswith("% ")
    assert unexplained(EVERY_FILE[file]) == []


def test_rules_without_a_sentence_are_noticed():
    source = "% Fine.\na :-\n    b.\n\nbare.\n% Many.\nlong.\n" + "more.\n" * LONGEST_RUN + "%! c: C.\ndeclared.\n"
    assert unexplained(source) == ["bare.", "long.", "declared."]


def test_each_rule_has_its_lines_to_itself():
    """`mtglogic program` copies a rule by its lines."""
    lines = [(file, line) for file, source in declarations.sources().items() for line in source.split("\n")]
    assert [(file, line) for file, line in lines if re.match(r"[^%].*(\. |%)", re.sub('"[^"]*"', "", line))] == []


def test_the_index_is_up_to_date():
    """If not: mtglogic predicates > docs/predicates.md"""
    assert (CHECKOUT / "docs" / "predicates.md").read_text("utf-8") == index()


def test_each_file_of_scenarios_is_named_after_a_file_of_rules():
    scenarios = CHECKOUT / "tests" / "scenarios"
    names = {path.relative_to(scenarios).as_posix() for path in scenarios.rglob("*") if path.is_file()}
    assert names and sorted(name for name in names if name.replace(".yaml", ".lp") not in EVERY_FILE) == []


def test_the_declared_steps_are_in_the_order_in_which_a_turn_takes_them():
    control = clingo.Control(["--warn=none"])
    control.add(EVERY_FILE["turn/steps.lp"])
    control.ground()
    first, after, phases = (
        {str(atom.symbol.arguments[0]): str(atom.symbol.arguments[1]) for atom in found}
        for found in (control.symbolic_atoms.by_signature(it, 2) for it in ("first_step", "step_after", "phases_after"))
    )
    steps = []
    for phase in ("beginning", *re.findall(r"and\((\w+)", phases["beginning"])):
        steps.append(first[phase])
        while steps[-1] in after:
            steps.append(after[steps[-1]])
    assert tuple(steps) == declarations.in_order("step")


def test_a_declaration_is_read_whole():
    source = "% A file.\n%! dozing(Object, Depth) [state, compared by object, split by Depth]: It is\n%!   asleep.\n"
    assert list(declarations.read("naps.lp", source)) == [
        Predicate("dozing", ("Object", "Depth"), "It is asleep.", "naps.lp", "state", "compared by object", 1)
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dozing(Object) [state]: It is asleep.", "must say whether it is compared"),
        ("dozing(Object) [compared]: It is asleep.", "must say whether it is compared"),
        ("dozing(Object) [stale]: It is asleep.", "unknown tag `stale`"),
        ("dozing(Object) [card, split by Depth]: It is asleep.", "unknown tag `split by Depth`"),
        ("dozing(Object)", "has the form"),
        ("dozing/1: It is asleep.", "has the form"),
    ],
)
def test_a_faulty_declaration_is_refused_with_its_place(line, cause):
    with pytest.raises(EncodingError, match=f"asp/naps.lp:2: .*{cause}"):
        list(declarations.read("naps.lp", f"% A file.\n%! {line}\n"))
