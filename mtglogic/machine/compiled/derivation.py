"""Works out the predicates that one task asks for and no others, on the facts themselves.

A clause looks at its literals in turn and stops at the first that rules it out, so predicates depend on each other only
as far as the rules that are live on this state make them. Those that do depend on each other are settled together:

- A positive literal reads what has been derived so far, round after round, until nothing is new.
- A negative literal reads a guess: at first nothing, and then what came of the last guess. The guesses are by turns
  lower and upper bounds on every answer set, so one that gives itself is the only answer set.
- Through an aggregate they are no bounds, and an atom could come to support itself. That cannot happen in a recursion
  that goes down the parts of a term. Any other is derived once more, with aggregates reading only what has been.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from mtglogic.machine.compiled.rules import ABSENT, NEGATIVE, NEITHER, POSITIVE, PRESENT, Clause, Cone, Guarded, Library
from mtglogic.machine.compiled.values import DoubtError, Relation
from mtglogic.machine.state import Groups

VARIES = Relation(frozenset([()]))
"""Stands for the rows of a predicate that depends on a choice which is still open."""

_MAX_ROUNDS = 2_000
_MAX_GUESSES = 30
_MAX_ROWS = 200_000
_NO_CYCLE = 1 << 30


class Derivation:
    """One task on one state, with every choice either made or open."""

    def __init__(self, library: Library, cone: Cone, inputs: Groups, off: Collection[int]) -> None:
        """The rules whose numbers are `off` are left out."""
        self._library, self._cone, self._inputs, self._off = library, cone, inputs, off
        self._empty = library.relations.empty
        self.known: dict[str, Relation] = {}
        self.open: dict[str, tuple[Relation, list[Clause]]] = {}
        """For each predicate that varies: the rows that it has in any case, and the clauses that may add to them."""
        self.fired: list[tuple[str, Clause]] = []
        self.read: dict[str, frozenset[str]] = {}
        self._stack: list[str] = []
        self._places: dict[str, int] = {}
        self._lowest = _NO_CYCLE  # The first place on the stack that the predicate in hand has turned out to need.
        self._so_far: dict[str, Relation] = {}
        self._changes = 0
        self._guesses: dict[str, Relation] = {}
        self._guessed: list[tuple[str, tuple[int] | None, int]] = []

    def rows(self, node: str) -> Relation:
        """The rows of a predicate, or of part of a family. Within a recursion, those so far."""
        found = self.known.get(node)
        if found is not None:
            return found
        groups = self._cone[node]
        if groups is None:
            facts = self.read[node] = self._inputs[node]
            found = self.known[node] = self._library.relations.of(facts) if facts else self._empty
            return found
        if node in self._places:
            self._lowest = min(self._lowest, self._places[node])
            return self._so_far.get(node, self._empty)
        outer, self._lowest = self._lowest, _NO_CYCLE
        place = self._places[node] = len(self._stack)
        marks = len(self._guessed), len(self.fired)
        self._stack.append(node)
        found = self._derive(node, groups)
        if self._lowest == _NO_CYCLE:
            del self._places[self._stack.pop()]
            self.known[node], self._lowest = found, outer
            return found
        found = self._recur(node, groups, found, *marks)
        self._lowest = min(outer, self._lowest) if self._lowest < place else outer
        return found

    def _derive(self, head: str, groups: list[Guarded]) -> Relation:
        known, results = self.known, []
        varying: list[Clause] = []
        for guard, column, keyed, plain in groups:
            lists = [plain]
            if guard:
                first = known.get(guard) or self.rows(guard)
                if not first.rows:
                    continue
                if first is VARIES:
                    lists += keyed.values()
                elif keyed:
                    lists += [keyed[functor] for functor in keyed.keys() & first.by_functor(column).keys()]
            for clauses in lists:
                if clauses and type(clauses[0]) is bytes:
                    clauses[:] = map(self._library.clause, clauses)
                for clause in clauses:
                    result = self.result(clause)
                    if result.rows:
                        self.fired.append((head, clause))
                        if result is VARIES or clause.chooses:
                            varying.append(clause)
                        else:
                            results.append(result)
        found = self._library.relations.union(results) if results[1:] else results[0] if results else self._empty
        if varying:
            self.open[head] = found, varying
            return VARIES
        return found

    def result(self, clause: Clause) -> Relation:
        """The rows that one clause derives."""
        known, selected, varies = self.known, [], False
        for node, selector, role, sign in clause.selections:
            relation = known.get(node)
            if relation is None:
                relation = self.rows(node)
                if sign != POSITIVE and node not in known:
                    relation = self._guesses.get(node, self._empty)
                    self._guessed.append((node, selector, sign))
            if relation is VARIES:
                varies = True
                continue
            if selector and relation.rows:
                relation = relation.cache.get(selector) or self._library.select(relation, selector)
            if role == (ABSENT if relation.rows else PRESENT):
                return self._empty
            selected.append(relation)
        if clause.rule in self._off:
            return self._empty
        if varies:
            return VARIES
        key = tuple(selected)
        return clause.memo.get(key) or self._library.fire(clause, key)

    def _recur(self, node: str, groups: list[Guarded], found: Relation, guessed: int, fired: int) -> Relation:
        """Settle the predicates from this one up the stack, unless they turn out to need an earlier one."""
        place, changes, guesses = self._places[node], -1, 0
        members: set[str] = set()
        for _ in range(_MAX_ROUNDS):
            if found is not self._so_far.get(node, self._empty):
                self._so_far[node] = found
                self._changes += 1
            if self._lowest < place:
                return found
            if len(found.rows) > _MAX_ROWS:
                break
            members.update(self._stack[place:])
            if changes == self._changes:
                if self._guessed_right(self._guessed[guessed:]):
                    self._close(place, guessed, fired, members)
                    return found
                if (guesses := guesses + 1) > _MAX_GUESSES:
                    raise DoubtError("no guess gives itself")
                self._guesses.update({member: self._so_far.pop(member, self._empty) for member in members})
            for member in self._stack[place + 1 :]:
                del self._places[member]
            del self._stack[place + 1 :], self._guessed[guessed:]
            changes, fired = self._changes, len(self.fired)
            found = self._derive(node, groups)
        raise DoubtError("a recursion goes on")

    def _guessed_right(self, guessed: Iterable[tuple[str, tuple[int] | None, int]]) -> bool:
        for node, selector, _ in guessed:
            pair = [self._guesses.get(node, self._empty), self._so_far.get(node, self._empty)]
            if selector and VARIES not in pair:
                pair = [it.cache.get(selector) or self._library.select(it, selector) for it in pair]
            if pair[0] is not pair[1]:
                return False
        return True

    def _close(self, place: int, guessed: int, fired: int, members: set[str]) -> None:
        if any(sign == NEITHER for _, _, sign in self._guessed[guessed:]):
            clauses = frozenset(it for it in self.fired[fired:] if self._so_far.get(it[0], VARIES) is not VARIES)
            if clauses not in self._library.results:
                self._library.results[clauses] = _is_tangled(clauses)
            if self._library.results[clauses] and not self._is_founded(clauses):
                raise DoubtError("an atom supports itself through an aggregate")
        for member in self._stack[place:]:
            del self._places[member]
            self.known[member] = self._so_far.get(member, self._empty)
        for member in members:
            self._so_far.pop(member, None)
            self._guesses.pop(member, None)
        del self._stack[place:], self._guessed[guessed:]

    def _is_founded(self, fired: Collection[tuple[str, Clause]]) -> bool:
        """Whether a recursion's rows follow from nothing, each once its aggregates have reached their final results."""
        library, final = self._library, self.known | self._so_far
        again = {head: self._empty for head, _ in fired}

        def selected(clause: Clause, own: Mapping[str, Relation]) -> tuple[Relation, ...]:
            found = []
            for node, selector, _, sign in clause.selections:
                rows = own[node] if sign != NEGATIVE and node in own else final.get(node, self._empty)
                found.append(rows.cache.get(selector) or library.select(rows, selector) if selector else rows)
            return tuple(found)

        ordered, before = sorted(fired, key=lambda it: it[1].rule), None
        while again != before:
            before = dict(again)
            for head, clause in ordered:
                given, width = selected(clause, again), len(next(iter(final[head].rows)))
                rows = (clause.memo.get(given) or library.fire(clause, given)).rows & final[head].rows
                if clause.with_totals != clause.code and not rows <= again[head].rows:
                    now, last = (library.run(clause, clause.with_totals, it) for it in (given, selected(clause, {})))
                    rows = frozenset(row[:width] for row in now & last)
                if not rows <= again[head].rows:
                    again[head] = library.relations[again[head].rows | rows]
        return all(rows is final[head] for head, rows in again.items())


def _is_tangled(fired: Iterable[tuple[str, Clause]]) -> bool:
    """Whether some clauses make a recursion through an aggregate that does not go down the parts of a term."""
    writers: dict[str, list[Clause]] = defaultdict(list)
    for head, clause in fired:
        writers[head].append(clause)
    edges = {head: {it[0] for clause in clauses for it in clause.selections} for head, clauses in writers.items()}
    reach = {head: _reach(head, edges) for head in writers}
    for head in writers:
        group = {other for other in reach[head] if head in reach.get(other, ())}
        clauses = [clause for member in group for clause in writers[member]]
        counts = any(sign == NEITHER and node in group for clause in clauses for node, _, _, sign in clause.selections)
        if counts and any(not group.isdisjoint(clause.rising) for clause in clauses):
            return True
    return False


def _reach(start: str, edges: Mapping[str, set[str]]) -> set[str]:
    found: set[str] = set()
    todo = [start]
    while todo:
        fresh = edges.get(todo.pop(), found) - found
        found |= fresh
        todo += fresh
    return found
