"""Random programs that clingo finds safe, with every construct that the compiled rules read."""

from __future__ import annotations

import random

TERMS = ["-1", "0", "1", "2", "3", "a", "b", '"a"', '"é\\n"', "f(1)", "f(a)", "g(1,2)", "(1,a)", "(2,1)"]
INPUTS = {"n": 1, "e": 2, "t": 1, "has": 2}  # `n` and `e` hold numbers, and `has` is split by a functor.
DERIVED = {"p": 1, "q": 1, "r": 2, "s": 0}
COMPARISONS = ["=", "!=", "<", "<=", ">", ">="]


class Writer:
    """Writes programs and facts. In half of the programs, any predicate may depend on any other in any way."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)
        self._recursive = self._chance(0.5)
        self._readable: list[str] = []

    def facts(self) -> list[str]:
        forms = {"n": "n({0})", "e": "e({0},{1})", "t": "t({2})", "has": "has({0},{2})"}
        return [
            form.format(self._number(), self._number(), self._pick(TERMS))
            for form in forms.values()
            for _ in range(self._random.randint(1, 5))
        ]

    def program(self) -> str:
        rules = []
        for place, name in enumerate(DERIVED):
            self._readable = [*INPUTS, *(2 * list(DERIVED) if self._recursive else list(DERIVED)[:place])]
            rules += [self._rule(name) for _ in range(self._random.randint(1, 2))]
        if self._chance(0.3):
            bounds = self._pick(["{}", "1 {} 1", "{} 2"])
            rules.append(bounds.format(f"{{ {self._pick('pq')}(X) : n(X), {self._literal(['X'])} }}") + ".")
            rules += [f":- {self._body([])}."] if self._chance(0.4) else []
            rules += [f"#maximize {{ 1, X : {self._pick('pq')}(X) }}."] if self._chance(0.3) else []
        shown = ["report(p(X)) :- p(X).", "used(X) :- q(X).", "report(r(X, Y)) :- r(X, Y).", "report(s) :- s."]
        return "\n".join([*rules, *(rule for rule in shown if self._chance(0.8))])

    def _chance(self, share: float) -> bool:
        return self._random.random() < share

    def _pick(self, options):
        return self._random.choice(options)

    def _number(self) -> str:
        return str(self._random.randint(-1, 3))

    def _rule(self, name: str) -> str:
        bound: list[str] = []
        body = self._body(bound)
        if self._recursive:  # A head that built new terms could go on for ever.
            return f"{self._atom(name, lambda: self._pick([*bound, self._number()]))} :- {body}."
        return f"{self._atom(name, lambda: self._term(bound))} :- {body}."

    def _atom(self, name: str, argument) -> str:
        arity = (INPUTS | DERIVED)[name]
        pools = [", ".join(argument() for _ in range(arity)) for _ in range(1 + self._chance(0.1))]
        return f"{name}({'; '.join(pools)})" if arity else name

    def _term(self, bound: list[str], depth: int = 2) -> str:
        """Variables called N or M are numbers."""
        if not depth or self._chance(0.65):
            return self._pick(bound) if bound and self._chance(0.7) else self._pick([self._number(), *TERMS[:6]])
        if self._chance(0.5):
            return self._sum(bound)
        form = self._pick(["f({0})", "g({0}, {1})", "({0}, {1})", "({0}; {1})", "f({0}; {1})"])
        return form.format(self._term(bound, depth - 1), self._term(bound, depth - 1))

    def _sum(self, bound: list[str]) -> str:
        operands = [name for name in bound if name in "NM"] * 3 + [self._number(), self._number()]
        forms = ["{0} + {1}", "{0} - {1} - 1", "{0} * {1} + 1", "{0} / 2", "{0} \\ -2", "-{0}", "|{0}|", "{0} & {1}"]
        return self._pick([*forms, "{0} .. {1}", "0 .. {0}"]).format(self._pick(operands), self._pick(operands))

    def _binding(self, bound: list[str]) -> str:
        """A positive atom, whose variables join those that are bound."""
        name = self._pick(self._readable)
        arguments = []
        for _ in range((INPUTS | DERIVED)[name]):
            variable = self._pick("NM" if name in "ne" else "XY")
            form = self._pick(["{}"] * 6 + ["_"] + ([] if name in "ne" else ["f({})", "({}, _)", "({0}; f({0}))"]))
            arguments.append(form.format(variable))
            bound += [variable] if form != "_" else []
        return f"{name}({', '.join(arguments)})" if arguments else name

    def _literal(self, bound: list[str]) -> str:
        sign = self._pick(["", "not "])
        if self._chance(0.3):
            return f"{sign}{self._term(bound)} {self._pick(COMPARISONS)} {self._term(bound)}"
        name = self._pick(self._readable)
        return sign + self._atom(name, lambda: self._pick(["_", "_", "f(_)", *(self._term(bound) for _ in range(5))]))

    def _condition(self, bound: list[str]) -> str:
        return ", ".join([self._binding(bound), *(self._literal(bound) for _ in range(self._chance(0.4)))])

    def _aggregate(self, bound: list[str], function: str) -> str:
        elements = []
        for _ in range(1 + self._chance(0.3)):
            local = list(bound)
            condition = self._condition(local)
            weight = self._sum(local) if function == "#sum" else self._term(local)
            elements.append(f"{weight}{f', {self._term(local)}' * self._chance(0.5)} : {condition}")
        return f"{function} {{ {'; '.join(elements)} }}"

    def _body(self, bound: list[str]) -> str:
        parts = [self._binding(bound) for _ in range(self._pick([0, 1, 1, 2]))]
        for _ in range(self._random.randint(0 if parts else 1, 2)):
            kind = self._pick(["literal", "literal", "literal", "every", "bounded", "assigned", "equation"])
            if kind == "literal":
                parts.append(self._literal(bound))
            elif kind == "every":
                local = list(bound)
                condition = self._condition(local)
                parts.append(f"{self._literal(local)} : {condition}")
            elif kind == "bounded":
                total = self._aggregate(bound, self._pick(["#count", "#sum", "#min", "#max"]))
                left = f"{self._number()} {self._pick(COMPARISONS)} " * self._chance(0.3)
                parts.append(f"{'not ' * self._chance(0.3)}{left}{total} {self._pick(COMPARISONS)} {self._term(bound)}")
            elif "T" not in bound and not (self._recursive and kind == "equation"):
                function = self._pick(["#count", "#sum"])
                value = self._term(bound) if kind == "equation" else self._aggregate(bound, function)
                parts.append(f"T = {value}{'; -3 < T; T < 4' * self._recursive}")
                bound.append("T")
        self._random.shuffle(parts)
        return "; ".join(parts) or "n(_)"
