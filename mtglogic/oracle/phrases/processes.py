"""Instructions that several players may take up, or that are done over: "who does", "repeat this process"."""

from __future__ import annotations

from mtglogic.oracle.builders.clauses import amend_last, followed_by, settled, statements
from mtglogic.oracle.builders.mentions import each
from mtglogic.oracle.engine.templates import Span
from mtglogic.oracle.engine.trees import Draft, Tree, find, find_nodes, has, join, named, t
from mtglogic.oracle.grammar import phrases, rule
from mtglogic.oracle.nodes import PLAYERS, Clause, Payment, Steps
from mtglogic.oracle.sorts import Amount, Instruction

_TAKERS, _FRIENDS = t.var("takers"), t.var("friends")


def _noting_takers(steps: Steps) -> Steps | None:
    """Have the option of the last sentence note the players who take it."""
    options = find(steps.last, "may")
    if len(options) != 1 or options[0].args[0] == t.you or has(options[0], Payment) or has(steps, "collect"):
        return None

    def noted(option: Draft) -> Tree:
        player, effect = option.args
        return t.may(player, t.seq(t.collect(*_TAKERS.args, player), effect))

    return amend_last(steps, ("may",), noted)


def _always_possible(steps: Steps) -> bool:
    """CR 608.2d: nobody may choose the impossible, and "who does" would count a player who did."""
    return not has(steps.last, "choose", "sacrifice", "mill", "tap", "untap", "remove_counters", "cast_now")


@rule("steps", "<steps> for each (opponent|player) who does , <effect:chain> .")
def _for_each_taker(span: Span, steps: Steps, effect: Instruction) -> Steps | None:
    """A tempting offer is done over for each taker. One fixed number of tokens is only multiplied, elsewhere."""
    if isinstance(effect, Clause) and named(effect.verb, "create") and isinstance(effect.verb.args[1], int):
        return None
    noted, stated = _noting_takers(steps), settled.run(effect)
    if noted is None or stated is None or not _always_possible(steps) or has(effect, "damage", "lose_life"):
        return None
    start = min(one.start for one in find_nodes(stated, Clause))
    return followed_by.run(noted, Clause(start, span.end, t.you, t.repeat(t.count(_TAKERS), stated)))


def _repeated(times: Tree, effect: Tree) -> Steps | None:
    """Records do not tell one round from the next."""
    return None if has(effect, "this_way") else Steps((t.repeat(times, effect),))


@rule("steps", "repeat the following process <number> times . <sentence>")
def _repeat_what_follows(number: Amount, sentence: Instruction) -> Steps | None:
    return _repeated(number, sentence)


@rule("steps", "<sentence> [then] repeat this process (once|<number> more times) .")
def _repeat_it(sentence: Instruction, number: Amount | None) -> Steps | None:
    return _repeated(2 if number is None else t.plus(number, 1), sentence)


@rule(
    "steps",
    "starting with you , each player may pay any amount of mana . "
    "<sentence:chain> , where x is the total amount of mana paid this way .",
)
def _joining_forces(span: Span, sentence: Instruction) -> Steps | None:
    payer, total = t.var("payer"), t.number("paid")
    offer = t.offer_x(payer, t.mana(t.pips(t.x, 1)), t.let("paid", t.plus(total, t.x)), t.nothing)
    paying = join("seq", [t.one_by_one("payer", t.players, offer), t.let(t.x, total)])
    stated = settled.run(sentence)
    return None if stated is None else Steps((Clause(span.start, span.start, t.you, paying), stated))


statements({"for each player , choose friend or foe": t.choose(*_FRIENDS.args, t.you, 0, t.unlimited, t.players)})
phrases("players", {"each friend": each(PLAYERS, _FRIENDS), "each foe": each(PLAYERS, t.except_(t.players, _FRIENDS))})
