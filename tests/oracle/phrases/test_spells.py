"""The phrases that instants and sorceries mostly use give the terms of docs/abilities.md."""

import pytest

PARTS = [
    (
        "Sorcery",
        "Return up to nine target land cards with different names from your graveyard to your hand.",
        "target_set(1,none_share(name),",
    ),
    (
        "Sorcery",
        "Destroy any number of target artifacts with different controllers.",
        "target_set(1,one_per_controller,",
    ),
    ("Sorcery", "Tap any number of target creatures with equal power.", "target_set(1,all_equal(power),"),
    ("Sorcery", "Tap two target creatures that share a color.", "target_set(1,sharing(colour),"),
    ("Sorcery", "Tap two target creatures that share no creature types.", "target_set(1,none_share(creature_type),"),
    (
        "Sorcery",
        "Exile any number of Wall cards with total power 9 or less from your graveyard.",
        "jointly(total_at_most(power,9))",
    ),
    (
        "Sorcery",
        "Search your library for up to nine Wall cards with different mana values, exile them, then shuffle.",
        "jointly(all_differ(mana_value))",
    ),
    (
        "Sorcery",
        "Exile target Wall card and up to one target Ox card from your graveyard.",
        "targeting(2,0,1,and(in(graveyard),and(owned_by(you),",
    ),
    (
        "Sorcery",
        "Exile up to nine target players' graveyards.",
        "targeting(1,0,9,players,move(and(in(graveyard),owned_by(target(1))),exile))",
    ),
    ("Sorcery", "Tap each Wall with total power and toughness 9 or greater.", 'sum(toughness,var("candidate"))),ge,9)'),
    (
        "Sorcery",
        "Choose odd or even. Tap each Wall with toughness of the chosen quality.",
        'half(down,sum(toughness,var("candidate")))',
    ),
    (
        "Sorcery",
        "Each opponent may scry 9. For each opponent who does, scry 9.",
        'repeat(count(var("takers")),scry(you,9))',
    ),
    (
        "Sorcery",
        "Repeat the following process nine times. Each opponent discards a card unless they pay {9}.",
        "repeat(9,",
    ),
    ("Sorcery", "Scry 9. Repeat this process once.", "repeat(2,scry(you,9))"),
    (
        "Sorcery",
        "Starting with you, each player may pay any amount of mana. Each player gains X life, where X is the "
        "total amount of mana paid this way.",
        'let(x,number("paid")),gain_life(players,x)',
    ),
    (
        "Sorcery",
        "For each player, choose friend or foe. Each friend gains 9 life. Each foe loses 9 life.",
        "lose_life(except(players,var(11)),9)",
    ),
    (
        "Sorcery",
        "Reveal the top nine cards of your library. Put all Wall cards revealed this way into your hand and "
        "the rest into your graveyard.",
        "move(except(var(11),var(12)),graveyard)",
    ),
    (
        "Sorcery",
        "Look at the top nine cards of your library. You may reveal any number of Wall cards from among them "
        "and put the revealed cards into your hand.",
        "move(var(12),hand)",
    ),
    (
        "Sorcery",
        "Sacrifice any number of Walls. Reveal cards from the top of your library until you reveal that many "
        "Ox cards. Put those Ox cards into your hand and the rest of the revealed cards into your graveyard.",
        "move(except(var(12),var(13)),graveyard)",
    ),
    ("Sorcery", "Mill nine cards. Exile a Wall card milled this way.", "objects(this_way(event(milled,"),
    (
        "Sorcery",
        "Mill nine cards. You gain 9 life for each Wall card put into your graveyard this way.",
        "event(moves(anywhere,graveyard),owned_by(you),",
    ),
    (
        "Sorcery",
        "Return all Walls to their owners' hands. Scry X, where X is the number of Walls returned this way.",
        'event(moves(battlefield,hand),subtype(creature,"Wall"),',
    ),
    (
        "Sorcery",
        "You gain 9 life for each Wall put into your graveyard from the battlefield this turn.",
        'and(subtype(creature,"Wall"),owned_by(you))',
    ),
    (
        "Sorcery",
        "Destroy all Walls. You gain life equal to the total toughness of the Walls destroyed this way.",
        "sum(toughness,objects(this_way(event(destroyed,",
    ),
    ("Sorcery", "Exile all Wall cards from all hands and graveyards.", "or(in(hand),in(graveyard))"),
    (
        "Sorcery",
        "Look at the top nine cards of your library. Put two of them into your hand, three into your "
        "graveyard, and four on the bottom of your library.",
        "choose(14,you,4,4,except(var(11),or(var(12),var(13))))",
    ),
    ("Sorcery", "Target player discards all Wall cards.", "discard(and(in(hand),"),
    ("Sorcery", "Each player discards their hand, then gains that much life.", "event(discarded,any,var(11),any)"),
    ("Sorcery", "Each player sacrifices a Wall of their choice with reach.", "keyword(reach)"),
    (
        "Sorcery",
        "The owner of target Wall puts it into their library third from the top or on the bottom.",
        "one_of(owner(target(1)),and(option(1,move(target(1),library_at(3)))",
    ),
    (
        "Sorcery",
        "Search target player's graveyard, hand, and library for up to nine Wall cards and exile them.",
        "search(11,you,0,9,and(or(in(graveyard),or(in(hand),in(library))),",
    ),
    (
        "Sorcery",
        "Choose land or planeswalker. Tap all permanents of the chosen type.",
        "choose_value(type,you,or(value(type(land)),value(type(planeswalker))))",
    ),
    ("Sorcery", "Choose a permanent type. Tap all permanents of the chosen type.", "having(choice(type))"),
    ("Sorcery", "Tap all Walls of the color of your choice.", "seq(choose_value(colour,you,any),tap("),
    (
        "Sorcery",
        "Choose target Wall you control and target Ox you don't control. If it's night, tap the creature you "
        "control. Then those creatures fight each other.",
        "tap(target(1)),nothing),fight(target(1),target(2))",
    ),
    ("Sorcery", "Example deals 9 damage to each Wall. The damage can't be prevented.", "unpreventably(damage(self,"),
    (
        "Sorcery",
        "Tap target Wall unless its controller has Example deal 9 damage to them.",
        "offer(controller(target(1)),damage(self,controller(target(1)),9),nothing,tap(",
    ),
    ("Sorcery", "Scry 9 unless any player pays {9}.", 'if(none(var("willing")),scry(you,9),nothing)'),
    ("Sorcery", "Amass Orcs 9. You gain life equal to the amassed Army's toughness.", "sum(toughness,var(amassed))"),
    (
        "Instant",
        "Counter target Wall spell, Ox spell, or activated ability.",
        'and(spell,subtype(creature,"Ox")),stacked(activated))',
    ),
    (
        "Instant",
        "Counter target spell unless its controller pays {9} plus an additional {9} for each Wall you control.",
        "let(x,plus(9,times(9,count(",
    ),
    (
        "Instant",
        "Walls get +9/+0 until end of turn. If it's night, those creatures get +0/+9 until end of turn instead.",
        'if(is_night,apply(and(in(battlefield),subtype(creature,"Wall")),pump(0,9)',
    ),
    (
        "Instant",
        "Put a lore counter on target Wall, two lore counters on another target Wall, and nine lore counters "
        "on a third target Wall.",
        "or(target(1),target(2))",
    ),
    (
        "Instant",
        "For each of nine target Walls, create a token that's a copy of it. Those tokens gain reach.",
        "apply(objects(this_way(event(created,",
    ),
    ("Instant", "Remove up to nine counters from target Wall.", "remove_among(target(1),any,0,9)"),
    ("Instant", "Populate nine times.", "repeat(9,populate(you))"),
    ("Instant", "Unattach all Auras from target Wall.", "attached_to(target(1))"),
    (
        "Instant",
        "Triple target Wall's power and toughness until end of turn.",
        "pump(times(2,own(power)),times(2,own(toughness)))",
    ),
    ("Instant", "Each opponent skips all combat phases of their next turn.", "during_next_turn("),
    ("Instant", "Each player other than target opponent scries 9.", "scry(except(players,target(1)),9)"),
    ("Instant", "You may scry 9, then you may surveil 9.", "seq(may(you,scry(you,9)),may(you,surveil(you,9)))"),
    ("Instant", "Tap each Wall that's not legendary.", "except(any,supertype(legendary))"),
    (
        "Sorcery",
        "Roll two d4 and choose one result. You gain life equal to the other result.",
        'gain_life(you,number("other"))',
    ),
    ("Sorcery", "Tap target Wall, Ox, or red land.", 'or(subtype(creature,"Ox"),and(colour(r),type(land)))'),
    ("Instant", "This spell can't be copied.\nScry 9.", "continuous(stack,self,rule(cant_be_copied))"),
    ("Instant", "X can't be greater than the number of Walls you control.\nScry 9.", "additional_cost(most_x(count("),
    (
        "Instant",
        "Wall spells can't be countered by red spells this turn.",
        "cant_be_countered_by(and(spell,colour(r)))",
    ),
    ("Instant", "Exile target Wall spell cast from a graveyard.", "paid(cast_from(graveyard))"),
    ("Instant", "Your opponents can't lose life this turn.", "rule(cant_lose_life)"),
    ("Instant", "Walls enter tapped this turn.", "as(arrive_tapped(var(object)))),end_of_turn"),
    ("Instant", "Destroy all Walls or all Oxen.", 'option(2,destroy(and(in(battlefield),subtype(creature,"Ox"))))'),
    (
        "Instant",
        "Example deals 1 damage to each Wall and 9 additional damage to each Ox.",
        'subtype(creature,"Ox")),9)',
    ),
    ("Instant", "Scry 9 unless you waterbend {9}.", "offer(you,waterbend(pips(generic,9)),nothing,"),
    (
        "Instant",
        "If you control more Walls than each other player, scry 9.",
        "if(none(and(except(players,you),stat(controlling(",
    ),
    (
        "Instant",
        "Tap target Wall that blocked or was blocked by an Ox this turn.",
        'others(this_turn(event(blocks_creature,subtype(creature,"Ox"),',
    ),
    ("Sorcery", "Exile a Wall card and an Ox card from your graveyard.", "choose(12,you,1,1,except(and(in(graveyard),"),
    ("Sorcery", "Exile target Wall. Tap all Auras that were attached to it.", "attached_to(target(1))"),
    (
        "Sorcery",
        "Exile all cards in your graveyard that you cycled or discarded this turn.",
        "event(discarded,any,you,any)",
    ),
    (
        "Sorcery",
        "Target player gains life equal to the number of cards they've drawn this turn.",
        "event(drawn,any,target(1),any)",
    ),
    (
        "Sorcery",
        "Choose one. If it's night, choose one or more instead.\n\u2022 Scry 9.\n\u2022 Surveil 9.",
        "modal(1,when(is_night,9,1),",
    ),
]


@pytest.mark.parametrize(("type_line", "oracle_text", "expected"), PARTS)
def test_a_phrase_compiles_to_this_term(terms, type_line, oracle_text, expected):
    assert expected in terms(type_line, oracle_text)


def test_a_condition_that_is_no_cost_leaves_the_number_of_targets_alone(terms):
    text = "Scry 9. If you cast this spell during your main phase, tap target Wall."
    assert "targeting(1,1,1," in terms("Instant", text)
