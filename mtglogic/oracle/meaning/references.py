"""Find what each pronoun means: the latest mention that agrees with it in sort and noun, unless that has a rival."""

from __future__ import annotations

from collections.abc import Sequence

from mtglogic.oracle.engine.trees import ANY, SELF, YOU, Value, find, items, join, named, nodes, rewrite
from mtglogic.oracle.meaning.exclusion import Exclusion
from mtglogic.oracle.meaning.marks import UNKNOWN, Sealed, Setting, UnclearError, referent, shown
from mtglogic.oracle.meaning.results import implied_mentions
from mtglogic.oracle.meaning.salience import Pronoun, Said
from mtglogic.terms import Fn, fn

_VERBS = {"sacrificed": "sacrifice", "discarded": "discard", "exiled": "move", "revealed": "reveal", "tapped": "tap"}
_COPY_NAME = 9_999
_SET_NAMES = 10_000
"""Added to a position to name the whole of a set, since the position itself names each member."""


class References:
    """The mentions and pronouns of one reading."""

    def __init__(self, reading: Value, words: Sequence[str], setting: Setting) -> None:
        self._reading, self._words, self._setting = reading, [*words, "", ""], setting
        self._said: dict[tuple[int, int, str], Said] = {}
        self._asked: dict[Value, tuple[Value, str, int]] = {}
        self._meanings: dict[Value, Value] = {}
        self._named_sets: set[int] = set()
        self._copies_a_card = False
        self.origins: dict[int, int] = {}
        """For the position of each pronoun, where its meaning was first mentioned."""
        if find(reading, "Ref", "Other"):
            self._collect(reading, reading, "body", -1)
        for ref in sorted(self._asked, key=lambda ref: int(ref.args[0])):
            self._meanings[ref] = self._other(ref) if ref.name == "Other" else self._resolve(ref)

    def substitute(self, term: Value) -> Value:
        """The term with its pronouns replaced and its mentions unwrapped."""
        return rewrite(term, self._substituted)

    def _substituted(self, node: Value) -> Value:
        if node.name == "Mention":
            return self.substitute(node.args[4])
        if node.name in ("Ref", "Other"):
            if node not in self._meanings:
                raise UnclearError("a pronoun comes before what it means")
            return self._meanings[node]
        if node.name == "copy_spell" and self._copies_a_card:
            return fn("copy_card", _COPY_NAME, self.substitute(node.args[1]))
        if node.name == "All" and node.args[0] in self._named_sets:
            name = node.args[0] + _SET_NAMES
            return fn("Chosen", name, fn("remember", name, self.substitute(node.args[1])), fn("var", name))
        return None

    def _collect(self, term: Value, clause: Value, part: str, mode: int) -> None:
        if type(term) is not Fn or not term.args:
            return
        args: tuple[Value, ...] = term.args
        if term.name in ("Ref", "Other"):
            self._asked.setdefault(term, (clause, part, mode))
            return
        if term.name in ("Mention", "Clause"):
            own: list[Value] = [term] if term.name == "Mention" else []
            for mention in own + implied_mentions(term):
                start, end, sort, nouns, display, meaning = mention.args
                said = Said(start, end, sort, frozenset(nouns.split()), display, meaning, start, part, mode)
                self._said.setdefault((start, end, sort), said)
            if term.name == "Mention":
                self._collect(args[4], clause, part, mode)
                return
            clause = term
        elif term.name == "Mode":
            mode = args[0]
        for index, arg in enumerate(args):
            opening = {"triggered": "event", "replacement": "event", "activated": "cost"}.get(term.name)
            self._collect(arg, clause, opening if opening and index == 1 else part, mode)

    def _before(self, ref: Value) -> list[Said]:
        """What was mentioned before a pronoun and is still in view, the latest first."""
        at, mode = ref.args[0], self._asked[ref][2]
        earlier = [said for said in self._said.values() if said.end <= at and said.mode in (-1, mode)]
        hidden, sacrificed = self._other_branches(ref), self._words[at - 1] == "sacrifice"
        earlier = [
            said
            for said in earlier
            if named(said.shown, "Target")
            or (sacrificed and said.referent == SELF)
            or not any(low <= said.origin <= high for low, high in hidden)
        ]
        return sorted(earlier, key=lambda said: (-said.end, said.start != said.end, said.start))

    def _in_view(self, ref: Value) -> list[Said]:
        hidden = self._other_branches(ref)
        return [said for said in self._said.values() if not any(low <= said.start <= high for low, high in hidden)]

    def _other_branches(self, ref: Value) -> list[tuple[int, int]]:
        """The stretches of text that apply only when the text around a pronoun does not."""
        spans = []
        for fork in find(self._reading, "If", "if", "offer", "flip"):
            taken, otherwise = fork.args[-2:]
            places = [place for clause in find(taken, "Clause") for place in clause.args[:2]]
            if places and ref in find(otherwise, ref.name):
                spans.append((min(places), max(places)))
        return spans

    def _meaning(self, said: Said) -> Value:
        return self.substitute(referent(said.referent))

    def _resolve(self, ref: Value) -> Value:
        at, sort, noun = ref.args
        if sort in _VERBS:
            return self._participle(ref)
        if sort == "first player":
            return self._first_player(ref)
        if sort == "bearer":
            return self._bearer(ref)
        if sort == "copy":
            return self._copy(ref)
        if sort == "rest":
            rest = self._rest(ref)
            if self._words[at : at + 2] == ["the", "other"] and self._words[at + 2] != "cards":
                _, part, mode = self._asked[ref]
                self._said[at, at + 2, "object"] = Said(at, at + 2, "object", frozenset(), rest, rest, at, part, mode)
            return rest
        if sort in ("hand", "counters"):
            return self._only(ref)
        if self._setting.chosen_permanent and sort == "object" and self._words[at : at + 2] == ["the", "chosen"]:
            return self._chosen_on_entering(ref)
        candidates = [said for said in self._before(ref) if self._agrees(ref, said)]
        if sort == "any":
            candidates = [said for said in candidates if said.sort == "any"] or candidates
            if (
                len({self._meaning(said) for said in candidates if said.part == candidates[0].part}) > 1
                and candidates[0].sort != "any"
            ):
                candidates = candidates if candidates[0].part == "event" else []
        if sort == "objects":
            repeated = self._repeated_picks()
            candidates = [
                said
                for said in self._before(ref)
                if said in candidates or (said.start in repeated and said.sort == "object")
            ]
        if sort == "object":
            candidates = Pronoun(ref, self._words, self._reading, self._in_view(ref), self._meaning).choose(candidates)
        if not candidates and sort == "player" and noun:
            owners = [
                said
                for said in self._before(ref)
                if said.sort == "object" and "owner" in self._words[said.end : said.end + 4]
            ]
            if owners:  # "Return it to its owner's hand, then that player discards."
                return fn("owner", self._meaning(owners[0]))
        if not candidates:
            raise self._doubt(ref, "refers to nothing")
        said = candidates[0]
        last_of_a_list = self._words[said.start - 1] == "and" and any(
            other.end in (said.start - 1, said.start - 2)
            for other in self._said.values()
            if other.sort.startswith("object") and other.start < other.end
        )
        if (
            sort == "objects"
            and said.start == said.origin < said.end
            and last_of_a_list
            and not any(node.args[0] == said.start for node in find(self._asked[ref][0], "All"))
        ):
            raise self._doubt(ref, "could be the whole of a list or its last part")
        if sort == "objects" and find(said.shown, "remember") and self._words[at + 1] == "cards":
            raise self._doubt(ref, "could be the cards that were looked for, or all that were turned over")
        meaning = self._meaning(said)
        if meaning == UNKNOWN:
            raise self._doubt(ref, "refers to something that has no term")
        self.origins[at] = said.origin
        clause, part, mode = self._asked[ref]
        if sort not in ("amount", "mana"):
            end = at + 1 + bool(noun and self._words[at] in ("that", "those", "the"))
            self._said[at, end, said.sort] = said._replace(start=at, end=end, part=part, mode=mode)
        if not named(meaning, "All"):
            return meaning
        if any(node.args[0] == meaning.args[0] for node in find(clause, "All")):
            return Fn("Member", meaning.args)
        if sort != "objects":
            raise self._doubt(ref, "could be any of several")
        self._named_sets.add(meaning.args[0])
        return fn("var", meaning.args[0] + _SET_NAMES)

    def _chosen_on_entering(self, ref: Value) -> Value:
        """CR 607.2d."""
        if find(self._reading, "Choosing"):
            raise self._doubt(ref, "could be either of two choices")
        at, chosen = ref.args[0], fn("choice", fn("permanent"))
        _, part, mode = self._asked[ref]
        nouns = frozenset({ref.args[2], "permanent"})
        self._said[at, at + 3, "object"] = Said(at, at + 3, "object", nouns, chosen, chosen, at, part, mode)
        return chosen

    def _repeated_picks(self) -> set[int]:
        """Where one thing is chosen by each player, or for each of several things, which makes several."""
        shared = [clause for clause in find(self._reading, "Clause") if clause.args[2].args[2:3] == ("players",)]
        return {chosen.args[0] for step in shared + find(self._reading, "ForEach") for chosen in find(step, "Chosen")}

    def _agrees(self, ref: Value, said: Said) -> bool:
        at, sort, noun = ref.args
        if named(said.referent, "All") and sort in ("object", "player") and said.sort == sort + "s":
            ranging = any(node.args[0] == said.referent.args[0] for node in find(self._asked[ref][0], "All"))
            acted_on = noun and self._words[at - 1] in ("to", "of") and self._words[at + 2] != "'s"
            if sort == "object" and (acted_on or not ranging):
                return False
        elif said.sort == "any" and sort == "object" and self._words[at : at + 3] == ["it", "'s", "a"]:
            return True
        elif said.sort != sort and not (sort == "any" and said.sort in ("object", "player") and said.referent != SELF):
            return False
        if sort not in ("object", "objects"):
            return True
        if said.referent == SELF:
            # A card calls itself "it", never "that creature", and calls its own controller "you".
            own_spell = (
                self._setting.is_spell and said.part == "body" and self._words[at + 1] not in ("deals", "was", "also")
            )
            return not noun and not own_spell and self._words[at + 1] != "controller"
        if noun == "card":
            return not (said.shown == ANY and "token" in said.nouns)
        if noun in ("", "source"):
            return True
        if noun == "permanent":
            return not said.nouns & {"spell", "ability"}
        return noun in said.nouns or (noun != "spell" and said.nouns <= {"card"})

    def _participle(self, ref: Value) -> Value:
        """ "The sacrificed creature" is the object of the one earlier instruction with that verb."""
        at, participle, whole_set = ref.args
        verb = _VERBS[participle]

        def fits(node: Value) -> bool:
            return bool(node.name == verb and (verb != "move" or named(node.args[-1], "exile", "exile_face_down")))

        done = [node.args[0] for node in nodes(self._reading) if node.args and fits(node)]
        done = [thing for thing in done if named(thing, "Mention", "Ref") and thing.args[0] < at]
        optional = [
            node.args[0] for may in find(self._reading, "may") for node in nodes(may) if node.args and fits(node)
        ]
        if any(thing in optional and not named(shown(thing), "Chosen") for thing in done):
            raise self._doubt(ref, "refers to an action that may not have been taken")
        meanings = {self.substitute(referent(thing)) for thing in done}
        paid = {Sealed(node.args[0]) for node in self._setting.paid if fits(node)}
        if not meanings and any(not named(cost.term, "var") for cost in paid):
            raise self._doubt(ref, "refers to things that the cost did not name")
        if paid and not meanings and not named(self._reading, "spell"):
            raise self._doubt(ref, "refers to a cost of the spell that this permanent was")
        meanings = meanings or paid
        if len(meanings) > 1:
            meanings.discard(SELF)
        if participle == "exiled" and not meanings - {SELF} and not self._setting.is_spell:
            meanings = {fn("linked", fn("exiled"))}  # CR 607.2a.
        if len(meanings) != 1:
            raise self._doubt(ref, "refers to no one instruction")
        meaning = self._fixed(meanings.pop())
        if whole_set:
            return meaning
        _, part, mode = self._asked[ref]
        sort = "objects" if self._words[at + 2].endswith("s") else "object"
        nouns = frozenset({self._words[at + 2].removesuffix("s")})
        self._said[at, at + 3, sort] = Said(at, at + 3, sort, nouns, meaning, meaning, -1, part, mode)
        return meaning

    def _first_player(self, ref: Value) -> Value:
        """ "Each other player" is other than the one just spoken of, and failing that other than you."""
        named_before = [said for said in self._before(ref) if said.sort == "player" and said.shown != ANY]
        if not named_before:
            return YOU
        if "you" in self._words[named_before[0].end : ref.args[0]] or len(set(map(self._meaning, named_before))) > 1:
            raise self._doubt(ref, "could be other than you or another player")
        return self._meaning(named_before[0])

    def _bearer(self, ref: Value) -> Value:
        """ "Those counters" are those of the one object that was said to have had counters on it."""
        tests = [items(test.args[0]) for test in find(self._reading, "exists")]
        bearers = [parts[0] for parts in tests if parts[1:] == [fn("with_counter", ANY)]]
        if len(bearers) != 1:
            raise self._doubt(ref, "refers to no one thing")
        return self.substitute(bearers[0])

    def _copy(self, ref: Value) -> Value:
        """CR 707.12: a copy that is then cast is a copy of a card."""
        if len(find(self._reading, "copy_spell")) != 1 or find(self._reading, "repeat"):
            raise self._doubt(ref, "refers to no one copy")
        self._copies_a_card = True
        return fn("var", _COPY_NAME)

    def _only(self, ref: Value) -> Value:
        """The owner of the one hand that was revealed, or the one kind of counter that was spoken of."""
        if ref.args[1] == "counters":
            found = {test.args[0] for test in find(self._reading, "with_counter", "counters")}
        else:
            shows = [items(step.args[0]) for step in find(self._reading, "reveal")]
            found = {referent(tests[1].args[0]) for tests in shows if tests[0] == fn("in", fn("hand"))}
        if len(found) != 1:
            raise self._doubt(ref, "refers to no one thing")
        return self.substitute(found.pop())

    def _rest(self, ref: Value) -> Value:
        """What is left of the latest group after the choices made from it. With a noun, none need have been made."""
        earlier = self._before(ref)
        picks = [said for said in earlier if said.start == said.origin and named(said.shown, "Chosen", "All")]
        for group in earlier:
            if group.sort != "objects" or named(group.referent, "All") or group.referent == UNKNOWN:
                continue
            taken = [
                self._fixed(pick.referent)
                for pick in reversed(picks)
                if any(self.origins.get(inner.args[0]) == group.origin for inner in find(pick.shown, "Ref"))
            ]
            is_pick = any(inner.args[1] == "rest" for inner in find(group.shown, "Ref"))
            if taken or (ref.args[2] and not is_pick):
                self.origins[ref.args[0]] = group.origin
                whole = self._meaning(group)
                return fn("except", whole, join("or", taken)) if taken else whole
        choices = [
            pick.shown.args[1] for pick in picks if named(pick.shown, "Chosen") and named(pick.shown.args[1], "choose")
        ]
        if ref.args[2] and not any(said.sort == "objects" for said in earlier):
            return fn("and", fn("in", fn("hand")), fn("owned_by", self._only(ref)))
        if len(choices) != 1 or ref.args[2] or not find(choices[0].args[-1], "in") or find(choices[0], "chooser"):
            raise self._doubt(ref, "refers to no group")
        described = self.substitute(referent(choices[0].args[-1]))
        everyone = rewrite(described, lambda node: node.args[1] if node.name == "Member" else None)
        return fn("except", everyone, fn("var", choices[0].args[0]))

    def _fixed(self, things: Value) -> Value:
        """A description gives the things that fitted it when it was first used."""
        if not named(things, "All"):
            return things
        self._named_sets.add(things.args[0])
        return fn("var", things.args[0] + _SET_NAMES)

    def _other(self, ref: Value) -> Value:
        like = Exclusion(ref, self._words, self._reading, self._setting).singled_out(
            self._before(ref), self._said.values()
        )
        return join("or", [self._meaning(said) for said in reversed(like)], SELF)

    def _doubt(self, ref: Value, problem: str) -> UnclearError:
        return UnclearError(f"\u201c{' '.join(self._words[ref.args[0] : ref.args[0] + 2])}\u201d {problem}")
