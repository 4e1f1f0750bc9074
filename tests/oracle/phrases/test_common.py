"""Each family of phrases gives the terms of docs/abilities.md."""

import pytest

CREATURE = "and(in(battlefield),type(creature))"

WHOLE = [
    ("Creature", "Reach, toxic 7", "keyword(reach)\nkeyword(toxic(7))"),
    (
        "Instant",
        "Teamwork 9\nIf this spell was cast using teamwork, scry 9.",
        "keyword(teamwork(9))\nspell(if(exists(and(self,paid(teamwork))),scry(you,9),nothing))",
    ),
    (
        "Creature",
        "Whenever Example becomes tapped to pay a teamwork cost, scry 9.",
        "triggered(battlefield,event(teams_up,self,any,any),scry(you,9))",
    ),
    ("Creature", "Protection from Shamans", 'keyword(protection(subtype(creature,"Shaman")))'),
    ("Creature", "Vigilance (This is only a reminder.)", "keyword(vigilance)"),
    ("Instant", "Draw nine cards.\nYou gain 9 life.", "spell(seq(draw(you,9),gain_life(you,9)))"),
    (
        "Instant",
        "Target creature gets +9/-1 until end of turn.",
        f"spell(targeting(1,1,1,{CREATURE},apply(target(1),pump(9,-1),end_of_turn)))",
    ),
    (
        "Land",
        "{Q}, Pay 9 life: Add {G}{U}.",
        "activated(battlefield,and(untap_symbol,pay_life(9)),add(you,fixed(and(pips(g,1),pips(u,1))),free))",
    ),
    (
        "Creature",
        "When Example dies, if it's your turn, scry 9.",
        "triggered(battlefield,event(moves(battlefield,graveyard),self,any,any),"
        "intervening(exists(and(you,active_player)),scry(you,9)))",
    ),
    (
        "Enchantment",
        "If a Wall is tapped for mana, it produces {R} instead of any other type.",
        'replacement(battlefield,event(tapped_for_mana,subtype(creature,"Wall"),any,any),retype(value(r)))',
    ),
    (
        "Enchantment",
        "You may cast Wall spells from your graveyard.",
        'continuous(battlefield,you,rule(may_cast(and(in(graveyard),and(owned_by(you),subtype(creature,"Wall"))))))',
    ),
]

PARTS = [
    (
        "Instant",
        "Target opponent puts nine cards from their hand on top of their library in any order.",
        "arranged_by(target(1),move(var(11),library_top))",
    ),
    (
        "Sorcery",
        "Draw a card for each card you've cycled or discarded this turn.",
        "this_turn(event(discarded,any,you,",
    ),
    ("Sorcery", "Wall spells you cast this turn can't be countered.", "objects(this_turn(event(cast,any,you,any)))"),
    ("Sorcery", "Madness {X}\nScry X.", "spell(scry(you,x))"),
    ("Sorcery", "Tap target Wall at end of combat.", "spell(targeting(1,1,1,"),
    (
        "Sorcery",
        "Tap target Wall. Exile it at end of combat if it's red.",
        "any,any,any),if(exists(and(target(1),colour",
    ),
    ("Sorcery", "Mill nine cards. Exile any number of them.", "choose(11,you,0,unlimited,objects(this_way("),
    ("Sorcery", "Choose a number between 2 and 9. Draw cards equal to the chosen number.", "as_number(choice(number))"),
    (
        "Sorcery",
        "Until end of turn, target Wall gets +9/+9, gains reach if it's red, and gains haste if it's blue.",
        "if(exists(and(target(1),colour(u))),apply(target(1),gain(keyword(haste)),end_of_turn),nothing)",
    ),
    (
        "Sorcery",
        "Tap target Wall. If it's red, you may draw nine cards. Otherwise, you may draw a card.",
        "may(you,draw(you,9)),may(you,draw(you,1)))",
    ),
    (
        "Creature",
        "{9}: Discard a card. If you do, untap this creature. Otherwise, sacrifice it.",
        "untap(self),sacrifice(self))",
    ),
    (
        "Creature",
        "{9}: Example deals 9 damage to any target. If it's night, it deals twice that much damage instead.",
        "when(is_night,times(2,9),9)",
    ),
    (
        "Sorcery",
        "Each player discards a card. Each player who didn't discard a Wall card this way loses 9 life.",
        "except(players,actors(this_way(event(discarded,",
    ),
    ("Artifact", "Equip {9}. This ability costs {1} less to activate for each Wall.", ",discount(count("),
    ("Sorcery", "Create a 9/9 red Ox creature token that's attacking.", ",attacking))"),
    ("Creature", "Whenever a Wall card is put into a graveyard from a library, scry 9.", "moves(library,graveyard)"),
    ("Artifact", "You can cast spells only during your turn.", "except(you,active_player),rule(cant_cast(any))"),
    (
        "Sorcery",
        "Choose one —\n• Draw nine cards.\n• Scry 9.",
        "modal(1,1,and(mode(1,draw(you,9)),mode(2,scry(you,9))))",
    ),
    (
        "Sorcery",
        "Spree\n+ {7} — Scry 9.\n+ {8} — Mill nine cards.",
        "mode(2,mode_cost(mana(pips(generic,8)),mill(you,9)))",
    ),
    ("Sorcery", "You may pay {X}. If you do, scry X.", "offer_x(you,mana(pips(x,1)),scry(you,x),nothing)"),
    ("Sorcery", "Put target Wall into its owner's library fourth from the top.", "library_at(4)"),
    ("Sorcery", "Target opponent exiles the top nine cards of their library.", "top(11,target(1),9)"),
    ("Sorcery", "Roll a d20.\n1—19 | Scry 1.\n20 | Scry 9.", "compare(number(result),le,20)),scry(you,9),nothing)"),
    ("Sorcery", "For each Wall, create a token that's a copy of it.", "create(you,1,copy_of(var(11),nothing),nothing)"),
    ("Sorcery", "Gain control of target Wall. Then sacrifice it.", "sacrifice(and(target(1),controlled_by(you)))"),
    (
        "Sorcery",
        "Kicker {9}\nScry 1. If this spell was kicked, destroy target Wall.",
        "targeting(1,when(exists(and(self,paid(kicker))),1,0),when(exists(and(self,paid(kicker))),1,0)",
    ),
    (
        "Sorcery",
        "Reveal cards from the top of your library until you reveal a Wall card. Exile that card and put the rest "
        "into your graveyard.",
        "seq(move(var(12),exile),move(except(var(11),var(12)),graveyard))",
    ),
    (
        "Sorcery",
        'Create a 9/9 red Ox creature token. It has "{T}: Scry 9."',
        "ability(id(1,1),activated(battlefield,tap_symbol,scry(you,9)))",
    ),
    (
        "Sorcery",
        "Put target Wall card from a graveyard onto the battlefield. It's an Ox in addition to its other types.",
        'being(add(subtype(creature,"Ox")))',
    ),
    ("Sorcery", "Walls don't untap during your next untap step.", "rule(doesnt_untap),next_untap_of(you))"),
    ("Creature", "Whenever a spell deals damage to you, scry 9.", "event(damage(any),spell,any,you)"),
    ("Creature", "Example has flash as long as you control a Wall.", "continuous(anywhere,"),
    ("Sorcery", "Exile nine target cards from an opponent's graveyard.", "target_set(1,same_owner,"),
    ("Sorcery", "Exile all Walls. For each Wall exiled this way, its controller scries 9.", "moves(battlefield,exile)"),
    (
        "Sorcery",
        "Example deals 9 damage to each Wall. If a Wall dealt damage this way would die this turn, exile it instead.",
        "remember(11,others(this_way(",
    ),
    ("Enchantment", "If you would draw a card, you may scry 9 instead.", "optional(instead(scry(you,9)))"),
    ("Enchantment", "Whenever a player scries, each other player mills nine cards.", "except(players,var(player))"),
    ("Sorcery", "Mill nine cards. You may play those cards this turn.", "rule(may_play(var(11)))"),
    ("Sorcery", "For each Wall, Example deals 9 damage to you.", "spell(repeat(count("),
    ("Sorcery", "For each Wall, its controller sacrifices it unless they pay {9}.", "spell(together(for_each("),
    (
        "Sorcery",
        "Exile target Wall. At the beginning of the next end step, return it to the battlefield. It gains reach.",
        "gain(keyword(reach)),forever))),once(forever))",
    ),
    (
        "Sorcery",
        "Tap target Wall. If it's red, you may destroy it instead.",
        "one_of(you,",
    ),
    ("Creature", "Whenever a Wall dies or is put into exile, scry 9.", "event(moves(battlefield,exile),"),
    ("Creature", "Whenever one or more Walls attack a player, scry 9.", "batch_for_each_other("),
    ("Creature", "Whenever a face-down permanent is turned face up, scry 9.", "event(turned_face_up,any,"),
    (
        "Sorcery",
        "Draw a card for each Wall that entered the battlefield under your control this turn.",
        'count(objects(this_turn(event(enters,subtype(creature,"Wall"),you,any))))',
    ),
    (
        "Sorcery",
        "You may return target Wall card from your graveyard to the battlefield. It gains reach.",
        "may(you,seq(put(target(1),under(you)),apply(",
    ),
    ("Creature", "Whenever you cast a spell, scry 9.", "event(cast,any,you,any)"),
    ("Creature", "Level up {9}\nLEVEL 7+\n9/9\nReach", '"level"),self),ge,7),self),gain(keyword(reach)))'),
    ("Creature", "{9}: Return this card from your graveyard to your hand.", "activated(graveyard,"),
    (
        "Creature",
        "When this creature enters, at the beginning of the next end step, sacrifice this creature. If you do, scry 9.",
        "seq(sacrifice(self),if(exists(objects(this_way(",
    ),
]


@pytest.mark.parametrize(("type_line", "oracle_text", "expected"), WHOLE)
def test_a_line_compiles_to_exactly_these_abilities(terms, type_line, oracle_text, expected):
    assert terms(type_line, oracle_text) == expected


@pytest.mark.parametrize(("type_line", "oracle_text", "expected"), PARTS)
def test_a_phrase_compiles_to_this_term(terms, type_line, oracle_text, expected):
    assert expected in terms(type_line, oracle_text)
