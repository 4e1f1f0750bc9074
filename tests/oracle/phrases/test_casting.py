"""The phrases about casting, costs and mana give the terms of docs/abilities.md."""

import pytest

PARTS = [
    ("Creature", "Whenever you play a card, scry 9.", "either(event(played,card,you,any),event(cast,card,you,any))"),
    ("Creature", "Whenever you play a land from exile, scry 9.", "and(type(land),arrived_from(exile))"),
    ("Artifact", "{9}: The next Wall spell you cast this turn has delve.", "apply(var(spell),gain(keyword(delve))"),
    ("Artifact", "{9}: The next spell you cast this turn can't be countered.", "make_uncounterable(var(spell))"),
    (
        "Artifact",
        "{9}: The next spell you cast this turn costs {X} less to cast, where X is your life total.",
        "seq(let(reduction,sum(life,you)),",
    ),
    ("Artifact", "{9}: When you next cast a Wall spell this turn, it enters tapped.", "enters_with(var(object),"),
    ("Artifact", "{9}: Copy the next Wall spell you cast this turn when you cast it.", "copy_spell(you,var(object),"),
    ("Land", "{Q}: Add {G}. If that mana is spent on a Wall spell, it gains reach.", "when_spent(free,casting("),
    ("Land", "{Q}: Add {G}. When you spend this mana to cast a spell, scry 9.", "casting(any),reflexive(scry(you,9))"),
    ("Land", "{Q}: Add {G}. This mana can't be spent to cast Wall spells.", '"Wall"))),other_costs)'),
    ("Land", "{Q}: Add {G}. This mana can't be spent to pay generic mana costs.", "only(coloured_costs)"),
    ("Land", "{Q}: Add {G}. Spend this mana only to activate equip abilities.", "activating_ability(ability_kind("),
    ("Land", "{Q}: Add two mana of different colors.", "either(fixed(and(pips(w,1),pips(u,1))),"),
    ("Sorcery", "Each opponent loses all unspent mana.", "lose_mana(opponents(you))"),
    ("Artifact", "If you would lose unspent mana, that mana becomes red instead.", "mana_becomes(r)"),
    (
        "Enchantment",
        "You may cast Wall spells from your graveyard. If you do, it enters tapped.",
        "with_rider(normal_price,enters_with(",
    ),
    (
        "Enchantment",
        "You may cast Wall spells from any graveyard by paying 9 life in addition to paying their other costs.",
        "instead_pay(and(own_mana_cost,pay_life(9)))",
    ),
    ("Enchantment", "Once each turn, you may play a land or cast a Wall spell from your graveyard.", "may_play_once("),
    ("Enchantment", "You may play Gates from your graveyard.", 'subtype(land,"Gate")'),
    ("Enchantment", "Players can't play snow lands.", "cant_play(and(supertype(snow),type(land)))"),
    (
        "Enchantment",
        "Once each turn, you may pay {9} rather than pay the mana cost for a spell you cast.",
        "_once(any,",
    ),
    ("Enchantment", "Wall spells you cast cost {G} more to cast.", "more(1,pips(g,1))"),
    (
        "Enchantment",
        "Wall spells you cast cost {G} less to cast. This effect reduces only the amount of colored mana you pay.",
        "less_coloured(1,pips(g,1))",
    ),
    ("Enchantment", "The third spell you cast each turn costs {1} less to cast.", "any))),eq,2),you)"),
    ("Enchantment", "Spells you cast that target a Wall cost {1} more to cast.", "spell_cost(targets("),
    ("Enchantment", "Spells you cast cost {1} more to cast for each target.", "count(targets_of(var(priced)))"),
    ("Enchantment", "Cycling abilities you activate cost {1} more to activate.", "(ability_kind(cycling),more(1))"),
    ("Enchantment", "Blitz costs you pay cost {1} less.", "spell_cost(paid(blitz),less(1))"),
    ("Enchantment", "Each spell that would cost less than nine mana to cast costs nine mana to cast.", "min_cost(9)"),
    ("Enchantment", "You may spend mana as though it were mana of any color to cast Wall spells.", "any_colour_for("),
    ("Creature", "{X}: Scry X. Spend only blue mana on X.", "x_only(u)"),
    ("Creature", "You may cast this spell as though it had flash if you pay {9} more to cast it.", "flash_with("),
    ("Creature", "You may cast this spell as though it had flash if it targets a Wall.", "flash_if("),
    ("Creature", "You can't cast this spell unless you control a Wall.", "cast_only_if(exists("),
    (
        "Creature",
        "As an additional cost to cast this spell, you may sacrifice any number of Walls. "
        "This spell costs {9} less to cast for each creature sacrificed this way.",
        "own_cost(less(times(9,number(announced))))",
    ),
    (
        "Creature",
        "When this creature enters, scry 9 if mana from a Wall was spent to cast it.",
        "mana_spent_from(self,",
    ),
    ("Sorcery", "You gain 1 life for each {S} spent to cast this spell.", "mana_spent_from(self,supertype(snow))"),
    ("Creature", "As long as you have nine or more unspent mana, this creature has reach.", "unspent(you,any),ge,9)"),
    ("Creature", "Cast this spell only if you've been attacked this step.", "cast_only_if(attacked_this_step)"),
    ("Creature", "Cast this spell only before the combat damage step.", "cast_only_if(before(combat_damage))"),
    ("Creature", "Cast this spell only if an opponent searched their library this turn.", "event(searched_library,"),
    ("Sorcery", "Destroy target Wall with an odd mana value.", "parity(mana_value,odd)"),
    ("Artifact", "As this artifact enters, choose a card type other than artifact.", "you,or(value(type(battle)),"),
    (
        "Sorcery",
        "Tap up to X target Walls, where X is your life total as you cast this spell.",
        "targeting(1,0,sum(life,you),",
    ),
    ("Creature", "Suspend X\u2014{X}{9}. X can't be 0.", "least_x(1)"),
    ("Sorcery", "Put nine time counters on target suspended card.", 'keyword_named(suspend),with_counter("time")'),
    ("Sorcery", "This spell costs {9} less to cast if it targets a Wall card.", "targets(and(card,"),
    ("Sorcery", "If at least nine mana of the same color was spent to cast this spell, scry 9.", "either(compare("),
    (
        "Sorcery",
        "Scry 9 if {G} was spent to cast this spell, and draw a card if {U} was spent to cast this spell.",
        "if(compare(mana_spent(self,value(u)),ge,1),draw(you,1),nothing)",
    ),
    ("Sorcery", "Destroy target attacking or tapped Wall.", "or(attacking,tapped)"),
    ("Creature", "{9}: Scry 9. You can't activate this ability during combat.", "only_if(unless(during(combat)))"),
    (
        "Enchantment",
        "Walls can't block, and their activated abilities with {T} in their costs can't be activated.",
        "cant_activate(tapping)",
    ),
    ("Enchantment", "Walls can't block and their activated abilities can't be activated.", "cant_activate(all)"),
    (
        "Enchantment",
        "Players can't cast Wall spells or activate abilities that aren't mana abilities.",
        "activates_only(mana_abilities)",
    ),
    ("Creature", "{T}: Add {R}. Spend this mana only to pay cumulative upkeep costs.", "only(upkeep_costs)"),
    (
        "Creature",
        "You may cast this card from your graveyard by removing nine counters from among Walls you control "
        "in addition to paying its other costs.",
        "any,9,9)",
    ),
    (
        "Creature",
        "You may cast this card from your graveyard by removing a counter from a Wall you control "
        "in addition to paying its other costs.",
        "any,1,1)",
    ),
    (
        "Sorcery",
        "Exile the top card of your library face down. You may look at that card for as long as it remains exiled.",
        "exile_face_down",
    ),
    ("Creature", "Whenever you activate an exhaust ability, scry 9.", "ability_kind(exhaust_ability)"),
    ("Creature", "Boast abilities you activate cost {9} less to activate.", "ability_kind(boast_ability)"),
    ("Creature", "Power-up abilities of other Walls cost {9} less to activate.", "(power_up_ability),from_source("),
    ("Enchantment", "Walls can't attack, block, or crew Vehicles.", "rule(cant_crew)"),
]


@pytest.mark.parametrize(("type_line", "oracle_text", "expected"), PARTS)
def test_a_phrase_compiles_to_this_term(terms, type_line, oracle_text, expected):
    assert expected in terms(type_line, oracle_text)
