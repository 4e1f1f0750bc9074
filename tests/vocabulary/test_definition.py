"""The definition of the ability language agrees with its page, with the rules and with the real cards."""

import re
from collections import Counter
from pathlib import Path

import pytest

import mtglogic
from mtglogic import declarations
from mtglogic.cards import pool, support
from mtglogic.errors import EncodingError
from mtglogic.machine import rulebook
from mtglogic.terms import parse, parse_fn
from mtglogic.vocabulary import reach, reference
from mtglogic.vocabulary.definition import DATA, INTEGER, NO_RULES, WORD, read_term, sorts
from mtglogic.vocabulary.sorting import ILL_SORTED, sorted_functors

TERMS = [(sort.name, term) for sort in sorts().values() for term in sort.terms()]


def faults(term, sort):
    return [name for found, name, _ in sorted_functors(term, sort) if found == ILL_SORTED]


def test_the_reference_page_is_up_to_date():
    stale = reference.PAGE.read_text(encoding="utf-8") != reference.page()
    assert not stale, "run `python -m mtglogic.vocabulary.reference`"


def test_each_term_is_defined_once_with_a_sentence():
    counts = Counter((sort, term.name, len(term.arguments)) for sort, term in TERMS)
    assert [key for key, count in counts.items() if count > 1] == []
    assert [term.name for _, term in TERMS if not term.meaning.endswith(".") or "|" in term.meaning] == []


def test_every_sort_is_both_defined_and_used():
    used = {argument.sort.rstrip("*") for _, term in TERMS for argument in term.arguments}
    used |= {sort.includes for sort in sorts().values() if sort.includes}
    assert used | {"characteristic", "deck_building"} == {*sorts(), DATA, WORD, INTEGER}


def test_a_tag_is_the_reach_of_a_keyword_or_marks_a_gap():
    ways = {
        f"{how}({zone})" for how in ("activated", "cast_from", "special") for zone in ("hand", "graveyard", "exile")
    }
    ways |= {"anywhere", "activated(command)", *map(str, reach.ANYWHERE)}
    tags = [(sort, tag) for sort, term in TERMS for tag in term.tags if tag != NO_RULES]
    assert [(sort, tag) for sort, tag in tags if sort != "keyword" or tag not in ways] == []
    assert parse_fn("cast_from(graveyard)") in reach.of_keyword("flashback") - reach.of_keyword("flying")


def test_a_malformed_line_is_an_error():
    with pytest.raises(EncodingError, match="a term is defined as"):
        read_term("yodel(Who: things)")


def test_the_rules_read_exactly_the_terms_that_are_not_marked():
    of_play = [(sort, term) for sort, term in TERMS if not sort.startswith("deck_")]  # tests/decks has the others.
    unread = {(sort, term.name) for sort, term in of_play if support.objection((sort, term.name, len(term.arguments)))}
    assert unread == {(sort, term.name) for sort, term in TERMS if NO_RULES in term.tags}


def test_what_the_rules_wait_for_is_defined_unless_the_program_itself_supplies_it():
    """A rule for an instruction, a test or a keyword that the definition lacks would never be given it by a card."""
    awaited = {
        symbol
        for rule in rulebook.rules()
        for alternatives in rule.needs
        for node, symbols in alternatives
        if node.partition(".")[0] in support.DOORS or "keyword/1" in symbols
        for symbol in (node.partition(".")[2], *symbols)
        if symbol[:1].isalpha()
    }
    assert {"draw/2", "cant_block/0", "controlled_by/1", "flying/0"} <= awaited
    awaited -= {f"{term.name}/{len(term.arguments)}" for _, term in TERMS}
    awaited -= {f"{word}/0" for _, term in TERMS for word in (term.name, *re.findall(r"`(\w+)`", term.meaning))}
    awaited -= {symbol for rule in rulebook.rules() for symbol in rule.supplies}
    starters = (path for path in Path(mtglogic.__file__).parent.rglob("*.py") if "oracle" not in path.parts)
    tasks = {name for path in starters for name in re.findall(r'"(\w+)["(]', path.read_text(encoding="utf-8"))}
    assert {symbol for symbol in awaited if symbol.partition("/")[0] not in tasks} == set()


def test_every_keyword_that_the_rules_name_is_defined():
    rules = re.sub("%.*", "", "\n".join(declarations.sources().values()))
    named = set(re.findall(r"\bkeyword\(([a-z]\w*)", rules))
    assert "flying" in named
    assert named - set(reach.keywords()) == set()


@pytest.mark.parametrize(
    ("term", "sort", "expected"),
    [
        ("and(tap_symbol,sacrifice(self))", "cost*", []),
        ("3", "portion", []),
        ("3", "things", ["3 as things"]),
        ("ward(2)", "keyword", ["2 as cost*"]),
        ("compare(1,most,2)", "condition", ["most as comparison"]),
        ("draw(you)", "body", ["draw as instruction"]),
    ],
)
def test_the_sort_check_names_what_is_out_of_place(term, sort, expected):
    assert faults(parse(term), sort) == expected


def test_every_term_of_the_pool_is_well_sorted():
    lines = {line for path in pool.volumes(pool.BUILT_IN) for line in path.read_text(encoding="utf-8").split("\n")}
    terms = {field for line in lines if line.startswith(("\tname(", "\tability(")) for field in line.split("\t")[2:]}
    terms |= {line[1:] for line in lines if line.startswith("\tability(")}
    assert len(terms) > 20_000
    assert {term: found for term in terms if (found := faults(parse(term), "characteristic"))} == {}
