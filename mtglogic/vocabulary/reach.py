"""The reach of an unsupported line: the ways in which it might matter before its card is cast or enters.

asp/language/unread.lp says what follows from each term.

| Term | The line might |
|---|---|
| `works(Zone)` | do anything while the card is there |
| `activated(Zone)` | be an activated ability, not a mana ability, that is used from there |
| `cast_from(Zone)`, `special(Zone)` | let its owner cast or play the card from there, or take a special action |
| `casting` | change when, for what or at what the card can be cast |
| `moves` | replace, or trigger on, the card's going from one zone to another |
| `size`, `keyword` | define the card's power or toughness; be a keyword that other cards look for |
| `names` | give a token or a permanent a name, which a script may then use |
"""

from __future__ import annotations

from functools import cache

from mtglogic.terms import Fn, fn, parse_fn, subterms
from mtglogic.vocabulary.definition import NO_RULES, sorts

CASTING, MOVES, SIZE, KEYWORD = fn("casting"), fn("moves"), fn("size"), fn("keyword")
NAMES = fn("names")


def within(how: str, zone: str) -> Fn:
    """A term of reach for one zone."""
    return fn(how, fn(zone))


ANYWHERE = frozenset(
    {CASTING, MOVES, SIZE, KEYWORD}
    | {within("works", zone) for zone in ("battlefield", "hand", "graveyard", "exile", "command", "library")}
)
ON_THE_BATTLEFIELD = frozenset({within("works", "battlefield"), CASTING})


@cache
def keywords() -> dict[str, frozenset[Fn]]:
    """Each keyword of the language, with what its definition says that it does away from the battlefield and stack."""
    found: dict[str, frozenset[Fn]] = {}
    for term in sorts()["keyword"].terms():  # A keyword may have several forms.
        own = ANYWHERE if "anywhere" in term.tags else frozenset(map(parse_fn, set(term.tags) - {NO_RULES}))
        found[term.name] = own.union(found.get(term.name, ()))
    return found


@cache
def of_keyword(name: str) -> frozenset[Fn]:
    """The reach of a keyword. One that is not known might work anywhere."""
    return ON_THE_BATTLEFIELD.union(keywords().get(name, ANYWHERE), [KEYWORD])


def of_ability(ability: Fn) -> frozenset[Fn]:
    """The reach of an ability that the grammar has read, and that the rules cannot play."""
    match ability:
        case Fn("keyword", (Fn(name, _),)):
            return of_keyword(name)
        case Fn("spell" | "additional_cost" | "optional_cost" | "alternative_cost" | "own_cost", _):
            return frozenset({CASTING})
        case Fn("cast_only_if" | "flash_with", _):
            return frozenset({CASTING})
        case Fn("activated" | "triggered" | "continuous" | "replacement", (Fn(zone, ()), *_)) if zone != "anywhere":
            is_action = ability.name == "activated" and zone != "library"
            if is_action and not {"add", "any_player"} & {term.name for term in subterms(ability)}:
                return frozenset({within("activated", zone)})
            return frozenset({within("works", zone), CASTING})
    return ANYWHERE
