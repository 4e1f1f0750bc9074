"""What is worked out about a rule base before any question: each clause's code, and the tasks in which it could fire.

Plans are plain data, so that they can be kept on disk and a process reads only those that it uses. Their names are
interned, which marshal preserves, so that looking one up compares no text.
"""

from __future__ import annotations

import marshal
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from sys import intern
from typing import Any

from mtglogic.machine.compiled.clauses import FUNCTOR, VARIABLE, Expression, read_clauses
from mtglogic.machine.compiled.joins import Join, Lookup, Total
from mtglogic.machine.compiled.rules import ABSENT, CHOICES, PRESENT, READ, Plans
from mtglogic.machine.compiled.source import joining, selecting
from mtglogic.machine.compiled.values import DoubtError
from mtglogic.machine.syntax import FAMILIES, GUARDS, ON_DEMAND, Rule, Statement
from mtglogic.machine.tokens import split, statements

_EVERY_TASK = -1
_SAMPLES = 6
"""The functions are so alike that a few of them serve as a dictionary for compressing each."""


def translate(rule: Rule) -> list[Any]:
    """A rule's clauses, each as (selections, rising predicates, code, code with totals). Without code, none runs."""
    try:
        return [_clause(Join(clause)) for clause in read_clauses(_body(rule) if rule.always else rule.text)]
    except DoubtError:
        return [((), (), b"", b"")]


def plan(rules: Sequence[Rule], translations: Sequence[list[Any]]) -> Plans:
    """The plans for some rules, from what `translate` made of each."""
    clauses: list[Any] = [
        (number, *clause) for number, translation in enumerate(translations) for clause in translation
    ]
    nodes = sorted({read[0] for _, selections, *_ in clauses for read in selections})
    tasks = {node: 1 << place for place, node in enumerate(node for node in nodes if node.startswith("do."))}
    codes: dict[bytes, int] = {}
    writers: dict[str, list[Any]] = defaultdict(list)
    readers: dict[str, list[Any]] = defaultdict(list)
    for (number, selections, rising, *code), mask in zip(clauses, _masks(rules, clauses, tasks), strict=True):
        rule = rules[number]
        reads: tuple[Any, ...] = tuple(
            (node, codes.setdefault(selector, len(codes)) if selector else None, *rest)
            for node, selector, *rest in selections
        )
        record = marshal.dumps((number, rule.always, reads, rising, *(codes.setdefault(it, len(codes)) for it in code)))
        guard = (reads[0][0], *reads[0][5]) if reads and reads[0][2] == PRESENT else ("", 0, "")
        for head in (*rule.heads, CHOICES) if rule.always else rule.heads:
            writers[head].append((mask, *guard, record))
        for node in () if rule.always else {read[0] for read in reads}:
            readers[node].append((mask, rule.heads[0], record))
    primer = b"".join(list(codes)[:: len(codes) // _SAMPLES + 1])
    return Plans(
        tasks,
        {head: zlib.compress(marshal.dumps(found)) for head, found in writers.items()},
        {node: zlib.compress(marshal.dumps(found)) for node, found in readers.items() if node in writers},
        [code and _compressed(code, primer) for code in codes],
        primer,
        [marshal.dumps(tuple(getattr(rule, name) for name in Statement._fields)) for rule in rules],
    )


def _compressed(code: bytes, primer: bytes) -> bytes:
    compressor = zlib.compressobj(zdict=primer)
    return compressor.compress(code) + compressor.flush()


def _body(rule: Rule) -> str:
    """A rule that says whether a choice, a constraint or an optimisation is in force."""
    ((_, tokens),) = statements(rule.text)
    body = split(tokens[2:-1], ":")[1:] if tokens[0][0] == "#" else split(tokens, ":-")[1:]
    return f"applies :- {' '.join(body[0])}." if body else "applies."


def _clause(join: Join) -> tuple[Any, ...]:
    """Selections that can rule a clause out come first: the task, and then the others as they are written."""
    roles: dict[int, int] = {}
    for step in join.steps:
        if isinstance(step, Lookup) and not (step.negated and step.variables):
            roles.setdefault(step.selection, ABSENT if step.negated else PRESENT)

    def urgency(place: int) -> tuple[bool, bool, int]:
        name = join.selections[place].pattern.name
        return place not in roles, name in ON_DEMAND, GUARDS.index(name) if name in GUARDS else len(GUARDS)

    selections = []
    for place in sorted(range(len(join.selections)), key=urgency):
        pattern, sign = join.selections[place]
        key = next(_functors(pattern), (0, ""))
        selections.append(
            (_node(pattern), _selector(pattern._replace(name="")), roles.get(place, READ), sign, place, key)
        )
    code, counts = joining(join), any(isinstance(step, Total) for step in join.steps)
    return tuple(selections), tuple(sorted(join.rising)), code, joining(join, with_totals=True) if counts else code


def _functors(pattern: Expression) -> Iterator[tuple[int, str]]:
    """The columns in which a pattern fixes the outermost functor, but for the one that its node does."""
    for column, arg in enumerate(pattern.args):
        if arg.kind == FUNCTOR and column != FAMILIES.get(pattern.name):
            yield column, intern(f"{arg.name}/{len(arg.args)}")


@cache
def _selector(pattern: Expression) -> bytes | None:
    """What selects the rows that fit a pattern, unless all do."""
    whole = tuple(Expression(VARIABLE, f"V{place}") for place in range(len(pattern.args)))
    return None if pattern.args == whole else selecting(pattern)


def _node(pattern: Expression) -> str:
    key = pattern.args[FAMILIES[pattern.name]] if pattern.name in FAMILIES else None
    return intern(f"{pattern.name}.{key.name}/{len(key.args)}" if key and key.kind == FUNCTOR else pattern.name)


def _masks(rules: Sequence[Rule], clauses: Sequence[Any], tasks: Mapping[str, int]) -> list[int]:
    """For each clause, a bit for each kind of task in which it could fire, going by the names of predicates alone."""
    possible = dict.fromkeys((head for rule in rules for head in rule.heads), 0) | dict(tasks)
    needs = [[read[0] for read in clause[1] if read[2] == PRESENT and read[0] in possible] for clause in clauses]
    waiting = defaultdict(list)
    for place, nodes in enumerate(needs):
        for node in nodes:
            waiting[node].append(place)
    masks, todo = [0] * len(clauses), set(range(len(clauses)))
    while todo:
        grown = set()
        for place in todo:
            mask = _EVERY_TASK
            for node in needs[place]:
                mask &= possible[node]
            masks[place] = mask
            for head in rules[clauses[place][0]].heads:
                if mask & ~possible[head]:
                    possible[head] |= mask
                    grown.add(head)
        todo = {place for head in grown for place in waiting[head]}
    return masks
