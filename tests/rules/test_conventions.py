"""How the files of asp/ are written (docs/rules.md). Each check is also shown a file that breaks it."""

import re
from collections import Counter, defaultdict

import pytest

from mtglogic import declarations
from mtglogic.declarations import Predicate
from mtglogic.errors import EncodingError
from mtglogic.machine import rulebook
from mtglogic.machine.syntax import read_rules
from mtglogic.resources import folder

WIDTH = 110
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
        ("dozing/1: It is asleep.", "has the form"),
    ],
)
def test_a_faulty_declaration_is_refused_with_its_place(line, cause):
    with pytest.raises(EncodingError, match=f"asp/naps.lp:2: .*{cause}"):
        list(declarations.read("naps.lp", f"% A file.\n%! {line}\n"))
