"""Find what each reference means, in the order of the text."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from mtglogic.oracle.engine.trees import (
    Branch,
    Draft,
    Tree,
    arguments,
    branches,
    find,
    find_nodes,
    has,
    items,
    join,
    named,
    rewrite,
    rewrite_nodes,
    t,
)
from mtglogic.oracle.meaning.antecedents import Antecedent, Part, Survey
from mtglogic.oracle.meaning.exclusion import Exclusion
from mtglogic.oracle.meaning.pronouns import PronounChoice
from mtglogic.oracle.meaning.setting import Setting, UnclearError, unclear_at
from mtglogic.oracle.nodes import (
    AMOUNT,
    NO_TERM,
    OBJECT,
    OBJECT_OR_PLAYER,
    OBJECTS,
    PLAYER,
    PLAYERS,
    All,
    Choosing,
    Chosen,
    Clause,
    CounterBearer,
    CounterKind,
    Entity,
    ForEach,
    HandOwner,
    LatestPlayer,
    Member,
    Mention,
    Other,
    Participle,
    Pronoun,
    Reference,
    Sealed,
    Target,
    ThatMuch,
    TheCopy,
    TheRest,
    TheTarget,
    conditionals,
    entity_of,
    referent,
    shown,
)
from mtglogic.oracle.records import EXILE_ZONES

_COPY_NAME = 9_999
_SET_NAMES = 10_000
"""Added to a position to name the whole of a set, since the position itself names each member."""


class References:
    """The mentions and references of one reading."""

    def __init__(self, reading: Tree, words: Sequence[str], setting: Setting) -> None:
        self._reading, self._words, self._setting = reading, [*words, "", ""], setting
        self._survey = Survey(reading)
        self._said, self._places = self._survey.antecedents, self._survey.references
        self._meanings: dict[Reference | Other, Tree] = {}
        self._named_sets: set[int] = set()
        self._copies_a_card = False
        self.origins: dict[int, int] = {}
        """For the position of each reference, where its meaning was first mentioned."""
        for reference in sorted(self._places, key=lambda reference: reference.start):
            self._meanings[reference] = self._resolve(reference)

    def substitute(self, tree: Tree) -> Tree:
        """The tree with its references replaced and its mentions unwrapped."""
        return rewrite(tree, self._substituted)

    def _substituted(self, branch: Branch) -> Tree | None:
        if isinstance(branch, Draft):
            copies_a_card = self._copies_a_card and branch.name == "copy_spell"
            return t.copy_card(_COPY_NAME, self.substitute(branch.args[1])) if copies_a_card else None
        match branch:
            case Mention():
                return self.substitute(branch.shown)
            case Reference() | Other():
                if branch not in self._meanings:
                    raise UnclearError("a pronoun comes before what it means")
                is_buried = isinstance(branch, Pronoun) and branch.zone == "graveyard"
                meaning = self._meanings[branch]
                return t.found_in(t.graveyard, meaning) if is_buried and not named(meaning, "target") else meaning
            case All(start, things) if start in self._named_sets:
                name = start + _SET_NAMES
                return Chosen(name, t.remember(name, self.substitute(things)), t.var(name))
        return None

    def _introduce(
        self, reference: Reference, length: int, entity: Entity, nouns: set[str], meaning: Tree, origin: int
    ) -> None:
        """Let later pronouns mean what a reference has brought into view."""
        start, place = reference.start, self._places[reference]
        self._survey.add(Antecedent(start, start + length, entity, frozenset(nouns), meaning, meaning, origin, place))

    def _before(self, reference: Reference | Other) -> list[Antecedent]:
        """What was mentioned before a reference and is still in view, the latest first."""
        at, mode = reference.start, self._places[reference].mode
        earlier = [said for said in self._said.values() if said.end <= at and said.place.mode in (None, mode)]
        hidden = self._other_branches(reference)
        sacrificed = any(use.term.name == "sacrifice" for use in self._places[reference].uses)
        earlier = [
            said
            for said in earlier
            if isinstance(said.shown, Target)
            or (sacrificed and said.referent == t.self)
            or not any(low <= said.origin <= high for low, high in hidden)
        ]
        return sorted(earlier, key=lambda said: (-said.end, said.start != said.end, said.start))

    def _other_branches(self, reference: Reference | Other) -> list[tuple[int, int]]:
        """The stretches of text that apply only when the text around a reference does not."""
        forks = [(fork.then, fork.otherwise) for fork in conditionals(self._reading)]
        forks += [(fork.args[-2], fork.args[-1]) for fork in find(self._reading, "offer", "flip")]
        spans = []
        for taken, otherwise in forks:
            if reference in find_nodes(otherwise, type(reference)) and (clauses := find_nodes(taken, Clause)):
                spans.append((min(clause.start for clause in clauses), max(clause.end for clause in clauses)))
        return spans

    def _meaning(self, said: Antecedent) -> Tree:
        return self.substitute(referent(said.referent))

    def _resolve(self, reference: Reference | Other) -> Tree:
        match reference:
            case Pronoun():
                return self._pronoun(reference)
            case ThatMuch():
                return self._that_much(reference)
            case Other():
                return self._other(reference)
            case Participle():
                return self._participle(reference)
            case TheRest():
                return self._rest(reference)
            case TheTarget():
                return self._the_target(reference)
            case TheCopy():
                return self._copy(reference)
            case LatestPlayer():
                return self._latest_player(reference)
            case HandOwner():
                return self._hand_owner(reference)
            case CounterBearer():
                tests = [items(test.args[0]) for test in find(self._reading, "exists")]
                return self._only(reference, [parts[0] for parts in tests if parts[1:] == [t.with_counter(t.any)]])
            case CounterKind():
                return self._only(reference, {test.args[0] for test in find(self._reading, "with_counter", "counters")})
        raise TypeError(f"nothing resolves a {type(reference).__name__}")

    def _only(self, reference: Reference, found: Collection[Tree]) -> Tree:
        if len(found) != 1:
            raise self._doubt(reference, "refers to no one thing")
        return self.substitute(*found)

    def _the_target(self, reference: TheTarget) -> Tree:
        targets = [said for said in self._before(reference) if isinstance(said.shown, Target)]
        yours = {said.origin for said in targets if t.controlled_by(t.you) in branches(said.shown)}
        others = {said.origin for said in targets if has(said.shown, "controlled_by")} - yours
        if len(yours) != 1 or len(others) != 1 or len({said.origin for said in targets}) != 2:
            raise self._doubt(reference, "refers to no one target")
        said = next(said for said in targets if said.origin in (yours if reference.is_yours else others))
        self._survey.add(said._replace(start=reference.start, end=reference.end, place=self._places[reference]))
        return self._meant(reference, said)

    def _hand_owner(self, reference: Reference) -> Tree:
        shows = [items(step.args[0]) for step in find(self._reading, "reveal")]
        return self._only(reference, {referent(arguments(tests[1])[0]) for tests in shows if tests[0] == t.in_(t.hand)})

    def _that_much(self, reference: ThatMuch) -> Tree:
        amounts = [said for said in self._before(reference) if said.entity is AMOUNT]
        if not amounts:
            raise self._doubt(reference, "refers to nothing")
        return self._meant(reference, amounts[0])

    def _meant(self, reference: Reference, said: Antecedent) -> Tree:
        meaning = self._meaning(said)
        if meaning is NO_TERM:
            raise self._doubt(reference, "refers to something that has no term")
        self.origins[reference.start] = said.origin
        return meaning

    def _pronoun(self, pronoun: Pronoun) -> Tree:
        entity, place = pronoun.entity, self._places[pronoun]
        if self._setting.chosen_permanent and entity is OBJECT and pronoun.is_chosen:
            return self._chosen_on_entering(pronoun)
        earlier = self._before(pronoun)
        agreeing = self._agreeing(pronoun, earlier)
        if entity is PLAYER and pronoun.noun and (owned := self._sent_to_its_owner(earlier)):
            if not agreeing:
                return t.owner(self._meaning(owned))
            if agreeing[0].end <= owned.start:
                raise self._doubt(pronoun, "could be either of two things")
        if not agreeing:
            raise self._doubt(pronoun, "refers to nothing")
        said = PronounChoice(pronoun, place, earlier, self._words).among(agreeing, self._meaning, self._setting)
        if entity is OBJECTS:
            self._check_group(pronoun, said)
        meaning = self._meant(pronoun, said)
        self._survey.add(said._replace(start=pronoun.start, end=pronoun.end, place=place))
        if not isinstance(meaning, All):
            return meaning
        if self._ranges_over(pronoun, meaning.start):
            return Member(meaning.start, meaning.things)
        if entity is not OBJECTS:
            raise self._doubt(pronoun, "could be any of several")
        return self._fixed(meaning)

    def _agreeing(self, pronoun: Pronoun, earlier: list[Antecedent]) -> list[Antecedent]:
        """The mentions that agree with a pronoun in number and noun."""
        repeated = self._repeated_picks() if pronoun.entity is OBJECTS else set()
        found = [
            said
            for said in earlier
            if self._agrees(pronoun, said) or (said.start in repeated and said.entity is OBJECT)
        ]
        if pronoun.entity is OBJECT_OR_PLAYER:
            return [said for said in found if said.entity is OBJECT_OR_PLAYER] or found
        return found

    def _sent_to_its_owner(self, earlier: list[Antecedent]) -> Antecedent | None:
        """ "Return it to its owner's hand" names a player, although the term for the move does not."""
        things = [
            said
            for said in earlier
            if said.entity is OBJECT and any(use.term.name == "move" for use in said.place.uses)
        ]
        return next((said for said in things if "owner" in self._words[said.end : said.end + 4]), None)

    def _ranges_over(self, pronoun: Pronoun, start: int) -> bool:
        """Whether the "each" at a position is in the pronoun's own clause."""
        return any(whole.start == start for whole in find_nodes(self._places[pronoun].clause, All))

    def _check_group(self, pronoun: Pronoun, said: Antecedent) -> None:
        last_of_a_list = self._words[said.start - 1] == "and" and any(
            other.end in (said.start - 1, said.start - 2)
            for other in self._said.values()
            if other.entity in (OBJECT, OBJECTS) and other.start < other.end
        )
        if last_of_a_list and said.start == said.origin < said.end and not self._ranges_over(pronoun, said.start):
            raise self._doubt(pronoun, "could be the whole of a list or its last part")
        if has(said.shown, "remember") and pronoun.noun == "card" and pronoun.end - pronoun.start == 2:
            raise self._doubt(pronoun, "could be the cards that were looked for, or all that were turned over")

    def _chosen_on_entering(self, pronoun: Pronoun) -> Tree:
        """CR 607.2d."""
        if has(self._reading, Choosing):
            raise self._doubt(pronoun, "could be either of two choices")
        chosen = t.choice(t.permanent)
        self._introduce(
            pronoun, pronoun.end - pronoun.start, OBJECT, {pronoun.noun, "permanent"}, chosen, pronoun.start
        )
        return chosen

    def _repeated_picks(self) -> set[int]:
        """Where one thing is chosen by each player, or for each of several things, which makes several."""
        shared = [clause for clause in find_nodes(self._reading, Clause) if entity_of(clause.actor) is PLAYERS]
        steps = [*shared, *find_nodes(self._reading, ForEach)]
        tokens = {clause.end for step in steps for clause in find_nodes(step, Clause) if named(clause.verb, "create")}
        return tokens | {chosen.start for step in steps for chosen in find_nodes(step, Chosen)}

    def _agrees(self, pronoun: Pronoun, said: Antecedent) -> bool:
        entity, noun = pronoun.entity, pronoun.noun
        verbs = {use.term.name for use in self._places[pronoun].uses}
        if isinstance(said.referent, All) and (entity, said.entity) in ((OBJECT, OBJECTS), (PLAYER, PLAYERS)):
            acted_on = noun and not verbs <= {"controller", "owner", "sum"}
            if entity is OBJECT and (acted_on or not self._ranges_over(pronoun, said.referent.start)):
                return False
        elif said.entity is OBJECT_OR_PLAYER and entity is OBJECT and not noun and verbs == {"exists"}:
            return True  # "Any target. If it's a creature".
        elif said.entity is not entity:
            return entity is OBJECT_OR_PLAYER and said.entity in (OBJECT, PLAYER) and said.referent != t.self
        if entity not in (OBJECT, OBJECTS):
            return True
        if said.referent == t.self:
            # A card calls itself "it", never "that creature", and calls its own controller "you". A spell's
            # instructions call it "it" only as it deals damage, or to ask how it was cast.
            how_cast = any(has(test, "paid", "was_cast") for use in self._places[pronoun].uses for test in use.tests)
            own_spell = self._setting.is_spell and said.place.part is Part.BODY
            own_spell = own_spell and not (how_cast or verbs & {"damage", "damage_divided"})
            return not noun and not own_spell and "controller" not in verbs
        if noun == "card":
            return not (said.shown == t.any and "token" in said.nouns)
        if noun in ("", "source"):
            return True
        if noun == "permanent":
            return not said.nouns & {"spell", "ability"}
        return noun in said.nouns or (noun != "spell" and said.nouns <= {"card"})

    def _participle(self, participle: Participle) -> Tree:
        """ "The sacrificed creature" is the object of the one earlier instruction with that verb."""

        def acted_on(tree: Tree) -> list[Tree]:
            steps = [step for step in find(tree, participle.verb) if step.args]
            return [step.args[0] for step in steps if step.name != "move" or named(step.args[-1], *EXILE_ZONES)]

        at = participle.start
        done = [one for one in acted_on(self._reading) if isinstance(one, Mention | Reference) and one.start < at]
        done = [one for one in done if self._words[one.start - 2 : one.start] != ["look", "at"]] or done
        if participle.whole and participle.verb == "reveal" and len(done) == 1 and isinstance(done[0], Mention):
            self.origins[at] = done[0].start
        optional = [thing for option in find(self._reading, "may") for thing in acted_on(option)]
        if any(thing in optional and not isinstance(shown(thing), Chosen) for thing in done):
            raise self._doubt(participle, "refers to an action that may not have been taken")
        meanings = {self.substitute(referent(thing)) for thing in done}
        paid = {thing for cost in self._setting.paid for thing in acted_on(cost)}
        # CR 607.2q: what was exiled to cast it stays linked to the permanent.
        if (
            paid
            and not meanings
            and (self._setting.is_spell or participle.verb != "move" or self._words[at + 2] != "card")
        ):
            if not all(named(thing, "var") for thing in paid):
                raise self._doubt(participle, "refers to things that the cost did not name")
            if not named(self._reading, "spell"):
                raise self._doubt(participle, "refers to a cost of the spell that this permanent was")
            meanings = {Sealed(thing) for thing in paid}
        if len(meanings) > 1:
            meanings.discard(t.self)
        if participle.verb == "move" and not meanings - {t.self} and not self._setting.is_spell:
            meanings = {t.linked(t.exiled)}  # CR 607.2a.
        if len(meanings) != 1:
            raise self._doubt(participle, "refers to no one instruction")
        meaning = self._fixed(meanings.pop())
        if not participle.whole:
            noun = self._words[at + 2]
            self._introduce(
                participle, 3, OBJECTS if noun.endswith("s") else OBJECT, {noun.removesuffix("s")}, meaning, -1
            )
        return meaning

    def _latest_player(self, reference: LatestPlayer) -> Tree:
        """ "Each other player" is other than the one just spoken of, and failing that other than you."""
        players = [said for said in self._before(reference) if said.entity is PLAYER and said.shown != t.any]
        if not players:
            return t.you
        if "you" in self._words[players[0].end : reference.start] or len(set(map(self._meaning, players))) > 1:
            raise self._doubt(reference, "could be other than you or another player")
        return self._meaning(players[0])

    def _copy(self, reference: TheCopy) -> Tree:
        """CR 707.12: a copy that is then cast is a copy of a card."""
        if len(find(self._reading, "copy_spell")) != 1 or has(self._reading, "repeat"):
            raise self._doubt(reference, "refers to no one copy")
        self._copies_a_card = True
        return t.var(_COPY_NAME)

    def _rest(self, reference: TheRest) -> Tree:
        rest, at = self._left_over(reference), reference.start
        options = [option for option in find(self._reading, "may") if reference in branches(option)]
        if self._words[at - 3 : at] == [",", "then", "put"] and options and not has(options[0], "top", "dig"):
            raise self._doubt(reference, "may be put away whether or not the option is taken")
        if self._words[at : at + 2] == ["the", "other"] and self._words[at + 2] != "cards":
            self._introduce(reference, 2, OBJECT, set(), rest, at)
        return rest

    def _left_over(self, reference: TheRest) -> Tree:
        """What is left of the latest group after the choices made from it."""
        earlier = self._before(reference)
        picks = [said for said in earlier if said.start == said.origin and isinstance(said.shown, Chosen | All)]
        for group in earlier:
            if group.entity is not OBJECTS or isinstance(group.referent, All) or group.referent is NO_TERM:
                continue
            taken = [
                self._fixed(pick.referent)
                for pick in reversed(picks)
                if pick.origin != group.origin
                and any(self.origins.get(inner.start) == group.origin for inner in find_nodes(pick.shown, Reference))
            ]
            if taken or (reference.whole and not has(group.shown, TheRest)):
                self.origins[reference.start] = group.origin
                whole = self._meaning(group)
                return t.except_(whole, join("or", taken)) if taken else whole
        if reference.whole and not any(said.entity is OBJECTS for said in earlier):
            return t.and_(t.in_(t.hand), t.owned_by(self._hand_owner(reference)))
        steps = [pick.shown.step for pick in picks if isinstance(pick.shown, Chosen)]
        choices = [step for step in steps if named(step, "choose")]
        if len(choices) != 1 or reference.whole or not has(choices[0].args[-1], "in") or has(choices[0], "chooser"):
            raise self._doubt(reference, "refers to no group")
        name, *_, things = choices[0].args
        everyone = rewrite_nodes(self.substitute(referent(things)), Member, lambda member: member.things)
        return t.except_(everyone, t.var(name))

    def _fixed(self, things: Tree) -> Tree:
        """A description gives the things that fitted it when it was first used."""
        if not isinstance(things, All):
            return things
        self._named_sets.add(things.start)
        return t.var(things.start + _SET_NAMES)

    def _other(self, other: Other) -> Tree:
        exclusion = Exclusion(other, self._words, self._reading, self._setting)
        like = exclusion.singled_out(self._before(other), self._said.values())
        return join("or", [self._meaning(said) for said in reversed(like)], t.self)

    def _doubt(self, reference: Reference, problem: str) -> UnclearError:
        return unclear_at(self._words, reference.start, problem)
