"""Conditions: what follows "if", "unless" and "as long as"."""

from __future__ import annotations

from mtglogic.oracle.engine.notation import macro, rules
from mtglogic.oracle.engine.trees import Value, named, rewrite, with_arg
from mtglogic.oracle.phrases.amounts import done
from mtglogic.terms import fn


@macro
def opposite(condition: Value) -> Value:
    """The negation of a condition."""
    if named(condition, "exists", "none"):
        return fn("none" if condition.name == "exists" else "exists", *condition.args)
    return condition.args[0] if named(condition, "unless") else fn("unless", condition)


@macro
def _compare(amount: Value, bound: Value) -> Value:
    return fn("compare", amount, *bound.args)


@macro
def _some(quantity: Value, extra: Value) -> Value:
    """That there are so many things which also pass another test."""
    bound, things = quantity.args
    things = fn("and", things, extra)
    if bound.args in ((fn("ge"), 1), (fn("eq"), 0)):
        return fn("exists" if bound.args[1] else "none", things)
    return _compare(fn("count", things), bound)


@macro
def _just_one(quantity: Value) -> Value:
    """Only "a" can be asked of all opponents together."""
    return quantity if quantity.args[0].args == (fn("ge"), 1) else None


@macro
def _happened(quantity: Value, kind: Value, who: Value) -> Value:
    bound, things = quantity.args
    records = fn("this_turn", with_arg(done(kind, things), 2, who))
    if bound.args in ((fn("ge"), 1), (fn("eq"), 0)):
        return fn("exists" if bound.args[1] else "none", records)
    return _compare(fn("count", fn("objects", records)), bound)


for _category, _one, _many in (("quantity", "one", "many"), ("any_quantity", "any_one", "any_many")):
    rules(
        _category,
        {
            f"(a|an) <{_one}>": "Quantity(Bound(ge, 1), $1)",
            f"another <{_one}>": "Quantity(Bound(ge, 1), OtherThan(@, $1))",
            f"<bound> <{_many}>": "Quantity($1, $2)",
            f"<bound> other <{_many}>": "Quantity($1, OtherThan(@, $2))",
            f"no <{_many}>": "Quantity(Bound(eq, 0), $1)",
            f"no other <{_many}>": "Quantity(Bound(eq, 0), OtherThan(@, $1))",
            f"(a|an) <{_one}> or (a|an) <{_one}>": "Quantity(Bound(ge, 1), or($1, $2))",
            f"exactly one <{_one}>": "Quantity(Bound(eq, 1), $1)",
        },
    )

rules(
    "condition", {"<fact>": "$1", "<fact> and [if] <fact>": "both($1, $2)", "<fact> or [if] <fact>": "either($1, $2)"}
)
rules("is", {"(is|'s|was|are|were|'re)": "yes"})
rules("is_not", {"(isn't|'s not|is not|wasn't|aren't)": "no"})
rules(
    "fact",
    {
        "<player> control[s] <quantity>": "Some($2, controlled_by($1))",
        "you control <quantity> and <quantity>": "both(Some($1, controlled_by(you)), Some($2, controlled_by(you)))",
        "you don't control <quantity>": "Opposite(Some($1, controlled_by(you)))",
        "you control <self>": "exists(and(self, and(in(battlefield), controlled_by(you))))",
        "you control your commander": "exists(and(in(battlefield), and(commander, and(owned_by(you), controlled_by(you)))))",
        "an opponent controls <quantity>": "Some(JustOne($1), controlled_by(opponents(you)))",
        "your opponents control <quantity>": "Some($1, controlled_by(opponents(you)))",
        "no opponent controls <quantity>": "Opposite(Some(JustOne($1), controlled_by(opponents(you))))",
        "there (is|are|'s) <quantity>": "Some($1, any)",
        "<quantity> (is|are) on the battlefield": "Some($1, any)",
        "<any_quantity> (is|are) in <owned_zone>": "Some($1, OneZone($2))",
        "<player> (has|have) <any_quantity> in (your|their) <zone>": "Some($2, and(in($3), owned_by($1)))",
        "<player> (has|have) <bound> cards in hand": "Compare(sum(hand_size, $1), $2)",
        "<player> (has|have) no cards in hand": "compare(sum(hand_size, $1), eq, 0)",
        "<player> (has|have) a card in hand": "compare(sum(hand_size, $1), ge, 1)",
        "<player> (has|have) <bound> life": "Compare(sum(life, $1), $2)",
        "<player> (has|have) <bound> <counter_kind> counters": "Compare(sum(counters($3), $1), $2)",
        "<someone> has <bound> life": "exists(and($1, Stat(life, $2)))",
        "<someone> has <bound> cards in hand": "exists(and($1, Stat(hand_size, $2)))",
        "<someone> has no cards in hand": "exists(and($1, stat(hand_size, eq, 0)))",
        "<someone> has <bound> <counter_kind> counters": "exists(and($1, Stat(counters($3), $2)))",
        "an opponent has more life than you": "exists(and(opponents(you), stat(life, gt, sum(life, you))))",
        "an opponent has more cards in hand than you": "exists(and(opponents(you), stat(hand_size, gt, sum(hand_size, you))))",
        "you have more life than an opponent": "exists(and(opponents(you), stat(life, lt, sum(life, you))))",
        "you have more cards in hand than each opponent": "none(and(opponents(you), stat(hand_size, ge, sum(hand_size, you))))",
        "you have <bound> opponents": "Compare(count(opponents(you)), $1)",
        "<player> controls more <many> than you": "compare(count(and($2, controlled_by($1))), gt, count(and($2, controlled_by(you))))",
        "there are <bound> card types among <many>": "Compare(distinct(type, $2), $1)",
        "there are <bound> basic land types among <many>": "Compare(distinct(basic_land_type, $2), $1)",
        "there are <bound> <counter_kind> counters on <known>": "Compare(sum(counters($2), $3), $1)",
        "there are no <counter_kind> counters on <known>": "none(and($2, with_counter($1)))",
        "<many> have total <stat> <bound>": "Compare(sum($2, $1), $3)",
        "<measure> (is|was) <bound>": "Compare($1, $2)",
        "<measure> (is|was) <comparison>": "Compare($1, $2)",
        "x is <bound>": "Compare(x, $1)",
        "<known> <is> <quality>": "exists(and($1, $3))",
        "<known> <is_not> <quality>": "none(and($1, $3))",
        "<known> (has|had) <feature>": "exists(and($1, $2))",
        "<known> doesn't have <feature>": "none(and($1, $2))",
        "<known> (is|'s|remains) on the battlefield": "exists(and($1, in(battlefield)))",
        "<self> remains tapped": "exists(and(self, and(in(battlefield), tapped)))",
        "<known> (is|'s) attached to (a|an) <one>": "exists(and($1, attached_to($2)))",
        "<own> is in your graveyard": "Zoned(graveyard, exists(and($1, in(graveyard))))",
        "<known> was kicked": "exists(and($1, paid(kicker)))",
        "<known> wasn't kicked": "none(and($1, paid(kicker)))",
        "<known> was bargained": "exists(and($1, paid(bargain)))",
        "<known> was cast": "exists(and($1, was_cast))",
        "you cast <known>": "exists(and($1, was_cast))",
        "<known> (is|'s) monstrous": "exists(and($1, monstrous))",
        "<known> (is|'s) renowned": "exists(and($1, renowned))",
        "it's your turn": "exists(and(you, active_player))",
        "it's not your turn": "none(and(you, active_player))",
        "(it's not|it isn't) <player>'s turn": "none(and($1, active_player))",
        "it's an opponent's turn": "exists(and(opponents(you), active_player))",
        "you're the monarch": "exists(and(you, monarch))",
        "you have the city's blessing": "exists(and(you, citys_blessing))",
        "<past> this turn": "$1",
        "no spells were cast last turn": "compare(cast_last_turn(players), eq, 0)",
        "a player cast <numeral> or more spells last turn": "compare(cast_last_turn(players), ge, $1)",
        "it's day": "is_day",
        "tribute wasn't paid": "none(and(self, paid(tribute)))",
        "<quantity> (is|are) attacking": "Some($1, attacking)",
        "an opponent controls no <many>": "exists(except(opponents(you), controller($1)))",
        "you controlled <known>": "exists(and($1, controlled_by(you)))",
        "<known> (is|'s) attacking alone": "both(exists(and($1, attacking)), compare(count(and(in(battlefield), attacking)), eq, 1))",
        "it's your combat phase": "both(exists(and(you, active_player)), during(combat))",
        "it's the first combat phase of the turn": "first_combat",
        "<known> entered from your graveyard": "exists(Every($1, arrived_from(graveyard), owned_by(you)))",
        "<known> entered from a graveyard": "exists(and($1, arrived_from(graveyard)))",
        "you revealed (a|an) <any_one> or controlled (a|an) <one> as you cast <self>": "either(exists(and(self, paid(optional))), AsCast(exists(and($2, controlled_by(you)))))",
        "you controlled (a|an) <one> as you cast <self>": "AsCast(exists(and($1, controlled_by(you))))",
        "the gift was promised": "exists(and(self, paid(gift)))",
        "the gift wasn't promised": "none(and(self, paid(gift)))",
        "the <pips> cost was paid": "exists(and(self, paid(printed_alternative)))",
        "this ability has been activated <bound> times this turn": "Compare(activations, $1)",
        "it entered under your control": "exists(this_way(event(enters, any, you, any)))",
        "you (discard|discarded) <any_quantity> this way": "ThisWay(Happened($1, discarded, you))",
        "you (sacrifice|sacrificed) <quantity> this way": "ThisWay(Happened($1, sacrificed, you))",
        "you (exile|exiled) <any_quantity> this way": "ThisWay(Happened($1, exiled, any))",
        "you (mill|milled) <any_quantity> this way": "ThisWay(Happened($1, milled, you))",
        "you didn't create a token this way": "none(this_way(event(created, any, any, any)))",
        "you (gain|gained) life this way": "exists(this_way(event(life_gained, any, you, any)))",
        "you (lose|lost) life this way": "exists(this_way(event(life_lost, any, you, any)))",
        "<own> is in the command zone": "Zoned(command, exists(and($1, in(command))))",
        "a library has <bound> cards in it": "exists(and(players, Stat(owning(in(library)), $1)))",
        "a graveyard has <bound> cards in it": "exists(and(players, Stat(owning(in(graveyard)), $1)))",
        "there are <bound> <any_many> total in all graveyards": "Compare(count(Every(in(graveyard), $2)), $1)",
        "<known> has the same mana value as <known>": "compare(sum(mana_value, $1), eq, sum(mana_value, $2))",
        "<known> has the same name as <known>": "exists(and($1, shares(name, $2)))",
        "<known> has the same name as (a|an) <one>": "exists(and($1, shares(name, $2)))",
        "all <many> are <plural_kinds>": "none(except($1, $2))",
        "<player> is poisoned": 'compare(sum(counters("poison"), $1), ge, 1)',
        "<someone> is poisoned": 'exists(and($1, stat(counters("poison"), ge, 1)))',
        "an opponent is the monarch": "exists(and(opponents(you), monarch))",
        "you're the defending player": "exists(and(you, defending_player))",
        "it's neither day nor night": "both(unless(is_day), unless(is_night))",
        "it's night": "is_night",
        "you have max speed": "compare(speed(you), ge, 4)",
        "you have a full party": "compare(party(you), ge, 4)",
        "(this is|it's) the <ordinal> time this ability has resolved this turn": "compare(resolutions, eq, $1)",
        "<known> (is|'s) saddled": "exists(and($1, saddled))",
        "<known> (is|'s) bargained": "exists(and($1, paid(bargain)))",
        "<known> escaped": "exists(and($1, paid(escape)))",
        "<known> was foretold": "exists(and($1, paid(foretell)))",
        "<possessor> <paid_keyword> cost was paid": "exists(and($1, paid($2)))",
        "(<possessor> additional cost was paid|evidence was collected)": "exists(and(self, paid(optional)))",
        "<known> was cast <cast_origin>": "exists(and($1, $2))",
        "you cast <known> <cast_origin>": "exists(and($1, $2))",
        "you didn't cast <known> <cast_origin>": "none(and($1, $2))",
        "you didn't cast <known>": "none(and($1, was_cast))",
        "<known> wasn't cast": "none(and($1, was_cast))",
        "you control <bound> <many> with different names": "Compare(distinct(name, and($2, controlled_by(you))), $1)",
        "you control <bound> <many> with different <stats>": "Compare(different($3, and($2, controlled_by(you))), $1)",
        "there are <bound> [different] <stats> among <many>": "Compare(different($2, $3), $1)",
        "there are <bound> colors among <many>": "Compare(distinct(colour, $2), $1)",
        "there are <bound> counters (on|among) <many>": "Compare(sum(counters(any), $2), $1)",
        "there are <bound> <counter_kind> counters among <many>": "Compare(sum(counters($2), $3), $1)",
        "there (is|'s) (a|an) <counter_kind> counter on <known>": "exists(and($2, with_counter($1)))",
        "<someone> controls more <many> than you": "exists(and($1, stat(controlling($2), gt, count(and($2, controlled_by(you))))))",
        "an opponent controls <bound> <many>": "exists(and(opponents(you), Stat(controlling($2), Beyond($1))))",
        "<someone> has <bound> <any_many> in their <zone>": "exists(and($1, Stat(owning(Every(in($4), $3)), $2)))",
        "(a|any) player controls <quantity>": "Some(JustOne($1), any)",
        "another player controls <known>": "exists(and($1, controlled_by(except(players, you))))",
        "you control <host>": "exists(and(Hosted(@, @@, $1), controlled_by(you)))",
        "you control the <one> with the greatest <stat> or tied for the greatest <stat>": "exists(Every($1, controlled_by(you), stat($2, eq, greatest($3, $1))))",
        "you have <bound> life more than your starting life total": "Compare(minus(sum(life, you), starting_life), $1)",
        "<player> (has|have) more cards in hand than <player>": "compare(sum(hand_size, $1), gt, sum(hand_size, $2))",
        "<player> (has|have) more life than <player>": "compare(sum(life, $1), gt, sum(life, $2))",
        "you have less life than an opponent": "exists(and(opponents(you), stat(life, gt, sum(life, you))))",
        "each player has no cards in hand": "none(and(players, stat(hand_size, ge, 1)))",
        "your library has no cards in it": "none(and(in(library), owned_by(you)))",
        "the top card of your library <is> <quality>": "exists(Every(on_top, owned_by(you), $2))",
        "<any_quantity> (is|are) exiled with (<self>|it)": "Some($1, and(in(exile), linked(exiled)))",
        "<any_quantity> (is|are|was|were) revealed this way": 'Some($1, Ref(@, "revealed", "all"))',
        "<quantity> (dies|die|died) this way": "ThisWay(Happened($1, moves(battlefield, graveyard), any))",
        "<known> dies this way": "exists(this_way(event(moves(battlefield, graveyard), $1, any, any)))",
        "<known> (is|was) <done_this_way>": "exists(this_way(event($2, $1, any, any)))",
        "a player is dealt damage this way": 'exists(this_way(event(damage(any), any, any, Mention(@, @@, "player", "", players, and(players, others(this_way(event(damage(any), any, any, any))))))))',
        "<known> is dealt damage this way": "exists(this_way(event(damage(any), any, any, $1)))",
        "<known> shares a <aspect> with (a|an) <one>": "exists(and($1, shares($2, $3)))",
        "<known> shares a <aspect> with <known>": "exists(and($1, shares($2, $3)))",
        "<known> is still on the battlefield": "exists(and($1, in(battlefield)))",
        "<possessor> <stat> is <relation> <known>'s": "compare(sum($2, $1), $3, sum($2, $4))",
        "<own> is exiled": "Zoned(exile, exists(and($1, in(exile))))",
        "<own> is exiled with (a|an) <counter_kind> counter on it": "Zoned(exile, exists(Every($1, in(exile), with_counter($2))))",
        "<bound> of <those_attackers> are attacking you and/or planeswalkers you control": "Compare(count(and($2, last_attacking(or(you, Every(in(battlefield), type(planeswalker), controlled_by(you)))))), $1)",
        "it's your main phase": "both(exists(and(you, active_player)), either(during(main1), during(main2)))",
        "you cast <self> during your main phase": "exists(and(self, paid(in_main_phase)))",
        "you search your library this way": "compare(number(searched), eq, 1)",
        "<any_quantity> (is|are|was|were) <done_this_way>": "ThisWay(Happened($1, $2, any))",
    },
)
rules("own", {"<self>": 'Said(@, @@, "object", any, self)'})
rules("those_attackers", {"those creatures": 'That(@, "objects", type(creature))'})
rules("someone", {"an opponent": "opponents(you)", "a player": "players"})
rules("doer", {"<someone>": "$1", "you": "you", "(that player|they)": 'Ref(@, "player", "")'})
rules("doer_has", {"<doer> [has|have]": "$1", "you've": "you"})
rules(
    "past",
    {
        "<doer_has> gained life": "exists(this_turn(event(life_gained, any, $1, any)))",
        "<doer_has> lost life": "exists(this_turn(event(life_lost, any, $1, any)))",
        "you['ve] gained or lost life": "either(exists(this_turn(event(life_gained, any, you, any))), exists(this_turn(event(life_lost, any, you, any))))",
        "you['ve] gained <bound> life": "Compare(total(this_turn(event(life_gained, any, you, any))), $1)",
        "you['ve] lost <bound> life": "Compare(total(this_turn(event(life_lost, any, you, any))), $1)",
        "<doer> (was|were|has been|have been) dealt damage": "exists(this_turn(event(damage(any), any, any, $1)))",
        "you['ve] attacked [with a creature]": "exists(this_turn(event(attacks, any, you, any)))",
        "you didn't attack with a creature": "none(this_turn(event(attacks, any, you, any)))",
        "you['ve] played a land": "exists(this_turn(event(played, any, you, any)))",
        "you didn't play a land": "none(this_turn(event(played, any, you, any)))",
        "you['ve] cast <quantity>": "Happened($1, cast, you)",
        "an opponent [has] cast <quantity>": "Happened(JustOne($1), cast, opponents(you))",
        "you (haven't|didn't) cast <quantity>": "Opposite(Happened($1, cast, you))",
        "you (drew|'ve drawn) <bound> cards": "Happened(Quantity($1, any), drawn, you)",
        "you['ve] discarded <any_quantity>": "Happened($1, discarded, you)",
        "you['ve] sacrificed <quantity>": "Happened($1, sacrificed, you)",
        "you['ve] created <quantity>": "Happened($1, created, you)",
        "<quantity> died": "Happened($1, moves(battlefield, graveyard), any)",
        "<quantity> died under your control": "Happened($1, moves(battlefield, graveyard), you)",
        "<quantity> died under an opponent's control": "Happened(JustOne($1), moves(battlefield, graveyard), opponents(you))",
        "<quantity> (was|were) put into a graveyard from the battlefield": "Happened($1, moves(battlefield, graveyard), any)",
        "<quantity> left the battlefield": "Happened($1, moves(battlefield, anywhere), any)",
        "<quantity> (you controlled left the battlefield|left the battlefield under your control)": "Happened($1, moves(battlefield, anywhere), you)",
        "<quantity> entered [the battlefield] under your control": "Happened($1, enters, you)",
        "you had <quantity> enter the battlefield under your control": "Happened($1, enters, you)",
        "<any_quantity> left your graveyard": "Happened($1, moves(graveyard, anywhere), you)",
        "you descended": "exists(this_turn(event(moves(anywhere, graveyard), and(card, and(permanent_type, owned_by(you))), any, any)))",
        "<known> attacked": "exists(this_turn(event(attacks, $1, any, any)))",
        "<known> didn't attack": "none(this_turn(event(attacks, $1, any, any)))",
        "<known> entered [the battlefield]": "exists(this_turn(event(enters, $1, any, any)))",
        "<known> was dealt damage": "exists(this_turn(event(damage(any), any, any, $1)))",
        "you['ve] attacked with <bound> <many>": "Happened(Quantity($1, $2), attacks, you)",
        "you['ve] attacked with (a|an) <subtype>": "exists(this_turn(event(attacks, $1, you, any)))",
        "you've drawn <bound> cards": "Happened(Quantity($1, any), drawn, you)",
        "you['ve] cycled <any_quantity>": "Happened($1, cycled, you)",
        "you['ve] committed a crime": "exists(this_turn(event(crime, any, you, any)))",
        "you['ve] (scried or surveilled|surveilled or scried)": "either(exists(this_turn(event(scried, any, you, any))), exists(this_turn(event(surveilled, any, you, any))))",
        "an opponent [has] discarded a card": "exists(this_turn(event(discarded, any, opponents(you), any)))",
        "<quantity> entered the battlefield under an opponent's control": "Happened(JustOne($1), enters, opponents(you))",
        "<any_quantity> (was|were) put into your graveyard from anywhere": "Happened(Owned($1), moves(anywhere, graveyard), any)",
        "<quantity> (was|were) put into your graveyard from the battlefield": "Happened(Owned($1), moves(battlefield, graveyard), any)",
        "<quantity> (was|were) put into your hand from the battlefield": "Happened(Owned($1), moves(battlefield, hand), any)",
        "<quantity> attacked": "Happened($1, attacks, any)",
        "a card was put into exile": "exists(this_turn(event(moves(anywhere, exile), card, any, any)))",
        "one or more cards were put into exile": "exists(this_turn(event(moves(anywhere, exile), card, any, any)))",
        "(a|an) <one> crewed (it|<self>)": "exists(this_turn(event(crews, Unzoned($1), any, self)))",
        "<someone> (drew|has drawn) <numeral> or more cards": "exists(and($1, stat(times_this_turn(event(drawn, any, any, any)), ge, $2)))",
        "<someone> [has] cast <numeral> or more spells": "exists(and($1, stat(times_this_turn(event(cast, any, any, any)), ge, $2)))",
        "<known> attacked or blocked": "either(exists(this_turn(event(attacks, $1, any, any))), exists(this_turn(event(blocks, $1, any, any))))",
        "<known> dealt damage to <doer>": "exists(this_turn(event(damage(any), $1, any, $2)))",
        "you (haven't|didn't) (lost|lose) life": "none(this_turn(event(life_lost, any, you, any)))",
        "a counter was put on <known>": "exists(this_turn(event(counters_put(any), $1, any, any)))",
        "a <counter_kind> counter was put on <known>": "exists(this_turn(event(counters_put($1), $2, any, any)))",
    },
)


@macro
def _one_zone(zone: Value) -> Value:
    """ "In a graveyard" would have to be counted one graveyard at a time."""
    return zone if named(zone, "and") and not named(zone.args[1].args[0], "opponents") else None


@macro
def _this_way(condition: Value) -> Value:
    return rewrite(condition, lambda node: fn("this_way", *node.args) if node.name == "this_turn" else None)


rules(
    "time",
    {
        "during your turn": "exists(and(you, active_player))",
        "during (an opponent's turn|each opponent's turn)": "exists(and(opponents(you), active_player))",
        "during turns other than yours": "none(and(you, active_player))",
        "during your upkeep": "both(exists(and(you, active_player)), during(upkeep))",
        "during (any|each) upkeep [step]": "during(upkeep)",
        "during an opponent's upkeep": "both(exists(and(opponents(you), active_player)), during(upkeep))",
        "during combat": "during(combat)",
        "during the declare attackers step": "during(attackers)",
        "during the declare blockers step": "during(blockers)",
        "during the end of combat step": "during(end_combat)",
        "during your main phase": "both(exists(and(you, active_player)), either(during(main1), during(main2)))",
        "during your end step": "both(exists(and(you, active_player)), during(end))",
        "during combat on your turn": "both(exists(and(you, active_player)), during(combat))",
        "during your turn , before attackers are declared": "both(exists(and(you, active_player)), before(attackers))",
        "during an opponent's turn , before attackers are declared": "both(exists(and(opponents(you), active_player)), before(attackers))",
        "before attackers are declared": "before(attackers)",
        "before blockers are declared": "before(blockers)",
        "during combat before blockers are declared": "either(during(begin_combat), during(attackers))",
        "during combat after blockers are declared": "either(during(blockers), either(during(first_strike_damage), either(during(combat_damage), during(end_combat))))",
    },
)

rules(
    "paid_keyword",
    {
        word: word
        for word in (
            "surge",
            "spectacle",
            "prowl",
            "madness",
            "mayhem",
            "emerge",
            "sneak",
            "freerunning",
            "dash",
            "blitz",
        )
    },
)


@macro
def _owned(quantity: Value) -> Value:
    return with_arg(quantity, 1, fn("and", quantity.args[1], fn("owned_by", fn("you"))))


@macro
def _beyond(bound: Value) -> Value:
    """A bound that needs each player's things counted apart, which "one or more" does not."""
    return None if bound.args == (fn("ge"), 1) else bound
