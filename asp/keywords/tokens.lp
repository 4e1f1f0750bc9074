% The predefined tokens (CR 111.10): predefined(Name, Traits).

%! gadget(Name, Title, Type, Cost, Body)
%! asks_traits(Values)

% gadget(Name, Title, Type, Cost, Body): a colourless token of that subtype with one activated ability.
predefined(Name,
        and(name(Title),
            and(type(Type),
                and(subtype(Type, Name), ability(id(1, 1), activated(battlefield, Cost, Body)))))) :-
    gadget(Name, Title, Type, Cost, Body).
% CR 111.10a
gadget("Treasure", "Treasure Token", artifact, and(tap_symbol, sacrifice(self)),
    add(you, one_type(colours, 1), free)) :-
    asks_traits(predefined("Treasure")).
% CR 111.10b
gadget("Food", "Food Token", artifact, and(mana(pips(generic, 2)), and(tap_symbol, sacrifice(self))),
    gain_life(you, 3)) :-
    asks_traits(predefined("Food")).
% CR 111.10c
gadget("Gold", "Gold Token", artifact, sacrifice(self), add(you, one_type(colours, 1), free)) :-
    asks_traits(predefined("Gold")).
% CR 111.10e
gadget("Shard", "Shard Token", enchantment, and(mana(pips(generic, 2)), sacrifice(self)),
    seq(scry(you, 1), draw(you, 1))) :-
    asks_traits(predefined("Shard")).
% CR 111.10f
gadget("Clue", "Clue Token", artifact, and(mana(pips(generic, 2)), sacrifice(self)), draw(you, 1)) :-
    asks_traits(predefined("Clue")).
% CR 111.10g
gadget("Blood", "Blood Token", artifact,
        and(mana(pips(generic, 1)),
            and(tap_symbol,
                and(seq(choose(discarded, you, 1, 1, and(in(hand), owned_by(you))), discard(var(discarded))),
                sacrifice(self)))), draw(you, 1)) :-
    asks_traits(predefined("Blood")).
% CR 111.10h
gadget("Powerstone", "Powerstone Token", artifact, tap_symbol,
    add(you, fixed(pips(c, 1)), only(and(casting(type(artifact)), other_costs)))) :-
    asks_traits(predefined("Powerstone")).
% CR 111.10s
gadget("Map", "Map Token", artifact,
        and(mana(pips(generic, 1)), and(tap_symbol, and(sacrifice(self), sorcery_timing))),
        targeting(1, 1, 1, and(in(battlefield), and(type(creature), controlled_by(you))),
            explore(target(1)))) :-
    asks_traits(predefined("Map")).
% CR 111.10t
gadget("Junk", "Junk Token", artifact, and(tap_symbol, and(sacrifice(self), sorcery_timing)),
    seq(top(junk, you, 1), seq(move(var(junk), exile), permit_junk))) :-
    asks_traits(predefined("Junk")).
% CR 111.10u
gadget("Lander", "Lander Token", artifact, and(mana(pips(generic, 2)), and(tap_symbol, sacrifice(self))),
    fetch(and(supertype(basic), type(land)), put(var(found), tapped))) :-
    asks_traits(predefined("Lander")).
% CR 111.10v
gadget("Mutagen", "Mutagen Token", artifact,
        and(mana(pips(generic, 1)), and(tap_symbol, and(sacrifice(self), sorcery_timing))),
        targeting(1, 1, 1, and(in(battlefield), type(creature)), put_counters(target(1), pt(1, 1), 1))) :-
    asks_traits(predefined("Mutagen")).
spendable(limited(Uses, Source)) :-
    on_hand(_, limited(Uses, Source)), part(Uses, other_costs), do(pay_mana(Purpose), _), Purpose != casting.
then(next, install(continuous(anywhere, you, rule(may_play(value(Card)))), end_of_turn), Context) :-
    do(permit_junk, Context), bound(Context, junk, Old), latest(Old, Card), zone(Card, exile).

% CR 111.10d
predefined("Walker", and(name("Walker"), and(type(creature),
        and(subtype(creature, "Zombie"), and(colour(b), and(power(2), toughness(2))))))) :-
    asks_traits(predefined("Walker")).

% role_token(Name, Changes): an Aura Role that makes those changes to the creature it enchants.
predefined(Name, and(name(Name), and(type(enchantment),
        and(subtype(enchantment, "Aura"), and(subtype(enchantment, "Role"), Abilities))))) :-
    role_token(Name, Changes),
    Abilities = and(ability(id(1, 1), keyword(enchant(and(in(battlefield), type(creature))))),
        ability(id(2, 1), continuous(battlefield, host, Changes))).
% CR 111.10j
role_token("Cursed", and(base_power(1), base_toughness(1))) :-
    asks_traits(predefined("Cursed")).
% CR 111.10k
role_token("Monster", and(pump(1, 1), gain(keyword(trample)))) :-
    asks_traits(predefined("Monster")).
% CR 111.10m
role_token("Royal", and(pump(1, 1), gain(keyword(ward(mana(pips(generic, 1))))))) :-
    asks_traits(predefined("Royal")).
% CR 111.10n
role_token("Sorcerer",
        and(pump(1, 1), gain(triggered(battlefield, event(attacks, self, any, any), scry(you, 1))))) :-
    asks_traits(predefined("Sorcerer")).
% CR 111.10p
role_token("Virtuous", pump(Bonus, Bonus)) :-
    asks_traits(predefined("Virtuous")),
    Bonus = count(and(in(battlefield), and(type(enchantment), controlled_by(you)))).
% CR 111.10q
role_token("Wicked", pump(1, 1)) :-
    asks_traits(predefined("Wicked")).
trait(predefined("Wicked"),
        ability(id(3, 1),
            triggered(battlefield, event(moves(battlefield, graveyard), self, any, any),
                lose_life(opponents(you), 1)))) :-
    asks_traits(predefined("Wicked")).
% CR 111.10r
role_token("Young Hero", gain(triggered(battlefield, event(attacks, self, any, any),
        intervening(Small, put_counters(self, pt(1, 1), 1))))) :-
    asks_traits(predefined("Young Hero")), Small = compare(sum(toughness, self), le, 3).
