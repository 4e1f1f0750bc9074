"""The expression language of claims: Python's arithmetic, comparisons and logic, and nothing that can run code."""

from __future__ import annotations

import ast
import operator
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from mtglogic.scenario import limits
from mtglogic.scenario.model import Where
from mtglogic.scenario.nodes import hint, quote
from mtglogic.verify.card_properties import CardProperties

Bindings = Mapping[str, Any]

_LONGEST = 1_000
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.USub: operator.neg,
    ast.Not: operator.not_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, among: item in among,
    ast.NotIn: lambda item, among: item not in among,
}
BUILT_IN: Bindings = {"true": True, "false": False, "none": None, "min": min, "max": max, "abs": abs, "len": len}


def evaluate(source: str, bindings: Bindings, where: Where) -> Any:
    """The value of an expression. Any fault in it is a `MalformedError` about `where`."""
    try:
        if len(source) > _LONGEST:
            raise ValueError(f"it is longer than {_LONGEST:,} characters")
        value = _value(_parsed(source), bindings)
        if callable(value):
            raise ValueError("it names a function without calling it")
    except SyntaxError:
        raise where.error(f"{quote(source)} is not an expression") from None
    except (ArithmeticError, LookupError, TypeError, ValueError, RecursionError, MemoryError) as error:
        raise where.error(f"cannot work out {quote(source)}: {error}") from None
    return value


@lru_cache(maxsize=4096)
def _parsed(source: str) -> ast.expr:
    return ast.parse(source.strip(), mode="eval").body


def _value(node: ast.expr, bindings: Bindings) -> Any:
    def of(part: ast.expr) -> Any:
        return _value(part, bindings)

    match node:
        case ast.Constant(value=int() | str() | None as constant):
            return constant
        case ast.Name(id=name):
            if name not in bindings and name not in BUILT_IN:
                raise ValueError(f"there is no variable {quote(name)}{hint(name, bindings, listing=bool(bindings))}")
            return bindings.get(name, BUILT_IN.get(name))
        case ast.List(elts=items) | ast.Tuple(elts=items):
            return list(map(of, items))
        case ast.Attribute(value=owner, attr=name):
            return _attribute(of(owner), name)
        case ast.Subscript(value=owner, slice=index):
            return of(owner)[of(index)]
        case ast.IfExp(test=test, body=then, orelse=otherwise):
            return of(then if of(test) else otherwise)
        case ast.BoolOp(op=connective, values=[*first, last]):
            for value in map(of, first):
                if bool(value) == isinstance(connective, ast.Or):
                    return value
            return of(last)
        case ast.UnaryOp(op=sign, operand=operand) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](of(operand))
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _OPERATORS:
            return _arithmetic(sign, of(left), of(right))
        case ast.Compare(left=left, ops=signs, comparators=rest) if all(type(sign) in _OPERATORS for sign in signs):
            values = list(map(of, (left, *rest)))
            return all(_OPERATORS[type(sign)](*values[place : place + 2]) for place, sign in enumerate(signs))
        case ast.Call(func=function, args=arguments, keywords=[]):
            return of(function)(*map(of, arguments))
    raise ValueError(f"{quote(ast.unparse(node))} is not allowed in a claim")


def _attribute(owner: object, name: str) -> Any:
    if not isinstance(owner, CardProperties | dict):
        raise ValueError(f"only a card or a mapping has properties such as {quote(name)}")
    known = CardProperties.PROPERTIES if isinstance(owner, CardProperties) else owner
    if name not in known:
        raise ValueError(f"there is no property {quote(name)}{hint(name, known)}")
    return owner[name] if isinstance(owner, dict) else getattr(owner, name)


def _arithmetic(sign: ast.operator, left: Any, right: Any) -> Any:
    if isinstance(sign, ast.Mod) and not isinstance(left, int):
        raise ValueError("% takes numbers")
    if isinstance(sign, ast.Mult):
        _limit(_size(left) * _size(right), left, right)
    result = _OPERATORS[type(sign)](left, right)
    _limit(_size(result), result)
    return result


def _size(value: Any) -> int:
    if isinstance(value, list | dict):
        return sum(1 + _size(item) for item in (value.values() if isinstance(value, dict) else value))
    return abs(value) if isinstance(value, int) else len(value) if isinstance(value, str) else 1


def _limit(size: int, *values: Any) -> None:
    most = limits.NUMBER if all(isinstance(value, int) for value in values) else limits.TEXT
    if size > most:
        raise ValueError(f"the result is beyond the limit of {most:,}")
