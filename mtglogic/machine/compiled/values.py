"""Terms and relations that exist only once each, so that comparing and hashing them takes constant time."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from operator import itemgetter
from sys import intern
from typing import Any, TypeAlias

from mtglogic.terms import Fn, Term, parse_fn, text

Value: TypeAlias = "Symbol | int"
Row: TypeAlias = "tuple[Value, ...]"

_NUMBER, _CONSTANT, _STRING, _COMPOUND = 1, 2, 3, 4
_LARGEST = 2**31 - 1
_LONGEST_SPAN = 100_000
_SYMBOL_BYTES = 400
_RELATION_ROWS = 5
"""An empty relation takes about the room of so many rows."""

MAX_SYMBOL_BYTES = 30_000_000


class DoubtError(Exception):
    """This call is for clingo to answer."""


def fits(number: int) -> int:
    """A number, if it has at most 32 bits."""
    if abs(number) > _LARGEST:
        raise DoubtError("a number that clingo would wrap")
    return number


def quotient(one: int, other: int) -> int:
    """Rounded towards zero, as in clingo."""
    return abs(one) // abs(other) * (1 if (one < 0) == (other < 0) else -1)


def span(low: int, high: int) -> range:
    """The numbers of an interval."""
    if high - low > _LONGEST_SPAN:
        raise DoubtError("a long interval")
    return range(low, high + 1)


class Symbol:
    """A term other than a number."""

    __slots__ = ("_order", "args", "functor", "text")

    def __init__(self, functor: str, args: Row, written: str, order: tuple[Any, ...] | None = None) -> None:
        self.functor, self.args, self.text, self._order = functor, args, written, order

    @property
    def order(self) -> tuple[Any, ...]:
        """A key that sorts as clingo does."""
        if self._order is None:
            self._order = (_COMPOUND, len(self.args), self.functor.rpartition("/")[0], *map(_order, self.args))
        return self._order

    def __str__(self) -> str:
        return self.text

    def __lt__(self, other: Value) -> bool:
        return self.order < _order(other)

    def __le__(self, other: Value) -> bool:
        return self.order <= _order(other)

    def __gt__(self, other: Value) -> bool:
        return self.order > _order(other)

    def __ge__(self, other: Value) -> bool:
        return self.order >= _order(other)


INFIMUM = Symbol("#inf", (), "#inf", (_NUMBER - 1,))
SUPREMUM = Symbol("#sup", (), "#sup", (_COMPOUND + 1,))


def _order(value: Value) -> tuple[Any, ...]:
    return (_NUMBER, value) if isinstance(value, int) else value.order


class Symbols(dict[Any, Symbol]):
    """Every symbol so far: a string by its content, and anything else by `(name, *arguments)`."""

    size = 0
    """Roughly, in bytes."""

    def __missing__(self, key: Any) -> Symbol:
        if self.size > 2 * MAX_SYMBOL_BYTES:
            raise DoubtError("no room for more symbols")
        if isinstance(key, str):
            symbol = Symbol('"', (), text(key), (_STRING, key.encode(errors="replace")))
        elif len(key) == 1 and key[0]:
            symbol = Symbol(intern(f"{key[0]}/0"), (), key[0], (_CONSTANT, key[0]))
        else:
            name, args = key[0], key[1:]
            written = ",".join([arg.text if type(arg) is Symbol else str(arg) for arg in args])
            symbol = Symbol(intern(f"{name}/{len(args)}"), args, f"{name}({written})")
        self[key] = symbol
        self.size += _SYMBOL_BYTES + len(symbol.text)
        return symbol

    def is_full(self) -> bool:
        """Whether it is time to start afresh."""
        return self.size > MAX_SYMBOL_BYTES

    def value(self, term: Term) -> Value:
        """The value of a term. Brackets around a single term make no tuple."""
        if isinstance(term, Fn):
            args = tuple(map(self.value, term.args))
            return self[term.name, *args] if term.name or len(args) != 1 else args[0]
        return fits(term) if isinstance(term, int) else self[term]


class Relation:
    """A set of rows. `cache` holds whatever has been worked out from it."""

    __slots__ = ("cache", "rows")

    def __init__(self, rows: frozenset[Row]) -> None:
        self.rows = rows
        self.cache: dict[object, Any] = {}

    def index(self, columns: tuple[int, ...]) -> dict[Any, list[Row]]:
        """The rows by their value in one column, or their values in several."""
        found: dict[Any, list[Row]] | None = self.cache.get(columns)
        if found is None:
            found, key = defaultdict(list), itemgetter(*columns)
            for row in self.rows:
                found[key(row)].append(row)
            self.cache[columns] = found
        return found

    def headed(self, column: int, functor: str) -> Iterable[Row]:
        """The rows that have a functor outermost in a column."""
        return self.by_functor(column).get(functor, ())

    def by_functor(self, column: int) -> dict[str, list[Row]]:
        """The rows by the functor that is outermost in a column."""
        found: dict[str, list[Row]] | None = self.cache.get(column)
        if found is None:
            found = defaultdict(list)
            for row in self.rows:
                if type(value := row[column]) is Symbol:
                    found[value.functor].append(row)
            self.cache[column] = found
        return found

    def atoms(self, predicate: str) -> tuple[str, ...]:
        """The rows as atoms of a predicate, in clingo's syntax."""
        found: tuple[str, ...] | None = self.cache.get(predicate)
        if found is None:
            written = (f"{predicate}({','.join(map(str, row))})" if row else predicate for row in self.rows)
            found = self.cache[predicate] = tuple(sorted(written))
        return found


class Relations(dict[frozenset[Row], Relation]):
    """Every relation so far, by its rows."""

    size = 0
    """The room that they and the results about them take, counted in rows."""

    def __init__(self, symbols: Symbols) -> None:
        self.symbols = symbols
        self.empty = self[frozenset()]
        self._rows: dict[str, Row] = {}
        self._of_facts: dict[frozenset[str], Relation] = {}
        self._unions: dict[tuple[Relation, ...], Relation] = {}

    def __missing__(self, rows: frozenset[Row]) -> Relation:
        found = self[rows] = Relation(rows)
        self.size += _RELATION_ROWS + len(rows)
        return found

    def of(self, facts: frozenset[str]) -> Relation:
        """The arguments of some facts of one predicate."""
        found = self._of_facts.get(facts)
        if found is None:
            for fact in facts.difference(self._rows):
                try:
                    self._rows[fact] = tuple(map(self.symbols.value, parse_fn(fact).args))
                except ValueError:
                    raise DoubtError("a term that is too deep, or no number or functor") from None
            found = self._of_facts[facts] = self[frozenset(map(self._rows.__getitem__, facts))]
            self.size += len(facts)
        return found

    def expect(self, facts: Iterable[Symbol]) -> None:
        """Note some facts that a state is about to hold, so that `of` will not have to read them."""
        self._rows.update([(fact.text, fact.args) for fact in facts])

    def union(self, parts: Iterable[Relation]) -> Relation:
        """The rows of any of several relations."""
        filled = tuple([part for part in parts if part.rows])
        if len(filled) < 2:
            return filled[0] if filled else self.empty
        found = self._unions.get(filled)
        if found is None:
            found = self._unions[filled] = self[filled[0].rows.union(*[part.rows for part in filled[1:]])]
        return found
