"""Continuous changes, as static abilities and as effects with a duration: "gets +1/+1", "has flying", "can't block"."""

from __future__ import annotations

from mtglogic.oracle.engine.notation import macro, rules
from mtglogic.oracle.engine.trees import SELF, YOU, Value, find, items, join, named, replace, rewrite
from mtglogic.oracle.meaning.marks import OPEN, shown
from mtglogic.oracle.phrases.amounts import product
from mtglogic.oracle.phrases.references import by
from mtglogic.oracle.phrases.sentences import actions, statements
from mtglogic.terms import fn

_DEALER_NAMES = 5_000
_SOURCE = fn("Source")

rules(
    "duration",
    {
        "(until end of turn|this turn)": "end_of_turn",
        "(until end of combat|this combat)": "end_of_combat",
        "until your next turn": "your_next_turn",
        "until the end of your next turn": "end_of_your_next_turn",
        "for the rest of the game": "forever",
        "for as long as <condition>": "while(Unmentioned($1))",
    },
)


@macro
def _unmentioned(term: Value) -> Value:
    return rewrite(term, lambda node: SELF if node.name == "Mention" and node.args[4] == SELF else None)


rules("quoted", {'" <line> "': "Quoted($1)", '" <quoted_keyword> "': "Quoted($1)"})
rules("granted_one", {"<keyword>": "Gains($1)", "<quoted>": "gain($1)"})
rules(
    "granted_tail",
    {"<granted_one> , and <granted_one>": "List($1, $2)", "<granted_one> , <granted_tail>": "List($1, $2)"},
)
rules(
    "granted",
    {
        "<granted_one>": "$1",
        "<granted_one> [,] and <granted_one>": "List($1, $2)",
        "<granted_one> , <granted_tail>": "List($1, $2)",
    },
)
rules(
    "lost", {"<plain_keyword>": "lose(keyword($1))", "<plain_keyword> [,] [and] <lost>": "List(lose(keyword($1)), $2)"}
)


@macro
def _gains(keywords: Value) -> Value:
    return join("and", [fn("gain", keyword) for keyword in items(keywords)])


@macro
def _times(pump: Value, factor: Value) -> Value:
    return fn("pump", *(product(size, factor) for size in pump.args))


@macro
def base_size(size: Value) -> Value:
    """Setting base power and toughness."""
    return fn("and", fn("base_power", size.args[0]), fn("base_toughness", size.args[1]))


rules(
    "change",
    {
        "get[s] [an additional] <boost>": "$1",
        "get[s] [an additional] <boost> for each <counted>": "Times($1, $2)",
        "(has|have|gain|gains) <granted>": "$1",
        "lose[s] <lost>": "$1",
        "lose[s] all [other] abilities": "lose_all",
        "lose[s] all creature types": "clear(subtype(creature))",
        "can't have or gain <plain_keyword>": "bar(keyword($1))",
        "can't have <plain_keyword> or <plain_keyword>": "and(bar(keyword($1)), bar(keyword($2)))",
        "(is|are) (a|an) <traits> [<extras>] and loses all other card types": "Replacing(Becoming($1, $2?nothing, Kept), nothing)",
        "(is|are) (a|an) <traits> [<extras>] and loses all other card types and abilities": "Replacing(Becoming($1, $2?nothing, Kept), lose_all)",
        "(gain|gains) all creature types": "add(every_creature_type)",
        "(is|are) every creature type": "add(every_creature_type)",
        "(has|have) base power and toughness <size>": "BaseSize($1)",
        "(has|have) base power <number>": "base_power($1)",
        "(has|have) base power and [base] toughness each equal to <amount>": "BaseSize(Size($1, $1))",
        "(has|have) base toughness <number>": "base_toughness($1)",
        "(is|are|'s|become|becomes) <form>": "$1",
        "(isn't|'s not|is no longer|are no longer) [a|an] <card_type>": "remove($1)",
        "(isn't|'s not|is no longer|are no longer) <supertype>": "remove($1)",
        "become[s] a copy of <single> [<exceptions>]": "copy($1, $2?nothing)",
        "<restriction>": "$1",
    },
)
rules("changes", {"<change>": "$1", "<change> (and|,|, and) <changes>": "Changes($1, $2)"})


@macro
def _changes(first: Value, rest: Value) -> Value:
    """Losing "all other abilities" comes before what the same effect grants."""
    both = [*items(first), *items(rest)]
    return join("and", sorted(both, key=lambda change: not named(change, "lose_all")))


rules(
    "blockers",
    {
        "<many>": "Unzoned($1)",
        "<many> and/or <many>": "or(Unzoned($1), Unzoned($2))",
        "<single>": "$1",
    },
)
rules(
    "restriction",
    {
        "can't attack": "rule(cant_attack)",
        "can't block": "rule(cant_block)",
        "can't attack or block": "and(rule(cant_attack), rule(cant_block))",
        "can't be blocked": "rule(cant_be_blocked)",
        "can't block or be blocked": "and(rule(cant_block), rule(cant_be_blocked))",
        "can't attack you": "rule(cant_attack(you))",
        "can't attack you or planeswalkers you control": "rule(cant_attack(or(you, and(type(planeswalker), controlled_by(you)))))",
        "can't attack a player it has already attacked this turn": "rule(cant_attack_again)",
        "can't attack unless defending player controls (a|an) <one>": "rule(cant_attack(defended_by(except(players, controller($1)))))",
        "can't attack if defending player controls (a|an) <one>": "rule(cant_attack(defended_by(controller($1))))",
        "can't attack alone": "rule(cant_attack_alone)",
        "can't block alone": "rule(cant_block_alone)",
        "can't attack or block alone": "and(rule(cant_attack_alone), rule(cant_block_alone))",
        "can't block <blockers>": "rule(cant_block($1))",
        "can block only <many>": "rule(cant_block(except(in(battlefield), Unzoned($1))))",
        "can't block or be blocked by <many>": "and(rule(cant_block(Unzoned($1))), rule(cant_be_blocked_by(Unzoned($1))))",
        "can't be blocked <evasion>": "$1",
        "can block an additional creature [each combat]": "rule(extra_blocks(1))",
        "can block any number of creatures": "rule(extra_blocks(unlimited))",
        "attack[s] each combat if able": "rule(must_attack)",
        "block[s] each combat if able": "rule(must_block)",
        "attack[s] or block[s] each combat if able": "and(rule(must_attack), rule(must_block))",
        "must be blocked [each combat] if able": "rule(must_be_blocked)",
        "can attack as though (it|they) didn't have defender": "rule(ignore_defender)",
        "assign[s] combat damage equal to (its|their) toughness rather than (its|their) power": "rule(assigns_toughness)",
        "(doesn't|don't) untap during (your|its controller's|their controller's|their controllers') untap step[s]": "rule(doesnt_untap)",
        "can't be regenerated": "rule(cant_be_regenerated)",
        "can't be sacrificed": "rule(cant_be_sacrificed)",
        "(is|are|'s) goaded": "rule(goaded)",
        "can't attack you or planeswalkers you control unless their controller pays {x} for each of those creatures <where>": "rule(attack_cost(or(you, and(type(planeswalker), controlled_by(you))), generic_mana($1)))",
        "can't attack you unless their controller pays {x} for each creature they control that's attacking you <where>": "rule(attack_cost(you, generic_mana($1)))",
        "can't block unless their controller pays <pips> for each of those creatures": "rule(block_cost(mana($1)))",
        "can block creatures with <plain_keyword> as though (it had shadow|they didn't have shadow)": "rule(blocks_any(Equal($1, shadow)))",
        "can't have counters put on (it|them)": "rule(cant_have_counters(any))",
        "can't have <counter_kind> counters put on (it|them)": "rule(cant_have_counters($1))",
        "can't transform": "rule(cant_transform)",
        "can't be the target[s] of <targeters>": "rule(cant_be_targeted_by($1))",
        "assign[s] no combat damage": "rule(assigns_no_damage)",
        "can't attack unless (its controller|their controller|you) pay[s] <pips>": "rule(attack_cost(any, mana($1)))",
        "can't block unless (its controller|their controller|you) pay[s] <pips>": "rule(block_cost(mana($1)))",
        "can't attack or block unless (its controller|you) pay[s] <pips>": "and(rule(attack_cost(any, mana($1))), rule(block_cost(mana($1))))",
        "can't attack you unless their controller pays <pips> for each creature they control that's attacking you": "rule(attack_cost(you, mana($1)))",
        "can't attack you or planeswalkers you control unless their controller pays <pips> for each of those creatures": "rule(attack_cost(or(you, and(type(planeswalker), controlled_by(you))), mana($1)))",
        "can be blocked only by <blockers>": "rule(cant_be_blocked_by(except(in(battlefield), $1)))",
        "can block an additional <numeral> creatures each combat": "rule(extra_blocks($1))",
        "can't be countered": "rule(cant_be_countered)",
        "its activated abilities can't be activated": "rule(cant_activate(all))",
        "its activated abilities can't be activated unless they're mana abilities": "rule(cant_activate(nonmana))",
    },
)
rules(
    "evasion",
    {
        "by <blockers>": "rule(cant_be_blocked_by($1))",
        "except by <blockers>": "rule(cant_be_blocked_by(except(in(battlefield), $1)))",
        "by more than one creature": "rule(max_blockers(1))",
        "except by <numeral> or more creatures": "rule(min_blockers($1))",
    },
)


rules(
    "timed_change",
    {
        "<changes> [<duration>]": "apply(Source, $1, $2?Open)",
        "get[s] [an additional] <boost> <duration> for each <counted>": "apply(Source, Times($1, $3), $2)",
        "can't be blocked <duration> <evasion>": "apply(Source, $2, $1)",
        "attack[s] <duration> if able": "apply(Source, rule(must_attack), $1)",
        "block[s] <duration> if able": "apply(Source, rule(must_block), $1)",
        "attack[s] <attacked> <duration> if able": "apply(Source, rule(must_attack($1)), $2)",
        "block[s] <single> <duration> if able": "apply(Source, rule(must_block($1)), $2)",
        "must be blocked <duration> if able": "apply(Source, rule(must_be_blocked), $1)",
        "can attack <duration> as though (it|they) didn't have defender": "apply(Source, rule(ignore_defender), $1)",
        "become[s] a copy of <single> <duration> <exceptions>": "apply(Source, copy($1, $3), $2)",
        "(gain|gains) [your choice of] <keyword_options> <duration>": "Options($1, gain, $2)",
        "lose[s] <keyword_options> <duration>": "Options($1, lose, $2)",
        "get[s] <boost> or <boost> <duration>": "one_of(you, and(option(1, apply(Source, $1, $3)), option(2, apply(Source, $2, $3))))",
    },
)
rules("keyword_options", {"<plain_keyword> [,] or <plain_keyword>": "or($1, $2)"})
rules("keyword_options", {"<plain_keyword> , <keyword_options>": "or($1, $2)"})


@macro
def _options(keywords: Value, verb: Value, duration: Value) -> Value:
    effects = [fn("apply", _SOURCE, fn(verb.name, fn("keyword", word)), duration) for word in items(keywords, "or")]
    return fn("one_of", YOU, join("and", [fn("option", number, effect) for number, effect in enumerate(effects, 1)]))


rules("predicate", {"<timed_change>": "Clause(@, @@, you, $1)", "<object_verb>": "Clause(@, @@, you, $1)"})
rules("predicates", {"<predicate>": "$1", "<predicate> (and|, then|, and) <predicates>": "Predicates($1, $2)"})
rules("qualified_predicate", {"<predicate> if <condition>": "if($2, $1, nothing)"})
rules(
    "statement",
    {
        "<single> <predicate> , <qualified_predicate> , and <qualified_predicate>": "Predicated($1, seq($2, seq($3, $4)))"
    },
)
rules(
    "subject", {"<things> [each]": "$1", "<plural> [each]": "$1", "<things> [each] also": "$1", "<plural> also": "$1"}
)
rules("subject", {"<things> both": "$1"})
rules("subject", {"<single> and <plural> [each]": "or($1, $2)", "<plural> and <plural>": "Apart($1, $2)"})
rules("statement", {"<subject> <predicates>": "Predicated($1, $2)"})


@macro
def _apart(first: Value, second: Value) -> Value:
    """Two plurals that cannot be read as one description, since each is complete."""
    one, two = shown(first).args[1], shown(second).args[1]
    controlled = [bool(find(things, "controlled_by")) for things in (one, two)]
    if controlled[0] != controlled[1] or not (controlled[0] or named(two, "except") or find(one, "colour")):
        return None
    return fn("or", first, second)


@macro
def _predicates(first: Value, rest: Value) -> Value:
    """Changes that share a duration are read as one list, never as two verbs."""
    following = items(rest, "seq")[0].args[3]
    if named(first.args[3], "apply") and first.args[3].args[2] == OPEN and named(following, "apply"):
        return None
    return join("seq", [first, rest])


@macro
def _predicated(subject: Value, predicates: Value) -> Value:
    several = not (named(subject, "Mention") and subject.args[2] == "object") and not (
        named(subject, "Ref") and subject.args[1] not in ("objects", "rest")
    )
    described = bool(find(subject, "All"))
    if described and find(predicates, "freeze"):
        return None
    if several and find(predicates, "fight", "damage_divided", "damages"):
        return None
    if several and find(predicates, "damage") and not named(shown(subject), "All"):
        return None
    if several and not described and any(ref.args[1:] == ("object", "") for ref in find(predicates, "Ref")):
        return None
    if (
        described
        and named(predicates, "seq")
        and any(find(step, "add", "gain", "pump") for step in items(predicates, "seq")[1:])
    ):
        return None

    def change(node: Value) -> Value:
        return _ongoing(node) if node.name == "apply" and described and find(node.args[1], "rule") else None

    return by(YOU, replace(rewrite(predicates, change), _SOURCE, subject))


def _ongoing(effect: Value) -> Value:
    """CR 611.2c: an effect that changes the rules, not characteristics, also covers objects that arrive later."""
    things, changes, duration = effect.args
    on_rules = [change for change in items(changes) if named(change, "rule")]
    others = [change for change in items(changes) if not named(change, "rule")]
    steps = [fn("apply", things, join("and", others), duration)] if others else []
    return join("seq", [*steps, *([fn("ongoing", things, join("and", on_rules), duration)] if on_rules else [])])


actions(
    {
        "gain control of <things> [<duration>]": "apply($1, control(Actor), $2?Open)",
        "switch <single>'s power and toughness <duration>": "apply($1, switch, $2)",
        "switch its power and toughness <duration>": 'apply(Ref(@, "object", ""), switch, $1)',
        "double the power of <single> <duration>": "apply($1, pump(own(power), 0), $2)",
        "double <single>'s power <duration>": "apply($1, pump(own(power), 0), $2)",
        "double the power and toughness of <things> <duration>": "apply($1, pump(own(power), own(toughness)), $2)",
        "double <single>'s power and toughness <duration>": "apply($1, pump(own(power), own(toughness)), $2)",
        "get an emblem with <granted>": "emblem(Actor, Granted($1))",
    }
)
statements(
    {
        "all creatures able to block <single> <duration> do so": "apply($1, rule(lure), $2)",
        "<possessor> base power and toughness become[s] <size> [<duration>]": "apply($1, BaseSize($2), $3?Open)",
        "its activated abilities can't be activated <duration>": 'apply(Ref(@, "object", ""), rule(cant_activate(all)), $1)',
    }
)


@macro
def _granted(gains: Value) -> Value:
    return join("and", [fn("ability", fn("id", 1, at), gain.args[0]) for at, gain in enumerate(items(gains), 1)])


rules("targeters", {"<many>": "OnlySpells($1)", "spells or abilities": "any"})
rules("targeters", {"spells or abilities your opponents control": "controlled_by(opponents(you))"})
rules(
    "targeters",
    {
        "abilities your opponents control": "and(or(stacked(activated), stacked(triggered)), controlled_by(opponents(you)))"
    },
)


@macro
def _only_spells(things: Value) -> Value:
    return things if fn("spell") in items(things) else None


rules("player_keyword", {"hexproof": "gain(keyword(hexproof))", "protection from <protected>": "Gains(Protection($1))"})
statements({"you and <plural> gain <player_keyword> <duration>": "seq(apply(you, $2, $3), apply($1, $2, $3))"})
rules("static", {"you and <plural> have <player_keyword>": "Both(continuous(battlefield, you, $2), Static($1, $2))"})
actions({"exchange control of <single> and <single>": "exchange_control($1, $2)"})

rules("attacked", {"<player>": "$1", "<own>": "$1"})


@macro
def _replacing(changes: Value, first: Value) -> Value:
    """The text says outright that the old card types go."""
    cleared = fn("clear", fn("type"))
    return join("and", [first, cleared, *(change for change in items(changes) if change != cleared)])


statements(
    {
        "a creature dealt damage this way can't be regenerated this turn": "apply(and(type(creature), others(this_way(event(damage(any), any, any, any)))), rule(cant_be_regenerated), end_of_turn)",
        "it becomes day": "become_day",
        "it becomes night": "become_night",
    }
)
rules("object_verb", {"become[s] blocked": "become_blocked(Source)"})

actions({"exchange control of <targets>": "Exchanged($1)"})


@macro
def _exchanged(pair: Value) -> Value:
    return fn("exchange_control", pair, pair) if shown(pair).args[1:3] == (2, 2) else None


statements({"<target> can't be countered": "apply($1, rule(cant_be_countered), forever)"})
statements({"<things> each deal damage equal to their power to <single>": "EachDeals(@, $1, $2)"})


@macro
def _each_deals(start: int, dealers: Value, recipient: Value) -> Value:
    if find(dealers, "All"):
        return None
    dealer = fn("var", start + _DEALER_NAMES)
    hit = fn("damage", dealer, recipient, fn("sum", fn("power"), dealer))
    return fn("together", fn("for_each", dealer.args[0], dealers, hit))
