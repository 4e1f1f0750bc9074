"""Runs rules on the shapes of terms in place of the terms, which shows which rules could possibly fire.

A shape is an integer. Its low half has a bit for each symbol that may stand outermost, and its high half one for each
that may stand at any depth. A node (a predicate, or one part of a family) has a shape for each argument.
"""

from __future__ import annotations

import marshal
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from operator import or_
from typing import Any

from mtglogic.machine.syntax import Rule
from mtglogic.machine.tokens import NUMBER
from mtglogic.terms import Fn, Term, parse_fn

Row = tuple[int, ...]
"""The shapes of a node's arguments."""

_MAX_DEPTH = 60


class Alphabet:
    """The bits of one rule base's symbols."""

    def __init__(self, rules: Sequence[Rule]) -> None:
        self._rules = rules
        symbols = sorted({symbol for rule in rules for symbol in rule.tested})
        self._bits = {symbol: 2 << place for place, symbol in enumerate(symbols)}
        self._read = {node for rule in rules for node in rule.reads}
        self.width = len(symbols) + 1
        self._facts: dict[str, Row] = {}
        self._compiled: dict[int, tuple[Any, ...]] = {}

    def row(self, facts: frozenset[str]) -> Row:
        """The shapes in a group of facts, which is not empty."""
        rows = {self._facts.get(fact) or self._fact(fact) for fact in facts}
        found = rows.pop()
        for other in rows:
            found = tuple(map(or_, found, other))
        return found

    def forget(self) -> None:
        """Drop what was cached about particular facts."""
        self._facts.clear()

    def compiled(self, number: int) -> tuple[Any, ...]:
        """A rule's outline, with bits for symbols."""
        found = self._compiled.get(number)
        if found is None:
            variables, body, heads = marshal.loads(self._rules[number].outline)
            results = [
                (name, self._steps(steps), [list(map(self._term, args)) for args in forms])
                for name, steps, forms in heads
                if name in self._read
            ]
            found = self._compiled[number] = ([(1 << 2 * self.width) - 1] * variables, self._steps(body), results)
        return found

    def _fact(self, fact: str) -> Row:
        found = self._facts[fact] = tuple(
            self._bit(arg) | self._within(arg) << self.width for arg in parse_fn(fact).args
        )
        return found

    def _bit(self, term: Term) -> int:
        symbol = (
            f"{term.name}/{len(term.args)}"
            if isinstance(term, Fn)
            else NUMBER
            if isinstance(term, int)
            else f'"{term}"'
        )
        return self._bits.get(symbol, 1)

    def _within(self, term: Term) -> int:
        bits = self._bit(term)
        for arg in term.args if isinstance(term, Fn) else ():
            bits |= self._within(arg)
        return bits

    def _term(self, term: tuple[Any, ...]) -> tuple[int, int, tuple[int, ...]]:
        outer, symbols, top, nested = term
        within = sum({self._bits.get(symbol, 1) for symbol in symbols})
        return (self._bits.get(outer, 1) | within << self.width if outer else 0), top, nested

    def _steps(self, steps: list[Any]) -> list[Any]:
        return [
            [
                (
                    node,
                    list(map(self._term, values)),
                    [(place, *self._term(test)) for place, test in enumerate(tests) if test[0] or test[2] >= 0],
                )
                for node, values, tests in alternatives
            ]
            for alternatives in steps
        ]


class Evaluation:
    """Works out the rows of the nodes that are asked for and no others, and which of their rules are live."""

    def __init__(
        self, alphabet: Alphabet, writers: Mapping[str, Sequence[int]], given: Callable[[str], Row | None]
    ) -> None:
        """`writers` has every derived node. `given` is asked once for each input that matters."""
        self._alphabet, self._writers, self._given = alphabet, writers, given
        self._width = alphabet.width
        self._low = (1 << alphabet.width) - 1
        self._rows: dict[str, Row | None] = {}
        self._readers: dict[str, dict[int, None]] = defaultdict(dict)
        self._todo: dict[int, None] = {}
        self._depth = 0
        self.live: set[int] = set()

    def settle(self, node: str) -> None:
        """Make `live` final for the rules that write a node."""
        if node not in self._rows:
            self._open(node)
            self._drain()

    def attempt(self, number: int) -> None:
        """Make `live` final for one rule."""
        self._run(number)
        self._drain()

    def _drain(self) -> None:
        while self._todo:
            self._run(self._todo.popitem()[0])

    def _open(self, node: str) -> None:
        writers = self._writers.get(node)
        self._rows[node] = self._given(node) if writers is None else None
        if writers and self._depth > _MAX_DEPTH:
            self._todo.update(dict.fromkeys(writers))
        elif writers:
            self._depth += 1
            for number in writers:
                self._run(number)
            self._depth -= 1

    def _run(self, number: int) -> None:
        blank, body, heads = self._alphabet.compiled(number)
        known = self._satisfy(body, blank[:], number)
        if known is None:
            return
        self.live.add(number)
        for name, steps, forms in heads:
            local = self._satisfy(steps, known[:], number) if steps else known
            if local is None:
                continue
            if name not in self._rows:  # another head of the same choice
                self._open(name)
            before = row = self._rows[name]
            for args in forms:
                values = self._values(args, local)
                row = tuple(values) if row is None else tuple(map(or_, row, values))
            if row != before:
                self._rows[name] = row
                self._todo.update(self._readers[name])

    def _values(self, terms: list[Any], known: list[int]) -> list[int]:
        values = []
        for shape, top, nested in terms:
            for variable in nested:
                shape |= known[variable] >> self._width << self._width
            values.append(known[top] if top >= 0 else shape)
        return values

    def _satisfy(self, steps: list[Any], known: list[int], number: int) -> list[int] | None:
        rows, low, width = self._rows, self._low, self._width
        for alternatives in steps:
            merged = None
            for node, values, tests in alternatives:
                if node is None:
                    row: Sequence[int] | None = self._values(values, known)
                else:
                    if node not in rows:
                        self._open(node)
                    self._readers[node][number] = None
                    row = rows[node]
                if row is None:
                    continue
                local = known[:] if len(alternatives) > 1 else known
                for place, wanted, top, nested in tests:
                    shape = row[place]
                    if top >= 0:
                        local[top] = shape = shape & local[top]
                        if not shape & low:
                            break
                    elif shape & wanted != wanted:
                        break
                    elif nested:
                        shape >>= width
                        shape |= shape << width
                        for variable in nested:
                            local[variable] &= shape
                        if not all(local[variable] & low for variable in nested):
                            break
                else:
                    merged = local if merged is None else list(map(or_, merged, local))
            if merged is None:
                return None
            known = merged
        return known
