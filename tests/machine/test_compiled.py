"""The compiled rules give clingo's answers, or none."""

import pytest

from benchmarks import agreement
from mtglogic.machine import rulebook, solver
from mtglogic.machine.compiled import Compiled
from mtglogic.machine.compiled.clauses import read_clauses
from mtglogic.machine.compiled.joins import Join
from mtglogic.machine.compiled.source import joining
from mtglogic.machine.compiled.values import Symbols
from mtglogic.machine.slicer import Slicer
from mtglogic.machine.state import group
from mtglogic.machine.syntax import read_rules

TERMS = ["-3", "0", "7", "a", "zz", '"a"', '"é\\"); #x"', '"B"', "f(1)", "f(a)", "e(1,1)", "g(0)", "(1,2)", "f(f(1))"]
FACTS = [
    *(f"term({term})" for term in TERMS),
    *(f"number({number})" for number in (-7, -2, 1, 3)),
    *(f"edge({one},{other})" for one, other in ((1, 2), (2, 3), (3, 4), (2, 5), (6, 6))),
]


def both(source):
    program = Slicer(read_rules("test.lp", source), whole=True).slice("do.test/0", {}).program
    facts = [group(FACTS).get(node, frozenset()) for node in program.reads]
    return Compiled().answers(program, facts), lambda: solver.solve(program, "".join(f"{it}." for it in FACTS))


@pytest.mark.parametrize(
    "source",
    [
        "report(less(A, B)) :- term(A), term(B), A < B.",
        "report(range(L, H)) :- L = #min { A : term(A) }, H = #max { A : term(A) }.",
        "report(none) :- H = #max { A : absent(A) }, H < -99, #min { A : absent(A) } = #sup.",
        "report(r(A / B, A \\ B, -A, |A| - B * 2)) :- number(A), number(B).",
        "report(next(A + 1)) :- term(A), A < a.",
        "report(n(A, 1..A)) :- number(A). report(m(A)) :- number(A), A = 0..2.",
        "report(p(A); q(A)) :- term((f(A); g(A))), not number(A; 7).",
        "report(A) :- edge(A, A). report(leaf(B)) :- edge(_, B), not edge(B, _).",
        "report(A) :- number(A), edge(A + 1, _), not edge(A - 1, 3).",
        "report(least(A)) :- number(A), A <= B : number(B).",
        "report(A) :- edge(A, _), number(B) : edge(A, B), B < 5; A < 6.",
        "report(s(S, T)) :- S = #sum { A : edge(A, _) }, T = #sum { A, B : edge(A, B); 1 : number(_) }.",
        "report(A) :- edge(A, _), 0 < #count { B : edge(A, B) } < 2.",
        "report(A) :- edge(A, _), not #count { B : edge(A, B) } = 1.",
        "path(A, B) :- edge(A, B). path(A, C) :- path(A, B), path(B, C). report(p(A, B)) :- path(A, B).",
        "wins(A) :- edge(A, B), A < B, not wins(B). report(A) :- wins(A).",
        "node(A; B) :- edge(A, B). size(A, S + 1) :- node(A), A != 6, "
        "S = #sum { N, B : edge(A, B), size(B, N) }, S < 9. report(s(A, S)) :- size(A, S).",
        "1 { pick(A) : number(A) } 2. low :- pick(A), A < -2. :- low. report(A + 1) :- pick(A). used(x) :- low.",
        "{ pick(A) : number(A) }. #maximize { A : pick(A) }. report(A) :- pick(A).",
        ":- number(1). report(never) :- number(_).",
    ],
)
def test_each_construct_means_what_it_does_to_clingo(source):
    ours, theirs = both(source)
    assert ours == theirs()
    assert all(answer.reports for answer in ours)


@pytest.mark.parametrize(
    "source",
    [
        "one :- not two. two :- not one. report(x) :- one.",
        "report(A + 1) :- term(A).",
        "report(A / 0) :- number(A).",
        "report(A * 2000000000) :- number(A).",
        "report(A) :- number(A + 1).",
        "up(0). up(A + 1) :- up(A). report(A) :- up(A).",
    ],
)
def test_doubtful_programs_are_left_to_clingo(source):
    assert both(source)[0] is None


def test_every_rule_without_a_choice_can_be_translated():
    symbols = Symbols()
    clauses = [clause for rule in rulebook.rules() if not rule.always for clause in read_clauses(rule.text)]
    assert all(callable(joining(Join(clause), symbols)) for clause in clauses)


def test_a_sample_of_scenarios_gets_the_same_answers():
    counts = agreement.compare(agreement.sampled([agreement.SCENARIOS / "interactions.yaml"], 8))
    assert counts[agreement.SAME] > 100 and not counts[agreement.DIFFERENT]
