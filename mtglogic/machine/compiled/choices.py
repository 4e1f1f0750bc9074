"""Hands clingo the choices and constraints in force, with the rules between them and the rows that those read."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from mtglogic.machine import solver
from mtglogic.machine.compiled.derivation import VARIES, Derivation
from mtglogic.machine.compiled.rules import CHOICES, Cone, Library
from mtglogic.machine.compiled.values import Relation
from mtglogic.machine.solver import FRUGAL, OUTPUTS, PARTIAL, PREFERENCES, Program


def models(library: Library, cone: Cone, before: Derivation) -> list[dict[str, Relation]]:
    """For each way that the choices can go, the rows of the predicates that the other rules read."""
    numbers: set[int] = set()
    arities: dict[str, int] = {}
    given: dict[str, Relation] = {}
    prefers = before.rows(PARTIAL).rows or before.rows(FRUGAL).rows
    todo = [CHOICES, *([PARTIAL, *PREFERENCES] if prefers else [])]
    for node in todo:
        if node in given:
            continue
        given[node] = before.rows(node)
        if given[node] is VARIES:
            given[node], clauses = before.open[node]
            for rule in map(library.statement, {clause.rule for clause in clauses} - numbers):
                todo += (*rule.reads, *rule.heads)
                arities.update(zip(rule.heads, rule.arities, strict=True))
            numbers.update(clause.rule for clause in clauses)
    shown = [
        name
        for name in sorted(arities)
        if name in OUTPUTS
        or any(head not in arities and before.result(clause).rows for head, clause in cone.readers(name))
    ]
    key = (frozenset(numbers), tuple(shown), frozenset(given.items()))
    if key not in library.results:
        chosen = tuple(map(library.statement, sorted(numbers)))
        program = Program.of(chosen, {name: arities[name] for name in shown})
        facts = (atom for node in sorted(given) for atom in given[node].atoms(node.partition(".")[0]))
        found = solver.models(program, "".join(f"{fact}." for fact in facts))
        library.results[key] = [_relations(library, shown, model) for model in found]
        library.relations.size += len(found) * len(shown)
    known: list[dict[str, Relation]] = library.results[key]
    return known


def _relations(library: Library, names: Sequence[str], model: Sequence[str]) -> dict[str, Relation]:
    atoms = defaultdict(list)
    for atom in model:
        atoms[atom.partition("(")[0]].append(atom)
    return {name: library.relations.of(frozenset(atoms[name])) for name in names}
