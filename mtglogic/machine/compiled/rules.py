"""Rules as functions from relations to a relation. Each remembers its results, which all slices share."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from mtglogic.machine.compiled.clauses import FUNCTOR, VARIABLE, Expression, read_clauses
from mtglogic.machine.compiled.joins import Join, Lookup
from mtglogic.machine.compiled.source import Function, joining, selecting
from mtglogic.machine.compiled.values import Relation, Relations, Symbols
from mtglogic.machine.syntax import FAMILIES


class Input(NamedTuple):
    """A node that a rule reads, and the sign of the literal that does."""

    node: str
    sign: int


class Library:
    """The rules translated so far, and all that they remember."""

    def __init__(self) -> None:
        self.symbols = Symbols()
        self.relations = Relations(self.symbols)
        self._rules: dict[str, CompiledRule] = {}
        self._selectors: dict[Expression, _Selector] = {}
        self._memos: dict[object, dict[Any, Any]] = {}

    def rule(self, text: str) -> CompiledRule:
        """The translation of a rule with one plain head."""
        if text not in self._rules:
            self._rules[text] = CompiledRule(text, self)
        return self._rules[text]

    def selector(self, pattern: Expression) -> _Selector | None:
        """What selects the rows that fit a pattern, unless all do."""
        if pattern.args == tuple(Expression(VARIABLE, f"V{place}") for place in range(len(pattern.args))):
            return None
        nameless = pattern._replace(name="")
        if nameless not in self._selectors:
            self._selectors[nameless] = _Selector(nameless, self.symbols)
        return self._selectors[nameless]

    def memo(self, owner: object) -> dict[Any, Any]:
        """A dictionary that is emptied along with the relations."""
        return self._memos.setdefault(owner, {})

    def forget(self) -> None:
        """Drop every relation and result, and keep the translations."""
        for memo in self._memos.values():
            memo.clear()
        for relation in self.relations.values():
            relation.cache.clear()
        self.relations = Relations(self.symbols)


class _Selector:
    """The function of a pattern, written when it is first needed."""

    def __init__(self, pattern: Expression, symbols: Symbols) -> None:
        self.function: Callable[..., Any] = lambda relation: self._write(pattern, symbols)(relation)

    def _write(self, pattern: Expression, symbols: Symbols) -> Function:
        self.function = selecting(pattern, symbols)
        return self.function


class _Clause:
    """One alternative of a rule. Most never fire, so the function is written when it is first needed."""

    def __init__(self, join: Join, inputs: list[Input], library: Library) -> None:
        self.join, self.memo = join, library.memo(self)
        self.function: Function | None = None
        needed = {step.selection for step in join.steps if isinstance(step, Lookup) and not step.negated}
        self.selections: list[tuple[int, _Selector | None, bool]] = []
        for number, (pattern, sign) in enumerate(join.selections):
            read = Input(_node(pattern), sign)
            inputs += [] if read in inputs else [read]
            self.selections.append((inputs.index(read), library.selector(pattern), number in needed))


class CompiledRule:
    """Called with the relations of its `inputs`, gives the rows of its head."""

    def __init__(self, text: str, library: Library) -> None:
        self.inputs: list[Input] = []
        self._clauses = [_Clause(Join(clause), self.inputs, library) for clause in read_clauses(text)]
        self.rising = frozenset(name for clause in self._clauses for name in clause.join.rising)
        self._library = library
        self.memo = library.memo(self)

    def __call__(self, given: tuple[Relation, ...]) -> Relation:
        relations, results = self._library.relations, []
        for clause in self._clauses:
            selected = []
            for place, selector, needed in clause.selections:
                relation = given[place]
                if selector and relation.rows:
                    part = relation.cache.get(selector)
                    if part is None:
                        part = relation.cache[selector] = relations[frozenset(selector.function(relation))]
                    relation = part
                if needed and not relation.rows:
                    break
                selected.append(relation)
            else:
                key = tuple(selected)
                result = clause.memo.get(key)
                if result is None:
                    clause.function = clause.function or joining(clause.join, relations.symbols)
                    result = clause.memo[key] = relations[frozenset(clause.function(*key))]
                results.append(result)
        return results[0] if len(results) == 1 else relations.union(results)


def _node(pattern: Expression) -> str:
    key = pattern.args[FAMILIES[pattern.name]] if pattern.name in FAMILIES else None
    return f"{pattern.name}.{key.name}/{len(key.args)}" if key and key.kind == FUNCTOR else pattern.name
