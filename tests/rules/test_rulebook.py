"""Checks on the rules in asp/ that hold whatever the game: the conventions that the slicer and the machine rely on."""

import re
from collections import defaultdict
from functools import cache

import clingo
import pytest

from mtglogic import cards, declarations
from mtglogic.machine import rulebook
from mtglogic.machine.solver import OUTPUTS
from mtglogic.resources import folder

SOURCES = {path.relative_to(folder("asp")).as_posix(): path.read_text() for path in sorted(folder("asp").rglob("*.lp"))}
GAME_FILES = list(declarations.sources())
INPUTS = set(declarations.inputs())


def predicate(node):
    return node.partition(".")[0]


def place(rule):
    return f"{rule.file}:{rule.line}"


@cache
def derived():
    return {head for rule in rulebook.rules() for head in rule.heads}


@cache
def grounded(file):
    messages = []
    options = ["--warn=no-atom-undefined", "--warn=no-global-variable"]
    control = clingo.Control(options, logger=lambda _, message: messages.append(message))
    try:
        control.add(SOURCES[file])
        control.ground()
    except RuntimeError:
        return [], messages
    return [(name, arity) for name, arity, _ in control.symbolic_atoms.signatures], messages


@pytest.mark.parametrize("file", SOURCES)
def test_clingo_reads_every_statement_and_finds_it_safe(file):
    assert grounded(file)[1] == []


def test_every_name_has_one_arity():
    files = defaultdict(lambda: defaultdict(list))
    for file in GAME_FILES:
        declared = [(it.name, len(it.arguments)) for it in declarations.predicates().values() if it.file == file]
        for name, arity in {*grounded(file)[0], *declared}:
            files[name][arity].append(file)
    clashes = {name: dict(arities) for name, arities in files.items() if len(arities) > 1 and name != "data"}
    assert clashes == {}


def test_no_name_is_both_an_input_and_derived():
    assert [f"{place(rule)} {head}" for rule in rulebook.rules() for head in rule.heads if head in INPUTS] == []


def test_whatever_a_rule_reads_is_an_input_or_derived():
    known = INPUTS | derived()
    read = [(rule, predicate(node)) for rule in rulebook.rules() for node in rule.reads]
    assert sorted({f"{place(rule)} {name}" for rule, name in read if name not in known}) == []


def test_whatever_the_rules_add_to_the_state_is_declared():
    added = [
        (rule, name)
        for rule in rulebook.rules()
        for name in re.findall(r"^(?:add|del) \( ([a-z]\w*)", rule.text)
        if name not in INPUTS
    ]
    assert [f"{place(rule)} {name}" for rule, name in added] == []


def test_nothing_is_answered_or_chosen_without_a_task():
    possible = INPUTS - {"do"}
    idle = list(rulebook.rules())
    while firing := [
        rule for rule in idle if all(any(predicate(node) in possible for node, _ in uses) for uses in rule.needs)
    ]:
        possible.update(head for rule in firing for head in rule.heads)
        idle = sorted(set(idle) - set(firing))
    unprompted = set(rulebook.rules()) - set(idle)
    assert sorted(place(rule) for rule in unprompted if rule.always or set(rule.heads) & set(OUTPUTS)) == []


def test_no_rule_names_a_card():
    """Subtypes and the names of tokens and rooms are not card names, even where a card shares one."""
    shared = re.compile(r'(subtype \( \w+ , (\( )?("[^"]*" ; )*|predefined \( |(basic_land|army_name) \( .*)"[^"]*"')
    defining = ("instructions/predefined_tokens.lp", "instructions/dungeon_rooms.lp")
    written = [rule for rule in rulebook.rules() if rule.file not in defining]
    strings = {
        (place(rule), found) for rule in written for found in re.findall(r'"([A-Z][^"]*)"', shared.sub("", rule.text))
    }
    assert [(where, name) for where, name in sorted(strings) if (card := cards.lookup(name)) and card.tournament] == []


def test_no_file_uses_syntax_that_the_slicer_does_not_read():
    unread = re.compile(r"%\*|:~|#(defined|show|const|program|include|external|script)")
    assert [file for file in GAME_FILES if unread.search(SOURCES[file])] == []
