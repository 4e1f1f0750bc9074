"""Keyword abilities (CR 702) and keyword actions (CR 701). Only the name and parameters are read; the rules say what they mean."""

from __future__ import annotations

import re

from mtglogic.oracle.engine.notation import macro, rule, rules
from mtglogic.oracle.engine.trees import Value, items, join, named
from mtglogic.oracle.meaning.marks import Sealed
from mtglogic.oracle.phrases.sentences import actions
from mtglogic.terms import Fn, fn
from mtglogic.vocabulary.subtypes import SUBTYPES

_PLAIN = """deathtouch, defender, double strike, first strike, flash, flying, haste, hexproof, indestructible, intimidate,
    lifelink, reach, shroud, trample, vigilance, banding, flanking, phasing, shadow, horsemanship, fear, provoke, storm,
    sunburst, epic, convoke, haunt, split second, delve, gravestorm, changeling, conspire, persist, wither, retrace,
    exalted, cascade, rebound, umbra armor, infect, battle cry, living weapon, undying, soulbond, unleash, cipher,
    evolve, extort, fuse, dethrone, hidden agenda, prowess, exploit, menace, devoid, ingest, myriad, skulk, melee,
    partner, undaunted, improvise, aftermath, ascend, assist, jump-start, mentor, riot, demonstrate, daybound,
    nightbound, decayed, training, compleated, enlist, read ahead, ravenous, space sculptor, living metal, bargain,
    job select, station, increment, paradigm, vanishing, friends forever, doctor's companion, mayhem"""
_WITH_COST = """equip, ward, cumulative upkeep, buyback, cycling, echo, kicker, multikicker, flashback, madness, morph,
    megamorph, entwine, ninjutsu, commander ninjutsu, transmute, replicate, recover, aura swap, fortify, transfigure,
    evoke, prowl, unearth, level up, miracle, overload, scavenge, bestow, outlast, dash, surge, emerge, escalate, embalm,
    eternalize, spectacle, escape, mutate, encore, foretell, disturb, reconfigure, blitz, squad,
    more than meets the eye, disguise, plot, freerunning, offspring, harmonize, warp, mayhem, web-slinging, sneak"""
_WITH_NUMBER = """rampage, fading, amplify, modular, bushido, soulshift, dredge, bloodthirst, graft, ripple, vanishing,
    absorb, frenzy, poisonous, hideaway, devour, annihilator, tribute, renown, crew, fabricate, afflict, afterlife,
    casualty, toxic, backup, saddle, mobilize, firebending"""
_WITH_NUMBER_AND_COST = "suspend, reinforce, awaken, impending"
_LANDS = [word for word, kind in SUBTYPES.items() if kind == "land" and word.isalpha()]


def _names(words: str) -> dict[str, str]:
    return {word: re.sub("[ -]", "_", word.replace("'", "")) for word in re.split(r",\s+", words)}


rules(
    "plain_keyword", _names(_PLAIN) | {"for mirrodin !": "for_mirrodin", "start your engines !": "start_your_engines"}
)
rules("plain_keyword", {f"{land.lower()}walk": f'landwalk(subtype(land, "{land}"))' for land in _LANDS})
rules(
    "plain_keyword",
    {f"snow {land.lower()}walk": f'landwalk(and(supertype(snow), subtype(land, "{land}")))' for land in _LANDS},
)
rules("plain_keyword", {"<adjective> landwalk": "landwalk(and(type(land), $1))"})
rules("price", {"<pips>": "mana($1)"})
rules("full_price", {"\u2014 <cost> .": "$1"})
for _category, _price in (("keyword", "price"), ("line", "full_price")):
    rules(_category, {f"{word} <{_price}>": f"keyword({name}($1))" for word, name in _names(_WITH_COST).items()})
rules("keyword", {f"{word} <number>": f"keyword({name}($1))" for word, name in _names(_WITH_NUMBER).items()})
rules(
    "keyword",
    {
        f"{word} <numeral> \u2014 <price>": f"keyword({name}($1, $2))"
        for word, name in _names(_WITH_NUMBER_AND_COST).items()
    },
)
rules(
    "keyword",
    {
        f"{word.lower()}cycling <price>": f'keyword(typecycling(subtype({kind}, "{word}"), $1))'
        for word, kind in SUBTYPES.items()
        if word.isalpha()
    },
)
rules(
    "keyword",
    {
        "<plain_keyword>": "keyword($1)",
        "protection from <protected>": "Protection($1)",
        "hexproof from <protected>": "HexproofFrom($1)",
        "landcycling <price>": "keyword(typecycling(type(land), $1))",
        "basic landcycling <price>": "keyword(typecycling(and(supertype(basic), type(land)), $1))",
        "affinity for <many>": "keyword(affinity(Unzoned($1)))",
        "splice onto <kinds> <price>": "keyword(splice($1, $2))",
        "champion (a|an) <one>": "keyword(champion(Unzoned($1)))",
        "<subtype> offering": "keyword(offering($1))",
        "equip <equippable> <price>": "keyword(equip($1, $2))",
        "partner with <partner_name>": "keyword(partner_with($1))",
        "kicker <price> and/or <price>": "keyword(kickers($1, $2))",
        "gift a card": "keyword(gift(card))",
        "gift a food": "keyword(gift(food))",
        "gift a treasure": "keyword(gift(treasure))",
        "gift a tapped fish": "keyword(gift(fish))",
        "trample over planeswalkers": "keyword(trample_over_planeswalkers)",
        "cumulative upkeep <price> or <price>": "keyword(cumulative_upkeep(either_cost($1, $2)))",
        "prototype <price> \u2014 <size>": "keyword(Prototype($1, $2))",
    },
)
rules("partner_name", {"<name>": "$1"})
rules("equippable", {"<subtype>": "$1", "legendary creature": "supertype(legendary)", "commander": "commander"})
rules(
    "protected_one",
    {
        "<colour>": "$1",
        "<any_many>": "Unzoned($1)",
        "instants": "type(instant)",
        "sorceries": "type(sorcery)",
        "everything": "any",
        "multicolored": "multicoloured",
        "monocolored": "monocoloured",
        "colorless": "colourless",
        "(each color|all colors)": "Qualities(colour(w), colour(u), colour(b), colour(r), colour(g))",
        "(the chosen|that) color": "having(choice(colour))",
        "the color of your choice": "YourChoice(@, colour, having(choice(colour)))",
        "the color of its controller's choice": 'Chosen(@, choose_value(colour, controller(Ref(@, "object", "")), any), having(choice(colour)))',
        "mana value <bound>": "Stat(mana_value, $1)",
    },
)
rules(
    "protected",
    {"<protected_one>": "Qualities($1)", "<protected> (and|,|, and) from <protected_one>": "Qualities($1, $2)"},
)


def _qualities(qualities: Value) -> list[Value]:
    """CR 702.16g: protection from several qualities is several abilities."""
    return items(qualities, "Qualities")


@macro
def _protection(qualities: Value) -> Value:
    return join("and", [fn("keyword", fn("protection", quality)) for quality in _qualities(qualities)])


@macro
def _hexproof_from(qualities: Value) -> Value:
    return join("and", [fn("keyword", fn("hexproof_from", quality)) for quality in _qualities(qualities)])


@macro
def _equip_target() -> Value:
    """CR 702.6a: the target is declared by the keyword, not by the text."""
    return Sealed(fn("target", 1))


@macro
def _prototype(price: Value, size: Value) -> Value:
    return fn("prototype", price, *size.args)


rules("line", {"splice onto <kinds> <full_price>": "keyword(splice($1, $2))"})
rules("keywords", {"<keyword>": "$1", "<keyword> (,|;) <keywords>": "List($1, $2)"})
rules("line", {"equip <price> . <discount>": "keyword(equip(and($1, $2)))"})
rules(
    "line",
    {
        "equip <price> . this ability costs {x} less to activate , where x is the <stat> of the creature it targets .": "keyword(equip(and($1, discount(sum($2, EquipTarget)))))"
    },
)
rules("line", {"enchant <one>": "keyword(enchant($1))", "enchant player": "keyword(enchant(players))"})
rules("line", {"enchant opponent": "keyword(enchant(opponents(you)))"})


@rule("quoted_keyword", "<keywords> .")
@rule("line", "<keywords>")
def _keyword_line(keywords: Value) -> Value:
    return Fn("Abilities", tuple(items(keywords)))


rules("times", {"once": "1", "twice": "2", "<number> times": "$1"})
actions(
    {
        "investigate [<times>]": "investigate(Actor, $1?1)",
        "adapt <number>": "adapt(self, $1)",
        "monstrosity <number>": "monstrosity(self, $1)",
        "amass <subtypes> <number>": "amass(Actor, $1, $2)",
        "bolster <number>": "bolster(Actor, $1)",
        "flip <own>": "flip_over($1)",
        "flip it": 'flip_over(Ref(@, "object", ""))',
        "populate": "populate(Actor)",
        "learn": "learn(Actor)",
        "fateseal <number>": "fateseal(Actor, $1)",
        "incubate <number>": "incubate(Actor, $1)",
        "discover <number>": "discover(Actor, $1)",
        "blight <number>": "blight(Actor, $1)",
        "forage": "forage(Actor)",
        "collect evidence <numeral>": "collect_evidence(Actor, $1)",
        "manifest dread": "manifest_dread(Actor)",
        "manifest <top_cards>": "manifest(Actor, $1)",
        "cloak <top_cards>": "cloak(Actor, $1)",
        "venture into the dungeon": "venture(Actor)",
        "time travel": "time_travel(Actor)",
        "become the monarch": "become_monarch(Actor)",
        "take the initiative": "take_initiative(Actor)",
        "goad <things>": "goad(Actor, $1)",
        "detain <things>": "detain(Actor, $1)",
        "suspect <things>": "suspect(Actor, $1)",
        "airbend <things>": "airbend(Actor, $1)",
        "exert <own>": "exert($1)",
        "earthbend <number>": 'earthbend(Targeted(@, @@, "object", Range(1, 1), Every(in(battlefield), type(land), controlled_by(you))), $1)',
        "support <number>": "put_counters(Target(@, 0, $1, except(and(in(battlefield), type(creature)), self)), pt(1, 1), 1)",
    }
)
rules("statement", {"the ring tempts you": "Clause(@, @@, you, ring_tempts(you))"})
rules(
    "object_verb",
    {
        "explore[s]": "explore(Source)",
        "connive[s] [<number>]": "connive(Source, $1?1)",
        "endure[s] <number>": "endure(Source, $1)",
    },
)
rules("object_verb", {"phase[s] out": "phase_out(Source)"})

rules("full_price", {"\u2014 <cost_item> or <cost_item> .": "either_cost($1, $2)"})
rules("line", {"<keyword> <where>": "Where($2, OnePlainKeyword($1))"})


@macro
def _one_plain_keyword(keyword: Value) -> Value:
    return (
        keyword
        if named(keyword, "keyword") and named(keyword.args[0], "firebending", "mobilize", "bushido", "annihilator")
        else None
    )
