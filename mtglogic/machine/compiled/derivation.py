"""Works out the predicates that one task asks for and no others, on the facts themselves.

A clause looks at its literals in turn and stops at the first that rules it out, so predicates depend on each other only
as far as the rules that are live on this state make them. Those that do are derived again whenever something that they
read has changed, until nothing does. Every row then has a rule that derives it.

That is an answer set unless some rows only support each other, having first come from a negation or a count that was
read too early. Where that could be so, the rows are derived once more from nothing, to make sure.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from mtglogic.machine.compiled.rules import ABSENT, NEGATIVE, POSITIVE, PRESENT, Clause, Cone, Guarded, Library
from mtglogic.machine.compiled.values import DoubtError, Relation
from mtglogic.machine.state import Groups

VARIES = Relation(frozenset([()]))
"""Stands for the rows of a predicate that depends on a choice which is still open."""

_MAX_ROUNDS = 2_000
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
        self.fired: dict[str, list[Clause]] = {}
        self.read: dict[str, frozenset[str]] = {}
        # The rest is about the predicates that are not settled yet. They are found as in Tarjan's algorithm.
        self._head = ""
        self._places: dict[str, int] = {}
        self._lowest = _NO_CYCLE  # The first place that the predicate in hand has turned out to need.
        self._so_far: dict[str, Relation] = {}
        self._finished: list[str] = []
        self._groups: dict[str, list[Guarded]] = {}  # Their clauses, without those that are ruled out for good.
        self._readers: dict[str, set[str]] = defaultdict(set)
        self._stale: set[str] = set()
        self._early: dict[Clause, Relation] = {}  # What came of negating or counting some rows so far.
        self._retracted: set[str] = set()

    def rows(self, node: str) -> Relation:
        """The rows of a predicate, or of part of a family. Within a recursion, those so far."""
        found = self.known.get(node)
        if found is not None:
            return found
        groups = self._cone[node]
        if not groups:
            facts = None if groups is not None else self.read.setdefault(node, self._inputs[node])
            found = self.known[node] = self._library.relations.of(facts) if facts else self._empty
            return found
        if node in self._places:
            if self._places[node] < self._lowest:
                self._lowest = self._places[node]
            self._readers[node].add(self._head)
            return self._so_far.get(node, self._empty)
        reader, outer, start = self._head, self._lowest, len(self._finished)
        self._lowest = _NO_CYCLE
        place = self._places[node] = len(self._places)
        found = self._derive(node, groups)
        if self._lowest == _NO_CYCLE:
            del self._places[node]
            self.known[node] = found
        else:
            self._finished.append(node)
            self._update(node, found)
            if self._lowest >= place and self._settle(place, start):
                found = self.known[node]
            else:
                found, outer = self._so_far.get(node, self._empty), min(outer, self._lowest)
                self._readers[node].add(reader)
        self._head, self._lowest = reader, outer
        return found

    def _derive(self, head: str, groups: list[Guarded]) -> Relation:
        self._head = head
        known, empty, results, fired, alive = self.known, self._empty, [], [], []
        varying: list[Clause] = []
        for group in groups:
            if guard := group[0]:
                first = known.get(guard) or self.rows(guard)
                if first is empty:
                    if guard not in known:
                        alive.append(group)
                    continue
            _, column, keyed, plain = group
            lists = [plain]
            if keyed:
                if first is VARIES:
                    lists += keyed.values()
                else:
                    lists += [keyed[functor] for functor in keyed.keys() & first.by_functor(column).keys()]
            alive.append(group)
            for clauses in lists:
                if clauses and type(clauses[0]) is bytes:
                    clauses[:] = map(self._library.clause, clauses)
                for clause in clauses:
                    result = self.result(clause)
                    if self._early and clause in self._early:
                        if not self._early[clause].rows <= result.rows:
                            self._retracted.add(head)
                        self._early[clause] = result
                    if result is not empty:
                        fired.append(clause)
                        if result is VARIES or clause.chooses:
                            varying.append(clause)
                        else:
                            results.append(result)
        if self._lowest != _NO_CYCLE:
            self._groups[head] = alive
        if fired or head in self.fired:
            self.fired[head] = fired
        found = self._library.relations.union(results) if results[1:] else results[0] if results else self._empty
        if varying:
            self.open[head] = found, varying
            return VARIES
        return found

    def result(self, clause: Clause) -> Relation:
        """The rows that one clause derives."""
        known, empty, selected, varies = self.known, self._empty, [], False
        for node, selector, role, sign in clause.selections:
            relation = known.get(node)
            if relation is None:
                relation = self.rows(node)
                if sign != POSITIVE and node not in known:
                    self._early.setdefault(clause, self._empty)
            if relation is VARIES:
                varies = True
                continue
            if selector and relation is not empty:
                relation = relation.cache.get(selector) or self._library.select(relation, selector)
            if role == (PRESENT if relation is empty else ABSENT):
                return empty
            selected.append(relation)
        if clause.rule in self._off:
            return self._empty
        if varies:
            return VARIES
        key = tuple(selected)
        return clause.memo.get(key) or self._library.fire(clause, key)

    def _update(self, node: str, found: Relation) -> None:
        if found is not self._so_far.get(node, self._empty):
            if len(found.rows) > _MAX_ROWS:
                raise DoubtError("a recursion goes on")
            self._so_far[node] = found
            self._stale |= self._readers[node]

    def _settle(self, place: int, start: int) -> bool:
        """Settle the predicates from a place on. False if they turn out to need an earlier one."""
        for _ in range(_MAX_ROUNDS):
            stale = [node for node in self._finished[start:] if node in self._stale]
            if not stale:
                self._close(self._finished[start:])
                del self._finished[start:]
                return True
            for node in stale:
                self._stale.discard(node)
                self._update(node, self._derive(node, self._groups[node]))
                if self._lowest < place:
                    return False
        raise DoubtError("a recursion goes on")

    def _close(self, members: list[str]) -> None:
        for member in members:
            del self._places[member]
            self.known[member] = self._so_far.pop(member, self._empty)
        if self._early:
            fixed = (member for member in members if self.known[member] is not VARIES)
            fired = frozenset((head, clause) for head in fixed for clause in self.fired.get(head, ()))
            if self._retracted.isdisjoint(members):
                if fired not in self._library.results:
                    self._library.results[fired] = _tangled(fired)
                    self._library.relations.size += len(fired)
                fired = self._library.results[fired]
            if fired and not self._is_founded(fired):
                raise DoubtError("some atoms only support each other")

    def _is_founded(self, fired: Collection[tuple[str, Clause]]) -> bool:
        """Whether a recursion's rows follow from nothing, each once its aggregates have reached their final results."""
        library, final = self._library, self.known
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


def _tangled(fired: Iterable[tuple[str, Clause]]) -> set[tuple[str, Clause]]:
    """The clauses that make a recursion through a negation or a count that does not go down the parts of a term."""
    writers: dict[str, list[Clause]] = defaultdict(list)
    for head, clause in fired:
        writers[head].append(clause)
    edges = {head: {it[0] for clause in clauses for it in clause.selections} for head, clauses in writers.items()}
    reach = {head: _reach(head, edges) for head in writers}
    found: set[tuple[str, Clause]] = set()
    for head in writers:
        group = {other for other in reach[head] if head in reach.get(other, ())}
        clauses = [clause for member in group for clause in writers[member]]
        counts = any(sign != POSITIVE and node in group for clause in clauses for node, _, _, sign in clause.selections)
        if counts and any(not group.isdisjoint(clause.rising) for clause in clauses):
            found.update((head, clause) for clause in writers[head])
    return found


def _reach(start: str, edges: Mapping[str, set[str]]) -> set[str]:
    found: set[str] = set()
    todo = [start]
    while todo:
        fresh = edges.get(todo.pop(), found) - found
        found |= fresh
        todo += fresh
    return found
