"""The conditions, amounts and group options of triggered abilities, each on an invented card."""

import pytest

WHEN = "When Example dies, "

CONDITIONS = [
    ("an opponent was dealt combat damage by a Wall this turn", 'damage(combat),subtype(creature,"Wall"),any,opp'),
    ("you were dealt 9 or more damage this turn", "total(this_turn(event(damage(any),any,any,you))),ge,9"),
    ("9 or more damage was dealt to it this turn", "event(damage(any),any,any,self))),ge,9"),
    ("you gained and lost life this turn", "both(exists(this_turn(event(life_gained"),
    ("your team gained life this turn", "life_gained,any,except(players,opponents(you))"),
    ("a player other than you lost life this turn", "life_lost,any,except(players,you)"),
    ("a player discarded a card this turn", "event(discarded,any,any,any)"),
    ("you've drawn more than one card this turn", "gt,1)"),
    ("you've cast both a red spell and a blue spell this turn", "event(cast,colour(u),you,any)"),
    ("a spell was warped this turn", "event(cast,paid(warp),any,any)"),
    ("you put a counter on a land this turn", "counters_put(any),and(permanent_source,type(land)),you"),
    ("a Wall you controlled was put into a graveyard from the battlefield this turn", '"Wall"),you,any)'),
    ("it didn't enter the battlefield this turn", "none(this_turn(event(enters,self"),
    ("it wasn't dealt damage this turn", "none(this_turn(event(damage(any),any,any,self"),
    ("it was blocked this turn", "event(becomes_blocked,self"),
    ("it dealt combat damage to an opponent this turn", "damage(combat),self,any,opponents(you)"),
    ("it didn't deal combat damage to a Wall this turn", "none(this_turn(event(damage(combat),self,any,subtype"),
    ("each player has 9 or more life", "none(except(players,stat(life,ge,9)))"),
    ("there is no monarch", "none(and(players,monarch))"),
    ("all Walls you control are red", "colour(r)))"),
    ("you control nine or more Walls with the same name as one another", "most_sharing(name,"),
    ("you control no Walls other than Example", "none(except("),
    ("an opponent lost 9 or more life this turn", "stat(total_by(this_turn(event(life_lost"),
    ("a player was dealt 9 or more damage this turn", "stat(total_to("),
    ("you gained life last turn", "last_turn(event(life_gained,any,you,any))"),
    ("you control nine or more Walls that share a creature type", "most_sharing(creature_type"),
    ("you control an equipped Wall", "bearing("),
    ("you cast it during your main phase", "paid(in_main_phase)"),
    ("it was kicked twice", "compare(times_kicked,ge,2)"),
    ("{C} wasn't spent to cast it", "compare(mana_spent(self,value(c)),eq,0)"),
]

AMOUNTS = [
    ("the number of your opponents who have less life than you", "stat(life,lt,sum(life,you))"),
    ("the number of opponents that have more cards in hand than you", "stat(hand_size,gt,"),
    ("the number of your opponents with nine or more cards in hand", "stat(hand_size,ge,9)"),
    ("the number of blue mana symbols in the mana costs of permanents you control", "devotion(value(u))"),
    ("your life total minus your speed", "minus(sum(life,you),speed(you))"),
    ("your life total or your speed, whichever is greater", "when(compare(sum(life,you),gt,speed(you))"),
    ("the amount of damage dealt to it this turn", "total(this_turn(event(damage(any),any,any,self)))"),
    ("the number of Walls put into your graveyard from the battlefield this turn", '"Wall"),owned_by(you))'),
    ("the number of Walls that left the battlefield under your control this turn", "moves(battlefield,anywhere)"),
    ("the number of Walls that were exiled under your opponents' control this turn", "moves(battlefield,exile)"),
    ("the number of cards put into your graveyard from anywhere this turn", "moves(anywhere,graveyard)"),
    ("the number of times you descended this turn", "permanent_type"),
    ("the number of opponents you attacked this turn", "others(this_turn(event(attacks,any,you,any)))"),
    ("the number of card types among red spells you've cast this turn", "distinct(type,objects("),
    ("the greatest mana value among red spells you've cast this turn", "greatest(mana_value,objects("),
    ("the number of Walls you own that your opponents control", "controlled_by(opponents(you))"),
    ("the number of creatures that convoked it", "count(convokers)"),
    ("the number of Walls it devoured", "count(and(devoured,"),
    ("the number of times you've cast a commander from the command zone this game", "sum(times_cast"),
    ("the greatest number of Walls that have a creature type in common", "most_sharing(creature_type"),
]

EFFECTS = [
    ("if you have fewer than nine cards in hand, mill cards equal to the difference.", "minus(9,sum(hand_size,you))"),
    ("each opponent sacrifices a Wall. Each opponent who can't scries 9.", "actors(this_way(event(sacrificed"),
    ("each player may discard a card. Each player who doesn't scries 9.", 'except(players,var("willing"))'),
    ("each player may investigate. Each player who does scries 9.", 'may(var(11),seq(collect("willing"'),
    ("any opponent may pay 9 life. If a player does, scry 9.", 'if(exists(var("willing")),scry(you,9)'),
    ("any player may discard a card. If no one does, scry 9.", 'if(none(var("willing")),scry(you,9)'),
    ("scry 9 unless any player pays {9}.", 'if(none(var("willing")),scry(you,9)'),
    ("target opponent may have you scry 9.", "may(target(1),scry(you,9))"),
    ("choose a player at random. That player scries 9.", "choose_random(11,you,1,players)"),
    ("unless you pay {9} or 9 life, scry 9.", "offer(you,either_cost(mana(pips(generic,9)),pay_life(9)),nothing"),
    ("you may pay any amount of {U}. If you do, mill that many cards.", "offer_x(you,mana(x,pips(u,1)),mill(you,x)"),
    ("move any number of counters from among Walls you control onto target land.", "move_some_counters("),
    ("move all time counters from target Wall onto target land.", 'move_counters(target(1),target(2),"time",all)'),
    ("choose target Wall. Put a reach, haste, or time counter on it.", 'option(3,put_counters(target(1),"time",1))'),
    ("you get nine {E}.", 'put_counters(you,"energy",9)'),
    ("you get an amount of {E} equal to your speed.", 'put_counters(you,"energy",speed(you))'),
    ("target Wall explores nine times.", "repeat(9,explore(target(1)))"),
    ("incubate 9 twice.", "repeat(2,incubate(you,9))"),
    ("exile target Wall. It becomes plotted.", "plot(target(1))"),
    ("roll a d8. If the result is 7 or less, you gain that much life.", "gain_life(you,number(result))"),
    ("target player sacrifices half the Walls they control of their choice, rounded up.", "half(up,count("),
    ("look at target player's hand. Exile a Wall card from it.", "and(in(hand),owned_by(target(1)))"),
    ("target player reveals a number of cards from their hand equal to your speed.", "speed(you),speed(you)"),
    ("return target Wall to its owner's hand. If a Wall was returned this way, scry 9.", "moves(battlefield,hand)"),
    ("mill nine cards. If at least one Wall card is milled this way, scry 9.", "exists(this_way(event(milled"),
    ("tap target Wall. If an opponent controls that Wall, scry 9.", "and(target(1),controlled_by(opponents(you)))"),
    ("each player who controls the fewest Walls scries 9.", "least(controlling("),
    (
        "choose target Wall. Its owner puts it on their choice of the top or bottom of their library.",
        "owner(target(1))",
    ),
    (
        "Walls you control gain reach until end of turn if a land you control has reach. "
        "The same is true for haste, skulk, and fear.",
        ",fear,end_of_turn)",
    ),
    ("target player puts a time counter on target Wall.", 'placed_by(target(1),put_counters(target(2),"time",1))'),
    ("tap each creature that convoked it.", "tap(convokers)"),
    ("draw a card for each kind of counter among Walls.", "counter_kinds("),
    ("discard a red or land card.", "or(colour(r),type(land))"),
    ("discard a Wall or double-faced card.", "double_faced"),
    ("discard a Wall or snow land card.", "and(supertype(snow),type(land))"),
    ("discard a Wall, Ox, Elk, or snow land card.", "and(supertype(snow),type(land))"),
    ("sacrifice a Wall, land, or token.", "or(type(land),token)"),
    ("tap any number of Walls, lands, and/or tokens.", "or(type(land),token)"),
    ("mill nine cards. Exile a Wall card or a red card from among them.", 'or(subtype(creature,"Wall"),colour(r))'),
    ("tap up to one target Wall other than this creature.", "targeting(1,0,1,except("),
    ("tap two target Walls other than this creature.", "targeting(1,2,2,except("),
    ("return all lands to their owners' hands except for Islands and Forests.", "move(except("),
    ("tap target Wall whose power and toughness aren't equal.", "exceeds(toughness,power)"),
    ("tap target Wall with toughness greater than this creature's.", "stat(toughness,gt,sum(toughness,self))"),
    (
        "exile the top nine cards of your library. Until end of turn, you may play one of those cards.",
        "may_play_some(var(11),normal_price,1)",
    ),
    ("search your library, hand, and/or graveyard for a Wall card and exile it.", "or(in(graveyard),in(hand))"),
    (
        "search your library for up to two Wall cards that have different names and exile them.",
        "jointly(none_share(name))",
    ),
    ("mill nine cards. When you do, tap target Wall.", "ge,9),reflexive("),
    ("target Ox connives. When it connives this way, tap target Wall.", ",1),reflexive("),
    ("you may behold a Wall. If you do, scry 9.", "reveal(var(11))),scry(you,9)"),
    ("sacrifice a Wall. When you do, choose one —\n• Scry 9.\n• Mill a card.", "reflexive(modal(1,1"),
    ("change the target of target spell with a single target to this creature.", "change_target_to(target(1),self)"),
    (
        "choose one or both. "
        "Each mode must target a different player.\n• Target player scries 9.\n• Target player mills a card.",
        "targeting(2,1,1,except(players,target(1))",
    ),
    (
        "you may choose two. "
        "Each mode must target a different player.\n• Target player scries 9.\n• Target player mills a card.",
        "mode_limit(none_or(2),modal(0,2",
    ),
    (
        "choose up to X, where X is your speed —\n• Target player scries 9.\n• Target player mills a card.",
        "modal(0,speed(you)",
    ),
    ("choose one at random —\n• Target player scries 9.\n• Target player mills a card.", "mode_limit(random_mode"),
    ("tap target Wall chosen at random.", "target_set(1,at_random"),
    ("target opponent chosen at random scries 9.", "target_set(1,at_random"),
    ("tap each of up to nine Walls you control.", "choose(11,you,0,9"),
    ("you may pay {X}. If you do, scry X. X can't be greater than your speed.", "require(compare(x,le,speed(you)))"),
    (
        "exile target Wall. For as long as that card remains exiled, its owner may play it. "
        "A spell cast this way costs {9} more to cast.",
        "change_cost(var(spell),more(9))",
    ),
    ("exile target Wall until an opponent becomes the monarch.", "exile_until_monarch(target(1))"),
    ("reselect which player or permanent target Wall is attacking.", "reselect_defender(target(1))"),
    ("target Wall is no longer goaded.", "ungoad(target(1))"),
    ("all Walls are no longer suspected.", "unsuspect("),
    ("it deals damage equal to your speed divided as you choose among any number of targets.", "dividing(1,speed(you)"),
    ("exile target Wall card of an opponent's choice from your graveyard.", "aimed_by(1,opponents(you)"),
]

LINES = [
    ("Creature", "At the beginning of the monarch's upkeep, scry 9.", "any,and(players,monarch),any)"),
    ("Creature", "When this card becomes plotted, scry 9.", "triggered(anywhere,event(plotted,self"),
    ("Creature", "Cycling {X}\nWhen you cycle this card, scry X.", "scry(you,x)"),
    (
        "Creature",
        "At the beginning of each player's upkeep, tap target Wall of their choice.",
        "aimed_by(1,var(player)",
    ),
    (
        "Enchantment \u2014 Aura",
        "When enchanted Wall is put into a graveyard, exile this card from your graveyard.",
        "move(and(found_in(graveyard,self),owned_by(you)),exile)",
    ),
    ("Creature", "Cycling {9}\nWhen you cast or cycle this card, scry 9.", "event(cycled,self,you,any)"),
    (
        "Creature",
        "When the last time counter is removed from this card while it's exiled, scry 9.",
        'triggered(exile,event(counters_removed("time")',
    ),
    (
        "Enchantment",
        "Hideaway 9\nAt the beginning of your upkeep, you may play the exiled card without paying its mana cost.",
        "play_now(you,linked(exiled),unpaid)",
    ),
    ("Sorcery", "When you cast this spell, copy it for each Wall you control.\nScry 9.", "repeat(count("),
    (
        "Creature",
        "Kicker {9} and/or {U}\nWhen this creature enters, if it was kicked with its {U} kicker, scry 9.",
        "paid(kicked_with(mana(pips(u,1))))",
    ),
    (
        "Creature",
        "As an additional cost to cast this spell, exile a Wall.\n"
        "When this creature dies, return the exiled card to your hand.",
        "move(linked(exiled),hand)",
    ),
]

PARTS = [
    *(("Creature", f"{WHEN}if {condition}, scry 9.", part) for condition, part in CONDITIONS),
    *(("Creature", f"{WHEN}you gain life equal to {amount}.", part) for amount, part in AMOUNTS),
    *(("Creature", WHEN + effect, part) for effect, part in EFFECTS),
    *LINES,
]

REFUSED = [
    "For each Wall, tap that Wall unless any player pays {9}.",
    "Each opponent discards two cards. Each opponent who can't scries 9.",
    "Each player may discard a card. If a player does, scry 9.",
    "Any opponent may discard a card. If they do, scry 9.",
    "Draw cards equal to the difference.",
    "Target opponent proliferates.",
]


@pytest.mark.parametrize(("type_line", "oracle_text", "expected"), PARTS)
def test_a_phrase_compiles_to_this_term(terms, type_line, oracle_text, expected):
    assert expected in terms(type_line, oracle_text)


@pytest.mark.parametrize("oracle_text", REFUSED)
def test_what_the_terms_could_not_tell_apart_is_refused(refusal, oracle_text):
    assert refusal("Sorcery", oracle_text)
