"""Turns a script step into tasks with their requests: one for each way to read its references."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from mtglogic.play.position.table import Table
from mtglogic.play.states import abilities, words
from mtglogic.play.states.view import View
from mtglogic.scenario.model import Activate, Attack, Block, Cast, Concede, PaidStep, Pay, Play, Ref, Special, Step
from mtglogic.terms import Fn, Term, fn
from mtglogic.vocabulary.symbols import pips

Requests = tuple[Fn, ...]


class Unfit(Exception):
    """A step's words fit nothing in this state."""

    def __init__(self, reason: Fn) -> None:
        self.reason = reason


class Move(NamedTuple):
    """A task for a player with priority, before the choices that it involves."""

    player: Term
    task: Fn
    thing: Term | None = None
    requests: Requests = ()


def moves(table: Table, view: View, step: Step) -> list[Move]:
    """What a step could mean, and who would do it."""
    by = table.names.players[step.by] if step.by else None
    if isinstance(step, Concede):
        return [Move(by or view.active[0], fn("concede"))]
    if isinstance(step, Pay):
        cost = pips(step.cost)
        if cost is None:
            raise step.where.error(f"{step.cost} is not a mana cost")
        return [Move(by or view.active[0], fn("try_pay", cost))]
    assert isinstance(step, Cast | Play | Activate | Special)
    if isinstance(step, Cast | Play):
        faces = _cards(table, view, step.card)
        things = _preferring(view.by_zone(faces), lambda thing: view.zones[thing] not in ("battlefield", "stack"))
    elif isinstance(step, Special) and step.kind in (None, "unlock") and (faces := _doors(view, step.card)):
        things = list(faces)
    else:
        faces, things = {}, [thing for thing in view.find(step.card) if thing in view.zones]
    if not things:
        raise Unfit(fn("nothing_fits", str(step.card)))
    found = [
        Move(by or view.holder(thing) or view.active[0], task, thing, faces.get(thing, ()))
        for thing in view.unlike(sorted(things, key=lambda thing: by is not None and view.holder(thing) != by))
        for task in _tasks(view, step, thing, by)
    ]
    if not found:
        raise Unfit(fn("no_such_ability", str(step.card)))
    return found


def _cards(table: Table, view: View, ref: Ref) -> dict[Term, Requests]:
    """The objects that `cast` or `play` may mean, each with the face that the reference picks."""
    found: dict[Term, Requests] = {thing: () for thing in view.find(ref) if thing in view.zones}
    names = table.names.meaning(ref).names if ref.name else ()
    for thing in view.zones:
        card = table.catalogue.cards.get(str(view.value("card", thing)))
        if card and card.name in names and view.zones[thing] == "exile" and view.is_face_down(thing):
            found[thing] = ()  # Whoever may play it knows what it is.
        elif card and len(card.faces) > 1 and card.name not in names:
            for place, face in enumerate(card.faces, 1):
                if face.name in names:
                    found[thing] = (fn("face", place),)
    return found


def _doors(view: View, ref: Ref) -> dict[Term, Requests]:
    """The Rooms that have a door of this name, each with that door. A full name leaves the door open."""
    names = view.names.meaning(ref).names if ref.name else ()
    rooms = {thing: doors for thing in view.zones if (doors := view.doors(thing)) and " // ".join(doors) not in names}
    return {
        thing: (fn("face", place),)
        for thing, doors in rooms.items()
        for place, door in enumerate(doors, 1)
        if door in names
    }


def _tasks(view: View, step: Cast | Play | Activate | Special, thing: Term, by: Term | None) -> list[Fn]:
    if isinstance(step, Activate):
        return [fn("activate", thing, key) for key in abilities.meant(view, step, thing)]
    if not isinstance(step, Special):
        return [fn("cast" if isinstance(step, Cast) else "play", thing)]
    if step.kind:
        return [fn("special", fn(step.kind), thing)]
    reports = view.machine.ask(view.state, fn("list_actions"), by or view.holder(thing) or view.active[0])
    offered = dict.fromkeys(words.functor(words.functor(report).args[0]) for report in reports)
    return [task for task in offered if task.name == "special" and task.args[1] == thing]


def readings(view: View, step: Step, move: Move) -> Iterator[Requests]:
    """The requests of a move, for each way to read the step's other references."""
    if not isinstance(step, PaidStep):
        yield move.requests
        return
    fixed = [*move.requests, *(fn("mode", mode) for mode in step.modes)]
    fixed += [fn("mode", mode, step.modes.count(mode)) for mode in step.modes]
    fixed += [fn("share", place, share) for place, share in enumerate(step.divide, 1)]
    fixed += [] if step.x is None else [fn("x", step.x)]
    fixed += [] if step.pay is None else [fn("sources_only")]
    if isinstance(step, Cast) and step.with_ is not None:
        fixed += [fn("with_only"), *(fn("with", words.constant(word, step.where)) for word in step.with_)]
    if isinstance(step, Activate) and step.produces is not None:
        fixed.append(fn("produces", words.mana_amount(step.produces)))

    def mine(thing: Term) -> bool:
        return view.holder(thing) == move.player

    slots = [_Slot(_fitting(view, ref), fn("target", place)) for place, ref in enumerate(step.targets, 1)]
    slots += [_Slot(_preferring(_permanents(view, ref), mine), fn("source"), ref) for ref in step.pay or ()]
    slots += [_Slot(_preferring(_fitting(view, ref), mine), fn("cost_object"), ref) for ref in step.using]
    for picked in _fill(view, slots, move.thing):
        chosen = (fn(slot.role.name, *slot.role.args, thing) for slot, thing in zip(slots, picked, strict=True))
        yield (*fixed, *chosen)


def declarations(view: View, steps: Sequence[Attack | Block]) -> Iterator[Requests]:
    """The requests of a declaration, which several defending players may give a step each."""
    slots: list[_Slot] = []
    for step in steps:
        listed = step.attackers if isinstance(step, Attack) else step.blockers
        if listed is None:
            if len(steps) > 1:
                raise step.where.error("`block: any` covers every defending player, so it must stand alone")
            yield (fn("any"),)
            return
        slots += _combatants(view, step)
    verb = "attack" if isinstance(steps[0], Attack) else "block"
    for picked in _fill(view, slots[::2] + slots[1::2], None):
        half = len(picked) // 2
        yield (fn("exactly"), *(fn(verb, *pair) for pair in zip(picked[:half], picked[half:], strict=True)))


class _Slot(NamedTuple):
    """A reference in a step. Those of one role take distinct objects, and with the same `words` their order is moot."""

    options: list[Term]
    role: Fn
    words: object = None


def _combatants(view: View, step: Attack | Block) -> Iterator[_Slot]:
    """For each creature, its slot and that of what it attacks or blocks."""
    by = view.names.players[step.by] if step.by else None

    def own(ref: Ref) -> list[Term]:
        side = _preferring(
            _permanents(view, ref), lambda it: (view.holder(it) in view.active) == isinstance(step, Attack)
        )
        return _preferring(side, lambda thing: view.holder(thing) == by) if len(view.active) == 1 else side

    if isinstance(step, Attack):
        for place, attacker in enumerate(step.attackers or ()):
            yield _Slot(own(attacker.card), fn("creature"), attacker)
            yield _Slot(_permanents(view, attacker.defender) if attacker.defender else [fn("open")], fn("foe", place))
        return
    blockers = step.blockers or ()
    for place, blocker in enumerate(blockers):
        # One creature may block several attackers, so a name given with different attackers may mean it twice.
        options = own(blocker.card)
        repeats = len(options) < sum(other.card == blocker.card for other in blockers)
        yield _Slot(options, fn("creature", place) if repeats else fn("creature"), None if repeats else blocker)
        attackers = _preferring(_permanents(view, blocker.attacker), lambda thing: bool(view.rows("attacking", thing)))
        yield _Slot(attackers, fn("foe", place, step.by or ""))


def _fill(view: View, slots: list[_Slot], actor: Term | None) -> Iterator[tuple[Term, ...]]:
    """Each way to fill the slots, up to twins."""

    def extend(picked: tuple[Term, ...]) -> Iterator[tuple[Term, ...]]:
        if len(picked) == len(slots):
            yield picked
            return
        slot = slots[len(picked)]
        earlier = [(other, thing) for other, thing in zip(slots, picked, strict=False) if other.role == slot.role]
        floor = max((slot.options.index(thing) for other, thing in earlier if other == slot), default=-1)
        taken = [thing for _, thing in earlier]
        free = [thing for thing in slot.options[floor + 1 :] if thing not in taken]
        if len(free) >= slots[len(picked) :].count(slot):
            for thing in view.unlike(free, (*picked, actor) if actor else picked):
                yield from extend((*picked, thing))

    found = False
    for picked in extend(()):
        found = True
        yield picked
    if not found:
        raise Unfit(fn("too_few_objects"))


def _fitting(view: View, ref: Ref) -> list[Term]:
    if found := view.find(ref):
        return found
    raise Unfit(fn("nothing_fits", str(ref)))


def _permanents(view: View, ref: Ref) -> list[Term]:
    if found := [thing for thing in view.find(ref) if view.zones.get(thing, "battlefield") == "battlefield"]:
        return found
    raise Unfit(fn("nothing_fits", str(ref)))


def _preferring(things: list[Term], test: Callable[[Term], bool]) -> list[Term]:
    """Those that pass a test, or else all of them, so that the rules can say what is wrong."""
    return [thing for thing in things if test(thing)] or things
