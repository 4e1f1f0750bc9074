"""Static abilities that lift a rule of the game, or say that something can't be done or forced."""

from __future__ import annotations

from mtglogic.oracle.builders.abilities import both, static
from mtglogic.oracle.builders.descriptions import BATTLEFIELD, OPPONENTS, YOUR_TURN, as_castable
from mtglogic.oracle.builders.lists import all_of, list_of
from mtglogic.oracle.builders.mentions import hosted, unmentioned
from mtglogic.oracle.engine.templates import slot
from mtglogic.oracle.engine.trees import t
from mtglogic.oracle.grammar import phrases

_THEIRS = "spells and abilities your opponents control can't cause"
_OTHER_AURAS = t.except_(t.subtype(t.enchantment, "Aura"), t.self)
_NO_SACRIFICE = t.rule(t.unforced(t.sacrifice))
# Either result of a flip, and every result of a roll, can still come up.
_SAME_OUTCOMES = t.continuous(t.battlefield, t.you, t.nothing)

phrases(
    "static",
    {
        f"{_THEIRS} you to sacrifice permanents": static(t.you, _NO_SACRIFICE),
        f"{_THEIRS} you to discard cards or sacrifice permanents": static(
            t.you, list_of(t.rule(t.unforced(t.discard)), _NO_SACRIFICE)
        ),
        f"{_THEIRS} their controller to search their library": static(OPPONENTS, t.rule(t.cant_search_own)),
        "players can cast spells and activate abilities only during their own turns": static(
            t.except_(t.players, t.active_player), list_of(t.rule(t.cant_cast(t.any)), t.rule(t.cant_activate_any))
        ),
        "damage isn't removed from <own> during cleanup steps": static(slot.own, t.rule(t.keeps_damage)),
        "lethal damage dealt to <many> is determined by their power rather than their toughness": static(
            slot.many, t.rule(t.lethal_by_power)
        ),
        "all damage is dealt to you as though its source had infect": static(t.you, t.rule(t.damage_infects)),
        "damage doesn't cause you to lose life": static(t.you, t.rule(t.damage_spares_life)),
        "your maximum hand size is equal to <amount>": static(t.you, t.rule(t.hand_limit_of(slot.amount))),
        "<many> can't be turned face up during your turn": static(
            t.provided(YOUR_TURN, slot.many), t.rule(t.cant_turn_up)
        ),
        "tapped <many> can block as though they were untapped": static(slot.many, t.rule(t.blocks_tapped)),
        "<host> is a copy of the chosen creature": static(hosted(slot.host), t.copy(t.choice(t.permanent), t.nothing)),
        "<subject> must be blocked by <numeral> or more creatures if able": static(
            slot.subject, t.rule(t.must_be_blocked_by_many(slot.numeral))
        ),
        "<host> can't be blocked unless defending player pays <pips> "
        "for each creature they control that's blocking it": static(
            all_of(BATTLEFIELD, t.type(t.creature)), t.rule(t.block_cost(hosted(slot.host), t.mana(slot.pips)))
        ),
        "<first:many> can't block <second:many> unless their controller pays <numeral> life "
        "for each blocking creature they control": static(
            slot.first, t.rule(t.block_cost(slot.second, t.pay_life(slot.numeral)))
        ),
        "if you would roll one or more dice , instead roll that many dice plus one and ignore the lowest roll": (
            _SAME_OUTCOMES
        ),
        "if you would flip a coin , instead flip two coins and ignore one": _SAME_OUTCOMES,
    },
)
phrases(
    "statics",
    {
        "each <one> you cast has replicate . the replicate cost is equal to its mana cost .": t.continuous(
            t.battlefield, t.you, t.rule(t.spells_have(as_castable(slot.one), t.replicate(t.own_mana_cost)))
        ),
        "each <affected_spells> you cast has replicate . the replicate cost is equal to its mana cost .": t.continuous(
            t.battlefield, t.you, t.rule(t.spells_have(slot.affected_spells, t.replicate(t.own_mana_cost)))
        ),
        "players <player_change> . any player may pay <pips> for that player to ignore this effect "
        "until end of turn .": both(
            static(t.except_(t.players, t.heedless), slot.player_change),
            static(t.self, t.rule(t.ignorable(t.mana(slot.pips)))),
        ),
    },
)
phrases(
    "player_change",
    {
        "can't cycle cards": t.rule(t.cant_cycle),
        "must attack with at least one creature each combat if able": t.rule(t.must_attack_with_one(t.any)),
        "must attack you or a planeswalker you control with at least one creature each combat if able": t.rule(
            t.must_attack_with_one(t.side_of(t.you))
        ),
    },
)
phrases(
    "restriction",
    {
        "can't become untapped": t.rule(t.cant_untap),
        "can't be turned face up": t.rule(t.cant_turn_up),
        "can't be equipped": t.rule(t.repels(t.subtype(t.artifact, "Equipment"))),
        "can't be enchanted by other auras": t.rule(t.repels(_OTHER_AURAS)),
        "can block <many> as though it had reach": t.rule(t.reach_for(slot.many)),
        "can block creatures with landwalk abilities as though they didn't have those abilities": t.rule(
            t.ignores_landwalk
        ),
        "can block an additional creature each combat for each <counted>": t.rule(
            t.extra_blocks_for(unmentioned(slot.counted))
        ),
        "can't block <many> unless you pay <pips>": t.rule(t.block_cost(slot.many, t.mana(slot.pips))),
        "can't be blocked unless all creatures defending player controls block it": t.rule(t.blocked_only_by_all),
    },
)
phrases("change", {"(lose|loses) all abilities except mana abilities": t.lose(t.nonmana_abilities)})
phrases(
    "keyword",
    {
        "hexproof from activated and triggered abilities": list_of(
            t.keyword(t.hexproof_from(t.stacked(t.activated))), t.keyword(t.hexproof_from(t.stacked(t.triggered)))
        ),
        "gift an octopus": t.keyword(t.gift(t.octopus)),
    },
)
phrases(
    "clause",
    {"sacrifice <self> unless you pay its mana cost": t.offer(t.you, t.own_mana_cost, t.nothing, t.sacrifice(t.self))},
)
