"""Static abilities, and the rules that effects impose on players."""

from __future__ import annotations

from mtglogic.oracle.engine.notation import macro, rule, rules
from mtglogic.oracle.engine.trees import ANY, SELF, Value, find, items, join, named, nodes, replace, rewrite, with_arg
from mtglogic.oracle.meaning.marks import shown
from mtglogic.oracle.phrases.events import provided
from mtglogic.oracle.phrases.sentences import statements
from mtglogic.terms import Fn, fn

_WHILE_CASTING = (
    "flash cascade convoke delve improvise affinity storm rebound split_second conspire casualty replicate demonstrate "
    "flashback retrace escape madness miracle cycling unearth evoke dash blitz warp"
)
_DEFINABLE = ("colour", "subtype", "every_creature_type")


@macro
def _static(subject: Value, changes: Value) -> Value:
    if find(fn("", subject, *(change for change in items(changes) if change.name != "gain")), "Target", "Chosen"):
        return None
    own = shown(subject) == SELF
    if own and fn("rule", fn("cant_be_countered")) in items(changes):
        return fn("continuous", fn("stack"), subject, changes) if not named(changes, "and") else None
    casting = [gain for gain in find(changes, "keyword") if gain.args[0].name in _WHILE_CASTING.split()]
    if own and casting:
        # CR 113.6e: an ability that grants its own card flash works wherever the card can be cast from.
        return (
            fn("continuous", fn("anywhere"), subject, changes)
            if changes == fn("gain", fn("keyword", fn("flash")))
            else None
        )
    return fn("continuous", fn("battlefield"), subject, changes)


@macro
def _unconditional(ability: Value) -> Value:
    """CR 604.3: with no condition, a card's statement of its own colours or subtypes works in every zone."""
    if not named(ability, "continuous") or not named(ability.args[1], "Mention") or shown(ability.args[1]) != SELF:
        return ability
    changes = items(ability.args[2])
    if all(named(change, "add", "clear") and named(change.args[0], *_DEFINABLE) for change in changes):
        return fn("defining", ability.args[2])
    return ability


@macro
def _as_long_as(condition: Value, abilities: Value) -> Value:
    def change(node: Value) -> Value:
        if node.name == "continuous":
            return with_arg(node, 1, fn("provided", condition, node.args[1]))
        if node.name == "replacement":
            return with_arg(node, 1, provided(condition, node.args[1]) or fn("Unconditioned"))
        return fn("Unconditioned") if node.name == "defining" else None

    return rewrite(abilities, change)


@macro
def _one_rule(ability: Value) -> Value:
    """A trailing "if" or "unless" after several changes might cover only the last."""
    only_rules = named(ability, "continuous") and all(named(change, "rule") for change in items(ability.args[2]))
    return ability if only_rules or (named(ability, "continuous") and len(items(ability.args[2])) == 1) else None


@macro
def _both(first: Value, second: Value) -> Value:
    *earlier, last = items(first, "Abilities")
    if named(second, "continuous") and find(second.args[2], "lose_all") and find(last, "gain"):
        # What "it loses all other abilities" spares is granted by the same effect.
        if not named(last, "continuous") or not named(second.args[1], "Ref"):
            return None
        return Fn("Abilities", (*earlier, with_arg(last, 2, join("and", [second.args[2], last.args[2]]))))
    return Fn("Abilities", (*earlier, last, *items(second, "Abilities")))


rules(
    "static",
    {
        "<subject> <changes>": "Static($1, $2)",
        "<people> <player_changes>": "continuous(battlefield, $1, $2)",
        "you control <host>": "continuous(battlefield, Hosted(@, @@, $1), control(you))",
        "all creatures able to block <known> do so": "Static($1, rule(lure))",
        "you may choose not to untap <own> during your untap step": "Static($1, rule(may_stay_tapped))",
        "untap <own> during each other player's untap step": "Static($1, rule(untaps_with_others))",
        "untap all <many> during each other player's untap step": "Static($1, rule(untaps_with_others))",
        "untap each <one> during each other player's untap step": "Static($1, rule(untaps_with_others))",
        "<people> can't draw more than one card each turn": "continuous(battlefield, and($1, stat(times_this_turn(event(drawn, any, any, any)), ge, 1)), rule(cant_draw))",
        "<people> can't cast more than one <one> each turn": "continuous(battlefield, and($1, stat(times_this_turn(event(cast, Unzoned($2), any, any)), ge, 1)), rule(cant_cast(Particular(Spell($2)))))",
        "you may have <known> assign its combat damage as though it weren't blocked": "Static($1, rule(assigns_as_unblocked))",
        "your maximum hand size is <numeral>": "continuous(battlefield, you, rule(hand_limit($1)))",
        "<hand_owners> maximum hand size is reduced by <numeral>": "continuous(battlefield, $1, rule(hand_limit_by(Negated($2))))",
        "<hand_owners> maximum hand size is increased by <numeral>": "continuous(battlefield, $1, rule(hand_limit_by($2)))",
        "<entrant> <enters> <arriving>": "Entering($1, $3)",
        "<entrant> enter untapped": "Entering($1, arrive_untapped(var(object)))",
        "<entrant> <enters> as a copy of <known> [<exceptions>]": "Entering($1, as_copy(Unmentioned($3), $4?nothing))",
        "damage that would reduce your life total to less than <numeral> reduces it to <numeral> instead": "continuous(battlefield, you, rule(life_floor(Equal($1, $2))))",
        'the " legend rule . " doesn\'t apply [to <many>]': "continuous(battlefield, $1?in(battlefield), rule(no_legend_rule))",
        "the first <one> you cast each turn <tax>": "continuous(battlefield, provided(none(this_turn(event(cast, Unzoned($1), you, any))), you), rule(spell_cost(Spell($1), $2)))",
        "<taxed> you cast [<cast_origin>] (has|have) <keyword>": "continuous(battlefield, you, rule(spells_have(Every($1, Spell(and(spell, $2?any))), OneKeyword($3))))",
        "the first <one> you cast each turn has <keyword>": "continuous(battlefield, provided(none(this_turn(event(cast, Unzoned($1), you, any))), you), rule(spells_have(Spell($1), OneKeyword($2))))",
        "you (can|may) spend mana of any type to cast <many>": "continuous(battlefield, you, rule(spend_freely_on(Spell($1))))",
        "activated abilities of <plural> cost <generic> <direction> to activate": "Static($1, rule(ability_cost(Cheaper($3, $2, 1))))",
        "<known>'s activated abilities cost <generic> <direction> to activate": "Static($1, rule(ability_cost(Cheaper($3, $2, 1))))",
        "<many> (entering or dying|entering the battlefield or dying) don't cause abilities to trigger": "continuous(battlefield, any, and(rule(no_trigger(event(enters, Unzoned($1), any, any))), rule(no_trigger(event(moves(battlefield, graveyard), Unzoned($1), any, any)))))",
        "<many> entering don't cause abilities of <many> to trigger": "continuous(battlefield, $2, rule(no_trigger(event(enters, Unzoned($1), any, any))))",
        "your opponents can't cast spells or activate abilities of <many>": "Both(continuous(battlefield, opponents(you), rule(cant_cast(any))), Static(and($1, controlled_by(opponents(you))), rule(cant_activate(all))))",
        "<many> can't be cast": "continuous(battlefield, players, rule(cant_cast(Spell($1))))",
        "activated abilities of sources with the chosen name can't be activated": "Static(having(choice(name)), rule(cant_activate(all)))",
        "activated abilities of sources with the chosen name can't be activated unless they're mana abilities": "Static(having(choice(name)), rule(cant_activate(nonmana)))",
        "<known>'s activated abilities can't be activated": "Static($1, rule(cant_activate(all)))",
        "activated abilities of <plural> can't be activated": "Static($1, rule(cant_activate(all)))",
        "activated abilities of <plural> can't be activated unless they're mana abilities": "Static($1, rule(cant_activate(nonmana)))",
        "<many> you cast can't be countered": "Static(and($1, controlled_by(you)), rule(cant_be_countered))",
        "you can cast spells only during your turn": "continuous(battlefield, except(you, active_player), rule(cant_cast(any)))",
        "mana abilities of <own> cost an additional <numeral> life to activate": "Static($1, rule(ability_cost(for_mana(pay_life($2)))))",
        "all cards that aren't on the battlefield , spells , and permanents <changes>": "Static(or(card, or(spell, in(battlefield))), $1)",
        "<cost_rule>": "$1",
        "<table_rule>": "continuous(battlefield, players, $1)",
        "your life total can't change": "continuous(battlefield, you, rule(life_locked))",
        "<replacement>": "$1",
    },
)
rules("static_pair", {"<static>": "$1", "<static> [,] and <static>": "Both($1, Fresh($2))"})


@macro
def _fresh(ability: Value) -> Value:
    return ability if named(ability, "continuous") else None


rules(
    "static_sentence",
    {
        "<static_pair>": "Unconditional($1)",
        "<static> as long as <condition>": "AsLongAs($2, $1)",
        "as long as <condition> , <static_pair>": "AsLongAs($1, $2)",
        "<time> , <static_pair>": "AsLongAs($1, $2)",
        "<static> <time>": "AsLongAs($2, $1)",
        "<static> if <condition>": "AsLongAs($2, OneRule($1))",
        "if <condition> , <static>": "AsLongAs($1, OnlyLifeFloor($2))",
        "as long as you control exactly one <one> , that <this_noun> <changes>": "Static(provided(compare(count(and($1, controlled_by(you))), eq, 1), and($1, controlled_by(you))), $3)",
        "<static> unless <condition>": "AsLongAs(Opposite($2), OneRule($1))",
        "<own>'s power and toughness are each equal to <amount>": "defining(Noting($1, BaseSize(Size($2, $2))))",
        "<own>'s power is equal to <amount>": "defining(Noting($1, base_power($2)))",
        "<own>'s toughness is equal to <amount>": "defining(Noting($1, base_toughness($2)))",
        "<own>'s power is equal to <amount> and its toughness is equal to that number plus <numeral>": "defining(and(base_power($2), base_toughness(plus($2, $3))))",
    },
)


@macro
def _noting(own: Value, term: Value) -> Value:
    return with_arg(own, 4, term)


rules("statics", {"<static_sentence> .": "$1", "<static_sentence> <where> .": "Where($2, $1)"})
rules("statics", {"<statics> <static_sentence> .": "Both($1, $2)"})
rules(
    "statics",
    {"<static> as long as <condition> . otherwise , <static> .": "Both(AsLongAs($2, $1), AsLongAs(Opposite($2), $3))"},
)
rules(
    "statics",
    {
        "as long as <condition> , <static> . otherwise , <static> .": "Both(AsLongAs($1, $2), AsLongAs(Opposite($1), $3))"
    },
)
rules("line", {"<statics>": "$1"})

rules(
    "people",
    {
        "<player>": "$1",
        "(players|each player)": "players",
        "(your opponents|each opponent)": "opponents(you)",
    },
)
rules(
    "player_change",
    {
        "can't cast <many>": "rule(cant_cast(Spell($1)))",
        "can't gain life": "rule(cant_gain_life)",
        "can't lose the game": "rule(cant_lose)",
        "can't win the game": "rule(cant_win)",
        "(has|have) no maximum hand size": "rule(no_hand_limit)",
        "(has|have|gain|gains) hexproof": "gain(keyword(hexproof))",
        "(has|have|gain|gains) shroud": "gain(keyword(shroud))",
        "(has|have|gain|gains) protection from <protected>": "Gains(Protection($1))",
        "may play an additional land [on each of your turns|on each of their turns|during each of their turns]": "rule(extra_lands(1))",
        "may play <numeral> additional lands [on each of your turns]": "rule(extra_lands($1))",
        "may play up to <numeral> additional lands": "rule(extra_lands($1))",
        "may cast <many> as though they had flash": "rule(as_flash(Spell($1)))",
        "may spend mana as though it were mana of any color": "rule(spend_as_any_colour)",
        "can't cast more than <numeral> spell[s] each turn": "rule(max_spells($1))",
        "can't play lands": "rule(cant_play_lands)",
        "can't activate abilities that aren't mana abilities": "rule(activates_only(mana_abilities))",
        "can't activate abilities that aren't mana abilities or loyalty abilities": "rule(activates_only(mana_or_loyalty_abilities))",
        "can cast no more than <numeral> spells each turn": "rule(max_spells($1))",
        "can't untap more than <numeral> <counted_noun> during (their|your) untap step[s]": "rule(untap_limit($2, $1))",
        "(don't|doesn't) lose the game for having 0 or less life": "rule(survives_no_life)",
        "can cast spells only any time they could cast a sorcery": "rule(sorcery_timing_only)",
        "can't draw cards": "rule(cant_draw)",
        "can't search libraries": "rule(cant_search)",
        "can't get <counter_kind> counters": "rule(cant_have_counters($1))",
        "can't get counters": "rule(cant_have_counters(any))",
        "can't cast <many> or play lands": "and(rule(cant_cast(Spell($1))), rule(cant_play_lands))",
        "(don't|doesn't) lose unspent mana as steps and phases end": "rule(keeps_mana(or(colours, value(c))))",
        "(don't|doesn't) lose unspent <colour> mana as steps and phases end": "rule(keeps_mana(ValueOf($1)))",
        "may cast <many> and <many> as though they had flash": "rule(as_flash(or(Spell($1), Spell($2))))",
    },
)
rules("player_changes", {"<player_change>": "$1", "<player_change> and <player_change>": "and($1, $2)"})
rules(
    "table_rule",
    {
        "no more than <numeral> creature[s] can attack each combat": "rule(max_attackers($1))",
        "no more than <numeral> creature[s] can block each combat": "rule(max_blockers_in_combat($1))",
        "damage can't be prevented": "rule(damage_unpreventable)",
    },
)
rules("casters", {"you cast": "you", "your opponents cast": "opponents(you)", "a player casts": "players"})
rules("taxed", {"<many>": "Spell($1)", "each <one>": "Spell($1)", "<many> and <many>": "or(Spell($1), Spell($2))"})
rules("tax", {"cost[s] <generic> <direction> to cast": "Cheaper($2, $1, 1)"})
rules("tax", {"cost[s] <generic> <direction> to cast for each <counted>": "Cheaper($2, $1, $3)"})
rules(
    "tax",
    {
        "costs <generic> <direction> to cast for each other spell that player has cast this turn": "Cheaper($2, $1, count(objects(this_turn(event(cast, any, var(caster), any)))))"
    },
)
rules(
    "cost_rule",
    {
        "<taxed> [<casters>] <tax>": "continuous(battlefield, $2?players, rule(spell_cost($1, $3)))",
        "<taxed> <casters> <cast_origin> <tax>": "continuous(battlefield, $2, rule(spell_cost(Every($1, Spell(and(spell, $3))), $4)))",
        "<taxed> <casters> <modifier> <tax>": "continuous(battlefield, $2, rule(spell_cost(Every($1, $3), $4)))",
    },
)
statements(
    {
        "<people> <player_changes> [<duration>]": "apply($1, $2, $3?Open)",
        "<people> may cast <many> <duration> as though they had flash": "apply($1, rule(as_flash(Spell($2))), $3)",
        "<table_rule> <duration>": "apply(players, $1, $2)",
        "<many> you cast this turn can't be countered": "ongoing(Every(OnlySpells($1), objects(this_turn(event(cast, any, you, any)))), rule(cant_be_countered), end_of_turn)",
        "you can cast only <numeral> more spell[s] this turn": "seq(let(allowed_spells, plus(SpellsCast, $1)), ongoing(provided(compare(SpellsCast, ge, number(allowed_spells)), you), rule(cant_cast(any)), end_of_turn))",
        "<taxed> <casters> <duration> <tax>": "apply($2, rule(spell_cost($1, $4)), $3)",
        "your life total can't change [<duration>]": "apply(you, rule(life_locked), $1?Open)",
    }
)
rules(
    "line",
    {
        "if <self> is in your opening hand , you may begin the game with it on the battlefield .": "keyword(pregame)",
        "a deck can have (any number of|up to <numeral>) cards named <name> .": "keyword(pregame)",
        "<self> can be your commander .": "keyword(pregame)",
        "(choose a background|companion)": "keyword(pregame)",
        "partner \u2014 (friends forever|survivors|character select|father & son)": "keyword(partner)",
    },
)

rules(
    "line",
    {
        # Every player already sees everything, so these abilities change nothing.
        "you may look at the top card of your library any time .": "continuous(battlefield, you, nothing)",
        "play with the top card of your library revealed .": "continuous(battlefield, you, nothing)",
        "(players|your opponents) play with (their hands|the top card of their libraries) revealed .": "continuous(battlefield, you, nothing)",
    },
)


@macro
def _spells_cast() -> Value:
    return fn("count", fn("this_turn", fn("event", fn("cast"), ANY, fn("you"), ANY)))


@macro
def _equal(first: Value, second: Value) -> Value:
    return first if first == second else None


@macro
def _only_life_floor(ability: Value) -> Value:
    return ability if find(ability, "life_floor") else None


@macro
def _one_keyword(keyword: Value) -> Value:
    return keyword.args[0] if named(keyword, "keyword") else None


@rule(
    "statics",
    "<statics> the same is true for <many> and <any_many> that aren't on the battlefield .",
)
def _everywhere_else(ability: Value, spells: Value, cards: Value) -> Value:
    if not named(ability, "continuous"):
        return None
    elsewhere = fn("except", cards, fn("in", fn("battlefield")))
    return with_arg(ability, 1, fn("or", ability.args[1], fn("or", spells, elsewhere)))


@rule("statics", "<statics> the <cost_keyword> cost is equal to (its|that card's) mana cost .")
def _at_mana_cost(ability: Value, keyword: Value) -> Value:
    return _priced_as_printed(ability, keyword)


@rule("steps", "<steps> (the|its) <cost_keyword> cost is equal to (its|that card's) mana cost .")
def _priced_as_printed(term: Value, keyword: Value) -> Value:
    blank = fn("Unpriced", keyword)
    return replace(term, blank, fn("keyword", fn(keyword.name, fn("own_mana_cost")))) if blank in nodes(term) else None


rules("cost_keyword", {word: word for word in ("flashback", "scavenge", "unearth", "embalm", "madness", "encore")})
rules("granted_one", {"<cost_keyword>": "gain(Unpriced($1))"})

rules("hand_owners", {"your": "you", "each opponent's": "opponents(you)"})
statements(
    {
        "damage that would reduce your life total to less than <numeral> reduces it to <numeral> instead": "apply(you, rule(life_floor(Equal($1, $2))), Open)"
    }
)
rules(
    "line",
    {
        "if it's neither day nor night , it becomes day as <own> enters .": "Entering($1, if(both(unless(is_day), unless(is_night)), become_day, nothing))"
    },
)


@macro
def _particular(things: Value) -> Value:
    return None if things == ANY else things


rules("static_sentence", {"as long as <condition> , <static> <time>": "AsLongAs(both($1, $3), $2)"})
rules("paired", {"as long as <self> is paired with another creature": "and(or(self, paired_with(self)), paired)"})
rules("static_sentence", {"<paired> , (both creatures|each of those creatures) <changes>": "Static($1, $2)"})


rules("lenders", {"(all|each) <counted_noun>": "$1", "each other <one>": "except($1, self)", "<many>": "$1"})
rules("static", {"<subject> (has|have) all activated abilities of <lenders>": "Static($1, Borrowing($2))"})


@macro
def _borrowing(lenders: Value) -> Value:
    """What the gained abilities exile would be taken for cards that this object's own ability has exiled."""
    return None if find(lenders, "linked") else fn("gain_activated", lenders, fn("normal_price"))


@rule("statics", "<statics> you may spend mana as though it were mana of any color to activate those abilities .")
def _borrowed_at_any_colour(ability: Value) -> Value:
    if not named(ability, "continuous") or not named(ability.args[2], "gain_activated"):
        return None
    own = shown(ability.args[1]) == SELF
    return with_arg(ability, 2, with_arg(ability.args[2], 1, fn("any_colour_price"))) if own else None
