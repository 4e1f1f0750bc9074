"""When a spell may be cast, what it asks about the turn so far, and the choices that limits on spells go by."""

from __future__ import annotations

from mtglogic.oracle.builders.amounts import compared, with_stat
from mtglogic.oracle.builders.clauses import actions, settled
from mtglogic.oracle.builders.descriptions import OPPONENTS, as_castable, located, unzoned
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import Draft, Tree, branches, find_nodes, items, join, rewrite, swap, t
from mtglogic.oracle.grammar import phrases, rule
from mtglogic.oracle.nodes import ACTOR, Divided, Target
from mtglogic.oracle.sorts import Amount, Condition, Instruction, Things
from mtglogic.oracle.values import Bound, Quantity

_THEIR_TURN = t.exists(t.and_(OPPONENTS, t.active_player))
_CARD_TYPES = "artifact battle creature enchantment instant kindred land planeswalker sorcery"
"""CR 205.2a, without the types that no card of a deck has."""


@builder
def _entered_for_an_opponent(quantity: Quantity) -> Condition:
    times = t.times_this_turn(event(t.enters, unzoned.run(quantity.things)))
    return t.exists(t.and_(OPPONENTS, with_stat.run(times, quantity.bound)))


@builder
def _any_type_but(kinds: Things) -> Instruction | None:
    barred = items(kinds, "or")
    types = [t.type(Draft(word)) for word in _CARD_TYPES.split()]
    if not all(kind in types for kind in barred):
        return None
    return t.choose_value(t.type, ACTOR, join("or", [t.value(kind) for kind in types if kind not in barred]))


phrases(
    "time",
    {
        "before the combat damage step": t.before(t.combat_damage),
        "during combat on an opponent's turn": t.both(_THEIR_TURN, t.during(t.combat)),
        "during each opponent's end step": t.both(_THEIR_TURN, t.during(t.end)),
        "during an opponent's turn after their upkeep step": t.both(_THEIR_TURN, t.unless(t.before(t.draw))),
    },
)
phrases(
    "line",
    {
        "you can't cast <self> during your first , second , or third turns of the game .": t.cast_only_if(
            t.unless(t.early_turn(3))
        )
    },
)
phrases("fact", {"you've been attacked this step": t.attacked_this_step})
phrases(
    "past",
    {
        "an opponent had <quantity> enter the battlefield under their control": _entered_for_an_opponent(slot.quantity),
        "an opponent searched their library": t.exists(t.this_turn(event(t.searched_library, player=OPPONENTS))),
    },
)
for _word in ("even", "odd"):
    phrases("feature", {f"(an {_word} mana value|{_word} mana values)": t.parity(t.mana_value, Draft(_word))})
    phrases(
        "fact",
        {f"<possessor> power is {_word}": t.exists(t.and_(slot.possessor, t.parity(t.power, Draft(_word))))},
    )
actions(
    {
        "choose a card type other than <kinds>": _any_type_but(slot.kinds),
        "choose any card name": t.choose_name(ACTOR, t.any),
        "look at an opponent's hand": t.nothing,
    }
)


@rule("sentence", "<effect> , where x is <amount> as you cast <self> .")
def _counted_while_casting(effect: Instruction, amount: Amount) -> Instruction | None:
    """CR 601.2c and d: the number of targets, and what is divided among them, are settled as the spell is cast."""

    def counted(branch: Tree) -> Tree | None:
        return swap(branch, t.x, amount) if isinstance(branch, Divided | Target) else None

    announced = rewrite(effect, counted)
    is_whole = find_nodes(effect, Target) and announced != effect and t.x not in branches(announced)
    return settled.run(announced) if is_whole else None


@builder
def _card_anywhere(cards: Things) -> Things | None:
    """A description that does not say where the card is."""
    return cards if t.card in items(cards) and not located(cards) else None


@builder
def _of_one_colour(bound: Bound, spell: Things) -> Condition | None:
    if bound.relation != t.ge:
        return None
    return join("either", [compared.run(t.mana_spent(spell, t.value(Draft(colour))), bound) for colour in "wubrg"])


phrases(
    "fact",
    {
        "it targets (a|an) <any_one>": t.exists(t.and_(t.self, t.targets(_card_anywhere(slot.any_one)))),
        "<bound> mana of the same color was spent to cast <spent_on>": _of_one_colour(slot.bound, slot.spent_on),
    },
)
phrases("effect", {"<first:trailing_if> , and <second:trailing_if>": t.seq(slot.first, slot.second)})
phrases("status", {"attacking or tapped": t.or_(t.attacking, t.tapped)})
phrases("limits", {"you can't activate this ability <time> .": t.only_if(t.unless(slot.time))})
phrases(
    "restriction",
    {
        "(its|their) activated abilities with {t} in their costs can't be activated": t.rule(
            t.cant_activate(t.tapping)
        ),
        "their activated abilities can't be activated": t.rule(t.cant_activate(t.all)),
    },
)
phrases(
    "player_change",
    {
        "can't cast <many> or activate abilities that aren't mana abilities": t.and_(
            t.rule(t.cant_cast(as_castable(slot.many))), t.rule(t.activates_only(t.mana_abilities))
        ),
    },
)

_LABELS = {"boast": t.boast_ability, "exhaust": t.exhaust_ability, "power-up": t.power_up_ability}
phrases("ability_word", _LABELS)
phrases("activations", {f"{word} abilities": t.ability_kind(kind) for word, kind in _LABELS.items()})
phrases(
    "restriction",
    {
        "can't attack , block , or crew vehicles": t.and_(
            t.rule(t.cant_attack), t.and_(t.rule(t.cant_block), t.rule(t.cant_crew))
        ),
    },
)
