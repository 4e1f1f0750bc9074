"""Calls clingo: a program and facts in, one `Answer` for each answer set out."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import clingo

from mtglogic import declarations
from mtglogic.errors import EncodingError, UndecidedError
from mtglogic.machine.state import Groups, group, template
from mtglogic.machine.syntax import Rule, Statement
from mtglogic.terms import Fn, Term, parse_fn, subterms, text

PARTIAL = "partial"
"""Where the rules derive this before any choice, one answer will do."""

FRUGAL = "frugal"
"""Where they derive this, an answer is dropped if another has only some of its `avoids` and is no `last_resort`."""

PREFERENCES = ("last_resort", "avoids", FRUGAL)
"""A partial answer is no `last_resort` unless all are, and has no more `avoids(Level, X)` than it needs."""

OUTPUTS = {
    name: len(declarations.predicates()[name].arguments)
    for name in declarations.having("answer")
    if name not in PREFERENCES
}
"""The arity of each predicate that an answer shows."""

_STAGES = {stage: place for place, stage in enumerate(declarations.in_order("stage"))}

MAX_BRANCHES = 20_000
"""The most answer sets of one task."""

_COUNT_AFTER = 500
"""Past so many, they are counted before they are read, which is a hundred times quicker."""

MAX_CONFLICTS = 1_000_000
"""The most dead ends in the search for them. Unlike a time limit, it gives the same result on every machine."""

_PARTIAL, _FRUGAL, _LAST_RESORT = map(clingo.Function, (PARTIAL, FRUGAL, PREFERENCES[0]))
_TOO_LARGE = re.compile(r"[(,]-?\d{8,}[,)]")
"""clingo's integers wrap at 32 bits, so a result is refused well before it could: from ten million up."""


class TooManyError(UndecidedError):
    """One task has more than `MAX_BRANCHES` answers."""


class Program(NamedTuple):
    """Some rules in clingo's syntax, one on each line, with what they show."""

    text: str
    chooses: bool = False
    optimises: bool = False

    @classmethod
    def of(cls, rules: Sequence[Rule | Statement], shown: Mapping[str, int]) -> Program:
        """`shown` has the arity of each predicate to show."""
        lines = [*(rule.text for rule in rules), "#show.", *(f"#show {name}/{arity}." for name, arity in shown.items())]
        optimises = any(rule.text.startswith(("#maximize", "#minimize")) for rule in rules)
        return cls("\n".join(lines), any(rule.always for rule in rules), optimises)


class Decision(NamedTuple):
    """A choice that a player made."""

    player: Term
    kind: Term
    context: Term
    values: tuple[Term, ...]


class Objection(NamedTuple):
    """Why a branch is illegal."""

    rule: str
    reason: Term


@dataclass(frozen=True)
class Answer:
    """One branch of a task. Until `numbered`, its new ids are o(-1), o(-2)..."""

    add: Groups
    remove: Groups
    tasks: tuple[str, ...]
    decision: Decision | None
    objections: tuple[Objection, ...]
    unsupported: tuple[Term, ...]
    undecided: tuple[Term, ...]
    reports: tuple[Term, ...]
    used: frozenset[str]
    manner: frozenset[str]
    looks: tuple[Term, ...]
    partial: bool
    fresh: int
    atoms: tuple[str, ...]

    def numbered(self, serial: int) -> Answer:
        """This answer with its new ids counted up from `serial`."""
        if not self.fresh:
            return self
        atoms = []
        for atom in self.atoms:
            form, ids = template(atom)
            atoms.append(form % tuple(serial - 1 - number if number < 0 else number for number in ids))
        return _answer(atoms, 0)


class Result(NamedTuple):
    """A task's answers, and what went into them."""

    answers: tuple[Answer, ...]
    read: Groups  # The inputs, in the order in which they were looked at.
    fired: Collection[int]  # The numbers of the rules, and perhaps of some more.
    chose: bool = False


_texts: dict[clingo.Symbol, str] = {}


def solve(program: Program, facts: str, *, every: bool = False) -> tuple[Answer, ...]:
    """Every distinct answer, in a stable order. Unless `every` is set, just one if the rules say `partial`."""
    return tuple(map(answer_of, models(program, facts, every=every)))


def answer_of(atoms: tuple[str, ...]) -> Answer:
    """The branch that an answer set stands for."""
    if _TOO_LARGE.search("".join(atoms)):
        raise UndecidedError("a number grew past ten million")
    return _answer(*_reserve_ids(atoms))


def is_plain(atoms: Iterable[str]) -> bool:
    """Whether some atoms have neither a new id nor a number that is too large."""
    written = "".join(atoms)
    return "fresh(" not in written and not _TOO_LARGE.search(written)


def models(program: Program, facts: str, *, every: bool = False) -> list[tuple[str, ...]]:
    """The shown atoms of each answer set, sorted. A warning from clingo is our fault, never a verdict."""
    warnings: list[str] = []
    options = ["--warn=no-atom-undefined", "--warn=no-global-variable"]
    if program.chooses:
        options += [f"--models={MAX_BRANCHES + 1}", "--project=show", f"--solve-limit={MAX_CONFLICTS}"]
        options += ["--heuristic=Domain"]
    else:
        options += ["--models=2"]
    if program.optimises:
        options += ["--opt-mode=optN"]
    control = clingo.Control(options, logger=lambda _, message: warnings.append(message))
    try:
        control.add(program.text + facts)
        control.ground()
    except RuntimeError as error:
        raise EncodingError(_locate(warnings, program) or str(error)) from None
    if warnings:
        raise EncodingError(_locate(warnings, program))
    is_partial = program.chooses and not every and _is_fact(control, _PARTIAL)
    is_frugal = program.chooses and _is_fact(control, _FRUGAL)
    if is_partial or is_frugal:
        control.add("least", [], "#heuristic avoids(Level, X). [Level@Level, false]")
        control.ground([("least", [])])
    if is_frugal:
        return _frugal_models(control)
    found: set[tuple[str, ...]] = set()
    counted, ways = False, 0

    def collect(model: clingo.Model) -> bool:
        if model.optimality_proven or not program.optimises or not model.cost:
            found.add(tuple(sorted(map(_text, model.symbols(shown=True)))))
        return not is_partial and (counted or program.optimises or len(found) < _COUNT_AFTER)

    shunned = [(_LAST_RESORT, False)] if is_partial and control.symbolic_atoms[_LAST_RESORT] else []
    result = control.solve(assumptions=shunned, on_model=collect)
    if shunned and result.unsatisfiable:
        result = control.solve(on_model=collect)
    if len(found) == _COUNT_AFTER and not result.exhausted:
        counted = True
        control.solve()
        ways = control.statistics["summary"]["models"]["enumerated"]
        result = result if ways > MAX_BRANCHES else control.solve(on_model=collect)
    if max(len(found), ways) > MAX_BRANCHES:
        raise TooManyError(f"one decision has more than {MAX_BRANCHES:,} branches")
    if not program.chooses and len(found) > 1:
        raise EncodingError("rules without a choice have several answer sets")
    if program.chooses and not result.exhausted and not (is_partial and found):
        raise UndecidedError("one decision has too many ways to be worked out")
    return sorted(found)


def _is_fact(control: clingo.Control, symbol: clingo.Symbol) -> bool:
    atom = control.symbolic_atoms[symbol]
    return atom is not None and atom.is_fact


def _frugal_models(control: clingo.Control) -> list[tuple[str, ...]]:
    """Each model that is found rules out those which avoid less."""
    avoided = [atom.literal for atom in control.symbolic_atoms.by_signature(PREFERENCES[1], 2)]
    found: dict[frozenset[int] | None, set[tuple[str, ...]]] = defaultdict(set)

    def collect(model: clingo.Model) -> None:
        has = None if model.contains(_LAST_RESORT) else frozenset(filter(model.is_true, avoided))
        is_new = has not in found
        found[has].add(tuple(sorted(map(_text, model.symbols(shown=True)))))
        if is_new and has is not None:
            for other in avoided:
                if other not in has:
                    model.context.add_nogood([*has, other])

    control.configuration.solve.enum_mode = "record"  # type: ignore[union-attr]
    result = control.solve(on_model=collect)
    if sum(map(len, found.values())) > MAX_BRANCHES:
        raise TooManyError(f"one decision has more than {MAX_BRANCHES:,} branches")
    if not result.exhausted:
        raise UndecidedError("one decision has too many ways to be worked out")
    sets = [has for has in found if has is not None]
    kept = (has for has in found if has is None or not any(other < has for other in sets))
    return sorted({model for has in kept for model in found[has]})


def forget() -> None:
    """Drop the cache of atoms' texts."""
    _texts.clear()


def _locate(warnings: list[str], program: Program) -> str:
    lines = program.text.split("\n")
    numbers = {int(number) for warning in warnings for number in re.findall(r"<block>:(\d+)", warning)}
    return "\n".join([*warnings, *(lines[number - 1] for number in sorted(numbers) if number <= len(lines))])


def _text(symbol: clingo.Symbol) -> str:
    written = _texts.get(symbol)
    if written is None:
        written = _texts[symbol] = str(symbol)
    return written


def _reserve_ids(atoms: tuple[str, ...]) -> tuple[Iterable[str], int]:
    """Replace each `fresh(Key)` by a negative id, in the order of the keys."""
    terms = {atom: parse_fn(atom) for atom in atoms if "fresh(" in atom}
    keys = {key for term in terms.values() for key in subterms(term) if key.name == "fresh"}
    ids = {key: Fn("o", (-1 - n,)) for n, key in enumerate(sorted(keys, key=lambda key: template(text(key))))}

    def replace(term: Term) -> Term:
        if not isinstance(term, Fn) or not term.args:
            return term
        return ids[term] if term.name == "fresh" else Fn(term.name, tuple(map(replace, term.args)))

    return [text(replace(terms[atom])) if atom in terms else atom for atom in atoms], len(ids)


def _place(stage: str) -> tuple[int, int]:
    """When a stage comes, given as `name` or `name(Rank)`."""
    name, _, rank = stage.partition("(")
    return _STAGES[name], int(rank[:-1] or 1)


def _answer(atoms: Iterable[str], fresh: int) -> Answer:
    atoms = tuple(atoms)
    bodies: dict[str, list[str]] = defaultdict(list)
    for atom in atoms:
        name, _, rest = atom.partition("(")
        bodies[name].append(rest[:-1])

    def rows(name: str) -> list[tuple[Term, ...]]:
        return [parse_fn(f"row({body})").args for body in bodies.get(name, ())]

    def values(name: str) -> tuple[Term, ...]:
        return tuple(row[0] for row in rows(name))

    staged = (body.partition(",") for body in bodies["then"])
    steps = sorted((_place(stage), template(task), task) for stage, _, task in staged)
    decisions = rows("decided")
    if len(decisions) > 1:
        raise EncodingError(f"one task made several decisions: {bodies['decided']}")
    return Answer(
        add=group(bodies["add"]),
        remove=group(bodies["del"]),
        tasks=tuple(f"do({task})" for _, _, task in steps),
        decision=Decision(decisions[0][0], decisions[0][1], decisions[0][2], values("picked")) if decisions else None,
        objections=tuple(Objection(str(rule), reason) for rule, reason in rows("illegal")),
        unsupported=values("unsupported"),
        undecided=values("undecided"),
        reports=values("report"),
        used=frozenset(bodies["used"]),
        manner=frozenset(bodies["manner"]),
        looks=values("looks"),
        partial=PARTIAL in bodies,
        fresh=fresh,
        atoms=atoms if fresh else (),
    )
