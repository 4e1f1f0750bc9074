"""Phrases of activated abilities give these terms."""

import pytest

PARTS = [
    ("Power-up \u2014 {9}: Scry 9.", "less_own_cost(exists(this_turn(event(enters,self,any,any)))),per_game(1)"),
    ("Max speed \u2014 {9}, Exile this card from your graveyard: Scry 9.", "only_if(compare(speed(you),ge,4))"),
    ("{X}: Scry X. X can't be 0.", "least_x(1)"),
    ("{9}: Scry 9. Only your opponents may activate this ability.", "and(any_player,only_by(opponents(you)))"),
    ("{9}: Scry 9. Any player may activate this ability but only during their turn.", "only_by(active_player)"),
    ("{9}: Scry 9. Activate only during your turn, only once, and only before combat.", "before(begin_combat)"),
    ("{9}, {T} or {W}, {T}: Scry 9.", "either_cost(mana(pips(generic,9)),mana(pips(w,1)))"),
    ("Pay 9 life for each Wall you control: Scry 9.", "pay_life(times(9,count("),
    ("Remove nine time counters from among Walls you control: Scry 9.", '"time",9,9)'),
    ("{9}: Remove up to nine counters from target Wall.", "remove_among(target(1),any,0,9)"),
    ("Tap an untapped Wall you control: You gain life equal to the tapped creature's power.", "sum(power,var(11))"),
    ("{T}: For each color among Walls you control, add one mana of that color.", "one_of_each(colours_of("),
    ("{9}: Exchange target player's life total with this creature's power.", "exchange_life_for(target(1),self,power)"),
    ("{9}: Choose one. Activate only once.\n\u2022 Scry 9.\n\u2022 Mill nine cards.", "per_game(1)),modal(1,1,"),
    ("{9}: Tap target Wall of an opponent's choice.", "aimed_by(1,opponents(you),targeting(1,"),
    ("{9}: An opponent chooses target Wall they control. Tap it.", "controlled_by(var(aimer))"),
    ("{9}: Choose target player who controls a Wall as you activate this ability. Scry 9.", "when_aimed("),
    ("{9}: Counter target activated ability from a Wall source.", 'from_source(subtype(creature,"Wall"))'),
    ("{9}: Tap target Wall with a mana ability.", "with_mana_ability"),
    ("{9}: This creature loses this ability. You may pay {W} to end this effect.", "until_paid(mana(pips(w,1)))"),
    ('{9}: This creature loses "Prevent all damage that would be dealt to you."', "lose(replacement("),
    ("If Example would be destroyed, regenerate it.", "instead(regenerate(self))"),
    ("{9}: The player to your left draws nine cards.", "draw(left_of(you),9)"),
    ("{9}: Exile the bottom card of your library.", "seq(bottom(11,you),move(var(11),exile))"),
    ("{9}: Tap each Wall the active player has controlled continuously since the beginning of the turn.", "long_held"),
    ("{9}: Tap target Wall with mana cost {8} or {9}.", "costing(pips(generic,9))"),
    ("No more than nine creatures can attack Example each combat.", "max_attackers_against(9)"),
    ("Sacrifice a Wall or another Ox: Scry 9.", 'except(and(in(battlefield),subtype(creature,"Ox")),self)'),
    ("Sacrifice a Wall, an Ox, and an Elk: Scry 9.", "sacrifice(or(var(11),or(var(12),var(13))))"),
    ("{9}: Put a time counter or a doom counter on target Wall.", 'option(2,put_counters(target(1),"doom",1))'),
    ("{9}: Put your choice of a time, doom, or age counter on Example.", 'option(3,put_counters(self,"age",1))'),
    ("{9}: Put a time counter on Example or remove one from it.", 'option(2,remove_counters(self,"time",1))'),
    (
        "{9}: Create your choice of a Map token, a Junk token, or a Gold token.",
        'option(3,create(you,1,predefined("Gold")',
    ),
    ("{9}: Choose a creature type other than Ox. Example becomes that type.", "require(none("),
    (
        "{9}: Example gets +9/+9 and gains your choice of reach or fear until end of turn.",
        "pump(9,9),gain(keyword(fear))",
    ),
    ("{9}: Example loses your choice of reach or fear until end of turn.", "option(2,apply(self,lose(keyword(fear))"),
    ("{9}: Example has base power 8 or base toughness 9 until end of turn.", "option(2,apply(self,base_toughness(9)"),
    ("{9}: Example becomes an Ox or an Elk until end of turn.", 'add(subtype(creature,"Elk"))'),
    ("{9}: Shuffle Example and target Wall into their owners' libraries.", "shuffle(owner(var(11)))"),
    (
        "{9}: Exile up to one target Ox card and up to one target Elk card from your hand.",
        "targeting(2,0,1,and(in(hand)",
    ),
    ("{9}: Exile two target players' graveyards.", "targeting(1,2,2,players,"),
    ("{9}: Change Example's base toughness to 9.", "apply(self,base_toughness(9),forever)"),
    ("{9}: Example's base power becomes equal to your life total.", "base_power(sum(life,you))"),
    ("{9}: Target player mills a card. Another target player draws nine cards.", "except(players,target(1))"),
    ("{9}: Each player with no cards in hand draws nine cards.", "stat(hand_size,eq,0)"),
    ("{9}: Each player who controls fewer Walls than you draws nine cards.", '"Wall"))),lt,count('),
    ("{9}: Tap target tapped or blocking Wall.", "or(tapped,blocking)"),
    ("{9}: Counter target spell that wasn't cast.", "non(was_cast)"),
    ("{9}: Scry 9. Activate only if you own a card in exile.", "exists(and(in(exile),and(card,owned_by(you))))"),
    ("{9}: You gain life equal to the total life lost by all players this turn.", "event(life_lost,any,any,any)"),
    ("Whenever you discard a Wall card, exile it from your graveyard.", "move(found_in(graveyard,var(object)),exile)"),
]


@pytest.mark.parametrize(("oracle_text", "expected"), PARTS)
def test_a_phrase_compiles_to_this_term(terms, oracle_text, expected):
    assert expected in terms("Creature", oracle_text)
