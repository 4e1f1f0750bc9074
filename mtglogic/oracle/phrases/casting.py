"""Permission to cast or play cards, casting during resolution, and copying and retargeting spells."""

from __future__ import annotations

from mtglogic.oracle.engine.notation import macro, rule, rules
from mtglogic.oracle.engine.trees import ANY, SELF, Value, every, find, items, join, named, nodes, rewrite, with_arg
from mtglogic.oracle.meaning.marks import shown
from mtglogic.oracle.phrases.nouns import SPELL
from mtglogic.oracle.phrases.sentences import actions, statements
from mtglogic.terms import fn

_NORMAL = fn("normal_price")
_GRANTS = ("may_cast", "may_play", "may_cast_once", "may_cast_one", "cast_now", "cast_each_now")

rules(
    "cast_price",
    {
        "without paying (its|their|that card's|that spell's) mana cost[s]": "unpaid",
        "by paying life equal to (its|their) mana value rather than paying (its|their) mana cost[s]": "life_price",
        "by paying <pips> rather than paying its mana cost": "instead_pay(mana($1))",
    },
)
rules(
    "loose_price",
    {
        "[,] and (you|they) may spend mana as though it were mana of any color to cast <those_spells>": "any_colour_price",
        "[,] and (you|they) may spend mana as though it were mana of any type to cast <those_spells>": "any_type_price",
        "[,] and mana of any type can be spent to cast <those_spells>": "any_type_price",
    },
)
rules("those_spells", {"(it|them|that spell|those spells)": "spells"})
rules("any_price", {"<cast_price>": "$1", "<loose_price>": "$1"})
rules(
    "source_zone",
    {
        "from your hand": "and(in(hand), owned_by(you))",
        "from <whose> graveyard": "and(in(graveyard), owned_by($1))",
        "from your hand or graveyard": "and(or(in(hand), in(graveyard)), owned_by(you))",
        "from the top of your library": "and(on_top, owned_by(you))",
        "from your hand or the top of your library": "and(or(in(hand), on_top), owned_by(you))",
        "from among [the] <many>": "$1",
        "from among (them|those cards|the exiled cards)": 'Ref(@, "rest", "all")',
        "from among [the] cards exiled this way": 'Ref(@, "exiled", "all")',
    },
)
rules("castable_kind", {"<many>": "Uncast($1)", "<many> and <many>": "or(Uncast($1), Uncast($2))"})
rules("playable", {"<single>": "$1", "(them|those cards|the exiled cards)": "Those(@)", "<many>": "Cards($1)"})
rules(
    "permit",
    {
        "cast <playable>": "may_cast($1)",
        "play <playable>": "may_play($1)",
        "cast <castable_kind> <source_zone>": "may_cast(Every($2, $1))",
        "play lands <source_zone>": "may_play(Every($1, type(land)))",
        "play cards <source_zone>": "may_play($1)",
        "play lands and cast <castable_kind> <source_zone>": "LandsAnd($1, $2)",
        "play the top card of your library": "may_play(and(on_top, owned_by(you)))",
    },
)
rules(
    "permit_time", {"<duration>": "$1", "for as long as (it remains|they remain|that card remains) exiled": "forever"}
)


@macro
def _lands_and(spells: Value, zone: Value) -> Value:
    if spells == ANY:
        return fn("may_play", zone)
    return fn("and", fn("may_play", every(zone, fn("type", fn("land")))), fn("may_cast", every(zone, spells)))


@macro
def _those(start: int) -> Value:
    return fn("Ref", start, "objects", "")


@macro
def _cards(things: Value) -> Value:
    """Cards that are somewhere other than in a graveyard, which `source_zone` covers."""
    return things if fn("in", fn("exile")) in items(things) and fn("card") in items(things) else None


@macro
def _uncast(spells: Value) -> Value:
    """A description of spells, as a test on the cards that would become them."""
    tests = nodes(spells, skip=("stat",))
    if SPELL not in items(spells) or any(named(test, "cast_from", "controlled_by") for test in tests):
        return None
    return every(*(test for test in items(spells) if test != SPELL))


@macro
def _permitted(permits: Value, price: Value) -> Value:
    priced = [permit if price == _NORMAL else fn(permit.name, permit.args[0], price) for permit in items(permits)]
    return join("and", [fn("rule", permit) for permit in priced])


@macro
def _standing_permit(changes: Value) -> Value:
    if find(changes, "Target", "Chosen") or any(shown(permit.args[0]) == SELF for permit in find(changes, *_GRANTS)):
        return None
    return fn("continuous", fn("battlefield"), fn("you"), changes)


rules(
    "static",
    {
        "you may <permit> [<any_price>]": "StandingPermit(Permitted($1, $2?normal_price))",
        "you may cast <self> from your graveyard [<cast_price>]": "continuous(graveyard, you, Permitted(may_cast(and(self, in(graveyard))), $2?normal_price))",
        "you may cast <self> from exile": "continuous(exile, you, rule(may_cast(and(self, in(exile)))))",
        "once during each of your turns , you may cast <one_castable> [<cast_price>]": "continuous(battlefield, and(you, active_player), rule(may_cast_once($1, $2?normal_price)))",
        "once each turn , you may cast <one_castable> [<cast_price>]": "continuous(battlefield, you, rule(may_cast_once($1, $2?normal_price)))",
        "you may cast <castable_kind> <cast_price>": "continuous(battlefield, you, rule(other_price($1, $2)))",
        "once during each of your turns , you may cast (a|an) <one> <cast_price>": "continuous(battlefield, and(you, active_player), rule(other_price_once(Uncast($1), $2)))",
        "you may <cost> rather than pay the mana cost for <many> you cast": "continuous(battlefield, you, rule(other_price(Uncast($2), instead_pay($1))))",
        "you may cast <self> from your graveyard by <extra_payment> in addition to paying its other costs": "continuous(graveyard, you, rule(may_cast(and(self, in(graveyard)), instead_pay(and(own_mana_cost, $2)))))",
    },
)
rules("one_castable", {"(a|an) <one> <source_zone> [<modifier>]": "Every($2, Uncast($1), $3?any)"})
statements(
    {
        "<player> may <permit> [<any_price>] [<permit_time>]": "apply($1, Permitted($2, $3?normal_price), $4?Open)",
        "<player> may <permit> <permit_time> <any_price>": "apply($1, Permitted($2, $4), $3)",
        "for as long as (it remains|they remain|that card remains|those cards remain) exiled , <player> may <permit> [<any_price>]": "apply($1, Permitted($2, $3?normal_price), forever)",
    }
)
rules("duration", {"until your next end step": "your_next_end_step"})
actions(
    {
        "cast <single> [<any_price>]": "cast_now(Actor, NotSelf($1), $2?normal_price)",
        "cast <one_castable> [<any_price>]": "cast_now(Actor, $1, $2?normal_price)",
        "cast (it|that card) from your graveyard [<any_price>]": 'cast_now(Actor, Ref(@, "object", ""), $1?normal_price)',
        "copy <single>": "copy_spell(Actor, $1, same_targets)",
        "copy <single> <times>": "repeat($2, copy_spell(Actor, $1, same_targets))",
        "choose new targets for <target>": "retarget(Actor, $1)",
        "change the target of <target> with a single target": "change_target(Actor, WithOneTarget($1))",
    }
)


@macro
def _not_self(card: Value) -> Value:
    return None if shown(card) == SELF else card


@macro
def _with_one_target(target: Value) -> Value:
    declared = shown(target)
    return with_arg(target, 4, with_arg(declared, 3, fn("and", declared.args[3], fn("single_target"))))


def _in_last(term: Value, names: tuple[str, ...], change: Value) -> Value:
    """Change the one term with one of these functors in the last sentence."""
    last = term.args[-1] if named(term, "Steps") else term
    if len(find(last, *names)) != 1:
        return None
    changed = rewrite(last, lambda node: change(node) if node.name in names else None)
    return with_arg(term, len(term.args) - 1, changed) if named(term, "Steps") else changed


rules(
    "new_targets", {"choose (new targets|a new target) for (the copy|the copies|that copy|each copy|their copy)": "new"}
)


@rule("steps", "<steps> (you|they|that player) may <new_targets> .")
@rule("chain", "<chain> [,] and [you] may <new_targets>")
def _new_targets(before: Value, _: Value) -> Value:
    return _in_last(before, ("copy_spell",), lambda copying: with_arg(copying, 2, fn("new_targets")))


def _price(permit: Value) -> tuple[tuple[Value, ...], Value]:
    """The arguments of a permission before its price, and its price."""
    return (permit.args, _NORMAL) if len(permit.args) == 1 else (permit.args[:-1], permit.args[-1])


_EXILED = "if (that spell|a spell cast this way) would be put into (a|your) graveyard [this turn] , exile it instead ."


@rule("steps", f"<steps> {_EXILED}")
@rule("statics", f"<statics> {_EXILED}")
def _then_exile(before: Value) -> Value:
    return _in_last(
        before, _GRANTS, lambda permit: fn(permit.name, *_price(permit)[0], fn("then_exile", _price(permit)[1]))
    )


@rule(
    "statics",
    "<statics> if you cast a spell this way , pay life equal to its mana value rather than pay its mana cost .",
)
def _for_life(before: Value) -> Value:
    return _in_last(before, _GRANTS, lambda permit: fn(permit.name, *_price(permit)[0], fn("life_price")))


rules(
    "trigger_cause",
    {
        "(a|an) <one> entering [the battlefield]": "event(enters, Unzoned($1), any, any)",
        "(a|an) <one> dying": "event(moves(battlefield, graveyard), Unzoned($1), any, any)",
        "(a|an) <one> attacking": "event(attacks, Unzoned($1), any, any)",
    },
)
rules(
    "static",
    {
        "if <trigger_cause> causes a triggered ability of (a|an) <one> to trigger , that ability triggers an additional time": "continuous(battlefield, $2, rule(extra_trigger($1)))",
        "<many> entering [the battlefield] don't cause abilities to trigger": "continuous(battlefield, any, rule(no_trigger(event(enters, Unzoned($1), any, any))))",
    },
)

rules("extra_payment", {"paying <payment>": "By(you, $1)", "<extra_payment> and <extra_payment>": "List($1, $2)"})
rules(
    "extra_payment",
    {"discarding <pick>": "By(you, Clause(@, @@, you, discard(Within($1, and(in(hand), owned_by(you)), any))))"},
)
rules(
    "extra_payment",
    {"sacrificing <pick>": "By(you, Clause(@, @@, you, sacrifice(Within($1, controlled_by(you), any))))"},
)
rules("extra_payment", {"exiling <pick>": "By(you, Clause(@, @@, you, move(Located($1), exile)))"})
rules("the_copy", {"the copy": 'Ref(@, "copy", "")'})
rules("the_copies", {"the copies": 'Ref(@, "copy", "")'})
rules("them", {"them": "Those(@)"})
actions(
    {
        "cast <the_copy> [<cast_price>]": "cast_now(Actor, $1, $2?normal_price)",
        "cast any number of <the_copies> [<cast_price>]": "cast_each_now(Actor, $1, $2?normal_price)",
        "copy <them>": "copy_spell(Actor, $1, OfCards)",
        "cast any number of <castable_kind> <source_zone> [<cast_price>]": "cast_each_now(Actor, Every($2, $1), $3?normal_price)",
        "cast any number of <castable_kind> <source_zone> <modifier> [<cast_price>]": "cast_each_now(Actor, Every($2, $1, $3), $4?normal_price)",
        "copy <single> , except (it|the copy) isn't legendary [if the spell is legendary]": "copy_spell(Actor, $1, same_targets, remove(supertype(legendary)))",
        "copy <single> , except that the copy is <colour>": "copy_spell(Actor, $1, same_targets, and(clear(colour), add($2)))",
        "change a target of <target> to <own>": "change_target_to($1, $2)",
    }
)
statements(
    {
        "<player> may cast <one_castable> [<any_price>] <duration>": "apply($1, rule(may_cast_one($2, $3?normal_price)), $4)"
    }
)
statements(
    {
        "<duration> , <player> may cast <one_castable> [<any_price>]": "apply($2, rule(may_cast_one($3, $4?normal_price)), $1)"
    }
)
statements(
    {
        "you may play the exiled card without paying its mana cost if <condition>": "if($1, may(you, play_now(you, and(in(exile), linked(exiled)), unpaid)), nothing)"
    }
)

rules("playable", {"[the] cards exiled this way": 'Ref(@, "exiled", "all")'})
