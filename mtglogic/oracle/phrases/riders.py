"""What an effect says about one spell: the next that is cast, one cast "this way", or one that some mana pays for."""

from __future__ import annotations

from collections.abc import Callable

from mtglogic.oracle.builders.clauses import clause, statements
from mtglogic.oracle.builders.descriptions import as_castable, unzoned
from mtglogic.oracle.builders.events import event, on, role
from mtglogic.oracle.builders.permissions import GRANTS, STANDING, all_repriced, uncast, with_x_fixed
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import Tree, find, has, named, rewrite_terms, swap, t, with_arg
from mtglogic.oracle.grammar import phrases, rule, wordings
from mtglogic.oracle.nodes import OBJECT, Clause, Reference, Sealed, Steps, TargetScope
from mtglogic.oracle.sorts import Ability, CostChange, Instruction, Price, Things, Trigger

_SPELL = t.var(t.spell)
_PRICED = (*STANDING, "other_price", "other_price_once")


@builder
def _entering(arriving: Instruction) -> Instruction:
    """The permanent is part of an event that is still to come."""
    return t.enters_with(_SPELL, swap(arriving, t.var(t.object), Sealed(t.var(t.object))))


@builder
def _by_generic_mana(change: CostChange) -> CostChange | None:
    return change if named(change, "less", "more") and len(change.args) == 1 else None


@builder
def _on_next_cast(span: Span, pattern: Trigger, rider: Instruction) -> Instruction | None:
    """Other riders are ordinary sentences there."""
    if not named(rider, "enters_with"):
        return None
    body = TargetScope(Clause(span.start, span.end, t.you, swap(rider, _SPELL, t.var(t.object))))
    return t.install(t.triggered(t.anywhere, pattern, body), t.once(t.end_of_turn))


@builder
def _next_time(pattern: Trigger, effect: Instruction) -> Instruction:
    return t.install(t.triggered(t.anywhere, pattern, TargetScope(effect)), t.once(t.end_of_turn))


@builder
def _awaiting(spells: Things, perk: Instruction) -> Instruction | None:
    """CR 611.2f."""
    if named(perk, "change_cost") and has(perk, "count", "sum", "total"):
        return None  # It would be counted as the spell is cast.
    return with_x_fixed.run(t.apply(t.you, t.rule(t.next_spell(spells, perk)), t.end_of_turn))


phrases(
    "perk",
    {
        "can't be countered": t.make_uncounterable(_SPELL),
        "can be cast as though it had flash": t.allow_flash(_SPELL),
        "(has|have|gains) <granted> [<duration>]": t.apply(_SPELL, slot.granted, slot.duration.default(t.forever)),
        "<cost_change>": t.change_cost(_SPELL, _by_generic_mana(slot.cost_change)),
        "<enters> <arriving>": _entering(slot.arriving),
        "<enters> <arriving> and <perk>": t.seq(_entering(slot.arriving), slot.perk),
    },
)
phrases(
    "spell_rider",
    {
        "(it|that spell|that creature|that artifact|this creature) <perk>": slot.perk,
        "you may cast it as though it had flash": t.allow_flash(_SPELL),
    },
)
statements(
    {
        "the next <one> you cast this turn <perk>": _awaiting(as_castable(slot.one), slot.perk),
        "the next <first:one> and the next <second:one> you cast this turn each <perk>": t.seq(
            _awaiting(as_castable(slot.first), slot.perk), _awaiting(as_castable(slot.second), slot.perk)
        ),
    }
)
phrases("where", {", where x is <amount> as this ability resolves": slot.amount})
phrases(
    "delayed",
    {
        "when you next cast <participant> this turn , <spell_rider>": _on_next_cast(
            on.at_start(t.cast, slot.participant, player=t.you), slot.spell_rider
        ),
        "when you cast your next <one> this turn , <chain>": _next_time(
            on.at_start(t.cast, role.at_start(OBJECT, slot.one), player=t.you), slot.chain
        ),
        "copy the next <one> you cast this turn when you cast it": _next_time(
            event(t.cast, unzoned(slot.one), player=t.you),
            clause(t.you, t.copy_spell(t.you, t.var(t.object), t.same_targets)),
        ),
    },
)


@rule("steps", "<steps> (that spell|that creature) <perk> .")
def _more_for_the_next(steps: Steps, perk: Instruction) -> Steps | None:
    if len(find(steps.last, "next_spell")) != 1:
        return None
    return steps.with_last(
        rewrite_terms(steps.last, ("next_spell",), lambda term: with_arg(term, 1, t.seq(term.args[1], perk)))
    )


def _when_spent(steps: Steps, spells: Things, rider: Tree) -> Steps | None:
    """CR 106.6."""
    last = rewrite_terms(
        steps.last,
        ("add",),
        lambda step: (
            with_arg(step, 2, t.when_spent(step.args[2], t.casting(spells), rider)) if len(step.args) == 3 else None
        ),
    )
    return None if last == steps.last else steps.with_last(last)


@rule("steps", "<steps> if (that|this) mana is spent (on|to cast) <spells> , <spell_rider> .")
def _if_spent(steps: Steps, spells: Things, spell_rider: Instruction) -> Steps | None:
    return None if named(spell_rider, "make_uncounterable") else _when_spent(steps, spells, spell_rider)


wordings("once_spent", "when (that mana is spent|you spend this mana) to cast")


@rule("steps", "<steps> <once_spent> <spells> , <sentence>")
def _trigger_when_spent(steps: Steps, spells: Things, sentence: Instruction) -> Steps | None:
    return None if has(sentence, Reference) else _when_spent(steps, spells, t.reflexive(TargetScope(sentence)))


@rule("steps", "<steps> <once_spent> <spells> , <spell_rider> .")
def _rider_when_spent(steps: Steps, spells: Things, spell_rider: Instruction) -> Steps | None:
    return _when_spent(steps, spells, t.reflexive(Clause(0, 0, t.you, spell_rider)))


@builder
def _riding(kind: Things, rider: Instruction) -> Price:
    """A permission to play cards also covers lands, which are not cast."""
    return t.with_rider(t.normal_price, t.if_(t.exists(t.and_(_SPELL, kind)), rider, t.nothing))


@builder
def _reflexive(effect: Instruction) -> Instruction | None:
    return None if has(effect, Reference) else t.reflexive(TargetScope(effect))


phrases(
    "this_way_price",
    {
        "if you cast (a|an) <one> this way , <spell_rider> .": _riding(slot.one, slot.spell_rider),
        "if you do , <spell_rider> .": t.with_rider(t.normal_price, slot.spell_rider),
        "when you (do|play a card this way) , <sentence>": t.with_rider(t.normal_price, _reflexive(slot.sentence)),
        "when you cast (a|an) <one> this way , <spell_rider> .": _riding(
            slot.one, t.reflexive(clause(t.you, slot.spell_rider))
        ),
        "if you cast a spell this way , you may spend mana as though it were mana of any color to cast it .": (
            t.any_colour_price
        ),
        "if you cast a spell this way , you may spend mana as though it were mana of any type to cast it .": (
            t.any_type_price
        ),
        "[if you cast a spell this way ,] mana of any type can be spent to cast <those_spells> .": t.any_type_price,
        "if you cast a spell this way , [you] pay life equal to (its|that spell's) mana value "
        "rather than (pay|paying) its mana cost .": t.life_price,
        "a spell cast this way costs <generic> more to cast .": t.with_rider(
            t.normal_price, t.change_cost(_SPELL, t.more(slot.generic))
        ),
    },
)


def _joined_with(price: Tree) -> Callable[[Tree], Tree]:
    def change(old: Tree) -> Tree:
        if named(old, "then_exile"):
            return old(change(old.args[0]))
        return with_arg(price, 0, old) if named(price, "with_rider") else price

    return change


def _has_a_price(tree: Tree, price: Tree) -> bool:
    """Only a rider can be added to a price that is not the normal one."""
    stated = (permit.args[1] for permit in find(tree, *_PRICED) if len(permit.args) > 1)
    return not named(price, "with_rider") and any(one != t.normal_price for one in stated)


@rule("statics", "<statics> <price:this_way_price>")
def _standing_this_way(statics: Ability, price: Price) -> Ability | None:
    return None if _has_a_price(statics, price) else all_repriced(statics, _PRICED, _joined_with(price))


@rule("steps", "<steps> <price:this_way_price>")
def _granted_this_way(steps: Steps, price: Price) -> Steps | None:
    names = GRANTS if named(price, "with_rider") and named(price.args[1], "if") else STANDING
    last = None if _has_a_price(steps.last, price) else all_repriced(steps.last, names, _joined_with(price))
    return None if last is None else steps.with_last(last)


phrases(
    "static",
    {
        "any player may cast <many> without paying their mana costs and as though they had flash": t.continuous(
            t.battlefield,
            t.players,
            t.rule(t.other_price(uncast(slot.many), t.with_rider(t.unpaid, t.allow_flash(_SPELL)))),
        )
    },
)
