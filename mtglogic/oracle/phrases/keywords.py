"""Keyword abilities (CR 702) and keyword actions (CR 701): their names and parameters. The rules say what they mean."""

from __future__ import annotations

import re

from mtglogic.oracle.builders.abilities import protection
from mtglogic.oracle.builders.amounts import with_stat
from mtglogic.oracle.builders.clauses import actions, clause
from mtglogic.oracle.builders.descriptions import BATTLEFIELD, OPPONENTS, unzoned
from mtglogic.oracle.builders.lists import all_of, just, list_of, several
from mtglogic.oracle.builders.mentions import IT, targeted, your_choice
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import Draft, Several, items, join, named, t
from mtglogic.oracle.grammar import phrases, rule
from mtglogic.oracle.nodes import ACTOR, OBJECT, Abilities, Chosen, Sealed, Target, Where
from mtglogic.oracle.sorts import Ability, AbilityList, Amount, Costs, Keyword, Things
from mtglogic.oracle.values import ONE, SUBJECT, Size
from mtglogic.vocabulary.subtypes import SUBTYPES

_PLAIN = """
    aftermath, ascend, assist, banding, bargain, battle cry, cascade, changeling, cipher, compleated, conspire,
    convoke, daybound, deathtouch, decayed, defender, delve, demonstrate, dethrone, devoid, doctor's companion,
    double strike, enlist, epic, evolve, exalted, exploit, extort, fear, first strike, flanking, flash, flying,
    friends forever, fuse, gravestorm, haste, haunt, hexproof, hidden agenda, horsemanship, improvise, increment,
    indestructible, infect, ingest, intimidate, job select, jump-start, lifelink, living metal, living weapon, mayhem,
    melee, menace, mentor, myriad, nightbound, paradigm, partner, persist, phasing, provoke, prowess, ravenous, reach,
    read ahead, rebound, retrace, riot, shadow, shroud, skulk, soulbond, space sculptor, split second, station, storm,
    sunburst, training, trample, umbra armor, undaunted, undying, unleash, vanishing, vigilance, wither
"""
_WITH_COST = """
    aura swap, bestow, blitz, buyback, cleave, commander ninjutsu, cumulative upkeep, cycling, dash, disguise,
    disturb, echo, embalm, emerge, encore, entwine, equip, escalate, escape, eternalize, evoke, flashback, foretell,
    fortify, freerunning, harmonize, kicker, level up, madness, mayhem, megamorph, miracle, more than meets the eye,
    morph, multikicker, mutate, ninjutsu, offspring, outlast, overload, plot, prowl, reconfigure, recover, replicate,
    scavenge, sneak, spectacle, squad, surge, transfigure, transmute, unearth, ward, warp, web-slinging
"""
_WITH_NUMBER = """
    absorb, afflict, afterlife, amplify, annihilator, backup, bloodthirst, bushido, casualty, crew, devour, dredge,
    fabricate, fading, firebending, frenzy, graft, hideaway, mobilize, modular, poisonous, rampage, renown, ripple,
    saddle, soulshift, teamwork, toxic, tribute, vanishing
"""
_WITH_NUMBER_AND_COST = "suspend, reinforce, awaken, impending"
_LANDS = [word for word, kind in SUBTYPES.items() if kind == "land" and word.isalpha()]


def _terms(words: str) -> dict[str, Draft]:
    """Each keyword of a list, with its functor."""
    return {word: Draft(re.sub("[ -]", "_", word.replace("'", ""))) for word in re.split(r",\s+", words.strip())}


@builder
def _hexproof_from(qualities: Several[Things]) -> AbilityList:
    return join("and", [t.keyword(t.hexproof_from(quality)) for quality in qualities.members])


@builder
def _prototype(price: Costs, size: Size) -> Keyword:
    return t.prototype(price, size.power, size.toughness)


@builder
def _controller_choice(span: Span, thing: Things) -> Things:
    return Chosen(span.start, t.choose_value(t.colour, t.controller(thing), t.any), t.having(t.choice(t.colour)))


@builder
def _supported(span: Span, most: Amount) -> Things:
    """CR 701.41a: the keyword action declares the targets."""
    return Target(span.start, 0, most, t.except_(t.and_(BATTLEFIELD, t.type(t.creature)), t.self))


@builder
def _with_x(keyword: AbilityList) -> Ability | None:
    takes_x = named(keyword, "keyword") and named(keyword.args[0], "firebending", "mobilize", "bushido", "annihilator")
    return keyword if takes_x else None


_EQUIP_TARGET = Sealed(t.target(1))
"""CR 702.6a: the target is declared by the keyword, not by the text."""

phrases(
    "plain_keyword", _terms(_PLAIN) | {"for mirrodin !": t.for_mirrodin, "start your engines !": t.start_your_engines}
)
for _word, _term in _terms(_WITH_COST).items():
    phrases("keyword", {f"{_word} <price>": t.keyword(_term(slot.price))})
    phrases("line", {f"{_word} <full_price>": t.keyword(_term(slot.full_price))})
for _word, _term in _terms(_WITH_NUMBER).items():
    phrases("keyword", {f"{_word} <number>": t.keyword(_term(slot.number))})
for _word, _term in _terms(_WITH_NUMBER_AND_COST).items():
    phrases("keyword", {f"{_word} <numeral> \u2014 <price>": t.keyword(_term(slot.numeral, slot.price))})
for _word, _kind in SUBTYPES.items():
    if _word.isalpha():
        _cycling = t.typecycling(t.subtype(Draft(_kind), _word), slot.price)
        phrases("keyword", {f"{_word.lower()}cycling <price>": t.keyword(_cycling)})
for _word in _LANDS:
    _land = t.subtype(t.land, _word)
    phrases("plain_keyword", {f"{_word.lower()}walk": t.landwalk(_land)})
    phrases("plain_keyword", {f"snow {_word.lower()}walk": t.landwalk(t.and_(t.supertype(t.snow), _land))})


phrases("plain_keyword", {"<adjective> landwalk": t.landwalk(t.and_(t.type(t.land), slot.adjective))})
phrases("price", {"<pips>": t.mana(slot.pips)})
phrases(
    "full_price",
    {
        "\u2014 <cost> .": slot.cost,
        "\u2014 <first:cost_item> or <second:cost_item> .": t.either_cost(slot.first, slot.second),
    },
)
phrases(
    "keyword",
    {
        "<plain_keyword>": t.keyword(slot.plain_keyword),
        "protection from <protected>": protection(slot.protected),
        "hexproof from <protected>": _hexproof_from(slot.protected),
        "landcycling <price>": t.keyword(t.typecycling(t.type(t.land), slot.price)),
        "basic landcycling <price>": t.keyword(t.typecycling(t.and_(t.supertype(t.basic), t.type(t.land)), slot.price)),
        "affinity for <many>": t.keyword(t.affinity(unzoned(slot.many))),
        "splice onto <kinds> <price>": t.keyword(t.splice(slot.kinds, slot.price)),
        "champion (a|an) <one>": t.keyword(t.champion(unzoned(slot.one))),
        "<subtype> offering": t.keyword(t.offering(slot.subtype)),
        "equip <equippable> <price>": t.keyword(t.equip(slot.equippable, slot.price)),
        "partner with <partner_name>": t.keyword(t.partner_with(slot.partner_name)),
        "kicker <first:price> and/or <second:price>": t.keyword(t.kickers(slot.first, slot.second)),
        "bands with other <many>": t.keyword(t.bands_with(unzoned(slot.many))),
        "gift a card": t.keyword(t.gift(t.card)),
        "gift an extra turn": t.keyword(t.gift(t.extra_turn)),
        "gift an octopus": t.keyword(t.gift(t.octopus)),
        "gift a food": t.keyword(t.gift(t.food)),
        "gift a treasure": t.keyword(t.gift(t.treasure)),
        "gift a tapped fish": t.keyword(t.gift(t.fish)),
        "trample over planeswalkers": t.keyword(t.trample_over_planeswalkers),
        "cumulative upkeep <first:price> or <second:price>": t.keyword(
            t.cumulative_upkeep(t.either_cost(slot.first, slot.second))
        ),
        "prototype <price> \u2014 <size>": t.keyword(_prototype(slot.price, slot.size)),
    },
)
phrases("partner_name", {"<name>": slot.name})
phrases(
    "equippable", {"<subtype>": slot.subtype, "legendary creature": t.supertype(t.legendary), "commander": t.commander}
)
phrases(
    "protected_one",
    {
        "<colour>": slot.colour,
        "<any_many>": unzoned(slot.any_many),
        "instants": t.type(t.instant),
        "sorceries": t.type(t.sorcery),
        "everything": t.any,
        "multicolored": t.multicoloured,
        "monocolored": t.monocoloured,
        "colorless": t.colourless,
        "(the chosen|that) color": t.having(t.choice(t.colour)),
        "the color of your choice": your_choice(t.colour, t.having(t.choice(t.colour))),
        "the color of its controller's choice": _controller_choice(IT),
        "mana value <bound>": with_stat(t.mana_value, slot.bound),
    },
)
phrases(
    "protected_group",
    {
        "<protected_one>": just(slot.protected_one),
        "(each color|all colors)": just(*(t.colour(Draft(colour)) for colour in "wubrg")),
    },
)
phrases(
    "protected",
    {
        "<protected_group>": slot.protected_group,
        "<protected> (and|,|, and) from <protected_group>": several(slot.protected, slot.protected_group),
    },
)
phrases(
    "line",
    {
        "splice onto <kinds> <full_price>": t.keyword(t.splice(slot.kinds, slot.full_price)),
        "equip <price> . <discount>": t.keyword(t.equip(t.and_(slot.price, slot.discount))),
        "equip <price> . this ability costs {x} less to activate , "
        "where x is the <stat> of the creature it targets .": t.keyword(
            t.equip(t.and_(slot.price, t.discount(t.sum(slot.stat, _EQUIP_TARGET))))
        ),
        "enchant <one>": t.keyword(t.enchant(slot.one)),
        "enchant player": t.keyword(t.enchant(t.players)),
        "enchant opponent": t.keyword(t.enchant(OPPONENTS)),
        "<keyword> <where>": Where(slot.where, _with_x(slot.keyword)),
    },
)
phrases("keywords", {"<keyword>": slot.keyword, "<keyword> (,|;) <keywords>": list_of(slot.keyword, slot.keywords)})
phrases("times", {"once": 1, "twice": 2, "<number> times": slot.number})
actions(
    {
        "investigate [<times>]": t.investigate(ACTOR, slot.times.default(1)),
        "adapt <number>": t.adapt(t.self, slot.number),
        "monstrosity <number>": t.monstrosity(t.self, slot.number),
        "amass <subtypes> <number>": t.amass(ACTOR, slot.subtypes, slot.number),
        "bolster <number>": t.bolster(ACTOR, slot.number),
        "flip <own>": t.flip_over(slot.own),
        "flip it": t.flip_over(IT),
        "populate": t.populate(ACTOR),
        "learn": t.learn(ACTOR),
        "fateseal <number>": t.fateseal(ACTOR, slot.number),
        "incubate <number>": t.incubate(ACTOR, slot.number),
        "discover <number>": t.discover(ACTOR, slot.number),
        "blight <number>": t.blight(ACTOR, slot.number),
        "forage": t.forage(ACTOR),
        "collect evidence <numeral>": t.collect_evidence(ACTOR, slot.numeral),
        "manifest dread": t.manifest_dread(ACTOR),
        "manifest <top_cards>": t.manifest(ACTOR, slot.top_cards),
        "cloak <top_cards>": t.cloak(ACTOR, slot.top_cards),
        "venture into the dungeon": t.venture(ACTOR),
        "time travel": t.time_travel(ACTOR),
        "become the monarch": t.become_monarch(ACTOR),
        "take the initiative": t.take_initiative(ACTOR),
        "goad <things>": t.goad(ACTOR, slot.things),
        "detain <things>": t.detain(ACTOR, slot.things),
        "suspect <things>": t.suspect(ACTOR, slot.things),
        "airbend <things>": t.airbend(ACTOR, slot.things),
        "exert <own>": t.exert(slot.own),
        "earthbend <number>": t.earthbend(
            targeted(OBJECT, ONE, all_of(BATTLEFIELD, t.type(t.land), t.controlled_by(t.you))), slot.number
        ),
        "support <number>": t.put_counters(_supported(slot.number), t.pt(1, 1), 1),
        "incubate <number> <times>": t.repeat(slot.times, t.incubate(ACTOR, slot.number)),
        "manifest dread <times>": t.repeat(slot.times, t.manifest_dread(ACTOR)),
    }
)
phrases("statement", {"the ring tempts you": clause(t.you, t.ring_tempts(t.you))})
phrases(
    "object_verb",
    {
        "explore[s]": t.explore(SUBJECT),
        "connive[s] [<number>]": t.connive(SUBJECT, slot.number.default(1)),
        "endure[s] <number>": t.endure(SUBJECT, slot.number),
        "phase[s] out": t.phase_out(SUBJECT),
        "explores again": t.explore(SUBJECT),
        "explores <times>": t.repeat(slot.times, t.explore(SUBJECT)),
        "become[s] plotted": t.plot(SUBJECT),
    },
)


@rule("quoted_keyword", "<keywords> .")
@rule("line", "<keywords>")
def _keyword_line(keywords: AbilityList) -> Ability:
    return Abilities(tuple(items(keywords)))
