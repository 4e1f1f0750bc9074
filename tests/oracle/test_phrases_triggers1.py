"""The phrases for trigger events, and for what a triggered ability says of its event."""

import pytest

EVENTS = [
    ("a lore counter is put on a Wall", 'each_unit(event(counters_put("lore"),'),
    ("you put a counter on a Wall", "each_unit(event(counters_put(any),"),
    ("a lore counter is removed from a Wall", 'each_unit(event(counters_removed("lore"),'),
    ("one or more counters are put on a Wall", "batch_by(object,event(counters_put(any),"),
    ("an opponent puts one or more counters on a Wall", ",opponents(you),any))"),
    ("you get one or more {E}", 'event(counters_put("energy"),you,any,any)'),
    ("you roll a 9 or higher", "event(rolled,any,you,any),intervening(compare(number(amount),ge,9)"),
    ("an opponent rolls one or more dice", "event(rolled,any,opponents(you),any)"),
    ("a Wall card is put into your graveyard from your hand or library", "either(event(moves(hand,graveyard),"),
    ("a Wall leaves the battlefield without dying", "event(moves(battlefield,command),"),
    ("a Wall card is put into exile from your hand", "event(moves(hand,exile),"),
    ("a Wall is sacrificed or destroyed", "either(event(sacrificed,"),
    ("a Wall dies or is put into the command zone", "event(moves(battlefield,command),"),
    ("a Wall transforms into an Ox", 'and(subtype(creature,"Wall"),subtype(creature,"Ox"))'),
    ("you scry, or you surveil, or a Wall dies", "either(event(scried,any,you,any),either("),
    ("your commander blocks", "event(blocks,and(commander,owned_by(you)),"),
    ("you mill one or more cards for the first time each turn", "nth(1,batch(event(milled,"),
    ("a player scries during their turn", "event(scried,any,and(players,active_player),any)"),
    ("you scry for the first time during each of your turns", "nth(1,event(scried,any,and(you,active_player),"),
    ("one or more players mill one or more cards", "batch(event(milled,card,any,any))"),
    ("a player who controls a Wall scries", "and(players,controller("),
    ("a player searches their library", "event(searched_library,any,players,any)"),
    ("a player pays life", "event(life_paid,any,players,any)"),
    ("an opponent loses the game", "event(lost_game,any,opponents(you),any)"),
    ("a Wall evolves or trains", "either(event(evolved,"),
    ("an Aura becomes unattached from a Wall", "event(unattached,"),
    ("an opponent attacks", "batch_by(player,event(attacks,any,opponents(you),any))"),
    ("a player attacks a planeswalker with one or more creatures", "batch_by(pair,"),
    ("you attack a player with one or more Walls", "batch_for_each_other(event(attacks,"),
    ("nine or more Walls attack", "intervening(compare(number(amount),ge,9)"),
    ("this creature and at least one other Wall attack", "provided(exists(except("),
    ("this creature blocks or becomes blocked by one or more Walls", "batch(either(event(blocks_creature,self,"),
    ("one or more Walls deal damage to your opponents", "batch(event(damage(any),"),
    ("a player is dealt noncombat damage", "batch_for_each_other(event(damage(noncombat),any,any,players))"),
    ("you activate an ability of a Wall", "event(activated,and(permanent_source,"),
    ("an opponent activates a loyalty ability", "ability_kind(loyalty)"),
    ("you tap an untapped Wall an opponent controls", "event(taps,"),
    ("a spell or ability an opponent controls counters a spell", "non(stacked(triggered))),opponents(you),any)"),
    ("a spell or ability you control destroys a Wall", "event(caused(destroyed),"),
    ("a Wall entering causes a triggered ability to trigger", "event(causes_trigger(enters),"),
    ("you cast a Wall spell other than your first Wall spell each turn", ",ge,2)"),
    ("you draw your second or fifth card each turn", "either(nth(2,"),
    ("this creature blocks nine or more creatures", "batch(event(blocks_creature,self,any,any)),intervening("),
    ("a Wall becomes blocked by nine or more creatures", "batch_for_each_other(event(blocks_creature,any,"),
    ("a player is dealt 9 or more damage by a single source", "event(damage(any),any,any,players),intervening("),
    ("a Wall becomes tapped, if it isn't being declared as an attacker", "non(being_declared)"),
    ("you cast a nonartifact or Ox spell", 'or(non(type(artifact)),subtype(creature,"Ox"))'),
    ("you cast a spell with mana value 7, 8, or 9", "stat(mana_value,eq,9)"),
    ("one or more Wall or Ox creatures attack", 'or(subtype(creature,"Wall"),subtype(creature,"Ox"))'),
    ("a Wall that doesn't share a color with an Ox enters", "except(any,shares(colour,"),
    ("a renowned Wall owned by an opponent dies", "owned_by(opponents(you))"),
    ("the fifth Wall spell of a turn is cast", ",eq,5)"),
    ("you cast your fifth spell during each of your turns", "nth(5,event(cast,any,and(you,active_player),any))"),
]

PARTS = [
    ("Whenever a Wall dies, scry X, where X is the power of the creature that died.", "sum(power,var(object))"),
    ("Whenever this creature blocks an Ox, tap the other creature.", "tap(var(other))"),
    ("Whenever a Wall blocks an Ox, tap the attacking creature.", "tap(var(other))"),
    ("Whenever a Wall deals damage, you gain life equal to the damage dealt.", "gain_life(you,number(amount))"),
    ("Whenever a Wall enters, tap target Ox with lesser power.", "stat(power,lt,sum(power,var(object)))"),
    ("Whenever you cast a spell with {X} in its mana cost, scry X.", "scry(you,x_of(var(object)))"),
    ("Whenever a Wall dies, you may scry 9. Do this only once each turn.", "may(you,seq(note_done,scry(you,9)))"),
    (
        "Whenever an Ox attacks, this creature deals 9 damage to the player or planeswalker it's attacking.",
        "attacked_by(var(object))",
    ),
    ("Whenever a Wall is returned to a player's hand, that player mills nine cards.", "mill(owner(var(object)),9)"),
    ("Whenever you gain life, tap up to that many target Walls.", "targeting(1,0,number(amount),"),
    ("Whenever a Wall dies, if this creature attacked this combat, scry 9.", "and(self,attacked_this_combat)"),
    ("Whenever a Wall dies, you may pay {9} and sacrifice an Ox. If you do, scry 9.", "offer(you,and(mana("),
    ("Whenever a Wall dies, you may sacrifice an Ox or pay {9}. If you do, scry 9.", "offer(you,either_cost("),
    ("Whenever a Wall dies, sacrifice a land or an Ox.", "or(and(in(battlefield),type(land)),"),
    ("Whenever a Wall dies, this creature deals 9 damage to an opponent chosen at random.", "choose_random("),
    ("Whenever a Wall attacks, double its power until end of turn.", "apply(var(object),pump(own(power),0)"),
    ("Whenever a Wall enters, put your choice of a lore counter or two oil counters on it.", "one_of(you,"),
    ("Whenever one or more Walls attack, scry X, where X is their total power.", "sum(power,var(object))"),
    ("Whenever a player scries, each of that player's opponents mills nine cards.", "opponents(var(player))"),
    ("Whenever a Wall an opponent controls blocks, that player mills nine cards.", "mill(var(player),9)"),
]


@pytest.mark.parametrize(("event", "expected"), EVENTS)
def test_an_event_compiles_to_this_term(terms, event, expected):
    assert expected in terms("Creature", f"Whenever {event}, scry 9.")


@pytest.mark.parametrize(("oracle_text", "expected"), PARTS)
def test_a_part_of_the_event_compiles_to_this_term(terms, oracle_text, expected):
    assert expected in terms("Creature", oracle_text)
