"""Continuous changes, as static abilities and as effects with a duration: "gets +1/+1", "has flying", "can't block"."""

from __future__ import annotations

from mtglogic.oracle.builders.abilities import (
    base_size,
    becoming,
    both,
    gains,
    losing_types,
    numbered_abilities,
    protection,
    static,
)
from mtglogic.oracle.builders.amounts import product
from mtglogic.oracle.builders.clauses import actions, by, clause, statements
from mtglogic.oracle.builders.descriptions import BATTLEFIELD, OPPONENTS, only_spells, unzoned
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.builders.lists import equal, just, list_of, one_of, several
from mtglogic.oracle.builders.mentions import IT, declared, unmentioned
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import (
    Draft,
    Several,
    Tree,
    arguments,
    find_nodes,
    functor,
    has,
    items,
    join,
    named,
    rewrite_terms,
    swap,
    t,
)
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import (
    ACTOR,
    OBJECT,
    UNSTATED,
    All,
    Clause,
    Mention,
    Participle,
    Pronoun,
    Quoted,
    TheTarget,
    shown,
)
from mtglogic.oracle.sorts import Ability, Amount, Changes, Duration, Instruction, Keyword, Things, Traits, Word
from mtglogic.oracle.values import SUBJECT, Kept, Size

_DEALER_NAMES = 5_000


@builder
def _boosted_for_each(boost: Changes, factor: Amount) -> Changes:
    return t.pump(*(product.run(size, factor) for size in arguments(boost)))


@builder
def _changes(first: Changes, rest: Changes) -> Changes:
    """Losing "all other abilities" comes before what the same effect grants."""
    return join("and", sorted([*items(first), *items(rest)], key=lambda change: change != t.lose_all))


@builder
def _options(keywords: Several[Keyword], verb: Word, duration: Duration) -> Instruction:
    change = Draft(functor(verb))
    return one_of(t.you, [t.apply(SUBJECT, change(t.keyword(word)), duration) for word in keywords.members])


@builder
def _apart(first: Mention, second: Mention) -> Things | None:
    """Two plurals that cannot be read as one description, since each is complete."""
    controlled = has(first, "controlled_by")
    other = isinstance(second.shown, All) and named(second.shown.things, "except")
    if controlled != has(second, "controlled_by") or not (controlled or other or has(first, "colour")):
        return None
    return t.or_(first, second)


@builder
def _predicates(first: Clause, rest: Instruction) -> Instruction | None:
    """Changes that share a duration are read as one list, never as two verbs."""
    match first.verb, items(rest, "seq")[0]:
        case Draft("apply", (_, _, duration)), Clause(verb=Draft("apply")) if duration is UNSTATED:
            return None
    return join("seq", [first, rest])


@builder
def _predicated(subject: Things, predicates: Instruction) -> Instruction | None:
    if isinstance(subject, Mention | Pronoun):
        is_plural = subject.entity is not OBJECT
    else:
        is_plural = not isinstance(subject, Participle | TheTarget)
    is_described = has(subject, All)
    if is_described and has(predicates, "freeze"):
        return None
    if is_plural and has(predicates, "fight", "damage_divided", "damages"):
        return None
    if is_plural and has(predicates, "damage") and not isinstance(shown(subject), All):
        return None
    if (
        is_plural
        and not is_described
        and any(one.entity is OBJECT and not one.noun for one in find_nodes(predicates, Pronoun))
    ):
        return None
    if is_described and any(has(step, "add", "gain", "pump") for step in items(predicates, "seq")[1:]):
        return None
    if is_described:
        predicates = rewrite_terms(predicates, ("apply",), _ongoing)
    return by.run(t.you, swap(predicates, SUBJECT, subject))


def _ongoing(effect: Draft) -> Tree | None:
    """CR 611.2c: an effect that changes the rules, not characteristics, also covers objects that arrive later."""
    things, changes, duration = effect.args
    if not has(changes, "rule"):
        return None
    on_rules = [change for change in items(changes) if named(change, "rule")]
    others = [change for change in items(changes) if not named(change, "rule")]
    steps = [t.apply(things, join("and", others), duration)] if others else []
    return join("seq", [*steps, *([t.ongoing(things, join("and", on_rules), duration)] if on_rules else [])])


@builder
def _printed(gained: Changes) -> Traits:
    return join("and", numbered_abilities(gained))


@builder
def _exchanged(pair: Mention) -> Instruction | None:
    return t.exchange_control(pair, pair) if declared(pair).least == declared(pair).most == 2 else None


@builder
def _each_deals(span: Span, dealers: Things, recipient: Things) -> Instruction | None:
    if has(dealers, All):
        return None
    name = span.start + _DEALER_NAMES
    return t.together(t.for_each(name, dealers, t.damage(t.var(name), recipient, t.sum(t.power, t.var(name)))))


@builder
def _quoted(abilities: Ability) -> Ability:
    return Quoted(abilities)


phrases(
    "duration",
    {
        "(until end of turn|this turn)": t.end_of_turn,
        "(until end of combat|this combat)": t.end_of_combat,
        "until your next turn": t.your_next_turn,
        "until the end of your next turn": t.end_of_your_next_turn,
        "for the rest of the game": t.forever,
        "for as long as <condition>": t.while_(unmentioned(slot.condition)),
    },
)
phrases("quoted", {'" <line> "': Quoted(slot.line), '" <quoted_keyword> "': Quoted(slot.quoted_keyword)})
phrases("granted_one", {"<keyword>": gains(slot.keyword), "<quoted>": t.gain(slot.quoted)})
phrases(
    "granted_tail",
    {
        "<first:granted_one> , and <second:granted_one>": list_of(slot.first, slot.second),
        "<granted_one> , <granted_tail>": list_of(slot.granted_one, slot.granted_tail),
    },
)
phrases(
    "granted",
    {
        "<granted_one>": slot.granted_one,
        "<first:granted_one> [,] and <second:granted_one>": list_of(slot.first, slot.second),
        "<granted_one> , <granted_tail>": list_of(slot.granted_one, slot.granted_tail),
    },
)
phrases(
    "lost",
    {
        "<plain_keyword>": t.lose(t.keyword(slot.plain_keyword)),
        'all " bands with other . " abilities': t.lose(t.keyword(t.bands_with_other)),
        "<plain_keyword> [,] [and] <lost>": list_of(t.lose(t.keyword(slot.plain_keyword)), slot.lost),
    },
)
phrases(
    "change",
    {
        "get[s] [an additional] <boost>": slot.boost,
        "get[s] [an additional] <boost> for each <counted>": _boosted_for_each(slot.boost, slot.counted),
        "(has|have|gain|gains) <granted>": slot.granted,
        "lose[s] <lost>": slot.lost,
        "lose[s] all [other] abilities": t.lose_all,
        "lose[s] all creature types": t.clear(t.subtype(t.creature)),
        "can't have or gain <plain_keyword>": t.bar(t.keyword(slot.plain_keyword)),
        "can't have <first:plain_keyword> or <second:plain_keyword>": t.and_(
            t.bar(t.keyword(slot.first)), t.bar(t.keyword(slot.second))
        ),
        "(is|are) (a|an) <traits> [<extras>] and loses all other card types": losing_types(
            becoming(slot.traits, slot.extras.default(t.nothing), Kept()), t.nothing
        ),
        "(is|are) (a|an) <traits> [<extras>] and loses all other card types and abilities": losing_types(
            becoming(slot.traits, slot.extras.default(t.nothing), Kept()), t.lose_all
        ),
        "(gain|gains) all creature types": t.add(t.every_creature_type),
        "(is|are) every creature type": t.add(t.every_creature_type),
        "(has|have) base power and toughness <size>": base_size(slot.size),
        "(has|have) base power <number>": t.base_power(slot.number),
        "(has|have) base power and [base] toughness each equal to <amount>": base_size(Size(slot.amount, slot.amount)),
        "(has|have) base toughness <number>": t.base_toughness(slot.number),
        "(is|are|'s|become|becomes) <form>": slot.form,
        "(isn't|'s not|is no longer|are no longer) [a|an] <card_type>": t.remove(slot.card_type),
        "(isn't|'s not|is no longer|are no longer) <supertype>": t.remove(slot.supertype),
        "become[s] a copy of <single> [<exceptions>]": t.copy(slot.single, slot.exceptions.default(t.nothing)),
        "<restriction>": slot.restriction,
    },
)
phrases("changes", {"<change>": slot.change, "<change> (and|,|, and) <changes>": _changes(slot.change, slot.changes)})
phrases(
    "blockers",
    {
        "<many>": unzoned(slot.many),
        "<first:many> and/or <second:many>": t.or_(unzoned(slot.first), unzoned(slot.second)),
        "<single>": slot.single,
    },
)
phrases(
    "restriction",
    {
        "can't attack": t.rule(t.cant_attack),
        "can't block": t.rule(t.cant_block),
        "can't attack or block": t.and_(t.rule(t.cant_attack), t.rule(t.cant_block)),
        "can't be blocked": t.rule(t.cant_be_blocked),
        "can't block or be blocked": t.and_(t.rule(t.cant_block), t.rule(t.cant_be_blocked)),
        "can't attack you": t.rule(t.cant_attack(t.you)),
        "can't attack you or planeswalkers you control": t.rule(
            t.cant_attack(t.or_(t.you, t.and_(t.type(t.planeswalker), t.controlled_by(t.you))))
        ),
        "can't attack a player it has already attacked this turn": t.rule(t.cant_attack_again),
        "can't attack unless defending player controls (a|an) <one>": t.rule(
            t.cant_attack(t.defended_by(t.except_(t.players, t.controller(slot.one))))
        ),
        "can't attack if defending player controls (a|an) <one>": t.rule(
            t.cant_attack(t.defended_by(t.controller(slot.one)))
        ),
        "can't attack alone": t.rule(t.cant_attack_alone),
        "can't block alone": t.rule(t.cant_block_alone),
        "can't attack or block alone": t.and_(t.rule(t.cant_attack_alone), t.rule(t.cant_block_alone)),
        "can't block <blockers>": t.rule(t.cant_block(slot.blockers)),
        "can block only <many>": t.rule(t.cant_block(t.except_(BATTLEFIELD, unzoned(slot.many)))),
        "can't block or be blocked by <many>": t.and_(
            t.rule(t.cant_block(unzoned(slot.many))), t.rule(t.cant_be_blocked_by(unzoned(slot.many)))
        ),
        "can't be blocked <evasion>": slot.evasion,
        "can block an additional creature [each combat]": t.rule(t.extra_blocks(1)),
        "can block any number of creatures": t.rule(t.extra_blocks(t.unlimited)),
        "attack[s] each combat if able": t.rule(t.must_attack),
        "block[s] each combat if able": t.rule(t.must_block),
        "attack[s] or block[s] each combat if able": t.and_(t.rule(t.must_attack), t.rule(t.must_block)),
        "must be blocked [each combat] if able": t.rule(t.must_be_blocked),
        "can attack as though (it|they) didn't have defender": t.rule(t.ignore_defender),
        "assign[s] combat damage equal to (its|their) toughness rather than (its|their) power": t.rule(
            t.assigns_toughness
        ),
        "(doesn't|don't) untap during "
        "(your|its controller's|their controller's|their controllers') untap step[s]": t.rule(t.doesnt_untap),
        "can't be regenerated": t.rule(t.cant_be_regenerated),
        "can't be sacrificed": t.rule(t.cant_be_sacrificed),
        "(is|are|'s) goaded": t.rule(t.goaded),
        "can't attack you or planeswalkers you control unless their "
        "controller pays {x} for each of those creatures <where>": t.rule(
            t.attack_cost(
                t.or_(t.you, t.and_(t.type(t.planeswalker), t.controlled_by(t.you))), t.generic_mana(slot.where)
            )
        ),
        "can't attack you unless their controller pays {x} for "
        "each creature they control that's attacking you <where>": t.rule(
            t.attack_cost(t.you, t.generic_mana(slot.where))
        ),
        "can't block unless their controller pays <pips> for each of those creatures": t.rule(
            t.block_cost(t.mana(slot.pips))
        ),
        "can block creatures with <plain_keyword> as though (it had shadow|they didn't have shadow)": t.rule(
            t.blocks_any(equal(slot.plain_keyword, t.shadow))
        ),
        "can't have counters put on (it|them)": t.rule(t.cant_have_counters(t.any)),
        "can't have <counter_kind> counters put on (it|them)": t.rule(t.cant_have_counters(slot.counter_kind)),
        "can't transform": t.rule(t.cant_transform),
        "can't be the target[s] of <targeters>": t.rule(t.cant_be_targeted_by(slot.targeters)),
        "assign[s] no combat damage": t.rule(t.assigns_no_damage),
        "can't attack unless (its controller|their controller|you) pay[s] <pips>": t.rule(
            t.attack_cost(t.any, t.mana(slot.pips))
        ),
        "can't block unless (its controller|their controller|you) pay[s] <pips>": t.rule(
            t.block_cost(t.mana(slot.pips))
        ),
        "can't attack or block unless (its controller|you) pay[s] <pips>": t.and_(
            t.rule(t.attack_cost(t.any, t.mana(slot.pips))), t.rule(t.block_cost(t.mana(slot.pips)))
        ),
        "can't attack you unless their controller pays <pips> "
        "for each creature they control that's attacking you": t.rule(t.attack_cost(t.you, t.mana(slot.pips))),
        "can't attack you or planeswalkers you control unless "
        "their controller pays <pips> for each of those creatures": t.rule(
            t.attack_cost(t.or_(t.you, t.and_(t.type(t.planeswalker), t.controlled_by(t.you))), t.mana(slot.pips))
        ),
        "can be blocked only by <blockers>": t.rule(t.cant_be_blocked_by(t.except_(BATTLEFIELD, slot.blockers))),
        "can block an additional <numeral> creatures each combat": t.rule(t.extra_blocks(slot.numeral)),
        "can't be countered": t.rule(t.cant_be_countered),
        "its activated abilities can't be activated": t.rule(t.cant_activate(t.all)),
        "its activated abilities can't be activated unless they're mana abilities": t.rule(t.cant_activate(t.nonmana)),
        "attack[s] a player other than you if able": t.rule(t.must_attack(t.except_(t.players, t.you))),
    },
)
phrases(
    "evasion",
    {
        "by <blockers>": t.rule(t.cant_be_blocked_by(slot.blockers)),
        "except by <blockers>": t.rule(t.cant_be_blocked_by(t.except_(BATTLEFIELD, slot.blockers))),
        "by more than one creature": t.rule(t.max_blockers(1)),
        "except by <numeral> or more creatures": t.rule(t.min_blockers(slot.numeral)),
    },
)
phrases(
    "timed_change",
    {
        "<changes> [<duration>]": t.apply(SUBJECT, slot.changes, slot.duration.default(UNSTATED)),
        "get[s] [an additional] <boost> <duration> for each <counted>": t.apply(
            SUBJECT, _boosted_for_each(slot.boost, slot.counted), slot.duration
        ),
        "can't be blocked <duration> <evasion>": t.apply(SUBJECT, slot.evasion, slot.duration),
        "attack[s] <duration> if able": t.apply(SUBJECT, t.rule(t.must_attack), slot.duration),
        "block[s] <duration> if able": t.apply(SUBJECT, t.rule(t.must_block), slot.duration),
        "attack[s] <attacked> <duration> if able": t.apply(
            SUBJECT, t.rule(t.must_attack(slot.attacked)), slot.duration
        ),
        "block[s] <single> <duration> if able": t.apply(SUBJECT, t.rule(t.must_block(slot.single)), slot.duration),
        "must be blocked <duration> if able": t.apply(SUBJECT, t.rule(t.must_be_blocked), slot.duration),
        "can attack <duration> as though (it|they) didn't have defender": t.apply(
            SUBJECT, t.rule(t.ignore_defender), slot.duration
        ),
        "become[s] a copy of <single> <duration> <exceptions>": t.apply(
            SUBJECT, t.copy(slot.single, slot.exceptions), slot.duration
        ),
        "(gain|gains) [your choice of] <keyword_options> <duration>": _options(
            slot.keyword_options, t.gain, slot.duration
        ),
        "lose[s] <keyword_options> <duration>": _options(slot.keyword_options, t.lose, slot.duration),
        "get[s] <first:boost> or <second:boost> <duration>": t.one_of(
            t.you,
            t.and_(
                t.option(1, t.apply(SUBJECT, slot.first, slot.duration)),
                t.option(2, t.apply(SUBJECT, slot.second, slot.duration)),
            ),
        ),
    },
)
phrases(
    "keyword_options",
    {
        "<first:plain_keyword> [,] or <second:plain_keyword>": just(slot.first, slot.second),
        "<plain_keyword> , <keyword_options>": several(just(slot.plain_keyword), slot.keyword_options),
    },
)
phrases(
    "predicate", {"<timed_change>": clause(t.you, slot.timed_change), "<object_verb>": clause(t.you, slot.object_verb)}
)
phrases(
    "predicates",
    {
        "<predicate>": slot.predicate,
        "<predicate> (and|, then|, and) <predicates>": _predicates(slot.predicate, slot.predicates),
    },
)
phrases("qualified_predicate", {"<predicate> if <condition>": t.if_(slot.condition, slot.predicate, t.nothing)})
phrases(
    "statement",
    {
        "<single> <predicate> , <first:qualified_predicate> , and <second:qualified_predicate>": _predicated(
            slot.single, t.seq(slot.predicate, t.seq(slot.first, slot.second))
        ),
        "<subject> <predicates>": _predicated(slot.subject, slot.predicates),
    },
)
phrases(
    "subject",
    {
        "<things> [each]": slot.things,
        "<plural> [each]": slot.plural,
        "<things> [each] also": slot.things,
        "<plural> also": slot.plural,
        "<things> both": slot.things,
        "<single> and <plural> [each]": t.or_(slot.single, slot.plural),
        "<first:plural> and <second:plural>": _apart(slot.first, slot.second),
    },
)
actions(
    {
        "gain control of <things> [<duration>]": t.apply(
            slot.things, t.control(ACTOR), slot.duration.default(UNSTATED)
        ),
        "switch <single>'s power and toughness <duration>": t.apply(slot.single, t.switch, slot.duration),
        "switch its power and toughness <duration>": t.apply(IT, t.switch, slot.duration),
        "double the power of <single> <duration>": t.apply(slot.single, t.pump(t.own(t.power), 0), slot.duration),
        "double <single>'s power <duration>": t.apply(slot.single, t.pump(t.own(t.power), 0), slot.duration),
        "double the power and toughness of <things> <duration>": t.apply(
            slot.things, t.pump(t.own(t.power), t.own(t.toughness)), slot.duration
        ),
        "double <single>'s power and toughness <duration>": t.apply(
            slot.single, t.pump(t.own(t.power), t.own(t.toughness)), slot.duration
        ),
        "get an emblem with <granted>": t.emblem(ACTOR, _printed(slot.granted)),
        "exchange control of <first:single> and <second:single>": t.exchange_control(slot.first, slot.second),
        "exchange control of <targets>": _exchanged(slot.targets),
        "switch the power and toughness of <group> <duration>": t.apply(slot.group, t.switch, slot.duration),
    }
)
statements(
    {
        "all creatures able to block <single> <duration> do so": t.apply(slot.single, t.rule(t.lure), slot.duration),
        "<possessor> base power and toughness become[s] <size> [<duration>]": t.apply(
            slot.possessor, base_size(slot.size), slot.duration.default(UNSTATED)
        ),
        "its activated abilities can't be activated <duration>": t.apply(
            IT, t.rule(t.cant_activate(t.all)), slot.duration
        ),
        "you and <plural> gain <player_keyword> <duration>": t.seq(
            t.apply(t.you, slot.player_keyword, slot.duration), t.apply(slot.plural, slot.player_keyword, slot.duration)
        ),
        "a creature dealt damage this way can't be regenerated this turn": t.apply(
            t.and_(t.type(t.creature), t.others(t.this_way(event(t.damage(t.any))))),
            t.rule(t.cant_be_regenerated),
            t.end_of_turn,
        ),
        "it becomes day": t.become_day,
        "it becomes night": t.become_night,
        "<target> can't be countered": t.apply(slot.target, t.rule(t.cant_be_countered), t.forever),
        "<things> each deal damage equal to their power to <single>": _each_deals(slot.things, slot.single),
    }
)
phrases(
    "targeters",
    {
        "<many>": only_spells(slot.many),
        "spells or abilities": t.any,
        "spells or abilities your opponents control": t.controlled_by(OPPONENTS),
        "abilities your opponents control": t.and_(
            t.or_(t.stacked(t.activated), t.stacked(t.triggered)), t.controlled_by(OPPONENTS)
        ),
    },
)
phrases(
    "player_keyword",
    {"hexproof": t.gain(t.keyword(t.hexproof)), "protection from <protected>": gains(protection(slot.protected))},
)
phrases(
    "static",
    {
        "you and <plural> have <player_keyword>": both(
            t.continuous(t.battlefield, t.you, slot.player_keyword), static(slot.plural, slot.player_keyword)
        )
    },
)
phrases("attacked", {"<player>": slot.player, "<own>": slot.own})
phrases("object_verb", {"become[s] blocked": t.become_blocked(SUBJECT)})
