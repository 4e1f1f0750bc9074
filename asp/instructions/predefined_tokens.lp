% The predefined tokens (CR 111.10). Each derives predefined(Name, Traits), most through one of two patterns.

%! token_with_ability(Name, Title, Type, Cost, Body): A predefined token that is colourless, is named Title,
%!   has that type
%!   and the subtype Name, and has one activated ability.
%! other_face(Values, Other): The two faces of a double-faced predefined token, either way round.

% A token with one activated ability.
predefined(Name,
        and(name(Title),
            and(type(Type),
                and(subtype(Type, Name), ability(id(1, 1), activated(battlefield, Cost, Body)))))) :-
    token_with_ability(Name, Title, Type, Cost, Body).

% role_token(Name, Changes): an Aura Role that makes those changes to the creature it enchants.
predefined(Name, and(name(Name), and(type(enchantment),
        and(subtype(enchantment, "Aura"), and(subtype(enchantment, "Role"), Abilities))))) :-
    role_token(Name, Changes),
    Abilities = and(ability(id(1, 1), keyword(enchant(and(in(battlefield), type(creature))))),
        ability(id(2, 1), continuous(battlefield, host, Changes))).

% CR 111.10a: a Treasure is tapped and sacrificed for one mana of any colour.
token_with_ability("Treasure", "Treasure Token", artifact, and(tap_symbol, sacrifice(self)),
        add(you, one_type(colours, 1), free)) :-
    asks_traits(predefined("Treasure")).
% CR 111.10b: a Food gains 3 life.
token_with_ability("Food", "Food Token", artifact,
        and(mana(pips(generic, 2)), and(tap_symbol, sacrifice(self))), gain_life(you, 3)) :-
    asks_traits(predefined("Food")).
% CR 111.10c: Gold is like a Treasure that need not be tapped.
token_with_ability("Gold", "Gold Token", artifact, sacrifice(self), add(you, one_type(colours, 1), free)) :-
    asks_traits(predefined("Gold")).
% CR 111.10d: a Walker is a 2/2 black Zombie.
predefined("Walker",
        and(name("Walker"),
            and(type(creature),
                and(subtype(creature, "Zombie"), and(colour(b), and(power(2), toughness(2))))))) :-
    asks_traits(predefined("Walker")).
% CR 111.10e: a Shard scries and draws.
token_with_ability("Shard", "Shard Token", enchantment, and(mana(pips(generic, 2)), sacrifice(self)),
        seq(scry(you, 1), draw(you, 1))) :-
    asks_traits(predefined("Shard")).
% CR 111.10f: a Clue draws a card.
token_with_ability("Clue", "Clue Token", artifact, and(mana(pips(generic, 2)), sacrifice(self)),
        draw(you, 1)) :-
    asks_traits(predefined("Clue")).
% CR 111.10g: Blood trades a card in hand for a new one.
token_with_ability("Blood", "Blood Token", artifact,
        and(mana(pips(generic, 1)),
            and(tap_symbol,
                and(seq(choose(discarded, you, 1, 1, and(in(hand), owned_by(you))), discard(var(discarded))),
                    sacrifice(self)))),
        draw(you, 1)) :-
    asks_traits(predefined("Blood")).

% CR 111.10h: a Powerstone's mana pays for artifact spells, and for any cost that is not a spell's.
token_with_ability("Powerstone", "Powerstone Token", artifact, tap_symbol,
        add(you, fixed(pips(c, 1)), only(and(casting(type(artifact)), other_costs)))) :-
    asks_traits(predefined("Powerstone")).

% CR 111.10i: an Incubator transforms into a 0/0 Phyrexian.
other_face(predefined("Incubator"), predefined("Phyrexian");
    predefined("Phyrexian"), predefined("Incubator")).
predefined("Incubator",
        and(name("Incubator Token"),
            and(type(artifact), and(subtype(artifact, "Incubator"), ability(id(1, 1), Hatch))))) :-
    asks_traits(predefined("Incubator")),
    Hatch = activated(battlefield, mana(pips(generic, 2)), transform(self)).
predefined("Phyrexian",
        and(name("Phyrexian Token"),
            and(type(artifact), and(type(creature), and(subtype(creature, "Phyrexian"), Size))))) :-
    asks_traits(predefined("Phyrexian")), Size = and(power(0), toughness(0)).

% CR 111.10j: the Cursed Role makes its creature 1/1.
role_token("Cursed", and(base_power(1), base_toughness(1))) :- asks_traits(predefined("Cursed")).
% CR 111.10k: Monster gives +1/+1 and trample.
role_token("Monster", and(pump(1, 1), gain(keyword(trample)))) :- asks_traits(predefined("Monster")).
% CR 111.10m: Royal gives +1/+1 and ward.
role_token("Royal", and(pump(1, 1), gain(keyword(ward(mana(pips(generic, 1))))))) :-
    asks_traits(predefined("Royal")).
% CR 111.10n: Sorcerer gives +1/+1, and a scry for each attack.
role_token("Sorcerer",
        and(pump(1, 1), gain(triggered(battlefield, event(attacks, self, any, any), scry(you, 1))))) :-
    asks_traits(predefined("Sorcerer")).
% CR 111.10p: Virtuous gives +1/+1 for each enchantment of its controller's.
role_token("Virtuous", pump(Bonus, Bonus)) :-
    asks_traits(predefined("Virtuous")),
    Bonus = count(and(in(battlefield), and(type(enchantment), controlled_by(you)))).
% CR 111.10q: Wicked gives +1/+1, and costs each opponent a life when it goes to a graveyard.
role_token("Wicked", pump(1, 1)) :- asks_traits(predefined("Wicked")).
trait(predefined("Wicked"),
        ability(id(3, 1),
            triggered(battlefield, event(moves(battlefield, graveyard), self, any, any),
                lose_life(opponents(you), 1)))) :-
    asks_traits(predefined("Wicked")).
% CR 111.10r: Young Hero gives a small creature a counter when it attacks.
role_token("Young Hero",
        gain(triggered(battlefield, event(attacks, self, any, any),
            intervening(Small, put_counters(self, pt(1, 1), 1))))) :-
    asks_traits(predefined("Young Hero")), Small = compare(sum(toughness, self), le, 3).

% CR 111.10s: a Map has a creature explore.
token_with_ability("Map", "Map Token", artifact,
        and(mana(pips(generic, 1)), and(tap_symbol, and(sacrifice(self), sorcery_timing))),
        targeting(1, 1, 1, and(in(battlefield), and(type(creature), controlled_by(you))),
            explore(target(1)))) :-
    asks_traits(predefined("Map")).
% CR 111.10t: Junk exiles the top card of the library, which may be played this turn.
token_with_ability("Junk", "Junk Token", artifact, and(tap_symbol, and(sacrifice(self), sorcery_timing)),
        seq(top(junk, you, 1), seq(move(var(junk), exile), permit_junk))) :-
    asks_traits(predefined("Junk")).
then(next, install(continuous(anywhere, you, rule(may_play(value(Card)))), end_of_turn), Context) :-
    do(permit_junk, Context), bound(Context, junk, Old), latest(Old, Card), zone(Card, exile).
% CR 111.10u: a Lander fetches a basic land, tapped.
token_with_ability("Lander", "Lander Token", artifact,
        and(mana(pips(generic, 2)), and(tap_symbol, sacrifice(self))),
        fetch(and(supertype(basic), type(land)), put(var(found), tapped))) :-
    asks_traits(predefined("Lander")).
% CR 111.10v: a Mutagen puts a +1/+1 counter on a creature.
token_with_ability("Mutagen", "Mutagen Token", artifact,
        and(mana(pips(generic, 1)), and(tap_symbol, and(sacrifice(self), sorcery_timing))),
        targeting(1, 1, 1, and(in(battlefield), type(creature)), put_counters(target(1), pt(1, 1), 1))) :-
    asks_traits(predefined("Mutagen")).

% CR 111.10w: Vibranium is indestructible, and its mana is limited like a Powerstone's.
predefined("Vibranium",
        and(name("Vibranium Token"), and(type(artifact), and(subtype(artifact, "Vibranium"), Abilities)))) :-
    asks_traits(predefined("Vibranium")),
    Mana = add(you, fixed(pips(c, 1)), only(and(casting(type(artifact)), other_costs))),
    Abilities = and(ability(id(1, 1), keyword(indestructible)),
        ability(id(2, 1), activated(battlefield, tap_symbol, Mana))).
