"""The phrases of rarer static abilities, replacement effects and restrictions."""

import pytest

AURA, GEAR = "Enchantment \u2014 Aura", "Artifact \u2014 Equipment"
PARTS = [
    (
        "Creature",
        "If a triggered ability of a Wall or another Ox you control triggers, it triggers an additional time.",
        '"Wall"),controlled_by(you))),except(',
    ),
    (
        "Creature",
        "You may activate abilities of Walls you control as though those creatures had haste.",
        "rule(activates_as_hasty)",
    ),
    ("Creature", "Walls you control can boast twice during each of your turns rather than once.", "boast_uses(2)"),
    ("Creature", "Combat damage that would be dealt by Walls can't be prevented.", "unpreventable(combat)"),
    ("Creature", "Counters can't be put on Walls.", "cant_have_counters(any)"),
    ("Creature", "Wall spells cost an additional 9 life to cast.", "also_pay(pay_life(9))"),
    ("Creature", "Walls can't be the targets of red spells or abilities from red sources.", "from_source(colour(r))"),
    ("Creature", "Walls can't attack unless defending player has no cards in hand.", "stat(hand_size,eq,0)"),
    (
        "Creature",
        "Example can't block unless you control more Walls than attacking player.",
        "cant_block(controlled_by",
    ),
    ("Creature", "Example can't attack unless you pay {9} for each Wall.", "generic_mana(times(9,count("),
    ("Creature", "Example can't block unless a Wall also blocks.", "blocks_only_with("),
    ("Creature", "Example must be blocked by a Wall if able.", "must_be_blocked_by("),
    ("Creature", "All Oxen able to block Example do so.", "rule(lure(and("),
    ("Creature", "Walls can be blocked as though they didn't have forestwalk.", "landwalk_ignored("),
    (GEAR, "Example can be attached only to a Wall.", "attaches_only_to("),
    ("Creature", "Walls with power greater than their toughness can't block.", "exceeds(power,toughness)"),
    ("Creature", "If you would mill one or more cards, you mill that many cards plus nine instead.", "event(milled,"),
    ("Creature", "If a Wall would explore, instead you scry 9.", "event(explored,"),
    (
        "Creature",
        "If one or more tokens would be created under your control, that many Food tokens are created instead.",
        'as_tokens(predefined("Food"))',
    ),
    ("Creature", "Double all damage Walls would deal.", "resize(times(2,number(amount)))"),
    ("Creature", "As Example is turned face up, scry 9.", "event(turned_face_up,self,any,any),as(scry(you,9))"),
    ("Creature", "Example enters with a +1/+1 counter on it and with reach.", "gain(keyword(reach)),forever)"),
    (
        "Creature",
        "If Example would enter, sacrifice two Walls instead. If you do, put Example onto the battlefield. "
        "If you don't, put it into its owner's graveyard.",
        "lt,2),keep_out(var(object))",
    ),
    ("Creature", "As Example enters, you may discard a card. If you do, it enters tapped.", "offer(you,"),
    ("Creature", "Devour Wall 9", 'devour(subtype(creature,"Wall"),9)'),
    (GEAR, 'Equipped creature has "Unattach Example: Scry 9."', "unattach(grantor)"),
    (GEAR, "Equip {9}. Activate only once each turn.", "per_turn(1)"),
    (AURA, "Enchanted creature has protection from Walls. This effect doesn't remove Auras.", "keeps_attached("),
    ("Creature", "Example is also an Ox and Wall.", 'defining(and(add(subtype(creature,"Ox"))'),
    ("Creature", "Wall spells you cast with power 9 or greater have cascade.", "stat(power,ge,9)"),
    ("Creature", "Each Wall gets +9/+9 as long as it's tapped.", "tapped)),pump(9,9)"),
    (
        "Creature",
        "Walls get +9/+0 for each time counter on them.",
        'for_affected(times(9,sum(counters("time"),affected',
    ),
    ("Creature", "Example gets +1/+1. It gets +9/+1 instead as long as it's your turn.", ",9,1),1)"),
    ("Creature", "Example has flying as long as nine or more Auras are attached to it.", "attached_to(self)"),
    ("Creature", "Example has flying as long as there is exactly one time counter on it.", "self),eq,1)"),
    ("Creature", "Example has flying as long as no opponent has more life than you.", "stat(life,gt,sum(life,you))"),
    ("Creature", "Example has flying as long as you control a permanent of each color.", "colour(g)"),
    ("Creature", "Example has flying as long as an opponent owns a card in exile.", "owned_by(opponents(you))"),
    ("Creature", "Example has flying as long as there are nine or more cards in a single graveyard.", "owning("),
    ("Creature", "Example has flying as long as you've surveilled this turn.", "event(surveilled,"),
    ("Creature", "Whenever there are nine or more time counters on Example, draw a card.", "state(compare("),
    ("Creature", "Example gets +9/+0 for each card in your opponents' hands.", "sum(hand_size,opponents(you))"),
    ("Creature", "Example's power is equal to the highest life total among your opponents.", "greatest(life,"),
    ("Creature", "Walls the monarch controls have flying.", "controlled_by(monarch)"),
    ("Creature", "Walls have base power and toughness 9/9 and flying.", "base_power(9)"),
    ("Creature", "Example can't attack its owner or planeswalkers its owner controls.", "cant_attack(or(owner("),
    ("Creature", "Artifact offering", "offering(type(artifact))"),
    (
        "Creature",
        "Spells and abilities your opponents control can't cause you to sacrifice permanents.",
        "unforced(sacrifice)",
    ),
    ("Creature", "Damage isn't removed from Example during cleanup steps.", "keeps_damage"),
    (
        "Creature",
        "Lethal damage dealt to Walls is determined by their power rather than their toughness.",
        "lethal_by_power",
    ),
    ("Creature", "Your maximum hand size is equal to the number of Walls you control.", "hand_limit_of(count("),
    ("Creature", "Walls can't be turned face up during your turn.", "cant_turn_up"),
    ("Creature", "Tapped Walls can block as though they were untapped.", "blocks_tapped"),
    ("Creature", "Walls must be blocked by nine or more creatures if able.", "must_be_blocked_by_many(9)"),
    (
        "Creature",
        "Each Wall spell you cast has replicate. The replicate cost is equal to its mana cost.",
        "replicate(own_mana_cost)",
    ),
    (
        "Creature",
        "Players can't gain life. Any player may pay {9} for that player to ignore this effect until end of turn.",
        "except(players,heedless)",
    ),
    ("Creature", "Your opponents can't cycle cards.", "cant_cycle"),
    (
        "Creature",
        "Each player must attack with at least one creature each combat if able.",
        "must_attack_with_one(any)",
    ),
    ("Creature", "Walls can't become untapped.", "cant_untap"),
    ("Creature", "Walls can't be equipped.", "repels("),
    ("Creature", "Example can block Oxen as though it had reach.", "reach_for("),
    (
        "Creature",
        "Example can block an additional creature each combat for each Wall you control.",
        "extra_blocks_for(count(",
    ),
    ("Creature", "Example can't block Oxen unless you pay {9}.", "),mana(pips(generic,9))))"),
    ("Creature", "Walls lose all abilities except mana abilities.", "lose(nonmana_abilities)"),
    ("Creature", "When Example attacks, sacrifice Example unless you pay its mana cost.", "offer(you,own_mana_cost,"),
    ("Creature", "Example has flying as long as it hasn't dealt damage yet.", "has_dealt_damage"),
    ("Creature", "Transformed Walls have flying.", "back_face_up"),
    ("Creature", "Each Wall that's exactly four colors has flying.", "stat(colour_count,eq,4)"),
    ("Creature", "Walls that don't have a name can't block.", "nameless"),
    ("Creature", "Example gets +9/+0 for each poison counter your opponents have.", "poison_among("),
    ("Creature", "Example gets +9/+0 for each player who has lost the game.", "players_lost"),
    (
        "Creature",
        "Example's power is equal to the number of red mana symbols in the mana costs of Walls.",
        "sum(symbols(r),",
    ),
    ("Creature", "Protection from Ring-bearers", "protection(ring_bearer)"),
]
REFUSED = [
    ("Instant", 'Target creature gains "{T}: Return Example to its owner\'s hand" until end of turn.'),
    ("Creature", 'When Example enters, create a 1/1 green Ox creature token with "{T}: Untap Example."'),
    ("Creature", "Example can be blocked as though it didn't have flying."),
]


@pytest.mark.parametrize(("type_line", "oracle_text", "expected"), PARTS)
def test_a_phrase_compiles_to_this_term(terms, type_line, oracle_text, expected):
    assert expected in terms(type_line, oracle_text)


@pytest.mark.parametrize(("type_line", "oracle_text"), REFUSED)
def test_wording_that_the_terms_would_not_mean_is_refused(refusal, type_line, oracle_text):
    assert refusal(type_line, oracle_text)
