"""How verbs become clauses, clauses sentences, and sentences the instructions of an ability.

| Category | Is |
|---|---|
| `do`, `does` | One verb that a player performs, in its two forms. `actions` fills both |
| `statement` | A clause with a subject of its own that is not a player |
| `effect` | Clauses joined by "and" or "then", with any "may", "if" or "unless" |
| `steps` | Sentences with their full stops |
"""

from __future__ import annotations

from dataclasses import replace

from mtglogic.oracle.builders.amounts import opposite, product
from mtglogic.oracle.builders.clauses import actions, by, clause, followed_by, payable, settled
from mtglogic.oracle.builders.descriptions import OPPONENTS
from mtglogic.oracle.builders.lists import all_of, in_order, one_of
from mtglogic.oracle.builders.mentions import (
    THEY,
    at_random,
    choice_step,
    chosen_player,
    picked,
    placed,
    together,
    with_step,
)
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import Draft, Tree, has, items, join, named, swap, t, with_arg
from mtglogic.oracle.grammar import phrases, wordings
from mtglogic.oracle.nodes import (
    ACTOR,
    OBJECTS,
    PARAGRAPH_BREAK,
    STATED_YOU,
    UNSTATED,
    Choosing,
    Chosen,
    Clause,
    Entity,
    If,
    Mention,
    Payment,
    Priced,
    Pronoun,
    Reference,
    Steps,
    Target,
    TargetScope,
    Where,
)
from mtglogic.oracle.sorts import Amount, Costs, Duration, Instruction, Pips, Things
from mtglogic.oracle.values import ONE

_AMOUNT_AT = {
    "draw": 1,
    "mill": 1,
    "gain_life": 1,
    "lose_life": 1,
    "create": 1,
    "investigate": 1,
    "put_counters": 2,
    "damage": 2,
    "pay_life": 0,
}


@builder
def _scaled(span: Span, action: Instruction, factor: Amount) -> Clause | None:
    """ "For each" multiplies the size of what a verb does."""
    scaled = _multiplied(action, factor)
    return scaled and replace(scaled, end=span.end)


def _multiplied(action: Tree, factor: Tree) -> Clause | None:
    if not isinstance(action, Clause) or not isinstance(verb := action.verb, Draft):
        return None
    if verb.name in ("discard", "sacrifice") and isinstance(pick := verb.args[0], Mention):
        match choice_step(pick):
            case Draft("choose", (name, player, 1, 1, things)):
                picks = with_step(replace(pick, entity=OBJECTS), t.choose(name, player, factor, factor, things))
                return replace(action, verb=verb(picks))
    index = _AMOUNT_AT.get(verb.name)
    if index is None or not isinstance(verb.args[index], int) or (has(factor, Reference) and has(verb, "copy_of")):
        return None
    return replace(action, verb=with_arg(verb, index, product.run(verb.args[index], factor)))


@builder
def _once_for_each(action: Instruction, times: Amount) -> Instruction | None:
    """Damage dealt "for each" of several things, in that order of words, is dealt that many times."""
    if not isinstance(action, Clause) or has(action, Reference, Target, Chosen):
        return None
    return (
        replace(action, verb=t.repeat(times, action.verb))
        if named(action.verb, "damage")
        else _multiplied(action, times)
    )


@builder
def _lasting(effect: Instruction, duration: Duration) -> Instruction | None:
    """A duration at the head of a sentence covers all of it."""
    return swap(effect, UNSTATED, duration) if has(effect, UNSTATED) else None


@builder
def _may(span: Span, player: Things, effect: Instruction) -> Clause:
    return Clause(span.start, span.end, player, t.may(player, effect))


@builder
def _alternatives(span: Span, first: Instruction, second: Instruction) -> Clause | None:
    options = one_of(ACTOR, [first, second])
    return None if has(options, Target) else Clause(span.start, span.end, ACTOR, options)


@builder
def _chained(first: Instruction, rest: Instruction) -> Instruction | None:
    """After "they", a bare verb could be theirs or yours."""
    match items(first, "seq")[-1], items(rest, "seq")[0]:
        case Clause(actor=Pronoun(noun="") | Mention(entity=Entity.PLAYERS), end=end), Clause(
            actor=t.you, start=start
        ) if start <= end + 2:
            return None
    return join("seq", [first, rest])


@builder
def _stated(action: Clause) -> Clause:
    """A clause whose "you" is written out."""
    return replace(action, actor=STATED_YOU)


@builder
def _priced(pips: Pips, factor: Amount) -> Costs | None:
    """A cost of generic mana for each of something."""
    return Priced(product.run(pips.args[1], factor)) if named(pips, "pips") and pips.args[0] == t.generic else None


@builder
def _first_sentence(sentence: Instruction) -> Steps:
    return Steps((sentence,))


wordings("next", "(and|, and|, then|and then|,)")
phrases("statement", {"<statement> for each <counted>": _scaled(slot.statement, slot.counted)})
phrases(
    "clause",
    {
        "<do>": by(t.you, slot.do),
        "you [also] <do>": _stated(by(t.you, slot.do)),
        "<anyone> [also] <does_all>": by(slot.anyone, slot.does_all),
        "they <do_all>": by(THEY, slot.do_all),
        "<each_of_them> <do_all>": by(slot.each_of_them, slot.do_all),
        "an opponent [of your choice] <does_all>": in_order(
            clause.at_start(t.you, by(t.you, chosen_player.at_start(OPPONENTS))),
            by(t.choice(t.chosen_player), slot.does_all),
        ),
        "you and <player> each <do>": in_order(by(t.you, slot.do), by(slot.player, slot.do)),
        "<statement>": slot.statement,
    },
)
phrases(
    "last_clause",
    {
        "<anyone> may <do_all>": _may(slot.anyone, by(slot.anyone, slot.do_all)),
        "<anyone> may <first:do> or <second:do>": _may(
            slot.anyone,
            by(slot.anyone, t.one_of(slot.anyone, t.and_(t.option(1, slot.first), t.option(2, slot.second)))),
        ),
        "you may have <caused>": _may(t.you, slot.caused),
        "<anyone> may pay <payment>": _may(slot.anyone, Payment(by(slot.anyone, slot.payment))),
        "[you] <first:do> or <second:do>": by(t.you, _alternatives(slot.first, slot.second)),
    },
)
phrases("caused", {"<player> <do_all>": by(slot.player, slot.do_all), "<statement>": slot.statement})
phrases(
    "chain",
    {
        "<clause>": slot.clause,
        "<last_clause>": slot.last_clause,
        "<clause> <next> <chain>": _chained(slot.clause, slot.chain),
        "<clause> <where> [,] <next> <chain>": in_order(Where(slot.where, slot.clause), slot.chain),
        "<clause> , then <qualified>": in_order(slot.clause, slot.qualified),
    },
)
phrases(
    "qualified",
    {
        "<clause> if <condition>": t.if_(slot.condition, slot.clause, t.nothing),
        "<last_clause> if <condition>": t.if_(slot.condition, slot.last_clause, t.nothing),
        "<clause> unless <condition>": t.if_(opposite(slot.condition), slot.clause, t.nothing),
        "<last_clause> unless <player> <unless_cost>": clause(
            slot.player, t.offer(slot.player, by(slot.player, slot.unless_cost), t.nothing, slot.last_clause)
        ),
        "<clause> unless <player> <unless_cost>": clause(
            slot.player, t.offer(slot.player, by(slot.player, slot.unless_cost), t.nothing, slot.clause)
        ),
        "<clause> unless <player> <first:unless_cost> or <second:unless_cost>": clause(
            slot.player,
            t.offer(
                slot.player,
                by(slot.player, slot.first),
                t.nothing,
                t.offer(slot.player, by(slot.player, slot.second), t.nothing, slot.clause),
            ),
        ),
        "if <condition> , <effect>": If(slot.condition, slot.effect),
    },
)
phrases(
    "unless_cost",
    {
        "pay[s] <pips> for each <counted>": _priced(slot.pips, slot.counted),
        "pay[s] <payment>": slot.payment,
        "<do>": payable(slot.do),
        "<does>": payable(slot.does),
    },
)
phrases(
    "effect",
    {
        "<chain>": slot.chain,
        "<qualified>": slot.qualified,
        "<duration> , <chain>": _lasting(slot.chain, slot.duration),
        "<delayed>": slot.delayed,
        "for each <counted> , <clause>": _once_for_each(slot.clause, slot.counted),
    },
)
phrases(
    "sentence",
    {"[then] <effect> .": settled(slot.effect), "[then] <effect> <where> .": Where(slot.where, settled(slot.effect))},
)
phrases(
    "steps",
    {"<sentence>": _first_sentence(slot.sentence), "<steps> <sentence>": followed_by(slot.steps, slot.sentence)},
)
phrases("body", {"<steps>": TargetScope(slot.steps), "<modes>": slot.modes})
phrases("spell_text", {"<body>": t.spell(slot.body)})
actions(
    {
        "choose <target>": Choosing(slot.target),
        "choose <targets>": Choosing(slot.targets),
        "choose <pick>": Choosing(placed(slot.pick)),
        "choose (a|an) <any_one> at random <whereabouts>": Choosing(
            at_random(picked(ONE, all_of(slot.whereabouts, slot.any_one)))
        ),
        "choose <first:target> and <second:target>": Choosing(together(slot.first, slot.second)),
    }
)
phrases("trailing_if", {"<clause> if <condition>": t.if_(slot.condition, slot.clause, t.nothing)})

for _verb in ("do", "does"):
    phrases(_verb, {f"<verb:{_verb}> for each <counted>": _scaled(slot.verb, slot.counted)})
    phrases(
        f"{_verb}_all",
        {
            f"<verb:{_verb}>": slot.verb,
            f"<verb:{_verb}> <next> <rest:{_verb}_all>": in_order(slot.verb, slot.rest),
            f"<verb:{_verb}> <where> [,] <next> <rest:{_verb}_all>": in_order(Where(slot.where, slot.verb), slot.rest),
        },
    )
phrases("steps", {"<steps> \u00b6": followed_by(slot.steps, PARAGRAPH_BREAK)})
