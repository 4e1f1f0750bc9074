"""A condition of the ability language (docs/abilities.md) as a clause. A form without words is never approximated."""

from __future__ import annotations

from collections.abc import Callable

from mtglogic.terms import Fn, Term, fn
from mtglogic.wording.tables import table

_ANY = fn("any")
_NOUNS = ("subtype", "type", "card", "spell", "token", "commander")


class _NoWords(Exception):
    """Some part of the condition has no wording."""


def condition_words(source: str, player: str, condition: Term, phrase: Callable[[Term], str]) -> str:
    """Such as "Ana controls a Swamp", for the ability of `source` that `player` controls. `phrase` words values."""
    try:
        return _Speaker(source, player, phrase).clause(condition)
    except _NoWords:
        return "the condition in its text is met"


def _entry(name: str, key: str, *values: str) -> str:
    if key not in table(name):
        raise _NoWords
    return table(name)[key].format(*values)


def _parts(things: Term) -> list[Fn]:
    if not isinstance(things, Fn):
        raise _NoWords
    return [part for arg in things.args for part in _parts(arg)] if things.name == "and" else [things]


def _some(noun: str, exists: bool = True) -> str:
    return f"{'no' if not exists else 'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


class _Speaker:
    def __init__(self, source: str, player: str, phrase: Callable[[Term], str]) -> None:
        self._phrase = phrase
        self._named: dict[Term, str] = {
            fn("self"): source,
            fn("you"): player,
            fn("host"): f"what {source} is attached to",
        }

    def clause(self, condition: Term) -> str:
        match condition:
            case Fn("both" | "either" as joint, sides):
                mixed = "either" if joint == "both" else "both"
                clauses = (f"({self.clause(it)})" if _parts(it)[0].name == mixed else self.clause(it) for it in sides)
                return (" and " if joint == "both" else " or ").join(clauses)
            case Fn("exists" | "none" as kind, (things,)):
                return self._existence(things, kind == "exists")
            case Fn("unless", (Fn("exists" | "none" as kind, (things,)),)):
                return self._existence(things, kind == "none")
            case Fn("unless", (Fn("compare", (one, Fn(operator, ()), other)),)):
                return f"{self._amount(one)} is not {_entry('comparisons', operator)} {self._amount(other)}"
            case Fn("compare", (one, Fn(operator, ()), other)):
                return f"{self._amount(one)} is {_entry('comparisons', operator)} {self._amount(other)}"
            case Fn("during", (Fn(step, ()),)):
                return "it is combat" if step == "combat" else f"it is the {_entry('moments', step)}"
        raise _NoWords

    def _existence(self, things: Term, exists: bool) -> str:
        match _parts(things):
            case [Fn("this_turn", (event,))]:
                return f"{self._event(event, exists)} this turn"
            case [who, Fn("active_player", ())]:
                return f"it is {'not ' * (not exists)}{self._one(who)}'s turn"
            case [subject, test] if subject in self._named:
                return f"{self._named[subject]} is {'not ' * (not exists)}{self._quality(test, alone=True)}"
        return f"there is {_some(self._description(things), exists)}"

    def _event(self, event: Term, exists: bool) -> str:
        """Each entry of the table names the one role that it speaks of. The others must be open."""
        if not (isinstance(event, Fn) and event.name == "event"):
            raise _NoWords
        kind, *roles = event.args
        given = [
            (role, things) for role, things in zip(("object", "player", "other"), roles, strict=True) if things != _ANY
        ]
        if len(given) != 1:
            raise _NoWords
        ((role, things),) = given
        if exists or things not in self._named:
            return _entry("happenings", f"{kind} {role}", self._one(things, exists))
        return f"it is not so that {_entry('happenings', f'{kind} {role}', self._named[things])}"

    def _one(self, things: Term, exists: bool = True) -> str:
        if things in self._named:
            return self._named[things]
        if things == fn("opponents", fn("you")):
            return _some("opponent", exists)
        return _some(self._description(things), exists)

    def _description(self, things: Term, *, plural: bool = False) -> str:
        """Adjectives, nouns, and then where and whose."""
        before, nouns, after = [], [], []
        parts = _parts(things)
        for part in parts:
            match part:
                case Fn("in", (Fn(zone, ()),)):
                    is_plain = zone == "battlefield" and any(other.name == "controlled_by" for other in parts)
                    place = _entry("places", zone)
                    if owner := next((other for other in parts if other.name == "owned_by" and " a " in place), None):
                        place = place.replace(" a ", f" {self._one(owner.args[0])}'s ")
                    after += [] if is_plain else [place]
                case Fn("owned_by") if any(fn("in", fn(zone)) in parts for zone in ("graveyard", "hand", "library")):
                    pass  # The zone says whose it is.
                case Fn("controlled_by" | "owned_by" as relation, (who,)):
                    after.append(f"{relation.replace('_', ' ')} {self._one(who)}")
                case Fn("stat", (stat, Fn(operator, ()), int(number))):
                    after.append(f"with {self._stat(stat)} {_entry('comparisons', operator)} {number}")
                case Fn(name, _) if name in _NOUNS:
                    nouns.append(part)
                case _:
                    before.append(self._quality(part))
        named = [self._phrase(noun) for noun in sorted(nouns, key=lambda noun: _NOUNS.index(noun.name))]
        is_subtype = bool(nouns) and all(noun.name == "subtype" for noun in nouns)
        if not named or (plural and is_subtype):
            named.append("permanent" if fn("in", fn("battlefield")) in parts else "object")
        return " ".join([*before, " ".join(named) + "s" * plural, *after])

    def _quality(self, test: Fn, *, alone: bool = False) -> str:
        match test:
            case Fn("type" | "subtype", _) if alone:
                return _some(self._phrase(test))
            case Fn("colour" | "supertype", _):
                return self._phrase(test)
            case Fn("in", (Fn(zone, ()),)) if alone:
                return _entry("places", zone)
            case Fn("non", (Fn("type" | "colour" | "supertype", _) as inner,)):
                return f"non{self._phrase(inner)}"
        return _entry("qualities", str(test))

    def _stat(self, stat: Term) -> str:
        match stat:
            case Fn("counters", (kind,)) if kind != _ANY:
                return f"number of {self._phrase(kind)} counters"
        return _entry("stats", str(stat))

    def _amount(self, amount: Term) -> str:
        match amount:
            case int():
                return str(amount)
            case Fn("count", (things,)):
                return f"the number of {self._description(things, plural=True)}"
            case Fn("sum", (stat, things)) if things in self._named:
                return f"the {self._stat(stat)} of {self._named[things]}"
            case Fn("sum", (stat, things)):
                return f"the total {self._stat(stat)} of {self._description(things, plural=True)}"
            case Fn("distinct", (Fn("type", ()), things)):
                return f"the number of card types among {self._description(things, plural=True)}"
            case Fn("total", (Fn("this_turn", (Fn("event", (kind, one, who, other)),)),)) if one == other == _ANY:
                if who in self._named:
                    return _entry("totals", str(kind), self._named[who])
            case Fn("cast_last_turn", (Fn("players", ()),)):
                return _entry("totals", "cast_last_turn")
        raise _NoWords
