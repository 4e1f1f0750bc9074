"""The one grammar, to which the modules of `phrases` add. Its terms are those that `vocabulary` defines."""

from __future__ import annotations

from mtglogic.oracle.categories import CATEGORIES
from mtglogic.oracle.engine.grammar import Grammar
from mtglogic.oracle.sorts import ANY_SORT, BOTH_THINGS_AND_TRAIT
from mtglogic.vocabulary.definition import DATA, INTEGER, WORD, signature, sorts


class AbilityLanguage:
    """The definition of the ability language, as the sort check asks about it."""

    def argument_sorts(self, sort: str, name: str, arity: int) -> list[tuple[str, ...]]:
        if sort.endswith("*") and (name, arity) in (("and", 2), ("nothing", 0)):
            return [(sort,) * arity]
        sort = sort.removesuffix("*")
        if sort == BOTH_THINGS_AND_TRAIT:
            return self.argument_sorts("trait", name, arity) if signature("things", name, arity) else []
        if sort in (DATA, WORD):
            return [(DATA,) * arity]
        if defined := signature(sort, name, arity):
            return [tuple(place.sort for place in defined.arguments)]
        included = sorts()[sort].includes
        return self.argument_sorts(included, name, arity) if included and included != INTEGER else []

    def includes(self, outer: str, inner: str) -> bool:
        if outer in (inner, DATA) or inner == ANY_SORT or (outer, inner) == (INTEGER, "int"):
            return True
        if outer.endswith("*"):
            return self.includes(outer.removesuffix("*"), inner)
        if inner == BOTH_THINGS_AND_TRAIT and outer in ("things", "trait"):
            return True
        included = sorts()[outer].includes if outer in sorts() else None
        return included is not None and self.includes(included, inner)


GRAMMAR = Grammar(CATEGORIES, AbilityLanguage())
phrases, wordings, rule, lexeme = GRAMMAR.phrases, GRAMMAR.wordings, GRAMMAR.rule, GRAMMAR.lexeme
