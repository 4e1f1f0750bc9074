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

from mtglogic.terms import Fn, fn, subterms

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

# CR 702: the keywords that work away from the battlefield and the stack, and then all the others.
_ELSEWHERE = {
    "cycling typecycling transmute reinforce ninjutsu forecast": [within("activated", "hand")],
    "commander_ninjutsu": [within("activated", "hand"), within("activated", "command")],
    "foretell plot": [within("special", "hand"), within("cast_from", "exile")],
    "suspend": [within("special", "hand"), within("works", "exile")],
    "splice": [within("works", "hand")],
    "madness miracle": [MOVES],
    "flashback retrace jump_start escape aftermath disturb harmonize mayhem": [within("cast_from", "graveyard")],
    "unearth scavenge embalm eternalize encore": [within("activated", "graveyard")],
    "dredge recover": [within("works", "graveyard")],
    "haunt cipher paradigm": [within("works", "exile")],
    "warp": [within("cast_from", "exile")],
    "changeling devoid": list(ANYWHERE),
}
_ORDINARY = """
    absorb affinity afflict afterlife amplify annihilator ascend assist aura_swap awaken backup banding bands_with_other
    bargain battle_cry bestow blitz bloodthirst boast bushido buyback cascade casualty champion choose_a_background
    cleave compleated conspire convoke craft crew cumulative_upkeep dash daybound deathtouch decayed defender delve
    demonstrate dethrone devour disguise doctors_companion double_strike echo emerge enchant enlist entwine epic equip
    escalate evoke evolve exalted exert exploit extort fabricate fading fear firebending first_strike flanking flash
    flying for_mirrodin fortify freerunning frenzy fuse gift graft gravestorm haste hexproof hexproof_from hideaway
    horsemanship impending improvise increment indestructible infect ingest intimidate job_select kicker kickers
    landwalk level_up lifelink living_metal living_weapon megamorph melee menace mentor mobilize modular
    more_than_meets_the_eye morph multikicker mutate myriad nightbound offering offspring outlast overload partner
    partner_with persist phasing poisonous pregame protection prototype provoke prowess prowl rampage ravenous reach
    read_ahead rebound reconfigure renown replicate riot ripple saddle shadow shroud skulk sneak soulbond soulshift
    space_sculptor spectacle split_second spree squad start_your_engines station storied storm sunburst surge teamwork
    tiered toxic training trample trample_over_planeswalkers transfigure tribute umbra_armor undaunted undying unleash
    vanishing vigilance ward web_slinging wither
"""
KEYWORDS: dict[str, list[Fn]] = {name: [] for name in _ORDINARY.split()}
KEYWORDS |= {name: terms for names, terms in _ELSEWHERE.items() for name in names.split()}


@cache
def of_keyword(name: str) -> frozenset[Fn]:
    """The reach of a keyword. One that is not known might work anywhere."""
    return ON_THE_BATTLEFIELD.union(KEYWORDS.get(name, ANYWHERE), [KEYWORD])


def of_ability(ability: Fn) -> frozenset[Fn]:
    """The reach of an ability that the grammar has read, and that the rules cannot play."""
    match ability:
        case Fn("keyword", (Fn(name, _),)):
            return of_keyword(name)
        case Fn("spell" | "additional_cost" | "optional_cost" | "alternative_cost" | "own_cost" | "cast_only_if", _):
            return frozenset({CASTING})
        case Fn("activated" | "triggered" | "continuous" | "replacement", (Fn(zone, ()), *_)) if zone != "anywhere":
            is_action = ability.name == "activated" and zone != "library"
            if is_action and not {"add", "any_player"} & {term.name for term in subterms(ability)}:
                return frozenset({within("activated", zone)})
            return frozenset({within("works", zone), CASTING})
    return ANYWHERE
