"""Refuse finished abilities whose terms would not mean what the text does."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from mtglogic.oracle.engine.templates import Call, GrammarError
from mtglogic.oracle.engine.trees import (
    Branch,
    Draft,
    Tree,
    arguments,
    branches,
    find,
    find_nodes,
    functor,
    has,
    items,
    named,
    t,
)
from mtglogic.oracle.meaning.setting import Setting, UnclearError
from mtglogic.oracle.nodes import Chosen, Sealed, Target
from mtglogic.oracle.records import recorded_kind, recorded_kinds

BINDERS = ("choose", "choose_random", "search", "top", "bottom", "dig", "copy_card", "remember", "for_each")
_PERSONAL = frozenset({"he", "she", "him", "his", "her"})
_COMPARED_WITH_ITSELF = re.compile(
    "with (power|toughness|mana value) ((greater|less) than|equal to)( or equal to)? (its|their) "
)
_WAYS_TO_CAST = ("prowl", "freerunning", "blitz", "dash", "evoke", "emerge", "warp", "surge", "spectacle", "miracle")
_OF_THE_EVENT = frozenset({t.var(t.object), t.var(t.player), t.var(t.other), t.number(t.amount)})
_TO_HAND = "moves to a hand"
_WITH_AN_EVENT = ("triggered", "replacement", "shield")
_OF_A_CHOICE = frozenset(
    t.keyword(t.protection(quality))
    for quality in (
        *(t.having(t.choice(aspect)) for aspect in (t.colour, t.name, t.type)),
        t.and_(t.type(t.creature), t.having(t.choice(t.creature_type))),
    )
)
"""The rules write the choice into these as they are granted."""


def check_wording(reading: Tree, words: Sequence[str], setting: Setting) -> None:
    """Raise `UnclearError` for wordings that the phrases accept, but whose terms would say something else."""
    if _COMPARED_WITH_ITSELF.search(" ".join(words)) and not has(reading, "exceeds"):
        raise UnclearError("a description compares each thing with itself")
    if setting.is_spell and t.choice(t.name) in branches(reading) and not has(reading, "choose_name"):
        raise UnclearError("\u201cthat name\u201d is no name that was chosen")
    if setting.is_spell and _PERSONAL.intersection(words):
        raise UnclearError("\u201che\u201d or \u201cshe\u201d is not this spell")
    if "each graveyard" in " ".join(words) and any(
        has(pick, "graveyard") for pick in (*find_nodes(reading, Chosen), *find_nodes(reading, Target))
    ):
        raise UnclearError("a choice is made once for each graveyard")
    if any(has(branch.args[1], "may_play", "may_cast") for branch in find(reading, "if")):
        raise UnclearError("a condition on a permission may have to hold when it is used")


def checked(ability: Tree, words: Sequence[str], setting: Setting) -> Draft:
    """The ability, if it is complete and everything in it is defined before its use. Else raises `UnclearError`."""
    parts = list(branches(ability))
    left_over = [functor(part) for part in parts if not isinstance(part, Draft | Sealed)]
    if Call.__name__ in left_over:
        raise GrammarError("a function has called a builder as a template does: write `name.run(...)`")
    if left_over or not isinstance(ability, Draft):
        raise UnclearError(f"a phrase is out of place ({min(left_over)})")
    _check_terms(ability, [part for part in parts if isinstance(part, Draft)], setting)
    _check_own_it(ability, words)
    return ability


def _check_terms(ability: Draft, everything: list[Draft], setting: Setting) -> None:
    present = {term.name for term in everything}
    if not named(ability, "triggered", "replacement") and any(
        named(part, "var", "number") and part in _OF_THE_EVENT
        for part in branches(ability, stop=lambda part: named(part, *_WITH_AN_EVENT))
    ):
        raise UnclearError("part of an event is spoken of outside the effect that sees it")
    if named(ability, "triggered", "replacement") and _OF_THE_EVENT.intersection(find(ability.args[1], "var")):
        raise UnclearError("an event is described by one of its own parts")
    if "x" in present:
        _check_x(ability, setting)
    if "var" in present or "target" in present:
        _check_names(everything)
    if "this_way" in present:
        _check_records(ability, [])
        made = {
            kind
            for term in (*everything, *(setting.paid if ability.name == "spell" else ()))
            for kind in recorded_kinds(term)
        }
        if any(recorded_kind(records) not in made for records in find(ability, "this_way")):
            raise UnclearError("\u201cthis way\u201d refers to no instruction")
    hidden = any(not term.args for term in everything if term.name == "face_down")
    if hidden and present & {"reveal", "moves"} and present & {"exists", "none"}:
        raise UnclearError("the text asks about the hidden face of a permanent")
    if "lose_all" in present and "gain" in present:
        _check_losses(ability)
    if "for_each" in present:
        _check_loops(everything)
    for copying in find(ability, "copy_spell") if "copy_spell" in present else ():
        _check_copied(copying.args[1], ability)
    if "searched" in present and "number" in present and "let" not in present:
        raise UnclearError("no choice of zones was offered for the search")
    for term in everything:
        if term.name in ("fight", "attach") and term.args[0] == term.args[1]:
            raise UnclearError("one object is on both sides of a verb")
        if term.name in ("continuous", "apply") and len(term.args) == 3:
            _check_granted(*(term.args[1:] if term.name == "continuous" else term.args[:2]))
        if term.name == "targeting" and t.x in branches(term.args[3]) and has(term.args[4], "offer_x"):
            raise UnclearError("a target needs X before it is chosen")
        if term.name in ("targeting", "aimed_by") and _needs_a_later_choice(term):
            raise UnclearError("a target depends on a choice that is made after it")
        if term.name == "activated" and len(term.args) == 3 and _targets_by_its_records(term.args[2]):
            raise UnclearError("a target depends on a cost that is paid after it is chosen")
        if term.name == "choose_value" and named(term.args[1], "players", "opponents", "except"):
            raise UnclearError("several players' choices are taken for one")
        if term.name == "spells_have" and functor(term.args[1]) in _WAYS_TO_CAST:
            raise UnclearError("a way of casting cannot be lent to a spell")
        if term.name == "damages" and len({hit.args[1] for hit in find(term, "damage")}) < len(find(term, "damage")):
            raise UnclearError("two amounts of damage go to one recipient")
    if "put" in present and named(ability, "activated", "triggered") and named(ability.args[0], "battlefield"):
        _check_return(ability)
    if "put" in present and "sum" in present:
        _check_arrivals(everything)
    if "defending_player" in present and "cant_attack" in present:
        raise UnclearError("there is no defending player before the attack")


def _needs_a_later_choice(declaration: Draft) -> bool:
    """CR 601.2c: targets are announced before any instruction is followed."""
    *_, description, body = declaration.args
    made = {step.args[0] for step in find(body, "choose_value")} | ({t.name} if has(body, "choose_name") else set())
    return any(choice.args[0] in made for choice in find(description, "choice"))


def _targets_by_its_records(body: Tree) -> bool:
    own = branches(body, stop=lambda part: named(part, "reflexive", "install"))
    return any(has(limit, "this_way") for part in own if named(part, "targeting") for limit in part.args[1:4])


def _check_x(ability: Draft, setting: Setting) -> None:
    """CR 107.3: X comes from a cost or a definition. CR 107.3m lets a permanent use its spell's X as it enters."""
    if ability.name in ("keyword", "additional_cost", "alternative_cost") or has(ability, "offer_x"):
        return
    if any(term.args[0] == t.x for term in find(ability, "let")):
        return
    if ability.name == "activated":
        defined = t.x in branches(ability.args[1])
    elif ability.name in ("triggered", "replacement"):
        kinds = ("became_monstrous", "enters", "cast") if setting.has_x else ("became_monstrous",)  # CR 701.37c.
        kinds_with_a_cost = ("cycled", "turned_face_up")  # CR 107.3e, 702.37f.
        event = ability.args[1]
        defined = named(event, "event") and named(event.args[0], *kinds, *kinds_with_a_cost) and event.args[1] == t.self
    else:
        defined = setting.has_x and ability.name == "spell"
    if not defined or any(t.x in branches(offer.args[1]) for offer in find(ability, "offer") if offer.args[0] == t.you):
        raise UnclearError("nothing defines X")


def _check_names(everything: list[Draft]) -> None:
    groups = {t.var(term.args[0]) for term in everything if term.name == "choose" and term.args[-1] == t.players}
    if any(term.name == "create" and term.args[0] in groups and has(term, "copy_of") for term in everything):
        raise UnclearError("several players' choices are taken for one")
    known: set[Branch] = set()
    shared: set[Branch] = set()
    for term in everything:
        if term.name in BINDERS:
            known.add(t.var(term.args[0]))
            if term.name not in ("remember", "for_each", "copy_card") and named(
                term.args[1], "players", "opponents", "except"
            ):
                shared.add(t.var(term.args[0]))
        elif term.name == "targeting":
            known.add(t.target(term.args[0]))
        elif term.name in ("var", "target") and isinstance(term.args[0], int) and term not in known:
            raise UnclearError("something is used before it is chosen")
        elif term.name in ("sum", "count", "exists", "none", "choose") and shared.intersection(branches(term)):
            raise UnclearError("several players' choices are taken for one")
        if term.name == "choose" and shared.intersection(branches(term.args[-1])):
            raise UnclearError("several players' choices are taken for one")


def _check_records(term: Tree, done: list[str]) -> list[str]:
    """Records do not tell instructions apart, so "this way" needs just one of its kind to have come before."""
    if not isinstance(term, Draft):
        return done
    if term.name == "this_way":
        kind = recorded_kind(term)
        if kind == "moves" and arguments(arguments(term.args[0])[0])[1] == t.hand:
            kind = _TO_HAND
        if kind == "created" and kind not in done:
            raise UnclearError("a token is spoken of before it is made")
        if done.count(kind) > 1 and kind not in ("destroyed", "life_lost", "damage", "life_gained"):
            raise UnclearError("\u201cthis way\u201d could mean several instructions")
        return done
    if term.name == "if":
        done = _check_records(term.args[0], done)
        first, second = (Counter(_check_records(branch, done)) for branch in term.args[1:])
        return list((first | second).elements())
    for arg in term.args:
        done = _check_records(arg, done)
    to_hand = term.name == "draw" or (term.name == "move" and term.args[1] == t.hand)
    return [*done, *recorded_kinds(term)[:1], *([_TO_HAND] if to_hand else [])]


def _check_loops(everything: list[Draft]) -> None:
    """Each round of a loop overwrites its variables, so none may be used after it."""
    loops = [term for term in everything if term.name == "for_each"]
    for loop in loops:
        recalled = {recorded_kind(records) for records in find(loop.args[2], "this_way")}
        if "milled" in recalled and any(step.args[0] == t.you for step in find(loop, "mill")):
            raise UnclearError("the cards that you mill in one round are not told from those of another")
    for name in {binder.args[0] for loop in loops for binder in find(loop, *BINDERS)}:
        variable = t.var(name)
        inside = max(find(loop, "var").count(variable) for loop in loops)
        if everything.count(variable) > inside * sum(
            binder.args[0] == name for binder in everything if binder.name in BINDERS
        ):
            raise UnclearError("one of several is spoken of after its turn has passed")


def _check_arrivals(everything: list[Draft]) -> None:
    """A reference gives the card's last known information, which is not the power of the permanent that it became."""
    arrived: list[Tree] = []
    for term in everything:
        if term.name == "put":
            arrived += items(term.args[0], "or")
        elif term.name == "sum" and term.args[1] in arrived and not named(term.args[0], "mana_value"):
            raise UnclearError("the text asks about a permanent that has just arrived")


def _check_copied(original: Tree, ability: Draft) -> None:
    """Copying a card (CR 707.12) is another action than copying a spell or an ability."""
    if named(original, "target"):
        described = next(term.args[3] for term in find(ability, "targeting") if term.args[0] == original.args[0])
        on_the_stack = has(described, "spell", "stacked")
    elif original == t.self:
        on_the_stack = ability.name == "spell" or named(ability.args[0], "stack")
    else:
        kinds = {functor(event.args[0]) for event in find(ability, "event")}
        in_the_event = named(original, "var") and not isinstance(original.args[0], int)
        on_the_stack = (
            in_the_event
            and bool(kinds & {"cast", "activated", "targeted", "causes_own_trigger"})
            and not has(ability, "move")
        )
    if not on_the_stack:
        raise UnclearError("what is copied may not be a spell or an ability")


def _check_granted(subject: Tree, changes: Tree) -> None:
    """The parameters of a granted keyword are read from the point of view of the object that gets it."""
    while named(subject, "provided"):
        subject = subject.args[1]
    for gain in find(changes, "gain"):
        granted = gain.args[0]
        if not named(granted, "keyword") or granted in _OF_A_CHOICE:
            continue
        if named(granted.args[0], "soulshift", "afterlife") and has(gain, "count", "sum"):
            raise UnclearError("a keyword's number would be counted after its creature has died")
        outer = find(gain, "host", "target", "x", "number", "own") + (
            find(gain, "self", "choice") if subject != t.self else []
        )
        if outer or (find(gain, "var") and not has(gain, *BINDERS)):
            raise UnclearError("a granted keyword depends on what grants it")


def _check_return(ability: Draft) -> None:
    """An ability that works on the battlefield can put its own card there only after the card has left."""
    if not any(t.self in items(step.args[0], "or") for step in find(ability, "put")):
        return
    departures = [step for step in find(ability, "move", "sacrifice", "destroy") if t.self in branches(step.args[0])]
    if not departures and not has(ability, "moves", "sacrificed", "destroyed"):
        raise UnclearError("the ability's zone is unclear")


def _check_losses(ability: Draft) -> None:
    """A later effect that removes "all other abilities" would remove those just granted too."""
    granted: list[Tree] = []
    for effect in find(ability, "apply"):
        if has(effect.args[1], "lose_all") and effect.args[0] in granted:
            raise UnclearError("abilities are granted, and then all are lost")
        granted += [effect.args[0]] if has(effect.args[1], "gain") else []


def _check_own_it(ability: Draft, words: Sequence[str]) -> None:
    """Some terms exist only for the card itself, so the "it" in their wording must not be another object."""
    about_targets = any(t.self in items(test.args[0]) and has(test, "targets") for test in find(ability, "exists"))
    if about_targets and named(ability, "triggered", "activated"):
        raise UnclearError("\u201cit targets\u201d is not said of this spell")
    if not named(ability, "triggered", "replacement") or not has(ability, "colours_spent", "times_kicked", "linked"):
        return
    said = " ".join(words)
    about_another = any(
        event.args[1] != t.self and (event.args[1] != t.any or named(event.args[0], "cast"))
        for event in find(ability.args[1], "event")
    )
    if about_another and any(phrase in said for phrase in ("spent to cast it", "it was kicked", "exiled with it")):
        raise UnclearError("\u201cit\u201d could be this object or another")
