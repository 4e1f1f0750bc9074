"""The compiled rules give clingo's answers, or none."""

import statistics
import sys
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest

from benchmarks import agreement
from mtglogic import declarations
from mtglogic.errors import EncodingError, UndecidedError
from mtglogic.machine import compiled, rulebook, solver
from mtglogic.machine.compiled import Compiled, values
from mtglogic.machine.compiled.clauses import FUNCTOR, read_clauses
from mtglogic.machine.compiled.plans import translate
from mtglogic.machine.compiled.values import DoubtError, Relation, Symbols
from mtglogic.machine.evaluator import Evaluator, Inputs
from mtglogic.machine.solver import OUTPUTS, Program
from mtglogic.machine.state import group
from mtglogic.machine.syntax import read_rules
from tests.machine.programs import Writer

TERMS = ["-3", "0", "7", "a", "zz", '"a"', '"é\\"); #x"', '"B"', "f(1)", "f(a)", "e(1,1)", "g(0)", "(1,2)", "f(f(1))"]
FACTS = [
    *(f"term({term})" for term in TERMS),
    *(f"number({number})" for number in (-7, -2, 1, 3)),
    *(f"edge({one},{other})" for one, other in ((1, 2), (2, 3), (3, 4), (2, 5), (6, 6))),
]


class Engine:
    """The compiled rules for a program that needs no task."""

    def __init__(self, source):
        self.rules = read_rules("test.lp", source)
        self.compiled = Compiled(rulebook.plan(self.rules))

    def ours(self, facts):
        if self.compiled.is_full():
            self.compiled.forget()
        try:
            return self.compiled.result("do.test/0", defaultdict(frozenset, group(facts))).answers
        except DoubtError:
            return None

    def theirs(self, facts):
        program = Program.of(self.rules, OUTPUTS)._replace(chooses=True)
        return solver.solve(program, "".join(f"{fact}." for fact in facts))


def both(source, facts=FACTS):
    engine = Engine(source)
    return engine.ours(facts), lambda: engine.theirs(facts)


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
        "deep(A, 0) :- term(A), A != f(1), A != f(f(1)). deep(1, 0). report(d(A, N)) :- deep(A, N). "
        "deep(f(A), N + 1) :- term(f(A)), N = #sum { M : deep(A, M) }, not deep(A, 7).",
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
        "a :- not b. b. b :- a. a :- a : number(1). report(b) :- b. report(a) :- a.",
        "report(A + 1) :- term(A).",
        "report(A / 0) :- number(A).",
        "report(A * 2000000000) :- number(A).",
        "report(A) :- number(A + 1).",
        "up(0). up(A + 1) :- up(A). report(A) :- up(A).",
        # `a` holds while `b` is not yet known, and must not then keep itself true.
        "a :- not b. b. b :- a. a :- #count { 1 : a } > 0. report(b) :- b. report(a) :- a.",
        "{ c }. a :- not b. b :- c. b :- a, c. a :- #count { 1 : a } > 0. report(b) :- b. report(a) :- a.",
        "a :- N = #count { 1 : a }, N < 2. report(a) :- a.",
        "least(A) :- A = #min { B : absent(B) }. { pick(A) : least(A) }. report(x) :- pick(_).",
        pytest.param(f"report(x) :- {', '.join(f'edge(A{n}, A{n + 1})' for n in range(25))}, edge(6, A0).", id="long"),
        pytest.param(
            "report(x) :- p0. " + "".join(f"p{n} :- p{n + 1}. " for n in range(1100)) + "p1100.",
            id="a long chain of rules",
        ),
    ],
)
def test_doubtful_programs_are_left_to_clingo(source):
    assert both(source)[0] is None


@pytest.mark.parametrize(
    "source",
    [
        "one :- not two. two :- not one, #count { 1 : c } > 0. c. c :- one. report(x) :- one.",
        "a :- absent : not a. report(x) :- a.",
        "one :- not two. two :- not one. report(x) :- one.",
    ],
)
def test_of_several_answer_sets_without_a_choice_one_is_found(source):
    """Such rules are faulty, which only clingo notices."""
    ours, theirs = both(source)
    assert len(theirs()) == 2 and ours[0] in theirs()


def test_brackets_in_a_fact_make_no_tuple():
    ours, theirs = both("report(A) :- term(A), number(A).", ["term((1))", "number(1)"])
    assert ours == theirs() and ours[0].reports == (1,)


@pytest.mark.parametrize("term", [str(2**32 + 1), "f(" * 2000 + "1" + ")" * 2000], ids=["wrapped", "deep"])
def test_doubtful_facts_are_left_to_clingo(term):
    assert both("report(x) :- term(1).", [f"term({term})"])[0] is None


def test_random_programs_get_the_same_answers(monkeypatch):
    """The library often has to forget, so a result that is wrongly recalled shows too."""
    monkeypatch.setattr(compiled, "_MAX_BYTES", 60_000)
    counts = Counter()
    for seed in range(150):
        writer = Writer(seed)
        source = writer.program()
        engine = Engine(source)
        for facts in (writer.facts(), writer.facts()):
            if (ours := engine.ours(facts)) is not None:
                try:
                    assert ours == engine.theirs(facts), f"{source}\n{facts}"
                    counts["the same"] += 1
                except EncodingError:  # clingo warns of arithmetic that it tries before the tests that rule it out.
                    counts["warned"] += 1
    assert counts["the same"] > 180 and counts["warned"] < 5


def test_threads_can_share_the_compiled_rules():
    evaluator = Evaluator(read_rules("test.lp", "report(n(N)) :- do(test, _), N = #count { A : one(A), two(A) }."))

    def count(call):
        facts = [f"{name}(f({call // 4},{number}))" for name in ("one", "two") for number in range(100)]
        return str(evaluator.answers("do(test,game)", Inputs(group([*facts, f"one({call})"])))[0].reports[0])

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert set(pool.map(count, range(120))) == {"n(100)"}
    finally:
        sys.setswitchinterval(interval)


def test_an_interruption_leaves_no_half_made_index():
    def rows():
        yield row
        raise KeyboardInterrupt

    row = (Symbols()["f", 1],)
    relation = Relation(rows())
    with pytest.raises(KeyboardInterrupt):
        relation.headed(0, "f/1")
    assert not relation.cache


def test_a_few_large_relations_are_forgotten_too(monkeypatch):
    monkeypatch.setattr(compiled, "_MAX_BYTES", 150_000)
    engine = Engine("many(1..A) :- number(A). report(N) :- N = #count { A : many(A) }.")
    for number in range(400, 420):
        assert engine.ours([f"number({number})"])[0].reports == (number,)
    assert sum(map(len, engine.compiled._library.relations)) < 1_500


def test_facts_that_are_made_from_the_latest_like_them_are_grouped_as_if_anew():
    engine = Engine(
        "add(has(o(A), power(B))) :- edge(A, B). add(has(o(A), B)) :- term(A, B). del(tapped(A)) :- edge(A, _)."
    )
    common = [f"edge({number},{number % 3})" for number in range(50)]
    for extra in ([], ["term(1,flying)"], ["term(2,3)", "edge(7,7)"], ["term(3,fresh(x))"], ["term(4,reach)"], []):
        for facts in (common + extra, common[2:] + extra):
            assert engine.ours(facts) == engine.theirs(facts)
    with pytest.raises(UndecidedError, match="ten million"):
        engine.ours([*common, "edge(1,10000000)"])


def test_a_process_that_keeps_meeting_new_facts_levels_off(monkeypatch):
    monkeypatch.setattr(compiled, "_MAX_BYTES", 800_000)
    evaluator = Evaluator(read_rules("test.lp", "add(has(A, B)) :- do(test, _), has(A, power(B))."))
    blocks = []
    for call in range(60):
        facts = [f"has(o({number}),power({call}))" for number in range(60)]
        evaluator.answers("do(test,game)", Inputs(group(facts)))
        blocks.append(sys.getallocatedblocks())
    one_call = statistics.median(after - before for before, after in pairwise(blocks))
    assert one_call > 300 and max(blocks[40:]) < max(blocks[20:40]) + one_call


def test_a_term_that_keeps_doubling_is_left_to_clingo_and_dropped(monkeypatch):
    monkeypatch.setattr(values, "MAX_SYMBOL_BYTES", 100_000)
    engine = Engine("up(a, 0). up(f(A, A), N + 1) :- up(A, N), number(M), N < M. report(N) :- up(_, N), number(N).")
    assert engine.ours(["number(20)"]) is None
    assert engine.ours(["number(3)"])[0].reports == (3,)


def test_rules_add_facts_with_the_arity_that_is_declared():
    """clingo would pass over any other, but a relation has rows of one length."""
    declared = declarations.inputs()
    adding = [rule for rule in rulebook.rules() if rule.heads == ("add",) and not rule.always]
    added = {(rule.file, clause.head.args[0]) for rule in adding for clause in read_clauses(rule.text)}
    assert [(file, it.name) for file, it in added if it.kind == FUNCTOR and len(it.args) != declared[it.name]] == []


def test_every_rule_can_be_translated():
    """One that cannot be sends nearly every task to clingo, which is many times slower."""
    untranslated = (rule for rule in rulebook.rules() if not all(code for _, _, code, _ in translate(rule)))
    assert all(rulebook.plans().codes), [f"{rule.file}:{rule.line}" for rule in untranslated]


def test_a_fault_in_the_compiled_rules_is_not_left_to_clingo(monkeypatch):
    evaluator = Evaluator(read_rules("test.lp", "report(A) :- do(test, _), number(A)."))
    monkeypatch.setattr(Relation, "atoms", None)
    with pytest.raises(TypeError):
        evaluator.answers("do(test,game)", Inputs(group(FACTS)))


def test_a_damaged_file_of_plans_is_not_read(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    rulebook._save("plans", {"key": b"code"})
    assert rulebook._load("plans") == {"key": b"code"}
    (file,) = tmp_path.glob("*/*")
    file.write_bytes(file.read_bytes().replace(b"code", b"coda"))
    assert rulebook._load("plans") == {}


def test_a_sample_of_scenarios_gets_the_same_answers():
    counts = agreement.compare(agreement.sampled([agreement.SCENARIOS / "events"], 8))
    assert counts[agreement.SAME] > 100 and not counts[agreement.DIFFERENT]
