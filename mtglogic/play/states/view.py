"""Reads one state: its pause, its objects, and what references and ids stand for in it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

from mtglogic.errors import EncodingError
from mtglogic.machine.runner import Machine
from mtglogic.machine.state import NO_FACTS, State, template
from mtglogic.play.states.names import Names
from mtglogic.play.states.words import functor, number
from mtglogic.scenario.model import Moment, Ref
from mtglogic.scenario.words import DOORS
from mtglogic.terms import Fn, Term, fn, parse_fn

_Index = dict[Term, list[tuple[Term, ...]]]
_Facts = dict[Term, tuple[str, ...]]
_LIKELIEST_FIRST = ("battlefield", "stack", "hand", "command", "graveyard", "exile", "library")
_latest: dict[tuple[str, int], tuple[frozenset[str], _Facts]] = {}


@lru_cache(maxsize=1_000)
def by_subject(node: str, facts: frozenset[str]) -> _Facts:
    """The facts of a group, sorted, by their first argument.

    States differ in few facts, so this is made from the result for the latest group of about this size.
    """
    like = node, len(facts).bit_length()
    earlier, known = _latest.get(like, (NO_FACTS, {}))
    if len(difference := earlier ^ facts) > len(facts):
        difference, known = facts, {}
    touched: dict[Term, set[str]] = {}
    for fact in difference:
        touched.setdefault(parse_fn(fact).args[0], set()).add(fact)
    found = dict(known)
    for subject, its in touched.items():
        if members := its.symmetric_difference(found.pop(subject, ())):
            found[subject] = tuple(sorted(members, key=template))
    found = dict(sorted(found.items(), key=lambda item: template(item[1][0])))
    _latest[like] = facts, found
    return found


@lru_cache(maxsize=1_000)
def _index(node: str, facts: frozenset[str]) -> _Index:
    return {subject: _further(its) for subject, its in by_subject(node, facts).items()}


@lru_cache(maxsize=20_000)
def _further(facts: tuple[str, ...]) -> list[tuple[Term, ...]]:
    return [parse_fn(fact).args[1:] for fact in facts]


def about(state: State, node: str) -> _Index:
    """The further arguments of a predicate's facts, by their first."""
    return _index(node, state.groups.get(node, NO_FACTS))


def changed(one: State, other: State, nodes: Iterable[str] | None = None) -> set[Term]:
    """The first id of each fact that only one of two states has, in some groups or in all."""
    ids: set[tuple[int, ...]] = set()
    for node in one.groups.keys() | other.groups.keys() if nodes is None else nodes:
        before, after = one.groups.get(node, NO_FACTS), other.groups.get(node, NO_FACTS)
        if before is not after:
            ids.update(template(fact)[1][:1] for fact in before ^ after)
    return {Fn("o", first) for first in ids if first}


class View:
    """A state, with its board worked out only when something asks for it."""

    def __init__(self, state: State, machine: Machine, names: Names) -> None:
        self.state, self.machine, self.names = state, machine, names

    # The moment

    @cached_property
    def pause(self) -> Fn:
        """What the rules are awaiting."""
        return functor(self._only("awaiting"))

    @property
    def turn(self) -> int:
        """The turn's number."""
        return number(self._only("turn"))

    @property
    def step(self) -> str:
        """The current step."""
        return functor(self._only("step")).name

    @property
    def active(self) -> tuple[Term, ...]:
        """The players whose turn it is."""
        return tuple(about(self.state, "active"))

    @property
    def stack_is_empty(self) -> bool:
        """Whether nothing is on the stack."""
        return not any(fact.endswith(",stack)") for fact in self.state.groups.get("zone", NO_FACTS))

    def is_at(self, moment: Moment) -> bool:
        """Whether this is that step, of that turn if one is given."""
        return self.step == moment.step and moment.turn in (None, self.turn)

    def _only(self, predicate: str) -> Term:
        found = list(about(self.state, predicate))
        if len(found) != 1:
            raise EncodingError(f"the state has {len(found)} {predicate} facts")
        return found[0]

    # Objects and players

    @cached_property
    def board(self) -> State:
        """The characteristics of every object."""
        return self.machine.board(self.state)

    @cached_property
    def zones(self) -> dict[Term, str]:
        """The zone of each object in the game."""
        return {thing: functor(rows[0][0]).name for thing, rows in about(self.state, "zone").items()}

    def rows(self, predicate: str, thing: Term) -> Sequence[tuple[Term, ...]]:
        """The further arguments of the facts about something."""
        return about(self.state, predicate).get(thing, ())

    def value(self, predicate: str, thing: Term) -> Term | None:
        """The second argument of the one fact about something."""
        return next((row[0] for row in self.rows(predicate, thing)), None)

    def has(self, thing: Term, kind: str) -> list[Term]:
        """An object's values for a characteristic with one argument, such as `power`."""
        return [functor(row[0]).args[0] for row in about(self.board, f"has.{kind}/1").get(thing, ())]

    def variable(self, context: Term, name: str) -> Term | None:
        """A variable of a spell, ability or effect."""
        return next((value for key, value in self.rows("bound", context) if key == Fn(name)), None)

    def holder(self, thing: Term) -> Term | None:
        """The controller on the battlefield and the stack, and elsewhere the owner."""
        if self.zones.get(thing) in ("battlefield", "stack"):
            return next(iter(self.has(thing, "controller")), None) or self.variable(thing, "you")
        return self.value("owner", thing)

    def team(self, player: Term) -> Term:
        """Who holds a player's life and poison."""
        return self.value("team", player) or player

    def size(self, thing: Term) -> int:
        """How many cards an object stands for."""
        return number(self.value("copies", thing) or 1)

    def is_face_down(self, thing: Term) -> bool:
        """Whether an object is face down."""
        printed = self.value("printed_values", thing)
        return isinstance(printed, Fn) and printed.name == "face_down"

    def doors(self, thing: Term) -> list[str]:
        """The names of a Room's left and right door, locked or not."""
        doors = (functor(row[0]).args for row in about(self.board, "has.door/2").get(thing, ()))
        return [str(name) for _, name in sorted(doors, key=str)]

    def unlocked(self, thing: Term) -> str:
        """The word for which doors of a permanent are unlocked."""
        doors = tuple(sorted(str(row[0]) for row in self.rows("unlocked", thing)))
        return next(word for word in DOORS if DOORS[word] == doors)

    def _names(self, thing: Term) -> list[Term]:
        """A Room with both doors locked has no name, and goes by that of its card."""
        return self.has(thing, "name") or ([" // ".join(doors)] if (doors := self.doors(thing)) else [])

    def is_new(self, permanent: Term) -> bool:
        """Whether a permanent came under its controller's control after their latest turn began."""
        return (self.holder(permanent),) not in self.rows("held", permanent)

    def source(self, thing: Term) -> Term | None:
        """The object behind an ability or effect. A card or token is its own."""
        if isinstance(thing, Fn) and thing.name == "on":
            return thing.args[0]
        return thing if self.rows("printed_values", thing) else self.variable(thing, "self")

    # References

    def fits(self, ref: Ref, thing: Term) -> bool:
        """Whether a reference fits a player or an object, which may have left its zone."""
        if ref.ability_of:
            source = self.source(thing)
            return source is not None and source != thing and self.fits(ref.ability_of, source)
        if ref.face_down:
            return self.is_face_down(thing)
        meaning = self.names.meaning(ref)
        if meaning.player:
            return thing == meaning.player
        if meaning.label:
            return (meaning.label,) in self.rows("label", thing)
        borne = self._names(thing)
        return not meaning.names.isdisjoint(borne) or (meaning.token_name in borne and bool(self.rows("token", thing)))

    def find(self, ref: Ref) -> list[Term]:
        """The players and objects in the game that a reference fits."""
        if ref.name and (player := self.names.meaning(ref).player):
            return [player]
        return self.by_zone(thing for thing in self.zones if self.fits(ref, thing))

    def ref(self, thing: Term) -> Ref:
        """A reference that fits a player or an object: its id if it has one."""
        label, source = self.value("label", thing), self.source(thing)
        if isinstance(label, str):
            return Ref(label)
        if source is not None and source != thing:
            return Ref(ability_of=self.ref(source))
        return Ref(face_down=True) if self.is_face_down(thing) else Ref(self.name(thing))

    def by_zone(self, things: Iterable[Term]) -> list[Term]:
        """Objects, with those that a script is likeliest to mean first."""
        order = {zone: place for place, zone in enumerate(_LIKELIEST_FIRST)}
        return sorted(things, key=lambda thing: order.get(self.zones[thing], len(order)))

    @cached_property
    def _classes(self) -> dict[Term, Term]:
        first: dict[Term, Term] = {}
        for one, other in self.machine.twins(self.state):
            first[fn("o", other)] = first.get(fn("o", one), fn("o", one))
        return first

    def unlike(self, things: Sequence[Term], special: Collection[Term] = ()) -> Iterator[Term]:
        """One from each class of twins. The `special` ones are like no other."""
        yield from things[:1]
        seen = {self._class(thing, special) for thing in things[:1] if len(things) > 1}
        for thing in things[1:]:
            if (kind := self._class(thing, special)) not in seen:
                seen.add(kind)
                yield thing

    def _class(self, thing: Term, special: Collection[Term]) -> object:
        return (thing,) if thing in special else self._classes.get(thing, thing)

    # Names for people

    def name(self, thing: Term) -> str:
        """What to call a player, an object, an ability or an effect."""
        if thing in self.names.player_names:
            return self.names.player_names[thing]
        source = self.source(thing)
        if source is not None and source != thing:
            return f"{self.name(source)}'s {'effect' if self.rows('lasting', thing) else 'ability'}"
        if borne := self._names(thing):
            card = self.value("card", thing)
            return card if len(borne) > 1 and isinstance(card, str) else str(borne[0])
        if self.is_face_down(thing):
            return "a face-down object"
        card = self.value("card", thing)
        return card if isinstance(card, str) else "an unknown card" if card else "an object"

    def knows(self, thing: Term) -> bool:
        """Whether this state says what an id is."""
        return bool(self.rows("printed_values", thing) or self.rows("bound", thing))

    def named(self, term: Term, *later: View) -> Term:
        """A term with each id and player replaced by its name. Ids that are new here are looked up in `later` views."""
        match term:
            case Fn("o" | "p", (int(),)):
                return next((view for view in (self, *later) if view.knows(term)), self).name(term)
            case Fn(name, args):
                return Fn(name, tuple(self.named(arg, *later) for arg in args))
        return term
